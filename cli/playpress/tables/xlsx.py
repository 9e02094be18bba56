"""The sheets of an .xlsx workbook, in either dialect of Office Open XML: Transitional or Strict."""

import posixpath
import re
from collections.abc import Iterator
from functools import cache, partial
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from playpress.tables.formats.codes import Format, built_in
from playpress.tables.formats.dates import days_of
from playpress.tables.merging import Merge
from playpress.tables.model import MOST_COLUMNS, UNCALCULATED, Line, Struck
from playpress.tables.sheet import LOWERED, PLAIN, RAISED, Font, Sheet, SheetExtras, cell_text

_LAST_ROW = 1_048_576
_TRUE = ("1", "true")
_GENERAL = Format("General")
_SHIFTS = {"superscript": RAISED, "subscript": LOWERED}
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")

# Plain text, or its runs. A run with no font of its own has the cell's.
_Text = str | list[tuple[str, Font | None]]


class Workbook:
    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        # Programs disagree on the case and the slashes of a part's name.
        self._names = {name.replace("\\", "/").lower(): name for name in archive.namelist()}
        main = dict(self._links("").values()).get("officeDocument", "xl/workbook.xml")
        book, links = self._whole(main), self._links(main)
        self._space = book.tag.removesuffix("workbook")
        parts = {"styles": "xl/styles.xml", "sharedStrings": "xl/sharedstrings.xml", **dict(links.values())}
        self._from_1904 = _is_set(book, "workbookPr", "date1904")
        # Scripts cannot work formulas out, so they ask whatever opens the workbook to do it.
        self._awaits_calculation = _is_set(book, "calcPr", "fullCalcOnLoad")
        self._styles = self._read_styles(parts["styles"])
        self._strings = list(map(self._string, self._each(parts["sharedStrings"], "si")))
        self.sheets = []
        for sheet in book.iterfind("{*}sheets/{*}sheet"):
            link = next((to for key, to in sheet.items() if key.endswith("}id")), "")
            kind, part = links.get(link, ("", ""))
            if kind == "worksheet":
                is_visible = sheet.get("state", "visible") == "visible"
                self.sheets.append(Sheet(sheet.get("name", ""), is_visible, partial(self._lines, part)))

    def _whole(self, part: str) -> Element:
        return fromstring(self._archive.read(self._names[part]))

    def _each(self, part: str, *tags: str) -> Iterator[Element]:
        """The part's elements of these kinds, each forgotten once it has been used."""
        wanted = {self._space + tag for tag in tags}
        if part in self._names:
            with self._archive.open(self._names[part]) as stream:
                for _, element in iterparse(stream):
                    if element.tag in wanted:
                        yield element
                        element.clear()

    def _links(self, part: str) -> dict[str, tuple[str, str]]:
        """The kind and the name of each part that this one refers to, by its id."""
        folder, name = posixpath.split(part)
        listing = posixpath.join(folder, "_rels", f"{name}.rels")
        links = {}
        for link in self._whole(listing) if listing in self._names else ():
            target = posixpath.normpath(posixpath.join(folder, link.attrib["Target"].replace("\\", "/")))
            links[link.attrib["Id"]] = link.attrib["Type"].rpartition("/")[2], target.lstrip("/").lower()
        return links

    def _read_styles(self, part: str) -> dict[str, tuple[Format, Font]]:
        sheet = self._whole(part) if part in self._names else Element("styleSheet")
        codes = {each.get("numFmtId"): each.get("formatCode") for each in sheet.iterfind("{*}numFmts/*")}
        fonts = {str(index): _font(each) for index, each in enumerate(sheet.iterfind("{*}fonts/*"))}
        styles = [
            (each.get("numFmtId", "0"), each.get("fontId", "0"))
            for each in sheet.iterfind("{*}cellXfs/{*}xf")
        ]
        formats = {key: Format(codes.get(key) or built_in(int(key)), self._from_1904) for key in dict(styles)}
        return {
            str(index): (formats[key], fonts.get(font, PLAIN)) for index, (key, font) in enumerate(styles)
        }

    def _string(self, element: Element) -> _Text:
        """The text and its styled runs, but not the phonetic runs that Japanese has above it."""
        text, run = self._space + "t", self._space + "r"
        if len(element) == 1 and element[0].tag == text:
            return _unescaped(element[0].text or "")
        runs: list[tuple[str, Font | None]] = []
        for part in element:
            if part.tag == text:
                runs.append((_unescaped(part.text or ""), None))
            elif part.tag == run:
                font = part.find("{*}rPr")
                runs.append((_unescaped(part.findtext(text, "")), None if font is None else _font(font)))
        return runs

    def _lines(self, part: str, extras: SheetExtras) -> Iterator[Line]:
        if part not in self._names:
            raise ValueError("a sheet is missing")
        line, cell_tag = 0, self._space + "c"
        for element in self._each(part, "row", "mergeCell", "col"):
            if element.tag.endswith("col"):
                if element.get("hidden") in _TRUE or float(element.get("width", 1)) == 0:
                    first, last = int(element.get("min", 1)), int(element.get("max", 0))
                    extras.hidden_columns.update(range(max(first - 1, 0), min(last, MOST_COLUMNS)))
                continue
            if element.tag.endswith("mergeCell"):
                extras.merges.append(_merge(element.attrib["ref"]))
                continue
            line = int(float(element.get("r", line + 1)))
            if not 0 < line <= _LAST_ROW:
                raise ValueError("a row lies beyond the end of the sheet")
            cells: list[str] = []
            column = -1
            for cell in element.findall(cell_tag):
                column = _column(name.rstrip("0123456789")) if (name := cell.get("r")) else column + 1
                if len(cell):
                    cells += [""] * (column + 1 - len(cells))
                    cells[column] = self._cell(cell, line, column, extras)
            yield line, cells, line, element.get("hidden") in _TRUE

    def _cell(self, cell: Element, line: int, column: int, extras: SheetExtras) -> str:
        style, font = self._styles.get(cell.get("s", "0"), (_GENERAL, PLAIN))
        text = self._value(cell, style, line, column, extras)
        if isinstance(text, list):
            text = cell_text([(run, own or font) for run, own in text], line, column, extras)
            return text if type(text) is Struck else style.text(text)
        return Struck(text) if font.is_struck and text else text

    def _value(self, cell: Element, style: Format, line: int, column: int, extras: SheetExtras) -> _Text:
        kind, stored = cell.get("t", "n"), cell.findtext(self._space + "v", "")
        is_unset = not stored or (stored == "0" and self._awaits_calculation)
        if is_unset and kind == "n" and cell.find(self._space + "f") is not None:
            return UNCALCULATED
        if kind == "inlineStr" and (inline := cell.find(self._space + "is")) is not None:
            return _formatted(self._string(inline), style)
        if not stored or kind == "e":
            return stored
        if kind == "s":
            return _formatted(self._strings[int(stored)], style)
        if kind == "b":
            return str(stored in _TRUE).upper()
        if kind in ("n", "d"):
            value = float(stored) if kind == "n" else days_of(stored, self._from_1904)
            return extras.number(value, style, line, column)
        return style.text(_unescaped(stored))


def _formatted(text: _Text, style: Format) -> _Text:
    return style.text(text) if isinstance(text, str) else text


def _font(element: Element) -> Font:
    settings = {each.tag.rpartition("}")[2]: each.get("val", "1") for each in element}
    return Font(settings.get("strike") in _TRUE, _SHIFTS.get(settings.get("vertAlign", ""), 0))


def _is_set(book: Element, tag: str, attribute: str) -> bool:
    return any(element.get(attribute) in _TRUE for element in book.iterfind(f"{{*}}{tag}"))


def _unescaped(text: str) -> str:
    if "_x" not in text:
        return text
    halves = _ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), text)
    return halves.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


@cache
def _column(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = 26 * number + int(letter, 36) - 9
    if not 0 < number <= MOST_COLUMNS:
        raise ValueError("a cell lies beyond the edge of the sheet")
    return number - 1


def _merge(reference: str) -> Merge:
    corners = re.findall(r"([A-Za-z]+)\$?(\d+)", reference) or [("A", "0")]
    (left, top), (right, bottom) = corners[0], corners[-1]
    return Merge(range(int(top), int(bottom) + 1), range(_column(left), _column(right) + 1))
