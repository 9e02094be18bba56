"""reportlab's object layer, imported without Pillow, which it asks for at once but needs only for its canvas.

Pillow is slow to import, and a browser has none.
"""

import sys
from collections.abc import Iterator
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
