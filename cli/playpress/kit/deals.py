"""Chooses the games of a Sparkle*Kingdom run: their symbols, words and codes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import SystemRandom
from typing import Any

from playpress.base.diagnostics import InputError, Place
from playpress.base.files import shown
from playpress.classroom import read_words, spread_words, with_words
from playpress.games.kingdom.codes import later_code
from playpress.games.kingdom.deck import choose_symbols
from playpress.games.kingdom.rules import KingdomRules
from playpress.games.kingdom.vetting import choose_codes, drags
from playpress.job.people import check_count
from playpress.job.players import Kingdom
from playpress.job.report import Deal
from playpress.press.run import Press
from playpress.spec.values import freeze


@dataclass(frozen=True)
class DealtGame:
    """`deck_values` make the layouts draw this game's deck, and `values` its turns too."""

    deal: Deal
    class_words: tuple[str, ...]
    deck_values: dict[str, Any]
    turns: Any

    @property
    def values(self) -> dict[str, Any]:
        return {**self.deck_values, "code": self.deal.code, "turns": self.turns}


class Dealer:
    """Game `i` of every table has the words of `decks[i]`."""

    def __init__(self, press: Press, folder: Path, options: Kingdom) -> None:
        self._press = press
        self._options = options
        self._game = press.composer(folder / "game.yaml")
        value = self._game.value
        value("cards")  # first, since making the deck checks the symbols and words that are used below
        self._word_places: Mapping[str, Place] = {}
        self.symbols = choose_symbols(
            options.symbols or value("symbols"), value("all_symbols"), len(value("symbols"))
        )
        self._game.use({"symbols": self.symbols})
        self._words = self._class_words()
        by_words = {words: self._deck_values(words) for words in set(self._words)}
        self.decks = [by_words[words] for words in self._words]

    @property
    def turn_count(self) -> int:
        return len(self._game.value("turns"))

    def deal(self, table_sizes: Sequence[int]) -> list[list[DealtGame]]:
        """Each table's games."""
        games = self._options.games
        check_count("games", games * len(table_sizes), 1)
        sizes = [size for size in table_sizes for _ in range(games)]
        rules = self._rules()
        codes = (
            self._fresh(rules, sizes)
            if self._options.code is None
            else self._typed(rules, self._options.code, sizes)
        )
        dealt = [
            self._dealt(code, index % games)
            for index, code in enumerate(self._press.progress(codes, "Dealing"))
        ]
        return [dealt[start : start + games] for start in range(0, len(dealt), games)]

    def _class_words(self) -> Sequence[tuple[str, ...]]:
        if not self._options.words:
            return [()] * self._options.games
        path = Path(self._options.words)
        word_list = read_words(path)
        self._word_places = word_list.places
        slots = sum(row["symbol"] in self.symbols for row in self._game.value("words"))
        spread, left_out = spread_words(word_list.words, slots, self._options.games)
        self._press.findings.add(
            *word_list.warnings, *(problem.at(Place(shown(path))) for problem in left_out)
        )
        return spread

    def _deck_values(self, words: tuple[str, ...]) -> dict[str, Any]:
        if not words:
            return {"symbols": self.symbols}
        rows = with_words(self._game.value("words"), words, self.symbols)
        placed = [
            {**row, "place": self._word_places[row["word"]]} if row["word"] in words else row for row in rows
        ]
        return {"symbols": self.symbols, "words": freeze(placed)}

    def _rules(self) -> KingdomRules:
        try:
            return KingdomRules.from_values(self._game.scope)
        except InputError as error:
            raise error.at(Place(shown(self._game.layout.path))) from None

    def _fresh(self, rules: KingdomRules, sizes: Sequence[int]) -> list[str]:
        early = [self._cards_with(words, deck) for words, deck in zip(self._words, self.decks, strict=True)]
        favoured = [early[index % len(early)] for index in range(len(sizes))]
        # The smallest table finishes slowest, so a deal that suits it suits them all.
        return choose_codes(rules, len(sizes), min(sizes), SystemRandom(), favoured)

    def _cards_with(self, words: tuple[str, ...], deck: dict[str, Any]) -> set[str]:
        self._game.use(deck)
        cards = [card for card in self._game.value("cards") if card["word"]]
        ids = {card["id"] for card in cards if card["word"] in words}
        # When every word is the class's, no deal is better than another.
        return set() if len(ids) == len(cards) else ids

    def _typed(self, rules: KingdomRules, first: str, sizes: Sequence[int]) -> list[str]:
        codes = [later_code(first, index) for index in range(len(sizes))]
        for code, size in zip(codes, sizes, strict=True):
            if drags(rules, code, size):
                self._press.findings.warn(
                    f"game {code} may drag: simulated players took over {rules.finish_within} turns",
                    hint="It is dealt as you asked. Leave --code out for a playtested deal.",
                )
        return codes

    def _dealt(self, code: str, game: int) -> DealtGame:
        self._game.use({**self.decks[game], "code": code})
        turns = self._game.value("turns")
        deal = Deal(code, self.symbols, tuple(turn["cards"] for turn in turns))
        return DealtGame(deal, self._words[game], self.decks[game], turns)
