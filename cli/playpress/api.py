"""The Python API. The commands are a thin skin over these functions."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from playpress.base import files
from playpress.base.diagnostics import InputError
from playpress.base.progress import Progress, silent
from playpress.job.game import Game
from playpress.job.people import People
from playpress.job.report import Report
from playpress.job.reprint import Reprint
from playpress.job.settings import Output, PrintSettings
from playpress.kit.targets import layouts_named
from playpress.languages import tags
from playpress.press.publish import publish
from playpress.press.run import Press

if TYPE_CHECKING:
    from playpress.kit.listing import GameInfo


@files.guarding_inputs()
def build(
    layout: Path | str,
    settings: PrintSettings | None = None,
    output: Output | None = None,
    *,
    reprint: Reprint | None = None,
    progress: Progress = silent,
) -> Report:
    """Print a layout to a file named after it; or each layout in a folder."""
    press, output = Press(settings or PrintSettings(), progress), output or Output()
    documents, changed = [press.document(path) for path in layouts_named(Path(layout))], None
    if reprint:
        from playpress.press.reprints import reprinted

        documents, changed = reprinted(press, documents, reprint, Path(output.folder))
    written = publish(press, documents, output)
    return Report(written, press.findings.warnings, changed=changed)


class _AsGame(Protocol):
    def as_game(self) -> Game: ...


@files.guarding_inputs()
def print_games(
    *games: Game | _AsGame,
    people: People | None = None,
    settings: PrintSettings | None = None,
    output: Output | None = None,
    reprint: Reprint | None = None,
    progress: Progress = silent,
) -> Report:
    """Print these games' kits or parts. Either every file is written, or none."""
    from playpress.kit.printing import print_kits

    press = Press(settings or PrintSettings(), progress)
    asked = [game if isinstance(game, Game) else game.as_game() for game in games]
    return print_kits(press, asked, people or People(), output or Output(), reprint=reprint)


def list_games(*games: Path | str, language: str | None = None) -> "tuple[GameInfo, ...]":
    """What these games offer: built-in names or folders. With none, the built-in games."""
    from playpress.kit.catalogue import built_in_kits, kit_named
    from playpress.kit.listing import info_of

    kits = map(kit_named, games) if games else built_in_kits()
    return tuple(info_of(kit, tags.read_tag(language or tags.SOURCE)) for kit in kits)


def calibrate(settings: PrintSettings | None = None, output: Output | None = None) -> Report:
    """Print the two-sided sheet that shows a printer's flip and back offset."""
    # Uncorrected, so that what the sheet shows is the whole offset and nothing has to be added to it.
    press = Press(replace(settings or PrintSettings(), backs="duplex", flip="long", back_offset=(0, 0)))
    document = press.document(files.LAYOUTS / "calibrate" / "calibrate.yaml")
    press.sheets(document.sections[0])
    if shrunk := press.findings.warnings:
        raise InputError("the calibration sheet does not fit this paper at true size", hint=shrunk[0].hint)
    return Report(publish(press, [document], output or Output()))
