"""Plants markers in the places that a file hides, and looks for them in whatever is made of it.

A marker is the word ZQXJ and its place, or a patch of one colour that nothing else has.
"""

import html
import re
import zipfile
import zlib
from base64 import b64decode, b64encode
from contextlib import suppress
from io import BytesIO

import numpy as np
import openpyxl
import pypdf
from msgspec import DecodeError, msgpack
from openpyxl.comments import Comment
from PIL import Image, PngImagePlugin
from pypdf.annotations import Rectangle, Text
from pypdf.filters import FlateDecode
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    NameObject,
    NumberObject,
    RectangleObject,
    StreamObject,
    TextStringObject,
)
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

COLOUR, HEX, SHOWN = (250, 5, 245), "#fa05f5", (20, 140, 60)
PATCH = "a patch of the colour"

_WORD = re.compile(rb"ZQXJ[a-z]*")
_PAINT = re.compile(rb"#fa05f5|\.98\d* 0?\.0(?:19|2)\d* 0?\.96\d* (?:rg|scn?)|(?:\xfa\x05\xf5){4}")
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"RIFF", b"II*\0", b"GIF8")

LAYOUT = """\
format: 1
data: {cards: {file: cards.xlsx}}
pieces:
  - for: card in cards
    size: poker
    front:
      - image: {file: "{{ card.picture }}", size: 30, fit: cover}
      - {text: {value: "{{ card.word }}"}, anchor: bottom, at: [0, -6]}
    back:
      - group:
          clip: {ellipse: {size: 18}}
          of: [{image: {file: three.jpg, size: [90, 30]}, rotate: 30}]
        at: [0, -25]
      - {image: {file: three.png, size: [240, 80]}, opacity: 0}
      - {image: {file: three.png, size: [240, 20], fit: stretch}, at: [0, 20]}
"""
_PICTURE_FILES = ("three.jpg", "three.png", "three.webp", "three.tif", "clear.png", "layers.svg", "page.pdf")


def three(size=(240, 80)):
    """Three children in a row, of whom only the middle one may be shown."""
    image, (width, height) = Image.new("RGB", size, COLOUR), size
    image.paste(SHOWN, (round(width * 0.3), 0, round(width * 0.7), height))
    return image


def tagged(image, kind):
    """The picture as a camera or an editor saves it."""
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif[0x013B] = "ZQXJexif"
    exif[0x8825] = {1: "N", 2: (51.0, 30.0, 0.0), 18: "ZQXJgps"}
    xmp = b'<x:xmpmeta xmlns:x="adobe:ns:meta/">ZQXJxmp</x:xmpmeta>'
    text.add_text("Author", "ZQXJchunk", zip=True)
    more = {"pnginfo": text} if kind == "PNG" else {"xmp": xmp, "comment": "ZQXJcomment"}
    image.save(file := BytesIO(), kind, exif=exif.tobytes(), **more)
    return file.getvalue()


def layers():
    photo = f"data:image/jpeg;base64,{b64encode(tagged(three(), 'JPEG')).decode()}"
    return f"""<!-- ZQXJcomment -->
<svg xmlns="http://www.w3.org/2000/svg" xmlns:i="urn:editor" i:path="/home/ZQXJhome/a.svg" viewBox="0 0 90 90">
  <title>ZQXJtitle</title><metadata>ZQXJmetadata</metadata><style>.off {{ display: none }}</style>
  <defs><text id="unused">ZQXJunused</text><rect width="9" height="9" fill="{HEX}"/></defs>
  <clipPath id="middle"><rect x="30" width="30" height="30"/></clipPath>
  <g id="ZQXJlayer" clip-path="url(#middle)"><image width="90" height="30" href="{photo}"/></g>
  <image x="-90" y="60" width="270" height="30" preserveAspectRatio="none" href="linked.jpg"/>
  <g class="off"><text y="20">ZQXJdisplay</text><image width="90" height="30" href="{photo}"/></g>
  <text y="20" visibility="hidden">ZQXJvisibility</text>
  <g opacity="0"><text y="20">ZQXJopacity</text></g>
  <text y="20" fill="none">ZQXJunpainted</text>
  <text x="200" y="20">ZQXJbeside</text>
  <text y="50" font-size="9" font-family="Lexend">Hello<tspan display="none">ZQXJspan</tspan></text>
</svg>"""


def page():
    """A PDF whose CropBox shows the middle child."""
    canvas = Canvas(file := BytesIO(), pagesize=(300, 100), invariant=1)
    canvas.setAuthor("ZQXJauthor")
    canvas.drawImage(ImageReader(BytesIO(tagged(three(), "JPEG"))), 0, 0, 300, 100)
    canvas.setFillColor(HEX)
    canvas.drawString(5, 50, "ZQXJcropped")
    canvas.addLiteral("/OC /Off BDC")
    canvas.drawString(110, 50, "ZQXJlayer")
    canvas.addLiteral("EMC")
    canvas.showPage()
    canvas.setFillColor(HEX)
    canvas.drawString(110, 50, "ZQXJpage")
    canvas.save()
    writer = pypdf.PdfWriter(clone_from=file)
    first = writer.pages[0]
    first.cropbox = RectangleObject((100, 0, 200, 100))
    layer = writer._add_object(dictionary(Type=NameObject("/OCG"), Name=TextStringObject("ZQXJname")))
    first["/Resources"][NameObject("/Properties")] = dictionary(Off=layer)
    layers = ArrayObject([layer])
    writer.root_object.update(dictionary(OCProperties=dictionary(OCGs=layers, D=dictionary(OFF=layers))))
    writer.add_annotation(0, Text(rect=(110, 10, 130, 30), text="ZQXJnote"))
    for more in ({"F": NumberObject(2)}, {"F": NumberObject(4), "OC": layer}):
        stamp = Rectangle((150, 10, 190, 30), interior_color=HEX[1:])
        stamp.update(dictionary(**more))
        writer.add_annotation(0, stamp)
    writer.add_attachment("list.txt", b"ZQXJattached")
    writer.write(file := BytesIO())
    return file.getvalue()


