"""The sheets of an .xls workbook."""

import io
from collections.abc import Iterator
from functools import cache, partial
from typing import Any

from playpress.tables.formats import Format, built_in
from playpress.tables.merging import Merge
from playpress.tables.model import Line
from playpress.tables.sheet import Notes, Sheet

# The author's record as the library xlwt writes it. It stores empty text only in place of a formula's result.
_XLWT_AUTHOR = b"\x5c\x00\x70\x00None "


def sheets(content: bytes) -> list[Sheet] | None:
    """None if the workbook has a password."""
    import xlrd.compdoc  # type: ignore[import-untyped]

    @cache
    def format_of(style: int) -> Format:
        key = book.xf_list[style].format_key
        code = next((each.format_str for each in book.format_list if each.format_key == key), None)
        return Format(code or built_in(key), bool(book.datemode))

    def text(cell: Any, line: int, column: int, notes: Notes) -> str:
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code[cell.value])
        if cell.ctype == xlrd.XL_CELL_BOOLEAN:
            return str(bool(cell.value)).upper()
        if cell.ctype in (xlrd.XL_CELL_NUMBER, xlrd.XL_CELL_DATE):
            return notes.number(cell.value, format_of(cell.xf_index), line, column)
        if cell.ctype == xlrd.XL_CELL_TEXT and not cell.value and is_by_xlwt:
            notes.uncalculated.append((line, column))
        return format_of(cell.xf_index).text(cell.value) if cell.value else ""

    def lines(sheet: Any, notes: Notes) -> Iterator[Line]:
        for top, bottom, left, right in sheet.merged_cells:
            notes.merges.append(Merge(range(top + 1, bottom + 1), range(left, right)))
        hidden = {index + 1 for index, row in sheet.rowinfo_map.items() if row.hidden}
        for line, cells in enumerate(sheet.get_rows(), 1):
            texts = [text(cell, line, column, notes) for column, cell in enumerate(cells)]
            yield line, texts, line, line in hidden

    is_by_xlwt = _XLWT_AUTHOR in content
    _refuse_sector_loop(xlrd.compdoc.CompDoc(content, logfile=io.StringIO()))
    try:
        book = xlrd.open_workbook(
            file_contents=content, logfile=io.StringIO(), formatting_info=True, ragged_rows=True
        )
    except xlrd.XLRDError as error:
        if "encrypted" in str(error):
            return None
        raise
    return [Sheet(sheet.name, not sheet.visibility, partial(lines, sheet)) for sheet in book.sheets()]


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
