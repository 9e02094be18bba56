"""The commands that serve or write web pages: `app`, `preview` and `site`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from playpress.commands.console import progress, say
from playpress.commands.flags import (
    Bleed,
    CardBacks,
    CardSize,
    Draft,
    Force,
    GameName,
    GameNames,
    Json,
    OpenBrowser,
    Out,
    Parts,
    Remembered,
)
from playpress.commands.summary import announcing, plural, print_json, reporting_errors, show_problems


def _port(usual: int) -> Any:
    return typer.Option(
        min=0, max=65535, metavar="N", help=f"Default: {usual}, or any free port if that is taken."
    )


def app(
    games: GameNames = None,
    port: Annotated[int | None, _port(7530)] = None,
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
        serve(RequestHandler(games or (), Remembered().settings()), port, ready)


def preview(
    game: GameName,
    remembered: Remembered,
    parts: Parts = None,
    port: Annotated[int | None, _port(7529)] = None,
    open_it: OpenBrowser = None,
    backs: CardBacks = None,
    bleed: Bleed = None,
    card_size: CardSize = None,
    draft: Draft = False,
    json: Json = False,
) -> None:
    """Example:

    playpress preview my-game
    """
    from playpress.web.preview import serve

    ready = announcing(f"Previewing {game} at", "It redraws each time you save.", json, open_it)
    with reporting_errors(json):
        settings = replace(
            remembered.settings(), backs=backs or "none", bleed=bleed or 0, card_size=card_size, draft=draft
        )
        serve(game, settings, port, ready, parts or ())


def site(
    games: GameNames = None,
    out: Out = Path("output/site"),
    force: Force = False,
    json: Json = False,
) -> None:
    """Example:

    playpress site -o public
    """
    from playpress.web.site.building import build_site

    with reporting_errors(json):
        report = build_site(games or [], out, progress, force=force)
    show_problems(report.warnings)
    if json:
        print_json(report.as_json())
    else:
        megabytes = sum(file.path.stat().st_size for file in report.files) / 1e6
        say(f"Wrote {out}: {plural(len(report.files), 'file')}, {megabytes:.0f} MB", bold=True)
        say("Put the whole folder on a web host. index.html is the way in.")
