"""Composes a layout for one target, and hands its cards to that target's writer."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from playpress.base.diagnostics import InputError
from playpress.base.files import guarding_inputs, shown
from playpress.base.job import Game, Job
from playpress.base.outbox import outbox
from playpress.base.progress import Progress, silent
from playpress.base.report import Report
from playpress.base.settings import Ink, PrintSettings
from playpress.base.wording import did_you_mean
from playpress.compose.scene import Page
from playpress.design.export.card_pdf import write_card_pdf
from playpress.design.export.cards import DPI, PRINTERS, Card, cards_of
from playpress.design.export.cmyk import Separation
from playpress.design.export.tabletop import write_saved_object
from playpress.kit.face_files import Pictured, named_faces, put_pictures
from playpress.kit.lookup import kit_in, layouts_named, path_named
from playpress.kit.press import Press
from playpress.kit.runner import Run
from playpress.write.png import write_pngs

TARGETS = ("tabletop-simulator", *PRINTERS)


@guarding_inputs()
def export_cards(
    layout: Path | str,
    target: str,
    out: Path | str = "output",
    *,
    parts: Sequence[str] = (),
    card_size: str | None = None,
    ink: Ink = "colour",
    icc: Path | str | None = None,
    language: str | None = None,
    force: bool = False,
    progress: Progress = silent,
) -> Report:
    """Write a layout's cards for one of the `TARGETS`. `icc` is a press profile, for one that wants CMYK."""
    if target not in TARGETS:
        raise InputError("no-such-target", hint=did_you_mean(target, TARGETS), field="target", value=target)
    printer = PRINTERS.get(target)
    separation = None
    if printer and printer.ink_limit:
        separation = Separation(printer.ink_limit, Path(icc) if icc else None, is_grey=ink == "mono")
    elif icc:
        raise InputError("profile-unused", field="icc", service=target)

    # No paper is used, but a layout may ask for its size, and an export should not vary by region.
    settings = PrintSettings(
        paper="a4", ink=ink, bleed=printer.bleed if printer else 0, card_size=card_size, language=language
    )
    drawn = Run(Job([_deck_of(layout, parts, settings)], settings=settings), progress)
    press, (document,) = drawn.press, drawn.documents
    (section,) = document.sections
    cards = cards_of(section, printer, press)
    if printer and separation and not icc:
        press.findings.warn("no-press-profile", field="icc", limit=printer.ink_limit)
    press.findings.stop_on_errors()

    stem = document.name
    name = f"{stem}-{target}"
    with outbox(Path(out), force=force) as box:
        if separation:
            files = [write_card_pdf(cards, section, separation, name, box, progress)]
        elif printer:
            files = put_pictures(
                _named_faces(cards), partial(write_pngs, dpi=DPI), name, "png", box, progress
            )
        else:
            files = write_saved_object(cards, section, name, stem, box, progress)
    return Report(tuple(files), press.findings.warnings)


def _deck_of(game: Path | str, parts: Sequence[str], settings: PrintSettings) -> Game:
    """The one layout that is named, or else the one that has cards. A kit's defaults apply to its parts."""
    path, decks = path_named(game), layouts_named(game, parts)
    if len(layouts := decks) > 1:
        press = Press(settings)
        decks = [each for each in layouts if press.composer(each).printing["mode"] == "cards"]
    if len(decks) != 1:
        example = shown((decks or layouts)[0])
        raise InputError(
            "not-one-deck", field="parts", path=shown(path), found=len(decks) or "no", example=example
        )
    kit = kit_in(path) if path.is_dir() else None
    return Game(decks[0], options=kit.values({}) if kit else {})


def _named_faces(cards: Sequence[Card]) -> dict[str, Page]:
    """Each size is ordered as a deck of its own, and a back that a whole deck shares is uploaded once."""
    decks: dict[str, list[Card]] = {}
    for card in cards:
        decks.setdefault(card.size, []).append(card)
    faces: dict[str, Page] = {}
    for size, deck in decks.items():
        prefix = f"{size}-" if len(decks) > 1 else ""
        digits = max(4, len(str(len(deck))))
        pictured = [
            Pictured(card.piece, f"{number:0{digits}}", card.front, card.back)
            for number, card in enumerate(deck, start=1)
        ]
        faces |= {prefix + name: page for name, page in named_faces(pictured, shares_back=True).items()}
    return faces
