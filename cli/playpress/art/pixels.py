"""Decodes a raster picture for print (upright, 8-bit sRGB, no finer than needed, no metadata), and encodes it."""

import math
from io import BytesIO
from typing import Any, NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps, ImageStat
from PIL.JpegImagePlugin import get_sampling

from playpress.art.colours import PALE
from playpress.art.formats import digest_of
from playpress.art.model import PdfObject, PdfObjects, RasterArt
from playpress.art.raster_file import opened, orientation_of, plain_mode, srgb_transform
from playpress.art.views import WHOLE, View
from playpress.base.diagnostics import InputError
from playpress.base.geometry import Bounds, Matrix

# By EXIF orientation: how to turn the stored picture upright, and the matrix that leads back.
_TURNS: dict[int, tuple[Image.Transpose | None, Matrix]] = {
    1: (None, (1, 0, 0, 1, 0, 0)),
    2: (Image.Transpose.FLIP_LEFT_RIGHT, (-1, 0, 0, 1, 1, 0)),
    3: (Image.Transpose.ROTATE_180, (-1, 0, 0, -1, 1, 1)),
    4: (Image.Transpose.FLIP_TOP_BOTTOM, (1, 0, 0, -1, 0, 1)),
    5: (Image.Transpose.TRANSPOSE, (0, 1, 1, 0, 0, 0)),
    6: (Image.Transpose.ROTATE_270, (0, -1, 1, 0, 0, 1)),
    7: (Image.Transpose.TRANSVERSE, (0, -1, -1, 0, 1, 1)),
    8: (Image.Transpose.ROTATE_90, (0, 1, -1, 0, 1, 0)),
}
_BAND_ROWS = 128
# A viewer that smooths looks a little past the edge of what shows: this share of the picture, at the least.
_MARGIN = 0.002
# In pixels of the result: how far a colour spreads into clear ones, and how far resampling looks.
_SPREAD, _LANCZOS_REACH = 2, 4


class Pixels(NamedTuple):
    """`colour` is RGB or L. `jpeg` holds the encoder's settings, if the picture is a photo."""

    colour: Image.Image
    alpha: Image.Image | None
    jpeg: dict[str, Any] | None


# One file's pixels, by the size that they were decoded at.
Decoded = dict[tuple[int, int], Image.Image]


def decode(
    art: RasterArt, size: tuple[int, int], shared: Decoded | None = None, spare: float = 1.5
) -> Pixels:
    """Crops of one file are given the same `shared`, so that it is decoded once.

    A JPEG is read at no less than `spare` times the size, and resampled from there.
    """
    with opened(art.source, art.name) as source:
        orientation = orientation_of(source)
        jpeg = _jpeg_settings(source, is_moved=size != art.pixels or art.crop != WHOLE or bool(art.shown))
        turn, to_stored = _TURNS[orientation]
        crop = art.crop.through(to_stored)
        width, height = reversed(size) if orientation >= 5 else size
        source.draft(None, (round(spare * width / crop.width), round(spare * height / crop.height)))
        pixels = source if shared is None else shared.setdefault(source.size, source)
        colour, alpha = _channels(pixels, crop, (width, height))
        if pixels is source and not art.digest.startswith(digest_of(art.source)):
            raise InputError("picture-changed", picture=art.name)
        if shared is None:
            source.close()  # frees its pixels
    if alpha and alpha.getextrema() == (255, 255):
        alpha = None
    if art.tint or art.grey:
        colour = colour.convert("L")
    if turn is not None:
        colour, alpha = colour.transpose(turn), alpha and alpha.transpose(turn)
    if art.shown is not None:
        mask = _mask(art.shown, size)
        colour, alpha = _blank_outside(colour, mask), alpha and _blank_outside(alpha, mask)
    if art.pale:
        colour = colour.point(lambda value: round(255 - (255 - value) * PALE))
    if art.tint:
        # With no clear pixels to give its shape, an icon is taken to be dark on white.
        alpha = alpha or ImageOps.invert(colour)
        colour, jpeg = Image.new("RGB", size, art.tint), None
    return Pixels(colour, alpha, jpeg)


def _mask(views: tuple[View, ...], size: tuple[int, int]) -> Image.Image:
    mask = Image.new("1", size)
    pen, margin = ImageDraw.Draw(mask), 1 + round(max(size) * _MARGIN)
    for view in views:
        corners = [(x * size[0], y * size[1]) for x, y in view]
        pen.polygon(corners, 1)
        pen.line([*corners, *corners[:2]], 1, 2 * margin + 1, "curve")
    return mask


def _blank_outside(image: Image.Image, mask: Image.Image) -> Image.Image:
    """The blank is the mean of what shows, so that it tints no edge when the picture is shown small."""
    mean = tuple(map(round, ImageStat.Stat(image, mask).mean))
    return Image.composite(image, Image.new(image.mode, image.size, mean), mask)


def picture_file(art: RasterArt, size: tuple[int, int]) -> bytes:
    """A JPEG of a photo with no clear pixels, or else a PNG."""
    image, alpha, jpeg = decode(art, size)
    if alpha:
        image.putalpha(alpha)
    return encode(image, None if alpha else jpeg)


def encode(image: Image.Image, jpeg: dict[str, Any] | None = None) -> bytes:
    """A JPEG file with these settings, or else a PNG."""
    file = BytesIO()
    image.save(file, "JPEG" if jpeg else "PNG", **(jpeg or {}))
    return file.getvalue()


