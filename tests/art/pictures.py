"""Makes small pictures, and looks at them as they come out in a PDF."""

import struct
import zlib
from base64 import b64encode
from io import BytesIO

import pypdfium2
import pytest
from PIL import Image
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFObjectReference
from reportlab.pdfgen.canvas import Canvas

from playpress.art import ArtLibrary, Recolouring
from playpress.write.pdf_resources import embed_art

RED, GREEN, BLUE, WHITE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)
CARD = (255, 255, 0)
SQUARE = '<rect width="100" height="100" {}/>'


def svg(body, root='viewBox="0 0 100 100"'):
    namespaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {namespaces} {root}>{body}</svg>"


def saved(image, kind="PNG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def embedded(content, kind="png"):
    return f"data:image/{kind};base64,{b64encode(content).decode()}"


def quarters(size=(80, 40)):
    """Red, green, blue and white, in reading order."""
    image = Image.new("RGB", (2, 2))
    image.putdata([RED, GREEN, BLUE, WHITE])
    return image.resize(size, Image.Resampling.NEAREST)


def page_of_quarters(more=lambda canvas: None, **options):
    """A PDF like `quarters`, in vectors, on a page of 100 points."""
    canvas = Canvas(file := BytesIO(), pagesize=(100, 100), invariant=1, **options)
    for colour, corner in ((RED, (0, 50)), (GREEN, (50, 50)), (BLUE, (0, 0)), (WHITE, (50, 0))):
        canvas.setFillColorRGB(*(channel / 255 for channel in colour))
        canvas.rect(*corner, 50, 50, stroke=0, fill=1)
    more(canvas)
    canvas.save()
    return file.getvalue()


def load(folder, content, name="art.svg", **recolouring):
    path = folder / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return ArtLibrary(folder).load(path, Recolouring(**recolouring))


def pdf_of(*arts, size=(30, 30)):
    """A page of the card's colour for each picture, which covers all of it."""
    canvas = Canvas(file := BytesIO(), pagesize=(100, 100), invariant=1)
    stored = embed_art(canvas._doc, dict.fromkeys(arts, size))
    references = {art: picture.reference for art, picture in stored.items()}
    canvas._doc.xobjDict = lambda names: PDFDictionary({name: PDFObjectReference(name) for name in names})
    for art in arts:
        canvas.addLiteral(
            f"1 1 0 rg 0 0 100 100 re f 7 w [2 9] 0 d 100 0 0 100 0 0 cm /{references[art].name} Do"
        )
        canvas._formsinuse.append(references[art].name)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def drawn(art, scale=1):
    with pypdfium2.PdfDocument(pdf_of(art)) as document:
        return document[0].render(scale).to_pil().convert("RGB")


def corners(image):
    return [image.getpixel((image.width * x // 4, image.height * y // 4)) for y in (1, 3) for x in (1, 3)]


def middle(art):
    return drawn(art).getpixel((50, 50))


def near(colour, within=6):
    return pytest.approx(colour, abs=within)


def bare_png(width, height, content):
    """An RGB file round this compressed content, for sizes that Pillow would be slow to write."""
    chunks = (b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0), b"IDAT" + content, b"IEND")
    parts = (
        part
        for chunk in chunks
        for part in ((len(chunk) - 4).to_bytes(4), chunk, zlib.crc32(chunk).to_bytes(4))
    )
    return b"".join([b"\x89PNG\r\n\x1a\n", *parts])
