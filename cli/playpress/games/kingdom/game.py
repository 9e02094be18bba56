"""One game: everyone plays the same two cards each turn, until somebody's towers are full."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import Protocol

from playpress.games.kingdom.playmat import BlackOut, Door, Move, Playmat, Tower
from playpress.games.kingdom.rules import Card, KingdomRules, Turn

_MAY_DECLINE = ("wild", "dark")

# How much a move appeals. Passing is 0, and a window is from 1 to 2 as its tower nears completion.
_WINDOW = 1.0
_SUITED_BONUS = 1.2
_DOOR_LIKING = (0.0, 1.8)
_WILD_LIKING = (-2.0, 1.5)
# Without some randomness, players who share their cards would fill identical playmats.
_NOISE = 0.3


class Player(Protocol):
    """A player is shown only this turn's moves, so cannot see ahead."""

    playmat: Playmat

    def choose(self, moves: Sequence[Move], may_pass: bool) -> Move | None: ...


def play_turn(players: Sequence[Player], turn: Turn) -> bool:
    """Plays one turn for everyone, and says whether it ended the game."""
    first, second = turn
    plays = []
    is_last = False
    for player in players:
        playmat = player.playmat
        has_doubled = playmat.circle_doubles(turn)
        moves = playmat.moves(first) + playmat.moves(second)
        # The moves are listed card by card, so the first and the last cover both cards.
        may_pass = has_doubled or not moves or _is_optional(moves[0], moves[-1])
        plays.append((player, has_doubled, _take(player, moves, may_pass)))
        is_last = is_last or playmat.has_all_towers
    for player, has_doubled, used in plays:
        has_used_more = is_last and not player.playmat.has_all_towers and _use_the_rest(player, turn, used)
        if not (used or has_used_more or has_doubled):
            player.playmat.lose_shiny()
    return is_last


def play_out(players: Sequence[Player], turns: Iterable[Turn]) -> int:
    """Plays until the game ends or the turns run out, and gives the number played."""
    played = 0
    for turn in turns:
        played += 1
        if play_turn(players, turn):
            break
    return played


def _is_optional(one: Move, other: Move) -> bool:
    return one.card.kind in _MAY_DECLINE and other.card.kind in _MAY_DECLINE


def _take(player: Player, moves: Sequence[Move], may_pass: bool) -> Card | None:
    move = player.choose(moves, may_pass) if moves else None
    if move is None:
        if not may_pass:
            raise ValueError("a player who can use a card must")
        return None
    player.playmat.play(move)
    return move.card


def _use_the_rest(player: Player, turn: Turn, used: Card | None) -> bool:
    """On the last turn, those who did not end the game may use both cards."""
    rest = list(turn)
    if used:
        rest.remove(used)
    return any([_take(player, player.playmat.moves(card), may_pass=True) for card in rest])  # noqa: C419


class GreedyPlayer:
    """A simulated player, who has random preferences and never uses Dark Magic."""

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
