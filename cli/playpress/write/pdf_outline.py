"""Builds a PDF's bookmarks from those of its pages."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from playpress.compose.scene import Page
from playpress.write.reportlab_objects import PDFObjectReference, PDFString, Written


class _Entry(Struct):
    title: str
    page: PDFObjectReference
    children: list["_Entry"] = []


def outline(document: Any, pages: Sequence[Page], references: Sequence[PDFObjectReference]) -> Any:
    root = _Entry("", PDFObjectReference(""))
    for page, reference in zip(pages, references, strict=True):
        parent = root
        for title in page.bookmark:
            if not parent.children or parent.children[-1].title != title:
                parent.children.append(_Entry(title, reference))
            parent = parent.children[-1]
    if not root.children:
        return None
    top = Written([b"<</Type/Outlines"])
    top.body += [*_linked(document, root, document.Reference(top)), b"/Count %d>>" % len(root.children)]
    return top


def pdf_text(text: str) -> PDFString:
    printable = "".join(character if character.isprintable() else " " for character in text[:500])
    return PDFString(printable)


def _linked(document: Any, parent: _Entry, above: PDFObjectReference) -> list[bytes | PDFObjectReference]:
    """Stores a bookmark's children, and gives its keys that lead to them."""
    items = [Written([]) for _ in parent.children]
    references = [document.Reference(item) for item in items]
    for index, (entry, item) in enumerate(zip(parent.children, items, strict=True)):
        item.body += b"<</Title", pdf_text(entry.title).format(document), b"/Parent ", above
        item.body += b"/Dest[", entry.page, b"/Fit]"
        if index:
            item.body += b"/Prev ", references[index - 1]
        if index + 1 < len(items):
            item.body += b"/Next ", references[index + 1]
        if entry.children:
            item.body += [*_linked(document, entry, references[index]), b"/Count %d" % -len(entry.children)]
        item.body.append(b">>")
    return [b"/First ", references[0], b"/Last ", references[-1]]
