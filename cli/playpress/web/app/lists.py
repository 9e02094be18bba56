"""Reads a pasted or dropped list, for the page to show before anything is printed."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from playpress.base.diagnostics import InputError
from playpress.base.job import People, Pupil, TypedWords
from playpress.classroom import read_words
from playpress.classroom.pupils import Roster
from playpress.classroom.recognising import recognised
from playpress.classroom.roster import roster_of
from playpress.classroom.weeks import week_in
from playpress.classroom.word_list import read_term
from playpress.kit.personal import cell_of
from playpress.tables import read_grid
from playpress.web.app.problems import Problems
from playpress.web.app.requests import NamesRequest
from playpress.web.app.wording import PageWording

APART = "*"
_SAMPLED_ROWS, _MOST_COLUMNS = 25, 40


def class_list(asked: NamesRequest, name: str, content: bytes, problems: Problems) -> dict[str, Any]:
    """The pupils; and, even if they cannot be read, the columns and classes that there are to choose from."""
    path = problems.upload("list", name, content)
    people = People(
        roster=path,
        name_column=asked.name_column or None,
        given_name=asked.given_name or None,
        classes=() if asked.classes in ("", APART) else [asked.classes],
        classes_apart=asked.classes == APART,
    )
    pupils = []
    with problems.collecting("list"):
        roster = roster_of(people)
        # The page shows the names themselves, so it need not say where they were found.
        problems.add((each for each in roster.problems if each.code != "names-from-columns"), "list")
        # Each earlier pupil's position travels as their table.
        earlier = [replace(pupil, table=str(index)) for index, pupil in enumerate(asked.earlier)]
        found = recognised(Roster(tuple(map(without_surname, roster.pupils))), earlier).pupils
        pupils = [_as_json(pupil, asked.columns) for pupil in found]
    return {"pupils": pupils, "columns": _columns(path), "classes": _classes(people)}


def without_surname(pupil: Pupil) -> Pupil:
    """Its first two letters are enough to know a pupil again, and the page stores no more."""
    return replace(pupil, full_name=re.sub(r"(?<= \S\S)\S+", "", pupil.listed_as))


def word_list(name: str, content: bytes, problems: Problems) -> dict[str, Any]:
    words: TypedWords = ()
    with problems.collecting("words"):
        if not (words := read_term(path := problems.upload("words", name, content))):
            found = read_words(path)
            problems.add(found.warnings, "words")
            words = found.words
    return {"words": words_as_text(words, problems.wording)}


def words_as_text(words: TypedWords, wording: PageWording) -> str:
    """As they stand in the page's box, with a term's weeks under headings that are read back."""
    if not isinstance(words, Mapping):
        return "\n".join(words)
    headings = {week: wording.text("week", number=str(week)) for week in words}
    return "\n\n".join(
        "\n".join([heading if week_in(heading) == week else f"Week {week}", *words[week]])
        for week, heading in headings.items()
    )


def _as_json(pupil: Pupil, columns: Sequence[str]) -> Any:
    cells = {column: cell for column in columns if (cell := cell_of(pupil, column))}
    return {
        key: getattr(pupil, key) or "" for key in ("name", "full_name", "group", "private_group", "cohort")
    } | {
        "columns": cells,
        "row": pupil.place and pupil.place.row_number,
        "was": int(pupil.table) if pupil.table else None,
    }


def _columns(path: Path) -> list[str]:
    """Each column's heading or first entry."""
    with suppress(InputError):
        rows = read_grid(path).without_hidden_columns().rows
        widest = max(rows[:_SAMPLED_ROWS], key=lambda row: len(row.filled))
        return [cell[:40] for cell in widest.cells[:_MOST_COLUMNS]]
    return []


def _classes(people: People) -> list[str]:
    with suppress(InputError):
        roster = roster_of(replace(people, classes=(), classes_apart=True))
        return list(dict.fromkeys(pupil.cohort for pupil in roster.pupils))
    return []
