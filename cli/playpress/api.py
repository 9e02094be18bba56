"""The Python API. The commands are a thin skin over these functions."""

from dataclasses import replace
from pathlib import Path

from playpress.base import files
from playpress.base.diagnostics import InputError, Place
from playpress.base.progress import Progress, silent
from playpress.job.people import People
from playpress.job.players import Kersplatt, Kingdom
from playpress.job.report import Report
from playpress.job.settings import Output, PrintSettings
from playpress.press.folders import layouts_at
from playpress.press.publish import publish
from playpress.press.run import Press


def build(
    layout: Path | str,
    settings: PrintSettings | None = None,
    output: Output | None = None,
    *,
    progress: Progress = silent,
) -> Report:
    """Print a layout to a file named after it; or each layout in a folder."""
    press = Press(settings or PrintSettings(), progress)
    written = publish(press, [press.document(path) for path in layouts_at(Path(layout))], output or Output())
    return Report(written, press.findings.warnings)


def print_games(
    *games: Kersplatt | Kingdom,
    people: People | None = None,
    settings: PrintSettings | None = None,
    output: Output | None = None,
    progress: Progress = silent,
) -> Report:
    """Print these games' kits or parts. Either every file is written, or none."""
    from playpress.classroom.people import roster_of
    from playpress.kit.kersplatt import kersplatt_kit
    from playpress.kit.kingdom import kingdom_kit

    people = people or People()
    press = Press(settings or PrintSettings(), progress)
    roster = roster_of(people)
    press.findings.add(*roster.warnings)
    if people.group_size and any(pupil.group for pupil in roster.pupils):
        message = "the roster's own groups are used, so --group-size seats only pupils who have none"
        press.findings.warn(message, Place(str(people.roster)), "To regroup, take out or rename that column.")
    kits = [
        kersplatt_kit(press, game, people, roster.pupils)
        if isinstance(game, Kersplatt)
        else kingdom_kit(press, game, people, roster.pupils)
        for game in games
    ]
    documents = [document for kit in kits for document in kit.documents]
    ready_made = {name: content for kit in kits for name, content in kit.ready_made.items()}
    notes = [f"The names were taken from {roster.column}."] if people.roster else []
    return Report(
        files=publish(press, documents, output or Output(), ready_made),
        warnings=press.findings.warnings,
        names=tuple(pupil.name for pupil in roster.pupils),
        deals=tuple(deal for kit in kits for deal in kit.deals),
        notes=(*notes, *(note for kit in kits for note in kit.notes)),
    )


def calibrate(settings: PrintSettings | None = None, output: Output | None = None) -> Report:
    """Print the two-sided sheet that shows a printer's flip and back offset."""
    # Uncorrected, so that what the sheet shows is the whole offset and nothing has to be added to it.
    press = Press(replace(settings or PrintSettings(), backs="duplex", flip="long", back_offset=(0, 0)))
    document = press.document(files.LAYOUTS / "calibrate" / "calibrate.yaml")
    press.sheets(document.sections[0])
    if shrunk := press.findings.warnings:
        raise InputError("the calibration sheet does not fit this paper at true size", hint=shrunk[0].hint)
    return Report(publish(press, [document], output or Output()))
