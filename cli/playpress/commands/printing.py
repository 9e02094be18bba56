"""`playpress print`, each built-in game's own command, `all` and `build`."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any

import typer

from playpress.base import config_file
from playpress.base.files import LAYOUTS
from playpress.base.job import Game, Job
from playpress.base.settings import Output
from playpress.commands.console import progress
from playpress.commands.flags import (
    GameFlags,
    GameName,
    Pairs,
    Parts,
    PrintFlags,
    ReprintFlags,
    Save,
    checked,
    flag,
    given,
)
from playpress.commands.kit_flags import copy_named, for_the_game_named, options_from, with_flags_of
from playpress.commands.summary import finish, reporting_errors
from playpress.kit.lookup import copy_of, is_saved_job, kit_in, kit_named, layouts_named

# The games that `all` prints.
_ALL = ("kersplatt", "kingdom")


def print_game(
    game: GameName,
    playing: GameFlags,
    printing: PrintFlags,
    reprinting: ReprintFlags,
    parts: Parts = None,
    pairs: Pairs = None,
    save: Save = None,
    **flags: Any,
) -> None:
    """GAME may be a saved job. Each option of a game is a flag, which `print GAME --help` lists. Examples:

    playpress print 2b.toml --week 4

    playpress print kersplatt board --board large

    playpress print my-bingo --roster class.xlsx --words spelling.txt
    """
    with reporting_errors(printing.json):
        changes = changes_to(save or game, parts, options_from(flags, pairs))
        changes |= playing.changes() | printing.changes() | given(reprinting)
        if not is_saved_job(game):
            _print([Game(game)], printing, changes, save)
            return
        from playpress.kit.saved_jobs import open_job, print_saved

        # Flags win over the file, and that over what the computer remembers.
        defaults = config_file.remembered()
        settings = open_job(game, defaults).changed(**printing.changes()).settings
        report = print_saved(game, save=save, defaults=defaults, progress=progress, **changes)
    finish(report, settings, printing.json, printing.open)


def changes_to(game: Path, parts: Sequence[str] | None, options: Mapping[str, Any]) -> dict[str, Any]:
    """A saved job has a folder of its own, so that two classes' packs do not replace each other."""
    folder = Path(Output().folder, game.stem.strip(".") if is_saved_job(game) else "")
    return {"folder": folder, "options": options} | ({"parts": parts} if parts else {})


def print_command(name: str, arguments: Sequence[str]) -> Callable[..., None]:
    return for_the_game_named(print_game, arguments)


def game_command(name: str, arguments: Sequence[str]) -> Callable[..., None]:
    """`print`, with a built-in game already named."""
    kit, copy = kit_named(LAYOUTS / name), copy_named(arguments)
    kit = copy_of(kit, copy) if copy else kit
    parts = typer.Argument(
        metavar="[PART]...",
        help=f"Only these, each in a file of its own: {', '.join(kit.parts)}.",
        callback=checked(kit.parts_named),
        autocompletion=lambda: list(kit.parts),
        show_default=False,
    )

    def command(
        playing: GameFlags,
        printing: PrintFlags,
        reprinting: ReprintFlags,
        pairs: Pairs = None,
        save: Save = None,
        **flags: Any,
    ) -> None:
        print_game(LAYOUTS / name, playing, printing, reprinting, pairs=pairs, save=save, **flags)

    command.__doc__ = f"""You need: {kit.needs}. Examples:

    playpress {name} --names "Ada,Zoë" --open

    playpress {name} --roster class.xlsx --ink mono
    """
    return with_flags_of([kit], command, arguments, flag("parts", Annotated[list[str] | None, parts]))


def print_all(playing: GameFlags, printing: PrintFlags, **flags: Any) -> None:
    """Examples:

    playpress all --open

    playpress all --paper letter --ink saver --names "Ada,Zoë"
    """
    with reporting_errors(printing.json):
        changes, options, games = playing.changes() | printing.changes(), options_from(flags), []
        pictures = changes.pop("pictures")
        kits = {name: kit_named(LAYOUTS / name) for name in _ALL}
        copy = kit_in(playing.layouts) if playing.layouts else None
        # Each of these goes to the games that have it. If none has, the first says what is wrong.
        owners = {
            "layouts": [name for name in kits if copy and copy.engine == name],
            "theme": [name for name, kit in kits.items() if playing.theme in kit.themes],
            "preset": [name for name, kit in kits.items() if playing.preset in kit.presets] or _ALL,
            "sets": [name for name, kit in kits.items() if kit.sets],
            "players": [name for name, kit in kits.items() if not kit.sets],
        }
        chosen = {field: changes.pop(field, None) for field in owners}
        for name, kit in kits.items():
            known = kit.options.keys() | kit.personal.keys()
            others = {slot for each in kits.values() for slot in each.pictures} - kit.pictures.keys()
            game = Game(
                kit.folder,
                options={key: value for key, value in options.items() if key.rpartition(".")[2] in known},
                pictures={slot: choice for slot, choice in pictures.items() if slot not in others},
                **{field: value for field, value in chosen.items() if name in (owners[field] or _ALL[:1])},
            )
            games.append(game)
        _print(games, printing, changes)


def all_command(name: str, arguments: Sequence[str]) -> Callable[..., None]:
    return with_flags_of([kit_named(LAYOUTS / each) for each in _ALL], print_all, arguments)


def build(
    game: GameName,
    printing: PrintFlags,
    reprinting: ReprintFlags,
    parts: Parts = None,
    pairs: Pairs = None,
    **flags: Any,
) -> None:
    """Each option of the game is a flag, as it is for `print`. Examples:

    playpress build my-game/deck.yaml --backs duplex

    playpress build my-game/deck.yaml --changed-since output/deck.pdf

    playpress build my-game/deck.yaml --format png --dpi 150
    """
    with reporting_errors(printing.json):
        changes = printing.changes() | given(reprinting) | {"options": options_from(flags, pairs)}
        _print([Game(path) for path in layouts_named(game, parts or ())], printing, changes)


def build_command(name: str, arguments: Sequence[str]) -> Callable[..., None]:
    return for_the_game_named(build, arguments)


def _print(
    games: Sequence[Game], printing: PrintFlags, changes: Mapping[str, Any], save: Path | None = None
) -> None:
    job = Job(games, settings=printing.settings()).changed(**changes)
    if save:
        from playpress.kit.saved_jobs import print_and_save

        report = print_and_save(job, save, progress=progress)
    else:
        from playpress.kit.runner import run

        report = run(job, progress=progress)
    finish(report, job.settings, printing.json, printing.open)
