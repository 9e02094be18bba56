"""`playpress preview`."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from playpress.commands.console import say
from playpress.commands.flags import CardSize, Habits, Json
from playpress.commands.opening import open_address
from playpress.commands.summary import print_json, reporting_errors
from playpress.job.report import Report
from playpress.job.settings import Backs


def preview(
    target: Annotated[Path, typer.Argument(metavar="LAYOUT.yaml|FOLDER|GAME", help="What to show.")],
    habits: Habits,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="Default: 7529, or any free port if that is taken."),
    ] = None,
    open_it: Annotated[
        bool | None,
        typer.Option("--open/--no-open", help="Open a browser. Default: when run in a terminal."),
    ] = None,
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
    """See your pieces and sheets in a browser, redrawn each time you save.

    Example:

      playpress preview my-game
    """
    from playpress.preview import serve

    def ready(address: str) -> None:
        if json:
            print_json({**Report().as_json(), "url": address})
        else:
            say(f"Previewing {target} at {address}", bold=True)
            say("It redraws each time you save. Press Ctrl-C to stop.")
        if sys.stdout.isatty() if open_it is None else open_it:
            open_address(address)

    with reporting_errors(json):
        size = card_size and card_size.strip().lower()
        settings = replace(habits.settings(), backs=backs, bleed=bleed, card_size=size, draft=draft)
        serve(target, settings, port, ready)
