"""What is wrong with a user's input, and where. A problem is data: `wording.py` puts it into words."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from playpress.base.wording import ENGLISH, Phrase, Wording, phrase

_MOST_ROWS_NAMED = 6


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
    """One problem. `field` is the part of the job at fault, and `trace` the components that it was inside.

    `row` is the table row or the line that holds the faulty value, or else the row being drawn.
    """

    code: str
    place: Place | None = None
    cure: Phrase | None = None  # in place of the code's usual hint
    severity: Literal["error", "warning", "note"] = "error"
    arguments: Mapping[str, Any] = field(default_factory=dict, hash=False)
    row: Place | None = None
    trace: tuple[str, ...] = ()
    row_cure: Phrase | None = None  # for someone who can change the row, but not the layout
    more_rows: tuple[Place, ...] = ()  # others with the same problem
    need: tuple[float, ...] = ()  # how much the hint asks for: the greatest cures every row
    condition: Phrase | None = None  # when it happens: its words take the message as {problem}
    field: str | None = None
    is_misspelt_cell: bool = False

    def at(self, place: Place | None) -> Self:
        """The same problem, placed here unless it already knows better."""
        return self if self.place else replace(self, place=place)

    def in_field(self, name: str) -> Self:
        return self if self.field else replace(self, field=name)

    @property
    def statement(self) -> Phrase:
        said = Phrase(self.code, self.arguments)
        return (
            phrase(self.condition.code, problem=said, **self.condition.arguments) if self.condition else said
        )

    def hint_by(self, wording: Wording) -> str:
        return wording.say(self.cure) if self.cure else wording.hint(Phrase(self.code, self.arguments))

    @property
    def message(self) -> str:
        return ENGLISH.say(self.statement)

    @property
    def hint(self) -> str | None:
        return self.hint_by(ENGLISH) or None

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
            "code": self.code,
            "field": self.field,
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
        noun = "row" if found[0].is_in_table else "line"
        numbers = sorted({row.row_number or 0 for row in found})
        named = [f"{noun} {number}" for number in numbers[:_MOST_ROWS_NAMED]]
        if len(numbers) > len(named):
            named.append(f"{len(numbers) - len(named):,} more")
        lists.append(f"{file} {' and '.join(filter(None, (', '.join(named[:-1]), named[-1])))}")
    return "; ".join(lists)


def error(
    code: str,
    place: Place | None = None,
    /,
    hint: Phrase | None = None,
    field: str | None = None,
    **arguments: object,
) -> Diagnostic:
    return Diagnostic(code, place, hint, "error", arguments, field=field)


def warning(code: str, place: Place | None = None, /, **arguments: Any) -> Diagnostic:
    return replace(error(code, place, **arguments), severity="warning")


def note(code: str, /, **arguments: Any) -> Diagnostic:
    """A sentence for the end of a run, about something that is not wrong."""
    return replace(error(code, **arguments), severity="note")


class InputError(Exception):
    """The input has problems that the user can cure, so nothing was written. Its arguments are `error`'s."""

    def __init__(self, code: str, place: Place | None = None, /, **arguments: Any) -> None:
        super().__init__(code)
        self.diagnostics: tuple[Diagnostic, ...] = (error(code, place, **arguments),)

    @classmethod
    def of(cls, diagnostics: Iterable[Diagnostic]) -> Self:
        found = tuple(diagnostics)
        raised = cls(found[0].code)
        raised.diagnostics = found
        return raised

    def at(self, place: Place | None) -> Self:
        """Give a place to problems found by code that does not know the layout."""
        self.diagnostics = tuple(problem.at(place) for problem in self.diagnostics)
        return self

    def __str__(self) -> str:
        return "\n".join(f"{d.place}: {d.message}" if d.place else d.message for d in self.diagnostics)


class LimitError(InputError):
    """A stated limit was passed. The run stops at once instead of looking for more problems."""


@contextmanager
def at_place(place: Place | None) -> Iterator[None]:
    """An error in the block is placed here, unless it already has a place. Hot loops call `at` themselves."""
    try:
        yield
    except InputError as raised:
        raised.at(place)
        raise


@contextmanager
def in_field(name: str) -> Iterator[None]:
    """An error in the block is the fault of this part of the job, unless it names another."""
    try:
        yield
    except InputError as raised:
        raised.diagnostics = tuple(problem.in_field(name) for problem in raised.diagnostics)
        raise


def _with_rows(problem: Diagnostic, *rows: Place) -> Diagnostic:
    """A slip in one cell is that row's. In many, it may well be the layout's."""
    if problem.is_misspelt_cell and len(rows) == 1:
        problem = replace(problem, place=rows[0], trace=())
    return replace(problem, row=rows[0], more_rows=rows[1:]) if rows else problem


class Findings:
    """The problems of one run, each kept once, with all the rows that share it."""

    def __init__(self) -> None:
        self._found: dict[tuple[str, Place | None], tuple[Diagnostic, dict[Place, None]]] = {}
        # The row and the text of each table cell that already has an error.
        self.faulty_cells: set[tuple[Place, str]] = set()

    def add(self, *diagnostics: Diagnostic) -> None:
        for problem in diagnostics:
            # Arguments that only the hint shows may differ from row to row.
            key = problem.message, problem.place
            first, rows = self._found.get(key) or (problem, {})
            if (first.severity, problem.severity) == ("warning", "error"):
                first = problem
            elif problem.need > first.need:
                first = replace(first, cure=problem.cure, arguments=problem.arguments, need=problem.need)
            rows |= dict.fromkeys(filter(None, (problem.row, *problem.more_rows)))
            self._found[key] = first, rows

    def warn(self, code: str, place: Place | None = None, /, **arguments: Any) -> None:
        self.add(warning(code, place, **arguments))

    @contextmanager
    def collecting(self, place: Place | None = None) -> Iterator[None]:
        """Keeps an error that ends the block, so that the run can look for more."""
        try:
            yield
        except InputError as raised:
            self.add(*raised.at(place).diagnostics)

    def __iter__(self) -> Iterator[Diagnostic]:
        problems = [_with_rows(problem, *rows) for problem, rows in self._found.values()]
        cured = {(str(each.place), each.hint) for each in problems if each.is_misspelt_cell}
        for each in problems:
            if not (cured and each.severity == "warning" and (str(each.place), each.hint) in cured):
                yield each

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
