"""reportlab's object layer, imported without Pillow, which it asks for at once but needs only for its canvas.

Pillow is slow to import, and a browser has none.
"""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType

__all__ = [
    "PDFArray",
    "PDFDictionary",
    "PDFDocument",
    "PDFName",
    "PDFObject",
    "PDFObjectReference",
    "PDFStream",
    "PDFString",
    "Written",
]


class _LateImage:
    """Stands for `PIL.Image`, and imports it when used. So reportlab stays whole for the rest of a program."""

    def __getattr__(self, name: str) -> object:
        return getattr(import_module("PIL.Image"), name)


@contextmanager
def _putting_off_pillow() -> Iterator[None]:
    try:
        package = import_module("PIL")
    except ImportError:
        package = sys.modules["PIL"] = ModuleType("PIL")
    vars(package).setdefault("Image", late := _LateImage())
    try:
        yield
    finally:
        if vars(package)["Image"] is late:
            del vars(package)["Image"]
        if package.__spec__ is None:
            del sys.modules["PIL"]


with _putting_off_pillow():
    from reportlab.pdfbase.pdfdoc import (
        PDFArray,
        PDFDictionary,
        PDFDocument,
        PDFName,
        PDFObject,
        PDFObjectReference,
        PDFStream,
        PDFString,
    )


class Written(PDFObject):
    """An object that is PDF syntax already, but for the numbers of those it refers to.

    reportlab's own dictionaries are slow to format, so what there is one of for each page is written out.
    """

    def __init__(self, body: Sequence[bytes | PDFObjectReference], stream: bytes | None = None) -> None:
        self.body, self.stream = list(body), stream

    def format(self, document: PDFDocument) -> bytes:
        numbered = document.idToObjectNumberAndVersion
        body = b"".join([p if isinstance(p, bytes) else b"%d %d R" % numbered[p.name] for p in self.body])
        if self.stream is None:
            return body
        return b"<<%b/Length %d>>\nstream\n%b\nendstream" % (body, len(self.stream), self.stream)
