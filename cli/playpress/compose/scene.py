"""What is drawn: the one tree that compose makes, impose arranges and every exporter reads.

Lengths are millimetres, y down. Nodes are frozen and compared by identity: a node that is used in many
places is one object, which is how an exporter knows to store it once.
"""

from collections.abc import Collection
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from playpress.art import Art
from playpress.base.diagnostics import Place
from playpress.base.geometry import (
    IDENTITY,
    Bounds,
    Matrix,
    Outline,
    Point,
    Size,
    centred,
    rectangle,
    transform,
)
from playpress.compose.cuts import Cut, with_bleed
from playpress.text import ShapedRun

Colour = str  # always "#rrggbb"
Layer = Literal["both", "outline", "fill", "shadow"]


class Gradient(Struct, frozen=True):
    """Runs from `start` to `end`; a radial one spreads from `start` to the circle through `end`."""

    stops: tuple[tuple[float, Colour], ...]
    start: Point
    end: Point
    radial: bool = False
    # For each stop, from 0 to 1. Empty when all are solid.
    opacities: tuple[float, ...] = ()


class Stroke(Struct, frozen=True):
    colour: Colour
    width: float
    dash: tuple[float, ...] = ()
    cap: str = "round"
    join: str = "round"


class Shape(Struct, frozen=True, eq=False, gc=False):
    outline: Outline
    fill: Colour | Gradient | None = None
    stroke: Stroke | None = None
    place: Place | None = None


class TextRun(Struct, frozen=True, eq=False, gc=False):
    """Glyphs of one font whose baseline starts at (x, y). The outline is drawn behind the fill.

    In text of several runs each is drawn twice, a `layer` at a time, so that no outline covers a letter.
    A shadow is drawn like the letters, but is not text to search or check. A letter on a path has the `whole` line.
    """

    run: ShapedRun
    x: float
    y: float
    pt: float
    fill: Colour
    outline: Stroke | None = None
    place: Place | None = None
    layer: Layer = "both"
    whole: str = ""

    @property
    def words(self) -> str:
        """What to call it in a message or a caption."""
        return self.whole or self.run.text


class Image(Struct, frozen=True, eq=False, gc=False):
    """A picture stretched over exactly `box`. If not all of it shows, the `part` that does is written in its place."""

    art: Art
    box: Bounds
    place: Place | None = None
    part: "Image | Group | None" = None


class Group(Struct, frozen=True, eq=False, gc=False):
    """Children from back to front. `clip` is in their coordinates, inside `matrix`.

    `scaled_at` is the layout's line that asked for a `scale`. On a side that reaches the piece's cut,
    the clip opens as far as `bleeds_to`.
    """

    children: tuple["Node", ...]
    matrix: Matrix = IDENTITY
    clip: Outline | None = None
    opacity: float = 1
    scaled_at: Place | None = None
    bleeds_to: Bounds | None = None


Node = Shape | TextRun | Image | Group
BLANK = Group(())


class Piece(Struct, frozen=True, eq=False, gc=False):
    """A card, board or page. Its faces are centred on (0, 0), and may reach `bleed` past `size`.

    With no `cut` it is a plain rectangle. `loop_values` are what its `for` gave it, such as a table's row.
    """

    size: Size
    front: Group
    back: Group | None = None
    bleed: float = 0
    safe: float = 0
    label: str = ""
    place: Place | None = None
    row: Place | None = None
    cut: Cut | None = None
    name: str = ""
    loop_values: tuple[object, ...] = ()
    is_filler: bool = False

    @property
    def faces(self) -> tuple[Group, ...]:
        return (self.front, self.back) if self.back else (self.front,)

    @property
    def bled_size(self) -> Size:
        return self.size[0] + 2 * self.bleed, self.size[1] + 2 * self.bleed

    def cut_of(self, face: Group) -> Cut | None:
        """The cut as one of its faces sees it."""
        return self.cut.behind if self.cut and face is self.back else self.cut


class Page(Struct, frozen=True, eq=False, gc=False):
    """One side of a sheet, with (0, 0) at its top left. `bookmark` runs from chapter to page.

    As a picture, a page that `is_clear` has no paper behind its content.
    """

    size: Size
    content: Group
    bookmark: tuple[str, ...] = ()
    is_clear: bool = False


def without(group: Group, nodes: Collection[Node]) -> Group:
    """A group that has none of them stays the same object, so that it is still stored once."""
    kept = (child for child in group.children if child not in nodes)
    children = tuple(without(child, nodes) if isinstance(child, Group) else child for child in kept)
    return group if children == group.children else replace(group, children=children)


def face_page(piece: Piece, face: Group, bleed: float = 0) -> Page:
    """One face alone, on a page of its trim size and this much more all round."""
    size, middle, edge = _page_round(piece.size, bleed)
    return Page(size, Group((face,), middle, edge))


@lru_cache(maxsize=64)
def _page_round(trim: Size, bleed: float) -> tuple[Size, Matrix, Outline]:
    width, height = trim[0] + 2 * bleed, trim[1] + 2 * bleed
    return (width, height), transform(width / 2, height / 2), rectangle(centred(width, height))


def cut_out(piece: Piece, face: Group, bleed: float = 0) -> Group:
    """One of a piece's faces on white paper, cut to its shape and this much more all round."""
    if not (cut := piece.cut_of(face)):
        return face
    paper = Shape(rectangle(centred(*piece.size).grown(bleed)), "#ffffff")
    return Group((paper, face), clip=with_bleed(cut, bleed))


def cut_out_page(piece: Piece, face: Group, bleed: float = 0) -> Page:
    """As `face_page`, and clear outside the piece's shape."""
    page = face_page(piece, cut_out(piece, face, bleed), bleed)
    return Page(page.size, page.content, is_clear=piece.cut is not None)
