"""Composes a layout into the tiles that the page shows. Nothing is rendered until it is on screen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from secrets import token_hex
from typing import Any, Literal

from msgspec import Struct

from playpress.art.pdf_objects import pdf_objects
from playpress.base.diagnostics import Diagnostic, InputError, plural
from playpress.base.progress import Progress, silent
from playpress.design.checking import SERVICE_BLEED
from playpress.job.settings import Ink, PrintSettings
from playpress.kit.catalogue import kit_in
from playpress.kit.edits import edit_warnings
from playpress.press.run import Press
from playpress.preview.options import ticks_of, values_for
from playpress.preview.tiles import Tiles
from playpress.scene.nodes import Page
from playpress.write.usage import Usage

ART_DPI = 300


class Choice(Struct, frozen=True):
    """What the page asks to see. `bleed` shows pieces with theirs, and `ticks` sets a kit's options."""

    layout: str = ""
    view: Literal["pieces", "sheets"] = "pieces"
    ink: Ink | None = None
    bleed: bool = False
    ticks: tuple[tuple[str, str], ...] = ()


class OnScreen(Struct, frozen=True):
    """Pieces by their numbers. 0 is the back, where the page shows one for them all."""

    numbers: tuple[int, ...]
    shares_back: bool = False


@dataclass(frozen=True, eq=False)
class Proof:
    """A layout that composed without error. Each tile names its faces by their places in `pages`.

    `outlines` has the cut and folds of each shaped face, by that place too.
    """

    title: str
    summary: str
    tiles: Sequence[dict[str, Any]]
    pages: Sequence[Page]
    outlines: Mapping[int, Mapping[str, str]]
    ticks: Mapping[str, Sequence[str]]
    # Unique beyond this run, so that a browser may keep a proof's pictures for good.
    id: str = field(default_factory=lambda: token_hex(8))

    def as_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "title": self.title,
            "summary": self.summary,
            "tiles": self.tiles,
            "outlines": self.outlines,
            "ticks": self.ticks,
        }


Outcome = tuple[Proof | None, tuple[Diagnostic, ...]]


def prove(
    folder: Path, is_whole: bool, choice: Choice, settings: PrintSettings, progress: Progress
) -> Outcome:
    """A proof unless there are errors, and all of the problems. A new press reads every file afresh.

    A folder that is previewed whole is drawn as its kit says, and a layout alone as `build` draws it.
    """
    press = _press_for(choice, settings, progress)
    try:
        kit, path = kit_in(folder) if is_whole else None, folder / choice.layout
        section = press.section(path, values_for(kit, press.composer(path), choice.ticks) if kit else {})
        press.findings.stop_on_errors()
        ticks = ticks_of(kit, press.composer(path)) if kit else {}
        press.findings.add(*(edit_warnings(kit) if kit else ()))
        tiles = Tiles()
        if choice.view == "sheets":
            sheets = press.sheets(section)
            tiles.add_sheets(sheets)
            summary = plural(len(sheets), "slide" if section.mode == "screen" else "sheet")
            summary += f" of {settings.paper_name}" * (section.mode != "screen")
        else:
            tiles.add_pieces(section.pieces, choice.bleed)
            summary = plural(len(section.pieces), "card" if section.mode == "cards" else "piece")
        # A damaged picture is found only when it is converted, and that must not wait for a scroll.
        pdf_objects(Usage(tiles.pages).art_sizes, ART_DPI)
        press.findings.stop_on_errors()
    except InputError as error:
        press.findings.add(*error.diagnostics)
        return None, tuple(press.findings)
    proof = Proof(section.title, summary, tiles.tiles, tiles.pages, tiles.outlines, ticks)
    return proof, tuple(press.findings)


def glimpse(
    folder: Path, is_whole: bool, choice: Choice, settings: PrintSettings, asked: OnScreen
) -> Proof | None:
    """A proof of just these pieces, if they can be drawn alone. Their problems wait for the whole proof."""
    press, tiles = _press_for(choice, settings, silent), Tiles()
    try:
        kit, composer = kit_in(folder) if is_whole else None, press.composer(folder / choice.layout)
        composer.use(values_for(kit, composer, choice.ticks) if kit else {})
        pieces = composer.some_pieces({number or 1 for number in asked.numbers})
        for number in asked.numbers:
            if number in pieces:
                tiles.add_piece(number, pieces[number], choice.bleed, asked.shares_back)
            elif not number and 1 in pieces:
                tiles.add_back(pieces[1], choice.bleed)
        pdf_objects(Usage(tiles.pages).art_sizes, ART_DPI)
        press.findings.stop_on_errors()
    except InputError:
        return None
    return Proof("", "", tiles.tiles, tiles.pages, tiles.outlines, {}) if tiles.tiles else None


def _press_for(choice: Choice, settings: PrintSettings, progress: Progress) -> Press:
    bleed = settings.bleed or SERVICE_BLEED * (choice.view == "pieces" and choice.bleed)
    return Press(replace(settings, ink=choice.ink or settings.ink, bleed=bleed), progress)
