"""`playpress preview`."""

from dataclasses import replace
from typing import Annotated

import typer

from playpress.commands.flags import (
    Bleed,
    CardBacks,
    CardSize,
    Draft,
    GameName,
    Habits,
    Json,
    OpenBrowser,
    Parts,
)
from playpress.commands.summary import announcing, reporting_errors


def preview(
    game: GameName,
    habits: Habits,
    parts: Parts = None,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="Default: 7529, or any free port if that is taken."),
    ] = None,
    open_it: OpenBrowser = None,
    backs: CardBacks = "none",
    bleed: Bleed = 0,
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
        size = card_size and card_size.strip().lower()
        settings = replace(habits.settings(), backs=backs, bleed=bleed, card_size=size, draft=draft)
        serve(game, settings, port, ready, parts or ())
