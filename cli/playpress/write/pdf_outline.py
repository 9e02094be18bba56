"""Builds a PDF's bookmarks from those of its pages."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from playpress.scene.nodes import Page
from playpress.write.reportlab_objects import PDFArray, PDFDictionary, PDFObjectReference, PDFString


class _Entry(Struct):
    title: str
    page: PDFObjectReference | None
    children: list["_Entry"] = []


def outline(document: Any, pages: Sequence[Page], references: Sequence[PDFObjectReference]) -> Any:
    root = _Entry("", None)
    for page, reference in zip(pages, references, strict=True):
        parent = root
        for title in page.bookmark:
            if not parent.children or parent.children[-1].title != title:
                parent.children.append(_Entry(title, reference))
            parent = parent.children[-1]
    if not root.children:
        return None
    dictionary = PDFDictionary({"Type": "/Outlines", "Count": len(root.children)})
    _link(document, root, dictionary)
    return dictionary


def pdf_text(text: str) -> PDFString:
    printable = "".join(character if character.isprintable() else " " for character in text[:500])
    return PDFString(printable)


def _link(document: Any, parent: _Entry, dictionary: PDFDictionary) -> None:
    above = document.Reference(dictionary)
    items = [
        PDFDictionary(
            {"Title": pdf_text(entry.title), "Parent": above, "Dest": PDFArray([entry.page, "/Fit"])}
        )
        for entry in parent.children
    ]
    references = [document.Reference(item) for item in items]
    dictionary["First"], dictionary["Last"] = references[0], references[-1]
    for index, (entry, item) in enumerate(zip(parent.children, items, strict=True)):
        if index:
            item["Prev"] = references[index - 1]
            items[index - 1]["Next"] = references[index]
        if entry.children:
            item["Count"] = -len(entry.children)
            _link(document, entry, item)
