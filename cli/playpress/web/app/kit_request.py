"""Reads the form into a job, and prints it."""

import unicodedata
from dataclasses import replace
from pathlib import Path
from typing import Any

from playpress.base import limits
from playpress.base.diagnostics import Findings, InputError, warning
from playpress.base.job import Game, Job
from playpress.base.languages import tags
from playpress.base.progress import Progress
from playpress.base.settings import Output, PrintSettings
from playpress.classroom.pupils import check_class_size
from playpress.kit.codes import normalise
from playpress.kit.lookup import kit_named
from playpress.kit.runner import run
from playpress.spec.values import placed
from playpress.web.app.problems import Problems
from playpress.web.app.requests import KitRequest

# The fields that are counts, and the least that each may be.
_COUNTS = {"players": 1, "group_size": 1, "spares": 0, "games": 1, "sets": 1}
_OTHER_FIELDS = ("paper", "ink", "backs", "two_sided", "label", "code", "names", "pupils", "words")


def print_kit(
    asked: KitRequest, folder: Path, printer: PrintSettings, problems: Problems, progress: Progress
) -> tuple[dict[str, Any], dict[str, bytes]]:
    job = _job(asked, folder, printer, problems)
    if problems.has_errors:
        return {}, {}
    report = run(job, progress=progress)
    if not job.games[0].code and len(report.deals) > 1:
        # Fresh codes are chosen one by one. The page keeps only the first, so the others have to follow from it.
        report = run(job.changed(code=report.deals[0].code), progress=progress)
    # The form keeps its other choices while one part is printed, so it is no mistake if they are unused.
    problems.add(each for each in report.problems if not (asked.part and each.code.endswith("-unused")))
    first = report.files[0]
    summary = {
        "sheets": first.sheets,
        "pages": first.pages,
        "contents": [{"title": title, "first": start, "last": end} for title, start, end in first.contents],
        "codes": [deal.code for deal in report.deals],
        "links": [deal.link for deal in report.deals],
        "sides": job.settings.flip if job.settings.is_two_sided and first.sheets else "one",
    }
    return summary, {file.path.name: file.path.read_bytes() for file in report.files}


def _job(asked: KitRequest, folder: Path, printer: PrintSettings, problems: Problems) -> Job:
    """Each field is read by itself, so that every mistake is shown at once."""
    kit, wording = kit_named(folder), problems.wording
    language = kit.nearest_language(asked.language)
    if tags.base_of(language) != tags.base_of(asked.language):
        problems.add([warning("game-not-translated")])
    kit, _ = kit.translated(language, Findings())
    wording.parts = {name: part.help or name for name, part in kit.parts.items()}
    for name, option in kit.options.items():
        wording.options[name] = wording.options[option.field] = f"option-{name}", option.help or name

    options = {}
    for key, value in asked.options.items():
        name = key.rpartition(".")[2]
        with problems.collecting(f"option-{name}"):
            kit.values({name: value})
        options[key] = placed(value, problems.place_in(f"option-{name}"))
    game = Game(folder, [asked.part] if asked.part else [], options)
    job = Job([game], settings=replace(printer, language=language), output=Output(problems.scratch / "out"))
    for field in (*_COUNTS, *_OTHER_FIELDS):
        value = getattr(asked, field)
        if value := value.strip() if isinstance(value, str) else value:
            with problems.collecting(field):
                job = job.changed(**{field: _read(field, value, problems)})
    return job


def _read(field: str, value: Any, problems: Problems) -> Any:
    match field:
        case _ if field in _COUNTS:
            if not (value.isdecimal() and len(value) < 10 and _COUNTS[field] <= int(value) <= limits.NAMES):
                raise InputError("not-a-count", least=_COUNTS[field], most=limits.NAMES)
            return int(value)
        case "code":
            return normalise(value)
        case "names":
            return [value] if value.strip(" ,;") else []
        case "pupils":
            check_class_size(len(value), None)
            # A pupil's place is their position in the page's list, so that the page can mark a faulty name.
            return [
                replace(pupil, name=_tidied(pupil.name), place=problems.place_in("pupils", row))
                for row, pupil in enumerate(value, 1)
            ]
        case "words":
            return problems.upload("words", "pasted.txt", value.encode())
    return value


def _tidied(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())
