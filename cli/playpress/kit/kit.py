"""What the two games' kits have in common: their pupils, their parts, and the teacher's cover sheet."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from playpress.classroom import Pupil
from playpress.impose import Section
from playpress.job.report import Deal
from playpress.press.run import Document, Press


@dataclass
class Kit:
    """`ready_made` holds finished files by name, and `notes` what the closing summary should add."""

    documents: list[Document] = field(default_factory=list)
    ready_made: dict[str, bytes] = field(default_factory=dict)
    deals: list[Deal] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Pile:
    """The sheets that go to one table. `name` is empty for those that the teacher keeps."""

    name: str
    pupils: Sequence[Pupil]
    sections: Sequence[Section]
    codes: Sequence[str] = ()


def table_label(name: str) -> str:
    return f"Table {name}" if name.isdigit() else name


def given(**values: Any) -> dict[str, Any]:
    """The values that were asked for. The rest stay as the layout has them."""
    return {name: value for name, value in values.items() if value}


def player_row(pupil: Pupil, group: str = "") -> dict[str, Any]:
    row = {"name": pupil.name, "title": pupil.title or "", "kingdom": pupil.kingdom or "", "group": group}
    return {**row, "place": pupil.place} if pupil.place else row


def game_title(press: Press, folder: Path) -> str:
    return press.composer(folder / "game.yaml").title


def part_document(game: str, part: str, sections: Iterable[Section]) -> Document:
    gathered = list(sections)
    return Document(f"{game}-{part}", gathered[0].title, gathered)


def collated(press: Press, folder: Path, piles: Sequence[Pile], values: Mapping[str, Any]) -> list[Section]:
    """The piles in order, under a cover that says who sits where and which sheets are theirs."""
    press.findings.stop_on_errors()
    counts = [sum(len(press.sheets(section)) for section in pile.sections) for pile in piles]

    def cover(own_sheets: int) -> Section:
        rows, last = [], own_sheets
        for pile, count in zip(piles, counts, strict=True):
            pupils = [player_row(pupil) for pupil in pile.pupils]
            rows.append(
                {
                    "name": pile.name,
                    "label": table_label(pile.name),
                    "pupils": pupils,
                    "codes": pile.codes,
                    "sheets": (last + 1, last + count),
                }
            )
            last += count
        settings = press.settings
        job = {"sheets": last, "paper": settings.paper_name, "sides": settings.sides, "backs": settings.backs}
        return press.section(folder / "cover.yaml", {**values, "piles": rows, "job": job})

    # The sheet numbers count the cover too, and a long class needs more than one sheet of it.
    section = cover(1)
    if (own_sheets := len(press.sheets(section))) != 1:
        section = cover(own_sheets)
    return [section, *(section for pile in piles for section in pile.sections)]
