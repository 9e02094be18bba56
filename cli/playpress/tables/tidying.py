"""Makes rows of what a file holds, without its empty rows or the stray spaces around its cells."""

import re
import unicodedata
from collections.abc import Iterable

from playpress.tables.model import MOST_ROWS, Line, Number, Row, check_size, trimmed

_INVISIBLE = re.compile("[\ufeff\u200b]")


def tidy(lines: Iterable[Line], name: str) -> tuple[Row, ...]:
    rows: list[Row] = []
    for line, cells, number, is_hidden in lines:
        whole = "".join(cells)
        if not whole.isascii() or "\r" in whole or list(map(str.strip, cells)) != cells:
            cells = [cell if type(cell) is Number else type(cell)(_tidied(cell)) for cell in cells]
        if any(cells):
            rows.append(Row(line, tuple(cells) if cells[-1] else trimmed(cells), number, is_hidden))
            if len(rows) > MOST_ROWS:
                check_size(len(rows), 0, name)
    return tuple(rows)


def _tidied(text: str) -> str:
    if text.isascii() and "\r" not in text:
        return text.strip()
    text = _INVISIBLE.sub("", text).replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text).strip()
