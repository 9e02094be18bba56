"""`playpress export`."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from playpress.base import config_file
from playpress.commands.console import progress, say
from playpress.commands.flags import CardSize, Force, GameName, Habits, Ink, Json, Language, Open, Out, Parts
from playpress.commands.summary import finish, reporting_errors

Target = Literal["tabletop-simulator", "gamecrafter", "makeplayingcards", "drivethrucards"]

_NEXT_STEP: dict[Target, str] = {
    "tabletop-simulator": "Copy the .json file into Tabletop Simulator's Saves/Saved Objects folder. "
    "Leave the pictures where they are.",
    "gamecrafter": "Upload the pictures to a deck of the same card size. They include the bleed.",
    "makeplayingcards": "Upload the pictures to a deck of the same card size. They include the bleed.",
    "drivethrucards": "Each card's back comes before its front. "
    "The file is CMYK, but is not checked or marked as PDF/X-1a.",
}


def export(
    game: GameName,
    target: Annotated[Target, typer.Option("--for", help="Where the cards are going.")],
    parts: Parts = None,
    icc: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="For drivethrucards: the CMYK press profile to convert through."),
    ] = None,
    ink: Ink = None,
    card_size: CardSize = None,
    language: Language = None,
    out: Out = Path("output"),
    force: Force = False,
    open_it: Open = False,
    json: Json = False,
) -> None:
    """Examples:

    playpress export kersplatt deck --for tabletop-simulator

    playpress export my-game/deck.yaml --for drivethrucards --icc press.icc
    """
    from playpress.design.export import export_cards

    with reporting_errors(json):
        # An ink mode remembered for the printer at home must not reach a deck that is paid for.
        chosen_ink = config_file.read_setting("ink", ink or "colour")
        size = card_size and card_size.strip().lower()
        report = export_cards(
            game,
            target,
            out,
            parts=parts or (),
            card_size=size,
            ink=chosen_ink,
            icc=icc,
            language=Habits(language=language).settings().language,
            force=force,
            progress=progress,
        )
    finish(report, None, json, open_it)
    if not json:
        say(_NEXT_STEP[target])
