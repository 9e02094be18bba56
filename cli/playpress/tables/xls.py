"""The sheets of an .xls workbook."""

import io
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import Any

import xlrd.compdoc  # type: ignore[import-untyped]

from playpress.tables.formats.codes import Format, built_in
from playpress.tables.merging import Merge
from playpress.tables.model import UNCALCULATED, Line, Struck
from playpress.tables.sheet import LOWERED, RAISED, Font, Sheet, SheetExtras, cell_text

# The author's record as the library xlwt writes it. It stores empty text only in place of a formula's result.
_XLWT_AUTHOR = b"\x5c\x00\x70\x00None "
_SHIFTS = {1: RAISED, 2: LOWERED}


def sheets(content: bytes) -> list[Sheet] | None:
    """None if the workbook has a password."""
    _refuse_sector_loop(xlrd.compdoc.CompDoc(content, logfile=io.StringIO()))
    try:
        book = xlrd.open_workbook(
            file_contents=content, logfile=io.StringIO(), formatting_info=True, ragged_rows=True
        )
    except xlrd.XLRDError as error:
        if "encrypted" in str(error):
            return None
        raise
    reader = _Reader(book, _XLWT_AUTHOR in content)
    return [Sheet(sheet.name, not sheet.visibility, partial(reader.lines, sheet)) for sheet in book.sheets()]


class _Reader:
    def __init__(self, book: Any, is_by_xlwt: bool) -> None:
        self._is_by_xlwt = is_by_xlwt
        self._fonts = [
            Font(bool(font.struck_out), _SHIFTS.get(font.escapement, 0)) for font in book.font_list
        ]
        codes = {each.format_key: each.format_str for each in reversed(book.format_list)}
        keys = {style.format_key for style in book.xf_list}
        formats = {key: Format(codes.get(key) or built_in(key), bool(book.datemode)) for key in keys}
        self._styles = [(formats[style.format_key], style.font_index) for style in book.xf_list]

    def lines(self, sheet: Any, extras: SheetExtras) -> Iterator[Line]:
        for top, bottom, left, right in sheet.merged_cells:
            extras.merges.append(Merge(range(top + 1, bottom + 1), range(left, right)))
        extras.hidden_columns.update(index for index, column in sheet.colinfo_map.items() if column.hidden)
        hidden = {index + 1 for index, row in sheet.rowinfo_map.items() if row.hidden}
        for line, cells in enumerate(sheet.get_rows(), 1):
            texts = [self._cell(sheet, cell, line, column, extras) for column, cell in enumerate(cells)]
            yield line, texts, line, line in hidden

    def _cell(self, sheet: Any, cell: Any, line: int, column: int, extras: SheetExtras) -> str:
        style, own = self._styles[cell.xf_index]
        if changes := sheet.rich_text_runlist_map.get((line - 1, column)):
            # The changes of font are counted in UTF-16.
            units = cell.value.encode("utf-16-le")
            runs = [
                (units[2 * start : 2 * end].decode("utf-16-le"), self._fonts[font])
                for (start, font), (end, _) in pairwise([(0, own), *changes, (len(units), own)])
            ]
            text = cell_text(runs, line, column, extras)
            return text if type(text) is Struck else style.text(text)
        text = self._value(cell, style, line, column, extras)
        return Struck(text) if text and self._fonts[own].is_struck else text

    def _value(self, cell: Any, style: Format, line: int, column: int, extras: SheetExtras) -> str:
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code[cell.value])
        if cell.ctype == xlrd.XL_CELL_BOOLEAN:
            return str(bool(cell.value)).upper()
        if cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
            return extras.number(cell.value, style, line, column)
        if cell.ctype == xlrd.XL_CELL_TEXT and not cell.value and self._is_by_xlwt:
            return UNCALCULATED
        return style.text(cell.value)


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
