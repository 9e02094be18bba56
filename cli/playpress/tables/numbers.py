"""Reads numbers that are written as text, whichever of the comma and the point marks their decimals."""

import re
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from playpress.tables.model import Number, Row, Unclear

_MONEY = "[$€£¥₹]"
_AMOUNT = re.compile(
    rf"(?P<sign>[-−+]?)(?:{_MONEY}\s?)?(?P<digits>[0-9][0-9.,\xa0\u202f]{{0,19}}?)\s?(?P<unit>%|{_MONEY})?"
)
# How digits are written, for each decimal mark.
_DIGITS = {
    mark: re.compile(rf"(?:\d{{1,15}}|[1-9]\d{{0,2}}(?:[{other}\xa0\u202f]\d{{3}})+)(?:[{mark}]\d+)?")
    for mark, other in (".,", ",.")
}
# A spreadsheet parts its cells with these where the comma marks decimals.
_FOR_EITHER_MARK = (";", "\t")


def with_numbers(rows: Sequence[Row], separator: str | None) -> tuple[Row, ...]:
    """`1.200` is read as the rest of its column shows, or else the rest of the file."""
    columns = [_readings(cells) for cells in zip(*(row.cells for row in rows), strict=True)]
    marks = [{mark for each in column.values() if len(each) == 1 for mark in each} for column in columns]
    in_file = set("" if separator in _FOR_EITHER_MARK else ".").union(*marks)
    changes = [
        {
            text: cell
            for text, each in column.items()
            if (cell := _cell(text, each, own or in_file)) is not text
        }
        for column, own in zip(columns, marks, strict=True)
    ]
    if not any(changes):
        return tuple(rows)
    return tuple(replace(row, cells=tuple(map(_changed, row.cells, changes))) for row in rows)


def _readings(cells: Iterable[str]) -> dict[str, dict[str, float]]:
    """The value of each text that is a number, for each decimal mark with which it is one."""
    found = {}
    for text in {cell for cell in cells if type(cell) is str and not cell.isdigit()}:
        if amount := _AMOUNT.fullmatch(text):
            factor = (-1 if amount["sign"] in ("-", "−") else 1) / (100 if amount["unit"] == "%" else 1)
            found[text] = {
                mark: factor * float(re.sub(f"[^0-9{mark}]", "", amount["digits"]).replace(mark, "."))
                for mark, pattern in _DIGITS.items()
                if pattern.fullmatch(amount["digits"])
            }
    return found


def _cell(text: str, readings: dict[str, float], marks: set[str]) -> str:
    values = set(readings.values())
    if len(values) > 1:
        if len(marks) != 1:
            return Unclear(text)
        values = {readings[mark] for mark in marks}
    if not values or (re.fullmatch(r"[-+]?\d+(\.\d+)?", text) and float(text) in values):
        return text
    return Number(text, values.pop())


def _changed(cell: str, changes: dict[str, str]) -> str:
    return changes.get(cell, cell) if type(cell) is str else cell
