"""Reads a class list into pupils."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from playpress.base import limits
from playpress.base.diagnostics import Diagnostic, InputError, Place, quoted, warning
from playpress.classroom import headings, names
from playpress.classroom.columns import Columns, find_columns
from playpress.classroom.names import Name, tidy
from playpress.classroom.pupils import Pupil, Roster, check_class_size, number_namesakes
from playpress.tables import Grid, Row, read_grid

_NAME_PARTS = (*headings.NAME_MEANINGS, "preferred_family", "family")
_EXTRAS = ("group", "kingdom", "title")


def read_roster(path: Path, name_column: str | None = None) -> Roster:
    """The pupils in a file. `name_column` is a heading, or a column's number counted from 1."""
    grid = read_grid(path)
    # Before the costlier steps; the exact count follows once other rows are set aside.
    if len(grid.rows) > 4 * limits.NAMES:
        check_class_size(len(grid.rows), Place(grid.name))
    columns = find_columns(grid, name_column)
    rows, skipped = [], defaultdict(list)
    for row in columns.titles:
        skipped[f"the title {quoted(row.filled[0])}"].append(row.line)
    for row in columns.rows:
        if reason := _reason_to_skip(row, columns):
            skipped[reason].append(row.line)
        else:
            _check_cells(row, columns, grid)
            rows.append(row)
    if not rows:
        hint = "If the names are in another column, choose it with --name-column."
        raise InputError(f"no pupil's name was found in {columns.source}", Place(grid.name), hint)
    check_class_size(len(rows), Place(grid.name))
    printed = names.as_printed(_names(rows, columns))
    pupils, namesakes = number_namesakes(
        [_pupil(*each, columns, grid) for each in zip(printed, rows, strict=True)]
    )
    return Roster(pupils, (*grid.warnings, *_reports(skipped, grid.name), *namesakes), columns.source)


def _reason_to_skip(row: Row, columns: Columns) -> str | None:
    if columns.header and row.cells == columns.header.cells:
        return "a repeat of the header"
    parts = [columns.cell(row, meaning) for meaning in _NAME_PARTS]
    written = " ".join(filter(None, parts))
    if headings.is_stock_row(written):
        return f"the row {quoted(written)}, which is not a pupil"
    if role := next(filter(headings.rules_out_a_pupil, columns.cells(row, "role")), None):
        return f"everyone marked {quoted(role.lower())}"
    if not tidy(written) and not written.startswith("#"):
        return "a row with no name"
    if len(row.filled) == 1 and ":" in written:
        return f"the note {quoted(written)}"
    return None


def _check_cells(row: Row, columns: Columns, grid: Grid) -> None:
    used = [columns.cell(row, meaning) for meaning in (*_NAME_PARTS, *_EXTRAS)]
    grid.refuse_failed_formulas(row, used)
    if not any(tidy(columns.cell(row, meaning)) for meaning in headings.NAME_MEANINGS):
        message = "this pupil has no first name"
        raise InputError(message, Place(grid.name, row.line), "Add the name to print, or take the row out.")
    if spilt := next((cell for cell in used if cell.count("\n") > 1), None):
        hint = "Give each pupil a row, and look for a stray quotation mark."
        raise InputError("a name runs over several lines", Place(grid.name, row.line, spilt), hint)


def _names(rows: Sequence[Row], columns: Columns) -> list[Name]:
    full = [tidy(columns.cell(row, "full")) for row in rows]
    # Among first names alone, "Mary Jane" is one of them.
    has_surnames = 3 * sum(bool(names.split(name).family) for name in full) >= len(full)
    found = []
    for row, written in zip(rows, full, strict=True):
        preferred, given, _, preferred_family, family = (
            tidy(columns.cell(row, part)) for part in _NAME_PARTS
        )
        is_whole = "," in written or (has_surnames and not family)
        name = names.split(written) if is_whole else Name(written)
        if "," in family:
            family = names.split(family).family
        given, family = (
            given or name.given,
            preferred_family or family.removeprefix(f"{given} ") or name.family,
        )
        if "," in preferred:
            preferred = names.split(preferred).given
        found.append(Name((preferred or given).removesuffix(f" {family}"), family))
    return found


def _pupil(name: str, row: Row, columns: Columns, grid: Grid) -> Pupil:
    group, kingdom, title = (
        " ".join(word for word in columns.cell(row, meaning).split() if "@" not in word[1:]) or None
        for meaning in _EXTRAS
    )
    return Pupil(name, group, kingdom, title, Place(grid.name, row.line, name))


def _reports(skipped: dict[str, list[int]], file: str) -> Iterator[Diagnostic]:
    for reason, lines in skipped.items():
        listed = ", ".join(map(str, lines[:12])) + (", ..." if len(lines) > 12 else "")
        where = f", on lines {listed}" if len(lines) > 1 else ""
        yield warning(f"skipped {reason}{where}", Place(file, lines[0]))
