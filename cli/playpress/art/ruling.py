"""Finds the straight lines that nobody drew: a page's ruling, and its edges on a pale table."""

import cmath
import math
from collections.abc import Iterator

import numpy as np

from playpress.art import planes
from playpress.art.paper import WORKING_SIDE, Page
from playpress.art.planes import Array


def without_ruling(page: Page) -> Page:
    """Along such lines, only what is darker than they are counts as ink."""
    darkness, sheet, grain = page.darkness, page.sheet, page.floor.min()
    ridges = darkness + planes.without_strokes(-darkness, 2)
    y, x = np.nonzero((ridges > 0.7 * grain) & (darkness < 0.55))
    side = np.sqrt(sheet.sum())
    # Each channel counts apart, so that grey pencil is told from a blue line as dark.
    shades = 1 - page.photo / page.paper
    ruling, long = np.zeros_like(shades), np.zeros_like(sheet)
    lines = list(_straight_lines(x, y, 0.3 * side))
    # They all run one way or square to it. Four times the angle is the same for both.
    usual = cmath.phase(sum(cmath.rect(length, 4 * angle) for _, length, angle in lines))
    for line, length, angle in lines:
        if math.cos(4 * angle - usual) < 0.75:
            continue
        shade = np.percentile(shades[:, y[line], x[line]], 80, 1, keepdims=True)
        ruling[:, y[line], x[line]] = np.maximum(ruling[:, y[line], x[line]], 1.3 * shade + grain / 2)
        long[y[line], x[line]] |= length > 0.45 * side
    found = ruling.any(0)
    if found.sum() > 12 * side:
        # The lines that cross a corner are too short to be found.
        ruling = np.maximum(
            ruling, planes.border(sheet, 30) * np.percentile(ruling[:, found], 90, 1)[:, None, None]
        )
    elif long.any() and planes.hull(long).sum() > 0.15 * sheet.sum():
        # Lines that are dark or short were drawn with a ruler.
        ruling *= long & (planes.extreme(np.maximum, darkness, 2) < 0.3)
    else:
        return page
    ruling = planes.extreme(np.maximum, ruling, 1)
    drawn = planes.larger_than((shades > np.maximum(ruling, grain)).any(0), 12) | planes.wider_than(
        darkness > grain, 4
    )
    return page._replace(floor=np.where(drawn, page.floor, np.maximum(page.floor, ruling.max(0))))


def _straight_lines(x: Array, y: Array, shortest: float) -> Iterator[tuple[Array, int, float]]:
    """A Hough transform. Gives each line as the indices of its points, with its length and angle."""
    x, y = x.astype(np.float32), y.astype(np.float32)
    for angle in np.radians(np.arange(0, 180, 0.5)).tolist():
        cos, sin = math.cos(angle), math.sin(angle)
        offsets = (x * cos + y * sin + WORKING_SIDE).astype(int)
        votes = np.bincount(offsets, minlength=3 * WORKING_SIDE)
        # A line has ink along it and little beside it.
        for offset in np.flatnonzero(
            votes - np.maximum(np.roll(votes, 4), np.roll(votes, -4)) > shortest / 2
        ):
            line = np.flatnonzero((offsets >= offset - 1) & (offsets <= offset + 1))
            length = 2 * len(np.unique((y[line] * cos - x[line] * sin) // 2))
            if length > shortest:
                yield line, length, angle
