"""Finds what spoils a game of Kersplatt! without playing it."""

from collections.abc import Iterator

from playpress.base.diagnostics import Diagnostic, warning
from playpress.base.wording import did_you_mean
from playpress.games.kersplatt.rules import KersplattRules


def seats_without_cards(rules: KersplattRules) -> list[str]:
    """The seats whose colour is on no card, and so whose pawns cannot reach HOME."""
    marks = {mark for card in rules.cards for mark in card.marks}
    return [seat.colour for seat in rules.seats if seat.colour not in marks]


def mismatches(rules: KersplattRules) -> Iterator[Diagnostic]:
    """Colours and numbers that are on only one of the board and the deck."""
    on_cards = dict.fromkeys(mark for card in rules.cards for mark in card.marks)
    on_board = dict.fromkeys(mark for route in rules.routes for mark in route.steps_with)
    stuck = seats_without_cards(rules)
    for colour in stuck:
        yield warning("seat-cannot-win", value=colour)
    card_colours = [mark for mark in on_cards if isinstance(mark, str)]
    for mark in on_board:
        if isinstance(mark, str) and mark not in on_cards and mark not in stuck:
            yield warning("space-has-no-card", hint=did_you_mean(mark, card_colours), value=mark)
    if missing := [str(mark) for mark in on_cards if mark not in on_board]:
        yield warning("cards-have-no-space", value=missing)
