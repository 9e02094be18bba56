"""Lays out a `flow`: sets its children as blocks down one endless column, then cuts that into pages."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from msgspec import Struct

from playpress.base.diagnostics import Diagnostic, InputError, error
from playpress.base.geometry import transform
from playpress.base.wording import phrase
from playpress.compose import containers, stretching
from playpress.compose.boxes import Box, Cell, Child
from playpress.compose.containers import SLACK
from playpress.compose.scene import BLANK, Group, Node
from playpress.compose.stretching import Values


class _Block(Struct):
    """`node` is centred on x = 0, and lies from `top` to `bottom`. Margins are outside those."""

    node: Node
    top: float
    bottom: float
    child: Child
    spans: bool
    # What is drawn again above it, should it start a column, and the room that takes.
    header: "_Block | None"
    headroom: float
    keeps_with_next: bool = False
    starts_column: bool = False
    starts_page: bool = False
    # It starts one of the flow's own children, so the gap above it may grow.
    starts_child: bool = False


class _Band(NamedTuple):
    """Columns side by side, as ranges of blocks, `y` down the page. What spans them has a band of its own."""

    y: float
    columns: list[range]


def draw_flow(children: Sequence[Child], values: Values) -> Box:
    (width, height), count, gutter = values["size"], values["columns"], values["gutter"]
    column_width = (width - gutter * (count - 1)) / count
    if column_width <= 0:
        raise InputError("too-many-flow-columns", count=count, width=width)
    blocks = _blocks(children, column_width, width, values["gap"])
    if problems := [problem for block in blocks for problem in _misfits(block, height)]:
        raise InputError.of(problems)
    paginator = _Paginator(blocks, count, height)
    centres = [(column_width - width) / 2 + index * (column_width + gutter) for index in range(count)]
    growth = max(values["max_gap"] - values["gap"], 0)
    first, *more = [paginator.drawn(page, centres, growth) for page in paginator.pages()] or [BLANK]
    return Box(first, width, height, 1 + sum(child.box.count for child in children), more=more)


def _blocks(children: Sequence[Child], column_width: float, width: float, gap: float) -> list[_Block]:
    blocks: list[_Block] = []
    y = 0.0
    for spans, run in groupby(children, lambda child: "span" in child.paging):
        cells: list[Cell] = []
        across = width if spans else column_width
        for child in run:
            fitted = stretching.shortest(child, across)
            containers.check_width(fitted, across)
            cells.append((fitted, 0, y + fitted.height / 2, (across, fitted.height)))
            y += fitted.height + gap
        for own in _stacked(cells, 0, 0, spans, None, 0):
            own[0].starts_child = True
            blocks += own
    return blocks


def _stacked(
    cells: Sequence[Cell], x: float, y: float, spans: bool, header: _Block | None, headroom: float
) -> Iterator[list[_Block]]:
    """The blocks of each cell. One that is a header heads those after it."""
    is_after_header = False
    for child, across, down, size in cells:
        paging = child.paging
        if "span" in paging and not spans:
            raise InputError("nested-span", child.place)
        if header and is_after_header:
            headroom = _edges(child, y + down)[0] - header.top
        is_after_header = "header" in paging
        if is_after_header:
            header, headroom = None, 0
        if child.box.stack and child.is_plain and not is_after_header and "whole" not in paging:
            dx, dy = child.offset_in(size)
            inner = _stacked(child.box.stack, x + across + dx, y + down + dy, spans, header, headroom)
            blocks = [block for own in inner for block in own]
            # A mistake is named where a component is used, not in the component.
            if len(blocks) == 1 and blocks[0].child.row == child.row:
                blocks[0].child = child
        else:
            node = child.in_cell(x + across, y + down, size)
            blocks = [_Block(node, *_edges(child, y + down), child, spans, header, headroom)]
        blocks[0].starts_page |= "new-page" in paging
        blocks[0].starts_column |= "new-page" in paging or "new-column" in paging
        blocks[-1].keeps_with_next |= is_after_header or "keep-with-next" in paging
        if is_after_header:
            header = blocks[0]
        yield blocks


def _edges(child: Child, middle: float) -> tuple[float, float]:
    top, bottom = middle - child.height / 2, middle + child.height / 2
    margin = child.placement["margin"]
    return (top + margin.top, bottom - margin.bottom) if margin else (top, bottom)


def _misfits(block: _Block, height: float) -> Iterator[Diagnostic]:
    if (needed := block.bottom - block.top + block.headroom) > height + SLACK:
        advice = phrase("divide-block-with-header" if block.header else "divide-block")
        problem = error(
            "too-tall-for-page", block.child.place, needed=round(needed, 1), height=height, advice=advice
        )
        yield replace(problem, row=block.child.row)


class _Paginator:
    def __init__(self, blocks: Sequence[_Block], columns: int, height: float) -> None:
        self._blocks = blocks
        self._columns = columns
        self._height = height

    def pages(self) -> Iterator[list[_Band]]:
        start = 0
        while start < len(self._blocks):
            page = self._page(start)
            yield page
            start = page[-1].columns[-1].stop

    def _page(self, start: int) -> list[_Band]:
        blocks = self._blocks
        bands: list[_Band] = []
        y = 0.0
        while columns := self._filled(start, self._height - y, may_force=not bands):
            start = columns[-1].stop
            is_last = start == len(blocks) or blocks[start].starts_page
            if not (is_last or self._changes_width(start)):
                return [*bands, _Band(y, columns)]
            bands.append(_Band(y, self._balanced(columns)))
            if is_last:
                return bands
            y += self._tallest(bands[-1].columns) + blocks[start].top - blocks[start - 1].bottom
        return self._without_stranded(bands)

    def _without_stranded(self, bands: list[_Band]) -> list[_Band]:
        """What is kept with a band that found no room goes to the next page too, unless that is all there is."""
        for index, (y, columns) in reversed(list(enumerate(bands))):
            for end in range(columns[-1].stop, columns[0].start, -1):
                if not self._blocks[end - 1].keeps_with_next:
                    kept = [range(each.start, min(each.stop, end)) for each in columns if each.start < end]
                    return [*bands[:index], _Band(y, kept)]
        return bands

    def _changes_width(self, index: int) -> bool:
        return self._columns > 1 and self._blocks[index].spans != self._blocks[index - 1].spans

    def _filled(self, start: int, height: float, may_force: bool) -> list[range]:
        blocks = self._blocks
        columns: list[range] = []
        for _ in range(1 if blocks[start].spans else self._columns):
            if column := self._column(start, height, may_force):
                columns.append(column)
            start = column.stop
            if not column or start == len(blocks) or blocks[start].starts_page or self._changes_width(start):
                break
        return columns

    def _column(self, start: int, height: float, may_force: bool) -> range:
        """With `may_force`, blocks that are kept together are parted if no column could hold them."""
        blocks = self._blocks
        limit = blocks[start].top - blocks[start].headroom + height + SLACK
        end = good_end = start
        while blocks[end].bottom <= limit or (may_force and end == start):
            end += 1
            if end == len(blocks) or blocks[end].starts_column or self._changes_width(end):
                return range(start, end)
            if not blocks[end - 1].keeps_with_next:
                good_end = end
        return range(start, end if may_force and good_end == start else good_end)

    def _balanced(self, columns: list[range]) -> list[range]:
        """The same blocks in the shortest columns that hold them."""
        low, high = 0.0, self._tallest(columns)
        while self._columns > 1 and high - low > SLACK:
            middle = (low + high) / 2
            tried = self._filled(columns[0].start, middle, may_force=False)
            if tried and tried[-1].stop == columns[-1].stop:
                columns, high = tried, middle
            else:
                low = middle
        return columns

    def _tallest(self, columns: Sequence[range]) -> float:
        ends = ((self._blocks[column[0]], self._blocks[column[-1]]) for column in columns)
        return max(last.bottom - first.top + first.headroom for first, last in ends)

    def _may_grow(self, index: int) -> bool:
        return self._blocks[index].starts_child and not self._blocks[index - 1].keeps_with_next

    def drawn(self, page: Sequence[_Band], centres: Sequence[float], growth: float) -> Node:
        """Spare height goes evenly between the flow's children, up to `growth` more for each gap."""
        above = [index > 0 and self._may_grow(band.columns[0].start) for index, band in enumerate(page)]
        inside = [max(sum(map(self._may_grow, column[1:])) for column in band.columns) for band in page]
        spare = self._height - page[-1].y - self._tallest(page[-1].columns)
        extra = min(growth, max(spare, 0) / max(sum(above) + sum(inside), 1))
        nodes: list[Node] = []
        top = -self._height / 2
        for band, gaps_above, gaps_inside in zip(page, above, inside, strict=True):
            top += extra * gaps_above
            for column, x in zip(band.columns, centres, strict=False):
                nodes += self._placed(column, x, top + band.y, extra)
            top += extra * gaps_inside
        return Group(tuple(nodes))

    def _placed(self, column: range, centre: float, y: float, extra: float) -> Iterator[Node]:
        first = self._blocks[column[0]]
        x = 0 if first.spans else centre
        if first.header:
            yield Group((first.header.node,), transform(x, y - first.header.top))
        shift = y + first.headroom - first.top
        for index in column:
            shift += extra * (index > column[0] and self._may_grow(index))
            yield Group((self._blocks[index].node,), transform(x, shift))
