"""The starter game, our own variant: the game's towers with only their colour rules, and no penalties."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any, Self

from msgspec import Struct

from playpress.base.diagnostics import InputError
from playpress.games.kingdom.playmat import Tower
from playpress.games.kingdom.rules import Card, KingdomRules, Turn
from playpress.games.values import Values

_MOST_POINTS = 9


class StarterRules(Struct, frozen=True):
    """The points for each written word, each circled word, and each story of a full tower."""

    word: int
    double: int
    story: int

    @classmethod
    def from_values(cls, values: Mapping[str, Any]) -> Self:
        given = Values(values)
        if "starter" not in values:
            raise InputError("no-starter-rules", given.place)
        starter = given.group("starter")
        starter.only(*cls.__struct_fields__)
        return cls(*(starter.whole(key, 1, _MOST_POINTS) for key in cls.__struct_fields__))


class StarterPlayer:
    """Takes any card that fits, and prefers a tower that is begun only some of the time."""

    def __init__(self, points: StarterRules, rules: KingdomRules, rng: Random) -> None:
        self.towers = [Tower(plan, rules) for plan in rules.towers]
        # The turns on which neither card fitted.
        self.waits = 0
        self._written: set[str] = set()
        self._circled: set[str] = set()
        self._points, self._colours, self._rng = points, rules.colours, rng
        self._attention = rng.random()

    @property
    def is_full(self) -> bool:
        return not any(tower.empty for tower in self.towers)

    @property
    def score(self) -> int:
        points = self._points
        words = sum(len(tower.windows) for tower in self.towers)
        stories = sum(tower.plan.stories for tower in self.towers if not tower.empty)
        return words * points.word + len(self._circled) * points.double + stories * points.story

    def play(self, turn: Turn) -> None:
        self._circled |= self._written.intersection(card.word for card in turn)
        moves = [move for card in turn for move in self._moves(card)]
        if not moves:
            self.waits += 1
            return
        if self._rng.random() < self._attention:
            moves = [move for move in moves if move[0].windows] or moves
        tower, card, colour = self._rng.choice(moves)
        tower.fill(card, colour)
        if card.word:
            self._written.add(card.word)

    def _moves(self, card: Card) -> Iterator[tuple[Tower, Card, str]]:
        """A Wild is any colour, as often as it comes. Dark Magic does nothing."""
        if card.kind != "dark" and card.word not in self._written:
            for colour in [card.colour] if card.colour else self._colours:
                yield from ((tower, card, colour) for tower in self.towers if colour in tower.open_colours)
