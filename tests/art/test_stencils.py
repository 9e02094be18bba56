"""Filling in a stencil must give what converting the recoloured drawing gives."""

import random
import re
import zlib

from msgspec.structs import replace

from playpress.art import ArtLibrary, Recolouring, pdf_vector
from playpress.art.pdf_objects import pdf_objects
from playpress.base import files


def syntax(art):
    """Typst prints more digits, so all numbers are rounded."""
    (objects,) = pdf_objects({art: (30, 30)}, 300).values()
    parts = [part for item in objects for part in (*item.body, item.stream and zlib.decompress(item.stream))]
    whole = b"".join(part if isinstance(part, bytes) else ascii(part).encode() for part in parts)
    return re.sub(rb"\b0\.\d{5,}", lambda number: b"%.4f" % float(number[0]), whole)


def test_every_built_in_drawing_is_the_same_as_if_it_were_converted_in_its_colours():
    library, chance = ArtLibrary(files.ASSETS), random.Random(1)
    for path in files.built_in_pictures():
        colours = sorted(library.colours(path))
        fills, lines = (tuple((old, f"#{chance.getrandbits(24):06x}") for old in colours) for _ in "ab")
        art = library.load(path, Recolouring(fills, lines))
        assert art.stencil, path
        assert syntax(art) == syntax(replace(art, stencil=None)), path


def test_other_colours_need_no_converter(monkeypatch):
    library, path = ArtLibrary(files.ASSETS), files.ASSETS / "kingdom/book-sky.svg"
    usual = syntax(library.load(path))
    monkeypatch.delattr(pdf_vector, "convert_vector")
    tinted = syntax(library.load(path, Recolouring(tint="#ff0033")))
    assert b"/C0 [1 0 0.2 ]" in tinted
    assert b"/C0 [1 0 0.2 ]" not in usual
