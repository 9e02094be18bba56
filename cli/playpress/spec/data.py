"""Turns an entry of `data` into rows."""

import itertools
import math
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from playpress.base import limits
from playpress.base.diagnostics import Findings, InputError, LimitError, Place, at_place, error
from playpress.base.wording import did_you_mean
from playpress.spec.finder import Finder
from playpress.spec.kinds import FLAG
from playpress.spec.model import Settings
from playpress.spec.values import (
    CELLS,
    MISSING,
    PLAIN_TEXT,
    Cell,
    Items,
    Record,
    as_number,
    cell_of,
    describe,
    freeze,
    is_empty,
    text_of,
)
from playpress.tables import FAILED_FORMULAS, Number, Table, read_table

Sources = Mapping[str, Callable[[Mapping[str, Any]], Sequence[Mapping[str, Any]]]]

_ORIGINS = ("file", "rows", "combine", "source")
_TRUTH = {"1": True, "0": False, "x": True, "y": True, "n": False}


class DataReader:
    def __init__(self, finder: Finder, sources: Sources, findings: Findings) -> None:
        self.files: set[Path] = set()
        self._finder = finder
        self._sources = sources
        self._findings = findings

    def rows(self, name: str, entry: Settings, values: Mapping[str, Any]) -> Items:
        given = [key for key in _ORIGINS if values[key] is not None]
        if len(given) != 1:
            raise InputError("data-needs-one-origin", entry.place, name=name, keys=_ORIGINS)
        with at_place(entry.place_of(given[0])):
            rows = self._read(given[0], values, entry.place)
        for column, type_name in values["types"]:
            rows = _typed(rows, _column(rows, column, entry.place_of("types")), type_name)
        if values["numbered"]:
            rows = _numbered(rows, values["numbered"], entry.place_of("numbered"))
        if values["copies"]:
            place = entry.place_of("copies")
            rows = self._repeated(rows, _column(rows, values["copies"], place), place)
        if values["expect"] not in (None, len(rows)):
            self._findings.warn(
                "count-unexpected",
                entry.place_of("expect"),
                name=name,
                count=len(rows),
                expected=values["expect"],
            )
        return Items(rows)

    def _read(self, origin: str, values: Mapping[str, Any], place: Place) -> Sequence[Record]:
        if origin == "file":
            self.files.add(path := self._finder.table(values["file"]))
            table = read_table(path, values["sheet"])
            self._findings.add(*table.warnings)
            return _records(table)
        if origin == "rows":
            return _written_rows(values["rows"])
        if origin == "combine":
            lists = dict(values["combine"])
            _check_count(math.prod(map(len, lists.values())), place)
            return [Record(dict(zip(lists, row, strict=True))) for row in itertools.product(*lists.values())]
        if (name := values["source"]) not in self._sources:
            raise InputError("no-such-source", hint=did_you_mean(name, self._sources), value=name)
        rows: Items = freeze(self._sources[name](Record(dict(values["with"]), place)))
        return rows

    def _repeated(self, rows: Sequence[Record], column: str, place: Place) -> list[Record]:
        repeated: list[Record] = []
        faults = Findings()
        for row in rows:
            cell = row.get(column)
            count = 1 if is_empty(cell) else _number(row, column)
            if count is None or count < 0 or count != int(count):
                faults.add(error("cell-not-copies", row.place or place, value=describe(cell), column=column))
            elif count == 0:
                self._findings.warn("row-skipped", row.place or place, column=column)
            else:
                # The limit on pieces applies to copies, and not to a table that is only long.
                if (total := len(repeated) + int(count)) > len(rows):
                    _check_count(total, row.place or place)
                repeated += [row] * int(count)
        faults.stop_on_errors()
        if rows and not repeated:
            where = Place(rows[0].place.file) if rows[0].place else place
            raise InputError("every-row-skipped", where, column=column)
        return repeated


def _records(table: Table) -> list[Record]:
    columns = [list(map(cell_of, cells)) for cells in zip(*(row.cells for row in table.rows), strict=True)]
    for cells in columns:
        is_numeric = any(map(_is_number, cells))
        cells[:] = [_in_column(cell, is_numeric) for cell in cells]
    return [
        Record(
            dict(zip(table.columns, cells, strict=True)),
            Place(table.name, row.line, row=row.number),
            table.elsewhere,
        )
        for row, cells in zip(table.rows, zip(*columns, strict=True), strict=True)
    ]


def _written_rows(rows: Sequence[Record]) -> list[Record]:
    numeric = {name for row in rows for name, cell in row.fields.items() if _is_number(cell)}
    return [
        Record({name: _in_column(cell, name in numeric) for name, cell in row.fields.items()}, row.place)
        for row in rows
    ]


def _is_number(cell: Any) -> bool:
    return as_number(cell) is not None if type(cell) is Cell else type(cell) in (int, float, *CELLS)


def _in_column(cell: Any, is_numeric: bool) -> Any:
    """`X` among numbers, or `2 kg` anywhere, would be repeated by `* 2` if it stayed plain text."""
    is_amount = (
        type(cell) in PLAIN_TEXT and cell and (is_numeric or (cell[0].isdigit() and as_number(cell) is None))
    )
    return Cell(cell) if is_amount and cell not in FAILED_FORMULAS else cell


def _check_count(count: int, place: Place) -> None:
    if count > limits.PIECES:
        raise LimitError("too-many-rows", place, count=count, most=limits.PIECES)


def _column(rows: Sequence[Record], name: str, place: Place) -> str:
    """The key under which the rows keep this column."""
    if not rows or any(name in row for row in rows):
        return name
    if (key := Record({key: key for key in rows[0]}).find(name)) is MISSING:
        raise rows[0].lacks(name).at(place)
    return str(key)


def _numbered(rows: Sequence[Record], column: str, place: Place) -> list[Record]:
    if any(row.find(column) is not MISSING for row in rows):
        raise InputError("column-taken", place, value=column)
    return [row.with_field(column, number) for number, row in enumerate(rows, 1)]


def _typed(rows: Sequence[Record], column: str, type_name: str) -> list[Record]:
    typed, faults = [], Findings()
    for row in rows:
        with faults.collecting(row.place):
            typed.append(row.with_field(column, _cell(row, column, type_name)))
    faults.stop_on_errors()
    return typed


def _cell(row: Record, column: str, type_name: str) -> Any:
    cell = row.get(column)
    if type_name == "text":
        return str(text_of(cell))
    if is_empty(cell):
        return None
    if type_name == "bool":
        try:
            written = text_of(cell.value if type(cell) is Number else cell)
            return FLAG.convert(_TRUTH.get(written.lower(), cell))
        except InputError:
            raise InputError("cell-not-bool", value=describe(cell), column=column) from None
    number = _number(row, column)
    if number is None or (type_name == "int" and number != int(number)):
        raise InputError(
            "cell-not-int" if type_name == "int" else "cell-not-float", value=describe(cell), column=column
        )
    return int(number) if type_name == "int" else float(number)


def _number(row: Record, column: str) -> float | None:
    """A cell's number. A decimal comma is read too, unless it could be marking thousands."""
    cell = row[column]
    if type(cell) in (*PLAIN_TEXT, Cell) and cell.count(",") == 1 and len(cell.partition(",")[2]) != 3:
        cell = cell.replace(",", ".")
    try:
        return as_number(cell)
    except InputError as raised:
        raise raised.at(row.place) from None
