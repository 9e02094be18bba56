"""Writes a picture as one self-contained file, at the fineness that its printed size needs."""

import math
from base64 import b64encode
from typing import NamedTuple

from msgspec.structs import replace

from playpress.art.converters import CACHE, PIXELS, converting
from playpress.art.formats import raster_format
from playpress.art.model import SLOT, Art, RasterArt, VectorArt

# Resampling softens a picture, which is not worth it for a small saving.
_SPARE_FINENESS = 1.25
# An SVG may show only a part of a bitmap inside it, so those keep more pixels.
_INNER_FINENESS = 4
_FONT_FACE = "@font-face{font-family:%s;src:url(%s)}"


class Print(NamedTuple):
    """How large a picture is printed, in millimetres, and how finely."""

    width: float
    height: float
    dpi: int


def data_uri(art: Art, width_mm: float, height_mm: float, dpi: int = 300) -> str:
    """The picture for an SVG <image> with preserveAspectRatio="none"."""
    printed = Print(width_mm, height_mm, dpi)
    if isinstance(art, VectorArt):
        return _uri("image/svg+xml", svg_file(art, printed).encode())
    size = pixels_needed(art, printed)
    if not (content := CACHE.get(key := f"file {art.digest} {size}")):
        with converting(art.name):
            from playpress.art.pixels import picture_file

            CACHE.put(key, content := picture_file(art, size), PIXELS)
    return _uri(f"image/{(raster_format(content) or '').lower()}", content)


def svg_file(art: VectorArt, printed: Print) -> str:
    finer = printed._replace(dpi=printed.dpi * _INNER_FINENESS)
    links = [data_uri(_unstretched(picture), *finer) for picture in art.pictures]
    parts = art.markup.split(SLOT)
    parts[1::2] = [links[int(number)] for number in parts[1::2]]
    fonts = "".join(_FONT_FACE % (face.family, _uri("font/ttf", face.content)) for face in art.typefaces)
    return "".join(parts).removesuffix("</svg>") + (fonts and f"<style>{fonts}</style>") + "</svg>"


def pixels_needed(art: RasterArt, printed: Print) -> tuple[int, int]:
    width, height = art.pixels
    scale = max(printed.width / width, printed.height / height) * printed.dpi / 25.4
    if scale * _SPARE_FINENESS >= 1:
        return art.pixels
    return max(1, math.ceil(width * scale - 1e-6)), max(1, math.ceil(height * scale - 1e-6))


def _unstretched(picture: Art) -> Art:
    """How a picture inside an SVG fits its box is for that SVG to say."""
    if isinstance(picture, RasterArt):
        return picture
    return replace(picture, markup=picture.markup.replace(' preserveAspectRatio="none"', "", 1))


def _uri(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}"
