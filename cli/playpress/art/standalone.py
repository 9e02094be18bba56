"""Writes a picture as one self-contained file, at the resolution that its printed size needs."""

import math
import re
from base64 import b64encode
from functools import cache
from typing import NamedTuple

from msgspec.structs import replace

from playpress.art.converters import CACHE, PIXELS, converting
from playpress.art.cropping import blanked
from playpress.art.formats import raster_format
from playpress.art.model import SLOT, Art, RasterArt, VectorArt
from playpress.art.views import WHOLE, view_of
from playpress.base.diagnostics import InputError

# Resampling softens a picture, which is not worth it for a small saving.
_SPARE_RESOLUTION = 1.25
# An SVG may show only a part of a bitmap inside it, so those keep more pixels.
_INNER_RESOLUTION = 4
_WORD = r"[\w.:-]*"
_FONT_FACE = "@font-face{font-family:%s;src:url(%s)}"


class Print(NamedTuple):
    """How large a picture is printed, in millimetres, and how finely."""

    width: float
    height: float
    dpi: int


def data_uri(art: Art, width_mm: float, height_mm: float, dpi: int = 300) -> str:
    """The picture for an SVG <image> with preserveAspectRatio="none"."""
    printed = Print(width_mm, height_mm, dpi)
    if isinstance(art, VectorArt) and not art.is_private:
        content = svg_file(art, printed).encode()
    elif not (content := CACHE.get(key := f"file {key_of(art, printed)}") or b""):
        CACHE.put(key, content := _file(art, printed), PIXELS)
    return _uri(f"image/{(raster_format(content) or 'svg+xml').lower()}", content)


def key_of(art: Art, printed: Print) -> str:
    """All that a conversion depends on."""
    if isinstance(art, RasterArt):
        return f"{art.digest} {pixels_needed(art, printed)}"
    return f"{art.digest} {printed if art.has_pixels else ''}"


def _file(art: Art, printed: Print) -> bytes:
    if isinstance(art, VectorArt):
        return svg_file(art, printed).encode()
    with converting(art.name):
        if art.is_raw:
            from playpress.art.arrays import picture_file
        else:
            from playpress.art.pixels import picture_file
        return picture_file(art, pixels_needed(art, printed))


def svg_file(art: VectorArt, printed: Print) -> str:
    if not art.markup:
        raise InputError("picture-not-converted", picture=art.name)
    markup = _as_shown(art, printed) if art.pictures or art.shown is not None else art.markup
    fonts = "".join(_FONT_FACE % (face.family, _uri("font/ttf", face.content)) for face in art.typefaces)
    return _without_names(markup).removesuffix("</svg>") + (fonts and f"<style>{fonts}</style>") + "</svg>"


def _without_names(markup: str) -> str:
    """Drawing programs write the names of layers and pictures as ids, which nothing links to."""
    linked = set(re.findall(f"#({_WORD})", markup))
    return re.sub(f' id="({_WORD})[^"]*"', lambda found: found[0] * (found[1] in linked), markup)


def _as_shown(art: VectorArt, printed: Print) -> str:
    """Its markup, with only what shows of it and of the pictures inside it."""
    from playpress.art import svg_xml
    from playpress.art.svg_pruning import prune

    root = svg_xml.parse(art.markup.replace(SLOT, "").encode(), art.name)
    shown = [view_of(WHOLE)] if art.shown is None else art.shown
    views = prune(root, shown, lambda number: art.pictures[int(number)].aspect, art.name)
    finer = printed._replace(dpi=printed.dpi * _INNER_RESOLUTION)

    @cache
    def link(number: str) -> str:
        return data_uri(_unstretched(blanked(art.pictures[int(number)], views[number])), *finer)

    for element in root.iter():
        if element.tag in ("image", "feImage") and (number := element.get("href", "")).isdigit():
            element.set("href", link(number))
    return svg_xml.serialise(root)


def pixels_needed(art: RasterArt, printed: Print) -> tuple[int, int]:
    width, height = art.pixels
    scale = max(printed.width / width, printed.height / height) * printed.dpi / 25.4
    if scale * _SPARE_RESOLUTION >= 1:
        return art.pixels
    return max(1, math.ceil(width * scale - 1e-6)), max(1, math.ceil(height * scale - 1e-6))


def _unstretched(picture: Art) -> Art:
    """How a picture inside an SVG fits its box is for that SVG to say."""
    if isinstance(picture, RasterArt):
        return picture
    return replace(picture, markup=picture.markup.replace(' preserveAspectRatio="none"', "", 1))


def _uri(kind: str, content: bytes) -> str:
    return f"data:{kind};base64,{b64encode(content).decode()}"
