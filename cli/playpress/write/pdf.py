"""Writes pages as one PDF, through reportlab's object layer. The same pages give the same bytes."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from itertools import groupby, pairwise
from typing import Literal

from playpress.base.geometry import MM_PER_PT
from playpress.base.progress import WRITING, Progress, silent
from playpress.compose.scene import Page
from playpress.write.numbers import numbers
from playpress.write.pdf_content import ContentWriter
from playpress.write.pdf_file import (
    DATE,
    Array,
    Dictionary,
    Document,
    Reference,
    add,
    add_page,
    add_stream,
    finish,
    in_millimetres,
    pdf_text,
    spelt,
)
from playpress.write.pdf_fonts import PdfFonts
from playpress.write.pdf_press import Profile, page_boxes, pdfx_marks, srgb
from playpress.write.pdf_resources import DEVICE_RGB, Resources, embed_art, names_in
from playpress.write.usage import Usage

Sides = Literal["one", "long", "short"]

MEMORY_KEY = "playpress"

_DUPLEX = {"one": "/Simplex", "long": "/DuplexFlipLongEdge", "short": "/DuplexFlipShortEdge"}


def write_pdf(
    pages: Sequence[Page],
    title: str = "",
    language: str = "en",
    sides: Sides | None = "one",
    dpi: int = 300,
    progress: Progress = silent,
    record: bytes = b"",
    page_records: Mapping[Page, bytes] | None = None,
    bleed: float | None = None,
    profile: Profile | None = None,
) -> bytes:
    """`sides` is what the print dialog is asked for, and `dpi` the finest that pictures are kept.

    `record` and `page_records` are stored as private data (PieceInfo) of the PDF and its pages.
    Pages that reach a `bleed` past their trim get boxes that say so. With a press's `profile`, it is PDF/X-4.
    """
    document = Document(invariant=1, pdfVersion=(1, 6) if profile else (1, 7))
    usage, fonts = Usage(pages), PdfFonts()
    rgb_space = srgb(document) if profile else DEVICE_RGB
    with usage.placing_faults():
        resources = Resources(
            document, embed_art(document, usage.art_sizes, dpi, progress, rgb_space), rgb_space
        )
    writer = ContentWriter(resources, fonts, usage.repeats, has_black_ink=bool(profile))
    written = []
    for page in progress(pages, WRITING):
        width, height = (side / MM_PER_PT for side in page.size)
        operators = in_millimetres(writer.write(page.content), height)
        names = names_in(operators)
        entries = {
            "MediaBox": f"[0 0 {numbers((width, height), 4)}]",
            # Only what it uses: a page that is taken out of the PDF takes all of this list with it.
            "Resources": resources.listing(names),
            "Contents": add_stream(document, operators.encode("ascii")),
        }
        if bleed is not None:
            entries |= page_boxes(page.size, bleed)
        if resources.has_transparency(names):
            # Without this, Acrobat blends in CMYK, which dulls the whole page. A press blends in its own inks.
            entries["Group"] = f"<</S/Transparency/CS/{'DeviceCMYK' if profile else 'DeviceRGB'}>>"
        if page_records and (own := page_records.get(page)):
            entries |= {"LastModified": DATE, "PieceInfo": _piece_info(f"({b64encode(own).decode()})")}
        written.append(add_page(document, entries))
    fonts.embed(document)

    duplex = f"/Duplex{_DUPLEX[sides]}" if sides else ""
    catalog: dict[str, object] = {
        "Lang": pdf_text(language),
        "ViewerPreferences": f"<</PrintScaling/None/DisplayDocTitle true{duplex}>>",
    }
    outline = Dictionary({"Type": "/Outlines"})
    bookmarks = [(page.bookmark, each) for page, each in zip(pages, written, strict=True)]
    if count := _add_bookmarks(document, outline, bookmarks):
        outline["Count"], catalog["Outlines"] = count, add(document, outline)
    if profile:
        marks, info = pdfx_marks(document, title, profile)
        return finish(document, written, title, catalog | marks, **info)
    if not record:
        return finish(document, written, title, catalog)
    catalog["PieceInfo"] = _piece_info(spelt(document, add_stream(document, record)))
    return finish(document, written, title, catalog, ModDate=DATE)


def _piece_info(private: str) -> str:
    return f"<</{MEMORY_KEY}<</LastModified{DATE}/Private{private}>>>>"


def _add_bookmarks(
    document: Document, parent: Dictionary, pages: list[tuple[tuple[str, ...], Reference]]
) -> int:
    """Each page comes with its path of titles below `parent`. Returns the number of children."""
    items = []
    for title, group in groupby((each for each in pages if each[0]), lambda each: each[0][0]):
        below = [(titles[1:], page) for titles, page in group]
        item = Dictionary({"Title": pdf_text(title), "Parent": add(document, parent)})
        item["Dest"] = Array([below[0][1], "/Fit"])
        if count := _add_bookmarks(document, item, below):
            item["Count"] = -count  # negative means closed
        items.append(item)
    for first, second in pairwise(items):
        first["Next"], second["Prev"] = add(document, second), add(document, first)
    if items:
        parent["First"], parent["Last"] = add(document, items[0]), add(document, items[-1])
    return len(items)
