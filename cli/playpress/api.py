"""The Python API's short ways to run a job, and to list the games."""

from dataclasses import replace
from pathlib import Path

from playpress.base import files
from playpress.base.diagnostics import InputError
from playpress.base.job import Game, Job, People, Reprint
from playpress.base.languages import tags
from playpress.base.progress import Progress, silent
from playpress.base.report import Report
from playpress.base.settings import Output, PrintSettings
from playpress.kit.listing import GameInfo, info_of
from playpress.kit.lookup import built_in_kits, kit_named, layouts_named
from playpress.kit.runner import Run, run


def print_games(
    *games: Game,
    people: People | None = None,
    settings: PrintSettings | None = None,
    output: Output | None = None,
    reprint: Reprint | None = None,
    progress: Progress = silent,
) -> Report:
    """Print these games' kits or parts."""
    job = Job(
        games, people or People(), settings or PrintSettings(), output or Output(), reprint or Reprint()
    )
    return run(job, progress=progress)


def build(
    layout: Path | str,
    settings: PrintSettings | None = None,
    output: Output | None = None,
    *,
    reprint: Reprint | None = None,
    progress: Progress = silent,
) -> Report:
    """Print a layout to a file named after it; or each layout of a game."""
    games = map(Game, layouts_named(layout))
    return print_games(*games, settings=settings, output=output, reprint=reprint, progress=progress)


def list_games(*games: Path | str, language: str | None = None) -> tuple[GameInfo, ...]:
    """What these games offer. With none, the built-in games."""
    kits = map(kit_named, games) if games else built_in_kits()
    return tuple(info_of(kit, tags.read_tag(language or tags.SOURCE)) for kit in kits)


def calibrate(settings: PrintSettings | None = None, output: Output | None = None) -> Report:
    """Print the two-sided sheet that shows a printer's flip and back offset."""
    # Uncorrected, so that what the sheet shows is the whole offset and nothing has to be added to it.
    settings = replace(settings or PrintSettings(), backs="duplex", flip="long", back_offset=(0, 0))
    sheet = Game(files.LAYOUTS / "calibrate" / "calibrate.yaml")
    drawn = Run(Job([sheet], settings=settings, output=output or Output()))
    drawn.press.sheets(drawn.documents[0].sections[0])
    if shrunk := drawn.press.findings.warnings:
        raise InputError("calibration-does-not-fit", field="paper", cure=shrunk[0].hint)
    return drawn.write()
