"""Looks through all that a PDF's first page uses, for faults that a viewer would pass over in silence."""

import logging
import re
import zlib
from collections.abc import Iterator
from io import BytesIO
from typing import Any

from pypdf import PdfReader
from pypdf.generic import StreamObject

from playpress.art.formats import reading, too_many_pixels
from playpress.base import limits
from playpress.base.diagnostics import InputError
from playpress.base.wording import phrase

_FONTS_WITH_FILES = ("/Type1", "/MMType1", "/TrueType", "/CIDFontType0", "/CIDFontType2")
# Every PDF reader carries these, or their doubles.
_STANDARD_FONT = re.compile(
    r"(Helvetica|Times|Courier|Symbol|ZapfDingbats)(-(Roman|(Bold)?(Oblique|Italic)?))?"
)

# Or pypdf would print its own complaints beside ours.
logging.getLogger("pypdf").addHandler(logging.NullHandler())


def survey(pdf: bytes, name: str) -> tuple[list[str], set[tuple[int, int]]]:
    """The fonts that the page lacks, and the sizes of its JPEGs."""
    fonts, photo_sizes = set(), set()
    with reading(name):
        items = list(used_by(PdfReader(BytesIO(pdf)).pages[0]))
        for item in filter(None, items):
            if item.get("/Subtype") in _FONTS_WITH_FILES and not _is_at_hand(item):
                if item["/Subtype"].startswith("/CID"):
                    # Its text is stored as numbers that mean nothing in another font.
                    raise InputError("pdf-lacks-font", picture=name, value=item["/BaseFont"][1:])
                fonts.add(item["/BaseFont"][1:])
            filters = item["/Filter"] if "/Filter" in item else []  # noqa: SIM401 (`get` follows no link)
            filters = filters if isinstance(filters, list) else [filters]
            if item.get("/Subtype") == "/Image":
                if item["/Width"] * item["/Height"] > limits.PICTURE_PIXELS:
                    raise too_many_pixels(phrase("picture-inside", picture=name))
                if "/DCTDecode" in filters:
                    photo_sizes.add((item["/Width"], item["/Height"]))
            if isinstance(item, StreamObject) and filters[:1] == ["/FlateDecode"]:
                _unpack(StreamObject.get_data(item))
    if None in items:
        raise InputError("pdf-lacks-part", picture=name)
    return sorted(fonts), photo_sizes


def used_by(page: Any) -> Iterator[Any]:
    """Each dictionary and stream, once; and None for each that is linked to but is not there."""
    waiting, seen = [page.raw_get(key) for key in ("/Contents", "/Resources") if key in page], set()
    while waiting:
        if (item := waiting.pop().get_object()) is None:
            yield None
        elif isinstance(item, dict | list) and id(item) not in seen:
            seen.add(id(item))
            if isinstance(item, dict):
                yield item
            waiting += item.values() if isinstance(item, dict) else item


def _is_at_hand(font: Any) -> bool:
    if _STANDARD_FONT.fullmatch(font["/BaseFont"][1:]):
        return True
    return "/FontDescriptor" in font and any(key.startswith("/FontFile") for key in font["/FontDescriptor"])


def _unpack(packed: bytes) -> None:
    """Only for the checksum, so a little at a time."""
    unpacker = zlib.decompressobj()
    while packed and not unpacker.eof:
        unpacker.decompress(packed, 1 << 20)
        packed = unpacker.unconsumed_tail
