"""A folder of layouts: which files print, and which game it is."""

from pathlib import Path
from typing import Literal

from playpress.base import files
from playpress.base.diagnostics import InputError
from playpress.spec.yaml_reader import Map, read_yaml

Game = Literal["kersplatt", "kingdom"]

# The layout that each game has and the other has not.
_TELLTALES: dict[Game, str] = {"kersplatt": "board.yaml", "kingdom": "playmat.yaml"}


def yaml_files(folder: Path) -> list[Path]:
    """Editors' lock files and macOS's `._` companions start with a dot, and are left out."""
    return sorted(p for p in folder.glob("*") if p.suffix.lower() in (".yaml", ".yml") and p.name[0] != ".")


def layouts_in(folder: Path) -> list[Path]:
    """The files that have pieces, and those too broken to tell."""
    return [path for path in yaml_files(folder) if _may_print(path)]


def layouts_at(target: Path) -> list[Path]:
    """The layout itself, or those in the folder."""
    if not target.is_dir():
        return [target]
    if not (layouts := layouts_in(target)):
        raise InputError(
            f"no layout in {files.shown(target)} has `pieces`", hint="Name a layout, or its folder."
        )
    return layouts


def copied_game(folder: Path) -> Game | None:
    found = (game for game, name in _TELLTALES.items() if (folder / name).is_file())
    return next(found, None) if (folder / "game.yaml").is_file() else None


def game_in(folder: Path) -> Game:
    if game := copied_game(folder):
        return game
    what = "is not a copy of either game" if folder.is_dir() else "is not a folder"
    hint = "Make a copy with `playpress new kersplatt FOLDER` or `playpress new kingdom FOLDER`."
    raise InputError(f"{files.shown(folder)} {what}", hint=hint)


def game_folder(game: Game, layouts: Path | str | None) -> Path:
    if layouts is None:
        return files.LAYOUTS / game
    folder = Path(layouts)
    if (found := game_in(folder)) != game:
        message = f"{files.shown(folder)} is a copy of {found}, not of {game}"
        raise InputError(message, hint=f"Use it with `playpress {found} --layouts`.")
    return folder


def _may_print(path: Path) -> bool:
    try:
        top = read_yaml(path)
    except InputError:
        return True
    return isinstance(top, Map) and "pieces" in top.items
