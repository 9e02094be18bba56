"""Scans pages before they are written: how often each node is used, and how large each picture gets."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from playpress.art import Art, verify
from playpress.base.diagnostics import Findings, InputError, Place
from playpress.base.files import is_built_in
from playpress.base.geometry import Size, magnification
from playpress.compose.scene import Group, Image, Node, Page


class Usage:
    def __init__(self, pages: Iterable[Page]) -> None:
        # Only nodes that are used more than once are counted here.
        self.repeats: dict[Node, int] = {}
        self.art_sizes: dict[Art, Size] = {}
        self._art_places: dict[Art, Place | None] = {}
        self._largest_scale: dict[Node, float] = {}
        self._visit(tuple(page.content for page in pages), 1, counting=True)
        del self._largest_scale

    @contextmanager
    def placing_faults(self) -> Iterator[None]:
        """Some damage shows only when a picture is converted. Find each such picture, and name its line."""
        try:
            yield
        except InputError:
            findings = Findings()
            for art, place in self._art_places.items():
                # A user can mend their own picture, but not a built-in layout.
                is_theirs = art.is_private and place and is_built_in(place.file)
                with findings.collecting(Place(str(art.name)) if is_theirs else place):
                    verify(art)
            findings.stop_on_errors()
            raise

    def _visit(self, nodes: tuple[Node, ...], scale: float, counting: bool) -> None:
        largest = self._largest_scale
        for node in nodes:
            before = largest.get(node)
            if before is not None:
                if counting:
                    self.repeats[node] = self.repeats.get(node, 1) + 1
                if before >= scale * 0.999:
                    continue
            largest[node] = scale
            if type(node) is Group:
                matrix = node.matrix
                is_shift = matrix[0] == 1 == matrix[3] and not matrix[1]
                self._visit(
                    node.children, scale if is_shift else scale * magnification(matrix), before is None
                )
            elif type(node) is Image and node.part:
                self._visit((node.part,), scale, before is None)
            elif type(node) is Image:
                self._art_places.setdefault(node.art, node.place)
                width, height = self.art_sizes.get(node.art, (0, 0))
                self.art_sizes[node.art] = (
                    max(width, node.box.width * scale),
                    max(height, node.box.height * scale),
                )
