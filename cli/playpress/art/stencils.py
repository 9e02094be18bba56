"""A built-in drawing is converted once, as a stencil with a number in place of each colour.

Its colours are then filled in, so a store that holds each stencil can serve any ink, option or theme.
"""

import re
import zlib
from functools import cache

from msgspec.structs import replace

from playpress.art.drawing import FILL, LINE, Drawing
from playpress.art.model import Art, PdfObject, PdfObjects, Recolouring, VectorArt

# A colour in a content stream or a gradient. Its red is 1 in 255, and its green and blue are its number.
# What stands before it is looked at last, since a pattern that starts with plain text is found much faster.
_NUMBERED = re.compile(rb"0\.003921569 (?:(?<=cs .{12}|CS .{12})|(?<=/C[01] \[.{12}))([\d.]+) ([\d.]+)")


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

    @cache
    def colour(green: bytes, blue: bytes) -> bytes:
        number = round(float(green) * 255) * 256 + round(float(blue) * 255)
        return b" ".join(b"%.7g" % (part / 255) for part in bytes.fromhex(art.colours[number][1:]))

    def coloured(syntax: bytes) -> bytes:
        return _NUMBERED.sub(lambda found: colour(*found.groups()), syntax)

    def fill(item: PdfObject) -> PdfObject:
        if item.stream:
            return PdfObject(item.body, zlib.compress(coloured(zlib.decompress(item.stream)), 5))
        if b"/C0" in item.body:
            gradient = b"".join(part for part in item.body if isinstance(part, bytes))
            return PdfObject([coloured(gradient)])
        return item

    return list(map(fill, objects))
