"""The sheets of an .ods workbook, whose repeated rows and cells are spelt out only when they hold text."""

from collections.abc import Iterator
from functools import partial
from xml.etree.ElementTree import Element, fromstring

from playpress.tables.model import Line, Sheet

_OFFICE, _STYLE, _TABLE, _TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}" for part in ("office", "style", "table", "text")
)
_MOST_COLUMNS = 16_384
_MOST_SPACES = 100


def sheets(content: bytes) -> list[Sheet]:
    document = fromstring(content)
    hidden = {
        style.get(f"{_STYLE}name")
        for style in document.iter(f"{_STYLE}style")
        if any(properties.get(f"{_TABLE}display") == "false" for properties in style)
    }
    return [
        Sheet(
            table.get(f"{_TABLE}name", ""),
            table.get(f"{_TABLE}style-name") not in hidden,
            partial(_lines, table),
        )
        for table in document.iterfind(f"{_OFFICE}body/{_OFFICE}spreadsheet/{_TABLE}table")
    ]


def _lines(table: Element) -> Iterator[Line]:
    line = 1
    for row in table.iter(f"{_TABLE}table-row"):
        repeats = _count(row, f"{_TABLE}number-rows-repeated")
        if cells := _cells(row):
            yield from ((each, cells, each, False) for each in range(line, line + repeats))
        line += repeats


def _cells(row: Element) -> list[str]:
    cells: list[str] = []
    column = 0
    for cell in row:
        repeats = _count(cell, f"{_TABLE}number-columns-repeated")
        if cell.tag == f"{_TABLE}table-cell" and (text := _value(cell)):
            if column + repeats > _MOST_COLUMNS:
                raise ValueError("a cell lies beyond the edge of the sheet")
            cells += [""] * (column - len(cells)) + [text] * repeats
        column += repeats
    return cells


def _count(element: Element, attribute: str) -> int:
    return max(1, int(element.get(attribute, 1)))


def _value(cell: Element) -> str:
    """What the cell shows, except where that depends on the language of the program that saved it."""
    shown = "\n".join(_text(paragraph) for paragraph in cell.findall(f"{_TEXT}p"))
    kind, number = cell.get(f"{_OFFICE}value-type"), cell.get(f"{_OFFICE}value")
    if kind == "boolean":
        return cell.get(f"{_OFFICE}boolean-value", shown).upper()
    if kind == "date":
        return cell.get(f"{_OFFICE}date-value", shown).removesuffix("T00:00:00").replace("T", " ")
    if number is None or shown.startswith(("#", "Err:")):
        return shown or cell.get(f"{_OFFICE}string-value", "")
    if kind == "percentage":
        return f"{float(number) * 100:.15g}%"
    return shown if shown.isdecimal() and float(shown) == float(number) else f"{float(number):.15g}"


def _text(element: Element) -> str:
    if element.tag == f"{_TEXT}s":
        return " " * min(_count(element, f"{_TEXT}c"), _MOST_SPACES)
    if sign := {f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}.get(element.tag):
        return sign
    return (element.text or "") + "".join(_text(child) + (child.tail or "") for child in element)
