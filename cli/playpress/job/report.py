"""What a run wrote, and what its user should know."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

from playpress.base.diagnostics import Diagnostic


class Note(str):
    """A sentence of a report that the page says too, from the entry `key` of its wording and these `values`."""

    key: str
    values: dict[str, str]

    def __new__(cls, text: str, key: str = "", **values: str) -> Self:
        note = super().__new__(cls, text)
        note.key, note.values = key, values
        return note


@dataclass(frozen=True)
class WrittenFile:
    """`sheets` is 0 for what is not meant for paper. `contents` has each part's first and last page."""

    path: Path
    pages: int = 1
    sheets: int = 0
    contents: tuple[tuple[str, int, int], ...] = ()


@dataclass(frozen=True)
class Deal:
    """Each turn is two cards, and each card has a kind, colour, symbol and word."""

    code: str
    symbols: tuple[str, ...]
    turns: Sequence[Sequence[Mapping[str, Any]]]
    # What follows "#" in the address of the game's web page, to open this game there.
    link: str = ""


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
    warnings: tuple[Diagnostic, ...] = ()
    names: tuple[str, ...] = ()
    deals: tuple[Deal, ...] = ()
    notes: tuple[str, ...] = ()
    changed: Changed | None = None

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
            "deals": [
                {
                    "code": deal.code,
                    "symbols": list(deal.symbols),
                    "turns": [_cards(turn) for turn in deal.turns],
                }
                for deal in self.deals
            ],
            **({"changed": changed} if changed else {}),
        }


def _cards(turn: Sequence[Mapping[str, Any]]) -> list[dict[str, Any]]:
    return [{key: card[key] for key in ("kind", "colour", "symbol", "word")} for card in turn]
