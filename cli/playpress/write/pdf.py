"""Writes pages as one PDF, through reportlab's object layer. The same pages give the same bytes."""

from binascii import b2a_base64
from collections.abc import Mapping, Sequence
from typing import Any, Literal

from playpress.base.geometry import MM_PER_PT
from playpress.base.progress import WRITING, Progress, silent
from playpress.compose.scene import Page
from playpress.write.numbers import numbers
from playpress.write.pdf_art import embed_art
from playpress.write.pdf_content import ContentWriter
from playpress.write.pdf_fonts import PdfFonts
from playpress.write.pdf_outline import outline, pdf_text
from playpress.write.pdf_resources import Resources, names_in
from playpress.write.reportlab_objects import (
    PDFArray,
    PDFDictionary,
    PDFDocument,
    PDFObjectReference,
    PDFStream,
    Written,
)
from playpress.write.usage import Usage

Sides = Literal["one", "long", "short"]

MEMORY_KEY = "playpress"

# A maker's own data must have a date, and so must what holds it. It is fixed, so that equal pages give equal files.
_DATE = "D:20000101000000Z"
_DUPLEX = {"one": "/Simplex", "long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}


def write_pdf(
    pages: Sequence[Page],
    title: str = "",
    language: str = "en",
    sides: Sides = "one",
    dpi: int = 300,
    progress: Progress = silent,
    memory: bytes = b"",
    page_memories: Mapping[Page, bytes] | None = None,
) -> bytes:
    """`sides` is what the print dialog is asked for, and `dpi` the finest that pictures are kept.

    `memory` and `page_memories` are stored where a PDF and its pages keep their maker's own data.
    """
    document: Any = PDFDocument(invariant=1, pdfVersion=(1, 7))
    usage, fonts = Usage(pages), PdfFonts()
    with usage.placing_faults():
        resources = Resources(document, embed_art(document, usage.art_sizes, dpi))
    writer = ContentWriter(resources, fonts, usage.repeats)
    tree = PDFDictionary({"Type": "/Pages", "Count": len(pages)})
    parent = document.Reference(tree)
    references: list[PDFObjectReference] = []
    for page in progress(pages, WRITING):
        width, height = (side / MM_PER_PT for side in page.size)
        to_millimetres = numbers((1 / MM_PER_PT, 0, 0, -1 / MM_PER_PT, 0, height), 6)
        operators = f"{to_millimetres} cm\n{writer.write(page.content)}"
        names = names_in(operators)
        entries = (
            *(b"<</Type/Page/Parent ", parent),
            f"/MediaBox[0 0 {numbers((width, height), 4)}]".encode(),
            # Only what it uses: a page that is taken out of the PDF takes all of this list with it.
            *(b"/Resources ", resources.listing(names)),
            _piece_info((page_memories or {}).get(page, b"")),
            *(b"/Contents ", resources.stream(operators)),
            # Without this, Acrobat blends in CMYK, which dulls the whole page.
            b"/Group<</S/Transparency/CS/DeviceRGB>>>>" if resources.has_transparency(names) else b">>",
        )
        references.append(document.Reference(Written(entries)))
    tree["Kids"] = PDFArray(references)
    resources.finish(fonts.embed(document))

    catalog = document.Catalog
    catalog.Pages, catalog.Outlines, catalog.Lang = (
        tree,
        outline(document, pages, references),
        pdf_text(language),
    )
    catalog.ViewerPreferences = PDFDictionary(
        {"PrintScaling": "/None", "DisplayDocTitle": "true", "Duplex": _DUPLEX[sides]}
    )
    # In place of reportlab's own, which has an anonymous author.
    info = {"Title": pdf_text(title), "Creator": pdf_text("playpress")}
    if memory:
        private = document.Reference(PDFStream(content=memory, filters=[]))
        own = PDFDictionary({"LastModified": pdf_text(_DATE), "Private": private})
        catalog.PieceInfo = PDFDictionary({MEMORY_KEY: own})
        catalog.__NoDefault__ = [*catalog.__NoDefault__, "PieceInfo"]
        info["ModDate"] = pdf_text(_DATE)
    document.info = PDFDictionary(info)
    content: bytes = document.format()
    return content


def _piece_info(memory: bytes) -> bytes:
    date, private = f"/LastModified({_DATE})", b2a_base64(memory, newline=False).decode()
    return f"{date}/PieceInfo<</{MEMORY_KEY}<<{date}/Private({private})>>>>".encode() if memory else b""
