"""Reads a PDF picture's objects with pypdf: finds faults that a viewer would ignore, and decides which layers print."""

import logging
import re
import zlib
from collections.abc import Iterator
from io import BytesIO
from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, StreamObject

from playpress.art.formats import reading, too_many_pixels
from playpress.base import limits
from playpress.base.diagnostics import InputError
from playpress.base.wording import phrase

_FONTS_WITH_FILES = ("/Type1", "/MMType1", "/TrueType", "/CIDFontType0", "/CIDFontType2")
# Every PDF reader carries these, or equivalents.
_STANDARD_FONT = re.compile(
    r"(Helvetica|Times|Courier|Symbol|ZapfDingbats)(-(Roman|(Bold)?(Oblique|Italic)?))?"
)

# Or pypdf would print its own complaints beside ours.
logging.getLogger("pypdf").addHandler(logging.NullHandler())


def check_page(pdf: bytes, name: str) -> tuple[list[str], set[tuple[int, int]]]:
    """The fonts that the page lacks, and the sizes of its JPEGs."""
    fonts, photo_sizes = set(), set()
    with reading(name):
        items = list(_used_by(PdfReader(BytesIO(pdf)).pages[0]))
        for item in filter(None, items):
            if item.get("/Subtype") in _FONTS_WITH_FILES and not _is_available(item):
                if item["/Subtype"].startswith("/CID"):
                    # Its text is stored as numbers that mean nothing in another font.
                    raise InputError("pdf-lacks-font", picture=name, value=item["/BaseFont"][1:])
                fonts.add(item["/BaseFont"][1:])
            filters = _entry(item, "/Filter", [])
            filters = filters if isinstance(filters, list) else [filters]
            if item.get("/Subtype") == "/Image":
                if item["/Width"] * item["/Height"] > limits.PICTURE_PIXELS:
                    raise too_many_pixels(phrase("picture-inside", picture=name))
                if "/DCTDecode" in filters:
                    photo_sizes.add((item["/Width"], item["/Height"]))
            if isinstance(item, StreamObject) and filters[:1] == ["/FlateDecode"]:
                _verify_checksum(StreamObject.get_data(item))
    if None in items:
        raise InputError("pdf-lacks-part", picture=name)
    return sorted(fonts), photo_sizes


def _used_by(page: Any) -> Iterator[Any]:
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


def _is_available(font: Any) -> bool:
    if _STANDARD_FONT.fullmatch(font["/BaseFont"][1:]):
        return True
    return "/FontDescriptor" in font and any(key.startswith("/FontFile") for key in font["/FontDescriptor"])


def _verify_checksum(packed: bytes) -> None:
    """Unpacks a little at a time, and keeps nothing."""
    unpacker = zlib.decompressobj()
    while packed and not unpacker.eof:
        unpacker.decompress(packed, 1 << 20)
        packed = unpacker.unconsumed_tail


def with_plain_layers(pdf: bytes, name: str) -> bytes:
    """The PDF with each layer simply on or off, which is the one form that both PDFium and Typst follow."""
    with reading(name):
        reader = PdfReader(BytesIO(pdf))
        if "/OCProperties" not in reader.root_object:
            return pdf
        writer = PdfWriter(clone_from=reader)
        _rewrite_layers(writer)
        writer.write(file := BytesIO())
    return file.getvalue()


def _rewrite_layers(writer: PdfWriter) -> None:
    page: Any = writer.pages[0]
    layers: Any = writer.root_object["/OCProperties"]
    settings = _entry(layers, "/D", {})
    # Making a comment part of the page would take it out of its layer.
    notes = [note for note in _entry(page, "/Annots", []) if _prints(_entry(note, "/OC"), settings)]
    page[NameObject("/Annots")] = ArrayObject(notes)
    used = [item for item in _used_by(page) if item and item.get("/Type") in ("/OCG", "/OCMD")]
    off = ArrayObject()
    for layer, prints in [(layer, _prints(layer, settings)) for layer in used]:
        layer.clear()
        layer[NameObject("/Type")] = NameObject("/OCG")
        if not prints:
            off.append(writer._add_object(layer))
    layers[NameObject("/OCGs")] = off
    layers[NameObject("/D")] = DictionaryObject({NameObject("/OFF"): off})
    layers.pop("/Configs", None)


def _prints(layer: Any, settings: Any) -> bool:
    """`layer` is a layer, a rule over several, or a part of such a rule."""
    if isinstance(layer, list):
        operator, *parts = (part.get_object() for part in layer)
        states = [_prints(part, settings) for part in parts]
        return {"/And": all(states), "/Or": any(states)}.get(operator, not any(states))
    if not isinstance(layer, dict):
        return True
    if "/VE" in layer:
        return _prints(layer["/VE"], settings)
    if layer.get("/Type") == "/OCMD":
        members = _entry(layer, "/OCGs", [])
        members = members if isinstance(members, list) else [members]
        states = [_prints(member.get_object(), settings) for member in members]
        rules = {"/AllOn": all(states), "/AnyOff": not all(states), "/AllOff": not any(states)}
        return not states or rules.get(_entry(layer, "/P"), any(states))
    if state := _entry(_entry(_entry(layer, "/Usage"), "/Print"), "/PrintState"):
        return bool(state != "/OFF")
    for state in ("/OFF", "/ON"):
        if any(listed.get_object() is layer for listed in _entry(settings, state, [])):
            return state == "/ON"
    return bool(_entry(settings, "/BaseState") != "/OFF")


def _entry(dictionary: Any, key: str, default: Any = None) -> Any:
    """Follows links, as `get` does not."""
    dictionary = dictionary and dictionary.get_object()
    return (dictionary[key] or default) if isinstance(dictionary, dict) and key in dictionary else default
