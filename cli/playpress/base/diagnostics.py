"""What is wrong with a user's input, where it is, and how to cure it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import Literal


@dataclass(frozen=True, slots=True)
class Place:
    """A spot in a user's file. `text` is what is written there.

    `row` is a table's row as a spreadsheet numbers it, which is less than `line` below a cell with line breaks.
    """

    file: str
    line: int | None = None
    text: str | None = None
    row: int | None = None

    @property
    def row_number(self) -> int | None:
        return self.row or self.line

    def __str__(self) -> str:
        if self.line is None:
            return self.file
        return f"{self.file}:{self.line}" + ("" if self.row_number == self.line else f" (row {self.row})")


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """One problem. `row` is the table row being drawn, and `trace` the components it was inside."""

    message: str
    place: Place | None = None
    hint: str | None = None
    severity: Literal["error", "warning"] = "error"
    row: Place | None = None
    trace: tuple[str, ...] = ()
    row_hint: str | None = None  # the hint for someone who can change the row, but not the layout

    def at(self, place: Place | None) -> "Diagnostic":
        """The same problem, placed here unless it already knows better."""
        return self if self.place else replace(self, place=place)

    @property
    def context(self) -> str:
        """What was being drawn: `in component face > badge, for cards.csv row 4`."""
        parts = [f"in component {' > '.join(self.trace)}"] if self.trace else []
        if self.row and self.row != self.place:
            parts.append(f"for {self.row.file} row {self.row.row_number}")
        return ", ".join(parts)

    def as_json(self) -> dict[str, object]:
        place = self.place
        return {
            "message": self.message,
            "file": place and place.file,
            "line": place and place.line,
            "text": place and place.text,
            "row": self.row and {"file": self.row.file, "line": self.row.line},
            "trace": list(self.trace),
            "hint": self.hint,
        }


def warning(message: str, place: Place | None = None, hint: str | None = None) -> Diagnostic:
    return Diagnostic(message, place, hint, "warning")


class InputError(Exception):
    """The input has problems that the user can cure, so nothing was written."""

    def __init__(self, message: str, place: Place | None = None, hint: str | None = None) -> None:
        super().__init__(message)
        self.diagnostics: tuple[Diagnostic, ...] = (Diagnostic(message, place, hint),)

    @classmethod
    def of(cls, diagnostics: Iterable[Diagnostic]) -> "InputError":
        found = tuple(diagnostics)
        error = cls(found[0].message)
        error.diagnostics = found
        return error

    def at(self, place: Place | None) -> "InputError":
        """Give a place to problems found by code that does not know the layout."""
        self.diagnostics = tuple(problem.at(place) for problem in self.diagnostics)
        return self

    def __str__(self) -> str:
        return "\n".join(f"{d.place}: {d.message}" if d.place else d.message for d in self.diagnostics)


class LimitError(InputError):
    """A stated limit was passed. The run stops at once instead of looking for more problems."""


class Findings:
    """The problems of one run, each kept once however many cards share it."""

    def __init__(self) -> None:
        self._found: dict[tuple[str, Place | None], Diagnostic] = {}

    def add(self, *diagnostics: Diagnostic) -> None:
        for problem in diagnostics:
            key = problem.message, problem.place
            if key not in self._found or (problem.severity, self._found[key].severity) == (
                "error",
                "warning",
            ):
                self._found[key] = problem

    def warn(self, message: str, place: Place | None = None, hint: str | None = None) -> None:
        self.add(warning(message, place, hint))

    def __iter__(self) -> Iterator[Diagnostic]:
        return iter(self._found.values())

    @property
    def errors(self) -> tuple[Diagnostic, ...]:
        return tuple(problem for problem in self if problem.severity == "error")

    @property
    def warnings(self) -> tuple[Diagnostic, ...]:
        return tuple(problem for problem in self if problem.severity == "warning")

    def stop_on_errors(self) -> None:
        """The warnings go with the errors, since one is often their cause."""
        if errors := self.errors:
            raise InputError.of([*self.warnings, *errors])


def quoted(value: object, most: int = 70) -> str:
    """A user's value, short enough for a message."""
    text = str(value).replace("\n", " ")
    return f'"{text}"' if len(text) <= most else f'"{text[: most - 3]}..."'


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A hint for a mistyped name: the nearest choice, or else the choices."""
    from difflib import get_close_matches

    by_lower_case = {choice.lower(): choice for choice in choices}
    if close := get_close_matches(word.lower()[:200], by_lower_case, n=1):
        return f"Did you mean {quoted(by_lower_case[close[0]])}?"
    names = list(by_lower_case.values())
    if not names:
        return "None is defined."
    return f"Choose from: {', '.join(names[:20])}{', ...' if len(names) > 20 else '.'}"
