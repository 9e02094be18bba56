"""Plays many games of Kersplatt!, and judges their length and fairness."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle
from random import Random
from typing import Any

from playpress.base.diagnostics import Diagnostic, InputError, warning
from playpress.base.progress import Progress
from playpress.base.wording import Phrase, phrase
from playpress.games.kersplatt.game import Game, play_out, reshuffling
from playpress.games.kersplatt.rules import Card, KersplattRules, mismatches, seats_without_cards
from playpress.games.kersplatt.sources import deal
from playpress.games.kersplatt.vetting import good_code
from playpress.games.playtest import Playtest, Result, Run, Variant
from playpress.games.statistics import Share, Spread

VARIANTS = (
    Variant("younger", "rules for younger players", "Play the game's rules for younger players."),
    Variant("draws", "draw sheet", "Play from the draw sheets of generated codes."),
)

# A share of wins is unfair if it is over a tenth away from an equal share, and three standard errors from it.
_TOLERANCE, _Z_SURE = 0.1, 3.0
# It is fair if it is within that tenth, and its 95% interval is within a quarter.
_MOST_DOUBT = 0.25


def playtest(
    values: Mapping[str, Any],
    games: int,
    players: int,
    rng: Random,
    progress: Progress,
    younger: bool = False,
    draws: bool = False,
) -> Playtest:
    rules = KersplattRules.from_values(values)
    if not 2 <= players <= len(rules.seats):
        raise InputError("playtest-players", field="players", fewest=2, most=len(rules.seats), value=players)
    run = Run(games, rules.finish_within, progress)
    wins_in_order, wins_in_seat, games_in_seat = Counter[int](), Counter[int](), Counter[int]()
    splats = []
    for number in run:
        # Each seat goes first in turn, so that a lucky seat is not taken for a lucky place in the order.
        seats = rules.seating(players, first=number)
        game = Game(rules, seats, younger)
        if draws:
            cards: Iterator[Card] = cycle(deal(rules.cards, good_code(rules, rng), rules.finish_within))
        else:
            cards = reshuffling(rules.cards, rng)
        turns = play_out(game, cards, run.most_turns)
        run.record(turns, is_finished=game.winner is not None)
        splats.append(len(game.dead))
        if game.winner:
            wins_in_order[game.players.index(game.winner)] += 1
            wins_in_seat[game.winner.seat] += 1
            games_in_seat.update(seats)
    by_order = [Share(f"player {turn + 1}", wins_in_order[turn], run.finished) for turn in range(players)]
    by_seat = [Share(seat.colour, wins_in_seat[i], games_in_seat[i]) for i, seat in enumerate(rules.seats)]
    equal = 1 / players
    unfair = [
        *_unfair(by_order, equal, phrase("even-out-turn-order")),
        *_unfair(by_seat, equal, phrase("even-out-seats")),
    ]
    doubts = run.doubts()
    if run.finished and not unfair and not all(_is_even(share, equal) for share in by_order + by_seat):
        doubts.append(phrase("whether-fair"))
    return Playtest(
        phrase("younger-players" if younger else "some-players", count=players),
        run,
        spreads=[Result("splats", "Splats a game", Spread(splats))],
        shares=[
            Result("wins_by_turn_order", "Wins by turn order", by_order),
            Result("wins_by_seat", "Wins by seat", by_seat),
        ],
        problems=[*run.verdicts(_cure(rules, younger)), *unfair, *mismatches(rules)],
        doubts=doubts,
        extras={"wins": [share.value for share in by_order]},
    )


def _cure(rules: KersplattRules, younger: bool) -> Phrase:
    if not younger and rules.pawns_to_win > rules.pawns:
        return phrase("add-pawns", wanted=rules.pawns_to_win, pawns=rules.pawns)
    return phrase(
        "add-seat-colours" if len(seats_without_cards(rules)) == len(rules.seats) else "shorten-the-track"
    )


def _is_uneven(share: Share, equal: float) -> bool:
    """Whether it is far from an equal share, and not by chance."""
    low, high = share.interval(_Z_SURE)
    return abs(share.value - equal) > _TOLERANCE * equal and not low <= equal <= high


def _is_even(share: Share, equal: float) -> bool:
    is_near = abs(share.value - equal) <= _TOLERANCE * equal
    return is_near and all(abs(end - equal) <= _MOST_DOUBT * equal for end in share.interval())


def _unfair(shares: Sequence[Share], equal: float, hint: Phrase) -> Iterator[Diagnostic]:
    if uneven := [share for share in shares if _is_uneven(share, equal)]:
        winners = [phrase("share-of-wins", who=it.label, percent=round(it.value * 100)) for it in uneven]
        yield warning("game-unfair", hint=hint, winners=winners, percent=round(equal * 100))
