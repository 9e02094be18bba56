"""Simulated players: greedy, each with random preferences, and never using Dark Magic."""

from collections.abc import Sequence
from random import Random

from playpress.games.kingdom.playmat import BlackOut, Move, Playmat
from playpress.games.kingdom.rules import KingdomRules
from playpress.games.kingdom.spaces import Door, Tower

# How much a move appeals. Passing is 0, and a window is from 1 to 2 as its tower nears completion.
_WINDOW = 1.0
_SUITED_BONUS = 1.2
_DOOR_LIKING = (0.0, 1.8)
_WILD_LIKING = (-2.0, 1.5)
# Without some randomness, players who share their cards would fill identical playmats.
_NOISE = 0.3


class GreedyPlayer:
    def __init__(self, rules: KingdomRules, rng: Random) -> None:
        self.playmat = Playmat(rules)
        self._random = rng.random
        self._door_liking = rng.uniform(*_DOOR_LIKING)
        self._wild_liking = rng.uniform(*_WILD_LIKING)

    def choose(self, moves: Sequence[Move], may_pass: bool) -> Move | None:
        best, best_appeal = None, 0.0 if may_pass else float("-inf")
        for move in moves:
            if isinstance(move, BlackOut):
                continue
            card, space, colour = move
            if isinstance(space, Tower):
                appeal = _WINDOW + 1 / space.empty
            elif isinstance(space, Door):
                appeal = self._door_liking + 0.5 / len(space.open_colours)
            else:
                appeal = _SUITED_BONUS * space.tower.suits(colour)
            if card.kind == "wild":
                appeal += self._wild_liking
            appeal += _NOISE * self._random()
            if appeal > best_appeal:
                best, best_appeal = move, appeal
        return best
