"""Sizes of `full`: which elements wait for their parent's room, and how a parent shares it out."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from playpress.base.diagnostics import InputError
from playpress.compose.boxes import NEITHER, Box, Child, Elastic, Sides
from playpress.compose.scene import BLANK
from playpress.spec.grammar import TEXTS
from playpress.spec.kinds import FULL

Values = Mapping[str, Any]

_LEAST_ROOM = 0.01
# Among a container's values: it is only being measured, so its children need not be stretched.
_MEASURING = "^measuring"


def full_sides(kind: str, values: Values, children: Sequence[Child]) -> Sides:
    """A container that would be measured from its children is `full` if they are."""
    width, height = values.get("size") or (0, 0)
    across, down = width is FULL, height is FULL
    if kind == "row" and values["widths"]:
        across = across or (width is None and FULL in values["widths"])
    elif children and (waiting := [child.full for child in children if child.full is not NEITHER]):
        if kind == "group":
            # A child that is full both ways is a backdrop, and takes its size from the others.
            is_all = len(waiting) == len(children)
            is_wide = (True, False) in waiting or (is_all and all(wide for wide, _ in waiting))
            down = down or (height is None and is_all and all(tall for _, tall in waiting))
        else:
            is_wide = any(wide for wide, _ in waiting)
        across = across or (width is None and is_wide)
    return (across, down) if across or down else NEITHER


def elastic(
    kind: str,
    values: Values,
    children: Sequence[Child],
    full: Sides,
    draw: Callable[[Values], Box],
    report: Callable[[InputError], None],
) -> Elastic:
    boxes: dict[tuple[float | None, float | None], Box] = {}

    def drawn(width: float | None, height: float | None) -> Box:
        return boxes.get((width, height)) or boxes.setdefault((width, height), new_box(width, height))

    def new_box(width: float | None, height: float | None) -> Box:
        size = width if full[0] else values["size"][0], height if full[1] else values["size"][1]
        is_measuring = full[1] and height is None
        try:
            if any(side is not None and side < _LEAST_ROOM for side in (width, height)):
                raise InputError("no-room-left")
            # Shapes and pictures need no height of their own.
            if not is_measuring or children or kind in TEXTS:
                return draw({**values, "size": size, _MEASURING: is_measuring})
        except InputError as error:
            report(error)
        return Box(BLANK, max(size[0] or 0, 0), max(size[1] or 0, 0))

    count = 1 + sum(child.box.count for child in children)
    paging = children[0].paging if kind == "group" and len(children) == 1 else ()
    return Elastic(BLANK, 0, 0, count, paging=paging, full=full, drawn=drawn)


def any_full(children: Sequence[Child]) -> bool:
    return any(child.full is not NEITHER for child in children)


def in_group(children: Sequence[Child], values: Values) -> list[Child]:
    width, height = values["size"]
    if width is None:
        width = _widest(children, height)
    return _equally_tall(children, [width] * len(children), values)


def in_row(children: Sequence[Child], values: Values) -> tuple[list[Child], list[float]]:
    """The children, and the width that each is given."""
    width, height = values["size"]
    wanted = values["widths"] or [
        FULL if child.full[0] else child.fitted(None, height).width for child in children
    ]
    if len(children) > len(wanted):
        raise InputError("widths-do-not-match", children=len(children), widths=len(wanted))
    taken = sum(each for each in wanted if each is not FULL) + values["gap"] * (len(wanted) - 1)
    widths = [(width - taken) / wanted.count(FULL) if each is FULL else each for each in wanted]
    fitted = _equally_tall(children, widths, values)
    return fitted, widths if values["widths"] else [child.width for child in fitted]


def in_column(children: Sequence[Child], values: Values) -> list[Child]:
    width, height = values["size"]
    if width is None:
        width = _widest(children, None)
    measured = [child.fitted(width, None) for child in children]
    if height is None:
        return measured if values.get(_MEASURING) else [shortest(child, width) for child in children]
    spare = height - sum(child.height for child in measured) - values["gap"] * (len(children) - 1)
    share = spare / max(sum(child.full[1] for child in children), 1)
    return [child.fitted(width, own.height + share) for child, own in zip(children, measured, strict=True)]


def shortest(child: Child, width: float) -> Child:
    """The child at the least height that it needs."""
    return child.fitted(width, child.fitted(width, None).height)


def _widest(children: Sequence[Child], height: float | None) -> float:
    return max((child.fitted(None, height).width for child in children if not child.full[0]), default=0)


def _equally_tall(children: Sequence[Child], widths: Sequence[float], values: Values) -> list[Child]:
    """Side by side or over one another, those of `full` height are as tall as the tallest."""
    pairs = list(zip(children, widths, strict=False))
    height = values["size"][1]
    if height is None and not values.get(_MEASURING):
        height = max((child.fitted(width, None).height for child, width in pairs), default=0)
    return [child.fitted(width, height) for child, width in pairs]
