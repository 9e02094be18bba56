import shutil

import pytest

from playpress.base import files
from playpress.games.kersplatt.rules import KersplattRules
from playpress.games.kingdom.rules import KingdomRules
from playpress.kit.sources import SOURCES
from playpress.spec import read_values


@pytest.fixture(scope="session")
def kersplatt():
    return KersplattRules.from_values(read_values(files.LAYOUTS / "kersplatt" / "game.yaml", SOURCES))


@pytest.fixture(scope="session")
def kingdom():
    return KingdomRules.from_values(read_values(files.LAYOUTS / "kingdom" / "game.yaml", SOURCES))


@pytest.fixture
def edited(tmp_path):
    """Copies a game's data and makes each `(file, old, new)` change, as a designer would."""

    def edit(game, *changes):
        folder = tmp_path / game
        folder.mkdir(exist_ok=True)
        for path in (files.LAYOUTS / game / "game.yaml", *(files.LAYOUTS / game).glob("*.csv")):
            shutil.copy(path, folder)
        for name, old, new in changes:
            text = (folder / name).read_text(encoding="utf-8")
            assert old is None or old in text
            (folder / name).write_text(new if old is None else text.replace(old, new), encoding="utf-8")
        return folder

    return edit
