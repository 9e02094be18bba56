"""A measured drawing, and how it stands in its parent."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from playpress.base.geometry import IDENTITY, Size, centred, combine, transform
from playpress.scene.nodes import Group, Node
from playpress.spec.grammar import ANCHORS


class Box(Struct, frozen=True, gc=False):
    """A drawing centred on (0, 0). `count` is how many elements it draws."""

    node: Node
    width: float
    height: float
    count: int = 1


class Child:
    """A box with its placement. `width` and `height` are those of the turned and scaled box."""

    __slots__ = ("_node", "_parent", "_placement", "_turn", "box", "height", "width")

    def __init__(self, box: Box, placement: Mapping[str, Any], degrees: float) -> None:
        self.box = box
        self.width, self.height = box.width, box.height
        self._placement = placement
        self._turn = IDENTITY
        self._parent: Size | None = None
        self._node = box.node
        if degrees or placement["scale"] != (1, 1):
            self._turn = transform(0, 0, degrees, placement["scale"])
            bounds = centred(box.width, box.height).through(self._turn)
            self.width, self.height = bounds.width, bounds.height

    def inside(self, parent: Size) -> Node:
        """Anchored in a parent that is centred on (0, 0). The same parent gets the same node."""
        if parent != self._parent:
            self._parent, self._node = parent, self.in_cell(0, 0, parent)
        return self._node

    def in_cell(self, x: float, y: float, cell: Size, heading: float = 0) -> Node:
        """Anchored in a cell whose centre is (x, y), and which is turned by `heading`."""
        placement = self._placement
        across, down = ANCHORS[placement["anchor"]]
        own_across, own_down = ANCHORS[placement["pivot"] or placement["anchor"]]
        dx = placement["at"][0] + (across * cell[0] - own_across * self.width) / 2
        dy = placement["at"][1] + (down * cell[1] - own_down * self.height) / 2
        turn = self._turn[:4]
        matrix = combine((*turn, dx, dy), transform(x, y, heading)) if heading else (*turn, x + dx, y + dy)
        if matrix == IDENTITY and placement["opacity"] == 1:
            return self.box.node
        return Group((self.box.node,), matrix, opacity=placement["opacity"])
