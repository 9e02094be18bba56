"""Works out a piece's `cut` and `folds`."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from playpress.base.diagnostics import InputError
from playpress.base.geometry import Outline, Size, centred, outline_bounds, rectangle
from playpress.compose.cuts import Cut, cut_along
from playpress.compose.shapes import centred_path, outline_of
from playpress.spec.expressions import Env
from playpress.spec.model import PieceTemplate

_SLACK = 0.05


def cut_of(template: PieceTemplate, env: Env, values: Mapping[str, Any], size: Size, scale: float) -> Cut:
    """`size` is the piece's before it is scaled, which --card-size may have changed from that in `values`."""
    path, place = rectangle(centred(*size)), template.settings.place_of("folds")
    folds = values["folds"] and centred_path(values["folds"], values["size"])[0]
    if folds and not centred(*size).holds(outline_bounds(folds), _SLACK):
        raise InputError("fold-outside-piece", place)
    if shape := template.cut:
        keys, place = shape.settings(env), shape.settings.place
        box = keys["size"] or (values["size"] if shape.kind == "path" else size)
        path, _ = outline_of(shape.kind, {**keys, "size": box})
    try:
        return _checked(path, folds, size, scale)
    except InputError as error:
        raise error.at(place) from None


@lru_cache(maxsize=1024)
def _checked(path: Outline, folds: Outline, size: Size, scale: float) -> Cut:
    if not centred(*size).holds(box := outline_bounds(path), _SLACK):
        raise InputError("cut-outside-piece", width=round(box.width, 2), height=round(box.height, 2))
    cut = cut_along(_scaled(path, scale), _scaled(folds, scale))
    if not cut.outline:
        raise InputError("cut-not-closed")
    if cut.crosses_itself():
        raise InputError("cut-crosses-itself")
    return cut


def _scaled(outline: Outline, scale: float) -> Outline:
    return tuple((verb, tuple(number * scale for number in numbers)) for verb, numbers in outline)
