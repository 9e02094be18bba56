"""Composes a layout for one target, and hands its cards to that target's writer."""

from pathlib import Path

from playpress.base.diagnostics import InputError, did_you_mean, quoted
from playpress.base.files import guarding_inputs
from playpress.base.outbox import outbox
from playpress.base.progress import Progress, silent
from playpress.export.card_pdf import write_card_pdf
from playpress.export.card_pngs import write_card_pngs
from playpress.export.cards import cards_of
from playpress.export.cmyk import Separation
from playpress.export.printers import PRINTERS
from playpress.export.tabletop import write_saved_object
from playpress.job.report import Report
from playpress.job.settings import Ink, PrintSettings
from playpress.kit.targets import deck_named
from playpress.press.run import Press

TARGETS = ("tabletop-simulator", *PRINTERS)


@guarding_inputs()
def export_cards(
    layout: Path | str,
    target: str,
    out: Path | str = "output",
    *,
    card_size: str | None = None,
    ink: Ink = "colour",
    icc: Path | str | None = None,
    language: str | None = None,
    force: bool = False,
    progress: Progress = silent,
) -> Report:
    """Write a layout's cards for one of the `TARGETS`. `icc` is a press profile, for one that wants CMYK."""
    if target not in TARGETS:
        raise InputError(f"there is no target {quoted(target)}", hint=did_you_mean(target, TARGETS))
    printer = PRINTERS.get(target)
    separation = None
    if printer and printer.ink_limit:
        separation = Separation(printer.ink_limit, Path(icc) if icc else None, is_grey=ink == "mono")
    elif icc:
        raise InputError(
            f"{target} takes RGB pictures, so it has no use for a profile", hint="Leave --icc out."
        )

    # No paper is used, but a layout may ask for its size, and an export should not vary by region.
    settings = PrintSettings(
        paper="a4", ink=ink, bleed=printer.bleed if printer else 0, card_size=card_size, language=language
    )
    press = Press(settings, progress)
    layout = deck_named(Path(layout), press)
    section = press.section(layout)
    press.findings.stop_on_errors()
    cards = cards_of(section, printer, press)
    press.findings.stop_on_errors()

    stem = layout.stem
    name = f"{stem}-{target}"
    with outbox(Path(out), force=force) as box:
        if separation:
            press.findings.add(*separation.warnings)
            files = [write_card_pdf(cards, section, separation, name, box, progress)]
        elif printer:
            files = write_card_pngs(cards, name, box, progress)
        else:
            files = write_saved_object(cards, section, name, stem, box, progress)
    return Report(tuple(files), press.findings.warnings)
