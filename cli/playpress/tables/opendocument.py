"""The sheets of an .ods workbook, whose repeated rows and cells are spelt out only when they hold text."""

from collections.abc import Iterator
from functools import partial
from typing import Any
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

from playpress.tables.formats.codes import Format
from playpress.tables.merging import Merge
from playpress.tables.model import FAILED_FORMULAS, MOST_COLUMNS, UNCALCULATED, Line, Number, Struck, plain
from playpress.tables.sheet import LOWERED, PLAIN, RAISED, Font, Run, Sheet, SheetExtras, cell_text

_NUMBER, _OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}"
    for part in ("datastyle", "office", "style", "table", "text")
)
_EXACT_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
_MOST_SPACES = 100
# A reading above Japanese or Chinese text, and a comment, are not part of what the cell says.
_ANNOTATIONS = (f"{_TEXT}ruby-text", f"{_OFFICE}annotation")
_UNKNOWN = Format("[not stored as shown]")

# What each style changes in a `Font`, by the style's name.
_Fonts = dict[str | None, dict[str, Any]]


def sheets(archive: ZipFile) -> list[Sheet]:
    document = fromstring(archive.read("content.xml"))
    common = [fromstring(archive.read("styles.xml"))] if "styles.xml" in archive.namelist() else []
    formatted = _formatted_styles([*common, document])
    fonts = _fonts([*common, document])
    hidden = {
        style.get(f"{_STYLE}name")
        for style in document.iter(f"{_STYLE}style")
        if any(properties.get(f"{_TABLE}display") == "false" for properties in style)
    }
    return [
        Sheet(
            table.get(f"{_TABLE}name", ""),
            table.get(f"{_TABLE}style-name") not in hidden,
            partial(_lines, table, formatted, fonts),
        )
        for table in document.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table")
    ]


def _formatted_styles(documents: list[Element]) -> set[str]:
    """The names of the cell styles that have a number format other than General."""
    general = {
        style.get(f"{_STYLE}name")
        for document in documents
        for style in document.iter(f"{_NUMBER}number-style")
        if [part.attrib for part in style] == [{f"{_NUMBER}min-integer-digits": "1"}]
    }
    formatted: set[str] = set()
    for style in (style for document in documents for style in document.iter(f"{_STYLE}style")):
        own = style.get(f"{_STYLE}data-style-name")
        if own not in general if own else style.get(f"{_STYLE}parent-style-name") in formatted:
            formatted.add(style.get(f"{_STYLE}name", ""))
    return formatted


def _fonts(documents: list[Element]) -> _Fonts:
    fonts: _Fonts = {}
    for style in (style for document in documents for style in document.iter(f"{_STYLE}style")):
        font = dict(fonts.get(style.get(f"{_STYLE}parent-style-name"), {}))
        for properties in style.iterfind(f"{_STYLE}text-properties"):
            if stroke := properties.get(f"{_STYLE}text-line-through-style"):
                font["is_struck"] = stroke != "none"
            if position := properties.get(f"{_STYLE}text-position"):
                is_lowered, is_level = position.startswith(("sub", "-")), position.startswith("0%")
                font["shift"] = 0 if is_level else LOWERED if is_lowered else RAISED
        fonts[style.get(f"{_STYLE}name", "")] = font
    return fonts


