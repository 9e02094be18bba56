"""Chooses the games of a Sparkle*Kingdom run: their symbols, words and codes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, cycle, islice
from pathlib import Path
from random import SystemRandom
from typing import Any

from playpress.base.diagnostics import Diagnostic, Place, at_place, warning
from playpress.base.files import shown
from playpress.base.job import Game
from playpress.base.report import Deal
from playpress.classroom import WordList
from playpress.games.kingdom.deal import link
from playpress.games.kingdom.deck import SPECIAL_KINDS, choose_symbols
from playpress.games.kingdom.rules import KingdomRules
from playpress.games.kingdom.vetting import choose_codes, drags, early_cards
from playpress.games.kingdom.word_slots import capitals_of, most_shown_first, spread_words, with_words
from playpress.kit.engine import Dealer, Dealt
from playpress.kit.model import Kit
from playpress.kit.press import Press
from playpress.spec.values import freeze

_ENOUGH_WORDS = 2 / 3


@dataclass(frozen=True)
class KingdomDeal(Deal):
    """Each turn is two cards."""

    symbols: tuple[str, ...] = ()
    turns: Sequence[Sequence[Mapping[str, Any]]] = ()

    @property
    def options(self) -> dict[str, str]:
        return {"symbols": ",".join(self.symbols)}

    def as_json(self) -> dict[str, Any]:
        keys = ("kind", "colour", "symbol", "word")
        turns = [[{key: card[key] for key in keys} for card in turn] for turn in self.turns]
        return {"code": self.code, "symbols": list(self.symbols), "turns": turns}


class KingdomDealer(Dealer):
    """The class's words take the place of the game's own, and generated codes are playtested."""

    words_value = "words"
    options = ("words_first",)

    def __init__(
        self, press: Press, kit: Kit, game: Game, options: Mapping[str, Any], words: WordList | None
    ) -> None:
        self._press = press
        self._spellbook = kit.parts["spellbook"].path if "spellbook" in kit.parts else None
        self._game = press.composer(kit.game or kit.folder / "game.yaml")
        value = self._game.value
        value("cards")  # first, since making the deck checks the symbols and words that are used below
        self._symbols = choose_symbols(options.get("symbols") or value("symbols"), value("all_symbols"))
        self._game.use({"symbols": self._symbols})
        self._own_words = value("words")
        self._words_first = bool(options.get("words_first"))
        self._places = words.places if words else {}
        self._revision = set(words.revision if words else ())
        # Without a week, the game's own words stay as every release has dealt them.
        self._cased = capitals_of(words.words if words and game.week else (), self._game.layout.language)
        self._words = self._spread(words, game.games) if words else [()] * game.games
        self._words_by_code: dict[str, tuple[str, ...]] = {}
        by_words = {words: self._deck(words) for words in set(self._words)}
        self.decks = [by_words[words] for words in self._words]
        if self._words_first and not words and "words_first" in game.options:
            press.findings.warn("no-words-to-put-first", field="words_first")

    def codes(self, first: str | None, table_sizes: Sequence[int]) -> list[str]:
        rules = self._rules
        if first is None:
            early = [
                self._cards_with(words, deck) for words, deck in zip(self._words, self.decks, strict=True)
            ]
            favoured = [] if self._words_first else list(islice(cycle(early), len(table_sizes)))
            # The smallest table finishes slowest, so a deal that suits it suits them all.
            return choose_codes(rules, len(table_sizes), min(table_sizes), SystemRandom(), favoured)
        codes = super().codes(first, table_sizes)
        for code, size in zip(codes, table_sizes, strict=True):
            if self.drags(code, size):
                self._press.findings.warn(
                    "game-may-drag", field="code", value=code, turns=rules.finish_within
                )
        if self._words[0] and not self._words_first:
            self._warn_if_few_words_show(codes)
        return codes

    def drags(self, code: str, players: int) -> bool:
        return drags(self._rules, code, players)

    def dealt(self, code: str, index: int) -> Dealt:
        deck, self._words_by_code[code] = self.decks[index], self._words[index]
        if self._words_first and self._words[index]:
            first = most_shown_first(self._rows_dealt(code), early_cards(self._rules))
            deck = self._deck(self._words[index], first)
        values = {**deck, "code": code}
        self._game.use(values)
        turns = self._game.value("turns")
        cards = tuple(turn["cards"] for turn in turns)
        address = link(code, self._symbols, chain(*cards))
        return Dealt(KingdomDeal(code, address, self._symbols, cards), {**values, "turns": turns})

    def web_page(self, path: Path, dealt: Dealt, index: int, players: int) -> bytes:
        from playpress.games.kingdom.screen import PrintedGames, web_page

        code, codes = dealt.deal.code, list(self._words_by_code)
        later = codes[codes.index(code) + 1 :][: len(self._words) - index - 1]
        printed = PrintedGames(self._words_by_code, later, self._words_first, self._cased)
        return web_page(self._press, path, code, self._symbols, self._words[index], players, printed)

    def _spread(self, words: WordList, games: int) -> Sequence[tuple[str, ...]]:
        slots = sum(row["symbol"] in self._symbols for row in self._own_words)
        spread, left_out = spread_words(words.words, slots, games)
        place = Place(words.places[words.words[-1]].file)
        self._press.findings.add(*(problem.at(place) for problem in left_out), *self._clashes(words))
        return [(own + words.revision)[:slots] for own in spread]

    def _clashes(self, words: WordList) -> Iterator[Diagnostic]:
        """A child who hears "red" or "wild" takes it for the card's colour or kind."""
        names, colours = self._game.scope.get("symbol_names", {}), self._game.value("colours")
        symbols = [str(names.get(symbol, symbol)) for symbol in self._symbols]
        # The names in print are with the cards' drawings.
        cards = self._press.composer(self._spellbook) if self._spellbook else self._game
        printed = [str(cards.palette.entries.get(colour, {}).get("name") or colour) for colour in colours]
        specials = [str(row.get("name")) for row in cards.scope.get("special_cards", ())]
        terms = set(map(str.casefold, [*symbols, *printed, *(specials or (*SPECIAL_KINDS, "dark magic"))]))
        for word in words.words:
            if word.casefold() in terms:
                yield warning("word-is-a-game-term", words.places[word], value=word)

    def _warn_if_few_words_show(self, codes: Sequence[str]) -> None:
        for code, listed, deck in zip(codes, cycle(self._words), cycle(self.decks)):
            words = set(listed) - self._revision
            early = [row for row in self._rows_dealt(code)[: early_cards(self._rules)] if row is not None]
            seen = len({deck["words"][row]["word"] for row in early}.intersection(words))
            # A list too long for any game to show is not the code's fault.
            if seen < _ENOUGH_WORDS * len(words) and len(words) <= len(set(early)):
                self._press.findings.warn(
                    "few-words-shown", field="words", code=code, seen=seen, total=len(words)
                )
                return

    def _rows_dealt(self, code: str) -> list[int | None]:
        """For each card as it is dealt, its row in the game's own table of words."""
        rows = {row["word"].strip(): index for index, row in enumerate(self._own_words)}
        return [rows[card.word] if card.word else None for turn in self._rules.deal(code) for card in turn]

    def _deck(self, words: tuple[str, ...], first: Sequence[int] = ()) -> dict[str, Any]:
        if not words:
            return {"symbols": self._symbols}
        rows = with_words(self._own_words, words, self._symbols, first, self._cased)
        placed = [
            {**row, "place": self._places[row["word"]]} if row["word"] in words else row for row in rows
        ]
        return {"symbols": self._symbols, "words": freeze(placed)}

    @cached_property
    def _rules(self) -> KingdomRules:
        """With the game's own words."""
        self._game.use({"symbols": self._symbols})
        with at_place(Place(shown(self._game.layout.path))):
            return KingdomRules.from_values(self._game.scope)

    def _cards_with(self, words: tuple[str, ...], deck: Mapping[str, Any]) -> set[str]:
        self._game.use(deck)
        cards = [card for card in self._game.value("cards") if card["word"]]
        ids = {card["id"] for card in cards if card["word"] in set(words) - self._revision}
        # When every word is the class's, no deal is better than another.
        return set() if len(ids) == len(cards) else ids
