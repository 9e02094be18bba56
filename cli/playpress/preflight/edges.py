"""Finds text that the edge of a piece would cut. Every build runs this."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from playpress.base.diagnostics import Diagnostic, Findings, Place, quoted
from playpress.base.geometry import IDENTITY, Bounds, Matrix, Size, centred, combine
from playpress.scene.cuts import Cut
from playpress.scene.extents import Extents, text_bounds
from playpress.scene.nodes import Group, Node, Piece, TextRun

_SLACK = 0.1
_HINT = "Move it in, or make its box smaller. To crop it on purpose, use a group's `clip`."


class Area(NamedTuple):
    """What is `margin` or more inside the cut. `box` is that, if the piece is a plain rectangle."""

    box: Bounds
    cut: Cut | None
    margin: float

    def holds(self, box: Bounds, matrix: Matrix) -> bool:
        if self.cut:
            return self.cut.holds(box.grown(-_SLACK), matrix, self.margin)
        return self.box.holds(box if matrix == IDENTITY else box.through(matrix), _SLACK)

    def meets(self, box: Bounds, matrix: Matrix) -> bool:
        return self.cut.meets(box, matrix, -self.margin) if self.cut else self.box.meets(box.through(matrix))


@lru_cache(maxsize=64)
def inside(size: Size, cut: Cut | None, margin: float = 0) -> Area:
    return Area(centred(*size).grown(-margin), cut, margin)


def check_edges(pieces: Iterable[Piece], extents: Extents, findings: Findings) -> None:
    first_texts: dict[Place | None, str] = {}
    # Most of a card is shared with other cards, and needs looking at only once for each size and scale.
    seen: dict[object, set[Node]] = {}
    for piece in pieces:
        for face in filter(None, (piece.front, piece.back)):
            area = inside(piece.size, piece.cut and piece.cut_of(face))
            known = seen.setdefault((area, face.matrix), set())
            for child in face.children:
                if child in known:
                    continue
                known.add(child)
                for text in text_outside(child, area, extents, face.matrix):
                    words = first_texts.setdefault(text.place, text.words)
                    message = f"the text {quoted(words)} runs off the edge of the piece"
                    findings.add(Diagnostic(message, text.place, _HINT, row=piece.row))


def text_outside(node: Node, area: Area, extents: Extents, matrix: Matrix = IDENTITY) -> Iterator[TextRun]:
    box = extents.text(node)
    if box is None or area.holds(box, matrix):
        return
    if isinstance(node, Group):
        for child in node.children:
            yield from text_outside(child, area, extents, combine(node.matrix, matrix))
    elif isinstance(node, TextRun) and node.run.text.strip() and text_bounds(node).width:
        yield node
