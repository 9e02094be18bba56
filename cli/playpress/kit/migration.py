"""Opens the copies that release 0.1.0 made, which have no kit.yaml, with one from `migrations/`."""

from pathlib import Path

from msgspec.structs import replace

from playpress.base import files
from playpress.kit.model import Kit
from playpress.kit.reading import read_kit
from playpress.kit.sources import SOURCES
from playpress.spec import load_layout, read_values
from playpress.spec.values import text_of

# Beside game.yaml, this file tells which game a folder is a copy of.
_GAME_WITH = {"board.yaml": "kersplatt", "playmat.yaml": "kingdom"}


def first_release_kit(folder: Path) -> Kit | None:
    name = next((name for file, name in _GAME_WITH.items() if (folder / file).is_file()), None)
    if not name or not (folder / "game.yaml").is_file():
        return None
    kit = read_kit(files.LAYOUTS / name, folder, file=Path(__file__).parent / "migrations" / f"{name}.yaml")
    game = load_layout(folder / "game.yaml")
    return replace(kit, title=text_of(game.title(read_values(game, SOURCES).env)), read_in=None)
