"""Draws a game's parts for one target, and leaves out those that the target cannot make."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from msgspec import structs

from playpress.base.diagnostics import Diagnostic, InputError, Place, error
from playpress.base.files import guarding_inputs, shown
from playpress.base.job import Game, Job
from playpress.base.outbox import outbox
from playpress.base.progress import Progress, silent
from playpress.base.report import Report, WrittenFile
from playpress.base.settings import Ink, Output, PrintSettings
from playpress.base.wording import Field, did_you_mean, phrase
from playpress.design.export.cards import DriveThruCards, GameCrafter, MakePlayingCards
from playpress.design.export.cmyk import read_profile
from playpress.design.export.cutter import Cutter
from playpress.design.export.print_shop import PrintShop
from playpress.design.export.tabletop import Tabletop
from playpress.design.export.target import Part, Target
from playpress.kit.lookup import kit_of, layouts_named
from playpress.kit.model import Kit
from playpress.kit.press import Document, Press
from playpress.kit.publishing import Names
from playpress.kit.runner import Run

TARGETS: dict[str, type[Target]] = {
    "print-shop": PrintShop,
    "cutter": Cutter,
    "tabletop-simulator": Tabletop,
    "gamecrafter": GameCrafter,
    "makeplayingcards": MakePlayingCards,
    "drivethrucards": DriveThruCards,
}
# A file's name is put after it. A password in it would go to everyone who is sent the saved object.
_WEB_FOLDER = re.compile(r"https?://[^\s/?#@\\]+(/[^\s?#\\]*)?", re.IGNORECASE)


@guarding_inputs()
def export(
    job: Job,
    target: str,
    *,
    icc: Path | str | None = None,
    base_url: str | None = None,
    bleed: float | None = None,
    progress: Progress = silent,
) -> Report:
    """Write a job's one game for a target. `icc` is a press profile, and `bleed` replaces the target's own."""
    if not (kind := TARGETS.get(target)):
        raise InputError("no-such-target", hint=did_you_mean(target, TARGETS), field="target", value=target)
    if len(job.games) != 1:
        raise InputError("export-one-game", field="game")
    backs = None if job.settings.backs == "none" else job.settings.backs
    for field, value in {"icc": icc, "base_url": base_url, "bleed": bleed, "backs": backs}.items():
        if value is not None and field not in kind.choices:
            others = [name for name, other in TARGETS.items() if field in other.choices]
            raise InputError("export-choice-unused", field=field, choice=Field(field), targets=others)
    if base_url is not None and not _WEB_FOLDER.fullmatch(base_url):
        raise InputError("not-a-web-folder", field="base_url")
    profile = read_profile(Path(icc)) if icc else None
    job = job.changed(bleed=kind.bleed if bleed is None else bleed)

    kit = kit_of(job.games[0])
    game = kit.name if kit else _folder_name(job)
    names, left_out = _parts_for(kind, job, kit)
    if not names:
        raise InputError.of(problem for problem, _ in left_out)
    drawn = Run(job.changed(parts=names), progress, skips_empty=not job.games[0].parts)
    writer = kind(target, drawn.press, profile, base_url)

    def publish(documents: Sequence[Document], players: Iterable[str]) -> tuple[WrittenFile, ...]:
        parts, private = [], Names(players)
        for document in documents:
            name = document.name.removeprefix(f"{game}-") if kit else document.name
            pieces = [piece for section in document.sections for piece in section.pieces]
            try:
                section = writer.accept(structs.replace(document.sections[0], pieces=pieces, fillers=()))
                parts.append(Part(game, name, private.kept_out_of(document.title) or name, section))
            except InputError as refusal:
                left_out.append((refusal.diagnostics[0], name))
        if not parts:
            raise InputError.of([each for each, _ in left_out] or [error("layout-is-empty")])
        for problem, name in left_out:
            condition = phrase("export-left-out", part=name)
            drawn.press.findings.add(replace(problem, severity="warning", condition=condition))
        with outbox(Path(job.output.folder), force=job.output.force) as box:
            files = tuple(writer.write(parts, box))
            drawn.press.findings.stop_on_errors()
        return files

    return drawn.write(publish)


def export_cards(
    layout: Path | str,
    target: str,
    out: Path | str = "output",
    *,
    parts: Sequence[str] = (),
    card_size: str | None = None,
    ink: Ink = "colour",
    language: str | None = None,
    force: bool = False,
    **more: Any,
) -> Report:
    """Short for `export`, which is given the other keywords."""
    settings = PrintSettings(paper="a4", ink=ink, card_size=card_size, language=language)
    job = Job([Game(layout, parts)], settings=settings, output=Output(out, force=force))
    return export(job, target, **more)


def _folder_name(job: Job) -> str:
    """Layouts with no kit are named after their folder, unless they are exported into that folder."""
    folder = layouts_named(job.games[0].game)[0].parent.resolve()
    return "" if Path(job.output.folder).resolve().is_relative_to(folder) else folder.name


def _parts_for(
    kind: type[Target], job: Job, kit: Kit | None
) -> tuple[list[str], list[tuple[Diagnostic, str]]]:
    """The parts to draw, and why each of the others is not drawn.

    With none named, the parts are all that are for paper, even those that a kit prints only when asked.
    """
    (game,), press = job.games, Press(job.settings)
    if kit:
        kit = kit.with_preset(game.preset)
        offered = (part for part in kit.parts.values() if not (game.preset and part.extra))
        paths = {part.name: part.path for part in kit.parts_named(game.parts) or offered}
    else:
        paths = {path.stem: path for path in layouts_named(game.game, game.parts)}
    names, left_out = [], []
    for name, path in paths.items():
        layout, place = press.composer(path), Place(shown(path))
        if layout.printing["mode"] == "screen":
            if game.parts or len(paths) == 1:
                left_out.append((error("export-not-for-paper", place), name))
        elif kind.can_make(layout):
            names.append(name)
        else:
            left_out.append((error(kind.refusal, place, service=kind.title), name))
    return names, left_out
