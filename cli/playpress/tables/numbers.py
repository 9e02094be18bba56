"""Reads numbers that are written as text, whichever of the comma and the point marks their decimals."""

import re
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from playpress.tables.model import Number, Row, Unclear

_MONEY = "[$€£¥₹]"
_AMOUNT = re.compile(
    rf"(?P<before>[-−+]?(?:{_MONEY}\s?)?|{_MONEY}[-−])(?P<digits>[0-9][0-9.,\xa0\u202f]{{0,19}}?)"
    rf"(?P<power>E[-+][01][0-9])?\s?(?P<unit>%|{_MONEY})?"
)
_PLAIN = re.compile(r"[-+]?[0-9]+(\.[0-9]+)?")
# How digits are written, for each decimal mark.
_DIGITS = {
    mark: re.compile(rf"(?:\d{{1,15}}|[1-9]\d{{0,2}}(?:[{other}\xa0\u202f]\d{{3}})+)(?:[{mark}]\d+)?")
    for mark, other in (".,", ",.")
}
# A spreadsheet separates its cells with these where the comma marks decimals.
_FOR_EITHER_MARK = (";", "\t")


def with_numbers(rows: Sequence[Row], separator: str | None) -> tuple[Row, ...]:
    """`1.200` is read as the rest of its column shows, or else the rest of the file."""
    amounts = filter(_AMOUNT.fullmatch, (cell for row in rows for cell in row.cells if type(cell) is str))
    if separator not in _FOR_EITHER_MARK and all(map(_PLAIN.fullmatch, amounts)):
        return tuple(rows)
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
    return tuple(replace(row, cells=tuple(map(_changed, row.cells, changes))) for row in rows)


def value_of(cell: str) -> float | None:
    """The number in one of the cells that `with_numbers` gives."""
    if type(cell) is Number:
        return cell.value
    return float(cell) if _PLAIN.fullmatch(cell) else None


def _readings(cells: Iterable[str]) -> dict[str, dict[str, float]]:
    """The value of each text that is a number, for each decimal mark with which it is one."""
    amounts = map(_AMOUNT.fullmatch, {cell for cell in cells if type(cell) is str and not cell.isdigit()})
    found = {
        amount[0]: {
            mark: _value(amount, mark) for mark in _DIGITS if _DIGITS[mark].fullmatch(amount["digits"])
        }
        for amount in filter(None, amounts)
    }
    # A column that has both 1,1 and 1,10 holds pairs, such as the squares of a board.
    has_pairs = any(f"{text}0" in found for text in found if re.fullmatch(r"\d+,\d", text))
    return {} if has_pairs else found


def _value(amount: re.Match[str], mark: str) -> float:
    digits = re.sub(f"[^0-9{mark}]", "", amount["digits"]).replace(mark, ".")
    value = float(digits + (amount["power"] or "")) / (100 if amount["unit"] == "%" else 1)
    return -value if re.search("[-−]", amount["before"]) else value


def _cell(text: str, readings: dict[str, float], marks: set[str]) -> str:
    values = set(readings.values())
    if len(values) > 1:
        if len(marks) != 1:
            return Unclear(text)
        values = {readings[mark] for mark in marks}
    if not values or value_of(text) in values:
        return text
    return Number(text, values.pop())


def _changed(cell: str, changes: dict[str, str]) -> str:
    return changes.get(cell, cell) if type(cell) is str else cell
