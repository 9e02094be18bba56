"""Has Typst draw an SVG as a PDF page, and copies that page as a form that fills the unit square."""

import zlib
from collections.abc import Iterator
from io import BytesIO
from typing import Any

from pypdf import PageObject, PdfReader
from pypdf.errors import PdfReadError
from pypdf.generic import FloatObject, IndirectObject, StreamObject

from playpress.art.converters import TypstError, draw_svg
from playpress.art.model import PdfObject, PdfObjects, VectorArt
from playpress.art.standalone import Print, svg_file
from playpress.base.diagnostics import InputError, LimitError

_USUAL_POINTS = 400
_LEAST_POINTS = 10
# Typst draws filters with four pixels to the point, so this bounds the memory that they take.
_MOST_POINTS = 1200
_DEVICE_SPACES = {1: b"/DeviceGray", 3: b"/DeviceRGB", 4: b"/DeviceCMYK"}
# A page starts with these settings, and Typst relies on that. A form inherits whatever was in force.
_FRESH_PAGE = b"0 g 0 G 1 w 0 J 0 j 10 M [] 0 d 0 Tc 0 Tw 100 Tz 0 Ts 0 Tr\n"
# Viewers round an image's edges outwards, so one that lands just on a pixel's edge would gain a whole pixel.
_INSET = b"/Type/XObject/Subtype/Form/BBox[-1 -1 2 2]/Matrix[.99996 0 0 .99996 .00002 .00002]"
# PDFium, the viewer in Chrome and Edge, draws nothing past 40, and the page needs some of those.
_MOST_FORM_DEPTH = 30


def convert_vector(art: VectorArt, printed: Print) -> PdfObjects:
    fonts = {f"{face.family}.ttf": face.content for face in art.typefaces}
    try:
        pdf = draw_svg(svg_file(art, printed), _page_size(art, printed), fonts, pdf_tags=False)
    except TypstError as error:
        raise InputError("svg-not-drawn", picture=art.name, reason=str(error)) from error
    return _as_form(PdfReader(BytesIO(pdf)).pages[0], art)


def _page_size(art: VectorArt, printed: Print) -> tuple[int, int]:
    """The size matters only to filters, which become pixels. Those are drawn at twice the printed size."""
    longest: float = _USUAL_POINTS
    width, height = min(art.aspect, 1), min(1 / art.aspect, 1)
    if art.has_pixels:
        points = max(printed.width / width, printed.height / height) * 72 / 25.4
        longest = min(2 * points * max(printed.dpi / 300, 1), _MOST_POINTS)
    return max(_LEAST_POINTS, round(width * longest)), max(_LEAST_POINTS, round(height * longest))


def _as_form(page: PageObject, art: VectorArt) -> PdfObjects:
    copier = _Copier(is_smooth=not any(word in art.markup for word in ('"pixelated"', '"optimizeSpeed"')))
    width, height = float(page.mediabox.width), float(page.mediabox.height)
    form = f"/Type/XObject/Subtype/Form/BBox[0 0 {width:g} {height:g}]/Filter/FlateDecode"
    form += f"/Matrix[{1 / width:.12f} 0 0 {1 / height:.12f} 0 0]"
    if "mix-blend-mode" in art.markup:
        # As in a browser, its parts blend with each other and not with the card behind.
        form += "/Group<</S/Transparency/I true/CS/DeviceRGB>>"
    try:
        body = [form.encode(), b"/Resources ", *copier.syntax(page["/Resources"])]
    except (RecursionError, PdfReadError):  # pypdf may report the one as the other
        raise LimitError("svg-too-deep-for-pdf", picture=art.name) from None
    if _form_depth(copier.objects) > _MOST_FORM_DEPTH:
        raise LimitError("svg-too-deep-for-pdf", picture=art.name)
    contents: Any = page["/Contents"]
    return [*copier.objects, PdfObject(body, zlib.compress(_FRESH_PAGE + contents.get_data()))]


def _form_depth(objects: PdfObjects) -> int:
    depths: list[int] = []
    for item in objects:
        inside = max((depths[part] for part in item.body if isinstance(part, int)), default=0)
        depths.append(inside + (b"/Form" in item.body))
    return max(depths, default=0)


class _Copier:
    """Numbers objects in the order met, so the result is the same whatever else was in the PDF."""

    def __init__(self, is_smooth: bool) -> None:
        self.objects: PdfObjects = []
        self._numbers: dict[int, int] = {}
        self._is_smooth = is_smooth

    def syntax(self, value: Any, key: str = "") -> Iterator[bytes | int]:
        target = value.get_object()
        if isinstance(target, list) and target[:1] == ["/ICCBased"]:
            # All is sRGB by now, and must match the same colour drawn beside it by the layout.
            yield _DEVICE_SPACES[target[1].get_object()["/N"]]
        elif isinstance(value, IndirectObject):
            if value.idnum not in self._numbers:
                self.objects.append(self._copy(target, key))
                self._numbers[value.idnum] = len(self.objects) - 1
            yield self._numbers[value.idnum]
        elif isinstance(value, dict):
            yield from (b"<<", *self._entries(value), b">>")
        elif isinstance(value, list):
            yield from (b"[", *(part for item in value for part in (*self.syntax(item), b" ")), b"]")
        else:
            value.write_to_stream(file := BytesIO())
            yield file.getvalue()

    def _copy(self, target: Any, key: str) -> PdfObject:
        if not isinstance(target, StreamObject):
            return PdfObject(list(self.syntax(target)))
        if target.get("/PatternType") == 1:
            # PDFium rounds the step to whole pixels, so that tiles drift, if the box is exactly one step.
            box: Any = target["/BBox"]
            box[2] = FloatObject(box[2] * 0.99999)
        body = list(self._entries(target))
        # The bytes as stored: the stream's own `get_data` would unpack them.
        stream = StreamObject.get_data(target)
        if target.get("/Subtype") != "/Image":
            return PdfObject(body, stream)
        if self._is_smooth and "/Interpolate" not in target:
            body.append(b"/Interpolate true")
        if key == "/SMask":
            return PdfObject(body, stream)
        self.objects.append(PdfObject(body, stream))
        return PdfObject([_INSET, b"/Resources<</XObject<</I ", len(self.objects) - 1, b">>>>"], b"/I Do")

    def _entries(self, dictionary: Any) -> Iterator[bytes | int]:
        for key in dictionary:
            if key != "/Length":
                yield from (*self.syntax(key), b" ", *self.syntax(dictionary.raw_get(key), key))
