"""Reads an SVG into a drawing."""

import math
import re
from collections.abc import Callable
from xml.etree.ElementTree import Element

from playpress.art import svg_xml
from playpress.art.drawing import PICTURE, Drawing, Picture
from playpress.art.model import SLOT, Name, Typeface
from playpress.art.svg_clean import clean, refuse_undrawable
from playpress.art.svg_geometry import PIXELS_PER
from playpress.art.svg_paint import mark_colours
from playpress.art.svg_pruning import prune
from playpress.art.svg_style import apply_styles, restore_css
from playpress.art.svg_xml import Svg
from playpress.art.views import WHOLE, view_of
from playpress.base import limits
from playpress.base.diagnostics import Findings, InputError, LimitError

_PIXELS_PER = {**PIXELS_PER, "em": 16}


def read_svg(
    content: bytes,
    name: Name,
    open_link: Callable[[str], Picture],
    set_text: Callable[[Svg], tuple[Typeface, ...]],
    is_private: bool,
) -> Drawing:
    """`open_link` loads a picture that this one links to, and `set_text` gives its text fonts."""

    def picture_at(slot: str) -> Picture:
        return pictures[int(slot.strip(SLOT + PICTURE))]

    svg = Svg(svg_xml.parse(content, name), name, Findings())
    apply_styles(svg)
    clean(svg)
    pictures = _take_pictures(svg.root, open_link)
    mark_colours(svg)
    root, size = _stretchable(svg.root, name)
    svg = svg._replace(root=root)
    if is_private:
        prune(root, [view_of(WHOLE)], lambda slot: picture_at(slot).aspect, name)
    links = {element.get("href", "") for element in root.iter()}
    shown = [picture_at(link) for link in sorted(links) if link.startswith(SLOT)]
    refuse_undrawable(svg)
    if any(isinstance(picture, Drawing) and picture.typefaces for picture in shown):
        raise InputError("svg-linked-text", picture=name)
    typefaces = set_text(svg) if root.find(".//text") is not None else ()
    restore_css(root)
    inherited = [problem for picture in shown for problem in picture.warnings]
    markup = svg_xml.serialise(root)
    bulk = len(markup) + sum(
        len(re.findall(f"{SLOT}{PICTURE}?{number}{SLOT}", markup)) * picture.bulk
        for number, picture in enumerate(pictures)
        if isinstance(picture, Drawing)
    )
    if bulk > 5 * limits.SVG_BYTES:
        raise LimitError("svg-links-too-large", picture=name)
    return Drawing(
        name,
        markup.split(SLOT),
        size,
        pictures,
        typefaces,
        any("filter" in element.attrib for element in root.iter()),
        bulk,
        (*svg.findings, *inherited),
    )


def _take_pictures(root: Element, open_link: Callable[[str], Picture]) -> list[Picture]:
    """Load each linked or embedded picture, and leave its number in a slot."""
    numbers: dict[str, int] = {}
    pictures: list[Picture] = []
    for element in root.iter():
        if element.tag in ("image", "feImage") and not (link := element.get("href", "#")).startswith("#"):
            if link not in numbers:
                numbers[link] = len(pictures)
                pictures.append(open_link(link))
            element.set("href", f"{SLOT}{numbers[link]}{SLOT}")
            if element.tag == "image":
                _give_size(element, pictures[numbers[link]])
    return pictures


def _give_size(image: Element, picture: Picture) -> None:
    """Left unsaid, its size would change when the picture's pixels are thinned for print."""
    natural_width, natural_height = picture.size if isinstance(picture, Drawing) else picture.pixels
    width, height = _length(image.get("width", "")), _length(image.get("height", ""))
    scale = width / natural_width if width else height / natural_height if height else 1
    for name, natural in (("width", natural_width), ("height", natural_height)):
        if image.get(name, "auto") == "auto":
            image.set(name, f"{natural * scale:g}")


def _stretchable(root: Element, name: Name) -> tuple[Element, tuple[float, float]]:
    """The drawing made to fill whatever box it is given, and its natural size."""
    width, height = _length(root.get("width", "")), _length(root.get("height", ""))
    view = _view_size(root.get("viewBox", ""))
    if view:
        scale = width / view[0] if width else height / view[1] if height else 1
        width, height = width or view[0] * scale, height or view[1] * scale
    if not width or not height or not 1e-6 < width / height < 1e6:
        raise InputError("svg-has-no-size", picture=name)
    root.attrib.pop("x", None)
    root.attrib.pop("y", None)
    size = {"width": f"{width:.8g}", "height": f"{height:.8g}"}
    whole = f"0 0 {size['width']} {size['height']}"
    if not view:
        root.set("viewBox", whole)
    elif not math.isclose(width / height, view[0] / view[1], rel_tol=1e-4):
        # The view sits inside a frame of another shape, and the frame is what stretches.
        inner, root = root, Element("svg", viewBox=whole)
        inner.attrib |= size
        root.append(inner)
    root.attrib |= {**size, "preserveAspectRatio": "none"}
    return root, (width, height)


def _length(text: str) -> float | None:
    """A positive length in pixels; None for a percentage, or for nonsense."""
    found = re.fullmatch(r"\+?((?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)([a-z]*)", text.strip().lower()[:50])
    if not found or found[2] not in _PIXELS_PER:
        return None
    pixels = float(found[1]) * _PIXELS_PER[found[2]]
    return pixels if 0 < pixels < 1e12 else None


def _view_size(view_box: str) -> tuple[float, float] | None:
    sides = [_length(number) for number in view_box.replace(",", " ").split()[2:]]
    return (sides[0], sides[1]) if len(sides) == 2 and sides[0] and sides[1] else None
