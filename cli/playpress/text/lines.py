"""A line of runs and icons, and how lines are stacked in a box."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct

from playpress.base.geometry import MM_PER_PT, Bounds
from playpress.text.face import Face
from playpress.text.model import PlacedIcon, PlacedRun, ShapedRun, TextBlock, TextStyle

ICON_HEIGHT = 1.15
ICON_MARGIN = 0.05
# Keeps rounding from refusing text in a box that was measured from it. In ems.
SLACK = 1e-6


class Line(Struct, gc=False):
    """In ems from the start of the baseline. `left` to `bottom` hold the ink, the width and a capital."""

    runs: Sequence[tuple[ShapedRun, float, str | None]]
    icons: Sequence[tuple[str, Bounds]]
    width: float
    left: float
    top: float
    right: float
    bottom: float


class Metrics(NamedTuple):
    """The room that a font's lines are given whatever their letters, so that baselines agree. In ems."""

    cap_height: float
    ascent: float
    descent: float


def metrics_of(face: Face) -> Metrics:
    above, below = face.reach("ÉÅÑhgjpy(Ç")
    middle = face.cap_height / 2
    return Metrics(
        face.cap_height, max(above, ICON_HEIGHT / 2 + middle), max(below, ICON_HEIGHT / 2 - middle)
    )


def line_of(run: ShapedRun, colour: str | None, cap_height: float) -> Line:
    left, top, right, bottom = run.ink
    width = run.width
    return Line(
        ((run, 0, colour),),
        (),
        width,
        left if left < 0 else 0,
        top if top < -cap_height else -cap_height,
        right if right > width else width,
        bottom if bottom > 0 else 0,
    )


def extent(lines: Sequence[Line], leading: float) -> tuple[float, float, float]:
    """The widest line's width, and the top and bottom of them all from the first baseline."""
    first = lines[0]
    width, top, bottom = first.right - first.left, first.top, first.bottom
    for index in range(1, len(lines)):
        line = lines[index]
        width = max(width, line.right - line.left)
        top = min(top, line.top + index * leading)
        bottom = max(bottom, line.bottom + index * leading)
    return width, top, bottom


def stacked(lines: Sequence[Line], pt: float, style: TextStyle, metrics: Metrics) -> TextBlock | None:
    """The lines in their box, or None if they do not fit it at this size."""
    em = pt * MM_PER_PT
    widest, top, bottom = extent(lines, style.leading)
    cap_height, ascent, descent = metrics
    last = (len(lines) - 1) * style.leading
    middle = (last - cap_height) / 2
    half_width = widest / 2 if style.width is None else style.width / em / 2
    if style.height is None:
        half_height = max(middle + ascent, middle - top, last + descent - middle, bottom - middle)
    else:
        half_height = style.height / em / 2
    if widest > 2 * half_width + SLACK or bottom - top > 2 * half_height + SLACK:
        return None

    if style.valign == "middle":
        y = -middle
    elif style.valign == "top":
        y = ascent - half_height
    else:
        y = half_height - descent - last
    y = _kept_inside(y, top, bottom, half_height)
    runs, icons = [], []
    for line in lines:
        if style.align == "centre":
            x = _kept_inside(-line.width / 2, line.left, line.right, half_width)
        else:
            x = -half_width - line.left if style.align == "left" else half_width - line.right
        for run, start, colour in line.runs:
            runs.append(PlacedRun(run, (x + start) * em, y * em, colour))
        for name, box in line.icons:
            icons.append(PlacedIcon(name, box.through((em, 0, 0, em, x * em, y * em))))
        y += style.leading
    width, height = style.width or 2 * half_width * em, style.height or 2 * half_height * em
    return TextBlock(width, height, pt, tuple(runs), tuple(icons))


def _kept_inside(origin: float, low: float, high: float, reach: float) -> float:
    if origin + low < -reach:
        return -reach - low
    return reach - high if origin + high > reach else origin
