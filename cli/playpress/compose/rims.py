"""What is drawn along a picture's edge: its `outline`, a seat's rim for `paint`, and its `trace`."""

from collections.abc import Iterable, Mapping
from typing import Any

from playpress.art.model import Loop
from playpress.base.geometry import Bounds, Outline, polygon
from playpress.compose.palette import Palette
from playpress.compose.scene import Colour, Shape, Stroke
from playpress.spec.model import Settings

# Each as a share of the picture's shorter side, and the most in mm.
_SEAT_RIM, _TRACE, _HAIRLINE = (0.05, 2), (0.06, 1.2), (0.03, 0.35)

# A colour, and how far it reaches past the picture's edge.
Rim = tuple[Colour, float]


def rims_of(
    values: Mapping[str, Any], settings: Settings, palette: Palette, frame: Bounds, needs_paint: bool
) -> list[Rim]:
    """From the outside in. No rim takes more than a third of the picture's box from each side."""
    rims, reach = list[Rim](), values["outline"]["width"]
    if values["trace"]:
        colour = palette.solid(values["trace"], "line", settings.place_of("trace"))
        rims.append((colour, (reach or _width(frame, _TRACE)) / 2))
    elif reach:
        colour = values["outline"].get("colour") or "white"
        rims.append((palette.solid(colour, "fill", settings.place_of("outline")), reach))
    if needs_paint and not values["trace"]:
        place = settings.place_of("paint")
        reach += _width(frame, _SEAT_RIM)
        rims.insert(0, (fill := palette.solid(values["paint"], "fill", place), reach))
        if fill == "#ffffff":
            rims.insert(0, (palette.solid("ink", "line", place), reach + hairline(frame)))
    most = min(frame.width, frame.height) / 3
    return [(colour, reach * min(1, most / rims[0][1])) for colour, reach in rims]


def rim_shapes(rims: Iterable[Rim], edge: Outline, settings: Settings) -> list[Shape]:
    return [Shape(edge, colour, Stroke(colour, 2 * reach), settings.place) for colour, reach in rims if edge]


def outline_of(loops: Iterable[Loop], box: Bounds) -> Outline:
    placed = ([(box.left + x * box.width, box.top + y * box.height) for x, y in loop] for loop in loops)
    return tuple(segment for corners in placed for segment in polygon(corners))


def hairline(frame: Bounds) -> float:
    return _width(frame, _HAIRLINE)


def _width(frame: Bounds, rule: tuple[float, float]) -> float:
    return min(rule[0] * min(frame.width, frame.height), rule[1])
