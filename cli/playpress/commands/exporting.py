"""`playpress export`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal

from playpress.base.job import Game, Job
from playpress.commands import flags
from playpress.commands.console import progress, say
from playpress.commands.flags import USUAL, option
from playpress.commands.games import options_from
from playpress.commands.printing import Pairs, print_command
from playpress.commands.summary import finish, reporting_errors

Target = Literal[
    "print-shop", "cutter", "tabletop-simulator", "gamecrafter", "makeplayingcards", "drivethrucards"
]

_UPLOAD = "Upload the pictures to a deck of the same card size. They include the bleed."
_NEXT_STEP: dict[Target, str] = {
    "print-shop": "Each page is one face at its own size, with bleed. A -cuts file is for cutting, not for printing.",
    "cutter": "Then cut each sheet with the SVG file of its number.",
    "tabletop-simulator": "Copy the .json file into Tabletop Simulator's Saves/Saved Objects folder.",
    "gamecrafter": _UPLOAD,
    "makeplayingcards": _UPLOAD,
    "drivethrucards": "Each card's back comes before its front. "
    "The file is CMYK, but is not checked or marked as PDF/X-1a.",
}
_TARGET = f"Where the game is going: {', '.join(_NEXT_STEP)}."
_ICC = "For print-shop or drivethrucards: the press's CMYK profile."
_BASE_URL = "For tabletop-simulator: the web folder that will hold the pictures."
_BLEED = "For print-shop or cutter: draw this far past each cut. Default: 3.175, or 2."
_BACKS = "For cutter: none, or duplex to print the backs on the other side."


@flags.option_group
class ExportFlags(flags.Remembered):
    """Those of `PrintFlags` that an export takes."""

    backs: Annotated[Literal["none", "duplex"], option(USUAL, "WHERE", _BACKS)] = "none"
    card_size: flags.CardSize = None
    picture: flags.Pictures = None
    out: flags.Out = Path("output")
    force: flags.Force = False
    open: flags.Open = False
    json: flags.Json = False


def export_game(
    game: flags.GameName,
    target: Annotated[Target, option(USUAL, "TARGET", _TARGET, "--for")],
    people: flags.PeopleFlags,
    dealing: flags.GameFlags,
    exporting: ExportFlags,
    parts: flags.Parts = None,
    icc: Annotated[Path | None, option(USUAL, "FILE", _ICC)] = None,
    base_url: Annotated[str | None, option(USUAL, "URL", _BASE_URL)] = None,
    bleed: Annotated[float | None, option(USUAL, "MM", _BLEED, min=0, max=25)] = None,
    pairs: Pairs = None,
    layouts: flags.Layouts = None,
    **options: Any,
) -> None:
    """Each option of the game is a flag, as it is for `print`. Examples:

    playpress export my-game --for print-shop --icc press.icc

    playpress export kersplatt deck --for cutter --roster class.xlsx

    playpress export kersplatt --for tabletop-simulator --theme dinosaurs
    """
    from playpress.design.export import export

    printing = flags.PrintFlags(**vars(exporting))
    with reporting_errors(printing.json):
        settings = printing.settings()
        if target != "cutter":
            # What is remembered for the printer at home must not reach a game that is made elsewhere.
            settings = replace(
                settings, **{"paper": "a4", "margin": None, "ink": "colour", **printing.given()}
            )
        asked = Game(game, parts or (), options_from(options, pairs or ()), layouts=layouts, **vars(dealing))
        job = Job([asked], settings=settings, output=printing.output())
        job = job.changed(pictures=printing.pictures(), **people.given())
        report = export(job, target, icc=icc, base_url=base_url, bleed=bleed, progress=progress)
    finish(report, settings, printing.json, printing.open)
    if not printing.json:
        say(f"Put the pictures at {base_url}. {_NEXT_STEP[target]}" if base_url else _NEXT_STEP[target])


def export_command(name: str, arguments: Sequence[str]) -> Callable[..., None]:
    return print_command(name, arguments, export_game)
