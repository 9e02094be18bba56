"""Stands in, in a draft, for a picture that is not there yet."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from playpress.base import geometry
from playpress.base.diagnostics import InputError
from playpress.compose.boxes import Box
from playpress.compose.lettering import Lettering
from playpress.compose.scene import Group, Node, Shape, Stroke
from playpress.spec.grammar import TEXTS
from playpress.spec.model import Settings

_LABEL = {name: key.default for name, key in TEXTS["text"].items()} | {
    "pt": 10,
    "min_pt": 2,
    "break_words": True,
}
_DASHES = Stroke("#777777", 0.3, (1.2, 1.2))


def placeholder(values: Mapping[str, Any], settings: Settings, lettering: Lettering) -> Box:
    """A dashed box with the file's name. A side of `auto` makes it square."""
    width, height = values["size"]
    width, height = width or height or 20, height or width or 20
    nodes: list[Node] = [
        Shape(geometry.rectangle(geometry.centred(width, height)), "#eeeeee", _DASHES, settings.place)
    ]
    label = {
        **_LABEL,
        "value": values["file"] or "?",
        "size": (width * 0.86, height * 0.86),
        "fill": "#444444",
    }
    # The warning has the name too, so a box that is too small for it does without.
    with suppress(InputError):
        nodes.append(lettering.draw(label, settings).node)
    return Box(Group(tuple(nodes)), width, height)
