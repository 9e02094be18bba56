"""Fits as many cards as possible onto a sheet, in a grid of straight cuts."""

from functools import cached_property

from msgspec import Struct

from playpress.base.geometry import Bounds, Point, Size
from playpress.base.settings import PrintSettings
from playpress.impose.frames import TOLERANCE, Frame, frames


class Grid(Struct, frozen=True, dict=True):
    """`trim` is one card as it lies on the sheet, so its sides are swapped when `turned`."""

    frame: Frame
    trim: Size
    bleed: float
    turned: bool

    @property
    def cell(self) -> Size:
        return self.trim[0] + 2 * self.bleed, self.trim[1] + 2 * self.bleed

    @cached_property
    def columns(self) -> int:
        return int((self.frame.room.width + TOLERANCE) // self.cell[0])

    @cached_property
    def rows(self) -> int:
        return int((self.frame.room.height + TOLERANCE) // self.cell[1])

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @cached_property
    def bounds(self) -> Bounds:
        width, height = self.columns * self.cell[0], self.rows * self.cell[1]
        x, y = self.frame.centre_for((width, height))
        return Bounds(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    def centre(self, slot: int) -> Point:
        row, column = divmod(slot, self.columns)
        return self.bounds.left + (column + 0.5) * self.cell[0], self.bounds.top + (row + 0.5) * self.cell[1]

    def used(self, count: int) -> tuple[int, int]:
        """How many columns and rows this many cards reach into."""
        return min(count, self.columns), -(-count // self.columns)


def best_grid(trim: Size, bleed: float, settings: PrintSettings) -> Grid:
    """Cards are turned only if more fit that way."""
    grids = [
        Grid(frame, (trim[1], trim[0]) if turned else trim, bleed, turned)
        for turned in (False, True)
        for frame in frames(settings)
    ]
    return max(grids, key=lambda grid: grid.capacity)
