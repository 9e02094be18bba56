"""What a run wrote, and what its user should know."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from playpress.base.diagnostics import Diagnostic
from playpress.base.job import Pupil

# A class has many game codes, and they are all on its plan.
MOST_CODES_NAMED = 4


@dataclass(frozen=True)
class WrittenFile:
    """`sheets` is 0 for what is not meant for paper. `contents` has each part's first and last page."""

    path: Path
    pages: int = 1
    sheets: int = 0
    contents: tuple[tuple[str, int, int], ...] = ()
    # About how many it takes with scissors.
    cuts: int = 0


@dataclass(frozen=True)
class Deal:
    """One game, by its code. An engine's subclass adds what was dealt."""

    code: str
    # What follows "#" in the address of the game's web page, to open this game there.
    link: str = ""

    @property
    def options(self) -> dict[str, str]:
        """Those that must be given with the code to deal this game again."""
        return {}

    def as_json(self) -> dict[str, Any]:
        """Every deal has these keys, so that a program can read any game's in the same way."""
        return {"code": self.code, "symbols": [], "turns": []}


@dataclass(frozen=True)
class Taken:
    """A piece of an earlier PDF that the game no longer has: its layout, its number there, and its words."""

    layout: str
    number: int
    words: str


@dataclass(frozen=True)
class Changed:
    """How a run differs from the PDF `since`: how many pieces it printed, and which to take out."""

    since: Path
    printed: int
    take_out: tuple[Taken, ...]


@dataclass(frozen=True)
class Report:
    files: tuple[WrittenFile, ...] = ()
    problems: tuple[Diagnostic, ...] = ()
    names: tuple[str, ...] = ()
    deals: tuple[Deal, ...] = ()
    changed: Changed | None = None
    # With their tables, and those who have left the list.
    pupils: tuple[Pupil, ...] = ()
    # Whether the job already knew these pupils, so that only the changes are news.
    is_known_class: bool = False

    @property
    def warnings(self) -> tuple[Diagnostic, ...]:
        return tuple(problem for problem in self.problems if problem.severity == "warning")

    @property
    def notes(self) -> tuple[str, ...]:
        notes = (problem for problem in self.problems if problem.severity == "note")
        return tuple(" ".join(filter(None, (note.message, note.hint))) for note in notes)

    def as_json(self) -> dict[str, Any]:
        """The report that `--json` prints."""
        changed = self.changed and {
            "printed": self.changed.printed,
            "take_out": list(map(asdict, self.changed.take_out)),
        }
        return {
            "files": [{"path": f.path.as_posix(), "pages": f.pages, "sheets": f.sheets} for f in self.files],
            "warnings": [problem.as_json() for problem in self.warnings],
            "names": list(self.names),
            "notes": list(self.notes),
            "deals": [deal.as_json() for deal in self.deals],
            **({"changed": changed} if changed else {}),
        }
