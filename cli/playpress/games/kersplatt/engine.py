"""Kersplatt!'s engine, which chooses game codes and judges edits to the game."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import pairwise
from random import SystemRandom
from typing import Any

from playpress.base import files
from playpress.base.diagnostics import Diagnostic, InputError, Place, warning
from playpress.base.job import Game
from playpress.classroom import WordList
from playpress.games.kersplatt.rules import KersplattRules, mismatches, read_board
from playpress.games.kersplatt.vetting import good_code
from playpress.games.values import Values
from playpress.kit.engine import Dealer, Dealt, Engine
from playpress.kit.model import Kit
from playpress.kit.press import Press
from playpress.kit.sources import SOURCES
from playpress.spec import Scope, read_values


class _Dealer(Dealer):
    """Generated codes are playtested."""

    def __init__(
        self, press: Press, kit: Kit, game: Game, options: Mapping[str, Any], words: WordList | None
    ) -> None:
        super().__init__(press, kit, game, options, words)
        self._game = kit.game

    def codes(self, first: str | None, table_sizes: Sequence[int]) -> list[str]:
        if first is None and self._game:
            # A designer's new kind of card prints, though it cannot be played here.
            with suppress(InputError):
                rules = KersplattRules.from_values(read_values(self._game, SOURCES))
                codes: dict[str, None] = {}
                while len(codes) < len(table_sizes):
                    codes[good_code(rules, SystemRandom())] = None
                return list(codes)
        return super().codes(first, table_sizes)

    def dealt(self, code: str, index: int) -> Dealt:
        # The deck reads the code under another name, since only a deck with sums is dealt.
        dealt = super().dealt(code, index)
        return Dealt(dealt.deal, {**dealt.values, "sum_key": code})


class _Kersplatt(Engine):
    dealer = _Dealer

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
