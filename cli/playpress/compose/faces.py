"""Draws a piece's front or back, so that what is the same on many pieces is one node."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from playpress.base.geometry import IDENTITY, Size, transform
from playpress.compose.boxes import Child
from playpress.compose.drawing import Drawer
from playpress.compose.scene import Group, Node
from playpress.spec.expressions import Env
from playpress.spec.model import PIECE, Element

# A drawing, and how many elements it has.
Face = tuple[Group, int]
# What each of a front's flows draws on one page.
Flowed = Mapping[Element, Sequence[Child]]


class FaceDrawer:
    def __init__(self, drawer: Drawer) -> None:
        self._drawer = drawer
        self._static_runs: dict[tuple[Node, ...], Group] = {}
        self._static_faces: dict[object, Face] = {}

    def forget(self, changed: set[str]) -> None:
        self._static_faces.clear()
        self._drawer.forget(changed)

    def pages(self, flows: Sequence[Element], env: Env, size: Size) -> list[Flowed]:
        """As many as the longest flow needs."""
        pages: list[dict[Element, list[Child]]] = [{flow: [] for flow in flows}]
        for flow in flows:
            for child in self._drawer.children(flow, env):
                first = child.fitted(*size)
                pages[0][flow].append(first)
                for index, node in enumerate(first.box.more, 1):
                    if index == len(pages):
                        pages.append({flow: [] for flow in flows})
                    pages[index][flow].append(first.with_box(replace(first.box, node=node, count=1)))
        return list(pages)

    def face(self, elements: tuple[Element, ...], env: Env, size: Size, scale: float, flowed: Flowed) -> Face:
        for element in elements:
            if not element.is_static:
                return self._new_face(elements, env, size, scale, flowed)
        key = elements, env[PIECE], scale
        return self._static_faces.get(key) or self._static_faces.setdefault(
            key, self._new_face(elements, env, size, scale, flowed)
        )

    def _new_face(
        self, elements: tuple[Element, ...], env: Env, size: Size, scale: float, flowed: Flowed
    ) -> Face:
        nodes: list[Node] = []
        static: list[Node] = []
        count = 0
        for element in elements:
            is_flowed = element in flowed
            target = static if element.is_static and not is_flowed else nodes
            if static and target is nodes:
                nodes.append(self._as_one(static))
            for child in flowed[element] if is_flowed else self._drawer.children(element, env):
                target.append(child.inside(size))
                count += child.box.count
        if static:
            nodes.append(self._as_one(static))
        return Group(tuple(nodes), IDENTITY if scale == 1 else transform(scale=(scale, scale))), count

    def _as_one(self, static: list[Node]) -> Node:
        """Empty a run of nodes that are the same on every piece into one group, for the PDF to store once."""
        run = tuple(static)
        static.clear()
        return run[0] if len(run) == 1 else self._static_runs.setdefault(run, Group(run))
