"""`playpress export`."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal

from playpress.base import config_file
from playpress.base.job import Game, Job
from playpress.commands.console import progress, say
from playpress.commands.flags import USUAL, GameFlags, GameName, OutputFlags, Pairs, Parts, option
from playpress.commands.kit_flags import for_the_game_named, options_from
from playpress.commands.printing import changes_to
from playpress.commands.summary import finish, reporting_errors
from playpress.kit.lookup import is_saved_job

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
# What is remembered or saved for the printer at home must not reach a game that is made elsewhere.
_AWAY_FROM_HOME = {"paper": "a4", "margin": None, "ink": "colour"}


def export_game(
    game: GameName,
    target: Annotated[Target, option(USUAL, "TARGET", _TARGET, "--for")],
    playing: GameFlags,
    output: OutputFlags,
    parts: Parts = None,
    icc: Annotated[Path | None, option(USUAL, "FILE", _ICC)] = None,
    base_url: Annotated[str | None, option(USUAL, "URL", _BASE_URL)] = None,
    bleed: Annotated[float | None, option(USUAL, "MM", _BLEED, min=0, max=25)] = None,
    backs: Annotated[Literal["none", "duplex"], option(USUAL, "WHERE", _BACKS)] = "none",
    pairs: Pairs = None,
    **flags: Any,
) -> None:
    """GAME may be a saved job. Each option of the game is a flag, as it is for `print`. Examples:

    playpress export my-game --for print-shop --icc press.icc

    playpress export kersplatt deck --for cutter --roster class.xlsx

    playpress export kersplatt --for tabletop-simulator --theme dinosaurs
    """
    from playpress.design.export import export

    with reporting_errors(output.json):
        changes = changes_to(game, parts, options_from(flags, pairs))
        changes |= {"backs": backs, "two_sided": False, "booklet": False}
        changes |= ({} if target == "cutter" else _AWAY_FROM_HOME) | playing.changes() | output.changes()
        if is_saved_job(game):
            from playpress.kit.saved_jobs import changed_job

            job = changed_job(game, config_file.remembered(), changes)
        else:
            job = Job([Game(game)], settings=output.settings()).changed(**changes)
        report = export(job, target, icc=icc, base_url=base_url, bleed=bleed, progress=progress)
    finish(report, job.settings, output.json, output.open)
    if not output.json:
        say(f"Put the pictures at {base_url}. {_NEXT_STEP[target]}" if base_url else _NEXT_STEP[target])


def export_command(name: str, arguments: Sequence[str]) -> Callable[..., None]:
    return for_the_game_named(export_game, arguments)
