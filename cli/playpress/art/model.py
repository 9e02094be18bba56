"""A loaded picture. Each is compared by identity, which is how an exporter knows to store it once."""

from pathlib import Path

from msgspec import Struct

from playpress.art.views import WHOLE, View
from playpress.base.diagnostics import Diagnostic
from playpress.base.geometry import Bounds
from playpress.base.wording import Phrase

# Brackets the parts of an SVG's markup that are filled in later. XML cannot contain it.
SLOT = "\0"


class Recolouring(Struct, frozen=True):
    """Swaps of lower-case "#rrggbb" colours: `fills` for areas, `lines` for strokes and text.

    `tint` paints the whole picture in one colour. `grey` turns whatever is left to grey, and `pale`
    lightens its areas.
    """

    fills: tuple[tuple[str, str], ...] = ()
    lines: tuple[tuple[str, str], ...] = ()
    tint: str | None = None
    grey: bool = False
    pale: bool = False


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


PdfObjects = list[PdfObject]  # the last is an XObject that fills the unit square
