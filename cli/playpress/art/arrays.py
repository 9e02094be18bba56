"""Reads, changes and writes pixels with numpy and zlib alone, as a browser must. Arrays are height by width by RGBA."""

import zlib
from functools import lru_cache

import numpy as np

from playpress.art import cutout, planes
from playpress.art.colours import LIGHT, PALE
from playpress.art.formats import png_file, raw_header
from playpress.art.model import PdfObject, PdfObjects, RasterArt
from playpress.art.planes import Array
from playpress.art.views import View

_GREY = np.array([0.299, 0.587, 0.114], np.float32)
# The share of its ink that a light photo keeps. With less, a face is hard to know.
_LIGHT_PHOTO = 0.6


def from_raw(content: bytes) -> Array:
    width, height, depth, start = raw_header(content)
    pixels = np.frombuffer(content, np.uint8, width * height * depth, start).reshape(height, width, depth)
    return pixels if depth == 4 else np.pad(pixels, [(0, 0), (0, 0), (0, 1)], constant_values=255)


def to_raw(rgba: Array) -> bytes:
    header = "P7\nWIDTH {1}\nHEIGHT {0}\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n"
    return header.format(*rgba.shape).encode() + rgba.tobytes()


def resized(rgba: Array, width: int, height: int) -> Array:
    """Clear pixels lose their own colour, and those at an edge take their neighbours', so that no rim shows."""
    layers = rgba.transpose(2, 0, 1)
    if layers[3].min() == 255:
        return rgba if rgba.shape[:2] == (height, width) else _bytes(planes.resize(layers, height, width))
    alpha = layers[3:] / np.float32(255)
    weighted = planes.resize(np.concatenate([(255 - layers[:3]) * alpha, alpha]), height, width)
    spread = np.where(weighted[3] > 0.002, weighted, planes.blur(weighted, 1))
    colours = 255 - spread[:3] / np.maximum(spread[3], 0.002) * (spread[3] > 0.002)
    return _bytes(np.concatenate([colours, 255 * weighted[3:]]))


def printed(art: RasterArt, size: tuple[int, int]) -> tuple[Array, Array | None]:
    """The colour, which has one channel if it is grey, and the alpha if any pixel is not solid."""
    assert isinstance(art.source, bytes)
    is_drawing = art.kind in ("cut-out", "sticker")
    rgba = _lightened(art.source, art.grey) if art.light and is_drawing else from_raw(art.source)
    left, top, right, bottom = (round(edge * rgba.shape[1 - side % 2]) for side, edge in enumerate(art.crop))
    rgba = resized(rgba[top:bottom, left:right], *size)
    if art.shown is not None:
        shows = _mask(art.shown, *size)
        rgba = np.where(shows[..., None], rgba, rgba[shows].mean(0) if shows.any() else 0)
    colour, alpha = rgba[..., :3].astype(np.float32), rgba[..., 3:].astype(np.uint8)
    if art.grey or art.tint:
        colour = (colour @ _GREY)[..., None]
    if art.pale or (art.light and not is_drawing and not art.grey):
        colour = 255 - (255 - colour) * (PALE if art.pale else _LIGHT_PHOTO)
    if art.tint:
        # With no clear pixels to give its shape, an icon is taken to be dark on white.
        alpha = alpha if alpha.min() < 255 else (255.5 - colour).astype(np.uint8)
        colour = np.full((*alpha.shape[:2], 3), list(bytes.fromhex(art.tint[1:])), np.float32)
    return (colour + 0.5).astype(np.uint8), alpha if alpha.min() < 255 else None


@lru_cache(maxsize=4)
def _lightened(content: bytes, is_grey: bool) -> Array:
    """A drawing's lines stay. Its patches of colour turn light, or for mono white."""
    rgba = from_raw(content)
    lines = cutout.line_art(rgba)
    if is_grey:
        return lines
    strength = 1 - (1 - LIGHT) * lines / np.float32(255)
    strength[..., 3] = 1
    return np.asarray(255.5 - (255 - rgba) * strength).astype(np.uint8)


def _mask(views: tuple[View, ...], width: int, height: int) -> Array:
    """What is in a view, or so near one that a viewer which smooths would look at it."""
    y, x = np.ogrid[0.5:height, 0.5:width]
    mask = np.zeros((height, width), bool)
    for view in filter(None, views):
        corners = np.array(view) * (width, height)
        edges = zip(corners, np.roll(corners, -1, 0) - corners, strict=True)
        sides = np.array([dx * (y - top) > dy * (x - left) for (left, top), (dx, dy) in edges if dx or dy])
        mask |= sides.all(0) | ~sides.any(0)
    return planes.grow(mask, 2)


def _bytes(layers: Array) -> Array:
    return np.asarray(layers + 0.5).clip(0, 255).astype(np.uint8).transpose(1, 2, 0)


def pdf_image(art: RasterArt, size: tuple[int, int]) -> PdfObjects:
    def item(pixels: Array, *more: bytes | int) -> PdfObject:
        return PdfObject.image(size, pixels.shape[2], _packed(pixels), *more)

    colour, alpha = printed(art, size)
    return [item(colour)] if alpha is None else [item(alpha), item(colour, b"/SMask ", 0)]


def picture_file(art: RasterArt, size: tuple[int, int]) -> bytes:
    """A PNG."""
    colour, alpha = printed(art, size)
    pixels = colour if alpha is None else np.concatenate([colour, alpha], 2)
    return png_file(size, pixels.shape[2], _packed(pixels))


def _packed(pixels: Array) -> bytes:
    """PNG's rows, each as its difference from the one above. PDF reads them too."""
    rows = pixels.reshape(len(pixels), -1)
    differences = np.diff(rows, axis=0, prepend=np.zeros_like(rows[:1]))
    return zlib.compress(np.pad(differences, [(0, 0), (1, 0)], constant_values=2).tobytes())
