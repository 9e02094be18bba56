"""Finds what spoils a game of Kersplatt! without playing it."""

from collections.abc import Iterator

from playpress.base.diagnostics import Diagnostic, did_you_mean, quoted, warning
from playpress.games.kersplatt.rules import KersplattRules


def homeless(rules: KersplattRules) -> list[str]:
    """The seats whose colour is on no card, and so whose pawns cannot reach HOME."""
    marks = {mark for card in rules.cards for mark in card.marks}
    return [seat.colour for seat in rules.seats if seat.colour not in marks]


def unmatched(rules: KersplattRules) -> Iterator[Diagnostic]:
    """Colours and numbers that are on only one of the board and the deck."""
    on_cards = dict.fromkeys(mark for card in rules.cards for mark in card.marks)
    on_board = dict.fromkeys(mark for route in rules.routes for mark in route.steps_with)
    stuck = homeless(rules)
    for colour in stuck:
        message = f"it is impossible for {colour} to win: no card shows {colour}, which its HOME needs"
        yield warning(message, hint=f"Add {colour} cards to the deck.")
    card_colours = [mark for mark in on_cards if isinstance(mark, str)]
    for mark in on_board:
        if isinstance(mark, str) and mark not in on_cards and mark not in stuck:
            message = f"the board has a {quoted(mark)} space, and no card shows that colour"
            yield warning(message, hint=did_you_mean(mark, card_colours))
    if missing := [str(mark) for mark in on_cards if mark not in on_board]:
        message = f"cards show numbers that no space has: {quoted(', '.join(missing))}"
        yield warning(message, hint="Number the cards and the track alike.")
