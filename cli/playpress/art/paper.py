"""Finds the sheet of paper in a photo, and how it would look with nothing drawn on it."""

from typing import NamedTuple

import numpy as np

from playpress.art import planes
from playpress.art.planes import Array

# The photo is studied at this size, and lengths are in its pixels.
WORKING_SIDE = 640
_STROKE_RADIUS = 12
# Darkness is the share of the paper's light that is missing, in the channel that lacks most.
_FAINTEST_INK = 0.05


class Page(NamedTuple):
    """`sheet` is a mask, `paper` the blank sheet as it is lit, and `floor` the darkness at which ink begins."""

    photo: Array
    sheet: Array
    paper: Array
    darkness: Array
    floor: Array


def find_page(rgb: Array) -> Page | None:
    photo = planes.fit(rgb.transpose(2, 0, 1), WORKING_SIDE) + 1
    ground = planes.without_strokes(planes.blur(photo, 1), _STROKE_RADIUS)
    strokes = darkness_of(photo / ground) > 0.15
    steps = planes.contrast(ground, 1).max(0)
    sheet, bare = _find_sheet(ground, strokes, planes.shrink(steps < 0.045, 3))
    # Between crayon strokes the paper is tinted, so its colour is taken from further off.
    clear = sheet & bare & (planes.blur(strokes, _STROKE_RADIUS) < 0.5)
    if not clear.any():
        return None
    paper = planes.inpaint(ground, clear.astype(np.float32))
    # The closing follows the tops of the paper's grain.
    paper *= np.median((photo / paper)[:, clear][:, ::7], 1)[:, None, None]
    darkness = darkness_of(photo / paper) * sheet
    middle, low = np.percentile(darkness[clear], [50, 16])
    grain = max(_FAINTEST_INK, float(middle + 4 * (middle - low)))
    # Where the light changes sharply, the paper is less well known.
    floor = np.maximum(grain, planes.extreme(np.maximum, steps, 1) * clear)
    return Page(photo, sheet, paper, darkness, floor)


def is_on_paper(page: Page | None) -> bool:
    """Whether the photo shows paper, drawn on or not, rather than a person, a pet or a scene."""
    if page is None:
        return False
    height, width = page.sheet.shape
    colour = np.median(page.paper[:, page.sheet], 1)
    if page.sheet[height // 3 : -height // 3, width // 3 : -width // 3].mean() < 0.7:
        return False
    if colour.min() < max(70, 0.45 * colour.max()):
        return False
    # Someone before a white wall is solid, and goes on past its edge or, unlike paint, is shaded.
    ink = page.darkness > 0.12
    solid = planes.wider_than(planes.blur(ink, 2) > 0.6, 14)
    if solid.sum() < max(0.03 * page.sheet.sum(), 0.4 * ink.sum()):
        return True
    if (solid & planes.border(page.sheet, 1)).sum() > 110:
        return False
    shading = planes.contrast(planes.blur((page.photo / page.paper).mean(0), 4), 5)
    is_shaded = np.median(shading[planes.shrink(solid, 10)]) > 0.2
    return not (is_shaded and (solid & planes.border(page.sheet, 20)).any())


def darkness_of(colours: Array) -> Array:
    return np.asarray(1 - colours.min(0))


def _find_sheet(ground: Array, strokes: Array, smooth: Array) -> tuple[Array, Array]:
    """The sheet, and the part of it that no wide patch of colour covers."""
    regions = planes.label(smooth)
    y, x = (np.hanning(length + 2)[1:-1] for length in smooth.shape)
    # The paper is large, central and, above all, white.
    whiteness = (ground.min(0) * ground.mean(0)) ** 2
    main = smooth & (regions == planes.totals(regions, np.outer(y, x) * whiteness).argmax())
    if not main.any():
        return main, main
    tint = ground / np.median(ground[:, main][:, ::7], 1)[:, None, None]
    likeness = tint.min(0) / tint.max(0) * (tint.max(0) > 0.3)
    areas = planes.totals(regions, smooth)
    alike, same = (planes.totals(regions, ~strokes & (likeness > n)) > 0.75 * areas for n in (0.7, 0.9))
    # A sharp shadow parts the paper into regions. Unlike a patch of pale paint, it comes from outside.
    shaded = same & _stick_out(regions, main) | alike & _stick_out(regions, main | alike[regions])
    bare = (main | shaded[regions]) & (likeness > 0.55)
    # Folds of cloth can be as pale as paper, but dark ones part them.
    expanses = planes.larger_than(bare & (planes.blur(strokes, 5) < 0.4), 0.015 * bare.size)
    if not expanses.any():
        return expanses, expanses
    sheet = planes.hull(expanses)
    bare = sheet & planes.shrink(planes.grow(bare, 10), 9)
    edge = planes.grow(~sheet, 2) | planes.border(sheet, 2) & planes.wider_than(~bare, 24)
    return sheet & ~planes.grow(intruders(sheet & ~bare, edge, sheet, 60), 3), bare


def _stick_out(regions: Array, mask: Array) -> Array:
    """For each region, whether it reaches the edge of the mask's hull."""
    hull = planes.hull(mask)
    return planes.totals(regions, ~hull | planes.border(hull, 6)) > 0


def intruders(mask: Array, edge: Array, sheet: Array, depth: int) -> Array:
    """The parts of the mask that come over the edge and not much further, such as a thumb or a strip of table."""
    parts = planes.label(mask)
    shallow = planes.totals(parts, planes.border(sheet, depth)) > 0.7 * planes.totals(parts, mask)
    return np.asarray(shallow & (planes.totals(parts, edge) > 0))[parts]
