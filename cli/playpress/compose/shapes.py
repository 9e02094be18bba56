"""Draws rectangles, ellipses, polygons and paths, and makes the same shapes into clips and cuts."""

import math
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from playpress.base import geometry
from playpress.base.diagnostics import InputError, Place, at_place
from playpress.base.geometry import Outline, Size
from playpress.compose.boxes import Box
from playpress.compose.cuts import Cut, cut_along, hexagon_corners
from playpress.compose.palette import Palette
from playpress.compose.scene import Gradient, Group, Shape, Stroke
from playpress.spec.expressions import Env
from playpress.spec.kinds import FULL
from playpress.spec.model import PieceTemplate, Settings

_SLACK = 0.05


def draw_shape(kind: str, values: Mapping[str, Any], settings: Settings, palette: Palette) -> Box:
    outline, size = outline_of(kind, values)
    paint, place = values["fill"], settings.place_of("fill")
    fill = _gradient(paint, size, palette, place) if isinstance(paint, dict) else palette.fill(paint, place)
    is_unpainted = paint is None and values["stroke"] is None
    colour = palette.line("ink" if is_unpainted else values["stroke"], settings.place_of("stroke"))
    stroke = None
    if colour and values["stroke_width"]:
        dash = values["dash"] if sum(values["dash"]) >= 0.01 else ()
        stroke = Stroke(colour, values["stroke_width"], dash, values["cap"], values["join"])
    return Box(Shape(outline, fill, stroke, settings.place), *size)


def clipped(box: Box, kind: str, values: Mapping[str, Any]) -> Box:
    if size := values["size"]:
        size = box.width if size[0] is FULL else size[0], box.height if size[1] is FULL else size[1]
    outline, _ = outline_of(kind, {**values, "size": size})
    return Box(Group((box.node,), clip=outline), box.width, box.height, box.count)


def outline_of(kind: str, values: Mapping[str, Any]) -> tuple[Outline, Size]:
    size = values["size"]
    match kind:
        case "rect":
            return geometry.rectangle(geometry.centred(*size), values["radius"]), size
        case "ellipse":
            return geometry.ellipse(geometry.centred(*size)), size
        case "polygon":
            return _polygon(size, values["sides"], values["inner"]), size
        case "hexagon":
            return _hexagon(size, values["flat"])
        case _:
            return centred_path(values["d"], size)


def centred_path(outline: Outline, size: Size | None) -> tuple[Outline, Size]:
    box = geometry.Bounds(0, 0, *size) if size else geometry.outline_bounds(outline)
    x, y = box.centre
    return geometry.transformed(outline, geometry.transform(-x, -y)), (box.width, box.height)


def _polygon(size: Size, sides: int, inner: float | None) -> Outline:
    radii = [1.0] * sides if inner is None else [1.0, inner] * sides
    corners = []
    for index, radius in enumerate(radii):
        angle = math.tau * index / len(radii)
        corners.append((radius * math.sin(angle) * size[0] / 2, -radius * math.cos(angle) * size[1] / 2))
    return geometry.polygon(corners)


def _hexagon(size: Size, flat: bool | None) -> tuple[Outline, Size]:
    """It touches every side of its box, unless that is square: one number asks for a regular hexagon."""
    width, height = size
    is_flat = width > height if flat is None else flat
    if width == height:
        across = width * math.sqrt(3) / 2
        size = (width, across) if is_flat else (across, height)
    return geometry.polygon(hexagon_corners(size, is_flat)), size


def _gradient(paint: Mapping[str, Any], size: Size, palette: Palette, place: Place) -> Gradient:
    written = paint["stops"]
    if len(written) < 2:
        raise InputError("too-few-gradient-stops", place)
    positions = [index / (len(written) - 1) if at is None else at for index, (at, _, _) in enumerate(written)]
    if sorted(positions) != positions:
        raise InputError("gradient-stops-out-of-order", place)
    colours = [palette.fill(colour, place) for _, colour, _ in written]
    stops, opacities = [], []
    for index, (position, colour) in enumerate(zip(positions, colours, strict=True)):
        # A stop of `none` is its neighbours' colours made clear, so that a fade does not pass through grey.
        beside = [*filter(None, colours[:index])][-1:] + [*filter(None, colours[index:])][:1]
        for shade in [colour] if colour else beside:
            stops.append((position, shade))
            opacities.append(written[index][2] if colour else 0)
    if not stops:
        raise InputError("gradient-needs-colour", place)
    fading = tuple(opacities) if min(opacities) < 1 else ()
    if paint.get("radial"):
        return Gradient(tuple(stops), (0, 0), (max(*size, 0.01) / 2, 0), radial=True, opacities=fading)
    angle = math.radians(paint.get("angle", 90))
    cos, sin = math.cos(angle), math.sin(angle)
    reach = max(abs(cos) * size[0] + abs(sin) * size[1], 0.01) / 2
    return Gradient(tuple(stops), (-cos * reach, -sin * reach), (cos * reach, sin * reach), opacities=fading)


def cut_of(template: PieceTemplate, env: Env, values: Mapping[str, Any], size: Size, scale: float) -> Cut:
    """`size` is the piece's before it is scaled, which the card size setting may have changed from that in `values`."""
    path, place = geometry.rectangle(geometry.centred(*size)), template.settings.place_of("folds")
    folds = values["folds"] and centred_path(values["folds"], values["size"])[0]
    if folds and not geometry.centred(*size).holds(geometry.outline_bounds(folds), _SLACK):
        raise InputError("fold-outside-piece", place)
    if shape := template.cut:
        keys, place = shape.settings(env), shape.settings.place
        box = keys["size"] or (values["size"] if shape.kind == "path" else size)
        path, _ = outline_of(shape.kind, {**keys, "size": box})
    with at_place(place):
        return _checked(path, folds, size, scale)


@lru_cache(maxsize=1024)
def _checked(path: Outline, folds: Outline, size: Size, scale: float) -> Cut:
    if not geometry.centred(*size).holds(box := geometry.outline_bounds(path), _SLACK):
        raise InputError("cut-outside-piece", width=round(box.width, 2), height=round(box.height, 2))
    matrix = geometry.transform(scale=(scale, scale))
    cut = cut_along(geometry.transformed(path, matrix), geometry.transformed(folds, matrix))
    if not cut.outline:
        raise InputError("cut-not-closed")
    if cut.crosses_itself():
        raise InputError("cut-crosses-itself")
    return cut
