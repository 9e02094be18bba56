"""`playpress print`, each built-in game's own command, `all` and `build`."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any

import typer

from playpress.base.diagnostics import InputError
from playpress.base.files import LAYOUTS
from playpress.base.job import Game, Job
from playpress.commands.console import HELP, progress
from playpress.commands.flags import (
    MORE,
    GameFlags,
    GameName,
    Layouts,
    Parts,
    PeopleFlags,
    PrintFlags,
    ReprintFlags,
    checked,
    flattened,
    option,
    with_home,
)
from playpress.commands.games import flags_of, general_flags, is_a_switch, options_from
from playpress.commands.summary import finish, reporting_errors
from playpress.kit.lookup import copy_of, kit_around, kit_in, kit_named, layouts_named, path_named
from playpress.kit.model import Kit

# The games that `all` prints.
_ALL = ("kersplatt", "kingdom")

Pairs = Annotated[
    list[str] | None,
    option(MORE, "NAME=VALUE", "Any option of the game. PLAYER.NAME=VALUE is for one player.", "--set"),
]


def print_game(
    game: GameName,
    people: PeopleFlags,
    dealing: GameFlags,
    printing: PrintFlags,
    reprinting: ReprintFlags,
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
        asked = Game(game, parts or (), options_from(flags, pairs or ()), layouts=layouts, **vars(dealing))
        _print([asked], printing, pictures=printing.pictures(), **people.given(), **vars(reprinting))


def print_command(name: str, arguments: Sequence[str]) -> Callable[..., None]:
    """`print`, with the flags of the game that these arguments name."""
    kit = None
    if _own_flags(arguments) or not set(arguments).isdisjoint(HELP):
        copy = _layouts_in(arguments)
        kit = kit_named(copy) if copy else _kit_among(arguments)
    return flattened(print_game, flags_of([kit] if kit else []))


def _kit_among(arguments: Sequence[str]) -> Kit | None:
    """GAME is the first word that is no flag's value. Only its kit can tell which of its own flags take one."""
    own = _own_flags(arguments)
    for before, word in pairwise(arguments):
        if word.startswith("-") or general_flags().get(before):
            continue
        game = with_home(Path(word))
        if before not in own or "=" in before:
            return kit_around(path_named(game))
        try:
            if (kit := kit_around(path_named(game))) and is_a_switch(kit, before):
                return kit
        except InputError as error:
            if error.diagnostics[0].code != "no-such-game":
                raise
    return None


def _own_flags(arguments: Sequence[str]) -> set[str]:
    """Those that can only be a game's."""
    return {word for word in arguments if word[:2] == "--" and word.partition("=")[0] not in general_flags()}


def _layouts_in(arguments: Sequence[str]) -> Path | None:
    words = (word for argument in arguments for word in argument.split("=", 1))
    return next((with_home(Path(word)) for before, word in pairwise(words) if before == "--layouts"), None)


def game_command(name: str, arguments: Sequence[str]) -> Callable[..., None]:
    """`print`, with a built-in game already named."""
    kit, copy = kit_named(LAYOUTS / name), _layouts_in(arguments)
    kit = copy_of(kit, copy) if copy else kit
    about = f"Only these, each in a file of its own: {', '.join(kit.parts)}."
    parts = typer.Argument(
        metavar="[PART]...",
        help=about,
        callback=checked(kit.parts_named),
        autocompletion=lambda: list(kit.parts),
        show_default=False,
    )

    def command(
        people: PeopleFlags,
        dealing: GameFlags,
        printing: PrintFlags,
        reprinting: ReprintFlags,
        parts: Annotated[list[str] | None, parts] = None,
        pairs: Pairs = None,
        layouts: Layouts = None,
        **flags: Any,
    ) -> None:
        print_game(LAYOUTS / name, people, dealing, printing, reprinting, parts, pairs, layouts, **flags)

    command.__doc__ = f"""You need: {kit.needs}. Examples:

    playpress {name} --names "Ada,Zoë" --open

    playpress {name} --roster class.xlsx --ink mono
    """
    return flattened(command, flags_of([kit]))


def print_all(
    people: PeopleFlags, dealing: GameFlags, printing: PrintFlags, layouts: Layouts = None, **flags: Any
) -> None:
    """Examples:

    playpress all --open

    playpress all --paper letter --ink saver --names "Ada,Zoë"
    """
    with reporting_errors(printing.json):
        options, games = options_from(flags), []
        copy = kit_in(layouts) if layouts else None
        copied = copy.engine if copy and copy.engine else _ALL[0]
        kits = {name: kit_named(LAYOUTS / name) for name in _ALL}
        # A theme belongs to one game. If it is no game's, the first says which there are.
        themed = next((name for name, kit in kits.items() if dealing.theme in kit.themes), _ALL[0])
        for name, kit in kits.items():
            known = kit.options.keys() | kit.personal.keys()
            own = {key: value for key, value in options.items() if key.rpartition(".")[2] in known}
            # A game is counted either in sets or in players.
            given: dict[str, Any] = vars(dealing) | {"players" if kit.sets else "sets": None}
            given["theme"] = dealing.theme if name == themed else None
            if dealing.preset not in kit.presets and any(dealing.preset in k.presets for k in kits.values()):
                given["preset"] = None
            others = {slot for each in kits.values() for slot in each.pictures} - kit.pictures.keys()
            given["pictures"] = {
                slot: choice for slot, choice in printing.pictures().items() if slot not in others
            }
            games.append(Game(kit.folder, (), own, layouts=layouts if name == copied else None, **given))
        _print(games, printing, **people.given())


def all_command(name: str, arguments: Sequence[str]) -> Callable[..., None]:
    return flattened(print_all, flags_of([kit_named(LAYOUTS / each) for each in _ALL]))


def build(game: GameName, printing: PrintFlags, reprinting: ReprintFlags, parts: Parts = None) -> None:
    """Examples:

    playpress build my-game/deck.yaml --backs duplex

    playpress build my-game/deck.yaml --changed-since output/deck.pdf

    playpress build my-game/deck.yaml --format png --dpi 150
    """
    with reporting_errors(printing.json):
        _print(
            [Game(path) for path in layouts_named(game, parts or ())],
            printing,
            pictures=printing.pictures(),
            **vars(reprinting),
        )


def _print(games: Sequence[Game], printing: PrintFlags, **fields: Any) -> None:
    from playpress.kit.runner import run

    job = Job(games, settings=printing.settings(), output=printing.output()).changed(**fields)
    finish(run(job, progress=progress), job.settings, printing.json, printing.open)
