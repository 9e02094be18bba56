"""Trims a piece's art to its shape, and draws the lines to cut and fold it on."""

from functools import lru_cache

from msgspec.structs import replace

from playpress.base.geometry import centred, rectangle
from playpress.compose.cuts import Cut, cut_along, with_bleed
from playpress.compose.scene import Group, Piece, Shape, Stroke
from playpress.impose.small_print import GREY, WHITE

_CUT = Stroke(GREY, 0.15)
# Without bleed, the outer half of a line round the shape is clipped away.
_EDGE = Stroke(GREY, 0.3)
_FOLD = Stroke(GREY, 0.2, dash=(1.5, 1.5), cap="butt")
# These show on dark art: a white edge to the cut, a white core where hexagons meet, and white dashes between the fold's own.
_CUT_HALO = Stroke(WHITE, 0.6)
_SHARED_EDGE = Stroke(WHITE, 0.12)
_FOLD_ON_DARK = replace(_FOLD, colour=WHITE, dash=(0, 1.75, 1, 0.25))
_LEAST_USEFUL_BLEED = 1


@lru_cache(maxsize=64)
def outlined(piece: Piece, has_lines: bool = True) -> Piece:
    """Backs carry no lines: a drift of a millimetre would leave them on the pieces."""
    if not (cut := piece.cut):
        return piece
    lines = (_lines(cut, piece.bleed > 0),) if has_lines else ()
    front = Group((_window(piece.front, cut, piece.bleed), *lines))
    back = piece.back and _window(piece.back, cut.behind, piece.bleed)
    return replace(piece, front=front, back=back)


@lru_cache(maxsize=64)
def outlined_alone(piece: Piece, spare: float) -> Piece:
    """A board or page, with as much of its bleed as is `spare` round it. Bleed hides its edge, so that is drawn."""
    if piece.bleed > spare:
        piece = replace(piece, bleed=spare if spare >= _LEAST_USEFUL_BLEED else 0)
    if piece.bleed and not piece.cut:
        piece = replace(piece, cut=cut_along(rectangle(centred(*piece.size)), ()))
    return outlined(piece)


@lru_cache(maxsize=64)
def _window(face: Group, cut: Cut, bleed: float) -> Group:
    """Remembered, so that a back which many pieces share is still stored once."""
    return Group((face,), clip=with_bleed(cut, bleed))


@lru_cache(maxsize=64)
def _lines(cut: Cut, has_bleed: bool) -> Group:
    on_art = (*cut.outline, *cut.slits) if has_bleed else cut.slits
    strokes = (
        (cut.folds, _FOLD_ON_DARK),
        (cut.folds, _FOLD),
        (on_art, _CUT_HALO),
        (on_art, _CUT),
        (() if has_bleed else cut.outline, _EDGE),
        (cut.outline if cut.hexagon and not has_bleed else (), _SHARED_EDGE),
    )
    shapes = tuple(Shape(outline, stroke=stroke) for outline, stroke in strokes if outline)
    return Group(shapes, clip=None if has_bleed else cut.outline)
