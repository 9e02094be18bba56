"""Scales things to fit: any element, a column's children together, or a set of cards that share a size."""

import dataclasses
import math
from bisect import bisect_left
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from playpress.base.diagnostics import InputError, Place, error
from playpress.base.geometry import transform
from playpress.base.wording import phrase
from playpress.compose import containers, stretching
from playpress.compose.boxes import NEITHER, Box, Child, Elastic
from playpress.compose.scene import Group

_PERCENT = 100


class SharedSizes:
    """The smallest size that anything of each name has needed. Only a second drawing can give it to them all."""

    def __init__(self) -> None:
        self._smallest: dict[Hashable, float] = {}
        self._is_uneven = False

    def most(self, name: Hashable) -> float:
        return self._smallest.get(name, math.inf)

    def note(self, name: Hashable, size: float) -> None:
        if size < self._smallest.setdefault(name, size):
            self._smallest[name], self._is_uneven = size, True

    def settle(self) -> bool:
        """Whether something was drawn larger than it now may be."""
        was_uneven, self._is_uneven = self._is_uneven, False
        return was_uneven


def fitted_in(
    box: Box, placement: Mapping[str, Any], place: Place, report: Callable[[InputError], None]
) -> Box:
    """Scaled as a whole, to the largest size that `fit_in` and `max_scale` allow."""
    if isinstance(box, Elastic):
        raise InputError("fit-in-with-full", place)

    def scaled(values: stretching.Values) -> Box:
        sides = zip(values["size"], (box.width, box.height), strict=True)
        largest = min((given / own for given, own in sides if given and own), default=1)
        scale = min(largest, placement["max_scale"])
        node = Group((box.node,), transform(scale=(scale, scale)), scaled_at=place)
        return box if scale == 1 else Box(node, box.width * scale, box.height * scale, box.count)

    values = {"size": placement["fit_in"]}
    full = stretching.full_sides("fit_in", values, ())
    if full is NEITHER:
        return scaled(values)
    return replace(stretching.elastic("fit_in", values, (), full, scaled, report), count=box.count)


def shrunk_column(children: Sequence[Child], values: Mapping[str, Any], shared: SharedSizes) -> Box:
    """Set in a larger box and scaled down to this one, so that type, pictures and gaps keep their proportions."""
    width, height = values["size"]
    if width is None or height is None:
        raise InputError("shrinking-column-needs-size")

    def fits(percent: int) -> bool:
        wide = width * _PERCENT / percent
        fitted = [child.fitted(wide, None) for child in children]
        needed = sum(child.height for child in fitted) + values["gap"] * (len(fitted) - 1)
        return needed <= height * _PERCENT / percent and all(child.width <= wide + 1e-6 for child in fitted)

    def largest(most: int, least: int) -> int | None:
        sizes = range(most, least - 1, -1)
        index = 0 if fits(most) else bisect_left(sizes, True, key=fits)
        return sizes[index] if index < len(sizes) else None

    name = "column", values["same_size"]
    least = math.ceil(values["min_scale"] * _PERCENT - 1e-9)
    most = int(min(_PERCENT, shared.most(name)))
    if (percent := largest(most, min(least, most))) is None:
        enough = largest(least, 10) or 0
        advice = phrase(
            "enlarge-column-or-lower-scale" if enough else "enlarge-column", scale=enough / _PERCENT
        )
        size = phrase("box-size", width=width, height=height)
        problem = error("column-does-not-fit", box=size, scale=least / _PERCENT, advice=advice)
        raise InputError.of(
            [dataclasses.replace(problem, row_cure=phrase("shorten-the-text"), need=(-enough,))]
        )
    if values["same_size"]:
        shared.note(name, percent)
    scale = percent / _PERCENT
    box = containers.column(children, {**values, "size": (width / scale, height / scale)})
    return Box(Group((box.node,), transform(scale=(scale, scale))), width, height, box.count)
