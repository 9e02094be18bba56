"""Kersplatt!'s engine, which deals nothing and only judges edits to the game."""

from collections.abc import Sequence
from itertools import pairwise

from playpress.base import files
from playpress.base.diagnostics import Diagnostic, InputError, Place, warning
from playpress.games.kersplatt.rules import KersplattRules, mismatches, read_board
from playpress.games.values import Values
from playpress.kit.engine import Engine
from playpress.kit.model import Kit
from playpress.kit.sources import SOURCES
from playpress.spec import Scope, read_values


class _Kersplatt(Engine):
    def check_printable(self, kit: Kit, values: Scope) -> None:
        # A board of the designer's own may have no corners, and other tables.
        if not (corners := _corners(kit)):
            return
        given = Values(values)
        seats = given.rows("seats")
        if len(seats) > corners:
            raise InputError("too-many-seats", seats[corners].place, corners=corners, value=len(seats))
        read_board(given)
        for seat, later in pairwise(seats):
            if later.value("start") <= seat.value("start"):
                raise InputError("seats-out-of-order", later.place)

    def warnings(self, kit: Kit, values: Scope) -> list[Diagnostic]:
        rules = KersplattRules.from_values(values)
        found = [problem.at(Place(files.shown(kit.folder))) for problem in mismatches(rules)]
        if rules.pawns_to_win > rules.pawns:
            place = values.place_of("pawns_to_win")
            found.append(warning("too-few-pawns", place, value=rules.pawns_to_win, pawns=rules.pawns))
        return found


def _corners(kit: Kit) -> int:
    """How many seats the board's layout can draw, or 0 if it does not say."""
    try:
        corners = read_values(kit.parts["board"].path, SOURCES)["corners"]
    except (KeyError, InputError):
        return 0
    return len(corners) if isinstance(corners, Sequence) else 0


ENGINE = _Kersplatt()
