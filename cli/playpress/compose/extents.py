"""Measures where a scene's ink and text lie."""

from collections.abc import Iterator
from typing import NamedTuple

from playpress.base.geometry import IDENTITY, MM_PER_PT, Bounds, Matrix, combine, outline_bounds, union
from playpress.compose.scene import Group, Image, Node, Shape, TextRun


def text_bounds(text: TextRun) -> Bounds:
    em = text.pt * MM_PER_PT
    left, top, right, bottom = text.run.ink
    return Bounds(text.x + left * em, text.y + top * em, text.x + right * em, text.y + bottom * em)


class Drawn(NamedTuple):
    """A leaf of the scene with all that stands above it. `clips` are boxes round the clipping shapes."""

    node: Shape | TextRun | Image
    matrix: Matrix
    opacity: float
    clips: tuple[Bounds, ...]

    def visible(self, extents: "Extents") -> Bounds | None:
        ink = extents.ink(self.node)
        box = ink and ink.through(self.matrix)
        for clip in self.clips:
            box = box.within(clip) if box and box.meets(clip) else None
        return box


def drawn(
    node: Node, matrix: Matrix = IDENTITY, opacity: float = 1, clips: tuple[Bounds, ...] = ()
) -> Iterator[Drawn]:
    """All that is drawn, from back to front."""
    if not isinstance(node, Group):
        yield Drawn(node, matrix, opacity, clips)
        return
    inner = combine(node.matrix, matrix)
    if node.clip:
        clips += (outline_bounds(node.clip).through(inner),)
    for child in node.children:
        yield from drawn(child, inner, opacity * node.opacity, clips)


class Extents:
    """Boxes round nodes, in their parents' coordinates. Each shared group is measured once."""

    def __init__(self) -> None:
        self._ink: dict[Node, Bounds | None] = {}
        self._text: dict[Node, Bounds | None] = {}

    def ink(self, node: Node) -> Bounds | None:
        """A box that holds all of a node, leaving clips out of account."""
        if isinstance(node, Image):
            return node.box
        if isinstance(node, TextRun):
            return text_bounds(node).grown(node.outline.width / 2 if node.outline else 0)
        if node not in self._ink:
            if isinstance(node, Shape):
                self._ink[node] = outline_bounds(node.outline).grown(node.stroke.width if node.stroke else 0)
            else:
                self._ink[node] = _around([self.ink(child) for child in node.children], node.matrix)
        return self._ink[node]

    def text(self, node: Node) -> Bounds | None:
        """A box that holds a node's text, but for any that the layout itself clips."""
        if type(node) is not Group or node.clip:
            return text_bounds(node) if type(node) is TextRun else None
        if node not in self._text:
            self._text[node] = _around(list(map(self.text, node.children)), node.matrix)
        return self._text[node]


def _around(boxes: list[Bounds | None], matrix: Matrix) -> Bounds | None:
    found = list(filter(None, boxes))
    if not found:
        return None
    box = found[0] if len(found) == 1 else union(found)
    return box if matrix == IDENTITY else box.through(matrix)
