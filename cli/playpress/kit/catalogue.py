"""Finds the kit that a name or a folder stands for."""

from pathlib import Path

from msgspec.structs import replace

from playpress.base import files
from playpress.base.built_in import KIT, built_in_games
from playpress.base.diagnostics import InputError, did_you_mean, quoted
from playpress.kit.engine import FirstCopies, engine_named
from playpress.kit.model import Kit
from playpress.kit.reading import read_kit
from playpress.rules.sources import SOURCES, games_with
from playpress.spec import load_layout, read_values
from playpress.spec.changes import changes_in, is_kit
from playpress.spec.values import text_of


def built_in_kits() -> list[Kit]:
    return [read_kit(files.LAYOUTS / name, files.LAYOUTS / name) for name in built_in_games()]


def kit_named(game: Path | str) -> Kit:
    """A folder of the user's wins over a built-in game of its name."""
    folder = Path(game).parent if Path(game).name == KIT else Path(game)
    if kit := kit_in(folder):
        return kit
    if (name := str(game).strip().lower()) in built_in_games():
        return read_kit(files.LAYOUTS / name, files.LAYOUTS / name)
    if not folder.exists():
        hint = f"{did_you_mean(name, built_in_games())} Or name a folder with a {KIT}."
        raise InputError(f"there is no game or folder {quoted(game)}", hint=hint)
    hint = f"Add a {KIT} that lists its `parts`, or print layouts as they are with `playpress build`."
    raise InputError(f"{files.shown(folder)} is not a game's folder", hint=hint)


def kit_of_copy(folder: Path, game: str) -> Kit:
    """The kit in a folder that has to be the built-in `game`, or a version of it."""
    kit = kit_in(folder)
    if not kit or not kit.engine:
        what = f"is not a copy of {game}" if folder.is_dir() else "is not a folder"
        hint = f"Make a copy with `playpress new {game} FOLDER`. For any other game, use `playpress print FOLDER`."
        raise InputError(f"{files.shown(folder)} {what}", hint=hint)
    if kit.engine != game:
        message = f"{files.shown(folder)} is a copy of {kit.engine}, not of {game}"
        raise InputError(message, hint=f"Use it with `playpress {kit.engine} --layouts`.")
    return kit


def kit_in(folder: Path) -> Kit | None:
    if changes := changes_in(folder):
        return read_kit(changes.original, folder, changes)
    if is_kit(folder / KIT):
        return read_kit(folder, folder)
    if first := _first_copy(folder):
        return _as_first_copied(folder, *first)
    return None


def _first_copy(folder: Path) -> tuple[str, FirstCopies] | None:
    for name in games_with("engine") if (folder / "game.yaml").is_file() else ():
        if (copies := engine_named(name).first_copies) and (folder / copies.telltale).is_file():
            return name, copies
    return None


def _as_first_copied(folder: Path, name: str, copies: FirstCopies) -> Kit:
    """A copy from before kit.yaml borrows the built-in one, less all that has been added since."""
    kit, game = read_kit(files.LAYOUTS / name, folder), load_layout(folder / "game.yaml")
    parts = {name: replace(kit.parts[name], takes=frozenset(takes)) for name, takes in copies.parts.items()}
    taken = {name for takes in copies.parts.values() for name in takes}
    return replace(
        kit,
        title=text_of(game.title(read_values(game, SOURCES).env)),
        parts=parts,
        parts_with=lambda options: parts,
        read_in=None,
        options={name: option for name, option in kit.options.items() if name in taken},
    )
