"""Takes out of an SVG all that does not show: hidden layers, what lies outside, and unused parts."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from xml.etree.ElementTree import Element

from playpress.art import svg_geometry
from playpress.art.model import Name
from playpress.art.svg_sight import GROUPS, Sight, is_hidden
from playpress.art.views import View


def prune(
    root: Element, views: Iterable[View], aspect_of: Callable[[str], float], name: Name
) -> dict[str, list[View]]:
    """Gives what shows of each picture inside, by its link."""
    sight = Sight(root, views, aspect_of, name)
    _prune(root, sight, is_measured=False)
    return sight.views


def _prune(parent: Element, sight: Sight, is_measured: bool) -> None:
    if parent.tag == "text":
        return _blot(parent, sight)
    if parent.tag == "filter":
        return None
    is_measured = is_measured or parent in sight.measured
    children = []
    for child in parent:
        takes_room = is_measured and not is_hidden(child)
        if child in sight.kept or (takes_room and child.tag in GROUPS):
            _prune(child, sight, takes_room)
            children.append(child)
        elif takes_room and child.tag in svg_geometry.SHAPES:
            with suppress(ValueError):
                children.append(_room_of(child))
        elif parent.tag == "switch" and not is_hidden(child):
            # Or the next would be chosen.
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


def _room_of(shape: Element) -> Element:
    box = svg_geometry.shape_box(shape, (0, 0))
    corners = f"M{box.left:g} {box.top:g}H{box.right:g}V{box.bottom:g}H{box.left:g}Z"
    return Element("path", d=corners, transform=shape.get("transform", ""), visibility="hidden")


def _blot(span: Element, sight: Sight, is_shown: bool = True) -> None:
    """Unseen words among others become a row of one letter, which takes about the same room."""
    is_shown = is_shown and not is_hidden(span)
    if span not in sight.legible:
        span.text = re.sub(r"\S", "x", span.text or "") if is_shown else None
    for part in span:
        _blot(part, sight, is_shown)
        if span not in sight.legible:
            part.tail = re.sub(r"\S", "x", part.tail or "") if is_shown else None
