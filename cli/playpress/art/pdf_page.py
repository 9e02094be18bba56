"""Turns the first page of a PDF into an SVG, which is then recoloured and written like any other.

Typst converts it, and PDFium's picture of the same page shows whether anything was lost on the way.
"""

import re
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from io import BytesIO

import pypdfium2
from PIL import Image, ImageChops, ImageFilter
from pypdfium2 import raw

from playpress.art.converters import TypstError, draw_svg, run_typst
from playpress.art.model import PdfPage
from playpress.art.pdf_structure import check_page, with_plain_layers
from playpress.art.pixels import encode
from playpress.art.views import box_round, into, onto, view_of
from playpress.base.diagnostics import InputError
from playpress.base.geometry import Bounds, transform, union

_AS_SVG = b'#set page(width: auto, height: auto, margin: 0pt, fill: none)\n#image("page.pdf")'
# The page's longer side: in points while it is converted, since gradients get a pixel to the point;
# in pixels while the two pictures are compared; and in pixels if they differ.
_CONVERTED_SIDE, _COMPARED_SIDE, _FALLBACK_SIDE = 1200, 1800, 3600
_MOST_DIFFERENCE = 32
_PNG_INSIDE = re.compile(rb"data:image/png;base64,([^\"]*)")


def read_page(content: bytes, name: str) -> PdfPage:
    # PDFium would make what it could of half a file.
    if b"%%EOF" not in content.rstrip(b"\0 \r\n")[-1024:]:
        raise InputError("picture-damaged", picture=name)
    with _opened(content, name) as document:
        content = with_plain_layers(_saved(document), name)
    with _opened(content, name) as document:
        page_count, trim = len(document), _cut_to_bleed(document)
        # This comes first, since it also gives an appearance to comments that have none.
        viewed = _rendered(document, _COMPARED_SIDE)
        prepared = _prepared(document)
    missing_fonts, photo_sizes = check_page(prepared, name)
    with suppress(TypstError):
        svg = _as_svg(prepared)
        # Typst and PDFium would choose different substitutes for a missing font, so they cannot be compared.
        if missing_fonts or _looks_like(svg, viewed):
            return PdfPage(_with_photos_as_jpeg(svg, photo_sizes), trim, page_count, missing_fonts)
    with _opened(content, name) as document:
        _cut_to_bleed(document)
        return PdfPage(encode(_rendered(document, _FALLBACK_SIDE)), trim, page_count, missing_fonts)


@contextmanager
def _opened(content: bytes, name: str) -> Iterator[pypdfium2.PdfDocument]:
    try:
        with closing(pypdfium2.PdfDocument(content)) as document:
            yield document
    except pypdfium2.PdfiumError as error:
        # The code may be left over from another file.
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY) and b"/Encrypt" in content:
            raise InputError("pdf-locked", picture=name) from error
        raise InputError("picture-damaged", picture=name) from error


def _cut_to_bleed(document: pypdfium2.PdfDocument) -> Bounds | None:
    """Cut a printer's marks off a page that has a TrimBox, and give that box as shares of what is left."""
    with closing(document[0]) as page:
        shown = Bounds(*page.get_bbox())
        trim, bleed = (
            box_round((box[:2], box[2:])).within(shown) if box else shown
            for box in (page.get_trimbox(fallback_ok=False), page.get_bleedbox(fallback_ok=False))
        )
        if trim.holds(shown) or min(trim.width, trim.height) <= 0:
            return None
        whole = union((trim, bleed))
        page.set_cropbox(*whole)
        # A page's y runs upwards, and it is turned about its middle.
        shares = box_round(into(view_of(trim), onto(whole))).through((1, 0, 0, -1, -0.5, 0.5))
        return shares.through(transform(0.5, 0.5, page.get_rotation()))


def _rendered(document: pypdfium2.PdfDocument, side: int) -> Image.Image:
    """The first page as a viewer prints it, and clear where nothing is drawn."""
    with closing(document[0]) as page:
        size = [max(1, round(length * side / max(page.get_size()))) for length in page.get_size()]
        with closing(pypdfium2.PdfBitmap.new_native(*size, raw.FPDFBitmap_BGRA)) as bitmap:
            raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, raw.FPDF_ANNOT | raw.FPDF_PRINTING)
            picture: Image.Image = bitmap.to_pil()
            return picture


def _prepared(document: pypdfium2.PdfDocument) -> bytes:
    """The file with its comments and stamps made part of the page, and that page at our size."""
    with closing(document[0]) as page:
        box = page.get_bbox()
        raw.FPDFPage_Flatten(page, raw.FLAT_PRINT)
    with closing(document[0]) as page:
        scale = _CONVERTED_SIDE / max(page.get_size())
        raw.FPDFPage_TransFormWithClip(page, raw.FS_MATRIX(scale, 0, 0, scale, 0, 0), None)
        for set_box in (page.set_mediabox, page.set_cropbox):
            set_box(*(edge * scale for edge in box))
    return _saved(document)


def _saved(document: pypdfium2.PdfDocument) -> bytes:
    document.save(file := BytesIO(), flags=raw.FPDF_REMOVE_SECURITY)
    return file.getvalue()


def _as_svg(pdf: bytes) -> bytes:
    wrapped = run_typst(_AS_SVG, {"page.pdf": pdf}, {}, format="svg")
    return b64decode(wrapped.partition(b"base64,")[2].partition(b'"')[0])


def _looks_like(svg: bytes, viewed: Image.Image) -> bool:
    drawn = Image.open(BytesIO(draw_svg(svg.decode(), viewed.size, {}, format="png", ppi=72)))
    white = Image.new("RGBA", viewed.size, "white")
    on_white = (Image.alpha_composite(white, image.convert("RGBA")) for image in (drawn, viewed))
    # Blurred, since the two draw thin lines and edges a little differently.
    blur = ImageFilter.GaussianBlur(7 / 3)
    first, second = (image.convert("RGB").reduce(3).filter(blur) for image in on_white)
    return max(ImageChops.difference(first, second).tobytes()) <= _MOST_DIFFERENCE


def _with_photos_as_jpeg(svg: bytes, photo_sizes: set[tuple[int, int]]) -> bytes:
    """Typst writes every bitmap as a PNG, which would make a photo ten times the size."""

    def link(found: re.Match[bytes]) -> bytes:
        image = Image.open(BytesIO(b64decode(found[1])))
        if image.size not in photo_sizes or image.convert("RGBA").getchannel("A").getextrema() != (255, 255):
            return found[0]
        jpeg = encode(image.convert("RGB"), {"quality": 95, "subsampling": 0})
        return b"data:image/jpeg;base64," + b64encode(jpeg)

    return _PNG_INSIDE.sub(link, svg) if photo_sizes else svg
