"""Sums on straight edges. Points are complex numbers, which keeps them short."""

from collections.abc import Sequence

from playpress.base.geometry import Bounds, Matrix

Edge = tuple[complex, complex]


def corners_of(box: Bounds, matrix: Matrix) -> list[complex]:
    a, b, c, d, e, f = matrix
    points = (box.left, box.top), (box.right, box.top), (box.right, box.bottom), (box.left, box.bottom)
    return [complex(a * x + c * y + e, b * x + d * y + f) for x, y in points]


def box_round(points: Sequence[complex]) -> Bounds:
    xs, ys = [point.real for point in points], [point.imag for point in points]
    return Bounds(min(xs), min(ys), max(xs), max(ys))


def _wedge(a: complex, b: complex) -> float:
    return a.real * b.imag - a.imag * b.real


def area(edges: Sequence[Edge]) -> float:
    """Above 0 if they run clockwise."""
    return sum(_wedge(*edge) for edge in edges) / 2


def is_inside(point: complex, edges: Sequence[Edge]) -> bool:
    y = point.imag
    crossed = (
        (_wedge(end - start, point - start) > 0) == (end.imag > y)
        for start, end in edges
        if (start.imag > y) != (end.imag > y)
    )
    return sum(crossed) % 2 == 1


def cross(one: Edge, other: Edge) -> bool:
    return all(
        _wedge(b - a, c - a) * _wedge(b - a, d - a) < -1e-12
        for (a, b), (c, d) in ((one, other), (other, one))
    )


def gap(one: Edge, other: Edge) -> float:
    if cross(one, other):
        return 0
    return min(_distance(point, edge) for ends, edge in ((one, other), (other, one)) for point in ends)


def _distance(point: complex, edge: Edge) -> float:
    start, end = edge
    share = min(max(((point - start) / (end - start)).real, 0), 1) if end != start else 0
    return abs(start + share * (end - start) - point)
