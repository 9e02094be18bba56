"""Works out the deck for every choice of symbols, so that the page has only to shuffle."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import comb
from random import Random

from playpress.base.diagnostics import Findings, InputError, LimitError, Place
from playpress.base.files import shown
from playpress.compose import Composer
from playpress.games.kingdom.rules import Card, KingdomRules
from playpress.games.kingdom.vetting import choose_codes
from playpress.games.kingdom.word_slots import with_words
from playpress.games.values import Values
from playpress.kit.codes import later_code

_MOST_CHOICES = 500
_SPARE_CODES = 20


@dataclass(frozen=True)
class Decks:
    """`by_choice["0,1,2,5"][i]` is the place in `faces` of the card `ids[i]`, with those of `all_symbols`."""

    all_symbols: tuple[str, ...]
    ids: tuple[str, ...]
    faces: tuple[Card, ...]
    by_choice: dict[str, list[int]]


def every_deck(
    composer: Composer, symbols: Sequence[str], class_words: Sequence[str], cased: Callable[[str], str] = str
) -> Decks:
    place = Place(shown(composer.layout.path))
    composer.use({})
    all_symbols = Values(composer.scope, place).names("all_symbols")
    if (count := comb(len(all_symbols), len(symbols))) > _MOST_CHOICES:
        raise LimitError("too-many-symbol-choices", place, value=count, most=_MOST_CHOICES)
    ids = rules_of(composer, symbols, class_words).ids
    faces: dict[Card, int] = {}
    by_choice = {}
    for choice in combinations(range(len(all_symbols)), len(symbols)):
        rules = rules_of(composer, [all_symbols[index] for index in choice], class_words, cased)
        by_choice[",".join(map(str, choice))] = [faces.setdefault(card, len(faces)) for card in rules.cards]
    return Decks(all_symbols, ids, tuple(faces), by_choice)


def spare_codes(
    composer: Composer,
    code: str,
    symbols: Sequence[str],
    class_words: Sequence[str],
    players: int,
    findings: Findings,
) -> list[str]:
    """Codes for the games after `code`. They are playtested here, since the page cannot play."""
    rules = rules_of(composer, symbols, class_words)
    favoured = [name for name, card in zip(rules.ids, rules.cards, strict=True) if card.word in class_words]
    try:
        codes = choose_codes(rules, _SPARE_CODES, players, Random(code), [favoured] * _SPARE_CODES)
    except InputError:
        findings.warn("web-games-may-drag")
        codes = [later_code(code, index + 1) for index in range(_SPARE_CODES)]
    return [spare for spare in codes if spare != code]


def rules_of(
    composer: Composer, symbols: Sequence[str], class_words: Sequence[str], cased: Callable[[str], str] = str
) -> KingdomRules:
    composer.use({"symbols": symbols})
    rules = KingdomRules.from_values(composer.scope)
    if not class_words:
        return rules
    words = with_words(composer.scope["words"], class_words, symbols, cased=cased)
    composer.use({"symbols": symbols, "words": words})
    return KingdomRules.from_values(composer.scope)
