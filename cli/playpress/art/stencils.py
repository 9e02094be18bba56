"""A built-in drawing is converted once, as a stencil with a number in place of each colour.

Its colours are then filled in, so a store that holds each stencil can serve any ink, option or theme.
"""

import re
import zlib

from msgspec.structs import replace

from playpress.art.drawing import FILL, LINE, Drawing
from playpress.art.model import Art, PdfObject, PdfObjects, Recolouring, VectorArt

# A colour in a content stream or a gradient. Its red is 1 in 255, and its green and blue are its number.
_NUMBERED = re.compile(rb"(cs |CS |/C[01] \[)0\.003921569 ([\d.]+) ([\d.]+)")


def with_stencil(drawing: Drawing, recolouring: Recolouring) -> VectorArt:
    """Filters, bitmaps and text can put a colour where it would not be found, so they have no stencil."""
    art = drawing.recoloured(recolouring)
    if art.has_pixels or art.typefaces:
        return art
    colours, _ = drawing.fillings(recolouring)
    numbered = [(slot, f"#01{number:04x}") for number, slot in enumerate(colours)]
    fills, lines = (
        tuple((slot[1:], new) for slot, new in numbered if slot[0] == role) for role in (FILL, LINE)
    )
    return replace(
        art, stencil=drawing.recoloured(Recolouring(fills, lines)), colours=tuple(colours.values())
    )


def filled(objects: PdfObjects, art: Art) -> PdfObjects:
    """`objects` were converted from the picture's stencil, if it has one."""
    if not (isinstance(art, VectorArt) and art.stencil):
        return objects

    def colour(found: re.Match[bytes]) -> bytes:
        number = round(float(found[2]) * 255) * 256 + round(float(found[3]) * 255)
        return found[1] + b" ".join(b"%.7g" % (part / 255) for part in bytes.fromhex(art.colours[number][1:]))

    def fill(item: PdfObject) -> PdfObject:
        if item.stream:
            return PdfObject(item.body, zlib.compress(_NUMBERED.sub(colour, zlib.decompress(item.stream))))
        if b"/C0" in item.body:
            gradient = b"".join(part for part in item.body if isinstance(part, bytes))
            return PdfObject([_NUMBERED.sub(colour, gradient)])
        return item

    return list(map(fill, objects))
