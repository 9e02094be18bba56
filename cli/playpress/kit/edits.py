"""Finds edits to a copy of a game that would print without complaint, and then fail at the table."""

from dataclasses import replace
from pathlib import Path

from playpress.base import files
from playpress.base.diagnostics import Diagnostic, InputError, Place, warning
from playpress.games import SOURCES
from playpress.press.folders import Game
from playpress.spec import read_values

_SCORED_BY = ("towers", "doors", "points", "shiny_holes")


def edit_warnings(game: Game, folder: Path) -> list[Diagnostic]:
    """Only warnings: a designer may be drawing a kind of card that the rules engine has never met."""
    from playpress.games.kersplatt.rules import KersplattRules
    from playpress.games.kingdom.rules import KingdomRules

    path = folder / "game.yaml"
    try:
        values = read_values(path, SOURCES)
        if game == "kersplatt":
            rules = KersplattRules.from_values(values)
            message = f"nobody can bring {rules.pawns_to_win} pawns HOME with only {rules.pawns}"
            unwinnable = warning(message, values.place_of("pawns_to_win"), "Lower it, or raise `pawns`.")
            return [unwinnable] if rules.pawns_to_win > rules.pawns else []
        KingdomRules.from_values(values)
        return _stale_example(folder)
    except InputError as error:
        return [
            replace(problem, severity="warning") for problem in error.at(Place(files.shown(path))).diagnostics
        ]


def _stale_example(folder: Path) -> list[Diagnostic]:
    if not (folder / "example.yaml").is_file():
        return []
    both = folder, files.LAYOUTS / "kingdom"
    theirs, ours = (read_values(each / "game.yaml", SOURCES) for each in both)
    changed = [name for name in _SCORED_BY if theirs[name] != ours[name]]
    if not changed:
        return []
    example, our_example = (read_values(each / "example.yaml") for each in both)
    if example.get("example") != our_example["example"]:
        return []
    message = f"the rules' worked example is still scored for the original {' and '.join(changed)}"
    return [warning(message, example.place_of("example"), "Bring it into line with game.yaml.")]
