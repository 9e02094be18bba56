"""Takes out of an SVG what cannot be printed, and warns wherever that changes the picture."""

import re
from collections.abc import Callable
from xml.etree.ElementTree import Element

from playpress.art import svg_xml
from playpress.art.svg_style import Warn
from playpress.base.diagnostics import InputError, LimitError

MOST_SHAPES = 500_000
_UNSEEN = frozenset({svg_xml.FOREIGN, "metadata", "title", "desc", "style"})
_STILL = ("is animated, and is printed as it stands before it moves", "Export a still picture.")
_MOVING = {
    "script": ("has a script, which is not run", "Export a still picture."),
    **dict.fromkeys(("animate", "animateTransform", "animateMotion", "animateColor", "set"), _STILL),
}
_MESH = ("a mesh gradient", "Use linear or radial gradients, or export a PNG.")
_UNDRAWABLE = {
    "flowRoot": ("flowed text (flowRoot)", "In Inkscape, use Text > Convert to Text."),
    "foreignObject": ("HTML (foreignObject)", "Export it with text as outlines."),
    "meshgradient": _MESH,
    "meshGradient": _MESH,
    "hatch": ("a hatch fill", "Use a pattern instead."),
}
_EXPAND = "Expand the effect, or export a PNG."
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


class UndrawableError(Exception):
    """A picture would print with something missing or wrong. Its arguments are that thing, and the cure."""


def clean(root: Element, name: str, warn: Warn, refuse_link: Callable[[str], None]) -> None:
    for parent in root.iter():
        for child in list(parent):
            if child.tag in _MOVING:
                warn(*_MOVING[child.tag])
            is_spare = child.tag in _UNDRAWABLE and not _would_show(child, parent)
            if is_spare or child.tag in _MOVING or child.tag in _UNSEEN:
                svg_xml.remove(parent, child)
        _clean_attributes(parent, warn, refuse_link)
    _count_shapes(root, name)


def refuse_undrawable(root: Element) -> None:
    """Call this once all that is hidden has been taken out."""
    for element in root.iter():
        if element.tag in _UNDRAWABLE:
            what, hint = _UNDRAWABLE[element.tag]
            raise UndrawableError(what, hint)
        if "transform" not in element.attrib:
            element.attrib.pop("transform-box", None)
        for name, pattern in _UNDRAWABLE_PROPERTIES.items():
            if re.fullmatch(pattern, value := element.get(name, "")):
                raise UndrawableError(f"{name}: {value[:40]}", _EXPAND)


def _would_show(element: Element, parent: Element) -> bool:
    if element.tag == "flowRoot":
        return bool("".join(element.itertext()).strip())
    has_fallback = parent.tag == "switch" and parent[-1] is not element
    return not has_fallback


def _clean_attributes(element: Element, warn: Warn, refuse_link: Callable[[str], None]) -> None:
    for name, value in element.items():
        if name.startswith(("on", "data-", "aria-")) or name == "cursor":
            del element.attrib[name]
        elif name == "href":
            element.set(name, link := value.strip())
            if element.tag == "a" or not link:
                del element.attrib[name]
            elif not link.startswith("#") and element.tag not in ("image", "feImage"):
                refuse_link(link)
        elif outside := _OUTSIDE_URL.search(value):
            refuse_link(outside[1])
        elif name in _IGNORED_PROPERTIES and re.fullmatch(_IGNORED_PROPERTIES[name], value):
            del element.attrib[name]
            warn(f"uses {name}: {value[:40]}, which is ignored", _EXPAND)


def _count_shapes(root: Element, name: str) -> None:
    """Refuse a drawing whose <use> elements go round in a circle, or multiply without end."""
    by_id = {element.get("id"): element for element in reversed(list(root.iter()))}
    counts: dict[Element, int | None] = {}

    def count(element: Element) -> int:
        if element not in counts:
            counts[element] = None
            link = svg_xml.referenced_id(element.get("href", "")) if element.tag == "use" else None
            parts = [by_id[link]] if link and link in by_id else element
            counts[element] = 1 + sum([count(part) for part in parts])
        if (total := counts[element]) is None:
            raise InputError(f"{name} has a <use> that includes itself", hint=svg_xml.EXPORT_AGAIN)
        return total

    if count(root) > MOST_SHAPES:
        raise too_many_shapes(name)


def too_many_shapes(name: str) -> LimitError:
    return LimitError(f"{name} has over {MOST_SHAPES:,} shapes", hint="Simplify it, or export a PNG.")
