"""A measured drawing, and where it is placed in its parent."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from playpress.base.diagnostics import Place
from playpress.base.geometry import IDENTITY, Point, Size, centred, combine, transform
from playpress.compose.scene import Group, Node, TextRun
from playpress.spec.grammar import ANCHORS, PLACEMENT
from playpress.spec.model import Element

# Whether the width, and the height, are `full`, and so come from the parent.
Sides = tuple[bool, bool]
NEITHER: Sides = (False, False)
# A child, with the centre and size of its cell.
Cell = tuple["Child", float, float, Size]

_UNMOVED = {name: key.default for name, key in PLACEMENT.items()}


class Box(Struct, frozen=True, gc=False):
    """A drawing centred on (0, 0). `count` is how many elements it draws."""

    node: Node
    width: float
    height: float
    count: int = 1
    # The children, one under another, between which a flow may split it.
    stack: Sequence[Cell] = ()
    # An only child's `paging`, so that a component is paged like the element that it wraps.
    paging: tuple[str, ...] = ()
    # What a flow draws on each page after this one.
    more: Sequence[Node] = ()


class Elastic(Box, frozen=True, gc=True, kw_only=True):
    """Stands for a box with a `full` side until its parent says how much room there is.

    `drawn` takes the length of each such side. A height of None only measures the least that it needs.
    """

    full: Sides
    drawn: Callable[[float | None, float | None], Box]


class Child:
    """A box with its placement. `width` and `height` are those of the turned and scaled box, with its margin."""

    def __init__(
        self, box: Box, placement: Mapping[str, Any], degrees: float, element: Element, row: Place | None
    ) -> None:
        self.box = box
        self.width, self.height = box.width, box.height
        self.full = box.full if type(box) is Elastic else NEITHER
        self.placement = placement
        self._element, self.row = element, row
        self._degrees = degrees
        self._turn = IDENTITY
        self._parent: Size | None = None
        self._node = box.node
        if degrees or placement["scale"] != (1, 1):
            self._turn = transform(0, 0, degrees, placement["scale"])
            bounds = centred(box.width, box.height).through(self._turn)
            self.width, self.height = bounds.width, bounds.height
        if margin := placement["margin"]:
            self.width += margin.left + margin.right
            self.height += margin.top + margin.bottom

    @property
    def place(self) -> Place:
        return self._element.settings.place

    @property
    def paging(self) -> tuple[str, ...]:
        own: tuple[str, ...] = self.placement["paging"]
        return own + self.box.paging

    @property
    def is_plain(self) -> bool:
        """It is only moved, so its parts can be drawn one by one."""
        return self._turn is IDENTITY and self.placement["opacity"] == 1

    def with_box(self, box: Box) -> "Child":
        """Another box, with the same placement."""
        return Child(box, self.placement, self._degrees, self._element, self.row)

    def wrapped_in(self, box: Box) -> "Child":
        """A box that wraps this child: it is not moved, but has the same `paging` and source line."""
        return Child(box, _UNMOVED | {"paging": self.paging}, 0, self._element, self.row)

    def fitted(self, width: float | None, height: float | None) -> "Child":
        """With each `full` side taking this much room."""
        if not isinstance(self.box, Elastic):
            return self
        # Until now the box had no size, so all of the child's is margin.
        across, down = self.placement["scale"]
        box = self.box.drawn(
            (width - self.width) / abs(across) if self.full[0] and width is not None else None,
            (height - self.height) / abs(down) if self.full[1] and height is not None else None,
        )
        return self.with_box(box)

    def inside(self, parent: Size) -> Node:
        """Anchored in a parent that is centred on (0, 0). The same parent gets the same node."""
        if parent != self._parent:
            self._parent, self._node = parent, self.in_cell(0, 0, parent)
        return self._node

    def offset_in(self, cell: Size) -> Point:
        """From the cell's centre to the box's."""
        placement = self.placement
        across, down = ANCHORS[placement["anchor"]]
        own_across, own_down = ANCHORS[placement["pivot"] or placement["anchor"]]
        dx = placement["at"][0] + (across * cell[0] - own_across * self.width) / 2
        dy = placement["at"][1] + (down * cell[1] - own_down * self.height) / 2
        if margin := placement["margin"]:
            return dx + (margin.left - margin.right) / 2, dy + (margin.top - margin.bottom) / 2
        return dx, dy

    def in_cell(self, x: float, y: float, cell: Size, heading: float = 0) -> Node:
        """Anchored in a cell whose centre is (x, y), and which is turned by `heading`."""
        if self.full is not NEITHER:
            return self.fitted(*cell).in_cell(x, y, cell, heading)
        dx, dy = self.offset_in(cell)
        node, turn, opacity = self.box.node, self._turn[:4], self.placement["opacity"]
        if type(node) is TextRun and self._turn is IDENTITY and opacity == 1 and not heading:
            # Text is most of what differs between pieces, so moving it without a group speeds up every later stage.
            return replace(node, x=node.x + x + dx, y=node.y + y + dy) if x + dx or y + dy else node
        matrix = combine((*turn, dx, dy), transform(x, y, heading)) if heading else (*turn, x + dx, y + dy)
        if matrix == IDENTITY and opacity == 1:
            return node
        scaled_at = None if self._turn is IDENTITY else self._element.placement.places.get("scale")
        return Group((node,), matrix, opacity=opacity, scaled_at=scaled_at)
