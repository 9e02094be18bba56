"""Simulated players. They see the board and the card just drawn, and nothing else."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from random import Random

from playpress.games.kersplatt.game import Advance, Game, Move
from playpress.games.kersplatt.rules import Card
from playpress.games.pile import draws


def choose(moves: Sequence[Move]) -> Move:
    """Splat if possible; otherwise land as far along as possible, with the leading pawn if two can."""
    if not isinstance(moves[-1], Advance):
        return moves[-1]
    advances = (move for move in moves if isinstance(move, Advance))
    return max(advances, key=lambda move: (move.target, move.origin))


def reshuffling(cards: Sequence[Card], rng: Random) -> Iterator[Card]:
    while True:
        yield from draws(cards, rng)


def play_out(game: Game, rng: Random, most_turns: int) -> int:
    """Plays until someone wins, or for `most_turns`. Gives the number of single players' turns."""
    turns = zip(cycle(game.players), reshuffling(game.rules.cards, rng))
    for turn, (player, card) in enumerate(islice(turns, most_turns), 1):
        if moves := game.moves(player, card):
            game.play(player, choose(moves))
            if game.winner:
                return turn
    return most_turns
