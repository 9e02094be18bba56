"""The list of commands. Only the one that is run is imported and built, to keep start-up quick."""

from collections.abc import Callable, Sequence
from importlib import import_module
from inspect import cleandoc
from itertools import pairwise
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from playpress import __version__
from playpress.base.diagnostics import InputError
from playpress.base.files import KIT, LAYOUTS, built_in_games
from playpress.commands.console import ANY_PLAYER, HELP

# Each command's function, and the start of its help. The rest is the function's docstring.
# A function named `..._command` takes the arguments, and makes the command for the games that they name.
_PANELS = {
    "Print a game": {
        "app": ("web.app", "Choose a game and print it from a page in your browser."),
        "all": ("printing.all_command", "Print Kersplatt! and Sparkle*Kingdom, ready to play."),
        **dict.fromkeys(built_in_games(), ("printing.game_command", "")),
        "print": ("printing.print_command", "Print any game: one that `playpress games` lists, or your own."),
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
            "List a game's picture slots and its other pictures; print them on a sheet, or copy one out to edit.",
        ),
        "preview": (
            "web.preview",
            "See your pieces and sheets in a browser, redrawn each time you save.",
        ),
        "build": ("printing.build_command", "Print layouts as they are written, each to a file of its own."),
        "check": (
            "design.check",
            "List every problem in a layout or a folder of them, and in their translations. Nothing is written.",
        ),
        "translate": (
            "design.translate",
            "Start a translation of your game; or with no language, update them all and write the template.",
        ),
        "playtest": (
            "playtest.playtest_command",
            "Have simulated players try a game, to see if it is fair and how long it lasts.",
        ),
        "export": (
            "exporting.export_command",
            "Get a game ready for a print shop, a card service, a cutting machine or a virtual table.",
        ),
        "site": ("web.site", "Write the page as static files for any web host. It needs Node.js."),
    },
}


def menu(arguments: Sequence[str] = ()) -> typer.Typer:
    """As much of the command line as these arguments can reach; with none, all of it."""
    app = typer.Typer(
        no_args_is_help=True, pretty_exceptions_enable=False, context_settings={"help_option_names": HELP}
    )
    app.callback()(_playpress)
    first = next(iter(arguments), "")
    homes = {name: (panel, home) for panel, commands in _PANELS.items() for name, home in commands.items()}
    for name in [first] if first in homes else homes:
        panel, (home, summary) = homes[name]
        summary = summary or _summary_of(name)
        if first in HELP:
            app.command(name, help=summary, rich_help_panel=panel)(lambda: None)
            continue
        try:
            run = _command_at(home, name, arguments)
        except InputError as error:
            # The game's flags are unknown, so any are accepted.
            anything = {"ignore_unknown_options": True, "allow_extra_args": True, "help_option_names": []}
            app.command(name, context_settings=anything)(_refusal(error, "--json" in arguments))
            continue
        is_long = home.startswith(("printing.", "exporting.")) and "--help-all" not in arguments
        about = f"{summary}\n\n{cleandoc(run.__doc__ or '')}"
        app.command(name, cls=_ShortHelp if is_long else TyperCommand, help=about, rich_help_panel=panel)(run)
    return app


def _command_at(home: str, name: str, arguments: Sequence[str]) -> Callable[..., None]:
    from playpress.commands.flags import flattened

    module, function = home.split(".")
    found = getattr(import_module(f"playpress.commands.{module}"), function)
    command: Callable[..., None] = (
        found(name, arguments) if function.endswith("_command") else flattened(found)
    )
    return command


def _refusal(error: InputError, as_json: bool) -> Callable[[], None]:
    from playpress.commands.summary import reporting_errors

    def refuse() -> None:
        with reporting_errors(as_json):
            raise error

    return refuse


def _summary_of(game: str) -> str:
    """Taken from kit.yaml as it is written, since reading the whole kit is slow."""
    import yaml

    kit = yaml.load((LAYOUTS / game / KIT).read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    return f"Print {kit['title']}: {kit['about'][0].lower()}{kit['about'][1:]}"


class _ShortHelp(TyperCommand):
    """Its help only names the options that few people need."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        # typer has no flag whose value may be left out.
        bare = {word for each in self.params if each.metavar == ANY_PLAYER for word in each.opts}
        filled = [
            f"{word}=true" if word in bare and after.startswith("-") else word
            for word, after in pairwise([*args, "--"])
        ]
        return super().parse_args(ctx, filled)

    def format_help(self, ctx: Any, formatter: Any) -> None:
        from playpress.commands.flags import MORE

        shown: list[Any] = [each for each in self.params if not getattr(each, "hidden", False)]
        rare = [each for each in shown if each.rich_help_panel == MORE]
        help_option: Any = self.get_help_option(ctx)
        for option in (*rare, help_option):
            option.hidden = True
        self.epilog = f"--help-all also explains: {' '.join(option.opts[0] for option in rare)}"
        super().format_help(ctx, formatter)


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"playpress {__version__}")
        raise typer.Exit


def _playpress(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Print-and-play kits for Kersplatt!, Sparkle*Kingdom, Hopscoff! and your own games.

    To print the first two:  playpress all --open

    For more on a command:  playpress kingdom --help
    """
