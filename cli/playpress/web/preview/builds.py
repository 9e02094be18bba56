"""Composes a layout into the tiles that the page shows. Nothing is rendered until it is on screen."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from secrets import token_hex
from typing import Any, Literal

from msgspec import Struct

from playpress.art.pdf_objects import pdf_objects
from playpress.base.diagnostics import Diagnostic, Findings, InputError
from playpress.base.geometry import SERVICE_BLEED
from playpress.base.job import Game, Job
from playpress.base.progress import Progress
from playpress.base.settings import Ink, PrintSettings
from playpress.compose import Composer
from playpress.compose.scene import Page
from playpress.kit.engine import edit_warnings
from playpress.kit.lookup import kit_in
from playpress.kit.model import Kit
from playpress.kit.runner import Run
from playpress.spec.model import names_used
from playpress.spec.values import text_of
from playpress.web.preview.tiles import Tiles
from playpress.write.usage import Usage

ART_DPI = 300


class Choice(Struct, frozen=True):
    """What the page asks to see. `bleed` shows pieces with theirs, and `ticks` sets a kit's options."""

    layout: str = ""
    view: Literal["pieces", "sheets"] = "pieces"
    ink: Ink | None = None
    bleed: bool = False
    ticks: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True, eq=False)
class Build:
    """A layout that composed without error. Each tile names its faces by their indexes in `pages`.

    `outlines` has the cut and folds of each shaped face, by that index too.
    """

    title: str
    summary: str
    tiles: Sequence[dict[str, Any]]
    pages: Sequence[Page]
    outlines: Mapping[int, Mapping[str, str]]
    ticks: Mapping[str, Sequence[str]]
    # Unique across runs, so that a browser may cache a build's pictures for ever.
    id: str = field(default_factory=lambda: token_hex(8))

    @property
    def digests(self) -> list[str]:
        return [tile["digest"] for tile in self.tiles]

    def as_json(self) -> dict[str, Any]:
        return {
            "id": self.id,
            "title": self.title,
            "summary": self.summary,
            "tiles": self.tiles,
            "outlines": self.outlines,
            "ticks": self.ticks,
        }


Outcome = tuple[Build | None, tuple[Diagnostic, ...]]


def make_build(
    folder: Path, is_whole: bool, choice: Choice, settings: PrintSettings, progress: Progress
) -> Outcome:
    """The build, or None if there are errors, and all of the problems. A new run reads every file afresh.

    A folder that is previewed whole is drawn as its kit says, and a layout alone as `build` draws it.
    """
    bleed = settings.bleed or SERVICE_BLEED * (choice.view == "pieces" and choice.bleed)
    settings, findings = replace(settings, ink=choice.ink or settings.ink, bleed=bleed), Findings()
    try:
        kit, path = kit_in(folder) if is_whole else None, folder / choice.layout
        findings.add(*(edit_warnings(kit) if kit else ()))
        game = Game(path, options=_values_for(kit, choice.ticks) if kit else {})
        drawn = Run(Job([game], settings=settings), progress)
        press, (section,) = drawn.press, drawn.documents[0].sections
        press.findings.add(*findings)
        findings = press.findings
        ticks = _ticks_of(kit, press.composer(path)) if kit else {}
        tiles = Tiles()
        if choice.view == "sheets":
            sheets = press.sheets(section)
            tiles.add_sheets(sheets)
            count, noun = len(sheets), "slide" if section.mode == "screen" else "sheet"
        else:
            tiles.add_pieces(section.pieces, choice.bleed)
            count, noun = len(section.pieces), "card" if section.mode == "cards" else "piece"
        # A damaged picture is found only when it is converted, so convert them all now.
        pdf_objects(Usage(tiles.pages).art_sizes, ART_DPI, progress)
        press.findings.stop_on_errors()
    except InputError as error:
        findings.add(*error.diagnostics)
        return None, tuple(findings)
    summary = f"{count:,} {noun}{'' if count == 1 else 's'}"
    if noun == "sheet":
        summary += f" of {settings.paper_name}"
    build = Build(section.title, summary, tiles.tiles, tiles.pages, tiles.outlines, ticks)
    return build, tuple(findings)


def controls_of(kit: Kit) -> list[dict[str, Any]]:
    """The page has a control for each option with `choices`."""
    return [
        {
            "name": option.name,
            "legend": option.help or option.name,
            "count": option.count,
            "choices": [{"value": text_of(each), "label": option.label(each)} for each in option.choices],
        }
        for option in kit.options.values()
        if option.choices
    ]


def _values_for(kit: Kit, ticked: Sequence[tuple[str, str]]) -> dict[str, Any]:
    """A tick that kit.yaml no longer offers gives way to the default."""
    values = kit.values({})
    for name, option in kit.options.items():
        if texts := [text for each, text in ticked if each == name]:
            with suppress(InputError):
                values[name] = option.read(texts if option.count else texts[0])
    return values


def _ticks_of(kit: Kit, composer: Composer) -> dict[str, list[str]]:
    """The choices that the layout has just been drawn with, for the options that change it."""
    used = names_used(composer.layout) & kit.options.keys()
    values = {name: composer.value(name) for name in used if kit.options[name].choices}
    return {
        name: [text_of(each) for each in (value if isinstance(value, tuple | list) else [value])]
        for name, value in values.items()
    }
