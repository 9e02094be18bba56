"""Takes out of an SVG what cannot be printed, and warns wherever that changes the picture."""

import re
from xml.etree.ElementTree import Element

from playpress.art import svg_xml
from playpress.art.model import Name
from playpress.art.svg_xml import Svg
from playpress.base.diagnostics import InputError, LimitError

MOST_SHAPES = 500_000
_NEVER_DRAWN = frozenset({svg_xml.FOREIGN, "metadata", "title", "desc", "style"})
_ANIMATION = frozenset({"script", "animate", "animateTransform", "animateMotion", "animateColor", "set"})
# The code of the error for each.
_UNDRAWABLE = {
    "flowRoot": "svg-flowed-text",
    "foreignObject": "svg-html",
    "meshgradient": "svg-mesh-gradient",
    "meshGradient": "svg-mesh-gradient",
    "hatch": "svg-hatch",
}
# Without these, a thing would be out of place, or would show what it was meant to hide.
_UNDRAWABLE_PROPERTIES = {
    "transform-box": "fill-box|stroke-box|content-box|border-box",
    "clip-path": r"(?:circle|ellipse|inset|polygon|path)\(.*",
    "backdrop-filter": r".*\(.*",
}
# These change only a line's width or a gradient's shades.
_IGNORED_PROPERTIES = {
    "vector-effect": "non-scaling-stroke",
    "color-interpolation": "linearRGB",
    "fr": r".*[1-9].*",
}
_OUTSIDE_URL = re.compile(r"""url\(\s*['"]?\s*([^#'"\s][^'")]*)""", re.IGNORECASE)


def clean(svg: Svg) -> None:
    for parent in svg.root.iter():
        for child in list(parent):
            if child.tag in _ANIMATION:
                svg.findings.warn("svg-script" if child.tag == "script" else "svg-animated", picture=svg.name)
            is_unused = child.tag in _UNDRAWABLE and not _would_show(child, parent)
            if is_unused or child.tag in _ANIMATION or child.tag in _NEVER_DRAWN:
                svg_xml.remove(parent, child)
        _clean_attributes(parent, svg)
    _count_shapes(svg.root, svg.name)


def refuse_undrawable(svg: Svg) -> None:
    """Call this once all that is hidden has been taken out."""
    for element in svg.root.iter():
        if element.tag in _UNDRAWABLE:
            raise InputError(_UNDRAWABLE[element.tag], picture=svg.name)
        if "transform" not in element.attrib:
            element.attrib.pop("transform-box", None)
        for name, pattern in _UNDRAWABLE_PROPERTIES.items():
            if re.fullmatch(pattern, value := element.get(name, "")):
                raise InputError("svg-effect", picture=svg.name, name=name, value=value[:40])


def _would_show(element: Element, parent: Element) -> bool:
    if element.tag == "flowRoot":
        return bool("".join(element.itertext()).strip())
    has_fallback = parent.tag == "switch" and parent[-1] is not element
    return not has_fallback


def _clean_attributes(element: Element, svg: Svg) -> None:
    for name, value in element.items():
        if name.startswith(("on", "data-", "aria-")) or name == "cursor":
            del element.attrib[name]
        elif name == "href":
            element.set(name, link := value.strip())
            if element.tag == "a" or not link:
                del element.attrib[name]
            elif not link.startswith("#") and element.tag not in ("image", "feImage"):
                raise InputError("svg-links-to-part", picture=svg.name, value=link)
        elif outside := _OUTSIDE_URL.search(value):
            raise InputError("svg-links-to-part", picture=svg.name, value=outside[1])
        elif name in _IGNORED_PROPERTIES and re.fullmatch(_IGNORED_PROPERTIES[name], value):
            del element.attrib[name]
            svg.findings.warn("svg-effect-ignored", picture=svg.name, name=name, value=value[:40])


def _count_shapes(root: Element, name: Name) -> None:
    """Refuse a drawing whose <use> elements go round in a circle, or multiply without end."""
    by_id = svg_xml.by_id(root)
    counts: dict[Element, int | None] = {}

    def count(element: Element) -> int:
        if element not in counts:
            counts[element] = None
            link = svg_xml.referenced_id(element.get("href", "")) if element.tag == "use" else None
            parts = [by_id[link]] if link and link in by_id else element
            counts[element] = 1 + sum([count(part) for part in parts])
        if (total := counts[element]) is None:
            raise InputError("svg-use-loop", picture=name)
        return total

    if count(root) > MOST_SHAPES:
        raise LimitError("svg-too-many-shapes", picture=name, most=MOST_SHAPES)
