"""Reads SVG path data into an outline of lines and cubics."""

import math
import re
from functools import lru_cache

from playpress.base.diagnostics import InputError
from playpress.base.geometry import Outline, Point, Segment

_STRAY = re.compile(
    r"[^MmLlHhVvCcSsQqTtAaZz\d\s,.+\-eE]|(?<![\d.])[eE]|[eE](?![-+]?\d)|[-+](?![\d.])|(?<!\d)\.(?!\d)",
    re.ASCII,
)
# fontTools would read 05 as two numbers. In an arc, where flags may be run together, it is two.
_ARC_OR_PADDING = re.compile(r"([Aa][^B-DF-Zb-df-z]*)|(?<![\d.])0+(?=\d)")
_FARTHEST = 100_000


class _Pen:
    """The pen that fontTools' parser draws with. Its method names are fontTools' own."""

    def __init__(self) -> None:
        self.segments: list[Segment] = []
        self._start = self._at = (0.0, 0.0)

    def moveTo(self, point: Point) -> None:
        self._start = point
        self._add("M", point)

    def lineTo(self, point: Point) -> None:
        self._add("L", point)

    def curveTo(self, *points: Point) -> None:
        self._add("C", *points)

    def qCurveTo(self, handle: Point, end: Point) -> None:
        first, second = (((x + 2 * handle[0]) / 3, (y + 2 * handle[1]) / 3) for x, y in (self._at, end))
        self._add("C", first, second, end)

    def arcTo(self, rx: float, ry: float, degrees: float, large: bool, sweep: bool, end: Point) -> None:
        from fontTools.svgLib.path.arc import EllipticalArc

        if rx and ry:
            EllipticalArc(complex(*self._at), rx, ry, degrees, large, sweep, complex(*end)).draw(self)
        else:
            self.lineTo(end)

    def closePath(self) -> None:
        self.segments.append(("Z", ()))
        self._at = self._start

    def endPath(self) -> None:
        """An open stroke needs no mark at its end."""

    def _add(self, verb: str, *points: Point) -> None:
        numbers = tuple(number for point in points for number in point)
        if not all(math.isfinite(number) and abs(number) < _FARTHEST for number in numbers):
            raise ValueError
        self.segments.append((verb, numbers))
        self._at = points[-1]


@lru_cache(maxsize=1024)
def read_path_data(data: str) -> Outline:
    from fontTools.svgLib.path.parser import parse_path

    if stray := _STRAY.search(data):
        raise InputError("stray-in-path-data", value=data, stray=data[stray.start() :][:20])
    pen = _Pen()
    try:
        if data.lstrip()[:1] in ("M", "m"):
            parse_path(_ARC_OR_PADDING.sub(lambda found: found[1] or "", data), pen)
    except (ValueError, IndexError, TypeError, AttributeError, ArithmeticError):
        pen.segments = []
    if not pen.segments:
        raise InputError("path-data-invalid", value=data)
    return tuple(pen.segments)
