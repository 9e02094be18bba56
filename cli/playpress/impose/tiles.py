"""Spreads a board over several sheets, with overlaps, labels and alignment marks."""

import itertools
import math
from collections.abc import Iterator, Sequence

from msgspec import Struct

from playpress.base import geometry, limits
from playpress.base.diagnostics import Findings, InputError, note
from playpress.base.geometry import IDENTITY, Bounds, Matrix, centred, combine, transform
from playpress.base.languages import phrases
from playpress.base.settings import PrintSettings
from playpress.base.wording import phrase
from playpress.compose.extents import Extents, drawn, text_bounds
from playpress.compose.scene import Group, Node, Page, Piece, Shape, Stroke, TextRun
from playpress.impose.frames import TOLERANCE, Frame, all_frames, paper_that_serves
from playpress.impose.grid import Stretch
from playpress.impose.outlines import outlined_alone
from playpress.impose.sheets import Section, Sheet
from playpress.impose.small_print import GREY, WHITE, SmallPrint

_CUT = Stroke(GREY, 0.2, dash=(2, 1.5), cap="butt")
_PEN = Stroke(GREY, 0.2, cap="butt")
_CROSS = (*geometry.line((-2.4, 0), (2.4, 0)), *geometry.line((0, -2.4), (0, 2.4)))
_TARGET = Group((Shape(geometry.ellipse(centred(3.2, 3.2)), WHITE, _PEN), Shape(_CROSS, stroke=_PEN)))
_TARGET_INSET = 8
_NARROWEST_LABELLED_OVERLAP = 8
_SHORTEST_LABELLED_SEAM = 60
_STEP = 0.25
# How far from text a seam would like to be, so that a wobbly cut misses it too.
_CLEARANCE = 1.5


