"""The sheets of .xlsx and .xls workbooks, with each cell as text."""

import datetime
import io
import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from playpress.base.diagnostics import InputError, Place
from playpress.tables.model import Line, Number, Sheet

_LAST_ROW = 1_048_576
_ESCAPED_CONTROL = re.compile(r"_x(00[01][0-9A-Fa-f])_")


def xlsx_sheets(content: bytes, name: str) -> list[Sheet]:
    from openpyxl import load_workbook  # type: ignore[import-untyped]

    def rows(title: str, book: Any) -> Iterator[tuple[int, Any]]:
        book[title].reset_dimensions()  # Many programs record the wrong size.
        for line, cells in enumerate(book[title].iter_rows(), 1):
            if line > _LAST_ROW:
                raise ValueError("a row lies beyond the end of the sheet")
            if cells:
                yield line, cells

    def lines(title: str) -> Iterator[Line]:
        valueless: set[tuple[int, int]] = set()
        for line, cells in rows(title, values):
            stored = (cell for cell in cells if cell.value is None and hasattr(cell, "column"))
            valueless.update((line, cell.column) for cell in stored if cell.data_type == "n")
            yield line, [_text(cell.value, cell.number_format) for cell in cells], line, False
        # A script that writes a formula stores no result, which reads like an empty cell.
        for line, cells in rows(title, load(data_only=False)) if valueless else ():
            for cell in cells:
                if cell.data_type == "f" and (line, cell.column) in valueless:
                    message = f"the formula in {cell.coordinate} has never been worked out"
                    raise InputError(message, Place(name, line), "Open the workbook, and save it again.")

    def load(data_only: bool) -> Any:
        return load_workbook(io.BytesIO(content), read_only=True, data_only=data_only, keep_links=False)

    values = load(data_only=True)
    return [
        Sheet(sheet.title, sheet.sheet_state == "visible", partial(lines, sheet.title))
        for sheet in values.worksheets
    ]


def xls_sheets(content: bytes) -> list[Sheet] | None:
    """None if the workbook has a password."""
    import xlrd.compdoc  # type: ignore[import-untyped]

    def text(cell: Any) -> str:
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code[cell.value])
        if cell.ctype == xlrd.XL_CELL_BOOLEAN:
            return _text(bool(cell.value))
        if cell.ctype == xlrd.XL_CELL_DATE:
            moment = xlrd.xldate_as_datetime(cell.value, book.datemode)
            return _text(moment.time() if cell.value < 1 else moment)
        if cell.ctype == xlrd.XL_CELL_NUMBER:
            style = book.format_map.get(book.xf_list[cell.xf_index].format_key)
            return _text(cell.value, style and style.format_str)
        return _text(cell.value)

    def lines(index: int) -> Iterator[Line]:
        for line, cells in enumerate(book.sheet_by_index(index).get_rows(), 1):
            yield line, [text(cell) for cell in cells], line, False

    _refuse_sector_loop(xlrd.compdoc.CompDoc(content, logfile=io.StringIO()))
    try:
        book = xlrd.open_workbook(
            file_contents=content, logfile=io.StringIO(), formatting_info=True, ragged_rows=True
        )
    except xlrd.XLRDError as error:
        if "encrypted" in str(error):
            return None
        raise
    return [Sheet(sheet.name, not sheet.visibility, partial(lines, sheet.number)) for sheet in book.sheets()]


def _refuse_sector_loop(container: Any) -> None:
    """xlrd would follow a loop in a small workbook's chain of sectors until the memory is full."""
    for stream in container.dirlist:
        if stream.name.lower() in ("workbook", "book") and stream.tot_size < container.min_size_std_stream:
            sector, seen = stream.first_SID, set()
            while sector >= 0:
                if sector in seen:
                    raise ValueError("the sectors form a loop")
                seen.add(sector)
                sector = container.SSAT[sector]


def _text(value: object, style: str | None = None) -> str:
    match value:
        case None:
            return ""
        case str():
            return _ESCAPED_CONTROL.sub(lambda escape: chr(int(escape[1], 16)), value)
        case bool():
            return str(value).upper()
        case int() | float():
            return Number(_number(value, style or ""), value)
        case datetime.datetime():
            return str(value.replace(microsecond=0)).removesuffix(" 00:00:00").removesuffix(":00")
        case datetime.time():
            return str(value.replace(microsecond=0)).removesuffix(":00")
    return str(value)


def _number(value: float, style: str) -> str:
    """To a spreadsheet's 15 digits. Only the styles that change what a number says are applied."""
    if style.endswith("%"):
        return f"{value * 100:.15g}%"
    digits = f"{value:.15g}"
    return digits.zfill(len(style)) if set(style) == {"0"} and digits.isdigit() else digits
