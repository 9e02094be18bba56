"""Turns a photo of a drawing into a sticker. It loads numpy, so import it only when there is a photo.

Pictures come and go as arrays of bytes, height by width by RGB or RGBA.
"""

import numpy as np

from playpress.art import planes
from playpress.art.paper import Page, darkness_of, intruders
from playpress.art.planes import Array
from playpress.art.ruling import without_ruling
from playpress.base.geometry import Bounds

# About a sticker's longer side, in pixels: 10 cm at 300 ppi. Its shape is worked out at half that size.
STICKER_SIDE = 1200
# The darkness that a faint line is brought up to.
_PRINTABLE = 0.7


def cut_out(rgb: Array, page: Page | None) -> Array | None:
    """The drawing alone, cropped and white inside, or None if there is none. `page` is from `find_page`."""
    if page is None:
        return None
    page = without_ruling(page)
    drawn = _drawn(page)
    if not drawn.any():
        return None
    box = planes.box(drawn, 4)
    rows, columns = (
        slice(int(part.start * full / small), int(np.ceil(part.stop * full / small)))
        for part, full, small in zip(box, rgb.shape, drawn.shape, strict=False)
    )
    photo = planes.fit(rgb[rows, columns].transpose(2, 0, 1), STICKER_SIDE)
    colours = (photo / planes.resize(page.paper[:, *box], *photo.shape[1:])).clip(0, 1)
    darkness = planes.fit(darkness_of(colours), STICKER_SIDE // 2)
    floor = planes.resize(page.floor[box], *darkness.shape)
    ink = _ink(darkness, floor) & (planes.resize(planes.grow(drawn, 1)[box], *darkness.shape) > 0.5)
    figure = _figure(ink)
    return _picture(_strengthen(colours, ink, darkness, floor), figure) if figure.any() else None


def portrait_crop(width: int, height: int) -> Bounds:
    """The largest square, in shares of the photo: centred across, and high up, where a face usually is."""
    across, down = min(height / width, 1), min(width / height, 1)
    left, top = (1 - across) / 2, (1 - down) / 5
    return Bounds(left, top, left + across, top + down)


def line_art(sticker: Array) -> Array:
    """The sticker as black lines on white, to colour in: strokes turn black, and patches keep only their edges."""
    colours = planes.fit(sticker.transpose(2, 0, 1)[:3], STICKER_SIDE // 2) / 255
    darkness = darkness_of(colours)
    patches = planes.wider_than(planes.blur(darkness > 0.12, 3) > 0.6, 8)
    patches = planes.reached(patches, planes.shrink(patches, 20) & (planes.blur(colours.mean(0), 9) > 0.38))
    patches |= ~planes.larger_than(~patches, 1500)
    # In a patch, a line is darker than the colour round it in every channel, which a crayon's streak is not.
    light = planes.blur(colours.max(0), 1) + 0.02
    marks = 1 - light / planes.without_strokes(light, 24)
    black = np.where(patches, (marks > 0.3) | planes.border(patches, 3), darkness > 0.35)
    lines = planes.resize(planes.blur(black, 1), *sticker.shape[:2])
    return _bytes(np.stack([1 - planes.ramp(lines, 0.15, 0.4)] * 3), sticker[..., 3] / np.float32(255))


def _drawn(page: Page) -> Array:
    """The ink, without specks, creases, or things that lie over the sheet's edge."""
    ink = page.darkness > page.floor
    edge = planes.grow(~page.sheet, 2)
    shade = planes.wider_than(ink, 3)
    ink &= ~planes.grow(intruders(shade, edge, page.sheet, 40), 3) | (page.darkness > 0.3)
    ink &= ~intruders(planes.grow(ink, 1), edge, page.sheet, 15)
    # A faint or small mark counts if it is near others, like a dash of a broken line.
    groups = planes.label(planes.grow(ink, 5))
    firm = planes.totals(groups, page.darkness > 2.2 * page.floor)
    return np.asarray(ink & (firm > np.maximum(35, 0.1 * planes.totals(groups, ink)))[groups])


def _ink(darkness: Array, floor: Array) -> Array:
    """The ink seen close up, without the blur and smudges beside darker lines."""
    nearby = planes.extreme(np.maximum, darkness, 8)
    ink = darkness > np.maximum(floor, 0.2 * nearby)
    firm = darkness > np.maximum(2.2 * floor, 0.5 * nearby).clip(0.33 * np.percentile(darkness, 99.5))
    marks = planes.grow(ink, 1)
    ink &= planes.reached(marks, firm) | planes.larger_than(marks, 200)
    return np.asarray(ink | planes.wider_than(darkness > floor, 7))


def _figure(ink: Array) -> Array:
    """The ink and what it encloses. A gap in an outline is bridged if it is narrow beside the space behind it."""
    # An outline may be closed by the photo's edge.
    frame = planes.border(np.ones_like(ink), 2)
    cut_off = planes.holes(ink | (frame & planes.grow(ink & frame, 14)))
    margin = 20
    figure = planes.shrink(planes.grow(np.pad(ink | cut_off, margin), 5), 3)
    for reach in (3, 7, 14):
        enclosed = planes.holes(planes.grow(figure, reach))
        figure |= planes.grow(planes.reached(enclosed, planes.shrink(enclosed, 2 * reach)), reach + 1)
    return planes.larger_than(figure | planes.holes(figure), 150)[margin:-margin, margin:-margin]


def _strengthen(colours: Array, ink: Array, darkness: Array, floor: Array) -> Array:
    """Whitens the paper's grain and deepens faint lines in their own hue. Pale patches stay pale."""
    firmest = planes.extreme(np.maximum, planes.blur(darkness, 1), 5)
    gain = (_PRINTABLE / np.maximum(firmest, 0.01)).clip(1, 6)
    gain[planes.grow(planes.wider_than(ink, 7), 4)] = 1
    gain = planes.blur(gain, 3) * planes.grow(ink, 1)
    gain, floor = planes.resize(np.stack([gain, floor]), *colours.shape[1:])
    fine = darkness_of(colours)
    gain = np.minimum(gain, 0.95 / np.maximum(fine, 0.01)) * planes.ramp(fine, 0.6 * floor, 1.3 * floor)
    return np.asarray(1 - (1 - colours) * gain)


def _picture(colours: Array, figure: Array) -> Array:
    """Cropped to the figure, whose steps are smoothed to an edge a pixel or two wide."""
    smooth = planes.resize(planes.blur(planes.blur(figure, 2), 1), *colours.shape[1:])
    alpha = planes.ramp(smooth, 0.42, 0.58)
    return _bytes(colours, alpha)[planes.box(alpha > 0)]


def _bytes(colours: Array, alpha: Array) -> Array:
    """Clear pixels are white, so that nothing of the photo stays hidden in them."""
    opacity = (255 * alpha + 0.5).astype(np.uint8)
    return np.stack([*np.where(opacity, 255 * colours + 0.5, 255).astype(np.uint8), opacity], 2)
