"""What is wrong with a user's input, where it is, and how to cure it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from typing import Literal

_MOST_ROWS_NAMED = 6
_MOST_CHOICES_COMPARED = 10_000

# For code that treats some problems apart: a choice that nothing used, and a message that lists its own rows.
Kind = Literal["idle", "summary"]


# Never changed, but every row and line has one, and a frozen class takes several times as long to make.
@dataclass(slots=True, unsafe_hash=True)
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

    @property
    def is_in_table(self) -> bool:
        return self.row is not None or not self.file.lower().endswith((".yaml", ".yml"))

    def __str__(self) -> str:
        if self.line is None:
            return self.file
        return f"{self.file}:{self.line}" + ("" if self.row_number == self.line else f" (row {self.row})")


@dataclass(frozen=True, slots=True)
class Diagnostic:
    """One problem. `trace` is the components that it was inside.

    `row` is the table row or the line that holds the faulty value, or else the row being drawn.
    """

    message: str
    place: Place | None = None
    hint: str | None = None
    severity: Literal["error", "warning"] = "error"
    row: Place | None = None
    trace: tuple[str, ...] = ()
    row_hint: str | None = None  # the hint for someone who can change the row, but not the layout
    more_rows: tuple[Place, ...] = ()  # others with the same problem
    need: tuple[float, ...] = ()  # how much the hint asks for: the greatest cures every row
    kind: Kind | None = None

    def at(self, place: Place | None) -> "Diagnostic":
        """The same problem, placed here unless it already knows better."""
        return self if self.place else replace(self, place=place)

    @property
    def context(self) -> str:
        """What was being drawn: `in component face > badge, for cards.csv row 4`."""
        parts = [f"in component {' > '.join(self.trace)}"] if self.trace else []
        if rows := [row for row in (self.row, *self.more_rows) if row and row != self.place]:
            parts.append(f"for {_rows_named(rows)}")
        return ", ".join(parts)

    def as_json(self) -> dict[str, object]:
        place, hint = self.place, self.hint
        if self.more_rows:
            hint = f"{hint or ''} The same goes for {_rows_named(self.more_rows)}.".lstrip()
        return {
            "message": self.message,
            "file": place and place.file,
            "line": place and place.line,
            "text": place and place.text,
            "row": self.row and {"file": self.row.file, "line": self.row.line},
            "trace": list(self.trace),
            "hint": hint,
        }


def _rows_named(rows: Iterable[Place]) -> str:
    """`cards.csv row 2, row 3 and row 7; deck.yaml line 9`"""
    by_file: dict[str, list[Place]] = {}
    for row in rows:
        by_file.setdefault(row.file, []).append(row)
    lists = []
    for file, found in by_file.items():
        noun, numbers = (
            "row" if found[0].is_in_table else "line",
            sorted({row.row_number or 0 for row in found}),
        )
        named = [f"{noun} {number}" for number in numbers[:_MOST_ROWS_NAMED]]
        if len(numbers) > len(named):
            named.append(f"{len(numbers) - len(named):,} more")
        lists.append(f"{file} {' and '.join(filter(None, (', '.join(named[:-1]), named[-1])))}")
    return "; ".join(lists)


def warning(
    message: str, place: Place | None = None, hint: str | None = None, kind: Kind | None = None
) -> Diagnostic:
    return Diagnostic(message, place, hint, "warning", kind=kind)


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
    """The problems of one run, each kept once, with all the rows that share it."""

    def __init__(self) -> None:
        self._found: dict[tuple[str, Place | None], tuple[Diagnostic, dict[Place, None]]] = {}

    def add(self, *diagnostics: Diagnostic) -> None:
        for problem in diagnostics:
            key = problem.message, problem.place
            first, rows = self._found.get(key) or (problem, {})
            if (first.severity, problem.severity) == ("warning", "error"):
                first = problem
            elif problem.need > first.need:
                first = replace(first, hint=problem.hint, need=problem.need)
            rows |= dict.fromkeys(filter(None, (problem.row, *problem.more_rows)))
            self._found[key] = first, rows

    def warn(self, message: str, place: Place | None = None, hint: str | None = None) -> None:
        self.add(warning(message, place, hint))

    def __iter__(self) -> Iterator[Diagnostic]:
        for problem, rows in self._found.values():
            found = tuple(rows)
            yield replace(problem, row=found[0], more_rows=found[1:]) if found else problem

    @property
    def count(self) -> int:
        return len(self._found)

    @property
    def has_errors(self) -> bool:
        return any(problem.severity == "error" for problem, _ in self._found.values())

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


def plural(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def listed(items: Sequence[str], most: int, between: str = ", ") -> str:
    """`Ada, Bo and 3 more`"""
    more = f" and {len(items) - most:,} more" if len(items) > most else ""
    return between.join(items[:most]) + more


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A hint for a mistyped name: the nearest choice, or else the choices."""
    return _nearest(word, tuple(islice(choices, _MOST_CHOICES_COMPARED)))


# One slip may be in thousands of rows.
@lru_cache(maxsize=64)
def _nearest(word: str, choices: tuple[str, ...]) -> str:
    from difflib import get_close_matches

    by_lower_case = {choice.lower(): choice for choice in choices}
    if close := get_close_matches(word.lower()[:200], by_lower_case, n=1):
        return f"Did you mean {quoted(by_lower_case[close[0]])}?"
    names = list(by_lower_case.values())
    if not names:
        return "None is defined."
    return f"Choose from: {', '.join(names[:20])}{', ...' if len(names) > 20 else '.'}"
