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
        raise InputError("a fold lies outside the piece", place, "Measure from the piece's top left corner.")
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
        message = f"the cut, of {box.width:.4g} x {box.height:.4g} mm, reaches outside the piece"
        raise InputError(
            message, hint="Make the piece's `size` larger. A path is measured from its top left."
        )
    cut = cut_along(_scaled(path, scale), _scaled(folds, scale))
    if not cut.outline:
        raise InputError("the cut goes round nothing", hint="End its path with Z.")
    if cut.crosses_itself():
        raise InputError("the cut crosses itself", hint="Trace only the outside of the shape, and any holes.")
    return cut


def _scaled(outline: Outline, scale: float) -> Outline:
    return tuple((verb, tuple(number * scale for number in numbers)) for verb, numbers in outline)
