"""What the readers of every kind of workbook give: sheets, and notes on what their cells do not say."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from playpress.base.diagnostics import Diagnostic, Place, listed, quoted, warning
from playpress.tables.formats import Format
from playpress.tables.merging import Merge
from playpress.tables.model import Line

KEEP_STRUCK = "To print it, take the line off it in the spreadsheet."


@dataclass(slots=True)
class Notes:
    """Filled in as a sheet is read. Rows count from 1 and columns from 0."""

    file: str
    merges: list[Merge] = field(default_factory=list)
    partly_struck: list[tuple[int, int]] = field(default_factory=list)
    hidden_columns: set[int] = field(default_factory=set)
    unshown: dict[str, Diagnostic] = field(default_factory=dict)

    def number(self, value: float, style: Format, row: int, column: int) -> str:
        """The cell for a number. A format that cannot be shown is noted, at the first cell that has it."""
        cell, fault = style.number(value)
        if fault and style.code not in self.unshown:
            self.unshown[style.code] = warning(
                f"the format {quoted(style.code)} {fault}, so {cell_name(row, column)} reads {quoted(cell)}",
                Place(self.file, row, str(cell)),
                "Give such cells a format like d/m/yyyy or 0.00, type them as text, or save the sheet as .csv.",
            )
        return cell

    @property
    def warnings(self) -> tuple[Diagnostic, ...]:
        if not self.partly_struck:
            return ()
        cells = listed([cell_name(*cell) for cell in self.partly_struck], 10)
        place = Place(self.file, self.partly_struck[0][0])
        return (warning(f"struck-out text was left out of {cells}", place, KEEP_STRUCK),)


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    is_visible: bool
    lines: Callable[[Notes], Iterator[Line]]


def cell_name(row: int, column: int) -> str:
    letters = ""
    while column >= 0:
        letters, column = chr(ord("A") + column % 26) + letters, column // 26 - 1
    return f"{letters}{row}"
