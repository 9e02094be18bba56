"""Finds what `GAME [PART]...` names. A game is a built-in name, a folder or a layout file."""

import os
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from playpress.base import files
from playpress.base.diagnostics import InputError, in_field
from playpress.base.files import KIT, built_in_games
from playpress.base.job import Game
from playpress.base.wording import did_you_mean
from playpress.kit.migration import first_release_kit
from playpress.kit.model import Kit
from playpress.kit.reading import read_kit
from playpress.spec.changes import changes_in, is_kit
from playpress.spec.yaml_nodes import Map
from playpress.spec.yaml_reader import read_yaml


def is_saved_job(game: Path) -> bool:
    return game.suffix.lower() == ".toml"


def path_named(game: Path | str) -> Path:
    """Its folder or its layout file. A folder of the user's wins over a built-in GAME or GAME/themes/NAME."""
    path, name = meant(Path(game)), str(game).strip().lower()
    if is_saved_job(path) and not path.is_dir():
        raise InputError("job-is-not-a-game", field="game", value=game)
    if name in built_in_games() and not (is_kit(path / KIT) or layouts_in(path)):
        return files.LAYOUTS / name
    if path.parts[1:2] == ("themes",) and not os.path.lexists(path) and is_kit(files.LAYOUTS / path / KIT):
        return files.LAYOUTS / path
    # An extending folder's layouts are not on disk: they come from the game that it extends.
    if os.path.lexists(path) or path.suffix.lower() in (".yaml", ".yml"):
        return path
    raise InputError("no-such-game", field="game", value=game, nearest=did_you_mean(name, built_in_games()))


def kit_in(folder: Path) -> Kit | None:
    if changes := changes_in(folder):
        return read_kit(changes.original, folder, changes)
    return read_kit(folder, folder) if is_kit(folder / KIT) else first_release_kit(folder)


def kit_around(path: Path) -> Kit | None:
    """A folder's own kit; for a layout file, that of the nearest folder above it that has one."""
    return kit_in(path) if path.is_dir() else next(filter(None, map(kit_in, path.parents)), None)


def kit_named(game: Path | str) -> Kit:
    if kit := kit_around(path := path_named(game)):
        return kit
    raise InputError("not-a-game-folder", field="game", path=files.shown(path))


def built_in_kits() -> list[Kit]:
    return [kit_named(files.LAYOUTS / name) for name in built_in_games()]


def kit_of(game: Game) -> Kit | None:
    """None for layouts that are printed as they are: a layout file, or a folder with no kit.yaml."""
    path = path_named(game.game)
    if game.layouts:
        kit: Kit | None = copy_of(kit_named(path), Path(game.layouts))
    else:
        kit = kit_in(path) if path.is_dir() else None
    return themed(kit, game.theme) if game.theme else kit


def themed(kit: Kit | None, theme: str) -> Kit:
    """The kit of one of its themes, under the game's own name."""
    if not (kit and kit.themes):
        raise InputError("game-has-no-themes", field="theme", value=theme)
    if not (folder := kit.themes.get(theme.strip().lower())):
        raise InputError("no-such-theme", field="theme", game=kit.title, value=theme, themes=list(kit.themes))
    return replace(kit_named(folder), name=kit.name)


@in_field("layouts")
def copy_of(original: Kit, folder: Path) -> Kit:
    """The kit of a user's copy of a game, under the original's name."""
    kit, path = kit_in(folder), files.shown(folder)
    if kit and kit.engine == original.engine:
        return replace(kit, name=original.name)
    if kit and kit.engine:
        raise InputError("copy-of-another-game", path=path, found=kit.engine, game=original.name)
    raise InputError("not-a-copy" if folder.is_dir() else "not-a-folder", path=path, game=original.name)


def layouts_named(game: Path | str, parts: Sequence[str] = ()) -> list[Path]:
    """The layouts of these parts, or with none, all that have pieces. With no kit, a part is a file's stem."""
    path = path_named(game)
    folder = path if path.is_dir() else path.parent
    # Reading an extending folder's kit also checks its changes.
    kit = kit_in(folder) if parts or changes_in(folder) else None
    if kit and parts and path == folder:
        return [part.path for part in kit.parts_named(parts)]
    layouts = layouts_in(folder) if path == folder else [path]
    if not layouts:
        raise InputError("no-layout-in-folder", field="game", path=files.shown(path))
    by_stem = {layout.stem: layout for layout in layouts}
    for name in parts:
        if name not in by_stem:
            hint = did_you_mean(name, by_stem)
            raise InputError("no-such-part", hint=hint, field="parts", game=files.shown(path), value=name)
    return [by_stem[name] for name in dict.fromkeys(parts)] or layouts


def meant(target: Path) -> Path:
    """A kit.yaml stands for its folder."""
    return target.parent if is_kit(target) else target


def yaml_files(folder: Path) -> list[Path]:
    """Editors' lock files and macOS's `._` companions start with a dot, and are left out."""
    found = (p for p in folder.glob("*") if p.suffix.lower() in (".yaml", ".yml") and p.name[0] != ".")
    return sorted(path for path in found if not is_kit(path))


def layouts_in(folder: Path) -> list[Path]:
    """The files that have pieces, and those too broken to tell. A folder that extends a game has that game's."""
    if changes := changes_in(folder):
        return [folder / path.name for path in layouts_in(changes.original)]
    return [path for path in yaml_files(folder) if _may_print(path)]


def _may_print(path: Path) -> bool:
    try:
        top = read_yaml(path)
    except InputError:
        return True
    return isinstance(top, Map) and "pieces" in top.items
