"""Arranges measured children: over one another, in a line, list, table or grid, or along a path."""

import bisect
import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

from playpress.base import geometry
from playpress.base.diagnostics import InputError, error
from playpress.base.geometry import Outline, Point, Size
from playpress.compose import stretching
from playpress.compose.boxes import Box, Cell, Child
from playpress.compose.scene import Group, Node
from playpress.compose.shapes import centred_path
from playpress.compose.stretching import Values

SLACK = 0.01
_SIDE = {"start": -1, "top": -1, "left": -1, "centre": 0, "spread": 0, "end": 1, "bottom": 1, "right": 1}

# Where a child of `along` stands, and which way the path runs there.
Station = tuple[float, float, float]


def boxed(
    nodes: Sequence[Node],
    size: Size,
    children: Sequence[Child],
    stack: Sequence[Cell] = (),
    paging: tuple[str, ...] = (),
) -> Box:
    node = nodes[0] if len(nodes) == 1 else Group(tuple(nodes))
    return Box(node, *size, 1 + sum(child.box.count for child in children), stack, paging)


def largest(children: Sequence[Child]) -> Size:
    return max((c.width for c in children), default=0), max((c.height for c in children), default=0)


def group(children: Sequence[Child], values: Values) -> Box:
    if stretching.any_full(children):
        children = stretching.in_group(children, values)
    size = values["size"]
    if None in size:
        size = tuple(own if side is None else side for side, own in zip(size, largest(children), strict=True))
    nodes = [child.inside(size) for child in children]
    if len(children) != 1:
        return boxed(nodes, size, children)
    stack = ((children[0], 0, 0, size),) if values["size"][1] is None else ()
    return boxed(nodes, size, children, stack, children[0].paging)


def row(children: Sequence[Child], values: Values) -> Box:
    if not (values["widths"] or stretching.any_full(children)):
        return _line(children, [(child.width, child.height) for child in children], values, axis=0)
    children, widths = stretching.in_row(children, values)
    for child, width in zip(children, widths, strict=False):
        check_width(child, width)
    heights = itertools.chain((child.height for child in children), itertools.repeat(0))
    return _line(children, list(zip(widths, heights, strict=False)), values, axis=0)


def column(children: Sequence[Child], values: Values) -> Box:
    if stretching.any_full(children):
        children = stretching.in_column(children, values)
    return _line(children, [(child.width, child.height) for child in children], values, axis=1)


def check_width(child: Child, width: float) -> None:
    if child.width > width + SLACK:
        problem = error(
            "too-wide-for-column", child.place, needed=round(child.width, 1), width=round(width, 1)
        )
        raise InputError.of([replace(problem, row=child.row)])


def _line(children: Sequence[Child], sizes: Sequence[Size], values: Values, axis: int) -> Box:
    """`sizes` are the children's cells. `axis` is the one that the line runs along: 0 for x, 1 for y."""
    gap, gaps = values["gap"], max(len(sizes) - 1, 0)
    sides = tuple(zip(*sizes or [(0, 0)], strict=True))
    needed = list(map(max, sides))
    needed[axis] = sum(sides[axis]) + gap * gaps
    width, height = (
        need if side is None else side for side, need in zip(values["size"], needed, strict=True)
    )
    if needed[0] > width + SLACK or needed[1] > height + SLACK:
        raise InputError(
            "contents-do-not-fit",
            needed_width=round(needed[0], 1),
            needed_height=round(needed[1], 1),
            width=width,
            height=height,
        )
    length, breadth = ((width, height), (height, width))[axis]
    if values["justify"] == "spread" and gaps:
        gap += (length - needed[axis]) / gaps
        needed[axis] = length
    position = -needed[axis] / 2 + _SIDE[values["justify"]] * (length - needed[axis]) / 2
    cells: list[Cell] = []
    for child, size in zip(children, sizes, strict=False):
        along, across = position + size[axis] / 2, _SIDE[values["align"]] * (breadth - size[1 - axis]) / 2
        x, y = ((along, across), (across, along))[axis]
        cells.append((child, x, y, size))
        position += size[axis] + gap
    nodes = [child.in_cell(x, y, size) for child, x, y, size in cells]
    return boxed(nodes, (width, height), children, cells if axis and values["size"][1] is None else ())