def _jpeg_settings(source: Image.Image, is_moved: bool) -> dict[str, Any] | None:
    if source.format in ("JPEG", "MPO") and source.mode != "CMYK" and not is_moved:
        # Encoding again with the same tables loses almost nothing, and keeps the file's size.
        return {"qtables": getattr(source, "quantization", None), "subsampling": get_sampling(source)}
    if source.format in ("JPEG", "MPO", "HEIF", "AVIF") or _is_lossy_webp(source):
        return {"quality": 90, "subsampling": 0}
    return None


def _is_lossy_webp(source: Image.Image) -> bool:
    file = getattr(source, "fp", None)
    if source.format != "WEBP" or file is None:
        return False
    file.seek(12)
    while len(header := file.read(8)) == 8 and header[:4] != b"VP8 ":
        length = int.from_bytes(header[4:], "little")
        file.seek(length + length % 2, 1)
    return bool(header[:4] == b"VP8 ")


def _channels(
    source: Image.Image, crop: Bounds, size: tuple[int, int]
) -> tuple[Image.Image, Image.Image | None]:
    """Colour and alpha. Works a band at a time, so that a huge picture is in memory only as it was and will be."""
    to_srgb = srgb_transform(source)
    _rescale_colour_key(source)
    source.load()
    left, top, right, bottom = (round(edge * source.size[side % 2]) for side, edge in enumerate(crop))
    box = left, top, right, bottom
    mode = plain_mode(source)
    colour = Image.new("L" if mode.startswith("L") else "RGB", size)
    alpha = Image.new("L", size) if mode.endswith("A") else None
    for top in range(0, size[1], _BAND_ROWS):
        start, end = max(top - _SPREAD, 0), min(top + _BAND_ROWS + _SPREAD, size[1])
        band = _resized_rows(source, box, size, start, end)
        own_rows = (0, top - start, size[0], end - start)
        if alpha:
            alpha.paste(band.getchannel("A").crop(own_rows), (0, top))
            band = _without_alpha(band)
        colour.paste((to_srgb.apply(band) if to_srgb else band).crop(own_rows), (0, top))
    return colour, alpha


def _resized_rows(
    source: Image.Image, crop: tuple[int, int, int, int], size: tuple[int, int], start: int, end: int
) -> Image.Image:
    """These rows of the cropped picture as it would be at `size`."""
    left, top, right, bottom = crop
    width, height = right - left, bottom - top
    if size == (width, height):
        return _eight_bit(source.crop((left, top + start, right, top + end)))
    # Averaging whole blocks first is much quicker, and looks the same.
    block = max(1, min(width // (2 * size[0]), height // (2 * size[1])))
    step = height / block / size[1]
    first, last = max(int((start - _LANCZOS_REACH) * step), 0), math.ceil((end + _LANCZOS_REACH) * step)
    rows = _eight_bit(source.crop((left, top + first * block, right, min(top + last * block, bottom))))
    reduced = rows.reduce(block)
    box = (0, start * step - first, width / block, min(end * step - first, reduced.height))
    return reduced.resize((size[0], end - start), Image.Resampling.LANCZOS, box)


def _eight_bit(image: Image.Image) -> Image.Image:
    if image.mode == "F":
        return image.point(lambda value: value * 255 + 0.5).convert("L")
    if not image.mode.startswith("I"):
        return image.convert(plain_mode(image))
    wide = image.convert("I")
    key = wide.info.pop("transparency", None)
    grey = wide.point(lambda value: value / 257 + 0.5).convert("L")
    if key is not None:
        above, below = wide.point(lambda v: (v - key) * 255), wide.point(lambda v: (key - v) * 255)
        grey.putalpha(ImageChops.lighter(above.convert("L"), below.convert("L")))
    return grey


def _without_alpha(image: Image.Image) -> Image.Image:
    """Clear pixels take their neighbours' colour, or a viewer that smooths would draw a dark rim."""
    plain = image.mode.removesuffix("A")
    spread = image.convert(plain + "a").filter(ImageFilter.BoxBlur(_SPREAD)).convert(image.mode)
    is_seen = image.getchannel("A").point(lambda alpha: 255 if alpha else 0)
    return Image.composite(image.convert(plain), spread.convert(plain), is_seen)


def _rescale_colour_key(source: Any) -> None:
    """Pillow brings a PNG's pixels to 8 bits, but not always the value that stands for clear."""
    key = source.info.get("transparency")
    depth = source.tile[0].args if source.format == "PNG" and key is not None and source.tile else None
    if depth == "RGB;16B":
        source.info["transparency"] = tuple(value >> 8 for value in key)
    elif depth in ("L;2", "L;4") and key < 16:
        source.info["transparency"] = key * (85 if depth == "L;2" else 17)


def pdf_image(pixels: Pixels) -> PdfObjects:
    colour, alpha, jpeg = pixels
    if alpha is None:
        return [_pdf_object(colour, jpeg)]
    return [_pdf_object(alpha, None), _pdf_object(colour, jpeg, b"/SMask ", 0)]


def _pdf_object(image: Image.Image, jpeg: dict[str, Any] | None, *more: bytes | int) -> PdfObject:
    stream = encode(image, jpeg) if jpeg else _png_stream(encode(image))
    return PdfObject.image(image.size, len(image.mode), stream, *more)


def _png_stream(png: bytes) -> bytes:
    """A PNG's compressed rows, which PDF reads as they are."""
    chunks, start = [], 8
    while start < len(png):
        length = int.from_bytes(png[start : start + 4])
        if png[start + 4 : start + 8] == b"IDAT":
            chunks.append(png[start + 8 : start + 8 + length])
        start += length + 12
    return b"".join(chunks)
