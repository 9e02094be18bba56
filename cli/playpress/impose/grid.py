"""Fits as many cards as possible onto a sheet, and marks where to cut and fold it."""

from collections.abc import Iterable
from functools import cached_property, lru_cache

from msgspec import Struct

from playpress.base.geometry import Bounds, Outline, Point, Segment, Size
from playpress.base.settings import PrintSettings
from playpress.compose.scene import Group, Shape, Stroke
from playpress.impose.frames import TOLERANCE, Frame, frames
from playpress.impose.small_print import GREY, WHITE

_HAIRLINE = Stroke("#666666", 0.12, cap="butt")
_FOLD = Stroke("#666666", 0.12, dash=(1.5, 1.5), cap="butt")
_TICK = Stroke(GREY, 0.2, cap="butt")
_HALO = Stroke(WHITE, 0.5, cap="butt")
_TICK_LENGTH = 3
_CORNER_REACH = 2

Stretch = tuple[float, float]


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


@lru_cache(maxsize=64)
def cut_marks(grid: Grid, count: int, folded: bool) -> Group:
    """Cuts are marked between the cards too, so that they can be found once the margins are off."""
    columns, rows = grid.used(count)
    room = grid.frame.room
    spans = (
        _card_spans(grid.bounds.left, grid.trim[0], grid.bleed, columns),
        _card_spans(grid.bounds.top, grid.trim[1], grid.bleed, rows),
    )
    limits = (room.left, room.right), (room.top, room.bottom)
    ticks: Outline = ()
    on_the_cut: Outline = ()
    for axis in (0, 1):
        cuts = sorted({round(end, 6) for span in spans[axis] for end in span})
        along = spans[1 - axis]
        ticks += _lines(axis, cuts, _between(along, grid.bleed + _TICK_LENGTH, limits[1 - axis]))
        # A line all along the cut would undo what bleed is for.
        on_the_cut += _lines(axis, cuts, _corners(along) if grid.bleed else [(along[0][0], along[-1][1])])
    strokes = [(ticks if grid.bleed else (), _HALO), (ticks, _TICK), (on_the_cut, _HAIRLINE)]
    if folded:
        axis = int(grid.turned)
        strokes.append((_lines(axis, [sum(span) / 2 for span in spans[axis]], spans[1 - axis]), _FOLD))
    return Group(tuple(Shape(outline, stroke=stroke) for outline, stroke in strokes if outline))


def _card_spans(start: float, length: float, bleed: float, count: int) -> list[Stretch]:
    starts = (start + bleed + index * (length + 2 * bleed) for index in range(count))
    return [(first, first + length) for first in starts]


def _between(spans: list[Stretch], reach: float, limit: Stretch) -> list[Stretch]:
    ends = [max(spans[0][0] - reach, limit[0]), *(end for span in spans for end in span)]
    ends.append(min(spans[-1][1] + reach, limit[1]))
    return [(start, end) for start, end in zip(ends[::2], ends[1::2], strict=True) if end - start > 0.1]


def _corners(spans: list[Stretch]) -> list[Stretch]:
    reach = min(_CORNER_REACH, (spans[0][1] - spans[0][0]) / 2)
    return [part for start, end in spans for part in ((start, start + reach), (end - reach, end))]


def _lines(axis: int, positions: Iterable[float], stretches: list[Stretch]) -> Outline:
    """Lines at these x (axis 0) or y (axis 1), over each stretch of the other axis."""
    segments: list[Segment] = []
    for position in positions:
        for stretch in stretches:
            start, end = ((position, along) if axis == 0 else (along, position) for along in stretch)
            segments += ("M", start), ("L", end)
    return tuple(segments)
