"""The commands that there are. Typer reads every option of all that it is given, so a run gives it few."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Annotated

import typer

from playpress import __version__
from playpress.commands.flags import with_option_groups

# Each command's module and function.
_PANELS = {
    "Print a game": {
        "app": "page.app",
        "all": "named_games.both",
        "kersplatt": "named_games.kersplatt",
        "kingdom": "named_games.kingdom",
        "print": "games.print_game",
        "games": "games.games",
    },
    "Set up your printer": {"calibrate": "printer.calibrate", "config": "printer.config"},
    "Design your own": {
        "new": "design.new",
        "art": "design.art",
        "preview": "preview.preview",
        "build": "build.build",
        "check": "design.check",
        "translate": "design.translate",
        "playtest": "playtest.playtest",
        "export": "export.export",
        "site": "site.site",
    },
}
_HELP = ("-h", "--help")


def menu(arguments: Sequence[str] = ()) -> typer.Typer:
    """As much of the command line as these arguments can reach; with none, all of it."""
    app = typer.Typer(
        no_args_is_help=True, pretty_exceptions_enable=False, context_settings={"help_option_names": _HELP}
    )
    app.callback()(_playpress)
    first = next(iter(arguments), "")
    homes = {name: (panel, home) for panel, commands in _PANELS.items() for name, home in commands.items()}
    for name in [first] if first in homes else homes:
        panel, home = homes[name]
        command = _function_at(home)
        run = (lambda: None) if first in _HELP else with_option_groups(command)
        app.command(name, help=command.__doc__, rich_help_panel=panel)(run)
    return app


def _function_at(home: str) -> Callable[..., None]:
    module, name = home.split(".")
    function: Callable[..., None] = getattr(import_module(f"playpress.commands.{module}"), name)
    return function


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"playpress {__version__}")
        raise typer.Exit


def _playpress(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Print-and-play kits for Kersplatt! and Sparkle*Kingdom.

    To print both games:  playpress all --open

    For more on a command:  playpress kingdom --help
    """
