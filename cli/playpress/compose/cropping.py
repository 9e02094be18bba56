"""Crops the pictures on a face to what shows of them, so that no file holds the rest."""

from functools import lru_cache
from typing import cast

from msgspec.structs import replace

from playpress.art import Art
from playpress.art.cropping import cropped
from playpress.art.views import WHOLE, View, box_round, holds, into, onto, view_of, within
from playpress.base import geometry
from playpress.base.geometry import Bounds, Matrix, Size
from playpress.compose.scene import BLANK, Group, Image, Node, TextRun

# A picture made for a card of nearly this size still reaches the cut.
_NEAR_THE_CUT = 1


class Cropper:
    """What is shared between faces stays shared, wherever the same part of it shows."""

    def __init__(self) -> None:
        self._boxes: dict[Node, Bounds | None] = {}
        self._cropped: dict[tuple[Node, View], Node] = {}
        self._faces: dict[tuple[Group, Size, float], Group] = {}
        self._arts: dict[str, Art] = {}
        self._bled: dict[tuple[Node, Matrix, Bounds], Node] = {}

    def face(self, face: Group, size: Size, bleed: float, has_trims: bool) -> Group:
        if (done := self._faces.get(key := (face, size, bleed))) is None:
            trim, view = _frame(size, bleed)
            bled = self._with_bleed(face, geometry.IDENTITY, trim) if has_trims else face
            assert isinstance(bled, Group)
            done = self._faces[key] = self._group(bled, view)
        return done

    def _pictures_box(self, node: Node) -> Bounds | None:
        """A box round the user's own pictures in a node. Built-in ones have nothing private to crop."""
        if type(node) is not Group:
            return node.box if type(node) is Image and node.art.is_private else None
        if node not in self._boxes:
            boxes = list(filter(None, map(self._pictures_box, node.children)))
            self._boxes[node] = geometry.union(boxes).through(node.matrix) if boxes else None
        return self._boxes[node]

    def _crop(self, node: Node, view: View) -> Node:
        if not (reach := self._pictures_box(node)):
            return node
        if (done := self._cropped.get((node, view))) is None:
            whole = view_of(reach.grown(1))
            if view != whole and holds(view, reach, 1e-9):
                done = self._crop(node, whole)
            else:
                done = (
                    self._image(node, view)
                    if isinstance(node, Image)
                    else self._group(cast(Group, node), view)
                )
            self._cropped[node, view] = done
        return done

    def _group(self, group: Group, view: View) -> Group:
        view = into(view, group.matrix) if group.opacity else ()
        if group.clip:
            view = within(view, geometry.outline_bounds(group.clip))
        children = tuple(
            [child if type(child) is TextRun else self._crop(child, view) for child in group.children]
        )
        return group if children == group.children else replace(group, children=children)

    def _image(self, image: Image, view: View) -> Image:
        if not (view := within(into(view, onto(image.box)), WHOLE)):
            return replace(image, part=BLANK)
        art, kept = cropped(image.art, view)
        if art is image.art:
            return image
        art = self._arts.setdefault(art.digest, art)
        return replace(image, part=Image(art, kept.through(onto(image.box)), image.place))

    def _with_bleed(self, node: Node, matrix: Matrix, trim: Bounds) -> Node:
        """Let each picture's own bleed show, on the sides where it reaches the cut."""
        if not isinstance(node, Group) or not self._pictures_box(node):
            return node
        key = node, matrix, trim
        if key not in self._bled:
            inner = geometry.combine(node.matrix, matrix)
            children = tuple([self._with_bleed(child, inner, trim) for child in node.children])
            self._bled[key] = node if children == node.children else replace(node, children=children)
            if node.bleeds_to and node.clip:
                frame = geometry.outline_bounds(node.clip)
                inside = box_round(into(view_of(trim.grown(-_NEAR_THE_CUT)), inner) or view_of(frame))
                reaches = [frame[side] <= inside[side] for side in (0, 1)]
                reaches += [frame[side] >= inside[side] for side in (2, 3)]
                sides = ((node.bleeds_to if reaches[side] else frame)[side] for side in range(4))
                self._bled[key] = replace(node, clip=geometry.rectangle(Bounds(*sides)))
        return self._bled[key]


@lru_cache(maxsize=64)
def _frame(size: Size, bleed: float) -> tuple[Bounds, View]:
    trim = geometry.centred(*size)
    return trim, view_of(trim.grown(bleed))
