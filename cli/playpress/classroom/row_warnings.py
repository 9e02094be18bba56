"""Warnings about the rows of a list. One that applies to several rows is given once, and lists them."""

from collections.abc import Iterator
from dataclasses import replace

from playpress.base.diagnostics import Diagnostic
from playpress.base.wording import listed, phrase
from playpress.tables import Grid, Row


class RowWarnings:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._found: dict[tuple[object, ...], tuple[Diagnostic, list[Row]]] = {}

    def add(self, row: Row, problem: Diagnostic) -> None:
        self._found.setdefault((problem.code, *problem.arguments.values()), (problem, []))[1].append(row)

    def __iter__(self) -> Iterator[Diagnostic]:
        for problem, rows in self._found.values():
            numbers = [str(number) for number in sorted({row.number for row in rows})]
            if len(numbers) > 1:
                condition = phrase("in-rows", rows=listed(numbers, 12))
                problem = replace(
                    problem, condition=condition, arguments={**problem.arguments, "rows": numbers}
                )
            yield problem.at(self._grid.place(rows[0]))
