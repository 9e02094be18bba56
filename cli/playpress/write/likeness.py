"""Tells which faces draw the same thing, though they were composed apart."""

from collections.abc import Hashable

from playpress.scene.nodes import Group, Image, Node, Shape


class Likeness:
    def __init__(self) -> None:
        self._numbers: dict[Hashable, int] = {}
        self._known: dict[Node, int] = {}

    def of(self, node: Node) -> int:
        """A number that only nodes with the same drawing share."""
        if node not in self._known:
            self._known[node] = self._numbers.setdefault(self._drawing(node), len(self._numbers))
        return self._known[node]

    def _drawing(self, node: Node) -> Hashable:
        if isinstance(node, Group):
            return tuple(map(self.of, node.children)), node.matrix, node.clip, node.opacity
        if isinstance(node, Shape):
            return node.outline, node.fill, node.stroke
        if isinstance(node, Image):
            return node.art, node.box
        return node.run, node.x, node.y, node.pt, node.fill, node.outline, node.layer
