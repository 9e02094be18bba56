"""Bends a line of text along a path."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from msgspec.structs import replace

from playpress.base import geometry
from playpress.base.diagnostics import InputError
from playpress.base.geometry import MM_PER_PT, Bounds, Outline, Size
from playpress.compose.containers import measured, stations
from playpress.compose.scene import Group, Image, Node, TextRun
from playpress.text import ShapedRun
from playpress.text.face import UNITS


def length_of(path: Outline) -> float:
    length = max(measured(path, None)[1], default=0)
    if length < 0.01:
        raise InputError("empty-path", key="path")
    return length


def curved(nodes: Sequence[TextRun | Image], path: Outline) -> tuple[list[Node], Size]:
    """`nodes` lie on one line as long as the path, centred on (0, 0). Each letter keeps its place along it."""
    baselines = {node.y for node in nodes if isinstance(node, TextRun)}
    if len(baselines) > 1:
        raise InputError("lines-on-path")
    baseline, length = min(baselines, default=0), length_of(path)
    whole = "".join(node.run.text for node in nodes if isinstance(node, TextRun) and node.layer != "fill")
    letters = [letter for node in nodes for letter in _letters(node, baseline, whole)]
    stops = [min(max(middle / length + 0.5, 0), 1) for middle, _ in letters]
    places, size = stations(len(stops), {"stops": stops, "circle": None, "d": path, "size": None})
    return [
        Group((node,), geometry.transform(*place)) for (_, node), place in zip(letters, places, strict=True)
    ], size


def _letters(node: TextRun | Image, baseline: float, whole: str) -> Iterator[tuple[float, Node]]:
    """Where each letter's middle is, and the letter with that middle on its baseline at (0, 0)."""
    if isinstance(node, Image):
        middle = node.box.centre[0]
        yield middle, replace(node, box=node.box.through(geometry.transform(-middle, -baseline)))
        return
    em, left = node.pt * MM_PER_PT, node.x
    for cluster in _clusters(node.run):
        width = cluster.width * em
        yield left + width / 2, replace(node, run=cluster, x=-width / 2, y=0, whole=whole)
        left += width


def _clusters(run: ShapedRun) -> Iterator[ShapedRun]:
    """A letter stays with its marks, and keeps the advance that kerning gave it."""
    starts = run.clusters or tuple(range(len(run.glyphs)))
    ends = dict(pairwise([*sorted(set(starts)), len(run.text)]))
    for start, indexes in groupby(range(len(starts)), starts.__getitem__):
        first, *rest = indexes
        own = slice(first, first + 1 + len(rest))
        advances = run.advances[own]
        width = sum(advances) / UNITS
        yield replace(
            run,
            text=run.text[start : ends[start]],
            ink=Bounds(0, run.ink.top, width, run.ink.bottom),
            width=width,
            glyphs=run.glyphs[own],
            advances=advances,
            offsets=run.offsets[own],
            clusters=(0,) * len(advances),
        )
