"""Puts a block of text on a small page of its own, and reads the page back."""

import numpy as np
import pypdfium2
from reportlab.pdfbase import pdfdoc

from playpress.base.geometry import MM_PER_PT, Bounds, transform, transformed
from playpress.text import Span, TextStyle, Typesetter, glyph_outline, glyph_positions
from playpress.write.pdf_fonts import PdfFonts

WIDTH, HEIGHT = 120, 60
PIXELS_PER_MM = 10

NAMES = [
    "Łucja",
    "Nguyễn",
    "Nguye\u0302\u0303n",
    "Ζωή Παππά",
    "Алёна Й.",
    "ليلى",
    "نور الهدى",
    "علاء",
    "مُحَمَّد",
    "נועה",
    "שָׂרָה",
    "प्रिया शर्मा",
    "क्षितिज",
    "সৌম্য",
    "கௌரி",
    "น้ำผึ้ง",
    "Mia 👩‍👩‍👧 and 👍🏽",
    "美咲",
    "さくら 美咲",
    "김민준",
]


def typeset(text, typesetter=None, **style):
    spans = (Span(text),) if isinstance(text, str) else tuple(text)
    style.setdefault("min_pt", style.get("pt", 12))
    return (typesetter or Typesetter()).set(spans, TextStyle(**style))


def lines_of(block):
    """The text on each baseline, with its runs from left to right."""
    rows = {}
    for placed in block.runs:
        rows[placed.y] = rows.get(placed.y, "") + placed.run.text
    return list(rows.values())


def pdf_of(block, outlined=False):
    fonts = PdfFonts()
    scale = 1 / MM_PER_PT
    operators = [f"{scale} 0 0 {-scale} {WIDTH / 2 * scale} {HEIGHT / 2 * scale} cm"]
    if outlined:
        operators += ["q 1 Tr", *(fonts.show(p.run, p.x, p.y, block.pt, False) for p in block.runs), "Q"]
    operators += [fonts.show(p.run, p.x, p.y, block.pt) for p in block.runs]
    doc = pdfdoc.PDFDocument(invariant=1)
    page = pdfdoc.PDFPage()
    page.pagewidth, page.pageheight = WIDTH * scale, HEIGHT * scale
    page.Contents = pdfdoc.PDFStream(content="\n".join(operators))
    page.Resources = pdfdoc.PDFDictionary({"Font": fonts.embed(doc)})
    doc.addPage(page)
    return doc.GetPDFData(None)


def extracted(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return document[0].get_textpage().get_text_range()


def darkness(pdf):
    """From 0 to 1, for each pixel."""
    with pypdfium2.PdfDocument(pdf) as document:
        picture = document[0].render(scale=PIXELS_PER_MM * MM_PER_PT).to_pil().convert("L")
    return 1 - np.asarray(picture)[: HEIGHT * PIXELS_PER_MM, : WIDTH * PIXELS_PER_MM] / 255


def printed_ink(block):
    """The box round the dark pixels, in millimetres from the block's centre."""
    ys, xs = (found / PIXELS_PER_MM for found in np.nonzero(darkness(pdf_of(block)) > 0.5))
    pixel = 1 / PIXELS_PER_MM
    xs, ys = xs - WIDTH / 2, ys - HEIGHT / 2
    return Bounds(xs.min(), ys.min(), xs.max() + pixel, ys.max() + pixel)


def printed_area(block):
    """In square millimetres."""
    return darkness(pdf_of(block)).sum() / PIXELS_PER_MM**2


def run_outline(run):
    """The whole run in ems from the start of its baseline, y down."""
    return tuple(
        segment
        for glyph, x, y in glyph_positions(run)
        for segment in transformed(glyph_outline(run.face, glyph), transform(x, y))
    )
