"""Parts a face into art, to be flattened to pixels, and the text that can stay sharp on top of it."""

from collections.abc import Hashable
from itertools import pairwise

from playpress.base.geometry import IDENTITY, Bounds, Matrix, combine, flattened
from playpress.compose.extents import Extents
from playpress.compose.scene import Group, Node, Shape, TextRun

_NOTHING = Group(())


class Layers:
    """Faces that differ only in their text get the same art, so that it is rendered and stored once."""

    def __init__(self) -> None:
        self._extents = Extents()
        self._groups: dict[Hashable, Group] = {}
        self._footprints: dict[Node, list[Bounds]] = {}

    def split(self, face: Group) -> tuple[Node, Node]:
        """The art and the text. Text that is see-through, or that art may overlap, counts as art."""
        art, text = self._split(face, IDENTITY, [])
        return art or _NOTHING, text or _NOTHING

    def _split(self, node: Node, matrix: Matrix, above: list[Bounds]) -> tuple[Node | None, Node | None]:
        """Works from front to back, and adds to `above` the boxes that the art covers."""
        if isinstance(node, Group) and node.opacity == 1:
            inner = combine(node.matrix, matrix)
            parts = [self._split(child, inner, above) for child in reversed(node.children)][::-1]
            return self._like(node, [art for art, _ in parts]), self._like(node, [text for _, text in parts])
        boxes = [box.through(matrix) for box in self._inked(node)]
        if isinstance(node, TextRun) and not any(box.meets(other) for box in boxes for other in above):
            return None, node
        above += boxes
        return node, None

    def _like(self, group: Group, nodes: list[Node | None]) -> Group | None:
        if not (children := tuple(filter(None, nodes))):
            return None
        key = children, group.matrix, group.clip
        return self._groups.setdefault(key, Group(*key))

    def _inked(self, node: Node) -> list[Bounds]:
        if node not in self._footprints:
            if isinstance(node, Shape) and node.stroke and not node.fill:
                # A frame goes round the text inside it, and not over it.
                steps = (step for chain in flattened(node.outline, 8) for step in pairwise(chain))
                self._footprints[node] = [
                    Bounds(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)).grown(node.stroke.width)
                    for (x1, y1), (x2, y2) in steps
                ]
            else:
                self._footprints[node] = [box] if (box := self._extents.ink(node)) else []
        return self._footprints[node]