def dictionary(**entries):
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})


def workbook(path, rows):
    """The rows, with a column that nothing reads, and all else that a workbook can hide."""
    book = openpyxl.Workbook()
    for number, row in enumerate(rows):
        book.active.append(
            [*row, "ZQXJcolumn" if number else "Allergies", "ZQXJhidden" if number else "Group"]
        )
    book.active.column_dimensions["ABCDE"[len(rows[0]) + 1]].hidden = True
    book.active["A2"].comment = Comment("ZQXJcomment", "ZQXJauthor")
    book.create_sheet("Notes")["A1"] = "ZQXJsheet"
    book.properties.creator = "ZQXJcreator"
    book.save(path)


def plant(folder):
    """Writes a game whose pieces show no marker."""
    clear = three((80, 80))
    clear.putalpha(clear.getchannel("G").point(lambda green: 255 * (green == SHOWN[1])))
    kinds = {"jpg": "JPEG", "png": "PNG", "webp": "WEBP", "tif": "TIFF"}
    contents = {
        **{f"three.{suffix}": tagged(three(), kind) for suffix, kind in kinds.items()},
        "linked.jpg": tagged(three(), "JPEG"),
        "clear.png": tagged(clear, "PNG"),
        "layers.svg": layers().encode(),
        "page.pdf": page(),
        "deck.yaml": LAYOUT.encode(),
        "kit.yaml": b"format: 1\ntitle: Photos\nparts: {deck: deck.yaml}\n",
    }
    folder.mkdir(parents=True)
    for name, content in contents.items():
        (folder / name).write_bytes(content)
    workbook(folder / "cards.xlsx", [("word", "picture"), *(("Hello", name) for name in _PICTURE_FILES)])
    return folder


def found_in(content):
    """The markers in a file, and in all that is packed inside it."""
    found = {word.decode() for word in _WORD.findall(content) + _WORD.findall(content.replace(b"\0", b""))}
    found |= {PATCH} if _PAINT.search(content) else set()
    if content.startswith(_PICTURES):
        return found | _in_picture(content)
    return found.union(*map(found_in, _packed_in(content)))


def found_in_store(store):
    """The markers in a store of converted pictures, whose entries each start with a checksum."""
    entries = (msgpack.decode(entry[32:])[1] for entry in msgpack.decode(store).values())
    return set().union(*(found_in(part) for entry in entries for part in _parts_of(entry)))


def _parts_of(value):
    if isinstance(value, bytes):
        yield value
        with suppress(DecodeError, UnicodeError):
            yield from _parts_of(msgpack.decode(value))
    elif isinstance(value, list):
        # A PDF image is its dictionary and a PNG's packed rows.
        if (
            len(value) == 2
            and isinstance(value[1], bytes)
            and (rows := re.search(r"Predictor 15/Colors (\d)/Columns (\d+)", str(value[0])))
        ):
            sizes = {"Predictor": 15, "Colors": int(rows[1]), "Columns": int(rows[2])}
            yield FlateDecode.decode(value[1], dictionary(**{k: NumberObject(v) for k, v in sizes.items()}))
        for item in value:
            yield from _parts_of(item)


def _in_picture(content):
    with Image.open(BytesIO(content)) as image:
        # Taking the alpha off shows what lies under clear pixels.
        pixels = np.asarray(image.convert("RGB"), dtype=np.int16)
        found = found_in(repr(image.info).encode())
    return found | ({PATCH} if (np.abs(pixels - COLOUR) < 30).all(axis=2).sum() > 8 else set())


def _packed_in(content):
    if content.startswith(b"%PDF"):
        yield from _in_pdf(pypdf.PdfReader(BytesIO(content)))
    elif content.startswith(b"PK\3\4"):
        with zipfile.ZipFile(BytesIO(content)) as archive:
            yield from map(archive.read, archive.namelist())
    elif content.startswith((b"\x1f\x8b", b"x\x01", b"x\x9c", b"x\xda")):
        yield zlib.decompressobj(47).decompress(content)
    else:
        yield from map(b64decode, re.findall(rb"base64,([A-Za-z0-9+/]{8,}=*)", content))
        # An SVG's words are cut into spans.
        if b"<tspan" in content:
            yield html.unescape(re.sub(r"<[^>]*>", "", content.decode(errors="replace"))).encode()


def _in_pdf(reader):
    yield " ".join(page.extract_text() for page in reader.pages).encode()
    for number in range(1, reader.trailer["/Size"]):
        item = reader.get_object(number)
        yield repr(item).encode()
        if isinstance(item, StreamObject):
            yield item.get_data()
