"""Makes rows of what a file holds, without its empty rows or the stray spaces around its cells."""

import re
import unicodedata
from collections.abc import Iterable

from playpress.tables.model import Line, Row, check_size, trimmed

_INVISIBLE = re.compile("[\ufeff\u200b]")


def tidy(lines: Iterable[Line], name: str) -> tuple[Row, ...]:
    rows: list[Row] = []
    for line, cells, number, is_hidden in lines:
        whole = "".join(cells)
        tidied = str.strip if whole.isascii() and "\r" not in whole else _tidied
        cells = [tidied(cell) if type(cell) is str else cell for cell in cells]
        if any(cells):
            rows.append(Row(line, trimmed(cells), number, is_hidden))
            check_size(len(rows), 0, name)
    return tuple(rows)


def _tidied(text: str) -> str:
    text = _INVISIBLE.sub("", text).replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text).strip()
