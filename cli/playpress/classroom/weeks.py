"""Finds the weeks of a term's word list: a sheet, a column, a line or a `Week` value for each."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from msgspec.structs import replace

from playpress.base.diagnostics import InputError, warning
from playpress.classroom.headings import WORDS, WORDS_BESIDE_OTHERS, normalised
from playpress.classroom.row_warnings import RowWarnings
from playpress.tables import Grid, Row, read_grid
from playpress.tables.model import MOST_TITLE_ROWS

_WEEK = "(?:week|wk|semaine|semana|woche)"
# The number in "Week 3", "Autumn wk 3 (a_e)" or "3. Woche".
NUMBER = re.compile(
    rf"(?i)\b{_WEEK}[ ._#:-]*(\d{{1,3}})\b|\b(\d{{1,3}})(?:\.(?= woche)|st|nd|rd|th|e|ª) {_WEEK}\b"
)
_BARE_NUMBER = re.compile(r"(?i)w?(\d{1,3})(?:[.,]0*)?")
_HEADING = re.compile(f"{_WEEK}(?:no|nr|number)?")


def week_in(text: str, may_be_bare: bool = False) -> int | None:
    found = NUMBER.search(text) or (may_be_bare and _BARE_NUMBER.fullmatch(text))
    return int(found[found.lastindex or 0]) if found else None


def weeks_of(path: Path, grid: Grid, row_warnings: RowWarnings) -> dict[int, Grid]:
    """Each week's part of the file, to be read as a plain list. `grid` is its first sheet."""
    names = [name for name in (grid.sheet, *grid.other_sheets) if week_in(name, may_be_bare=True)]
    header = next(filter(_week_column, grid.rows[:MOST_TITLE_ROWS]), None)
    parts = [] if names[1:] else _by_value(grid, header) if header else _by_heading(grid, row_warnings)
    parts = parts or [(week_in(name, may_be_bare=True) or 0, _sheet(path, name)) for name in names]
    weeks: dict[int, Grid] = {}
    for week, rows in parts:
        if rows and week in weeks:
            raise InputError("week-twice", grid.place(rows[0]), week=week)
        if rows:
            weeks[week] = replace(grid, rows=tuple(rows))
    return weeks


def _sheet(path: Path, name: str) -> list[Row]:
    rows = read_grid(path, name).without_hidden_columns().rows
    return [row for row in rows if row.filled[1:] or not week_in(row.filled[0])]


def _week_column(row: Row) -> list[int]:
    """A line of words may have "week" among them, but then has no heading for words as well."""
    found = [index for index, cell in enumerate(row.cells) if _HEADING.fullmatch(normalised(cell))]
    return found if found and _word_columns(row) else []


def _word_columns(header: Row) -> list[int]:
    keys = [normalised(cell).rstrip("0123456789") for cell in header.cells]
    found = (
        [i for i, key in enumerate(keys) if kind.fullmatch(key)] for kind in (WORDS, WORDS_BESIDE_OTHERS)
    )
    return next(filter(None, found), [])


def _by_value(grid: Grid, header: Row) -> list[tuple[int, list[Row]]]:
    """A week that is written once holds for the rows below it. So does a heading for the columns after it."""
    column, columns = _week_column(header)[0], _word_columns(header)
    weeks: dict[int, list[Row]] = {}
    week = None
    rows = grid.rows[grid.rows.index(header) + 1 :]
    for row in rows if any(row.cell(column) for row in rows) else ():
        beyond = range(len(header.cells), len(row.cells)) if len(header.cells) - 1 in columns else ()
        words = _one_to_a_row(row, [row.cell(index) for index in (*columns, *beyond)])
        if row.cells == header.cells:
            continue
        week = week_in(row.cell(column), may_be_bare=True) if row.cell(column) else week
        if week is not None:
            weeks.setdefault(week, []).extend(words)
        elif words:
            raise InputError("week-unclear", grid.place(row), word=words[0].cells[0])
    return list(weeks.items())


def _by_heading(grid: Grid, row_warnings: RowWarnings) -> list[tuple[int, list[Row]]]:
    parts: list[tuple[int, list[Row]]] = []
    # The rows of the week that each column is in; or under None, of the week that has all the columns.
    opened: dict[int | None, list[Row]] = {}
    above = []
    for row, below in pairwise((*grid.rows, Row(0, (), 0))):
        named = {index: week for index, cell in enumerate(row.cells) if (week := week_in(cell))}
        if None in opened and [*named.values()] == [parts[-1][0]]:
            opened[None] += _beside(row, below)
        elif named:
            opened = {index: [] for index in named} if len(named) > 1 else {None: [*_beside(row, below)]}
            parts += zip(named.values(), opened.values(), strict=True)
        elif not opened:
            above.append(row)
        else:
            for index, rows in opened.items():
                rows += [row] if index is None else _one_to_a_row(row, [row.cell(index)])
    for row in above if parts else ():
        row_warnings.add(row, warning("skipped-word-title", value=row.filled[0]))
    return parts


def _beside(row: Row, below: Row) -> Iterator[Row]:
    """The words of "Week 1: cat, dog". If the list goes on below, they are a remark, such as "magic e"."""
    at = next(index for index, cell in enumerate(row.cells) if week_in(cell))
    if not below.cell(at) or week_in(below.cell(at)):
        after = re.split(r"(?<=\d) *(?::| [-–] ) *", row.cells[at], maxsplit=1)[1:]
        yield from _one_to_a_row(row, [*row.cells[:at], *after, *row.cells[at + 1 :]])


def _one_to_a_row(row: Row, cells: Sequence[str]) -> list[Row]:
    return [replace(row, cells=(cell,)) for cell in cells if cell]
