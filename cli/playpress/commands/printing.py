"""`playpress print`, each built-in game's own command, `all` and `build`."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any

import typer

from playpress.base.diagnostics import Diagnostic, InputError
from playpress.base.files import LAYOUTS
from playpress.base.job import Game, Job
from playpress.commands.console import progress
from playpress.commands.flags import (
    MORE,
    Dealing,
    GameName,
    Layouts,
    Parts,
    Printing,
    Reprinting,
    Who,
    checked,
    option,
)
from playpress.commands.game_flags import flags_of, options_from, stand_in_flags
from playpress.commands.signatures import flattened, parameters_of
from playpress.commands.summary import finish, reporting_errors
from playpress.kit.lookup import kit_in, kit_named, kit_of, layouts_named
from playpress.kit.model import Kit

# The games that `all` prints.
_ALL = ("kersplatt", "kingdom")

Pairs = Annotated[
    list[str] | None,
    option(MORE, "NAME=VALUE", "Any option of the game. PLAYER.NAME=VALUE is for one player.", "--set"),
]


def print_game(
    game: GameName,
    who: Who,
    dealing: Dealing,
    printing: Printing,
    reprinting: Reprinting,
    parts: Parts = None,
    pairs: Pairs = None,
    layouts: Layouts = None,
    **flags: Any,
) -> None:
    """Each option of the game is a flag: `playpress print GAME --help` lists them. Examples:

    playpress print kersplatt board --board large

    playpress print my-bingo --roster class.xlsx --words spelling.txt
    """
    with reporting_errors(printing.json):
        asked = Game(game, parts or (), options_from(flags, pairs or ()), layouts=layouts, **dealing.given())
        _print([asked], printing, **who.given(), **vars(reprinting))


def print_command(name: str, arguments: Sequence[str]) -> Callable[..., None]:
    """`print`, with the flags of the game that these arguments name."""
    with_values, faults = _flags_with_values(), list[Diagnostic]()
    for before, word in pairwise(arguments):
        if not word.startswith("-") and before not in with_values:
            try:
                return _with_flags(print_game, [kit_named(_after("--layouts", arguments) or word)])
            except InputError as error:
                faults += error.diagnostics
    # If the game cannot be read, any flag may be one of its own, and the run will say what is wrong.
    words = {each[2:].partition("=")[0].replace("-", "_") for each in arguments if each.startswith("--")}
    is_broken = any(fault.code != "not-a-game-folder" for fault in faults)
    return flattened(print_game, stand_in_flags(words - _general_flags() if is_broken else ()))


def game_command(name: str, arguments: Sequence[str]) -> Callable[..., None]:
    """`print`, with a built-in game already named."""
    kit = kit_named(LAYOUTS / name)
    if copy := _after("--layouts", arguments):
        with suppress(InputError):
            kit = kit_of(Game(LAYOUTS / name, layouts=copy)) or kit
    about = f"Only these, each in a file of its own: {', '.join(kit.parts)}."
    parts = typer.Argument(
        metavar="[PART]...",
        help=about,
        callback=checked(kit.parts_named),
        autocompletion=lambda: list(kit.parts),
        show_default=False,
    )

    def command(
        who: Who,
        dealing: Dealing,
        printing: Printing,
        reprinting: Reprinting,
        parts: Annotated[list[str] | None, parts] = None,
        pairs: Pairs = None,
        layouts: Layouts = None,
        **flags: Any,
    ) -> None:
        print_game(LAYOUTS / name, who, dealing, printing, reprinting, parts, pairs, layouts, **flags)

    command.__doc__ = f"""You need: {kit.needs}. Examples:

    playpress {name} --names "Ada,Zoë" --open

    playpress {name} --roster class.xlsx --ink mono
    """
    return _with_flags(command, [kit])


def print_all(who: Who, dealing: Dealing, printing: Printing, layouts: Layouts = None, **flags: Any) -> None:
    """Examples:

    playpress all --open

    playpress all --paper letter --ink saver --names "Ada,Zoë"
    """
    with reporting_errors(printing.json):
        options, games = options_from(flags), []
        copy = kit_in(layouts) if layouts else None
        copied = copy.engine if copy and copy.engine else _ALL[0]
        for name in _ALL:
            kit = kit_named(LAYOUTS / name)
            known = kit.options.keys() | kit.personal.keys()
            own = {key: value for key, value in options.items() if key.rpartition(".")[2] in known}
            # A game is counted either in sets or in players.
            given: dict[str, Any] = dealing.given() | {"players" if kit.sets else "sets": None}
            games.append(Game(kit.folder, (), own, layouts=layouts if name == copied else None, **given))
        _print(games, printing, **who.given())


def all_command(name: str, arguments: Sequence[str]) -> Callable[..., None]:
    return _with_flags(print_all, [kit_named(LAYOUTS / each) for each in _ALL])


def build(game: GameName, printing: Printing, reprinting: Reprinting, parts: Parts = None) -> None:
    """Examples:

    playpress build my-game/deck.yaml --backs duplex

    playpress build my-game/deck.yaml --changed-since output/deck.pdf

    playpress build my-game/deck.yaml --format png --dpi 150
    """
    with reporting_errors(printing.json):
        _print([Game(path) for path in layouts_named(game, parts or ())], printing, **vars(reprinting))


def _print(games: Sequence[Game], printing: Printing, **fields: Any) -> None:
    from playpress.kit.runner import run

    job = Job(games, settings=printing.settings(), output=printing.output()).changed(**fields)
    finish(run(job, progress=progress), job.settings, printing.json, printing.open)


def _with_flags(command: Callable[..., None], kits: Sequence[Kit]) -> Callable[..., None]:
    return flattened(command, flags_of(kits, _general_flags()))


def _general_flags() -> set[str]:
    names = {parameter.name for parameter in parameters_of(print_game)} - {
        "game",
        "parts",
        "pairs",
        "classes",
    }
    return names | {"set", "class", "help", "help_all"}


def _flags_with_values() -> set[str]:
    names = (each.name for each in parameters_of(print_game) if each.default is not False)
    return {"-o", "--set", "--class", *(f"--{name.replace('_', '-')}" for name in names)}


def _after(flag: str, arguments: Sequence[str]) -> Path | None:
    return next((Path(word) for before, word in pairwise(arguments) if before == flag), None)
