"""Sets a flow's children down one endless column, as the blocks between which it may break."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec import Struct

from playpress.base.diagnostics import InputError
from playpress.compose import containers, room
from playpress.compose.boxes import Cell, Child
from playpress.compose.scene import Node


class Block(Struct):
    """`node` is centred on x = 0, and lies from `top` to `bottom`. Margins are outside those."""

    node: Node
    top: float
    bottom: float
    child: Child
    spans: bool
    # What is drawn again above it, should it start a column, and the room that takes.
    header: "Block | None"
    headroom: float
    keeps_with_next: bool = False
    starts_column: bool = False
    starts_page: bool = False
    # It starts one of the flow's own children, so the gap above it may grow.
    is_joint: bool = False


def galley(children: Sequence[Child], column_width: float, width: float, gap: float) -> list[Block]:
    blocks: list[Block] = []
    y = 0.0
    for spans, run in groupby(children, lambda child: "span" in child.paging):
        cells: list[Cell] = []
        across = width if spans else column_width
        for child in run:
            fitted = room.least(child, across)
            containers.check_width(fitted, across)
            cells.append((fitted, 0, y + fitted.height / 2, (across, fitted.height)))
            y += fitted.height + gap
        for own in _stacked(cells, 0, 0, spans, None, 0):
            own[0].is_joint = True
            blocks += own
    return blocks


def _stacked(
    cells: Sequence[Cell], x: float, y: float, spans: bool, header: Block | None, headroom: float
) -> Iterator[list[Block]]:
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
            blocks = [Block(node, *_edges(child, y + down), child, spans, header, headroom)]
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
