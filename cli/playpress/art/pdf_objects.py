"""Turns pictures into PDF objects that any PDF writer can copy in, converting only those not yet cached."""

from collections import defaultdict
from collections.abc import Mapping
from typing import TYPE_CHECKING

from msgspec import msgpack

from playpress.art.converters import ARRAYS, CACHE, DRAW_SVG, PIXELS, converting
from playpress.art.model import Art, PdfObjects, RasterArt
from playpress.art.standalone import Print, key_of, pixels_needed

if TYPE_CHECKING:
    from playpress.art.pixels import Decoded


def pdf_objects(sizes: Mapping[Art, tuple[float, float]], dpi: int) -> dict[Art, PdfObjects]:
    """`sizes` holds each picture's largest printed size, in millimetres."""
    by_file: dict[object, list[Art]] = defaultdict(list)
    for art in sizes:
        by_file[art.source if isinstance(art, RasterArt) else art].append(art)
    made: dict[Art, PdfObjects] = {}
    for arts in by_file.values():
        shared: Decoded | None = {} if len(arts) > 1 else None
        made |= {art: _objects(art, Print(*sizes[art], dpi), shared) for art in arts}
    # In the order given, or a PDF's bytes would depend on which pictures share a file.
    return {art: made[art] for art in sizes}


def verify(art: Art) -> None:
    """Raise now the InputError that would otherwise come only when the picture is written out."""
    pdf_objects({art: (1, 1)}, 300)


def _objects(art: Art, printed: Print, shared: "Decoded | None") -> PdfObjects:
    if entry := CACHE.get(key := key_of(art, printed)):
        return msgpack.decode(entry, type=PdfObjects)
    with converting(art.name):
        if isinstance(art, RasterArt) and art.is_raw:
            from playpress.art import arrays

            objects = arrays.pdf_image(art, pixels_needed(art, printed))
            CACHE.put(key, msgpack.encode(objects), ARRAYS)
        elif isinstance(art, RasterArt):
            from playpress.art.pixels import decode, pdf_image

            objects = pdf_image(decode(art, pixels_needed(art, printed), shared))
            CACHE.put(key, msgpack.encode(objects), PIXELS)
        else:
            from playpress.art.pdf_vector import convert_vector

            objects = convert_vector(art, printed)
            CACHE.put(key, msgpack.encode(objects), DRAW_SVG + PIXELS if art.pictures else DRAW_SVG)
    return objects