def grid(children: Sequence[Child], values: Values) -> Box:
    cell, shape = values["cell"] or largest(children), values["shape"]
    step_x, step_y = cell[0] + values["gap"][0], cell[1] + values["gap"][1]
    centres: list[Point] = []
    for index in range(len(children)):
        down, across = divmod(index, values["columns"])
        if shape == "hex":
            centres.append(((across + down % 2 / 2) * step_x, down * step_y * 0.75))
        elif shape == "hex-flat":
            centres.append((across * step_x * 0.75, (down + across % 2 / 2) * step_y))
        else:
            centres.append((across * step_x, down * step_y))
    if not centres:
        return boxed([], (0, 0), children)
    reach_x, reach_y = map(max, zip(*centres, strict=True))
    nodes = [
        child.in_cell(x - reach_x / 2, y - reach_y / 2, cell)
        for child, (x, y) in zip(children, centres, strict=True)
    ]
    return boxed(nodes, (reach_x + cell[0], reach_y + cell[1]), children)


def numbers(items: Sequence[Child]) -> Iterator[int]:
    """Each item's `nth`. A header has 0."""
    count = 0
    for item in items:
        is_counted = "header" not in item.paging
        count += is_counted
        yield count if is_counted else 0


def draw_list(items: Sequence[Child], markers: Sequence[Sequence[Child]], values: Values) -> Box:
    hanging = {"gap": 0, "justify": "start", "align": "top", "widths": (), "size": (values["size"][0], None)}
    lines = []
    for item, marker in zip(items, markers, strict=True):
        indent = item.wrapped_in(group(marker, {"size": (values["indent"], None)}))
        lines.append(item.wrapped_in(row([indent, item], hanging)))
    return _stacked(lines, values)


def draw_table(rows: Sequence[Child], bands: Sequence[Sequence[Child]], values: Values) -> Box:
    size = {"size": (values["size"][0], None)}
    lines = [line.wrapped_in(group([*band, line], size)) for line, band in zip(rows, bands, strict=True)]
    return _stacked(lines, values)


def _stacked(lines: Sequence[Child], values: Values) -> Box:
    return column(lines, {**values, "justify": "start", "align": "left"})


def stations(count: int, values: Values) -> tuple[list[Station], Size]:
    """Where `along` puts its children, and its own size."""
    stops = values["stops"]
    if stops is not None and len(stops) != count:
        raise InputError("stops-do-not-match", stops=len(stops), children=count)
    if circle := values["circle"]:
        radius, start = circle["radius"], circle.get("start", 0)
        angles = [start + 360 * stop for stop in stops or (index / count for index in range(count))]
        found = [(radius * math.sin(math.radians(a)), -radius * math.cos(math.radians(a)), a) for a in angles]
        return found, values["size"] or (2 * radius, 2 * radius)
    steps, ends, size = measured(values["d"] or (("M", (0, 0)),), values["size"])
    if not steps:
        raise InputError("empty-path", key="d")
    if stops is None:
        is_closed = math.dist(steps[0][0], steps[-1][1]) < SLACK
        stops = [index / max(count - (not is_closed), 1) for index in range(count)]
    return [_station(steps, ends, stop * ends[-1]) for stop in stops], size


@lru_cache(maxsize=64)
def measured(path: Outline, size: Size | None) -> tuple[list[tuple[Point, Point]], list[float], Size]:
    """A path's short straight steps, how far along it each ends, and its size."""
    outline, size = centred_path(path, size)
    chains = geometry.flattened(outline, steps=64)
    steps = [step for chain in chains for step in itertools.pairwise(chain) if math.dist(*step) > 1e-9]
    return steps, list(itertools.accumulate(itertools.starmap(math.dist, steps))), size


def _station(steps: Sequence[tuple[Point, Point]], ends: Sequence[float], distance: float) -> Station:
    index = min(bisect.bisect_right(ends, distance), len(steps) - 1)
    (x0, y0), (x1, y1) = steps[index]
    back = (ends[index] - distance) / math.dist(*steps[index])
    return x1 - (x1 - x0) * back, y1 - (y1 - y0) * back, math.degrees(math.atan2(y1 - y0, x1 - x0))
