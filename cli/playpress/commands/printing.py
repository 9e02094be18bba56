"""`playpress print`, each built-in game's own command, `all` and `build`."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any

import typer

from playpress.base import config_file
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
    Save,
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
    context: typer.Context,
    game: GameName,
    people: PeopleFlags,
    dealing: GameFlags,
    printing: PrintFlags,
    reprinting: ReprintFlags,
    parts: Parts = None,
    pairs: Pairs = None,
    layouts: Layouts = None,
    save: Save = None,
    **flags: Any,
) -> None:
    """GAME may be a saved job. Each option of a game is a flag, which `print GAME --help` lists. Examples:

    playpress print 2b.toml --week 4

    playpress print kersplatt board --board large

    playpress print my-bingo --roster class.xlsx --words spelling.txt
    """
    with reporting_errors(printing.json):
        given = {"parts": parts or (), "layouts": layouts, **vars(dealing), **vars(reprinting)}
        given |= {
            "options": options_from(flags, pairs or ()),
            "pictures": printing.pictures(),
        } | people.given()
        typed = {name for name in context.params if _is_typed(context, name)}
        if (save or _is_saved_job(game)) and "out" not in typed:
            # Two classes' packs must not replace each other.
            printing.out /= (save or game).stem.strip(".")
        if _is_saved_job(game):
            changes = {name: given[name] for name in given.keys() & {*typed, "options", "pictures"}}
            _print_saved(game, printing, typed, save, changes)
        else:
            _print([Game(game)], printing, save, **given)


def _print_saved(
    file: Path, printing: PrintFlags, typed: set[str], save: Path | None, changes: dict[str, Any]
) -> None:
    """Flags win over the file, and that over what the computer remembers."""
    from playpress.kit.saved_jobs import open_job, print_saved

    settings = {name: value for name, value in vars(printing.settings()).items() if name in typed}
    defaults = config_file.remembered()
    job = open_job(file, defaults).changed(**settings)
    changes |= settings | vars(printing.output())
    report = print_saved(file, save=save, defaults=defaults, progress=progress, **changes)
    finish(report, job.settings, printing.json, printing.open)


def _is_saved_job(game: Path) -> bool:
    return game.suffix.lower() == ".toml"


def _is_typed(context: typer.Context, name: str) -> bool:
    source = context.get_parameter_source(name)
    return source is not None and source.name == "COMMANDLINE"


def print_command(
    name: str, arguments: Sequence[str], command: Callable[..., None] = print_game
) -> Callable[..., None]:
    """`print` or another `command`, with the flags of the game that these arguments name."""
    kit = None
    if _own_flags(arguments) or not set(arguments).isdisjoint(HELP):
        copy = _layouts_in(arguments)
        kit = kit_named(copy) if copy else _kit_among(arguments)
    return flattened(command, flags_of([kit] if kit else []))


def _kit_among(arguments: Sequence[str]) -> Kit | None:
    """GAME is the first word that is no flag's value. Only its kit can tell which of its own flags take one."""
    own = _own_flags(arguments)
    for before, word in pairwise(arguments):
        if word.startswith("-") or general_flags().get(before):
            continue
        game = with_home(Path(word))
        if before not in own or "=" in before:
            return _kit_named(game)
        try:
            if (kit := _kit_named(game)) and is_a_switch(kit, before):
                return kit
        except InputError as error:
            if error.diagnostics[0].code != "no-such-game":
                raise
    return None


def _kit_named(game: Path) -> Kit | None:
    if not _is_saved_job(game):
        return kit_around(path_named(game))
    from playpress.kit.saved_jobs import open_job

    (saved,) = open_job(game).games
    return kit_around(path_named(saved.layouts or saved.game))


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
        context: typer.Context,
        people: PeopleFlags,
        dealing: GameFlags,
        printing: PrintFlags,
        reprinting: ReprintFlags,
        parts: Annotated[list[str] | None, parts] = None,
        pairs: Pairs = None,
        layouts: Layouts = None,
        save: Save = None,
        **flags: Any,
    ) -> None:
        groups = people, dealing, printing, reprinting
        print_game(context, LAYOUTS / name, *groups, parts, pairs, layouts, save, **flags)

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


def _print(asked: Sequence[Game], printing: PrintFlags, save: Path | None = None, **fields: Any) -> None:
    job = Job(asked, settings=printing.settings(), output=printing.output()).changed(**fields)
    if save:
        from playpress.kit.saved_jobs import print_and_save

        report = print_and_save(job, save, progress=progress)
    else:
        from playpress.kit.runner import run

        report = run(job, progress=progress)
    finish(report, job.settings, printing.json, printing.open)
