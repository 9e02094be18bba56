"""Measures an SVG's elements. What cannot be measured raises ValueError, and must be assumed to be visible."""

import math
import re
from collections.abc import Mapping
from xml.etree.ElementTree import Element

from playpress.base.geometry import IDENTITY, Bounds, Matrix, Size, combine, transform

Style = Mapping[str, str]

_PIXELS_PER = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
SHAPES = frozenset({"path", "rect", "circle", "ellipse", "line", "polyline", "polygon", "image"})

_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_FUNCTION = re.compile(r"(\w+)\s*\(([-+\d.eE,\s]*)\)")
_ALIGNMENTS = {"Min": 0, "Mid": 0.5, "Max": 1}
# In ems: more than any letter takes, and more than any reaches from its baseline.
_WIDEST_LETTER, _TALLEST_LETTER = 1.5, 2


def numbers(text: str) -> list[float]:
    return [float(number) for number in re.findall(_NUMBER, text)]


def length(text: str, whole: float | None = None, em: float | None = None) -> float:
    """`whole` is what 100% comes to."""
    units = {**_PIXELS_PER, "%": whole and whole / 100, "em": em}
    found = re.fullmatch(f"({_NUMBER})([a-z%]*)", text.strip()[:50])
    if not found or not (unit := units.get(found[2])) or not math.isfinite(float(found[1])):
        raise ValueError(text)
    return float(found[1]) * unit


def frame(attributes: Mapping[str, str], viewport: Size, side: str = "0") -> Bounds:
    """The box that `x`, `y`, `width` and `height` give. `side` stands for a missing width or height."""
    x, y, width, height = (
        length(attributes.get(name, side if index > 1 else "0"), viewport[index % 2])
        for index, name in enumerate(("x", "y", "width", "height"))
    )
    return Bounds(x, y, x + width, y + height)


def matrix_of(text: str) -> Matrix:
    if _FUNCTION.sub("", text).strip(", \t\r\n"):
        raise ValueError(text)
    matrix = IDENTITY
    for name, arguments in _FUNCTION.findall(text):
        matrix = combine(_step(name, numbers(arguments)), matrix)
    return matrix


def _step(name: str, arguments: list[float]) -> Matrix:
    match name, arguments:
        case "matrix", [a, b, c, d, e, f]:
            return a, b, c, d, e, f
        case "translate", [_] | [_, _]:
            return transform(arguments[0], sum(arguments[1:]))
        case "scale", [_] | [_, _]:
            return transform(scale=(arguments[0], arguments[-1]))
        case "rotate", [degrees]:
            return transform(degrees=degrees)
        case "rotate", [degrees, x, y]:
            return combine(transform(-x, -y), transform(x, y, degrees))
        case "skewX", [degrees]:
            return 1, 0, math.tan(math.radians(degrees)), 1, 0, 0
        case "skewY", [degrees]:
            return 1, math.tan(math.radians(degrees)), 0, 1, 0, 0
    raise ValueError(name)


def view_box(element: Element) -> Bounds | None:
    if "viewBox" not in element.attrib:
        return None
    x, y, width, height = numbers(element.attrib["viewBox"])
    if min(width, height) <= 0:
        raise ValueError(width, height)
    return Bounds(x, y, x + width, y + height)


def fitting(element: Element, content: Bounds, port: Bounds) -> Matrix:
    """The transform that puts `content` in `port`, as the element's preserveAspectRatio says."""
    rule = element.get("preserveAspectRatio", "xMidYMid")
    across, down = port.width / content.width, port.height / content.height
    x, y = re.findall("Min|Mid|Max", rule) or ("Mid", "Mid")
    if "none" not in rule:
        across = down = (max if "slice" in rule else min)(across, down)
    left = port.left + (port.width - content.width * across) * _ALIGNMENTS[x]
    top = port.top + (port.height - content.height * down) * _ALIGNMENTS[y]
    return across, 0, 0, down, left - content.left * across, top - content.top * down


def shape_box(element: Element, viewport: Size) -> Bounds:
    """Without its stroke."""
    if element.tag in ("rect", "image"):
        return frame(element.attrib, viewport)
    if element.tag == "path":
        return _path_box(element.get("d", ""))
    if element.tag in ("polyline", "polygon"):
        points = numbers(element.get("points", ""))
        return Bounds(min(points[::2]), min(points[1::2]), max(points[::2]), max(points[1::2]))
    if element.tag == "line":
        xs, ys = (
            [length(element.get(axis + end, "0"), whole) for end in "12"]
            for axis, whole in zip("xy", viewport, strict=True)
        )
        return Bounds(min(xs), min(ys), max(xs), max(ys))
    if element.tag not in SHAPES:
        raise ValueError(element.tag)
    x, y = length(element.get("cx", "0"), viewport[0]), length(element.get("cy", "0"), viewport[1])
    across, down = (length(element.get("r" if element.tag == "circle" else r, "")) for r in ("rx", "ry"))
    return Bounds(x - across, y - down, x + across, y + down)


def _path_box(steps: str) -> Bounds:
    from fontTools.pens.boundsPen import BoundsPen
    from fontTools.svgLib.path import parse_path

    pen = BoundsPen(None)
    try:
        parse_path(steps, pen)
        return Bounds(*pen.bounds)
    except Exception as error:  # it raises nearly every kind there is
        raise ValueError(steps) from error


def stroke_reach(style: Style) -> float:
    if style.get("stroke", "none") == "none":
        return 0
    is_mitred = style.get("stroke-linejoin") not in ("round", "bevel")
    corner = length(style.get("stroke-miterlimit", "4")) if is_mitred else 0
    return length(style.get("stroke-width", "1")) / 2 * max(corner, math.sqrt(2))


def text_box(element: Element, style: Style, viewport: Size) -> Bounds:
    """A box that holds the words of a <text> or of one of its lines, whatever their font."""
    parts: list[Style] = [{"x": "0", "y": "0", **style, **element.attrib}]
    parts += [part.attrib for part in element.iterfind(".//*")]

    def written(name: str) -> list[str]:
        values = (value for part in parts for value in part.get(name, "").replace(",", " ").split())
        return [value for value in values if value not in ("normal", "baseline")]

    is_level = set(written("writing-mode")) <= {"lr", "lr-tb", "horizontal-tb"}
    if not is_level or written("textLength") or element.find(".//textPath") is not None:
        raise ValueError(element.tag)
    em = max(length(size) for size in [style.get("font-size", "16"), *written("font-size")])

    def reach(*names: str) -> float:
        return sum(abs(length(value, em=em)) for name in names for value in written(name))

    xs, ys = ([length(at, whole) for at in written(axis)] for axis, whole in zip("xy", viewport, strict=True))
    run = len("".join(element.itertext())) * (em * _WIDEST_LETTER + reach("letter-spacing", "word-spacing"))
    runs_right = {*written("text-anchor"), *written("direction")} <= {"start", "ltr"}
    box = Bounds(min(xs) - (0 if runs_right else run), min(ys), max(xs) + run, max(ys))
    return box.grown(em * _TALLEST_LETTER + reach("dx", "dy", "baseline-shift", "stroke-width"))
