"""Reads a pasted or dropped list, for the page to show before anything is printed."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec

from playpress.base.diagnostics import InputError
from playpress.base.job import People, Pupil
from playpress.classroom import read_words
from playpress.classroom.roster import roster_of
from playpress.kit.personal import cell_of
from playpress.web.app.problems import Problems
from playpress.web.app.requests import NamesRequest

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
        pupils = [_as_json(pupil, asked.columns) for pupil in roster.pupils]
    return {"pupils": pupils, "columns": _columns(path), "classes": _classes(people)}


def word_list(name: str, content: bytes, problems: Problems) -> dict[str, Any]:
    words: tuple[str, ...] = ()
    with problems.collecting("words"):
        found = read_words(problems.upload("words", name, content))
        problems.add(found.warnings, "words")
        words = found.words
    return {"words": list(words)}


def _as_json(pupil: Pupil, columns: Sequence[str]) -> Any:
    cells = {column: cell for column in columns if (cell := cell_of(pupil, column))}
    return msgspec.to_builtins(replace(pupil, place=None, columns=cells, full_name=""))


def _columns(path: Path) -> list[str]:
    """Each column's heading or first entry."""
    from playpress.classroom.row_warnings import shown_part
    from playpress.tables import read_grid

    with suppress(InputError):
        rows = shown_part(read_grid(path)).rows
        widest = max(rows[:_SAMPLED_ROWS], key=lambda row: len(row.filled))
        return [cell[:40] for cell in widest.cells[:_MOST_COLUMNS]]
    return []


def _classes(people: People) -> list[str]:
    with suppress(InputError):
        roster = roster_of(replace(people, classes=(), classes_apart=True))
        return list(dict.fromkeys(pupil.cohort for pupil in roster.pupils))
    return []
