"""Packs cards into the grids that Tabletop Simulator cuts a deck from."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from PIL import Image

from playpress.base.geometry import MM_PER_INCH, Size
from playpress.compose.scene import Page
from playpress.design.export.cards import Card
from playpress.write.png import pixel_size, png_bytes, render

_MOST_PIXELS = 4096
_MOST_COLUMNS, _MOST_ROWS = 10, 7
# A deck's grid may not be a single row or column.
_FEWEST = 2
_FINEST_DPI = 300


@dataclass(frozen=True)
class Grid:
    columns: int
    rows: int

    def dpi(self, size: Size) -> float:
        """The finest at which cells of this size fit a picture."""
        across, down = _MOST_PIXELS // self.columns / size[0], _MOST_PIXELS // self.rows / size[1]
        return min(_FINEST_DPI, across * MM_PER_INCH, down * MM_PER_INCH)

    def png(self, pages: Sequence[Page]) -> bytes:
        """Pages of one size, in reading order."""
        dpi = self.dpi(pages[0].size)
        width, height = pixel_size(pages[0].size, dpi)
        sheet = Image.new("RGB", (width * self.columns, height * self.rows), "white")
        slots: dict[Page, list[int]] = {}
        for slot, page in enumerate(pages):
            slots.setdefault(page, []).append(slot)
        for page, picture in zip(slots, render(list(slots), dpi), strict=True):
            for slot in slots[page]:
                sheet.paste(picture, (slot % self.columns * width, slot // self.columns * height))
        return png_bytes(sheet, dpi)


SINGLE = Grid(1, 1)


@dataclass(frozen=True)
class Sheet:
    """Each slot is a front and its back."""

    grid: Grid
    slots: Sequence[tuple[Page, Page]]


def sheets_of(pile: Sequence[Card]) -> Iterator[Sheet]:
    """Copies share a slot. Sheets are filled evenly, so that no card is coarser than it need be."""
    slots = list(dict.fromkeys((card.front, card.back) for card in pile))
    count = math.ceil(len(slots) / (_MOST_COLUMNS * _MOST_ROWS))
    each = math.ceil(len(slots) / count)
    grid = _best_grid(each, pile[0].front.size) if len(pile) > 1 else SINGLE
    for start in range(0, len(slots), each):
        yield Sheet(grid, slots[start : start + each])


def _best_grid(count: int, size: Size) -> Grid:
    grids = (
        Grid(columns, rows)
        for rows in range(_FEWEST, _MOST_ROWS + 1)
        for columns in range(_FEWEST, _MOST_COLUMNS + 1)
        if columns * rows >= count
    )
    return max(grids, key=lambda grid: (grid.dpi(size), -grid.columns * grid.rows))
