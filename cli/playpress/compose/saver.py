"""Saves ink in a layout that has no `saver` colours: areas turn pale, and what lies on them is made to show."""

from typing import TypeVar, cast

from msgspec.structs import replace

from playpress.art.colours import grey_of, pale_of
from playpress.base.geometry import IDENTITY, Bounds, Matrix, combine, outline_bounds
from playpress.compose.extents import text_bounds
from playpress.compose.palette import Palette
from playpress.compose.scene import Colour, Gradient, Group, Image, Node, Shape, Stroke, TextRun

_Node = TypeVar("_Node", Group, Shape, TextRun)
# The box of each filled thing so far, from back to front; and its full colour, if it has been made pale.
_Backgrounds = list[tuple[Bounds, Colour | None]]

# A picture may be as dark as this anywhere.
_PICTURE = "#000000"
_OUTLINE_WIDTH = 0.25


class Saver:
    """Nodes that come out alike are one object, so that the PDF still stores them once."""

    def __init__(self, palette: Palette) -> None:
        self._palette = palette
        self._made: dict[object, Node] = {}

    def face(self, face: Group) -> Group:
        return self._group(face, IDENTITY, [])

    def _group(self, group: Group, outer: Matrix, backgrounds: _Backgrounds) -> Group:
        matrix, children = combine(group.matrix, outer), list[Node]()
        if group.opacity < 1:
            # What is see-through does not hide the background from later nodes.
            backgrounds = backgrounds.copy()
        for node in group.children:
            if isinstance(node, Group):
                children.append(self._group(node, matrix, backgrounds))
            elif isinstance(node, Shape):
                children.append(self._shape(node, matrix, backgrounds))
            elif isinstance(node, Image):
                backgrounds.append((node.box.through(matrix), _PICTURE if node.art.pale else None))
                children.append(node)
            elif node.layer != "shadow":
                children.append(
                    self._text(node, _background_at(text_bounds(node).through(matrix), backgrounds))
                )
        return self._changed(group, children=tuple(children))

    def _text(self, text: TextRun, background: Colour | None) -> TextRun:
        if text.outline and self._readable(text.outline.colour, background) == text.outline.colour:
            return text
        return self._changed(text, fill=self._readable(text.fill, background))

    def _shape(self, shape: Shape, matrix: Matrix, backgrounds: _Backgrounds) -> Shape:
        box, fill, stroke = outline_bounds(shape.outline), shape.fill, shape.stroke
        background = _background_at(box.through(matrix), backgrounds)
        if stroke:
            stroke = replace(stroke, colour=self._readable(stroke.colour, background))
        if not fill:
            return self._changed(shape, stroke=stroke)
        colour, is_area = _darkest(fill), self._palette.pales(box)
        backgrounds.append((box.through(matrix), colour if is_area else None))
        if is_area:
            fill = _pale(fill)
        elif not stroke and (darker := self._readable(colour, background)) != colour:
            stroke = Stroke(darker, _OUTLINE_WIDTH)
        return self._changed(shape, fill=fill, stroke=stroke)

    def _readable(self, colour: Colour, background: Colour | None) -> Colour:
        """What was light on a dark background is darkened, if it would be lost on the pale one."""
        if background is None or grey_of(colour) < grey_of(background):
            return colour
        from playpress.compose.shades import readable_on

        return readable_on(colour, pale_of(background), self._palette.base("ink"))

    def _changed(self, node: _Node, **changes: object) -> _Node:
        if all(getattr(node, name) == value for name, value in changes.items()):
            return node
        made = self._made.setdefault((node, *changes.values()), replace(node, **changes))
        return cast(_Node, made)


def _background_at(box: Bounds, backgrounds: _Backgrounds) -> Colour | None:
    middle = Bounds(*box.centre, *box.centre)
    return next((colour for area, colour in reversed(backgrounds) if area.holds(middle)), None)


def _pale(fill: Colour | Gradient) -> Colour | Gradient:
    if isinstance(fill, Gradient):
        return replace(fill, stops=tuple((at, pale_of(colour)) for at, colour in fill.stops))
    return pale_of(fill)


def _darkest(fill: Colour | Gradient) -> Colour:
    return min((colour for _, colour in fill.stops), key=grey_of) if isinstance(fill, Gradient) else fill
