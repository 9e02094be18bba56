"""The shape that a piece is cut to: what lies inside it, and how far its bleed reaches."""

import cmath
import math
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

from playpress.base.geometry import (
    Bounds,
    Matrix,
    Outline,
    Point,
    Segment,
    Size,
    flattened,
    outline_bounds,
    transform,
    transformed,
)

_STEPS_TO_A_CURVE = 12
_ARC_STEP = math.radians(12)
_SAME_POINT = 1e-3

# Points are complex numbers, which keeps the geometry short.
Edge = tuple[complex, complex]


class Cut:
    """`outline` is closed rings, and a ring inside another is a hole. `slits` and `folds` are open lines.

    Pieces of one shape share one of these, so what is worked out from it is worked out once.
    """

    def __init__(self, outline: Outline, slits: Outline = (), folds: Outline = ()) -> None:
        self.outline, self.slits, self.folds = outline, slits, folds

    @property
    def bounds(self) -> Bounds:
        return outline_bounds(self.outline)

    @cached_property
    def behind(self) -> "Cut":
        """The same shape as its back sees it, turned over like the page of a book."""
        mirror = transform(scale=(-1, 1))
        return Cut(*(transformed(lines, mirror) for lines in (self.outline, self.slits, self.folds)))

    @cached_property
    def edges(self) -> list[Edge]:
        return _edges(self.outline)

    @cached_property
    def hexagon(self) -> tuple[Size, int] | None:
        """If it is a hexagon that can nest: its size, and the axis that its points lie on."""
        if len(self.edges) == 6:
            size = round(self.bounds.width, 6), round(self.bounds.height, 6)
            for points in (0, 1):
                corners = [complex(*corner) for corner in hexagon_corners(size, is_flat=not points)]
                if all(any(abs(at - start) < 0.01 for start, _ in self.edges) for at in corners):
                    return size, points
        return None

    @cached_property
    def _boxed_edges(self) -> list[tuple[Bounds, Edge]]:
        return [(_box_round(edge), edge) for edge in (*self.edges, *_edges(self.slits))]

    def holds(self, box: Bounds, matrix: Matrix, margin: float = 0) -> bool:
        """Whether a box, once transformed, is inside the shape and more than `margin` from every cut."""
        corners = _corners_of(box, matrix)
        return is_inside(corners[0], self.edges) and not self._comes_near(corners, margin)

    def meets(self, box: Bounds, matrix: Matrix, margin: float = 0) -> bool:
        corners = _corners_of(box, matrix)
        return is_inside(corners[0], self.edges) or self._comes_near(corners, margin)

    def _comes_near(self, corners: Sequence[complex], margin: float) -> bool:
        reach, sides = _box_round(corners).grown(margin), list(pairwise((*corners, corners[0])))
        return any(
            is_inside(edge[0], sides) or any(_gap(edge, side) <= margin for side in sides)
            for box, edge in self._boxed_edges
            if box.meets(reach)
        )

    def crosses_itself(self) -> bool:
        active: list[tuple[Bounds, Edge]] = []
        for box, edge in sorted(self._boxed_edges[: len(self.edges)], key=lambda each: each[0].left):
            active = [each for each in active if each[0].right >= box.left]
            if any(_do_cross(edge, other) for _, other in active):
                return True
            active.append((box, edge))
        return False


def hexagon_corners(size: Size, is_flat: bool) -> list[Point]:
    quarters = (0, -2), (2, -1), (2, 1), (0, 2), (-2, 1), (-2, -1)
    corners = [(-y, x) if is_flat else (x, y) for x, y in quarters]
    return [(x * size[0] / 4, y * size[1] / 4) for x, y in corners]


@lru_cache(maxsize=1024)
def cut_along(path: Outline, folds: Outline) -> Cut:
    """The closed parts of the path are the shape, and its open parts are slits."""
    parts = _parts(path)
    rings = [part for part in parts if _is_ring(part)]
    outline: list[Segment] = []
    for ring in rings:
        edges = _edges(ring)
        is_hole = is_inside(
            edges[0][0], [edge for other in rings if other is not ring for edge in _edges(other)]
        )
        # PDF and SVG leave a hole only where a ring runs the other way.
        outline += ring if (_area(edges) < 0) == is_hole else _reversed(ring)
    return Cut(tuple(outline), tuple(step for part in parts if part not in rings for step in part), folds)


