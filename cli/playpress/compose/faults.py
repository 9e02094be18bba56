"""Reports each warning once for the line that causes it, with the rows of all the cards that show it."""

from collections.abc import Iterable
from dataclasses import replace

from playpress.base.diagnostics import Diagnostic, Findings, Place
from playpress.base.wording import Phrase


class FaultLog:
    """Keeps one problem for each code, line and `name`, with the rows of all the pieces that have it."""

    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self._first: dict[object, Diagnostic] = {}

    def add(
        self, problems: Iterable[Diagnostic], row: Place | None = None, condition: Phrase | None = None
    ) -> None:
        for problem in problems:
            key = problem.code, problem.place, problem.arguments.get("name")
            first = self._first.setdefault(key, replace(problem, condition=condition))
            self._findings.add(replace(first, row=row))
