"""Takes out of an SVG all that does not show: hidden layers, what lies outside, and unused parts."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from xml.etree.ElementTree import Element

from playpress.art import svg_geometry
from playpress.art.model import Name
from playpress.art.svg_visibility import GROUPS, Visibility, is_hidden
from playpress.art.views import View


def prune(
    root: Element, views: Iterable[View], aspect_of: Callable[[str], float], name: Name
) -> dict[str, list[View]]:
    """Gives what shows of each picture inside, by its link."""
    visibility = Visibility(root, views, aspect_of, name)
    _prune(root, visibility, is_measured=False)
    return visibility.views


def _prune(parent: Element, visibility: Visibility, is_measured: bool) -> None:
    if parent.tag == "text":
        return _redact(parent, visibility)
    if parent.tag == "filter":
        return None
    is_measured = is_measured or parent in visibility.measured
    children = []
    for child in parent:
        takes_room = is_measured and not is_hidden(child)
        if child in visibility.kept or (takes_room and child.tag in GROUPS):
            _prune(child, visibility, takes_room)
            children.append(child)
        elif takes_room and child.tag in svg_geometry.SHAPES:
            with suppress(ValueError):
                children.append(_placeholder(child))
        elif parent.tag == "switch" and not is_hidden(child):
            # An empty group keeps its place, or the switch would choose the next child.
            tests = {name: value for name, value in child.items() if name.startswith(("required", "system"))}
            children.append(Element("g", tests))
    parent[:] = children
    parent.text = _spaces(parent.text)
    for child in parent:
        child.tail = _spaces(child.tail)
    return None


def _spaces(text: str | None) -> str | None:
    """Words outside a <text> are never drawn."""
    return text if text and text.isspace() else None


def _placeholder(shape: Element) -> Element:
    """An invisible box, so that its group's bounding box stays the same."""
    box = svg_geometry.shape_box(shape, (0, 0))
    corners = f"M{box.left:g} {box.top:g}H{box.right:g}V{box.bottom:g}H{box.left:g}Z"
    return Element("path", d=corners, transform=shape.get("transform", ""), visibility="hidden")


def _redact(span: Element, visibility: Visibility, is_shown: bool = True) -> None:
    """Invisible words become x's, so that the visible ones beside them stay about where they were."""
    is_shown = is_shown and not is_hidden(span)
    if span not in visibility.legible:
        span.text = re.sub(r"\S", "x", span.text or "") if is_shown else None
    for part in span:
        _redact(part, visibility, is_shown)
        if span not in visibility.legible:
            part.tail = re.sub(r"\S", "x", part.tail or "") if is_shown else None
