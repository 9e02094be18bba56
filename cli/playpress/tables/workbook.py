"""Chooses a workbook's sheet, and keeps a small file from unpacking into a huge one."""

import io
import zipfile
from collections.abc import Iterator
from itertools import islice

from msgspec.structs import replace

from playpress.base import limits
from playpress.base.diagnostics import InputError, LimitError, Place, did_you_mean, quoted, warning
from playpress.tables import opendocument, xlsx
from playpress.tables.merging import spread
from playpress.tables.model import MOST_TITLE_ROWS, Grid, Line, check_size, too_large
from playpress.tables.sheet import Notes, Sheet
from playpress.tables.tidying import tidy

_SAVE_AGAIN = "Open it in a spreadsheet, and save it again as .xlsx or .csv."
_PREFACES = {"read me", "readme", "notes", "instructions", "cover", "about", "export summary"}
_OTHER_ARCHIVES = {
    "word/document.xml": "a Word document",
    "ppt/presentation.xml": "a PowerPoint presentation",
    "Index/Document.iwa": "a Numbers or Pages document",
    "xl/workbook.bin": "a binary (.xlsb) workbook",
}


def read_sheet(content: bytes, name: str, wanted: str | None) -> Grid:
    """The sheet called `wanted`, or else the first visible one that is neither empty nor a preface."""
    try:
        sheets = _unpack(content) if content.startswith(b"PK") else _old_workbook(content)
        return (
            _first_filled(sheets, name)
            if wanted is None
            else _grid(_called(wanted, sheets, name), sheets, name)
        )
    except InputError as error:
        raise error.at(Place(name)) from None
    except Exception as error:  # Damage raises errors of every type.
        raise InputError("this workbook is damaged or incomplete", Place(name), _SAVE_AGAIN) from error


def _unpack(content: bytes) -> list[Sheet]:
    archive = zipfile.ZipFile(io.BytesIO(content))
    parts = set(archive.namelist())
    if sum(part.file_size for part in archive.infolist()) > limits.TABLE_BYTES:
        message = f"once unpacked, this workbook is over the limit of {limits.TABLE_BYTES / 1e6:g} MB"
        raise LimitError(message, hint="Save the sheet to be printed as .csv.")
    manifest = archive.read("META-INF/manifest.xml") if "META-INF/manifest.xml" in parts else b""
    if b"encryption-data" in manifest or any(part.flag_bits & 1 for part in archive.infolist()):
        raise _locked()
    if "mimetype" in parts and b"spreadsheet" in archive.read("mimetype"):
        return opendocument.sheets(archive)
    kind = next((kind for part, kind in _OTHER_ARCHIVES.items() if part in parts), None)
    if kind is None and "[Content_Types].xml" in parts:
        return xlsx.sheets(archive)
    kind = kind or ("an OpenDocument text or drawing" if "mimetype" in parts else "a zip archive")
    raise _not_a_workbook(kind)


def _old_workbook(content: bytes) -> list[Sheet]:
    """The container of .xls files also holds Word documents, and any .xlsx that has a password."""
    if "EncryptedPackage".encode("utf-16-le") in content:
        raise _locked()
    if not any(stream.encode("utf-16-le") in content for stream in ("Workbook", "WORKBOOK", "Book")):
        raise _not_a_workbook("a Word or other Office document, or is incomplete")
    from playpress.tables import xls

    sheets = xls.sheets(content)
    if sheets is None:
        raise _locked()
    return sheets


def _locked() -> InputError:
    return InputError("this workbook is locked with a password", hint="Save a copy without the password.")


def _not_a_workbook(kind: str) -> InputError:
    return InputError(
        f"this file is {kind}", hint="Save the table in it as .xlsx or .csv, and give that file."
    )


def _called(wanted: str, sheets: list[Sheet], name: str) -> Sheet:
    for sheet in sheets:
        if sheet.name.strip().casefold() == wanted.strip().casefold():
            return sheet
    hint = did_you_mean(wanted, (sheet.name for sheet in sheets))
    raise InputError(f"there is no sheet {quoted(wanted)}", Place(name), hint)


def _first_filled(sheets: list[Sheet], name: str) -> Grid:
    ordered = sorted(sheets, key=lambda sheet: sheet.name.lower() in _PREFACES)
    for sheet in (sheet for sheet in ordered if sheet.is_visible):
        if (grid := _grid(sheet, ordered, name)).rows:
            if others := ", ".join(map(quoted, grid.other_sheets)):
                message = f"the sheet {quoted(sheet.name)} was read, and not {others}"
                hint = "To use another, move it to the front; a layout can also name its sheet."
                return replace(grid, warnings=(warning(message, Place(name), hint), *grid.warnings))
            return grid
    return Grid(name, ())


def _grid(sheet: Sheet, sheets: list[Sheet], name: str) -> Grid:
    notes = Notes(name)
    rows = tidy(_limited(sheet, notes), name)
    others = [other for other in sheets if other.is_visible and other is not sheet] if rows else []
    return Grid(
        name,
        spread(rows, notes.merges, name) if notes.merges else rows,
        notes.warnings,
        format_warnings=tuple(notes.unshown.values()),
        hidden_columns=frozenset(notes.hidden_columns),
        other_sheets={other.name: cells for other in others if (cells := _first_cells(other, name))},
    )


def _first_cells(sheet: Sheet, name: str) -> list[str]:
    """Those of the rows that may be its header."""
    found: list[str] = []
    filled = (cells for _, cells, _, _ in _limited(sheet, Notes(name)) if any(map(str.strip, cells)))
    try:
        for cells in islice(filled, MOST_TITLE_ROWS + 1):
            found += cells
    except Exception:  # What is wrong with a sheet that is not used does not matter.
        found.append("")
    return found


def _limited(sheet: Sheet, notes: Notes) -> Iterator[Line]:
    cells = characters = 0
    for line in sheet.lines(notes):
        cells, characters = cells + len(line[1]), characters + sum(map(len, line[1]))
        check_size(0, cells, notes.file)
        if characters > limits.TABLE_BYTES:
            raise too_large(notes.file)
        yield line
