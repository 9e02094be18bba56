"""Kersplatt!'s engine, which deals nothing and only judges edits to the game."""

from collections.abc import Sequence
from itertools import pairwise

from playpress.base import files
from playpress.base.diagnostics import Diagnostic, InputError, Place, warning
from playpress.games.values import Values
from playpress.kit.engine import Engine
from playpress.kit.model import Kit
from playpress.kit.sources import SOURCES
from playpress.spec import Scope, read_values


class _Kersplatt(Engine):
    def check_printable(self, kit: Kit, values: Scope) -> None:
        from playpress.games.kersplatt.rules import read_board

        # A board of the designer's own may have no corners, and other tables.
        if not (corners := _corners(kit)):
            return
        given = Values(values, "the game")
        seats = given.rows("seats", "a seat")
        if len(seats) > corners:
            raise seats[corners].error(
                f"this board has {corners} corners, and so no room for {len(seats)} seats",
                "Take seats out, or draw a board with more `corners` in board.yaml.",
            )
        read_board(given)
        for seat, later in pairwise(seats):
            if later.value("start") <= seat.value("start"):
                hint = "List the seats clockwise, each with a higher `start` than the one before."
                raise later.error("this seat does not start after the one before it", hint)

    def warnings(self, kit: Kit, values: Scope) -> list[Diagnostic]:
        from playpress.games.kersplatt.faults import unmatched
        from playpress.games.kersplatt.rules import KersplattRules

        rules = KersplattRules.from_values(values)
        found = [problem.at(Place(files.shown(kit.folder))) for problem in unmatched(rules)]
        if rules.pawns_to_win > rules.pawns:
            message = f"nobody can bring {rules.pawns_to_win} pawns HOME with only {rules.pawns}"
            found.append(warning(message, values.place_of("pawns_to_win"), "Lower it, or raise `pawns`."))
        return found


def _corners(kit: Kit) -> int:
    """How many seats the board's layout can draw, or 0 if it does not say."""
    try:
        corners = read_values(kit.parts["board"].path, SOURCES)["corners"]
    except (KeyError, InputError):
        return 0
    return len(corners) if isinstance(corners, Sequence) else 0


ENGINE = _Kersplatt()
