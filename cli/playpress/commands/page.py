"""`playpress app`."""

import sys
from typing import Annotated

import typer

from playpress.commands.console import say
from playpress.commands.flags import Habits, Json
from playpress.commands.opening import open_address
from playpress.commands.summary import print_json, reporting_errors
from playpress.job.report import Report


def app(
    games: Annotated[
        list[str] | None,
        typer.Argument(metavar="[GAME]...", help="Built-in names or folders. Default: the built-in games."),
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="Default: 7530, or any free port if that is taken."),
    ] = None,
    open_it: Annotated[
        bool | None,
        typer.Option("--open/--no-open", help="Open a browser. Default: when run in a terminal."),
    ] = None,
    json: Json = False,
) -> None:
    """Choose a game and print it from a page in your browser.

    Example:

      playpress app
    """
    from playpress.app.desk import Desk
    from playpress.app.server import serve

    def ready(address: str) -> None:
        if json:
            print_json({**Report().as_json(), "url": address})
        else:
            say(f"The games are at {address}", bold=True)
            say("Only this computer can open it. Press Ctrl-C to stop.")
        if sys.stdout.isatty() if open_it is None else open_it:
            open_address(address)

    with reporting_errors(json):
        serve(Desk(games or (), Habits().settings()), port, ready)
