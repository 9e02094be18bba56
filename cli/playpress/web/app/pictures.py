"""A page of a finished PDF as a PNG."""

import zlib
from contextlib import closing

from playpress.art.formats import png_file

_MOST_PIXELS = 3000


def page_png(pdf: bytes, index: int, pixels: int) -> bytes:
    """The longer side has `pixels`."""
    import pypdfium2

    try:
        with closing(pypdfium2.PdfDocument(pdf)) as document, closing(document[index]) as page:
            scale = min(max(pixels, 1), _MOST_PIXELS) / max(page.get_size())
            with closing(page.render(scale, rev_byteorder=True)) as bitmap:
                rgb, width, height, stride = bytes(bitmap.buffer), bitmap.width, bitmap.height, bitmap.stride
    except pypdfium2.PdfiumError as error:
        raise ValueError("there is no such page") from error
    rows = b"".join(b"\0" + rgb[top : top + 3 * width] for top in range(0, height * stride, stride))
    return png_file((width, height), 3, zlib.compress(rows, 1))
