"""A folder that holds only what it changes."""

import io
import re
from pathlib import Path

import pytest
import yaml
from PIL import Image

from playpress.base import files
from playpress.kit.lookup import kit_named
from support.pdfs import Pdf, where

KIT = "format: 1\nextends: kersplatt\n"
MAGENTA = "#ff00ff"


def drawing(kind="PNG"):
    content = io.BytesIO()
    Image.new("RGB", (600, 600), MAGENTA).save(content, kind)
    return content.getvalue()


def has(pdf, colour):
    return any(where(pdf.pixels(page, 1), colour, 4).sum() > 20 for page in range(len(pdf)))


def test_with_no_changes_it_is_the_game(cli, write, kits):
    write("mine/kit.yaml", KIT)
    assert not cli("print", "mine").err
    assert Pdf("output/mine.pdf").bytes == kits()["kersplatt"].bytes


@pytest.mark.parametrize(
    ("name", "command", "file"),
    [
        ("art/hand.png", "print mine deck", "mine-deck.pdf"),
        ("Art/Hand.JPG", "kersplatt deck --layouts mine", "kersplatt-deck.pdf"),
        ("art/HAND.PDF", "print mine deck", "mine-deck.pdf"),
        ("hand.png", "build mine/deck.yaml", "deck.pdf"),
    ],
)
def test_a_childs_drawing_goes_on_the_cards(cli, write, name, command, file):
    write("mine/kit.yaml", KIT)
    write(f"mine/{name}", drawing(Path(name).suffix[1:].upper().replace("JPG", "JPEG")))
    assert not cli(*command.split()).err
    assert has(Pdf(f"output/{file}"), MAGENTA)


def test_a_table_replaces_the_games_for_paper_playtest_and_export(cli, write):
    write("mine/kit.yaml", KIT)
    cli("art", "mine", "--copy", "deck.csv")
    rows = Path("mine/deck.csv").read_text(encoding="utf-8").splitlines()
    write("mine/deck.csv", "\n".join(row for row in rows if not row.startswith("kersplatt")))
    assert "not the expected 50" in cli("print", "mine", "deck").err
    assert "KERSPLATT" not in Pdf("output/mine-deck.pdf").text()
    for arguments in (["mine"], ["kersplatt", "--layouts", "mine"]):
        assert cli("playtest", *arguments, "--games", 5, "--json").json["splats"]["max"] == 0
    exported = cli("export", "mine", "--for", "drivethrucards", "--json").json
    assert exported["files"][0]["pages"] == 2 * 42


def test_a_colour_merges_and_an_option_takes_a_new_default(cli, write):
    write(
        "mine/kit.yaml", KIT + f'palette: {{blue: "{MAGENTA}"}}\noptions: {{board: {{default: one-sheet}}}}'
    )
    cli("print", "mine", "board")
    board = Pdf("output/mine-board.pdf")
    assert (len(board), has(board, MAGENTA)) == (1, True)
    assert cli("print", "mine", "board", "--set", "board=large", "--json").json["files"][0]["sheets"] == 4
    # The entry's own `mono` still holds.
    for game in ("mine", "kersplatt"):
        cli("print", game, "board", "--ink", "mono", "--set", "board=one-sheet")
    assert (Pdf("output/mine-board.pdf").pixels() == Pdf("output/kersplatt-board.pdf").pixels()).all()


@pytest.mark.parametrize("command", ["print mine rules", "build mine/rules.yaml", "playtest mine --games 1"])
def test_a_file_that_replaces_nothing_gets_the_nearest_name(cli, write, command):
    write("mine/kit.yaml", KIT)
    write("mine/art/hnad.png", drawing())
    write("mine/art/.DS_Store", "x")
    (warning,) = cli(*command.split(), "--json").json["warnings"]
    assert (Path(warning["file"]), warning["hint"]) == (Path("mine/art/hnad.png"), 'Did you mean "hand.png"?')


