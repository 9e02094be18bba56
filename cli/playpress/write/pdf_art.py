"""Stores pictures in a reportlab document, each once."""

import re
from collections.abc import Mapping
from hashlib import sha256
from typing import NamedTuple

from playpress.art import Art
from playpress.art.model import PdfObjects
from playpress.art.pdf_objects import pdf_objects
from playpress.write.reportlab_objects import PDFDocument, PDFObjectReference, Written

_TRANSPARENCY = re.compile(rb"/SMask(?!\s*/None)|/(?:ca|CA)\s+[0.]|/BM\s*/(?!Normal)|/S\s*/Transparency")


class Picture(NamedTuple):
    reference: PDFObjectReference
    has_transparency: bool


def embed_art(
    doc: PDFDocument, sizes: Mapping[Art, tuple[float, float]], dpi: int = 300
) -> dict[Art, Picture]:
    """An XObject for each picture, which fills the unit square. `sizes` holds its largest size, in mm."""
    return {art: _add(doc, objects) for art, objects in pdf_objects(sizes, dpi).items()}


def _add(doc: PDFDocument, objects: PdfObjects) -> Picture:
    """Objects are named by their content, so that what two pictures share is stored once."""
    names: list[str] = []
    for item in objects:
        digest = sha256(b"".join(p if isinstance(p, bytes) else names[p].encode() for p in item.body))
        digest.update(item.stream or b"")
        name = f"Art{digest.hexdigest()[:32]}"
        if name not in doc.idToObject:
            body = [
                part if isinstance(part, bytes) else PDFObjectReference(names[part]) for part in item.body
            ]
            doc.Reference(Written(body, item.stream), name)  # type: ignore[no-untyped-call]
        names.append(name)
    syntax = b"".join(part for item in objects for part in item.body if isinstance(part, bytes))
    return Picture(PDFObjectReference(names[-1]), bool(_TRANSPARENCY.search(syntax)))
