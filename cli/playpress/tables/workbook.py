"""Chooses a workbook's sheet, and keeps a small file from unpacking into a huge one."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator

from playpress.base import limits
from playpress.base.diagnostics import (
    Diagnostic,
    InputError,
    LimitError,
    Place,
    did_you_mean,
    quoted,
    warning,
)
from playpress.tables import excel, opendocument
from playpress.tables.model import MOST_CELLS, MOST_ROWS, Line, Sheet, too_large

_SAVE_AGAIN = "Open it in a spreadsheet, and save it again as .xlsx or .csv."
_PREFACES = {"read me", "readme", "notes", "instructions", "cover", "about", "export summary"}
_OTHER_ARCHIVES = {
    "word/document.xml": "a Word document",
    "ppt/presentation.xml": "a PowerPoint presentation",
    "Index/Document.iwa": "a Numbers or Pages document",
    "xl/workbook.bin": "a binary (.xlsb) workbook",
}


def read_sheet(content: bytes, name: str, wanted: str | None) -> tuple[list[Line], tuple[Diagnostic, ...]]:
    """The sheet called `wanted`, or else the first visible one that is neither empty nor a preface."""
    try:
        # openpyxl warns of styles and extensions that it skips, none of which is a cell's text.
        with warnings.catch_warnings(action="ignore"):
            sheets = _unpack(content, name) if content.startswith(b"PK") else _old_workbook(content)
            if wanted is None:
                return _first_filled(sheets, name)
            return list(_filled(_called(wanted, sheets, name), name)), ()
    except InputError as error:
        raise error.at(Place(name)) from None
    except Exception as error:  # The libraries meet damage with errors of every type.
        raise InputError("this workbook is damaged or incomplete", Place(name), _SAVE_AGAIN) from error


def _unpack(content: bytes, name: str) -> list[Sheet]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = set(archive.namelist())
        if sum(part.file_size for part in archive.infolist()) > limits.TABLE_BYTES:
            message = f"once unpacked, this workbook is over the limit of {limits.TABLE_BYTES / 1e6:g} MB"
            raise LimitError(message, hint="Save the sheet to be printed as .csv.")
        manifest = archive.read("META-INF/manifest.xml") if "META-INF/manifest.xml" in parts else b""
        if b"encryption-data" in manifest or any(part.flag_bits & 1 for part in archive.infolist()):
            raise _locked()
        if "mimetype" in parts and b"spreadsheet" in archive.read("mimetype"):
            return opendocument.sheets(archive.read("content.xml"))
    kind = next((kind for part, kind in _OTHER_ARCHIVES.items() if part in parts), None)
    if kind is None and "[Content_Types].xml" in parts:
        return excel.xlsx_sheets(content, name)
    kind = kind or ("an OpenDocument text or drawing" if "mimetype" in parts else "a zip archive")
    raise _not_a_workbook(kind)


def _old_workbook(content: bytes) -> list[Sheet]:
    """The container of .xls files also holds Word documents, and any .xlsx that has a password."""
    if "EncryptedPackage".encode("utf-16-le") in content:
        raise _locked()
    if not any(stream.encode("utf-16-le") in content for stream in ("Workbook", "WORKBOOK", "Book")):
        raise _not_a_workbook("a Word or other Office document, or is incomplete")
    sheets = excel.xls_sheets(content)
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


def _first_filled(sheets: list[Sheet], name: str) -> tuple[list[Line], tuple[Diagnostic, ...]]:
    ordered = sorted(sheets, key=lambda sheet: sheet.name.lower() in _PREFACES)
    visible = (sheet for sheet in ordered if sheet.is_visible)
    for sheet in visible:
        if lines := list(_filled(sheet, name)):
            others = ", ".join(quoted(other.name) for other in visible if any(_filled(other, name)))
            message = f"the sheet {quoted(sheet.name)} was read, and not {others}"
            hint = "To use another, move it to the front; a layout can also name its sheet."
            return lines, (warning(message, Place(name), hint),) if others else ()
    return [], ()


def _filled(sheet: Sheet, name: str) -> Iterator[Line]:
    rows = cells = characters = 0
    for line, texts, number, is_hidden in sheet.lines():
        length = sum(map(len, texts))
        rows, cells, characters = rows + bool(length), cells + len(texts), characters + length
        if rows > MOST_ROWS or cells > MOST_CELLS or characters > limits.TABLE_BYTES:
            raise too_large(name)
        if any(map(str.strip, texts)):
            yield (
                line,
                [re.sub("\r\n?", "\n", text) if "\r" in text else text for text in texts],
                number,
                is_hidden,
            )
