"""Reads the form into a job, and prints it."""

import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from msgspec import structs

from playpress.base import limits
from playpress.base.diagnostics import Findings, InputError, warning
from playpress.base.files import guarding_inputs
from playpress.base.job import Game, Job
from playpress.base.languages import tags
from playpress.base.progress import Progress
from playpress.base.settings import Output, PrintSettings
from playpress.classroom.pupils import check_class_size
from playpress.classroom.word_list import read_term
from playpress.kit.codes import normalise
from playpress.kit.lookup import kit_named, themed
from playpress.kit.press import Document
from playpress.kit.runner import Run
from playpress.spec.values import placed
from playpress.web.app import slots
from playpress.web.app.problems import Problems
from playpress.web.app.requests import KitRequest

# The fields that are counts, and the least that each may be.
_COUNTS = {"players": 1, "group_size": 1, "spares": 0, "games": 1, "sets": 1}
_OTHER_FIELDS = (
    "paper",
    "ink",
    "backs",
    "two_sided",
    "booklet",
    "label",
    "theme",
    "preset",
    "code",
    "names",
    "pupils",
    "words",
)


@guarding_inputs()
def print_kit(
    asked: KitRequest,
    files: Mapping[str, bytes],
    folder: Path,
    printer: PrintSettings,
    problems: Problems,
    progress: Progress,
) -> tuple[dict[str, Any], dict[str, bytes]]:
    job, term = job_of(asked, files, folder, printer, problems)
    weeks = {"weeks": list(term), "week": job.games[0].week}
    if problems.has_errors:
        return weeks, {}
    with problems.collecting():
        summary, made = _printed(asked, _drawn(asked, job, progress), problems)
        return summary | weeks, made
    return weeks, {}


def _drawn(asked: KitRequest, job: Job, progress: Progress) -> Run:
    # The page keeps only the first code, so the others have to follow from it.
    run = Run(job, progress, derives_codes=True)
    if asked.is_dealt and any(each.code == "game-may-drag" for each in run.press.findings):
        run = Run(job.changed(code=run.makers[0].leading_code()), progress)
    # The page has one download, though a saved job may name several parts.
    if len(job.games[0].parts) > 1:
        sections = [section for document in run.documents for section in document.sections]
        run.documents = [Document(run.makers[0].name, run.makers[0].kit.title, sections)]
    if asked.deal is not None and run.documents and len(run.documents[0].sections) == len(run.deals):
        run.documents[0] = structs.replace(
            run.documents[0], sections=run.documents[0].sections[asked.deal : asked.deal + 1]
        )
    return run


def _printed(asked: KitRequest, run: Run, problems: Problems) -> tuple[dict[str, Any], dict[str, bytes]]:
    report, settings, tables = run.write(), run.job.settings, run.makers[0].tables
    for each in report.problems:
        # The form keeps its other choices while one part is printed, and its code while nothing is dealt.
        is_idle = each.code.endswith("-unused") and (asked.part or (asked.is_dealt and each.field == "code"))
        # A picture's own field says what was made of it.
        if not is_idle and each.code not in ("picture-cut-out", "picture-framed"):
            problems.add([each], "pupils" if each.code in ("pupil-seated", "pupil-moved") else "")
    pictures, samples = slots.samples(run) if asked.samples and asked.pictures else ({}, {})
    first, sections = report.files[0], [section for each in run.documents[:1] for section in each.sections]
    has = {
        "deal": report.deals,
        "backs": any(piece.back for each in sections if each.mode == "cards" for piece in each.pieces),
        "book": any(section.is_book for section in sections),
    }
    summary = {
        "sheets": first.sheets,
        "cuts": first.cuts,
        "pages": first.pages,
        "contents": [{"title": title, "first": start, "last": end} for title, start, end in first.contents],
        "codes": [deal.code for deal in report.deals],
        "links": [deal.link for deal in report.deals],
        "tables": [table.label for table in tables],
        "seats": [pupil.table for pupil in report.pupils],
        "has": [name for name in has if has[name]],
        "sides": settings.flip if settings.is_two_sided and first.sheets else "one",
        "pictures": pictures,
    }
    return summary, {file.path.name: file.path.read_bytes() for file in report.files} | samples


def job_of(
    asked: KitRequest, files: Mapping[str, bytes], folder: Path, printer: PrintSettings, problems: Problems
) -> tuple[Job, Mapping[int, Sequence[str]]]:
    """And the weeks of its word list. Each field is read by itself, so that every mistake is shown at once."""
    kit, wording = kit_named(folder), problems.wording
    if not (asked.theme in ("", *kit.themes) and asked.pictures.keys() <= kit.pictures.keys()):
        raise ValueError("the game has no such theme or slot")
    kit = themed(kit, asked.theme) if asked.theme else kit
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
    pictures = slots.choices_for(asked.pictures, files, problems)
    game = Game(folder, asked.part.split(), options, pictures=pictures)
    job = Job([game], settings=replace(printer, language=language), output=Output(problems.scratch / "out"))
    for field in (*_COUNTS, *_OTHER_FIELDS):
        value = getattr(asked, field)
        if value := value.strip() if isinstance(value, str) else value:
            with problems.collecting(field):
                job = job.changed(**{field: _read(field, value, problems)})
    term = {}
    with problems.collecting("words"):
        if job.games[0].words and (term := read_term(*job.games[0].word_files)):
            job = job.changed(week=next((week for week in term if str(week) == asked.week), min(term)))
    return job, term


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
                replace(
                    pupil,
                    name=_tidied(pupil.name),
                    place=problems.place_in("pupils", row),
                    options={
                        name: placed(own, problems.place_in(f"option-{name}"))
                        for name, own in pupil.options.items()
                    },
                )
                for row, pupil in enumerate(value, 1)
            ]
        case "words":
            return problems.upload("words", "pasted.txt", value.encode())
    return value


def _tidied(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).split())
