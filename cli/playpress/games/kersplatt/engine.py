"""Kersplatt!'s engine: it deals nothing, but plays the game and judges edits to it."""

from random import Random
from typing import TYPE_CHECKING

from playpress.base.diagnostics import Diagnostic, warning
from playpress.base.progress import Progress
from playpress.kit.engine import Engine, FirstCopies
from playpress.kit.model import Kit
from playpress.spec import Scope

if TYPE_CHECKING:
    from playpress.rules.playtest import Playtest


class _Kersplatt(Engine):
    first_copies = FirstCopies(
        "board.yaml", {"rules": [], "board": ["board", "set_number"], "deck": ["set_number"]}
    )
    variants = ("younger",)

    def warnings(self, kit: Kit, values: Scope) -> list[Diagnostic]:
        from playpress.games.kersplatt.rules import KersplattRules

        rules = KersplattRules.from_values(values)
        if rules.pawns_to_win <= rules.pawns:
            return []
        message = f"nobody can bring {rules.pawns_to_win} pawns HOME with only {rules.pawns}"
        return [warning(message, values.place_of("pawns_to_win"), "Lower it, or raise `pawns`.")]

    def playtest(
        self, values: Scope, games: int, players: int, rng: Random, variant: str | None, progress: Progress
    ) -> "Playtest":
        from playpress.games.kersplatt.playtest import playtest
        from playpress.games.kersplatt.rules import KersplattRules

        return playtest(
            KersplattRules.from_values(values), games, players, rng, variant == "younger", progress
        )


ENGINE = _Kersplatt()