@pytest.mark.parametrize(
    ("kit", "others", "said"),
    [
        ("extends: kersplat", [], 'kit.yaml:1: there is no built-in game "kersplat"'),
        (KIT + "palette: {rde: blue}", [], 'kit.yaml:3: Kersplatt! has no colour "rde"'),
        (KIT + "palette: {red: bleu}", [], 'kit.yaml:3: there is no colour "bleu"'),
        (KIT + "fonts: {titel: a.ttf}", [], 'kit.yaml:3: Kersplatt! has no font "titel"'),
        (KIT + "fonts: {title: ../a.ttf}", [], 'kit.yaml:3: "../a.ttf" leads out'),
        (KIT + "options: {board: huge}", [], 'kit.yaml:3: "huge" is not a choice'),
        (KIT + "parts: {}", [], "kit.yaml:3: a kit.yaml that extends a game cannot have `parts`"),
        (KIT, ["deck.yaml"], "deck.yaml: a folder that extends a game cannot have layouts"),
        (KIT, ["art/hand.png", "art/hand.jpg"], "replace hand.svg"),
    ],
)
@pytest.mark.parametrize("command", ["print", "build", "check"])
def test_a_mistake_is_traced_to_the_folder(cli, write, command, kit, others, said):
    write("mine/kit.yaml", kit)
    for name in others:
        write(f"mine/{name}", "pieces: []")
    assert said in cli(command, "mine", status=1).err


def test_new_starts_one_and_art_lists_and_copies_its_pictures(cli, write):
    cli("new", "kersplatt", "mine", "--extends")
    cli("art", "mine", "--copy", "hand")
    assert Path("mine/art/hand.svg").read_bytes() == (files.ASSETS / "kersplatt" / "hand.svg").read_bytes()
    write("mine/art/hand.svg", Path("mine/art/hand.svg").read_text(encoding="utf-8") + "<!-- mine -->")
    assert "hand.svg is in the way" in cli("art", "mine", "--copy", "hand.svg", status=1).err
    listed = {picture["name"]: picture for picture in cli("art", "mine", "--json").json["pictures"]}
    assert Path(listed["hand.svg"]["replaced_by"]) == Path("mine/art/hand.svg")
    assert "deck" in listed["hand.svg"]["parts"]
    assert (listed["house.svg"]["size"], listed["house.svg"]["replaced_by"]) == ([56.8, 63.4], None)


@pytest.mark.parametrize("game", files.built_in_games())
def test_a_new_kit_lists_the_slots_and_terms_ready_to_use(cli, write, game):
    cli("new", game, "mine", "--extends")
    text, kit = Path("mine/kit.yaml").read_text(encoding="utf-8"), kit_named(game)
    assert all(re.search(f"{name} +{re.escape(about)}", text) for name, (about, _) in kit.pictures.items())
    settings = re.sub(r"(?m)^# (?= *(?!fonts)\w+:(\s|$))", "", text)
    write("mine/kit.yaml", settings)
    written = yaml.safe_load(settings)
    assert {(group, name) for group in ("terms", "symbols") for name in written.get(group, ())} == {
        *kit.terms
    }
    assert cli("games", "mine", "--json").json["games"][0]["title"] == kit.title


def test_the_comments_in_a_new_kit_work_when_uncovered(cli, write):
    cli("new", "kersplatt", "mine", "--extends")
    write("mine/kit.yaml", Path("mine/kit.yaml").read_text(encoding="utf-8").replace("# palette", "palette"))
    cli("print", "mine", "board")
    assert has(Pdf("output/mine-board.pdf"), "#e4572e")


@pytest.mark.parametrize(
    ("slot", "part"),
    [("hero", "pond"), ("hero-3", "rules"), ("logo", "pond"), ("background", "pond"), ("back", "deck")],
)
def test_hopscoff_has_slots_too(cli, write, slot, part):
    write("mine/kit.yaml", "format: 1\nextends: hopscoff\n")
    write(f"mine/art/{slot}.png", drawing())
    cli("print", "mine", part, "--backs", "duplex")
    assert has(Pdf(f"output/mine-{part}.pdf"), MAGENTA)
