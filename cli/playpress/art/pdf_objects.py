"""Turns pictures into PDF objects that any PDF writer can copy in, converting only those not yet cached."""

import warnings
from collections import defaultdict
from collections.abc import Mapping
from itertools import chain
from typing import TYPE_CHECKING

from msgspec import msgpack

from playpress.art.converters import ARRAYS, CACHE, DRAW_SVG, PIXELS, converting
from playpress.art.model import Art, PdfObjects, RasterArt, VectorArt
from playpress.art.standalone import Print, key_of, pixels_needed
from playpress.art.stencils import filled
from playpress.base import limits
from playpress.base.progress import CONVERTING, Progress, silent
from playpress.base.threads import in_threads

if TYPE_CHECKING:
    from playpress.art.pixels import Decoded

# Pictures to convert, by their keys in the cache.
_Batch = dict[str, tuple[Art, Print]]


def pdf_objects(
    sizes: Mapping[Art, tuple[float, float]], dpi: int, progress: Progress = silent
) -> dict[Art, PdfObjects]:
    """`sizes` holds each picture's largest printed size, in millimetres."""
    sources = {art: (art.stencil if isinstance(art, VectorArt) else None) or art for art in sizes}
    made = _made({sources[art]: size for art, size in sizes.items()}, dpi, progress)
    return {art: filled(made[source], art) for art, source in sources.items()}


def _made(sizes: Mapping[Art, tuple[float, float]], dpi: int, progress: Progress) -> dict[Art, PdfObjects]:
    keys = {art: key_of(art, Print(*size, dpi)) for art, size in sizes.items()}
    made: dict[str, PdfObjects] = {}
    photos: dict[object, _Batch] = defaultdict(dict)
    others: list[_Batch] = []
    largest = 1.0
    for key, art in {key: art for art, key in keys.items()}.items():
        if entry := CACHE.get(key):
            made[key] = msgpack.decode(entry, type=PdfObjects)
        elif isinstance(art, RasterArt) and not art.is_raw:
            photos[art.source][key] = art, Print(*sizes[art], dpi)
            largest = max(largest, art.pixels[0] / art.crop.width * art.pixels[1] / art.crop.height)
        else:
            others.append({key: (art, Print(*sizes[art], dpi))})
    # Together, the threads hold no more pixels than one picture may have.
    threaded = in_threads(_converted, photos.values(), min(len(photos), int(limits.PICTURE_PIXELS / largest)))
    # Each thread hides Pillow's warnings for a while, and they would leave the filters muddled.
    with warnings.catch_warnings(action="ignore"):
        steps = progress([*others, *photos.values()], CONVERTING)
        for _, converted in zip(steps, chain(map(_converted, others), threaded), strict=True):
            made |= converted
    return {art: made[key] for art, key in keys.items()}


def verify(art: Art) -> None:
    """Raise now the InputError that would otherwise come only when the picture is written out."""
    pdf_objects({art: (1, 1)}, 300)


def _converted(batch: _Batch) -> dict[str, PdfObjects]:
    """The crops of one file share its decoding."""
    shared: Decoded | None = {} if len(batch) > 1 else None
    return {key: _objects(key, art, printed, shared) for key, (art, printed) in batch.items()}


def _objects(key: str, art: Art, printed: Print, shared: "Decoded | None") -> PdfObjects:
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
