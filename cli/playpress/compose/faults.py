"""Reports each fault once for the line that causes it, with the rows of all the cards that show it."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from playpress.base.diagnostics import Diagnostic, Findings, Place


class Fault(NamedTuple):
    kind: str
    place: Place | None
    message: str
    hint: str


class FaultLog:
    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self._first: dict[tuple[str, Place | None], Diagnostic] = {}

    def add(self, faults: Iterable[Fault], row: Place | None = None, when: str = "") -> None:
        for kind, place, message, hint in faults:
            first = self._first.setdefault((kind, place), Diagnostic(message + when, place, hint, "warning"))
            self._findings.add(replace(first, row=row))
