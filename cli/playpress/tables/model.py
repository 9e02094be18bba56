"""What a table file holds, before and after its header is known."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal

from msgspec import Struct
from msgspec.structs import replace

from playpress.base import limits
from playpress.base.diagnostics import Diagnostic, InputError, LimitError, Place
from playpress.base.wording import phrase

# A small file can describe far more cells than fit in memory.
MOST_ROWS = 500_000
MOST_CELLS = 5_000_000
MOST_COLUMNS = 16_384
MOST_TITLE_ROWS = 10

# In place of a formula that a script wrote and no spreadsheet worked out.
UNCALCULATED = "#UNCALCULATED!"
# A text file has them in the language of the spreadsheet: these are English, German, French and Spanish.
FAILED_FORMULAS = {
    UNCALCULATED,
    *(f"#{kind}!" for kind in ("REF", "VALUE", "DIV/0", "NUM", "NULL", "SPILL", "CALC", "ERROR")),
    *("#N/A", "#NAME?", "#BEZUG!", "#WERT!", "#ZAHL!", "#NV", "#VALEUR!", "#NOMBRE!", "#NOM?"),
    *("#¡REF!", "#¡VALOR!", "#¡DIV/0!", "#¡NUM!", "#¿NOMBRE?", "#N/D"),
    *(f"Err:{code}" for code in range(500, 550)),
}
_INVISIBLE = re.compile("[\ufeff\u200b]")
# Formats line up a column of numbers with spaces, some as wide as a digit.
_PADDING = re.compile("[ \u2007]+")

# A row as it stands in the file: its line, its cells, its number, and whether it is hidden.
Line = tuple[int, list[str], int, bool]


class Number(str):
    """A workbook's number: its text is what the sheet shows, and `value` is the number beneath."""

    __slots__ = ("value",)
    value: int | float

    def __new__(cls, shown: str, value: int | float) -> "Number":
        number = super().__new__(cls, shown if shown.isdigit() else _PADDING.sub(" ", shown).strip())
        number.value = int(value) if value % 1 == 0 and abs(value) < 1e15 else float(f"{value:.15g}")
        return number

    def __getnewargs__(self) -> tuple[str, int | float]:  # type: ignore[override]
        return str(self), self.value


class Unclear(str):
    """A number like `1.200`, in a file that does not show whether the point or the comma marks decimals."""

    __slots__ = ()


class Struck(str):
    """A workbook's cell that is struck out as a whole."""

    __slots__ = ()


def plain(value: float) -> str:
    """A number that has no format, to a spreadsheet's 15 digits."""
    text = f"{value + 0:.15G}"
    return f"{Decimal(text):f}" if "E" in text and 1e-10 < abs(value) < 1e16 else text


def trimmed(cells: list[str]) -> tuple[str, ...]:
    """Without the empty cells at the end. A number is never empty, even if its format shows nothing."""
    while cells and not cells[-1] and type(cells[-1]) is str:
        cells.pop()
    return tuple(cells)


class Row(Struct, frozen=True):
    """`line` is as a text editor counts, and `number` as a spreadsheet does. They differ below a cell of two lines."""

    line: int
    cells: tuple[str, ...]
    number: int
    is_hidden: bool = False  # by hand, or by a filter
    # Each column that a cell above is merged into, and that cell's line.
    merged: tuple[tuple[int, int], ...] = ()

    @property
    def filled(self) -> tuple[str, ...]:
        return tuple(filter(None, self.cells))

    @property
    def is_struck(self) -> bool:
        return all(type(cell) is Struck for cell in self.filled)

    def without_struck(self) -> "Row":
        return replace(self, cells=trimmed(["" if type(cell) is Struck else cell for cell in self.cells]))

    def cell(self, index: int) -> str:
        """The text in a column, or nothing if there is no such column."""
        return self.cells[index] if index < len(self.cells) else ""


class Grid(Struct, frozen=True):
    """The rows of a file that are not empty, each up to its last filled cell.

    `separator` is that of a text file's cells: ", " when its commas are written as in a sentence.
    `format_warnings` are of numbers and dates that do not read as their sheet shows them.
    `other_sheets` has the first cells of a workbook's other visible sheets, by their names.
    """

    name: str
    rows: tuple[Row, ...]
    warnings: tuple[Diagnostic, ...] = ()
    separator: str | None = None
    format_warnings: tuple[Diagnostic, ...] = ()
    hidden_columns: frozenset[int] = frozenset()
    other_sheets: Mapping[str, Sequence[str]] = {}
    sheet: str = ""

    def without_hidden_columns(self) -> "Grid":
        """With their cells emptied, so that the other columns keep their numbers."""
        if not self.hidden_columns:
            return self
        rows = []
        for row in self.rows:
            cells = ["" if index in self.hidden_columns else cell for index, cell in enumerate(row.cells)]
            if any(cells):
                rows.append(replace(row, cells=trimmed(cells)))
        if not rows:
            raise InputError("all-columns-hidden", Place(self.name))
        return replace(self, rows=tuple(rows))

    def place(self, row: Row, text: str | None = None) -> Place:
        """Where the row is. Only `text` is shown of it, since its other cells may be private."""
        return Place(self.name, row.line, text, row.number)

    def quote(self, row: Row) -> Place:
        """Where the row is, with all of its cells."""
        return self.place(row, (self.separator or ", ").join(row.cells))

    def refuse_failed_formulas(self, row: Row, cells: Sequence[str]) -> None:
        """Stop if one of the row's cells that will be used holds `#REF!` or its like."""
        for cell in FAILED_FORMULAS.intersection(cells):
            refuse_failed(cell, self.place(row, cell), row.cells.index(cell) + 1)


class Table(Struct, frozen=True):
    """A grid under its header: `columns` are keys, and every row has a cell for each.

    `elsewhere` gives the workbook's other sheets that have a column, by its key.
    """

    name: str
    columns: tuple[str, ...]
    rows: tuple[Row, ...]
    warnings: tuple[Diagnostic, ...] = ()
    elsewhere: Mapping[str, Sequence[str]] = {}


def refuse_failed(cell: str, place: Place | None, column: str | int) -> None:
    """Stop if a cell that is used holds `#REF!` or its like. `column` is a heading or a number."""
    if cell in FAILED_FORMULAS:
        raise InputError(
            "formula-not-calculated" if cell == UNCALCULATED else "formula-failed",
            place,
            column=column if isinstance(column, int) else phrase("in-quotes", value=column),
            value=cell,
        )


def check_size(rows: int, cells: int, name: str) -> None:
    """Stop reading what cannot fit. The limits count from below the header, which is not yet known."""
    above = MOST_TITLE_ROWS + 1
    if rows > MOST_ROWS + above or cells > MOST_CELLS + above * MOST_COLUMNS:
        raise too_large(name)


def too_large(name: str) -> LimitError:
    megabytes = limits.TABLE_BYTES / 1e6
    return LimitError(
        "table-too-large", Place(name), most_rows=MOST_ROWS, most_cells=MOST_CELLS, megabytes=megabytes
    )


def tidy(lines: Iterable[Line], name: str) -> tuple[Row, ...]:
    """Without the empty rows, or the stray spaces and invisible characters of cells."""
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
    text = _INVISIBLE.sub("", text).replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text).strip()
