"""Gives a merged cell's text to every row that it covers."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from playpress.tables.model import MOST_CELLS, Row, too_large, trimmed


class Merge(NamedTuple):
    rows: range
    columns: range


def fill_merged_cells(rows: Sequence[Row], merges: Sequence[Merge], name: str) -> tuple[Row, ...]:
    """Only downwards, and only into rows with text of their own: a tall title or a tall card stays one row."""
    cells = {row.line: list(row.cells) for row in rows}
    lines = sorted(cells)
    inherited: dict[int, list[tuple[int, int]]] = defaultdict(list)
    work = 0
    for merge in merges:
        top, left = merge.rows.start, merge.columns.start
        for line in lines[bisect_left(lines, top) : bisect_left(lines, merge.rows.stop)]:
            if (work := work + 1 + min(len(merge.columns), len(cells[line]))) > 2 * MOST_CELLS:
                raise too_large(name)
            # A workbook can keep text in the covered cells, which nobody sees.
            covered = slice(left + (line == top), merge.columns.stop)
            cells[line][covered] = [""] * len(cells[line][covered])
            if line > top and left < len(cells.get(top, ())):
                inherited[line].append((left, top))
    spread_rows = []
    for row in rows:
        if any(own := cells[row.line]):
            for column, top in inherited[row.line]:
                work += max(0, column - len(own))
                own += [""] * (column + 1 - len(own))
                own[column] = cells[top][column]
            if work > 2 * MOST_CELLS:
                raise too_large(name)
            spread_rows.append(replace(row, cells=trimmed(own[:]), merged=tuple(inherited[row.line])))
    return _with_one_header(spread_rows, merges)


def _with_one_header(rows: list[Row], merges: Sequence[Merge]) -> tuple[Row, ...]:
    """Of a header in two tiers, the lower heads every column: the upper only groups them."""
    for index, upper in enumerate(rows[:-1]):
        if len(upper.filled) > 1:
            lower = rows[index + 1]
            tall = {column for column, top in lower.merged if top == upper.line}
            wide = {
                merge.columns.start
                for merge in merges
                if merge.rows == range(upper.line, lower.line)
                and len(merge.columns) > 1
                and all(map(lower.cell, merge.columns))
            }
            if tall and wide and {column for column, cell in enumerate(upper.cells) if cell} <= tall | wide:
                del rows[index]
            break
    return tuple(rows)
