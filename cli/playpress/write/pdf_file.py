"""Builds a PDF file from reportlab's object layer. This is the only module that imports reportlab."""

import sys
import zlib
from collections.abc import Iterator, Mapping, Sequence
from importlib.util import find_spec
from types import SimpleNamespace
from typing import Any, cast

from playpress.base.geometry import MM_PER_PT
from playpress.write.numbers import numbers

# reportlab imports Pillow, but only its canvas uses it. A browser has no Pillow.
if _lacks_pillow := not find_spec("PIL"):
    sys.modules["PIL"] = cast("Any", SimpleNamespace(Image=None))
from reportlab.pdfbase import pdfdoc

if _lacks_pillow:
    del sys.modules["PIL"]

Array = pdfdoc.PDFArray
Dictionary = pdfdoc.PDFDictionary
Document = pdfdoc.PDFDocument
Reference = pdfdoc.PDFObjectReference
pdf_name = pdfdoc.PDFName

# Where PDF wants a date, it is this one, so that equal pages give equal files.
DATE = "(D:20000101000000Z)"
# The usual level, 6, takes half as long again over pages of text, to save a twentieth of their size.
_COMPRESSION = 5
_PAGES = Reference("Pages")


def add(document: Any, item: object, name: str | None = None) -> Reference:
    """Store an object, unless it is stored already. A `Reference` to its `name` can be made beforehand."""
    return cast("Reference", document.Reference(item, name))


def spelt(document: Any, reference: Reference) -> str:
    return " {} {} R ".format(*document.idToObjectNumberAndVersion[reference.name])


def add_stream(document: Any, content: bytes, **entries: object) -> Reference:
    return add_deflated(document, zlib.compress(content, _COMPRESSION), **entries)


def add_deflated(document: Any, deflated: bytes, **entries: object) -> Reference:
    document.updateSignature(deflated)
    return add(document, RawObject([*_syntax(entries), b"/Filter/FlateDecode"], deflated))


def _syntax(entries: Mapping[str, object]) -> Iterator[bytes | Reference]:
    """reportlab's own dictionaries are slow to write, and there are two for every page."""
    for key, value in entries.items():
        yield from (
            (f"/{key} ".encode(), value) if isinstance(value, Reference) else (f"/{key} {value}".encode(),)
        )


def pdf_text(text: str) -> pdfdoc.PDFString:
    return pdfdoc.PDFString(printable(text))


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text[:500])


def in_millimetres(operators: str, page_height: float) -> str:
    """Makes operators measure in millimetres, down from the top of a page of this many points."""
    return f"{numbers((1 / MM_PER_PT, 0, 0, -1 / MM_PER_PT, 0, page_height), 6)} cm\n{operators}"


def add_page(document: Any, entries: Mapping[str, object]) -> Reference:
    return add(document, RawObject([b"<</Type/Page/Parent ", _PAGES, *_syntax(entries), b">>"]))


def finish(
    document: Any, pages: Sequence[Reference], title: str, catalog: dict[str, object], **info: object
) -> bytes:
    add(document, Dictionary({"Type": "/Pages", "Count": len(pages), "Kids": Array(pages)}), _PAGES.name)
    # reportlab's own catalog drops the keys that it does not know, and its info names an anonymous author.
    document.Catalog = Dictionary({"Type": "/Catalog", "Pages": _PAGES, **catalog})
    document.info = Dictionary({"Title": pdf_text(title), "Creator": pdf_text("playpress"), **info})
    return cast("bytes", document.format())


class RawObject(pdfdoc.PDFObject):
    """An object that is PDF syntax already, except for the numbers of those that it refers to."""

    def __init__(self, body: Sequence[bytes | Reference], stream: bytes | None = None) -> None:
        self.body, self.stream = list(body), stream

    def format(self, document: Document) -> bytes:
        numbered = document.idToObjectNumberAndVersion
        body = b"".join([p if isinstance(p, bytes) else b"%d %d R" % numbered[p.name] for p in self.body])
        if self.stream is None:
            return body
        return b"<<%b/Length %d>>\nstream\n%b\nendstream" % (body, len(self.stream), self.stream)
