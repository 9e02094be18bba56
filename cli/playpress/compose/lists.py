"""Lists and tables: columns whose items each have an ornament, a marker beside it or a band behind it."""

from collections.abc import Iterator, Sequence

from playpress.compose import containers
from playpress.compose.boxes import Box, Child
from playpress.compose.room import Values

_HANGING = {"gap": 0, "justify": "start", "align": "top", "widths": ()}


def numbers(items: Sequence[Child]) -> Iterator[int]:
    """Each item's `nth`. A header has 0."""
    count = 0
    for item in items:
        is_counted = "header" not in item.paging
        count += is_counted
        yield count if is_counted else 0


def draw_list(items: Sequence[Child], markers: Sequence[Sequence[Child]], values: Values) -> Box:
    lines = []
    for item, marker in zip(items, markers, strict=True):
        indent = item.holding(containers.group(marker, {"size": (values["indent"], None)}))
        lines.append(
            item.holding(containers.row([indent, item], {**_HANGING, "size": (values["size"][0], None)}))
        )
    return _stacked(lines, values)


def draw_table(rows: Sequence[Child], bands: Sequence[Sequence[Child]], values: Values) -> Box:
    size = {"size": (values["size"][0], None)}
    lines = [row.holding(containers.group([*band, row], size)) for row, band in zip(rows, bands, strict=True)]
    return _stacked(lines, values)


def _stacked(lines: Sequence[Child], values: Values) -> Box:
    return containers.column(lines, {**values, "justify": "start", "align": "left"})
