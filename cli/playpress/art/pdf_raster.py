"""Writes a raster picture as a PDF image."""

from collections.abc import Mapping
from typing import Any

from PIL.Image import Image

from playpress.art.model import Art, PdfObject, PdfObjects, RasterArt
from playpress.art.pixels import Decoded, Pixels, decode, encode


def convert_rasters(sizes: Mapping[RasterArt, tuple[int, int]]) -> dict[Art, PdfObjects]:
    """The pictures are all of one file."""
    shared: Decoded | None = {} if len(sizes) > 1 else None
    return {art: _objects(decode(art, size, shared)) for art, size in sizes.items()}


def _objects(pixels: Pixels) -> PdfObjects:
    colour, alpha, jpeg = pixels
    if alpha is None:
        return [_image(colour, jpeg)]
    return [_image(alpha, None), _image(colour, jpeg, b"/SMask ", 0)]


def _image(image: Image, jpeg: dict[str, Any] | None, *more: bytes | int) -> PdfObject:
    space, channels = ("DeviceGray", 1) if image.mode == "L" else ("DeviceRGB", 3)
    entries = f"/Type/XObject/Subtype/Image/Width {image.width}/Height {image.height}"
    entries += f"/ColorSpace/{space}/BitsPerComponent 8"
    if jpeg:
        return PdfObject([f"{entries}/Filter/DCTDecode".encode(), *more], encode(image, jpeg))
    entries += f"/Filter/FlateDecode/DecodeParms<</Predictor 15/Colors {channels}/Columns {image.width}>>"
    return PdfObject([entries.encode(), *more], _png_stream(encode(image)))


def _png_stream(png: bytes) -> bytes:
    """A PNG's compressed rows, which PDF reads as they are."""
    chunks, start = [], 8
    while start < len(png):
        length = int.from_bytes(png[start : start + 4])
        if png[start + 4 : start + 8] == b"IDAT":
            chunks.append(png[start + 8 : start + 8 + length])
        start += length + 12
    return b"".join(chunks)
