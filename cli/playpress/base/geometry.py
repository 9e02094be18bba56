"""Points, sizes, boxes, outlines and transforms. Lengths are millimetres, x to the right and y down."""

import math
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

MM_PER_INCH = 25.4
MM_PER_PT = MM_PER_INCH / 72
# What print services ask for.
SERVICE_BLEED = MM_PER_INCH / 8

Point = tuple[float, float]
Size = tuple[float, float]
Matrix = tuple[float, float, float, float, float, float]
# ("M", (x, y)), ("L", (x, y)), ("C", (x1, y1, x2, y2, x, y)) or ("Z", ()).
Segment = tuple[str, tuple[float, ...]]
Outline = tuple[Segment, ...]

IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
# How far a cubic's handles reach to draw a quarter circle.
_KAPPA = 0.5522847498

# Standard papers and cards, upright.
PAPERS: dict[str, Size] = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "legal": (215.9, 355.6),
    "a5": (148, 210),
    "a3": (297, 420),
    "tabloid": (279.4, 431.8),
}

CARD_SIZES: dict[str, Size] = {
    "poker": (63.5, 88.9),
    "bridge": (57.15, 88.9),
    "mini": (44.45, 63.5),
    "mini-us": (41, 63),
    "mini-euro": (44, 68),
    "euro": (59, 92),
    "tarot": (69.85, 120.65),
    "jumbo": (88.9, 139.7),
    "square": (63.5, 63.5),
    "domino": (44.45, 88.9),
    "business": (50.8, 88.9),
}


class Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, by: float) -> "Bounds":
        return Bounds(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, other: "Bounds", slack: float = 0.01) -> bool:
        return (
            other.left >= self.left - slack
            and other.top >= self.top - slack
            and other.right <= self.right + slack
            and other.bottom <= self.bottom + slack
        )

    def meets(self, other: "Bounds") -> bool:
        return (
            other.left <= self.right
            and other.right >= self.left
            and other.top <= self.bottom
            and other.bottom >= self.top
        )

    def within(self, other: "Bounds") -> "Bounds":
        return Bounds(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def through(self, matrix: Matrix) -> "Bounds":
        """The level box around this one once it is transformed."""
        a, b, c, d, e, f = matrix
        left, top, right, bottom = self
        if a == 1 == d and not (b or c):
            return Bounds(left + e, top + f, right + e, bottom + f)
        x, y = (left + right) / 2, (top + bottom) / 2
        half_width, half_height = right - x, bottom - y
        reach_x = abs(a) * half_width + abs(c) * half_height
        reach_y = abs(b) * half_width + abs(d) * half_height
        x, y = a * x + c * y + e, b * x + d * y + f
        return Bounds(x - reach_x, y - reach_y, x + reach_x, y + reach_y)


def centred(width: float, height: float) -> Bounds:
    return Bounds(-width / 2, -height / 2, width / 2, height / 2)


def union(boxes: Iterable[Bounds]) -> Bounds:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Bounds(min(lefts), min(tops), max(rights), max(bottoms))


def transform(x: float = 0, y: float = 0, degrees: float = 0, scale: Size = (1, 1)) -> Matrix:
    """Scale, then turn clockwise, then move."""
    if not degrees:
        return scale[0], 0, 0, scale[1], x, y
    cos, sin = round(math.cos(math.radians(degrees)), 12), round(math.sin(math.radians(degrees)), 12)
    return cos * scale[0], sin * scale[0], -sin * scale[1], cos * scale[1], x, y


def combine(inner: Matrix, outer: Matrix) -> Matrix:
    """The transform that applies `inner` and then `outer`."""
    a, b, c, d, e, f = inner
    p, q, r, s, t, u = outer
    return a * p + b * r, a * q + b * s, c * p + d * r, c * q + d * s, e * p + f * r + t, e * q + f * s + u


def magnification(matrix: Matrix) -> float:
    return max(math.hypot(matrix[0], matrix[1]), math.hypot(matrix[2], matrix[3]))


def line(start: Point, end: Point) -> Outline:
    return ("M", start), ("L", end)


def polygon(corners: Sequence[Point]) -> Outline:
    return ("M", corners[0]), *(("L", corner) for corner in corners[1:]), ("Z", ())


def rectangle(box: Bounds, radius: float = 0) -> Outline:
    radius = min(radius, box.width / 2, box.height / 2)
    if radius > 0:
        return _rounded(box, radius, radius)
    left, top, right, bottom = box
    return polygon([(left, top), (right, top), (right, bottom), (left, bottom)])


def ellipse(box: Bounds) -> Outline:
    return _rounded(box, box.width / 2, box.height / 2)


def _rounded(box: Bounds, rx: float, ry: float) -> Outline:
    left, top, right, bottom = box
    hx, hy = rx * (1 - _KAPPA), ry * (1 - _KAPPA)
    return (
        ("M", (left + rx, top)),
        ("L", (right - rx, top)),
        ("C", (right - hx, top, right, top + hy, right, top + ry)),
        ("L", (right, bottom - ry)),
        ("C", (right, bottom - hy, right - hx, bottom, right - rx, bottom)),
        ("L", (left + rx, bottom)),
        ("C", (left + hx, bottom, left, bottom - hy, left, bottom - ry)),
        ("L", (left, top + ry)),
        ("C", (left, top + hy, left + hx, top, left + rx, top)),
        ("Z", ()),
    )


def transformed(outline: Outline, matrix: Matrix) -> Outline:
    a, b, c, d, e, f = matrix
    steps = ((verb, zip(numbers[::2], numbers[1::2], strict=True)) for verb, numbers in outline)
    return tuple(
        (verb, tuple(n for x, y in points for n in (a * x + c * y + e, b * x + d * y + f)))
        for verb, points in steps
    )


def flattened(outline: Outline, steps: int = 24) -> list[list[Point]]:
    """Each stroke of an outline as a chain of points, with `steps` of them to a curve."""
    chains: list[list[Point]] = []
    for verb, numbers in outline:
        if verb == "M":
            chains.append([(numbers[0], numbers[1])])
        elif verb == "L":
            chains[-1].append((numbers[0], numbers[1]))
        elif verb == "Z":
            chains[-1].append(chains[-1][0])
        else:
            (x0, y0), (x1, y1, x2, y2, x3, y3) = chains[-1][-1], numbers
            chains[-1] += [
                (a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3)
                for a, b, c, d in _weights(steps)
            ]
    return chains


@cache
def _weights(steps: int) -> list[tuple[float, float, float, float]]:
    """How much each of a cubic's four points counts, at each step along it."""
    shares = (step / steps for step in range(1, steps + 1))
    return [((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3) for t in shares]


@lru_cache(maxsize=4096)
def outline_bounds(outline: Outline) -> Bounds:
    xs, ys = zip(*(point for chain in flattened(outline) for point in chain), strict=True)
    return Bounds(min(xs), min(ys), max(xs), max(ys))
