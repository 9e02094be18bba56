"""The gallery shows the layouts that it links to, and what they draw."""

import re
import runpy
import shlex
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageFilter

from support.pdfs import Pdf

SCRIPT = runpy.run_path(str(Path(__file__).parents[2] / "scripts" / "gallery_pictures.py"))
FOLDER, PAGE = SCRIPT["FOLDER"], SCRIPT["PAGE"].read_text(encoding="utf-8")
RENEW = "run scripts/gallery_pictures.py"


def test_every_file_is_listed_as_it_is():
    listed = {FOLDER / found[2] for found in SCRIPT["LISTING"].finditer(PAGE)}
    assert listed == {path for path in FOLDER.glob("*/*") if path.suffix in (".yaml", ".csv")}
    assert SCRIPT["with_listings"](PAGE) == PAGE, RENEW


@pytest.mark.parametrize("game", ["pond", "bingo"])
def test_the_layouts_pass_a_strict_check(cli, game):
    cli("check", FOLDER / game, "--strict")


def test_the_commands_print_without_a_warning(cli):
    shutil.copytree(FOLDER, "docs/gallery")
    for command in re.findall(r"(?m)^playpress (print .*)", PAGE):
        assert not cli(*shlex.split(command)).err
    assert Pdf("output/pond.pdf").text().count("Knighted by a passing duck.") == 10
    assert len(Pdf("output/pond-box.pdf")) == 1
    assert {"Ada", "Zoë", "Sam"} <= set(Pdf("output/bingo.pdf").text().split())


@pytest.mark.parametrize("subject", SCRIPT["SUBJECTS"])
def test_each_picture_is_what_its_layout_draws(subject):
    assert f"](gallery/{subject}.webp)" in PAGE
    with Image.open(FOLDER / f"{subject}.webp") as shown:
        # The blur evens out what compression did to the edges.
        before, now = (
            np.asarray(picture.convert("RGB").filter(ImageFilter.GaussianBlur(2)), dtype=int)
            for picture in (shown, SCRIPT["picture"](subject))
        )
    assert before.shape == now.shape, RENEW
    assert np.abs(now - before).max() < 24, RENEW
