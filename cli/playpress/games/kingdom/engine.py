"""Sparkle*Kingdom's engine: it deals, plays the game and judges edits to it."""

from random import Random
from typing import TYPE_CHECKING

from playpress.base import files
from playpress.base.diagnostics import Diagnostic, warning
from playpress.base.progress import Progress
from playpress.games.kingdom.dealer import KingdomDealer
from playpress.games.kingdom.rules import KingdomRules
from playpress.kit.engine import Dealer, Engine, FirstCopies
from playpress.kit.model import Kit
from playpress.rules.sources import SOURCES
from playpress.spec import Scope, read_values

if TYPE_CHECKING:
    from playpress.rules.playtest import Playtest

_SCORED_BY = ("towers", "doors", "points", "shiny_holes")
_DEAL = ("symbols", "words", "code", "turns", "words_first")


class _Kingdom(Engine):
    first_copies = FirstCopies(
        "playmat.yaml",
        {
            "rules": ["symbols"],
            "spellbook": [*_DEAL, "turns_per_page", "table"],
            "playmat": ["symbols", "players", "default_title"],
            "deck": ["symbols", "words"],
            "slides": _DEAL,
            "web": _DEAL,
        },
    )

    @property
    def dealer(self) -> type[Dealer]:
        return KingdomDealer

    def warnings(self, kit: Kit, values: Scope) -> list[Diagnostic]:
        KingdomRules.from_values(values)
        original = files.LAYOUTS / "kingdom"
        ours = read_values(original / "game.yaml", SOURCES)
        changed = [name for name in _SCORED_BY if values[name] != ours[name]]
        if not changed or not (kit.folder / "example.yaml").is_file():
            return []
        example, our_example = (read_values(each / "example.yaml") for each in (kit.folder, original))
        if example.get("example") != our_example["example"]:
            return []
        message = f"the rules' worked example is still scored for the original {' and '.join(changed)}"
        return [warning(message, example.place_of("example"), "Bring it into line with game.yaml.")]

    def playtest(
        self, values: Scope, games: int, players: int, rng: Random, variant: str | None, progress: Progress
    ) -> "Playtest":
        from playpress.games.kingdom.playtest import playtest

        return playtest(KingdomRules.from_values(values), games, players, rng, progress)


ENGINE = _Kingdom()
