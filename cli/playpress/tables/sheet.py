"""What the readers of every kind of workbook give: sheets, and what is known of them besides their cells."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from playpress.base.diagnostics import Diagnostic, Place, warning
from playpress.base.wording import listed
from playpress.tables.formats.codes import Format
from playpress.tables.merging import Merge
from playpress.tables.model import Line


@dataclass(slots=True)
class SheetExtras:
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
            place, name = Place(self.file, row, str(cell)), cell_name(row, column)
            self.unshown[style.code] = warning(
                "format-not-shown", place, format=style.code, reason=fault, cell=name, value=str(cell)
            )
        return cell

    @property
    def warnings(self) -> tuple[Diagnostic, ...]:
        if not self.partly_struck:
            return ()
        cells = listed([cell_name(*cell) for cell in self.partly_struck], 10)
        rows = [row for row, _ in self.partly_struck]
        place = Place(self.file, rows[0])
        return (warning("struck-text", place, cells=cells, rows=rows),)


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    is_visible: bool
    lines: Callable[[SheetExtras], Iterator[Line]]


def cell_name(row: int, column: int) -> str:
    letters = ""
    while column >= 0:
        letters, column = chr(ord("A") + column % 26) + letters, column // 26 - 1
    return f"{letters}{row}"