class TileImposer(Struct):
    settings: PrintSettings
    small_print: SmallPrint
    findings: Findings
    extents: Extents
    culled: dict[tuple[Node, Matrix, Bounds], Node] = {}

    def sheets(self, section: Section) -> Iterator[Sheet]:
        for piece in section.pieces:
            yield from self._tiles(section, piece, section.printing["overlap"])

    def _tiles(self, section: Section, piece: Piece, overlap: float) -> Iterator[Sheet]:
        frame = self._frame(section, piece, overlap)
        piece = self._with_bleed(section, piece, frame, overlap)
        xs, ys = (self._edges(piece, axis, frame, overlap) for axis in (0, 1))
        board, columns, count = centred(*piece.bled_size), len(xs) - 1, (len(xs) - 1) * (len(ys) - 1)
        limits.check_pieces(len(section.pieces) * count, piece.place)
        cells = itertools.product(itertools.pairwise(ys), itertools.pairwise(xs))
        for number, ((top, bottom), (left, right)) in enumerate(cells, start=1):
            own = Bounds(left, top, right, bottom)
            shown = own.grown(overlap / 2).within(board)
            x, y = frame.centre_for((shown.width, shown.height))
            nodes = (
                self._within(piece.front, IDENTITY, shown),
                *self._joins(section, own, board, overlap, number, columns),
            )
            tile = Group(
                nodes, transform(x - shown.centre[0], y - shown.centre[1]), geometry.rectangle(shown)
            )
            row, column = divmod(number - 1, columns)
            message = phrases.SHEET_IN_GRID if 1 < columns < count else phrases.SHEET
            where = section.say(message, number=number, count=count, row=row + 1, column=column + 1)
            name = where if count > 1 else ""
            footer = self.small_print.footer(section, (piece.label, name), frame, scale_bar=True)
            yield Sheet(Page(frame.size, Group((tile, footer)), section.bookmark(piece.label)))

    def _frame(self, section: Section, piece: Piece, overlap: float) -> Frame:
        (width, height), most = piece.size, section.printing["max_sheets"]

        def count(frame: Frame) -> float:
            return _tiles_needed(width, frame.room.width, overlap) * _tiles_needed(
                height, frame.room.height, overlap
            )

        options = all_frames(self.settings, landscape_first=width > height)
        frame = min(options, key=lambda frame: (count(frame), frame.footer_edge != "bottom"))
        if count(frame) > most:
            advice = paper_that_serves(self.settings, lambda frame: count(frame) <= most)
            raise InputError(
                "too-many-tiles",
                piece.place,
                field="paper",
                width=width,
                height=height,
                count=most,
                paper=self.settings.paper_name,
                advice=advice or phrase("make-it-smaller"),
            )
        return frame

    def _with_bleed(self, section: Section, piece: Piece, frame: Frame, overlap: float) -> Piece:
        """Bleed never costs a sheet."""
        spare = min(
            _tiles_needed(length, room, overlap) * (room - overlap) + overlap - length
            for length, room in zip(piece.size, (frame.room.width, frame.room.height), strict=True)
        )
        shown = outlined_alone(piece, max(spare / 2, 0))
        if shown.bleed < piece.bleed:
            self.findings.add(note("less-bleed", title=section.title, value=round(shown.bleed, 1)))
        return shown

    def _edges(self, piece: Piece, axis: int, frame: Frame, overlap: float) -> list[float]:
        """The board's two edges on this axis, and the seams between them."""
        half, room = piece.bled_size[axis] / 2, (frame.room.width, frame.room.height)[axis]
        if _tiles_needed(2 * half, room, overlap) == 1:
            return [-half, half]
        texts = [
            (t, text_bounds(t).through(m))
            for t, m, _, _ in drawn(piece.front)
            if isinstance(t, TextRun) and t.layer != "outline"
        ]
        stretches = [(box[axis] + half, box[axis + 2] + half) for _, box in texts]
        seams = _place_seams(2 * half, room, overlap, stretches)
        crossed = [
            text
            for (text, _), span in zip(texts, stretches, strict=True)
            if any(_crossings(s, [span]) for s in seams)
        ]
        if crossed:
            words = ", ".join(text.run.text for text in crossed)
            self.findings.warn("seam-crosses-text", crossed[0].place, field="paper", value=words)
        return [-half, *(seam - half for seam in seams), half]

    def _joins(
        self, section: Section, own: Bounds, board: Bounds, overlap: float, number: int, columns: int
    ) -> Iterator[Node]:
        """A tile is cut along its left and top seams, and laid over the tiles before it."""
        x, y = own.centre
        seams = (
            (own.left > board.left, transform(own.left, y, -90), own.height, number - 1),
            (own.top > board.top, transform(x, own.top), own.width, number - columns),
            (own.right < board.right, transform(own.right, y, -90), own.height, number + 1),
            (own.bottom < board.bottom, transform(x, own.bottom), own.width, number + columns),
        )
        for is_seam, matrix, length, neighbour in seams:
            if not is_seam:
                continue
            is_cut, reach = neighbour < number, max(length / 2 - _TARGET_INSET, 0)
            nodes: list[Node] = [Group((_TARGET,), transform(side * reach)) for side in (-1, 1)]
            if is_cut:
                nodes.append(
                    Shape(geometry.line((-length / 2 - overlap, 0), (length / 2 + overlap, 0)), stroke=_CUT)
                )
            if overlap >= _NARROWEST_LABELLED_OVERLAP and length >= _SHORTEST_LABELLED_SEAM:
                words = section.say(phrases.OVER_SEAM if is_cut else phrases.UNDER_SEAM, number=neighbour)
                strip = transform(0, (overlap / 4 + 0.5) * (-1 if is_cut else 1))
                nodes.append(self.small_print.tag(words, strip, 2 * reach - 8))
            yield Group(tuple(nodes), matrix)

    def _within(self, node: Node, matrix: Matrix, window: Bounds) -> Node:
        """The node without the parts that miss the window, so that a search finds only what is on the sheet."""
        if not isinstance(node, Group):
            return node
        key = node, matrix, window
        if key not in self.culled:
            inner, kept = combine(node.matrix, matrix), []
            for child in node.children:
                if (ink := self.extents.ink(child)) and window.meets(box := ink.through(inner)):
                    kept.append(child if window.holds(box) else self._within(child, inner, window))
            self.culled[key] = Group(tuple(kept), node.matrix, node.clip, node.opacity)
        return self.culled[key]


def _tiles_needed(length: float, room: float, overlap: float) -> float:
    if length <= room + TOLERANCE:
        return 1
    return math.ceil((length - overlap - TOLERANCE) / (room - overlap)) if room > overlap else math.inf


def _place_seams(length: float, room: float, overlap: float, keep_whole: Sequence[Stretch]) -> list[float]:
    """Where the joins show, from 0 to `length`. Each tile reaches half the overlap past its seams."""
    seams: list[float] = []
    start = 0.0
    for remaining in range(int(_tiles_needed(length, room, overlap)) - 1, 0, -1):
        latest = start + room - overlap / 2
        earliest = max(length - remaining * (room - overlap) - overlap / 2, start + overlap)
        latest = min(latest, length - overlap)
        even = start + (length - start + remaining * overlap) / (remaining + 1) - overlap / 2
        steps = range(math.ceil((earliest - even) / _STEP), math.floor((latest - even) / _STEP) + 1)
        near = [
            (low, high)
            for low, high in keep_whole
            if earliest - _CLEARANCE < high and low < latest + _CLEARANCE
        ]
        costs = (
            (_crossings(seam, near), _crossings(seam, near, _CLEARANCE), abs(seam - even), seam)
            for seam in [even, *(even + step * _STEP for step in steps)]
        )
        seams.append(min(costs)[-1])
        start = seams[-1] - overlap / 2
    return seams


def _crossings(seam: float, stretches: Sequence[Stretch], clearance: float = 0) -> int:
    return sum(low - clearance < seam < high + clearance for low, high in stretches)
