"""The command line. Each command parses its options, calls the library and prints the report.

Nothing here imports a rendering library until a command runs, so that help and completion are quick.
"""

import gc
from collections.abc import Callable
from typing import Annotated

import typer

from playpress import __version__
from playpress.commands import (
    build,
    design,
    export,
    games,
    named_games,
    page,
    playtest,
    preview,
    printer,
    site,
)
from playpress.commands.console import forgive_encoding
from playpress.commands.flags import with_option_groups

app = typer.Typer(
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"playpress {__version__}")
        raise typer.Exit


@app.callback()
def playpress(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Print-and-play kits for Kersplatt! and Sparkle*Kingdom.

    To print both games:  playpress all --open

    For more on a command:  playpress kingdom --help
    """


_PANELS: dict[str, dict[str, Callable[..., None]]] = {
    "Print a game": {
        "app": page.app,
        **named_games.COMMANDS,
        "print": games.print_game,
        "games": games.games,
    },
    "Set up your printer": {"calibrate": printer.calibrate, "config": printer.config},
    "Design your own": {
        "new": design.new,
        "art": design.art,
        "preview": preview.preview,
        "build": build.build,
        "check": design.check,
        "translate": design.translate,
        "playtest": playtest.playtest,
        "export": export.export,
        "site": site.site,
    },
}
for panel, commands in _PANELS.items():
    for name, command in commands.items():
        app.command(name, rich_help_panel=panel)(with_option_groups(command))


def main() -> None:
    forgive_encoding()
    # A run makes a great many objects that all live to its end, so collecting often only wastes time.
    gc.set_threshold(1_000_000, 20, 20)
    try:
        app()
    finally:
        # Or Python would look through them all once more on its way out.
        gc.freeze()
