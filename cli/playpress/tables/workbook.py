"""Chooses a workbook's sheet, and keeps a small file from unpacking into a huge one."""

import io
import zipfile
from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from playpress.base import limits
from playpress.base.diagnostics import InputError, Place, warning
from playpress.base.wording import did_you_mean, phrase
from playpress.tables import opendocument, xlsx
from playpress.tables.merging import fill_merged_cells
from playpress.tables.model import MOST_TITLE_ROWS, Grid, Line, check_size, tidy, too_large
from playpress.tables.sheet import Sheet, SheetExtras

_INTRODUCTIONS = {"read me", "readme", "notes", "instructions", "cover", "about", "export summary"}
_OTHER_ARCHIVES = {
    "word/document.xml": "Word",
    "ppt/presentation.xml": "PowerPoint",
    "Index/Document.iwa": "Numbers/Pages",
    "xl/workbook.bin": "XLSB",
    "mimetype": "OpenDocument Text/Drawing",
}


def read_sheet(content: bytes, name: str, wanted: str | None) -> Grid:
    """The sheet called `wanted`, or else the first visible one that is neither empty nor an introduction."""
    try:
        sheets = _unpack(content, name) if content.startswith(b"PK") else _old_workbook(content, name)
        if wanted is None:
            return _first_filled(sheets, name)
        return _grid(_called(wanted, sheets, name), sheets, name)
    except InputError:
        raise
    except Exception as damage:  # A damaged file raises errors of every type.
        raise InputError("workbook-damaged", Place(name)) from damage


def _unpack(content: bytes, name: str) -> list[Sheet]:
    archive = zipfile.ZipFile(io.BytesIO(content))
    parts = set(archive.namelist())
    if sum(part.file_size for part in archive.infolist()) > limits.TABLE_BYTES:
        raise too_large(name)
    manifest = archive.read("META-INF/manifest.xml") if "META-INF/manifest.xml" in parts else b""
    if b"encryption-data" in manifest or any(part.flag_bits & 1 for part in archive.infolist()):
        raise InputError("workbook-locked", Place(name))
    if "mimetype" in parts and b"spreadsheet" in archive.read("mimetype"):
        return opendocument.sheets(archive)
    kind = next((kind for part, kind in _OTHER_ARCHIVES.items() if part in parts), None)
    if kind is None and "[Content_Types].xml" in parts:
        return xlsx.Workbook(archive).sheets
    raise InputError("not-a-table", Place(name), format=kind or "ZIP")


def _old_workbook(content: bytes, name: str) -> list[Sheet]:
    """The container of .xls files also holds any .xlsx that has a password."""
    from playpress.tables import xls

    if "EncryptedPackage".encode("utf-16-le") in content or (sheets := xls.sheets(content)) is None:
        raise InputError("workbook-locked", Place(name))
    return sheets


def _called(wanted: str, sheets: list[Sheet], name: str) -> Sheet:
    for sheet in sheets:
        if sheet.name.strip().casefold() == wanted.strip().casefold():
            return sheet
    hint = did_you_mean(wanted, (sheet.name for sheet in sheets))
    raise InputError("no-such-sheet", Place(name), hint=hint, value=wanted)


def _first_filled(sheets: list[Sheet], name: str) -> Grid:
    ordered = sorted(sheets, key=lambda sheet: sheet.name.lower() in _INTRODUCTIONS)
    for sheet in (sheet for sheet in ordered if sheet.is_visible):
        if (grid := _grid(sheet, ordered, name)).rows:
            if others := [phrase("in-quotes", value=other) for other in grid.other_sheets]:
                unread = warning("other-sheets", Place(name), sheet=sheet.name, others=others)
                return replace(grid, warnings=(unread, *grid.warnings))
            return grid
    return Grid(name, ())


def _grid(sheet: Sheet, sheets: list[Sheet], name: str) -> Grid:
    extras = SheetExtras(name)
    rows = tidy(_limited(sheet, extras), name)
    others = [other for other in sheets if other.is_visible and other is not sheet] if rows else []
    return Grid(
        name,
        fill_merged_cells(rows, extras.merges, name) if extras.merges else rows,
        extras.warnings,
        format_warnings=tuple(extras.unshown.values()),
        hidden_columns=frozenset(extras.hidden_columns),
        other_sheets={other.name: cells for other in others if (cells := _first_cells(other, name))},
        sheet=sheet.name,
    )


def _first_cells(sheet: Sheet, name: str) -> list[str]:
    """Those of the rows that may be its header."""
    found: list[str] = []
    filled = (cells for _, cells, _, _ in _limited(sheet, SheetExtras(name)) if any(map(str.strip, cells)))
    try:
        for cells in islice(filled, MOST_TITLE_ROWS + 1):
            found += cells
    except Exception:  # What is wrong with a sheet that is not used does not matter.
        found.append("")
    return found


def _limited(sheet: Sheet, extras: SheetExtras) -> Iterator[Line]:
    cells = characters = 0
    for line in sheet.lines(extras):
        cells, characters = cells + len(line[1]), characters + sum(map(len, line[1]))
        check_size(0, cells, extras.file)
        if characters > limits.TABLE_BYTES:
            raise too_large(extras.file)
        yield line
