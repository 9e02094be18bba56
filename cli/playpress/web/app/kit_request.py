"""Prints the kit that the form describes."""

import unicodedata
from dataclasses import replace
from pathlib import Path
from typing import Any

from msgspec import structs

from playpress.base import limits
from playpress.base.diagnostics import Findings, Place
from playpress.base.job import Game, Job, People
from playpress.base.languages import tags
from playpress.base.progress import Progress
from playpress.base.report import Report
from playpress.base.settings import Output, PrintSettings
from playpress.classroom import Roster, pupils_from_names
from playpress.classroom.pupils import check_class_size
from playpress.kit.codes import normalise
from playpress.kit.lookup import kit_named
from playpress.kit.model import Kit
from playpress.kit.runner import run
from playpress.web.app.problems import Problems
from playpress.web.app.requests import KitRequest

# The fields that are counts, and the least that each may be.
_COUNTS = {"players": 1, "group_size": 1, "spares": 0, "games": 1, "sets": 1}


def print_order(
    asked: KitRequest, folder: Path, printer: PrintSettings, problems: Problems, progress: Progress
) -> tuple[dict[str, Any], dict[str, bytes]]:
    """Every field is checked first and alone, so that each mistake is shown, and in its place."""
    counts, kit = _counts(asked, problems), kit_named(folder)
    language = kit.nearest_language(asked.language)
    if tags.base_of(language) != tags.base_of(asked.language):
        problems.note("", problems.wording.say("not_translated"), severity="warning")
    game = Game(
        folder,
        [asked.part] if asked.part else [],
        _options(asked, kit.translated(language, Findings())[0], problems),
        words=problems.source("words", ".txt", asked.words.encode()) if asked.words.strip() else None,
        players=counts.get("players"),
        games=counts.get("games", 1),
        sets=counts.get("sets"),
    )
    with problems.of_field("code"):
        game = replace(game, code=normalise(asked.code) if asked.code.strip() else None)
    settings = replace(
        printer,
        paper=asked.paper,
        ink=asked.ink,
        backs=asked.backs,
        two_sided=asked.two_sided,
        language=language,
    )
    with problems.of_field("label"):
        settings = replace(settings, label=asked.label.strip())
    with problems.of_field("pupils" if asked.pupils else "names"):
        roster = _roster(asked, problems)
    if problems.has_errors:
        return {}, {}
    people = People(
        names=[] if asked.pupils else [pupil.name for pupil in roster.pupils],
        pupils=roster.pupils if asked.pupils else (),
        group_size=counts.get("group_size"),
        spares=counts.get("spares", 0),
    )

    def printed(game: Game) -> Report:
        return run(Job([game], people, settings, Output(problems.scratch / "out")), progress=progress)

    report = printed(game)
    if not game.code and len(report.deals) > 1:
        # The page keeps only the first code, so the others have to follow from it.
        report = printed(replace(game, code=report.deals[0].code))
    # The form keeps its other choices while one part is printed, so those that it has no use for are no slip.
    problems.add(each for each in report.warnings if not (asked.part and each.code.endswith("-unused")))
    problems.add_notes(report.notes)
    files = {file.path.name: file.path.read_bytes() for file in report.files}
    return _summary(report, settings), files


def _counts(asked: KitRequest, problems: Problems) -> dict[str, int]:
    counts = {}
    for field, least in _COUNTS.items():
        text = getattr(asked, field).strip()
        if text.isdecimal() and len(text) < 10 and least <= int(text) <= limits.NAMES:
            counts[field] = int(text)
        elif text:
            problems.note(field, problems.wording.say("not_a_count", least=least, most=limits.NAMES))
    return counts


def _options(asked: KitRequest, kit: Kit, problems: Problems) -> dict[str, Any]:
    options = {}
    problems.labels = {f"option-{name}": option.help or name for name, option in kit.options.items()}
    for key, value in asked.options.items():
        name = key.rpartition(".")[2]
        with problems.of_field(f"option-{name}"):
            option = kit.options.get(name)
            if option:
                # So that a message calls it what the page does.
                label = problems.wording.say("field_name", label=problems.labels[f"option-{name}"])
                option = structs.replace(option, name=label)
            options[key] = option.read(value) if option else value
    return options


def _roster(asked: KitRequest, problems: Problems) -> Roster:
    """Each pupil's place is their position in the page's list, which marks the one at fault."""
    if asked.pupils:
        check_class_size(len(asked.pupils), None)
        source = str(problems.source("pupils"))
        pupils = []
        for number, row in enumerate(asked.pupils, 1):
            name = " ".join(unicodedata.normalize("NFC", row.name).split())
            pupils.append(replace(row, name=name, place=Place(source, number)))
        return Roster(tuple(pupils))
    if not asked.names.strip(" ,;"):
        return Roster()
    family, place = pupils_from_names(asked.names), Place(str(problems.source("names")))
    problems.add(family.warnings, "names")
    return Roster(tuple(replace(pupil, place=place) for pupil in family.pupils))


def _summary(report: Report, settings: PrintSettings) -> dict[str, Any]:
    first = report.files[0]
    return {
        "sheets": first.sheets,
        "pages": first.pages,
        "contents": [{"title": title, "first": start, "last": end} for title, start, end in first.contents],
        "codes": [deal.code for deal in report.deals],
        "links": [deal.link for deal in report.deals],
        "sides": settings.flip if settings.is_two_sided and first.sheets else "one",
    }
