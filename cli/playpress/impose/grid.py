"""Lines up pieces of one size, and marks where to cut and fold them."""

import math
from collections.abc import Iterable
from functools import cached_property, lru_cache

from msgspec import Struct

from playpress.base.geometry import Bounds, Outline, Point, Segment, Size
from playpress.compose.scene import Group, Shape, Stroke
from playpress.impose.frames import TOLERANCE
from playpress.impose.small_print import GREY, WHITE

_HAIRLINE = Stroke("#666666", 0.12, cap="butt")
_FOLD = Stroke("#666666", 0.12, dash=(1.5, 1.5), cap="butt")
_TICK = Stroke(GREY, 0.2, cap="butt")
_HALO = Stroke(WHITE, 0.5, cap="butt")
_TICK_LENGTH = 3
_CORNER_REACH = 2

Stretch = tuple[float, float]


class Grid(Struct, frozen=True, dict=True):
    """Fills `room` from its top left. `trim` is one piece as it lies, so its sides are swapped when `turned`.

    Hexagons have the axis that their `points` lie on. Their rows run across it, and every second one is shifted to nest.
    """

    room: Bounds
    trim: Size
    bleed: float
    points: int | None = None
    turned: bool = False

    def on_its_side(self) -> "Grid":
        points = None if self.points is None else 1 - self.points
        return Grid(self.room, (self.trim[1], self.trim[0]), self.bleed, points, not self.turned)

    @cached_property
    def cell(self) -> Size:
        return self.trim[0] + 2 * self.bleed, self.trim[1] + 2 * self.bleed

    def _along_rows(self, pair: Size) -> Size:
        return (pair[1], pair[0]) if self.points == 0 else pair

    @cached_property
    def _steps(self) -> tuple[float, float, float]:
        """From piece to piece, from row to row, and by which a row is shifted."""
        (width, height), (step, pitch) = self._along_rows(self.trim), self._along_rows(self.cell)
        if self.points is None:
            return step, pitch, 0
        # This keeps the sloping sides two bleeds apart.
        slope = math.hypot(width / 2, height / 4)
        return step, height + (4 * slope * self.bleed - height * step / 4) / width, step / 2

    @cached_property
    def _counts(self) -> tuple[int, int, int]:
        """The pieces in a row, those in a shifted row, and the rows."""
        length, depth = self._along_rows((self.room.width + TOLERANCE, self.room.height + TOLERANCE))
        step, pitch, shift = self._steps
        rows = (depth - self._along_rows(self.cell)[1]) // pitch + 1
        return int(length // step), max(int((length - shift) // step), 0), max(int(rows), 0)

    @property
    def columns(self) -> int:
        return self._counts[0]

    @property
    def capacity(self) -> int:
        columns, shifted, rows = self._counts
        return (rows + 1) // 2 * columns + rows // 2 * shifted

    def centre(self, slot: int) -> Point:
        (columns, shifted, _), (step, pitch, shift) = self._counts, self._steps
        pair, index = divmod(slot, columns + shifted)
        is_shifted = index >= columns
        along = (index - columns) * step + shift if is_shifted else index * step
        x, y = self._along_rows((along, (2 * pair + is_shifted) * pitch))
        return self.room.left + self.cell[0] / 2 + x, self.room.top + self.cell[1] / 2 + y

    def bounds_of(self, count: int) -> Bounds:
        count = min(count, self.capacity)
        ends = {min(self.columns, count), min(self.columns + self._counts[1], count), count}
        xs, ys = zip(*(self.centre(end - 1) for end in ends), strict=True)
        return self.room._replace(right=max(xs) + self.cell[0] / 2, bottom=max(ys) + self.cell[1] / 2)


@lru_cache(maxsize=64)
def cut_marks(grid: Grid, count: int, folded: bool, room: Bounds, others: tuple[Bounds, ...]) -> Group:
    """Cuts are marked between the cards too, so that they can be found once the margins are off."""
    spans = (
        _card_spans(grid.room.left, grid.trim[0], grid.bleed, min(count, grid.columns)),
        _card_spans(grid.room.top, grid.trim[1], grid.bleed, -(-count // grid.columns)),
    )
    room = _clear_of(others, grid.bounds_of(count), room)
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


def _clear_of(others: Iterable[Bounds], own: Bounds, room: Bounds) -> Bounds:
    """Ticks stay off the other pieces on a sheet."""
    for side, name in enumerate(Bounds._fields):
        reach = own.grown(-2 * TOLERANCE)._replace(**{name: own.grown(_TICK_LENGTH)[side]})
        if any(map(reach.meets, others)):
            room = room._replace(**{name: own[side]})
    return room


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
