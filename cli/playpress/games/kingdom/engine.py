"""Sparkle*Kingdom's engine: it deals the game, and judges edits to it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from playpress.base import files
from playpress.base.diagnostics import Diagnostic, warning
from playpress.games.kingdom.dealer import KingdomDealer
from playpress.games.kingdom.junior import JuniorRules
from playpress.games.kingdom.rules import KingdomRules
from playpress.games.kingdom.starter import StarterRules
from playpress.kit.engine import Engine
from playpress.kit.model import Kit
from playpress.kit.sources import SOURCES
from playpress.spec import Scope, read_values

_SCORED_BY = ("towers", "doors", "points", "shiny_holes")


class _Kingdom(Engine):
    dealer = KingdomDealer

    def warnings(self, kit: Kit, values: Scope) -> list[Diagnostic]:
        found = []
        if reason := KingdomRules.from_values(values).why_endless():
            found.append(warning("game-cannot-end", values.place_of("towers"), hint=reason))
        if "junior" in values:
            JuniorRules.from_values(values)
        if "starter" in values:
            StarterRules.from_values(values)
        ours = read_values(files.LAYOUTS / "kingdom" / "game.yaml", SOURCES)
        if changed := [name for name in _SCORED_BY if values[name] != ours[name]]:
            found += [*_stale_example(kit, values, ours, changed), *_shrunken_parts(kit, values)]
        return found


def _stale_example(kit: Kit, values: Scope, stock: Scope, changed: Sequence[str]) -> Iterator[Diagnostic]:
    if not (kit.folder / "example.yaml").is_file():
        return
    folders = kit.folder, files.LAYOUTS / "kingdom"
    own, ours = (read_values(folder / "example.yaml", SOURCES) for folder in folders)
    compared = ["towers", "doors", "total"]
    # An example that reads game.yaml follows its points, but is still drawn for the same towers and doors.
    if "points" in own:
        changed = [name for name in ("towers", "doors") if _shapes(values[name]) != _shapes(stock[name])]
        compared.remove("total")
    example = own.get("example", {})
    if changed and all(example.get(key) == ours["example"][key] for key in compared):
        yield warning("stale-example", own.place_of("example"), changed=changed)


def _shapes(plans: Sequence[Mapping[str, Any]]) -> list[dict[str, Any]]:
    return [{**plan, "points": None} for plan in plans]


def _shrunken_parts(kit: Kit, values: Scope) -> Iterator[Diagnostic]:
    """The playmat's own layouts work out how much smaller they must draw what does not fit."""
    if not (kit.folder / "wall.yaml").is_file():
        return
    drawn = read_values(kit.folder / "wall.yaml", SOURCES)
    scales = {"towers": min(drawn.get("tower_scales", [1])), "doors": drawn.get("door_scale", 1)}
    for name, scale in scales.items():
        if scale < 1:
            code = "towers-shrunk" if name == "towers" else "doors-shrunk"
            yield warning(code, values.place_of(name), percent=int(scale * 100))


ENGINE = _Kingdom()
