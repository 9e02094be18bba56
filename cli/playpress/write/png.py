"""Renders pages as pictures. They go through the PDF, so the two cannot look different."""

import io
from collections.abc import Iterator, Sequence
from contextlib import closing

import pypdfium2
from PIL import Image

from playpress.base import limits
from playpress.base.diagnostics import LimitError
from playpress.base.geometry import MM_PER_INCH, Size
from playpress.base.progress import Progress, silent
from playpress.base.threads import in_threads
from playpress.compose.scene import Page
from playpress.write.pdf import write_pdf

Pixels = tuple[int, int]


def pixel_size(size: Size, dpi: float) -> Pixels:
    width, height = (max(round(side / MM_PER_INCH * dpi), 1) for side in size)
    if width * height > limits.PICTURE_PIXELS:
        most = limits.PICTURE_PIXELS // 10**6
        raise LimitError("png-too-large", field="dpi", width=width, height=height, most=most)
    return width, height


def render(
    pages: Sequence[Page],
    dpi: float,
    may_be_clear: bool = False,
    progress: Progress = silent,
    art_dpi: int = 300,
) -> Iterator[Image.Image]:
    """Each page as a picture of exactly its `pixel_size`: RGB, or RGBA if it is clear and may be."""
    sizes = [pixel_size(page.size, dpi) for page in pages]
    pdf = write_pdf(pages, dpi=max(round(dpi), art_dpi), progress=progress)
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for index, size in enumerate(sizes):
            with closing(document[index]) as page:
                yield _rendered(page, size, may_be_clear and pages[index].is_clear)


def write_pngs(pages: Sequence[Page], dpi: int, progress: Progress = silent) -> Iterator[bytes]:
    """Encoded on other threads while PDFium, which allows only one, draws the next pictures."""
    return in_threads(lambda picture: png_bytes(picture, dpi), render(pages, dpi, True, progress))


def png_bytes(picture: Image.Image, dpi: float, compression: int = 3) -> bytes:
    file = io.BytesIO()
    picture.save(file, "PNG", dpi=(dpi, dpi), compress_level=compression)
    return file.getvalue()


def _rendered(page: pypdfium2.PdfPage, size: Pixels, is_clear: bool) -> Image.Image:
    # pypdfium2's own `render` rounds up, and makes a 750-pixel card 751.
    raw = pypdfium2.raw
    channels = raw.FPDFBitmap_BGRA if is_clear else raw.FPDFBitmap_BGR
    with closing(pypdfium2.PdfBitmap.new_native(*size, channels, rev_byteorder=True)) as bitmap:
        bitmap.fill_rect((255, 255, 255, 0 if is_clear else 255), 0, 0, *size)
        raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, raw.FPDF_REVERSE_BYTE_ORDER)
        picture: Image.Image = bitmap.to_pil()
        # Pillow copies three channels, but only borrows four.
        return picture.copy() if is_clear else picture
