"""Turns scene nodes into PDF operators. A node that is used in many places becomes a form, stored once."""

from functools import lru_cache

from playpress.base.geometry import IDENTITY, Matrix, Outline, outline_bounds
from playpress.compose.scene import Gradient, Group, Image, Node, Shape, Stroke, TextRun
from playpress.write.numbers import matrix_numbers, numbers, rgb
from playpress.write.pdf_fonts import PdfFonts
from playpress.write.pdf_press import black_ink
from playpress.write.pdf_resources import Resources

_VERBS = {"M": " m ", "L": " l ", "C": " c ", "Z": "h "}
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
# A form costs an object of its own, so it must be longer than this and save more than that.
_SHORTEST_FORM = 120
_LEAST_SAVING = 1500


class ContentWriter:
    """No node leaves any state behind but the fill colour, so each can be moved into a form as it is."""

    def __init__(
        self, resources: Resources, fonts: PdfFonts, repeats: dict[Node, int], has_black_ink: bool = False
    ) -> None:
        self._has_black_ink = has_black_ink
        self._resources = resources
        self._fonts = fonts
        self._repeats = repeats
        self._shared: dict[Node, str] = {}

    def write(self, node: Node) -> str:
        if node not in self._repeats:
            return self._operators(node)
        if node not in self._shared:
            operators = self._operators(node)
            saving = len(operators) * (self._repeats[node] - 1)
            is_worth_a_form = len(operators) > _SHORTEST_FORM and saving > _LEAST_SAVING
            self._shared[node] = f"/{self._resources.form(operators)} Do" if is_worth_a_form else operators
        return self._shared[node]

    def _operators(self, node: Node) -> str:
        if isinstance(node, Group):
            return self._group(node)
        if isinstance(node, Shape):
            return self._shape(node)
        return self._text(node) if isinstance(node, TextRun) else self._image(node)

    def _group(self, group: Group) -> str:
        inside = "\n".join(map(self.write, group.children))
        opening = _opening(group.matrix, group.clip)
        if group.opacity < 1:
            form = self._resources.form(inside, is_group=True)
            return f"q {opening}/{self._resources.opacity(group.opacity)} gs/{form} Do Q"
        return f"q {opening}{inside} Q" if opening else inside

    def _shape(self, shape: Shape) -> str:
        path, fill = _path(shape.outline), shape.fill
        shading = ""
        if isinstance(fill, Gradient):
            fading = (
                f"/{self._resources.fade(fill, outline_bounds(shape.outline))} gs" if fill.opacities else ""
            )
            shading, fill = f"q {path}W n{fading}/{self._resources.shading(fill)} sh Q ", None
        filling = f"{rgb(fill)} rg " if fill else ""
        if shape.stroke:
            return f"{shading}q {filling}{_pen(shape.stroke)} {path}{'B' if fill else 'S'} Q"
        return f"{filling}{path}f" if fill else shading

    def _text(self, text: TextRun) -> str:
        if text.layer == "shadow":
            pen = f"{_pen(text.outline)} 2 Tr " if text.outline else ""
            glyphs = self._fonts.show(text.run, text.x, text.y, text.pt, searchable=False)
            return f"q {rgb(text.fill)} rg {pen}{glyphs} Q"
        letters = ""
        if text.layer != "outline":
            letters = f"{self._lettering(text.fill)} {self._fonts.show(text.run, text.x, text.y, text.pt)}"
        if text.outline is None or text.layer == "fill":
            return letters
        behind = self._fonts.show(text.run, text.x, text.y, text.pt, searchable=False)
        return f"q {_pen(text.outline)} 1 Tr {behind} Q {letters}"

    def _lettering(self, colour: str) -> str:
        black = black_ink(tuple(bytes.fromhex(colour[1:]))) if self._has_black_ink else None
        return f"{rgb(colour)} rg" if black is None else f"0 0 0 {numbers((black,))} k"

    def _image(self, image: Image) -> str:
        if image.part:
            return self.write(image.part)
        box = image.box
        matrix = matrix_numbers((box.width, 0, 0, -box.height, box.left, box.bottom))
        return f"q 0 g {matrix} cm/{self._resources.art(image.art)} Do Q"


@lru_cache(maxsize=4096)
def _opening(matrix: Matrix, clip: Outline | None) -> str:
    moving = "" if matrix == IDENTITY else f"{matrix_numbers(matrix)} cm "
    return f"{moving}{_path(clip)}W n " if clip else moving


def _path(outline: Outline) -> str:
    return "".join([numbers(points) + _VERBS[verb] for verb, points in outline])


@lru_cache(maxsize=4096)
def _pen(stroke: Stroke) -> str:
    dash = f"[{numbers(stroke.dash)}]0 d" if stroke.dash else ""
    ends = f"{_CAPS[stroke.cap]} J {_JOINS[stroke.join]} j"
    return f"{rgb(stroke.colour)} RG {numbers((stroke.width,))} w {ends}{dash}"
