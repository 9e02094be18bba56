"""A run finds the user's files on every system, and never replaces or removes one that it read."""

import io
import sys
from pathlib import Path

import pytest
from PIL import Image

from playpress.base import files
from support.layouts import BLUE, RED, canvas, saying
from support.pdfs import where

PNG_BUILD = "build", "deck.yaml", "--format", "png", "--dpi", 20, "-o", "."
LINKING = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><image href="{}" width="9" height="9"/></svg>'
)


def png(colour=RED):
    Image.new("RGB", (300, 300), colour).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def card_with(picture):
    return f"pieces: [{{size: mini, front: [{{image: {{file: {picture}, size: 9}}}}], back: []}}]"


def everything():
    return {path.as_posix(): path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def needs_two_spellings(write):
    if write("probe", "").with_name("PROBE").exists():
        pytest.skip("this disk cannot hold names that differ only in their capitals")


@pytest.mark.parametrize("through_an_svg", [False, True])
@pytest.mark.parametrize(
    ("command", "picture"),
    [
        (PNG_BUILD, "deck/0001-front.png"),
        (("export", "deck.yaml", "--for", "gamecrafter", "-o", "."), "deck-gamecrafter/back.png"),
        (
            ("export", "deck.yaml", "--for", "tabletop-simulator", "-o", "."),
            "deck-tabletop-simulator/back-01.png",
        ),
    ],
)
def test_a_picture_that_was_read_is_not_written_over(cli, write, command, picture, through_an_svg):
    write(picture, png())
    write("frame.svg", LINKING.format(picture))
    write("deck.yaml", card_with("frame.svg" if through_an_svg else picture))
    before = everything()
    assert f"reads {Path(picture)}, and would write over it" in cli(*command, status=1).err
    assert everything() == before


@pytest.mark.skipif(sys.platform == "win32", reason="needs links")
def test_nor_is_one_reached_by_another_way(cli, write):
    write("deck/0001-front.png", png())
    write("deck.yaml", card_with("deck/0001-front.png"))
    Path("shortcut").symlink_to(".")
    assert "would write over it" in cli(*PNG_BUILD[:-1], "shortcut", status=1).err


def test_nor_is_a_roster(cli, write):
    roster = write("output/kingdom-playmat.pdf", "Ada\nBob\n")
    assert "would write over it" in cli("kingdom", "playmat", "--roster", roster, status=1).err
    assert roster.read_text() == "Ada\nBob\n"


def test_a_folder_of_the_users_numbered_pictures_is_not_swept(cli, write):
    used, unused = write("deck/0003-front.png", png()), write("deck/0004-front.png", png())
    write("deck.yaml", card_with("deck/0003-front.png"))
    assert "were left there" in cli(*PNG_BUILD).err
    assert used.read_bytes() == unused.read_bytes() == png()


@pytest.mark.parametrize(
    ("command", "folder", "stale"),
    [
        (PNG_BUILD, "deck", ["0002-front.png", "10000-back.png"]),
        (
            ("export", "deck.yaml", "--for", "gamecrafter", "-o", "."),
            "deck-gamecrafter",
            ["poker-0002-back.png"],
        ),
        (
            ("export", "deck.yaml", "--for", "tabletop-simulator", "-o", "."),
            "deck-tabletop-simulator",
            ["backs-02.png"],
        ),
    ],
)
def test_only_names_that_a_run_would_write_are_swept(cli, write, command, folder, stale):
    mine = [
        "2024-holiday-01-front.png",
        "20240101-front.png",
        "0000-back.png",
        "faces-2 of 3.png",
        "0009-back.png/in",
    ]
    write("deck.yaml", "pieces: [{size: mini, front: [], back: []}]")
    for name in mine + stale:
        write(f"{folder}/{name}", "")
    cli(*command)
    assert [name for name in mine + stale if Path(folder, name).exists()] == mine


def test_a_run_forgets_what_it_read_when_it_ends(cli, write):
    write("deck/0001-front.png", png())
    cli("build", write("other.yaml", card_with("deck/0001-front.png")))
    assert not files.inputs()
    write("deck.yaml", saying("New"))
    cli(*PNG_BUILD)
    assert Path("deck/0001-front.png").read_bytes() != png()


@pytest.mark.parametrize("form", ["pdf", "svg"])
@pytest.mark.parametrize("second", ["a.yml", "A.yml"])
def test_two_layouts_of_one_name_are_both_named(cli, write, second, form):
    for name in ("a.yaml", second):
        write(f"game/{name}", saying(name))
    message = cli("build", "game", "--format", form, status=1).err
    assert ("a.yaml" in message, second in message, Path("output").exists()) == (True, True, False)


@pytest.mark.parametrize(
    ("on_disk", "written"),
    [
        ("art/frog.png", "art\\Frog.PNG"),
        ("Art/Pond/frog.png", "art/pond/frog.png"),
        ("Zoe\u0308.png", "zo\u00eb.png"),
        ("zo\u00eb.png", "ZOE\u0308.png"),
    ],
)
def test_a_name_is_found_whatever_its_capitals_and_accents(build, write, on_disk, written):
    write(on_disk, png())
    assert where(build(canvas(f"- image: {{file: '{written}', size: 20}}")).pixels(), RED).any()


def test_between_two_spellings_only_the_exact_one_will_do(build, refusal, write):
    needs_two_spellings(write)
    write("frog.png", png(RED))
    write("Frog.png", png(BLUE))
    assert where(build(canvas("- image: {file: Frog.png, size: 20}")).pixels(), BLUE).any()
    assert "could be Frog.png or frog.png" in refusal(canvas("- image: {file: FROG.png, size: 20}"))


@pytest.mark.skipif(sys.platform == "win32", reason="needs links")
def test_another_spelling_does_not_lead_out_of_the_folder(cli, write):
    write("game/deck.yaml", card_with("FROG.png"))
    Path("game/frog.png").symlink_to(write("outside.png", png()))
    assert "leads out of" in cli("build", "game/deck.yaml", status=1).err