@lru_cache(maxsize=1024)
def with_bleed(cut: Cut, bleed: float) -> Outline:
    """All that is within `bleed` of the shape. It loops in the hollows, which a non-zero fill covers."""
    if not bleed:
        return cut.outline
    outline: list[Segment] = []
    # A mirrored shape runs anticlockwise, so its outside is on the other side.
    outward = -1j if _area(cut.edges) > 0 else 1j
    for edges in map(_edges, _parts(cut.outline)):
        normals = [outward * bleed * (end - start) / abs(end - start) for start, end in edges]
        points: list[complex] = []
        for (corner, _), before, after in zip(edges, [normals[-1], *normals], normals, strict=False):
            points += _round_corner(corner, before, after, outward)
        outline += [("L" if index else "M", (p.real, p.imag)) for index, p in enumerate(points)]
        outline.append(("Z", ()))
    return tuple(outline)


def _round_corner(corner: complex, before: complex, after: complex, outward: complex) -> Iterator[complex]:
    turn = cmath.phase(after / before)
    if turn * outward.imag > 0:
        yield from (corner + before, corner, corner + after)
    else:
        steps = max(math.ceil(abs(turn) / _ARC_STEP), 1)
        yield from (corner + before * cmath.rect(1, turn * step / steps) for step in range(steps + 1))


def _parts(path: Outline) -> list[Outline]:
    starts = [index for index, (verb, _) in enumerate(path) if verb == "M"]
    return [path[start:end] for start, end in pairwise([*starts, len(path)])]


def _distinct(points: list[complex]) -> list[complex]:
    return [points[0], *(point for last, point in pairwise(points) if abs(point - last) > _SAME_POINT)]


def _edges(outline: Outline) -> list[Edge]:
    chains = ([complex(*point) for point in chain] for chain in flattened(outline, _STEPS_TO_A_CURVE))
    return [edge for chain in chains for edge in pairwise(_distinct(chain))]


def _is_ring(part: Outline) -> bool:
    edges = _edges(part)
    return len(edges) > 2 and abs(edges[-1][1] - edges[0][0]) < 2 * _SAME_POINT


def _reversed(ring: Outline) -> Outline:
    steps = [numbers for verb, numbers in ring if verb != "Z"]
    backwards: list[Segment] = [("M", steps[-1][-2:])]
    for before, step in reversed(list(pairwise(steps))):
        backwards.append(
            ("C", (*step[2:4], *step[:2], *before[-2:])) if len(step) > 2 else ("L", before[-2:])
        )
    return (*backwards, ("Z", ()))


def _corners_of(box: Bounds, matrix: Matrix) -> list[complex]:
    a, b, c, d, e, f = matrix
    points = (box.left, box.top), (box.right, box.top), (box.right, box.bottom), (box.left, box.bottom)
    return [complex(a * x + c * y + e, b * x + d * y + f) for x, y in points]


def _box_round(points: Sequence[complex]) -> Bounds:
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return Bounds(min(xs), min(ys), max(xs), max(ys))


def _cross_product(a: complex, b: complex) -> float:
    return a.real * b.imag - a.imag * b.real


def _area(edges: Sequence[Edge]) -> float:
    """Above 0 if they run clockwise."""
    return sum(_cross_product(*edge) for edge in edges) / 2


def is_inside(point: complex, edges: Sequence[Edge]) -> bool:
    y = point.imag
    crossed = (
        (_cross_product(end - start, point - start) > 0) == (end.imag > y)
        for start, end in edges
        if (start.imag > y) != (end.imag > y)
    )
    return sum(crossed) % 2 == 1


def _do_cross(one: Edge, other: Edge) -> bool:
    return all(
        _cross_product(b - a, c - a) * _cross_product(b - a, d - a) < -1e-12
        for (a, b), (c, d) in ((one, other), (other, one))
    )


def _gap(one: Edge, other: Edge) -> float:
    if _do_cross(one, other):
        return 0
    return min(_distance(point, edge) for ends, edge in ((one, other), (other, one)) for point in ends)


def _distance(point: complex, edge: Edge) -> float:
    start, end = edge
    share = min(max(((point - start) / (end - start)).real, 0), 1) if end != start else 0
    return abs(start + share * (end - start) - point)
