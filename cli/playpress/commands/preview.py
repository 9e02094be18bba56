"""`playpress preview`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from playpress.commands.flags import CardSize, Habits, Json, OpenBrowser
from playpress.commands.summary import announcing, reporting_errors
from playpress.job.settings import Backs


def preview(
    target: Annotated[Path, typer.Argument(metavar="LAYOUT.yaml|FOLDER|GAME", help="What to show.")],
    habits: Habits,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="Default: 7529, or any free port if that is taken."),
    ] = None,
    open_it: OpenBrowser = None,
    backs: Annotated[
        Backs, typer.Option(help="How the sheets carry card backs.", rich_help_panel="Cards")
    ] = "none",
    bleed: Annotated[
        float,
        typer.Option(
            min=0, max=25, metavar="MM", help="Draw this far past each cut.", rich_help_panel="Cards"
        ),
    ] = 0,
    card_size: CardSize = None,
    draft: Annotated[
        bool, typer.Option("--draft", help="Draw a labelled placeholder for each missing picture.")
    ] = False,
    json: Json = False,
) -> None:
    """Example:

    playpress preview my-game
    """
    from playpress.preview import serve

    ready = announcing(f"Previewing {target} at", "It redraws each time you save.", json, open_it)
    with reporting_errors(json):
        size = card_size and card_size.strip().lower()
        settings = replace(habits.settings(), backs=backs, bleed=bleed, card_size=size, draft=draft)
        serve(target, settings, port, ready)
