"""`playpress build`."""

from pathlib import Path
from typing import Annotated

import typer

from playpress.commands.console import progress
from playpress.commands.flags import Printing
from playpress.commands.reprints import Reprinting
from playpress.commands.summary import finish, reporting_errors


def build(
    layout: Annotated[
        Path, typer.Argument(metavar="LAYOUT.yaml|FOLDER", help="A layout, or a folder of them.")
    ],
    printing: Printing,
    reprinting: Reprinting,
) -> None:
    """Examples:

    playpress build my-game/deck.yaml --backs duplex

    playpress build my-game/deck.yaml --changed-since output/deck.pdf

    playpress build my-game/deck.yaml --format png --dpi 150
    """
    from playpress import api

    with reporting_errors(printing.json):
        settings = printing.settings()
        report = api.build(
            layout, settings, printing.output(), reprint=reprinting.reprint(), progress=progress
        )
    finish(report, settings, printing.json, printing.open)
