"""Makes a user's photo ready for its place: turned, zoomed, and cut out or framed as a portrait."""

import math
from io import BytesIO

import numpy as np

from playpress.art import arrays, cutout, planes
from playpress.art.converters import TypstError, draw_svg
from playpress.art.model import Art, Framing, Kind, RasterArt
from playpress.art.paper import find_page, is_on_paper
from playpress.art.planes import Array
from playpress.art.standalone import Print, svg_file
from playpress.base.diagnostics import InputError

# In pixels along the longer side: the least that a drawing is studied at, and the most kept of any other picture.
_DRAWING_SIDE, _MOST_SIDE = 1500, 3000
# As shares of a portrait's side, and of a picture's pixels.
_CORNER, _LEAST_CLEAR = 0.14, 0.01


def framed(art: Art, framing: Framing) -> tuple[bytes, Kind]:
    """The raw pixels that are left of the picture, and what was made of it."""
    may_cut = framing.cutout is not False
    rgba = pixels_of(art, (_DRAWING_SIDE if may_cut or framing.is_figure else _MOST_SIDE) * framing.zoom)
    rgba = np.rot90(rgba, -framing.turn // 90)
    part = _part(rgba, framing)
    if not (may_cut or framing.is_figure):
        return arrays.to_raw(_at_most(part, _MOST_SIDE)), ""
    kind: Kind
    if (rgba[..., 3] < 128).mean() > _LEAST_CLEAR:
        figure, kind = part[planes.box(part[..., 3] > 8)] if part[..., 3].max() > 8 else None, "sticker"
    elif may_cut and (is_on_paper(page := find_page(part[..., :3])) or framing.cutout):
        figure, kind = cutout.cut_out(part[..., :3], page), "cut-out"
    else:
        figure, kind = _rounded(_at_most(_part(rgba, framing, True), cutout.STICKER_SIDE)), "portrait"
    if figure is None:
        raise InputError("no-drawing-found", picture=art.name)
    return arrays.to_raw(figure if kind == "cut-out" else _at_most(figure, _MOST_SIDE)), kind


def pixels_of(art: Art, side: float) -> Array:
    """Any picture as RGBA, with its longer side from `side` to twice that, if it has that many pixels."""
    if isinstance(art, RasterArt) and art.is_raw:
        return arrays.from_raw(art.source)  # type: ignore[arg-type]
    from PIL import Image

    from playpress.art.pixels import decode

    if isinstance(art, RasterArt):
        # A JPEG is decoded much faster at a half, a quarter or an eighth of its size.
        step = 2 ** max(0, math.floor(math.log2(max(art.pixels) / side)))
        size = math.ceil(art.pixels[0] / step), math.ceil(art.pixels[1] / step)
        colour, alpha, _ = decode(art, size, spare=1)
        image = colour.convert("RGBA")
        image.putalpha(alpha or 255)
        return np.asarray(image)
    side = min(side, _MOST_SIDE)
    points = max(1, round(side * min(art.aspect, 1))), max(1, round(side * min(1 / art.aspect, 1)))
    fonts = {f"{face.family}.ttf": face.content for face in art.typefaces}
    try:
        png = draw_svg(svg_file(art, Print(*points, dpi=25)), points, fonts, format="png", ppi=72)
    except TypstError as error:
        raise InputError("svg-not-drawn", picture=art.name, reason=str(error)) from error
    return np.asarray(Image.open(BytesIO(png)).convert("RGBA"))


def _part(rgba: Array, framing: Framing, is_square: bool = False) -> Array:
    """What the zoom leaves, with the focus as near its middle as it can be."""
    height, width = rgba.shape[:2]
    box = cutout.portrait_crop(width, height) if is_square else None
    x, y = framing.focus or (box.centre if box else (0.5, 0.5))
    across, down = (min(width, height),) * 2 if is_square else (width, height)
    across, down = max(1, round(across / framing.zoom)), max(1, round(down / framing.zoom))
    left = round(min(max(x * width - across / 2, 0), width - across))
    top = round(min(max(y * height - down / 2, 0), height - down))
    return rgba[top : top + down, left : left + across]


def _at_most(rgba: Array, side: int) -> Array:
    height, width = rgba.shape[:2]
    scale = min(1, side / max(height, width))
    return arrays.resized(rgba, max(1, round(width * scale)), max(1, round(height * scale)))


def _rounded(square: Array) -> Array:
    """With round corners, in which nothing of the photo is left."""
    side = len(square)
    radius = _CORNER * side
    past = (np.abs(np.arange(side) + 0.5 - side / 2) - (side / 2 - radius)).clip(0)
    inside = (radius + 0.5 - np.hypot(past[:, None], past)).clip(0, 1)
    rounded = np.where(inside[..., None] > 0, square, np.uint8(255))
    rounded[..., 3] = square[..., 3] * inside
    return rounded
