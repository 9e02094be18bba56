"""Tells what a file is from its content, and reads it into a grid of tidy text."""

import re
from pathlib import Path

from playpress.base import limits
from playpress.base.decoding import decode
from playpress.base.diagnostics import InputError, Place, warning
from playpress.base.files import read_bytes, shown
from playpress.tables.delimited import split, unsplit
from playpress.tables.model import Grid, tidy

_WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_OTHER_FORMATS = {
    "PDF": rb"%PDF-",
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    "gzip/7z/RAR": rb"\x1f\x8b|7z\xbc\xaf|Rar!\x1a",
    "RTF": rb"\{\\rtf",
    "HTML/XML": rb"(?i:<(?:!doctype|html|head|meta|table|style|\?xml|svg))",
    "JSON": rb'(?:\[\s*)?\{\s*"[^"\n]*"\s*:|\[\s*"',
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
_GARBLED = re.compile("\ufffd|Ã[\xa1-\xbc]|â€")


def read_grid(path: Path, sheet: str | None = None, *, whole_lines: bool = False) -> Grid:
    """Every row of a CSV, TSV, XLSX, XLS, ODS or plain text file, with no thought for a header.

    With `whole_lines`, each line of a text file is one cell, whatever commas or quotes it holds.
    """
    name = shown(path)
    content = read_bytes(path, limits.TABLE_BYTES)
    if content.startswith(_WORKBOOK_STARTS):
        from playpress.tables.workbook import read_sheet

        grid = read_sheet(content, name, sheet)
    else:
        grid = _read_text(content, name, whole_lines)
        _check_name(grid, path.suffix.lower(), sheet, whole_lines)
    if not grid.rows:
        raise InputError("sheet-empty" if sheet else "table-empty", Place(name), value=sheet)
    return grid


def _read_text(content: bytes, name: str, whole_lines: bool) -> Grid:
    start = content[:1000].removeprefix(b"\xef\xbb\xbf").lstrip()
    for kind, signature in _OTHER_FORMATS.items():
        if re.match(signature, start):
            raise InputError("not-a-table", Place(name), format=kind)
    text, _, warnings = decode(content, name)
    # Old programs pad a file, or end it with a mark.
    text = re.sub("\r\r?\n|[\r\u2028]", "\n", text.rstrip("\x00\x1a"))
    if control := _CONTROL.search(text):
        raise InputError("invisible-character", _place(control, name), value=f"U+{ord(control[0]):04X}")
    if not warnings and (garbled := _GARBLED.search(text)):
        warnings = (warning("garbled-letters", _place(garbled, name)),)
    rows, separator = (unsplit(text), None) if whole_lines else split(text, name)
    return Grid(name, tidy(rows, name), warnings, separator)


def _place(found: re.Match[str], name: str) -> Place:
    return Place(name, found.string.count("\n", 0, found.start()) + 1)


def _check_name(grid: Grid, suffix: str, sheet: str | None, whole_lines: bool) -> None:
    # School systems do export separated text as ".xls", and Excel opens it.
    if grid.rows and (
        suffix in (".xlsx", ".ods") or (suffix == ".xls" and not grid.separator and not whole_lines)
    ):
        raise InputError("text-named-as-workbook", Place(grid.name), suffix=suffix)
    if sheet is not None:
        raise InputError("text-has-no-sheets", Place(grid.name), value=sheet)
