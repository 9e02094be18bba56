"""Works out the deck and its words for every choice of symbols, so that the page has only to shuffle."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from math import comb
from random import Random
from typing import Any

from playpress.base.diagnostics import Findings, InputError, LimitError, Place
from playpress.base.files import shown
from playpress.compose import Composer
from playpress.games.kingdom.deal import slot_of
from playpress.games.kingdom.rules import Card, KingdomRules
from playpress.games.kingdom.vetting import choose_codes, early_cards
from playpress.games.kingdom.word_slots import in_even_order, with_words
from playpress.games.values import Values
from playpress.kit.codes import later_code

_MOST_CHOICES = 500
_SPARE_CODES = 20


@dataclass(frozen=True)
class Decks:
    """`by_choice["0,1,2,5"][i]` is the place in `faces` of the deck's card `i`, with those of `all_symbols`."""

    all_symbols: tuple[str, ...]
    faces: tuple[Card, ...]
    by_choice: dict[str, list[int]]


def every_deck(
    composer: Composer, symbols: Sequence[str], class_words: Sequence[str], cased: Callable[[str], str]
) -> Decks:
    place = Place(shown(composer.layout.path))
    composer.use({})
    all_symbols = Values(composer.scope, place).names("all_symbols")
    if (count := comb(len(all_symbols), len(symbols))) > _MOST_CHOICES:
        raise LimitError("too-many-symbol-choices", place, value=count, most=_MOST_CHOICES)
    faces: dict[Card, int] = {}
    by_choice = {}
    for choice in combinations(range(len(all_symbols)), len(symbols)):
        rules = rules_of(composer, [all_symbols[index] for index in choice], class_words, cased)
        by_choice[",".join(map(str, choice))] = [faces.setdefault(card, len(faces)) for card in rules.cards]
    return Decks(all_symbols, tuple(faces), by_choice)


def spare_codes(
    rules: KingdomRules, code: str, class_words: Sequence[str], players: int, findings: Findings
) -> list[str]:
    """Codes for the games after `code`. They are playtested here, since the page cannot play."""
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


@dataclass(frozen=True)
class PrintedGames:
    """What was printed with a page: the class's words for each code, and its table's `later` codes."""

    words_by_code: Mapping[str, Sequence[str]] = field(default_factory=dict)
    later: Sequence[str] = ()
    words_first: bool = False
    # Gives the game's own words the capitals of the class's.
    cased: Callable[[str], str] = str


def word_data(
    composer: Composer, decks: Decks, rules: KingdomRules, class_words: Sequence[str], printed: PrintedGames
) -> dict[str, Any]:
    """A row is an index into the game's own table of words, and a slot is an index into one deal's list."""
    composer.use({})
    rows = composer.scope["words"]
    own = [printed.cased(str(row["word"]).strip()) for row in rows]
    row_of = {word.casefold(): row for row, word in enumerate(own)}
    slots = sorted({slot_of(name) for name, card in zip(rules.ids, rules.cards, strict=True) if card.word})
    lists = list(dict.fromkeys(map(tuple, [class_words, *printed.words_by_code.values()])))
    by_choice = {}
    for choice in decks.by_choice:
        symbols = [decks.all_symbols[int(index)] for index in choice.split(",")]
        by_choice[choice] = {"rows": _rows_of(slots, rows, symbols), "even": in_even_order(rows, symbols)}
    places = {slot: place for place, slot in enumerate(slots)}
    return {
        "own": own,
        "slots": [places.get(slot_of(name)) for name in rules.ids],
        "count": len(slots),
        "byChoice": by_choice,
        # Each word, and its row if the game's own table has it too.
        "lists": [[(word, row_of.get(word.casefold())) for word in words] for words in lists],
        "byCode": {code: lists.index(tuple(words)) for code, words in printed.words_by_code.items()},
        "early": early_cards(rules) if printed.words_first else None,
    }


def _rows_of(slots: Sequence[str], rows: Sequence[Mapping[str, Any]], symbols: Sequence[str]) -> list[int]:
    """A slot is "spell:colour:which symbol:which of their words", as deck.py makes it."""
    by_pair: dict[tuple[str, str], list[int]] = {}
    for index, row in enumerate(rows):
        by_pair.setdefault((row["colour"], row["symbol"]), []).append(index)
    parts = (slot.partition(":")[2].rsplit(":", 2) for slot in slots)
    return [by_pair[colour, symbols[int(symbol) - 1]][int(word) - 1] for colour, symbol, word in parts]
