"""`playpress app`."""

from typing import Annotated

import typer

from playpress.commands.flags import Habits, Json, OpenBrowser
from playpress.commands.summary import announcing, reporting_errors


def app(
    games: Annotated[
        list[str] | None,
        typer.Argument(metavar="[GAME]...", help="Built-in names or folders. Default: the built-in games."),
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="Default: 7530, or any free port if that is taken."),
    ] = None,
    open_it: OpenBrowser = None,
    json: Json = False,
) -> None:
    """Example:

    playpress app
    """
    from playpress.web.app.request_handler import RequestHandler
    from playpress.web.app.server import serve

    ready = announcing("The games are at", "Only this computer can open it.", json, open_it)
    with reporting_errors(json):
        serve(RequestHandler(games or (), Habits().settings()), port, ready)
