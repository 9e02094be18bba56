"""Writes pages as SVG. This is the only module that uses svgwrite.

Letters are outlines, so the file looks right without its fonts; each run is labelled with its text.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import Any

import svgwrite

from playpress.art import data_uri
from playpress.base.geometry import IDENTITY, MM_PER_PT, Outline, Size
from playpress.compose.scene import Gradient, Group, Image, Node, Page, Shape, Stroke, TextRun
from playpress.text import Face, glyph_outline, glyph_positions
from playpress.write.numbers import matrix_numbers, numbers, path_data
from playpress.write.usage import Usage

# Glyphs and pictures are defined on a grid this large, which keeps their numbers short and exact.
_GRID = 1000
# Firefox takes ten times as long to paint a picture of that width, whatever size it is shown at.
_SPRITE_PICTURE_WIDTH = 100
_data_uri = lru_cache(maxsize=256)(data_uri)


def write_svg(page: Page, title: str = "", dpi: int = 300) -> bytes:
    writer = _Writer([page], dpi, _GRID, **_in_millimetres(page.size))
    if title:
        writer.drawing.set_desc(title=_xml_text(title))
    if not page.is_clear:
        writer.drawing.add(writer.drawing.rect(size=numbers(page.size).split(), fill="#ffffff"))
    writer.drawing.add(writer.element(page.content))
    return _as_file(writer.drawing)


def write_layers(size: Size, layers: Mapping[str, Mapping[str, Shape]]) -> bytes:
    """Named layers of shapes, by their ids. It has no paper and no transforms, which would confuse a cutter."""
    writer = _Writer([], 0, _GRID, **_in_millimetres(size))
    writer.drawing["xmlns:inkscape"] = "http://www.inkscape.org/namespaces/inkscape"
    for name, shapes in layers.items():
        layer = writer.drawing.add(writer.drawing.g(id=name))
        layer.update({"inkscape:groupmode": "layer", "inkscape:label": name})
        for key, shape in shapes.items():
            layer.add(writer.element(shape))["id"] = key
    return _as_file(writer.drawing)


def _in_millimetres(size: Size) -> dict[str, Any]:
    return {"size": [f"{side}mm" for side in numbers(size).split()], "viewBox": f"0 0 {numbers(size)}"}


def _as_file(drawing: Any) -> bytes:
    return f'<?xml version="1.0" encoding="utf-8"?>\n{drawing.tostring()}\n'.encode()


def write_sprites(pages: Sequence[Page], prefix: str, dpi: int = 300) -> str:
    """One `<svg>` of no size, to put in an HTML page. Page i is the symbol `#{prefix}{i}`."""
    writer = _Writer(pages, dpi, _SPRITE_PICTURE_WIDTH, size=(0, 0))
    for index, page in enumerate(pages):
        symbol = writer.drawing.symbol(id=f"{prefix}{index}", viewBox=f"0 0 {numbers(page.size)}")
        symbol.add(writer.element(page.content))
        writer.drawing.defs.add(symbol)
    return str(writer.drawing.tostring())


class _Writer:
    def __init__(self, pages: Sequence[Page], dpi: int, picture_width: int, **attributes: Any) -> None:
        self.drawing = svgwrite.Drawing(debug=False, **attributes)
        self._usage = Usage(pages)
        self._dpi = dpi
        self._picture_width = picture_width
        self._ids: dict[Hashable, str] = {}

    def element(self, node: Node) -> Any:
        if node in self._usage.repeats:
            return self.drawing.use(self._defined(node, lambda: self._new(node)))
        return self._new(node)

    def _new(self, node: Node) -> Any:
        if isinstance(node, Group):
            return self._group(node)
        if isinstance(node, Shape):
            return self._shape(node)
        return self._text(node) if isinstance(node, TextRun) else self._image(node)

    def _defined(self, key: Hashable, make: Callable[[], Any]) -> str:
        """A link to the definition for `key`, which is made the first time."""
        if key not in self._ids:
            definition = make()
            definition["id"] = f"d{len(self._ids)}"
            self._ids[key] = f"#{definition['id']}"
            self.drawing.defs.add(definition)
        return self._ids[key]

    def _group(self, group: Group) -> Any:
        element = self.drawing.g()
        for child in group.children:
            element.add(self.element(child))
        if group.matrix != IDENTITY:
            element["transform"] = f"matrix({matrix_numbers(group.matrix)})"
        if group.opacity < 1:
            element["opacity"] = numbers((group.opacity,))
        if clip := group.clip:
            element["clip-path"] = f"url({self._defined(clip, lambda: self._clip(clip))})"
        return element

    def _clip(self, outline: Outline) -> Any:
        clip = self.drawing.clipPath()
        clip.add(self.drawing.path(path_data(outline)))
        return clip

    def _shape(self, shape: Shape) -> Any:
        fill = shape.fill or "none"
        if isinstance(gradient := fill, Gradient):
            fill = f"url({self._defined(gradient, lambda: self._gradient(gradient))})"
        return self.drawing.path(path_data(shape.outline), fill=fill, **_pen(shape.stroke))

    def _gradient(self, gradient: Gradient) -> Any:
        start, end = (numbers(point).split() for point in (gradient.start, gradient.end))
        if gradient.radial:
            radius = numbers((abs(complex(*gradient.end) - complex(*gradient.start)),))
            element = self.drawing.radialGradient(start, radius, gradientUnits="userSpaceOnUse")
        else:
            element = self.drawing.linearGradient(start, end, gradientUnits="userSpaceOnUse")
        for (offset, colour), opacity in zip_longest(gradient.stops, gradient.opacities):
            element.add_stop_color(
                numbers((offset,)), colour, None if opacity is None else numbers((opacity,))
            )
        return element

    def _text(self, text: TextRun) -> Any:
        scale = text.pt * MM_PER_PT / _GRID
        matrix = f"matrix({numbers((scale, 0, 0, scale), 8)} {numbers((text.x, text.y))})"
        element, layers = self.drawing.g(transform=matrix, fill=text.fill), []
        if text.outline and text.layer != "fill":
            layers.append(element.add(self.drawing.g(fill="none", **_pen(text.outline, 1 / scale))))
        if text.layer != "outline":
            layers.append(element)
        if text.layer in ("both", "fill"):
            element.update({"role": "img", "aria-label": _xml_text(text.run.text)})
        for glyph, x, y in glyph_positions(text.run):
            link = self._glyph(text.run.face, glyph)
            for layer in layers:
                layer.add(self.drawing.use(link, insert=numbers((x * _GRID, y * _GRID), 1).split()))
        return element

    def _glyph(self, face: Face, glyph: int) -> str:
        return self._defined((face, glyph), lambda: self.drawing.path(_glyph_data(face, glyph)))

    def _image(self, image: Image) -> Any:
        if image.part:
            return self.element(image.part)
        # The picture keeps its own proportions inside, and the transform stretches it.
        size = self._picture_width, self._picture_width / image.art.aspect

        def picture() -> Any:
            with self._usage.placing_faults():
                source = _data_uri(image.art, *self._usage.art_sizes[image.art], self._dpi)
            return self.drawing.image(source, size=numbers(size, 4).split(), preserveAspectRatio="none")

        box = image.box
        matrix = f"{numbers((box.width / size[0], 0, 0, box.height / size[1]), 8)} {numbers(box[:2])}"
        return self.drawing.use(self._defined(image.art, picture), transform=f"matrix({matrix})")


@lru_cache(maxsize=1024)
def _glyph_data(face: Face, glyph: int) -> str:
    return path_data(glyph_outline(face, glyph), _GRID)


def _pen(stroke: Stroke | None, scale: float = 1) -> dict[str, str]:
    if stroke is None:
        return {}
    pen = {
        "stroke": stroke.colour,
        "stroke_width": numbers((stroke.width * scale,)),
        "stroke_linecap": stroke.cap,
        "stroke_linejoin": stroke.join,
    }
    if stroke.join == "miter":
        pen["stroke_miterlimit"] = "10"  # PDF's default
    if stroke.dash:
        pen["stroke_dasharray"] = numbers(stroke.dash)
    return pen


def _xml_text(text: str) -> str:
    return "".join(
        character if character >= " " and character not in "\ufffe\uffff" else " " for character in text
    )
