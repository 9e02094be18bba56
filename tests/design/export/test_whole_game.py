"""`export GAME`: which parts are made, and what a game's own flags do."""

import shutil
from pathlib import Path

import pytest
from PIL import Image

from playpress.design.export.exporting import TARGETS
from support.pdfs import Pdf, where

KIT = """
format: 1
options: {word: {default: Plain}, spare: {default: false}}
pictures: {hero: {help: The hero}}
parts:
  deck: deck.yaml
  minis: {file: minis.yaml, extra: true}
  hexes: hexes.yaml
  board: board.yaml
  spare: spare.yaml
  slides: {file: slides.yaml, extra: true}
"""


def layout(size, more="", mode="cards"):
    front = (
        """[{text: {value: "{{ word }}"}}, {image: {file: "{{ picture('hero') }}", size: 5}, at: [0, 9]}]"""
    )
    return f"""format: 1
let: {{word: Sample, spare: true}}
print: {{mode: {mode}}}
pieces: [{{size: {size}, {more} front: {front}, back: [{{rect: {{size: 5}}}}]}}]"""


@pytest.fixture(autouse=True)
def game(write):
    write("game/kit.yaml", KIT)
    write(
        "game/art/hero.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><circle r="1"/></svg>'
    )
    write("game/deck.yaml", layout("poker"))
    write("game/minis.yaml", layout("mini"))
    write("game/hexes.yaml", layout(40, "cut: hexagon,"))
    write("game/board.yaml", layout(400, mode="tile"))
    write("game/spare.yaml", layout("poker", "if: spare,"))
    write("game/slides.yaml", layout(100, mode="screen"))


def written():
    return sorted(path.name for path in Path("output").iterdir())


def test_what_a_service_cannot_make_is_named_and_the_rest_is_written(cli):
    warnings = cli("export", "game", "--for", "gamecrafter", "--json").json["warnings"]
    assert written() == ["game-deck-gamecrafter", "game-minis-gamecrafter"]
    left_out = {
        each["message"].split()[0]: each["hint"] for each in warnings if "is left out" in each["message"]
    }
    assert left_out == dict.fromkeys(["board", "hexes"], "--for print-shop can make it.")


@pytest.mark.parametrize(
    ("parts", "words"),
    [("board hexes", "cannot follow this `cut`"), ("slides", "is for a screen"), ("spare", "nothing")],
)
def test_it_is_an_error_if_nothing_can_be_made(cli, parts, words):
    assert words in cli("export", "game", *parts.split(), "--for", "gamecrafter", status=1).err
    assert not Path("output").exists()


@pytest.mark.parametrize("target", TARGETS)
@pytest.mark.parametrize("deck", ["{} deck", "{}/deck.yaml"])
def test_two_games_share_an_output_folder(cli, write, target, deck):
    shutil.copytree("game", "other")
    write("other/deck.yaml", layout("poker").replace("size: 5}}]", "size: 7}}]"))
    cli("export", *deck.format("game").split(), "--for", target)
    first = {path: path.read_bytes() for path in Path("output").rglob("*.*")}
    cli("export", *deck.format("other").split(), "--for", target)
    assert {path: path.read_bytes() for path in first} == first
    assert {name.partition("-deck-")[0] for name in written()} == {"game", "other"}


def test_a_layout_that_is_exported_into_its_own_folder_needs_no_other_name(cli):
    cli("export", "game/deck.yaml", "--for", "gamecrafter", "--out", "game/output")
    assert [path.name for path in Path("game/output").iterdir()] == ["deck-gamecrafter"]


def test_options_and_pictures_reach_every_part(cli):
    Image.new("RGB", (99, 99), "#00c800").save("mine.png")
    cli("export", "--for", "print-shop", "game", "--word", "Fancy", "--spare", "--picture", "hero=mine.png")
    parts = ["board", "deck", "hexes", "minis", "spare"]
    assert [name for name in written() if "cuts" not in name] == [
        f"game-{part}-print-shop.pdf" for part in parts
    ]
    for part in parts:
        pdf = Pdf(f"output/game-{part}-print-shop.pdf")
        assert pdf.text(0) == "Fancy"
        assert where(pdf.pixels(px_per_mm=1), "#00c800").any()


def test_a_theme_is_exported_under_the_games_name(cli):
    cli("export", "kersplatt", "rules", "--for", "print-shop", "--theme", "dinosaurs")
    assert "STOMP" in Pdf("output/kersplatt-rules-print-shop.pdf").text()
