"""Draws the cuts and folds of shaped pieces, and hands each section to the imposer for its `print` mode."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import replace

from playpress.base.diagnostics import Findings
from playpress.base.settings import PrintSettings
from playpress.compose.cuts import Cut, with_bleed
from playpress.compose.extents import Extents
from playpress.compose.scene import Group, Piece, Shape, Stroke
from playpress.impose.cards import CardImposer
from playpress.impose.pages import PageImposer, screens
from playpress.impose.sheets import Section, Sheet
from playpress.impose.small_print import GREY, WHITE, SmallPrint
from playpress.impose.tiles import TileImposer
from playpress.text import Typesetter

_CUT = Stroke(GREY, 0.15)
# Without bleed, the outer half of a line round the shape is clipped away.
_EDGE = Stroke(GREY, 0.3)
_FOLD = Stroke(GREY, 0.2, dash=(1.5, 1.5), cap="butt")
# These show on dark art: a white edge to the cut, and white dashes between the fold's own.
_CUT_HALO = Stroke(WHITE, 0.6)
_FOLD_ON_DARK = replace(_FOLD, colour=WHITE, dash=(0, 1.75, 1, 0.25))


class Imposer:
    def __init__(
        self, settings: PrintSettings, typesetter: Typesetter, extents: Extents, findings: Findings
    ) -> None:
        small_print = SmallPrint(typesetter)
        pages = PageImposer(settings, small_print, findings)
        self._backs = settings.backs
        self._findings = findings
        self._by_mode = {
            "cards": CardImposer(settings, small_print, findings).sheets,
            "tile": TileImposer(settings, small_print, findings, extents).sheets,
            "page": pages.sheets,
            "fit": pages.sheets,
            "screen": screens,
        }

    def sheets(self, section: Section) -> Iterator[Sheet]:
        modes_with_backs = ("cards", "page", "fit") if self._backs == "duplex" else ("cards",)
        if (
            self._backs != "none"
            and section.mode not in modes_with_backs
            and not section.printing["loose_backs"]
            and any(p.back for p in section.pieces)
        ):
            self._findings.warn(
                "back-not-printed",
                section.place,
                field="backs",
                title=section.title,
                backs=self._backs,
                mode=section.mode,
            )
        return self._by_mode[section.mode](_with_outlines(section))


def _with_outlines(section: Section) -> Section:
    if not any(piece.cut for piece in section.pieces):
        return section
    is_paper = section.mode != "screen"
    outlined = {piece: _outlined(piece, is_paper) for piece in set(section.pieces)}
    return replace(section, pieces=[outlined[piece] for piece in section.pieces])


def _outlined(piece: Piece, is_paper: bool) -> Piece:
    """Backs carry no lines: a drift of a millimetre would leave them on the pieces."""
    if not (cut := piece.cut):
        return piece
    lines = (_lines(cut, piece.bleed > 0),) if is_paper else ()
    front = Group((_window(piece.front, cut, piece.bleed), *lines))
    back = piece.back and _window(piece.back, cut.behind, piece.bleed)
    return replace(piece, front=front, back=back)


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
    )
    shapes = tuple(Shape(outline, stroke=stroke) for outline, stroke in strokes if outline)
    return Group(shapes, clip=None if has_bleed else cut.outline)
