"""One game: where the pawns stand, what a card lets a player do, and how simulated players choose."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

from playpress.games.kersplatt.rules import Card, KersplattRules, Mark, Route
from playpress.games.playtest import draws

START = -1


@dataclass(eq=False, slots=True)
class Player:
    """`pawns` holds each pawn's step along the route, or START. Pawns at HOME are only counted."""

    seat: int
    route: Route
    pawns: list[int]
    home: int = 0


class Advance(NamedTuple):
    origin: int
    target: int


class Splat(NamedTuple):
    victim: Player
    step: int


Move = Advance | Splat


class Game:
    def __init__(self, rules: KersplattRules, seats: Sequence[int], younger: bool = False) -> None:
        self.rules = rules
        self.younger = younger
        pawns = rules.younger_pawns if younger else rules.pawns
        self.players = [Player(seat, rules.routes[seat], [START] * pawns) for seat in seats]
        self.dead: set[int] = set()
        self.winner: Player | None = None
        # The cells that hold a pawn, standing or flat.
        self._taken: set[int] = set()

    def moves(self, player: Player, card: Card) -> list[Move]:
        """Every legal move. With none, the turn passes."""
        must_bring_out = self.younger and START in player.pawns
        moves: list[Move] = [
            Advance(origin, target)
            for origin in ((START,) if must_bring_out else dict.fromkeys(player.pawns))
            for mark in card.marks
            if (target := self._nearest_empty(player.route, origin, mark)) is not None
        ]
        if card.splats and (splat := self._under_the_hand(player)):
            moves.append(splat)
        return moves

    def play(self, player: Player, move: Move) -> None:
        if isinstance(move, Splat):
            victim = move.victim
            victim.pawns[victim.pawns.index(move.step)] = START
            self.dead.add(victim.route.cells[move.step])
            return
        player.pawns.remove(move.origin)
        if move.origin != START:
            self._taken.remove(player.route.cells[move.origin])
        if move.target != player.route.home:
            player.pawns.append(move.target)
            self._taken.add(player.route.cells[move.target])
            return
        player.home += 1
        if self.younger:
            player.pawns.append(START)
        if player.home == self.rules.pawns_to_win:
            self.winner = player

    def _nearest_empty(self, route: Route, origin: int, mark: Mark) -> int | None:
        steps = route.steps_with.get(mark, ())
        for index in range(bisect_right(steps, origin), len(steps)):
            if route.cells[steps[index]] not in self._taken:
                return steps[index]
        return None

    def _under_the_hand(self, player: Player) -> Splat | None:
        """The first opponent's pawn round the ring from this player's START."""
        lap, start = len(self.rules.ring), player.route.cells[0]
        exposed = [
            Splat(rival, step)
            for rival in self.players
            if rival is not player
            for step in rival.pawns
            if START < step < lap
        ]
        return min(exposed, key=lambda it: (it.victim.route.cells[it.step] - start) % lap, default=None)


def choose(moves: Sequence[Move]) -> Move:
    """Splat if possible; otherwise land as far along as possible, with the leading pawn if two can."""
    if not isinstance(moves[-1], Advance):
        return moves[-1]
    advances = (move for move in moves if isinstance(move, Advance))
    return max(advances, key=lambda move: (move.target, move.origin))


def reshuffling(cards: Sequence[Card], rng: Random) -> Iterator[Card]:
    while True:
        yield from draws(cards, rng)


def play_out(game: Game, cards: Iterable[Card], most_turns: int) -> int:
    """Plays until someone wins, or for `most_turns`. Gives the number of single players' turns."""
    turns = zip(cycle(game.players), cards)
    for turn, (player, card) in enumerate(islice(turns, most_turns), 1):
        if moves := game.moves(player, card):
            game.play(player, choose(moves))
            if game.winner:
                return turn
    return most_turns
