"""Geometry of views. A view is the part of a plane that shows: a convex polygon, which is empty if nothing does."""

from functools import lru_cache

from playpress.base.geometry import IDENTITY, Bounds, Matrix, Point

View = tuple[Point, ...]

# A whole picture, in the coordinates that views of it are given in.
WHOLE = Bounds(0, 0, 1, 1)


def view_of(box: Bounds) -> View:
    return (box.left, box.top), (box.right, box.top), (box.right, box.bottom), (box.left, box.bottom)


def box_round(view: View) -> Bounds:
    xs, ys = zip(*view, strict=True)
    return Bounds(min(xs), min(ys), max(xs), max(ys))


def onto(box: Bounds) -> Matrix:
    """The transform that stretches a whole picture over this box."""
    return box.width, 0, 0, box.height, box.left, box.top


def into(view: View, matrix: Matrix) -> View:
    """The view in the coordinates of something that is drawn through `matrix`."""
    if matrix == IDENTITY:
        return view
    a, b, c, d, e, f = matrix
    if not (scale := a * d - b * c):
        return ()
    return tuple(((d * (x - e) - c * (y - f)) / scale, (a * (y - f) - b * (x - e)) / scale) for x, y in view)


def within(view: View, box: Bounds) -> View:
    for side, limit in enumerate(box):
        axis, sign = side % 2, 1 if side < 2 else -1
        corners = []
        for start, end in zip(view, view[1:] + view[:1], strict=True):
            before, after = (start[axis] - limit) * sign, (end[axis] - limit) * sign
            if before >= 0:
                corners.append(start)
            if before * after < 0:
                along = start[1 - axis] + (end[1 - axis] - start[1 - axis]) * before / (before - after)
                corners.append((along, limit) if axis else (limit, along))
        view = tuple(corners)
    return view if len(view) > 2 else ()


# Card after card has its pictures in the same places.
@lru_cache(maxsize=1024)
def holds(view: View, box: Bounds, sliver: float = 0.0005) -> bool:
    """Whether all of the box shows, but for this share of it."""
    return _area(within(into(view, onto(box)), WHOLE)) >= 1 - sliver


def _area(view: View) -> float:
    edges = zip(view, view[1:] + view[:1], strict=True)
    return abs(sum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in edges)) / 2
