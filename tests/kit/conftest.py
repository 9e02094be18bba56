import shutil
from pathlib import Path

import pytest


@pytest.fixture
def bingo(tmp_path):
    """A designer's own game, in the test's folder. Call it to replace some text in one of its files."""
    folder = shutil.copytree(Path(__file__).with_name("bingo"), tmp_path / "bingo")

    def edit(name, old, new):
        text = (folder / name).read_text(encoding="utf-8")
        assert old in text
        (folder / name).write_text(text.replace(old, new), encoding="utf-8")

    return edit
