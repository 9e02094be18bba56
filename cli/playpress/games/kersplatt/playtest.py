"""Plays many games of Kersplatt!, and judges their length and fairness."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from playpress.base.diagnostics import Diagnostic, InputError, did_you_mean, quoted, warning
from playpress.base.progress import Progress, silent
from playpress.games.kersplatt.game import Game
from playpress.games.kersplatt.players import play_out
from playpress.games.kersplatt.rules import KersplattRules
from playpress.rules.figures import Share, Spread
from playpress.rules.playtest import Playtest, Run

# Unfair is a share of wins more than a tenth away from an equal one, by three standard errors.
_TOLERANCE = 0.1
_Z_SURE = 3.0


def playtest(
    rules: KersplattRules,
    games: int,
    players: int,
    rng: Random,
    younger: bool = False,
    progress: Progress = silent,
) -> Playtest:
    if not 2 <= players <= len(rules.seats):
        raise InputError(
            f"this board is for 2 to {len(rules.seats)} players, not {players}", hint="Change --players."
        )
    run = Run(games, rules.finish_within, progress)
    wins_in_order, wins_in_seat, games_in_seat = Counter[int](), Counter[int](), Counter[int]()
    splats = []
    for number in run:
        # Each seat goes first in turn, so that a lucky seat is not taken for a lucky place in the order.
        seats = rules.seating(players, first=number)
        game = Game(rules, seats, younger)
        turns = play_out(game, rng, run.most_turns)
        run.record(turns, is_finished=game.winner is not None)
        splats.append(len(game.dead))
        if game.winner:
            wins_in_order[game.players.index(game.winner)] += 1
            wins_in_seat[game.winner.seat] += 1
            games_in_seat.update(seats)
    by_order = [Share(f"player {turn + 1}", wins_in_order[turn], run.finished) for turn in range(players)]
    by_seat = [Share(seat.colour, wins_in_seat[i], games_in_seat[i]) for i, seat in enumerate(rules.seats)]
    return Playtest(
        players,
        run,
        spreads={"turns": Spread(run.lengths), "splats": Spread(splats)},
        shares={"wins_by_turn_order": by_order, "wins_by_seat": by_seat},
        problems=[
            *run.verdicts(_cure(rules, younger)),
            *_unfair(by_order, players, "A longer game makes going first matter less."),
            *_unfair(by_seat, players, "Give every colour the same cards, spaces and lane length."),
            *_unmatched(rules),
        ],
    )


def _cure(rules: KersplattRules, younger: bool) -> str:
    if not younger and rules.pawns_to_win > rules.pawns:
        return f'"pawns_to_win" is {rules.pawns_to_win}, and a player has only {rules.pawns} "pawns".'
    if len(_homeless(rules)) == len(rules.seats):
        return "No card shows a seat's colour, so no pawn can reach HOME. Add some to the deck."
    return 'Shorten the track, add cards in the seats\' colours, or lower "pawns_to_win".'


def _homeless(rules: KersplattRules) -> list[str]:
    marks = {mark for card in rules.cards for mark in card.marks}
    return [seat.colour for seat in rules.seats if seat.colour not in marks]


def _unfair(shares: Sequence[Share], players: int, hint: str) -> Iterator[Diagnostic]:
    equal = 1 / players
    uneven = [
        f"{share.label} wins {share.value:.0%}"
        for share in shares
        if share.interval(_Z_SURE)[0] > equal * (1 + _TOLERANCE)
        or share.interval(_Z_SURE)[1] < equal * (1 - _TOLERANCE)
    ]
    if uneven:
        yield warning(f"the game is unfair: {', '.join(uneven)}, against an equal {equal:.0%}", hint=hint)


def _unmatched(rules: KersplattRules) -> Iterator[Diagnostic]:
    """Colours and numbers that are on only one of the board and the deck."""
    on_cards = dict.fromkeys(mark for card in rules.cards for mark in card.marks)
    on_board = dict.fromkeys(mark for route in rules.routes for mark in route.steps_with)
    homeless = _homeless(rules)
    for colour in homeless:
        message = f"it is impossible for {colour} to win: no card shows {colour}, which its HOME needs"
        yield warning(message, hint=f"Add {colour} cards to the deck.")
    card_colours = [mark for mark in on_cards if isinstance(mark, str)]
    for mark in on_board:
        if isinstance(mark, str) and mark not in on_cards and mark not in homeless:
            message = f"the board has a {quoted(mark)} space, and no card shows that colour"
            yield warning(message, hint=did_you_mean(mark, card_colours))
    if missing := [str(mark) for mark in on_cards if mark not in on_board]:
        message = f"cards show numbers that no space has: {quoted(', '.join(missing))}"
        yield warning(message, hint="Number the cards and the track alike.")
