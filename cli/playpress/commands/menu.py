"""The commands that there are. Typer reads every option of all that it is given, so a run gives it few."""

from collections.abc import Callable, Sequence
from importlib import import_module
from inspect import cleandoc
from typing import Annotated

import typer

from playpress import __version__

# Each command's function, and the start of its help. The rest is the function's docstring.
_PANELS = {
    "Print a game": {
        "app": ("page.app", "Choose a game and print it from a page in your browser."),
        "all": ("named_games.both", "Print both games, ready to play."),
        "kersplatt": (
            "named_games.kersplatt",
            "Print Kersplatt!: the rules, the board and 50 cards. You add the dough.",
        ),
        "kingdom": (
            "named_games.kingdom",
            "Print Sparkle*Kingdom: the rules, a spellbook and a playmat each. You add the crayons.",
        ),
        "print": ("games.print_game", "Print any game: one that `playpress games` lists, or your own."),
        "games": ("games.games", "List the games, with their parts and options."),
    },
    "Set up your printer": {
        "calibrate": (
            "printer.calibrate",
            "Print one two-sided sheet that shows how to line up card backs on your printer.",
        ),
        "config": (
            "printer.config",
            "Remember your paper, printer and language, or show what is remembered.",
        ),
    },
    "Design your own": {
        "new": ("design.new", "Make your own copy of a game, or a small blank deck, to edit."),
        "art": (
            "design.art",
            "List a game's pictures, with their sizes and where each is used; or copy one out to edit.",
        ),
        "preview": (
            "preview.preview",
            "See your pieces and sheets in a browser, redrawn each time you save.",
        ),
        "build": ("build.build", "Print a layout of your own."),
        "check": (
            "design.check",
            "List every problem in a layout or a folder of them, and in their translations. Nothing is written.",
        ),
        "translate": (
            "design.translate",
            "Start a translation of your game; or with no language, update them all and write the template.",
        ),
        "playtest": (
            "playtest.playtest",
            "Have simulated players try a game, to see if it is fair and how long it lasts.",
        ),
        "export": ("export.export", "Get cards ready for a print service or a virtual table."),
        "site": ("site.site", "Write the page as static files for any web host. It needs Node.js."),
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
        panel, (home, summary) = homes[name]
        if first in _HELP:
            app.command(name, help=summary, rich_help_panel=panel)(lambda: None)
        else:
            run = _function_at(home)
            app.command(name, help=f"{summary}\n\n{cleandoc(run.__doc__ or '')}", rich_help_panel=panel)(run)
    return app


def _function_at(home: str) -> Callable[..., None]:
    from playpress.commands.flags import with_option_groups

    module, name = home.split(".")
    return with_option_groups(getattr(import_module(f"playpress.commands.{module}"), name))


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
