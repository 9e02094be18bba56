"""The junior game, our own variant: a tower for each colour, stars to count, and no penalties."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any, Self

from msgspec import Struct

from playpress.base.diagnostics import InputError
from playpress.games.kingdom.rules import Card, Turn
from playpress.games.values import Values

_MOST_WINDOWS = 5
_MOST_STARS = 3
_MOST_FLOWERS = 24


class JuniorRules(Struct, frozen=True):
    colours: tuple[str, ...]
    windows: int
    match_stars: int
    flowers: int

    @classmethod
    def from_values(cls, values: Mapping[str, Any]) -> Self:
        given = Values(values)
        if "junior" not in values:
            raise InputError("no-junior-rules", given.place)
        junior = given.group("junior")
        junior.only("windows", "match_stars", "flowers")
        return cls(
            colours=given.names("colours"),
            windows=junior.whole("windows", 2, _MOST_WINDOWS),
            match_stars=junior.whole("match_stars", 1, _MOST_STARS),
            flowers=junior.whole("flowers", 1, _MOST_FLOWERS),
        )


class JuniorPlayer:
    """Takes any card that fits, and notices a matching symbol only some of the time."""

    def __init__(self, rules: JuniorRules, symbols: tuple[str, ...], rng: Random) -> None:
        self.towers: dict[str, list[str]] = {colour: [] for colour in rules.colours}
        # The turns on which neither card fitted.
        self.flowers = 0
        self._rules, self._symbols, self._rng = rules, symbols, rng
        self._attention = rng.random()

    @property
    def is_full(self) -> bool:
        return all(len(tower) == self._rules.windows for tower in self.towers.values())

    @property
    def stars(self) -> int:
        rules, towers = self._rules, self.towers.values()
        matches = sum(len(tower) == rules.windows and len(set(tower)) == 1 for tower in towers)
        return sum(map(len, towers)) + matches * rules.match_stars

    def play(self, turn: Turn) -> None:
        moves = [move for card in turn for move in self._moves(card)]
        if not moves:
            self.flowers += 1
            return
        if self._rng.random() < self._attention:
            moves = [move for move in moves if set(self.towers[move[0]]) == {move[1]}] or moves
        colour, symbol = self._rng.choice(moves)
        self.towers[colour].append(symbol)

    def _moves(self, card: Card) -> Iterator[tuple[str, str]]:
        """The player chooses whatever a card lacks. Dark Magic does nothing."""
        if card.kind == "dark":
            return
        for colour in [card.colour] if card.colour else self.towers:
            if len(self.towers[colour]) < self._rules.windows:
                yield from ((colour, symbol) for symbol in ([card.symbol] if card.symbol else self._symbols))
