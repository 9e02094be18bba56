"""A loaded picture. Each is compared by identity, which is how an exporter knows to store it once."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from playpress.art.views import WHOLE, View
from playpress.base.diagnostics import Diagnostic
from playpress.base.geometry import Bounds, Point
from playpress.base.wording import Phrase

# Brackets the parts of an SVG's markup that are filled in later. XML cannot contain it.
SLOT = "\0"


class Recolouring(Struct, frozen=True):
    """Swaps of lower-case "#rrggbb" colours: `fills` for areas, `lines` for strokes and text.

    `tint` paints the whole picture in one colour. `grey` turns whatever is left to grey, and `pale`
    lightens its areas. A `light` figure keeps its lines and saves ink in the rest: if grey, it is line art.
    """

    fills: tuple[tuple[str, str], ...] = ()
    lines: tuple[tuple[str, str], ...] = ()
    tint: str | None = None
    grey: bool = False
    pale: bool = False
    light: bool = False


class Framing(Struct, frozen=True):
    """What to do to a photo. With `cutout` None, only a drawing is cut out. A figure that is not is a portrait."""

    cutout: bool | None = False
    is_figure: bool = False
    focus: Point | None = None
    zoom: float = 1
    turn: int = 0


AS_IT_IS = Framing()
# What framing made of a picture. A sticker had clear pixels round it already.
Kind = Literal["", "cut-out", "sticker", "portrait"]
Loop = tuple[Point, ...]


class Silhouette(Struct, frozen=True):
    """The edges of a picture's solid parts and of the holes in them, in shares of its size."""

    edges: tuple[Loop, ...]
    holes: tuple[Loop, ...]


# What a problem calls a picture: its file's name, or a phrase if it is inside another.
Name = str | Phrase


class RasterArt(Struct, frozen=True, eq=False):
    """A picture made of pixels, which are decoded only when they are written out.

    `pixels` are those of the `crop` of its source. If it has `shown` views, the rest of it is left blank.
    It `is_private` unless it came with playpress.
    """

    name: Name
    source: Path | bytes
    digest: str
    pixels: tuple[int, int]
    tint: str | None = None
    grey: bool = False
    warnings: tuple[Diagnostic, ...] = ()
    pale: bool = False
    crop: Bounds = WHOLE
    shown: tuple[View, ...] | None = None
    is_private: bool = False
    kind: Kind = ""
    light: bool = False

    @property
    def is_raw(self) -> bool:
        """Whether its source is a PPM or PAM file's bytes, which need no Pillow."""
        return isinstance(self.source, bytes) and self.source[:2] in (b"P6", b"P7")

    @property
    def aspect(self) -> float:
        return self.pixels[0] / self.pixels[1]


class Typeface(Struct, frozen=True):
    """A font file cut down to what one SVG's text uses. The markup calls it `family`."""

    family: str
    content: bytes


class VectorArt(Struct, frozen=True, eq=False):
    """A cleaned SVG. Its `markup` has a numbered slot for each of the `pictures` inside it."""

    name: Name
    markup: str
    digest: str
    aspect: float
    pictures: tuple["Art", ...] = ()
    typefaces: tuple[Typeface, ...] = ()
    has_pixels: bool = False  # filters or bitmaps, whose resolution depends on the printed size
    warnings: tuple[Diagnostic, ...] = ()
    pale: bool = False
    shown: tuple[View, ...] | None = None
    is_private: bool = False
    stencil: "VectorArt | None" = None  # what is converted in its place, and then given these `colours`
    colours: tuple[str, ...] = ()


Art = VectorArt | RasterArt


class PdfPage(Struct, frozen=True):
    """A PDF's first page as an SVG file, or failing that a PNG, with the facts that its warnings need."""

    content: bytes
    trim: Bounds | None
    page_count: int
    missing_fonts: list[str]


class PdfObject(Struct, frozen=True, array_like=True):
    """`body` is PDF syntax, in which a number refers to an earlier object of the same list."""

    body: list[bytes | int]
    stream: bytes | None = None

    @classmethod
    def image(cls, size: tuple[int, int], channels: int, stream: bytes, *more: bytes | int) -> "PdfObject":
        """`stream` is a JPEG file, or a PNG's compressed rows."""
        entries = f"/Type/XObject/Subtype/Image/Width {size[0]}/Height {size[1]}"
        entries += f"/ColorSpace/{'DeviceGray' if channels == 1 else 'DeviceRGB'}/BitsPerComponent 8"
        if stream.startswith(b"\xff\xd8"):
            entries += "/Filter/DCTDecode"
        else:
            entries += f"/Filter/FlateDecode/DecodeParms<</Predictor 15/Colors {channels}/Columns {size[0]}>>"
        return cls([entries.encode(), *more], stream)


PdfObjects = list[PdfObject]  # the last is an XObject that fills the unit square
