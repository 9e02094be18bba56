"""Says what was done with some rows of a list: once, however many rows it was done to."""

from collections import defaultdict
from collections.abc import Iterator

from playpress.base.diagnostics import Diagnostic, InputError, Place, listed, warning
from playpress.tables import Grid, Row

HIDDEN = "skipped what is hidden or filtered out", "To print it too, show it again and save the list."


class Remarks:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._rows: dict[tuple[str, str | None], list[Row]] = defaultdict(list)

    def add(self, row: Row, message: str, hint: str | None = None) -> None:
        self._rows[message, hint].append(row)

    def __iter__(self) -> Iterator[Diagnostic]:
        for (message, hint), rows in self._rows.items():
            numbers = sorted(set(map(number_of, rows)))
            place = place_of(self._grid, rows[0])
            if len(numbers) > 1:
                yield warning(f"{message}, in rows {listed([*map(str, numbers)], 12)}", place, hint)
            else:
                yield warning(message, place, hint)


def shown_part(grid: Grid) -> Grid:
    if not (shown := grid.without_hidden_columns()).rows:
        raise InputError("every column is hidden", Place(grid.name), "Show the list again, and save it.")
    return shown


def place_of(grid: Grid, row: Row, text: str | None = None) -> Place:
    """Unlike `Grid.place`, this keeps the row's other cells out of reports: they may be private."""
    return Place(grid.name, row.line, text, row.number)


def number_of(row: Row) -> int:
    return row.number or row.line
