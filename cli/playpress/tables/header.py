"""Finds a grid's header, and lines the rows up under it."""

import re
import unicodedata
from collections import Counter
from math import isclose
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from playpress.base.diagnostics import Diagnostic, InputError, Place, warning
from playpress.base.wording import listed
from playpress.tables.model import (
    MOST_CELLS,
    MOST_ROWS,
    MOST_TITLE_ROWS,
    Grid,
    Number,
    Row,
    Struck,
    Table,
    too_large,
    trimmed,
)
from playpress.tables.numbers import value_of, with_numbers
from playpress.tables.reading import read_grid

_NUMBER = re.compile(r"[-+]?\d[\d.,/: -]*")
TOTAL = re.compile(r"(?:(?:grand )?totals?|summe|gesamt|ergebnis):?", re.IGNORECASE)


def column_key(header: str) -> str:
    """The name by which a column is known: "Card Name" and "CARD-NAME" are both `card_name`."""
    text = unicodedata.normalize("NFKC", header).lower()
    spaced = "".join(sign if unicodedata.category(sign)[0] in "LMN" else " " for sign in text)
    return "_".join(spaced.split())


def read_table(path: Path, sheet: str | None = None) -> Table:
    """A table that has a header row. Rows above the header, and columns without one, are reported."""
    grid = read_grid(path, sheet)
    start = header_index(grid)
    header, rows = grid.rows[start], under_header(grid, start)
    keys = _keys(grid, header)
    warnings = [*grid.warnings, *grid.format_warnings, *_header_warnings(grid, start)]
    if hidden := [row for row in rows if row.is_hidden]:
        warnings.append(warning("hidden-rows-kept", grid.quote(hidden[0]), **_numbers(hidden)))
    if struck := [row for row in rows if Struck in map(type, row.cells)]:
        warnings.append(warning("struck-rows", Place(grid.name, struck[0].line), **_numbers(struck)))
        rows = tuple(row.without_struck() for row in rows if not row.is_struck)
    if len(rows) > MOST_ROWS or len(rows) * len(header.cells) > MOST_CELLS:
        raise too_large(grid.name)
    grid.refuse_failed_formulas(header, header.cells)
    width = len(header.cells)
    if len(keys) < width or any(len(row.cells) < width for row in rows):
        rows = tuple(replace(row, cells=tuple(map(row.cell, keys.values()))) for row in rows)
    rows = with_numbers(rows, grid.separator)
    if _ends_with_totals(rows):
        warnings.append(warning("totals-row-skipped", grid.place(rows[-1])))
        rows = rows[:-1]
    elsewhere: dict[str, list[str]] = {}
    for other, cells in grid.other_sheets.items():
        for key in set(map(column_key, cells)):
            elsewhere.setdefault(key, []).append(other)
    return Table(grid.name, tuple(keys), rows, tuple(warnings), elsewhere)


def header_index(grid: Grid) -> int:
    """Which row is the first of the table proper: titles are narrower, and stand alone or apart."""
    rows = grid.rows[:200]
    widths = [len(row.filled) for row in rows]
    # Of equally common widths, the greatest.
    usual = max(Counter(widths).items(), key=lambda item: item[::-1])[0]
    for index in range(1, min(len(rows) - 1, MOST_TITLE_ROWS + 1)):
        above = max(widths[:index])
        is_apart = rows[index].line > rows[index - 1].line + 1
        if above >= usual or (_has_numbers(rows[index]) and widths[index] >= usual):
            break
        if widths[index] >= usual and (is_apart or widths[index - 1] == 1):
            return index
    if usual == 1 and len(rows) > 2 and " " in rows[0].filled[0]:
        gaps = [index for index in range(1, len(rows)) if rows[index].line > rows[index - 1].line + 1]
        if len(gaps) == 1 and gaps[0] <= min(3, len(rows) - 2) and " " not in rows[gaps[0]].filled[0]:
            return gaps[0]
    return 0


def under_header(grid: Grid, start: int) -> tuple[Row, ...]:
    """The rows below the header at `start`, none of which may be longer than it."""
    header, rows = grid.rows[start], grid.rows[start + 1 :]
    if any(row.merged for row in rows):
        rows = tuple(_without_headings(row, header) for row in rows)
    width = len(header.cells)
    for row in rows:
        if len(row.cells) > width:
            raise InputError(
                "row-too-long", grid.place(row), cells=len(row.cells), header=header.number, width=width
            )
    return rows


def _without_headings(row: Row, header: Row) -> Row:
    """A heading or a title that is merged down into the rows is none of their values."""
    headed = {column for column, top in row.merged if top <= header.line}
    cells = ["" if column in headed else cell for column, cell in enumerate(row.cells)]
    return replace(row, cells=trimmed(cells)) if headed else row


def _numbers(rows: list[Row]) -> dict[str, Any]:
    return {"rows": listed([str(row.number) for row in rows], 10), "count": len(rows)}


def _has_numbers(row: Row) -> bool:
    return any(map(_is_number, row.cells))


def _is_number(cell: str) -> bool:
    return type(cell) is Number or bool(_NUMBER.fullmatch(cell))


def _is_units(rows: tuple[Row, ...]) -> bool:
    """Whether the first row has no name, and only words or signs where the next rows have numbers."""
    if len(rows) < 3 or rows[0].cell(0) or not rows[1].cell(0) or _has_numbers(rows[0]):
        return False
    below = (row.cell(column) for row in rows[1:] for column, cell in enumerate(rows[0].cells) if cell)
    return all(map(_is_number, below))


def _ends_with_totals(rows: tuple[Row, ...]) -> bool:
    """A card may be called Total, so one of its numbers must also be the sum of its column."""
    if len(rows) < 3 or not TOTAL.fullmatch(next(iter(rows[-1].filled), "")):
        return False
    columns = (list(map(value_of, cells)) for cells in zip(*(row.cells for row in rows), strict=True))
    return any(last and isclose(last, sum(filter(None, above)), rel_tol=1e-3) for *above, last in columns)


def _keys(grid: Grid, header: Row) -> dict[str, int]:
    """Each headed column's key and position."""
    keys: dict[str, int] = {}
    for index, heading in enumerate(header.cells):
        key = column_key(heading) or heading
        if key in keys:
            raise InputError(
                "heading-repeated", grid.quote(header), first=keys[key] + 1, second=index + 1, value=heading
            )
        if key:
            keys[key] = index
    return keys


def _header_warnings(grid: Grid, start: int) -> list[Diagnostic]:
    header, found = grid.rows[start], []
    if start:
        found.append(warning("header-below-title", grid.quote(grid.rows[0]), row=header.number))
    if "" in header.cells:
        used = {index for row in grid.rows[start + 1 :] for index, cell in enumerate(row.cells) if cell}
        if unheaded := [str(index + 1) for index in sorted(used) if not header.cells[index]]:
            found.append(warning("cells-without-heading", grid.quote(header), columns=listed(unheaded, 10)))
    if _is_units(grid.rows[start + 1 : start + 4]):
        found.append(warning("units-row-kept", grid.quote(grid.rows[start + 1])))
    return found
