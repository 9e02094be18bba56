"""Picture files named by a piece's `name`."""

import json
from pathlib import Path

import pytest
from PIL import Image

LAYOUT = """
    data: {cards: {file: cards.csv, copies: copies}}
    pieces:
      - for: card in cards
        size: mini
        name: "{{ card.title }}"
        front: [{text: {value: "{{ card.cost }}"}}]
        back: [{text: {value: "{{ card.side }}"}}]
"""
WAYS = {
    "png": (["build", "deck.yaml", "--format", "png", "--dpi", 20], "deck"),
    "svg": (["build", "deck.yaml", "--format", "svg"], "deck"),
    "export": (["export", "deck.yaml", "--for", "gamecrafter"], "deck-gamecrafter"),
}


@pytest.fixture
def pictures(cli, write, tmp_path):
    """Writes a deck whose cards all differ, and gives the names in its folder, and the messages."""

    def written(*titles, way="svg", copies=1, sides="A", status=0):
        rows = [f'"{title}",{n},{sides[n % len(sides)]},{copies}\n' for n, title in enumerate(titles)]
        write("cards.csv", "title,cost,side,copies\n" + "".join(rows))
        write("deck.yaml", LAYOUT)
        arguments, folder = WAYS[way]
        run = cli(*arguments, status=status)
        return {path.stem for path in (tmp_path / "output" / folder).glob("*")}, " ".join(run.err.split())

    return written


@pytest.mark.parametrize("way", WAYS)
def test_names_copies_and_one_back(pictures, way):
    expected = {"Fire-Drake-front", "Fire-Drake-2-front", "0003-front", "0004-front", "back"}
    assert pictures("Fire Drake!", "", way=way, copies=2) == (expected, "")


def test_different_backs_go_by_their_fronts(pictures):
    assert pictures("a", "b", sides="AB")[0] == {"a-front", "a-back", "b-front", "b-back"}


def test_any_name_is_usable_on_any_system(pictures):
    names, _ = pictures("../up\\C:x", "CON.", "Zoe\u0308 +2", "हिन्दी", "<*?|>", "龍" * 200)
    stems = {"up-C-x", "CON", "Zoë-+2", "हिन्दी", "0005", "龍" * 33}
    assert names == {"back", *(f"{stem}-front" for stem in stems)}


@pytest.mark.parametrize("way", ["svg", "export"])
@pytest.mark.parametrize(
    ("titles", "copies"),
    [
        (("Imp", "Imp"), 1),
        (("Imp", "imp?"), 1),
        (("Zoë", "Zoe\u0308"), 1),
        (("Imp", "Imp 2"), 2),
        (("", "0001"), 1),
    ],
)
def test_a_clash_names_both_rows_and_writes_nothing(pictures, way, titles, copies):
    names, message = pictures(*titles, way=way, copies=copies, status=1)
    assert not names
    assert "that of cards.csv:2" in message
    assert "cards.csv row 3" in message


@pytest.mark.parametrize("way", ["svg", "export"])
def test_the_pictures_of_renamed_pieces_are_swept(pictures, way):
    pictures("", "Imp", way=way)
    names, _ = pictures("Ogre", "Elf", way=way)
    assert names == {"Ogre-front", "Elf-front", "back"}


def test_a_virtual_table_knows_the_names(pictures, cli, tmp_path):
    pictures("Imp", "Ogre")
    cli("export", "deck.yaml", "--for", "tabletop-simulator")
    saved = json.loads((tmp_path / "output/deck-tabletop-simulator/deck.json").read_text(encoding="utf-8"))
    assert [card["Nickname"] for card in saved["ObjectStates"][0]["ContainedObjects"]] == ["Imp", "Ogre"]


def test_pictures_of_faces_have_the_bleed_that_is_asked_for(cli, write):
    layout = write("a.yaml", "pieces: [{size: [20, 10], front: [{rect: {size: bleed, fill: '#0000ff'}}]}]")
    for kind in ("png", "svg"):
        assert not cli("build", layout, "--format", kind, "--bleed", 2, "--dpi", 254).err
    with Image.open("output/a/0001-front.png") as picture:
        assert (picture.size, picture.getcolors()) == ((240, 140), [(240 * 140, (0, 0, 255))])
    assert b'viewBox="0 0 24 14"' in Path("output/a/0001-front.svg").read_bytes()