def _lines(table: Element, formatted: set[str], fonts: _Fonts, extras: SheetExtras) -> Iterator[Line]:
    column_styles: list[str | None] = []
    for column in table.iter(f"{_TABLE}table-column"):
        repeats = min(_count(column, "columns-repeated"), MOST_COLUMNS - len(column_styles))
        if column.get(f"{_TABLE}visibility", "visible") != "visible":
            extras.hidden_columns.update(range(len(column_styles), len(column_styles) + repeats))
        column_styles += [column.get(f"{_TABLE}default-cell-style-name")] * repeats
    style_of = dict(enumerate(column_styles))
    line = 1
    for row in table.iter(f"{_TABLE}table-row"):
        lines = range(line, line + _count(row, "rows-repeated"))
        cells: list[str] = []
        for columns, cell in _cells(row):
            if cell.get(f"{_TABLE}number-rows-spanned"):
                down, across = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
                extras.merges.append(Merge(range(line, line + down), range(columns[0], columns[0] + across)))
            style = cell.get(f"{_TABLE}style-name") or style_of.get(columns[0])
            shown = cell_text(
                _paragraphs(cell, PLAIN._replace(**fonts.get(style, {})), fonts), line, columns[0], extras
            )
            text = (
                shown
                if type(shown) is Struck
                else _value(cell, shown, style in formatted, line, columns[0], extras)
            )
            if text or type(text) is Number:
                if columns.stop > MOST_COLUMNS:
                    raise ValueError("a cell lies beyond the edge of the sheet")
                cells += [""] * (columns[0] - len(cells)) + [text] * len(columns)
        if any(cells):
            is_hidden = row.get(f"{_TABLE}visibility", "visible") != "visible"
            yield from ((each, cells, each, is_hidden) for each in lines)
        line = lines.stop


def _cells(row: Element) -> Iterator[tuple[range, Element]]:
    """Each cell that no merged cell covers, with the columns that it is repeated over."""
    columns = range(0)
    for cell in row:
        columns = range(columns.stop, columns.stop + _count(cell, "columns-repeated"))
        if cell.tag == f"{_TABLE}table-cell":
            yield columns, cell


def _count(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}", 1)))


def _value(cell: Element, shown: str, has_format: bool, line: int, column: int, extras: SheetExtras) -> str:
    """The file holds each cell as it was shown, so no format need be applied."""
    paragraphs = cell.findall(f"{_TEXT}p")
    kind, stored = cell.get(f"{_OFFICE}value-type"), cell.get(f"{_OFFICE}value")
    if kind == "boolean":
        return cell.get(f"{_OFFICE}boolean-value", shown).upper()
    if shown in FAILED_FORMULAS:
        return shown
    if cell.get(_EXACT_TYPE) == "error":  # Its name is in the language of the program that saved it.
        return "#ERROR!"
    if stored is not None:
        value = float(stored)
        if not paragraphs and (has_format or kind != "float"):
            return extras.number(value, _UNKNOWN, line, column)
        return Number(plain(value) if not has_format and _is_bare(shown, value) else shown, value)
    if paragraphs:
        return shown
    if kind is None and cell.get(f"{_TABLE}formula"):
        return UNCALCULATED
    if kind == "date":
        return cell.get(f"{_OFFICE}date-value", "").removesuffix("T00:00:00").replace("T", " ")
    return cell.get(f"{_OFFICE}string-value") or cell.get(f"{_OFFICE}time-value", "")


def _is_bare(shown: str, value: float) -> bool:
    """Whether this is just the number, perhaps with the decimal comma of the program that saved it."""
    try:
        return not shown or (plain(float(shown.replace(",", "."))) == plain(value) and not shown.isdecimal())
    except ValueError:
        return False


def _paragraphs(cell: Element, font: Font, fonts: _Fonts) -> list[Run]:
    runs: list[Run] = []
    for paragraph in cell.iterfind(f"{_TEXT}p"):
        runs += [("\n", PLAIN), *_runs(paragraph, font, fonts)]
    return runs[1:]


def _runs(element: Element, font: Font, fonts: _Fonts) -> Iterator[Run]:
    if element.tag == f"{_TEXT}s":
        yield " " * min(max(1, int(element.get(f"{_TEXT}c", 1))), _MOST_SPACES), font
    elif sign := {f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}.get(element.tag):
        yield sign, font
    elif element.tag not in _ANNOTATIONS:
        font = font._replace(**fonts.get(element.get(f"{_TEXT}style-name"), {}))
        yield element.text or "", font
        for child in element:
            yield from _runs(child, font, fonts)
            yield child.tail or "", font
