"""Turns pictures into PDF objects that any PDF writer can copy in, converting only those not yet cached."""

from collections import defaultdict
from collections.abc import Mapping

from msgspec import msgpack

from playpress.art.converters import CACHE, DRAW_SVG, PIXELS, converting
from playpress.art.model import Art, PdfObjects, RasterArt, VectorArt
from playpress.art.standalone import Print, key_of, pixels_needed


def pdf_objects(sizes: Mapping[Art, tuple[float, float]], dpi: int) -> dict[Art, PdfObjects]:
    """`sizes` holds each picture's largest printed size, in millimetres."""
    prints = {art: Print(*size, dpi) for art, size in sizes.items()}
    keys = {art: key_of(art, prints[art]) for art in sizes}
    entries = {key: entry for key in keys.values() if (entry := CACHE.get(key))}
    if missing := {art: prints[art] for art in sizes if keys[art] not in entries}:
        for art, objects in _converted(missing).items():
            entries[keys[art]] = msgpack.encode(objects)
            CACHE.put(keys[art], entries[keys[art]], _converters(art))
    return {art: msgpack.decode(entries[key], type=PdfObjects) for art, key in keys.items()}


def verify(art: Art) -> None:
    """Raise now the InputError that would otherwise come only when the picture is written out."""
    pdf_objects({art: (1, 1)}, 300)


def _converters(art: Art) -> tuple[str, ...]:
    if isinstance(art, RasterArt):
        return PIXELS
    return DRAW_SVG + PIXELS if art.pictures else DRAW_SVG


def _converted(prints: dict[Art, Print]) -> dict[Art, PdfObjects]:
    made: dict[Art, PdfObjects] = {}
    by_file: dict[object, dict[RasterArt, tuple[int, int]]] = defaultdict(dict)
    for art, printed in prints.items():
        if isinstance(art, RasterArt):
            by_file[art.source][art] = pixels_needed(art, printed)
    for sizes in by_file.values():
        with converting(next(iter(sizes)).name):
            from playpress.art.pdf_raster import convert_rasters

            made |= convert_rasters(sizes)
    if vectors := {art: printed for art, printed in prints.items() if isinstance(art, VectorArt)}:
        with converting(next(iter(vectors)).name):
            from playpress.art.pdf_vector import convert_vectors

            made.update(convert_vectors(vectors).items())
    return made
