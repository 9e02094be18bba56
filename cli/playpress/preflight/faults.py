"""Reports each fault once for the line that causes it, however many cards show it."""

from collections.abc import Iterable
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
        self._seen: set[tuple[str, Place | None]] = set()

    def add(self, faults: Iterable[Fault], row: Place | None = None, when: str = "") -> None:
        for kind, place, message, hint in faults:
            if (kind, place) not in self._seen:
                self._seen.add((kind, place))
                self._findings.add(Diagnostic(message + when, place, hint, "warning", row))
