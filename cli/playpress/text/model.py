"""What goes into typesetting and what comes out."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec import Struct

from playpress.base.geometry import Bounds
from playpress.text.face import Face

ICON_HEIGHT = 1.15
ICON_MARGIN = 0.05
# Keeps rounding from refusing text in a box that was measured from it. In ems.
SLACK = 1e-6


class FontFamily(Struct, frozen=True):
    """A font's files. `weight` is for text that gives none; `axes` sets a variable font's other axes."""

    file: Path
    bold: Path | None = None
    italic: Path | None = None
    bold_italic: Path | None = None
    weight: int | None = None
    axes: tuple[tuple[str, float], ...] = ()


class Span(Struct, frozen=True, gc=False):
    """A stretch of a user's text in one style, or, with `icon`, room for one picture in the line."""

    text: str
    bold: bool = False
    italic: bool = False
    colour: str | None = None
    icon: str | None = None
    icon_aspect: float = 1


class TextStyle(Struct, frozen=True, gc=False):
    """How to set text. A `width` or `height` of None is taken from the text itself."""

    font: str = "body"
    weight: int | None = None
    pt: float = 12
    min_pt: float = 12
    width: float | None = None
    height: float | None = None
    align: Literal["left", "centre", "right"] = "centre"
    valign: Literal["top", "middle", "bottom"] = "middle"
    leading: float = 1.2
    tracking: float = 0
    wrap: bool = True
    break_words: bool = False
    hyphenate: bool = False
    language: str = "en"


class ShapedRun(Struct, frozen=True, eq=False, gc=False):
    """Glyphs of one font in one direction, at no particular size."""

    text: str
    # The glyphs' ink around the start of the baseline, in ems, y down.
    ink: Bounds
    face: Face
    # In ems.
    width: float
    # From left to right. Advances, offsets (y up) and tracking are in thousandths of an em.
    glyphs: tuple[int, ...]
    advances: tuple[int, ...]
    # Empty when every glyph sits at the pen.
    offsets: tuple[tuple[int, int], ...] = ()
    # Where in `text` each glyph's characters start. Empty when glyphs and characters pair off in order.
    clusters: tuple[int, ...] = ()
    # Already counted in `advances`.
    tracking: int = 0
    right_to_left: bool = False


class Line(Struct, gc=False):
    """In ems from the start of the baseline. `left` to `bottom` hold the ink, the width and a capital."""

    runs: Sequence[tuple[ShapedRun, float, str | None]]
    icons: Sequence[tuple[str, Bounds]]
    width: float
    left: float
    top: float
    right: float
    bottom: float


class Metrics(NamedTuple):
    """The room that a font's lines are given whatever their letters, so that baselines agree. In ems."""

    cap_height: float
    ascent: float
    descent: float


class PlacedRun(Struct, frozen=True, gc=False):
    run: ShapedRun
    x: float
    y: float
    colour: str | None


class PlacedIcon(Struct, frozen=True, gc=False):
    name: str
    box: Bounds


class TextBlock(Struct, frozen=True, gc=False):
    """Text as set at `pt`, in millimetres from the centre of its `width` by `height` box."""

    width: float
    height: float
    pt: float
    runs: tuple[PlacedRun, ...]
    icons: tuple[PlacedIcon, ...] = ()
