"""Reads an export back as Tabletop Simulator does: from the saved object to a cell of a picture."""

import json
import re
from pathlib import Path

import pytest
from PIL import Image

# Small cards keep the pictures quick to make.
DECK = """
format: 1
let: {{digits: "0123456789abcdef"}}
pieces:
  - for: n in range({count})
    let: {{own: "{{{{ digits[n // 16] + digits[n % 16] }}}}"}}
    size: {size}
    copies: {copies}
    front: [{{rect: {{size: bleed, fill: "#{{{{ own }}}}0080"}}}}]
    back: [{{rect: {{size: bleed, fill: "{back}"}}}}]
"""


def deck(count, size="[10, 14]", copies=1, back="#00ff00"):
    return DECK.format(count=count, size=size, copies=copies, back=back)


@pytest.fixture
def export(cli, write):
    def exported(layout, warns=""):
        run = cli("export", write("deck.yaml", layout), "--for", "tabletop-simulator", "-o", "für mich")
        assert warns in run.err if warns else not run.err
        return json.loads(Path("für mich/deck-tabletop-simulator/deck.json").read_bytes())["ObjectStates"]

    return exported


def picture(url):
    """The game takes what follows the scheme as a path, and unescapes nothing."""
    with Image.open(Path("/", url.removeprefix("file:///"))) as opened:
        assert opened.mode == "RGB"
        assert max(opened.size) <= 4096
        return opened.copy()


def colours(pile, side):
    """The one colour that fills each card's cell. A grid that is not the picture's would mix them."""
    pictures, found = {}, []
    for card in pile.get("ContainedObjects", [pile]):
        number, slot = divmod(card["CardID"], 100)
        sheet = card["CustomDeck"][str(number)]
        assert sheet == pile["CustomDeck"][str(number)]
        if sheet[side] not in pictures:
            pictures[sheet[side]] = picture(sheet[side])
        cell = pictures[sheet[side]]
        if side == "FaceURL" or sheet["UniqueBack"]:
            (width, spare_x), (height, spare_y) = map(
                divmod, cell.size, (sheet["NumWidth"], sheet["NumHeight"])
            )
            assert (spare_x, spare_y) == (0, 0)
            row, column = divmod(slot, sheet["NumWidth"])
            assert row < sheet["NumHeight"]
            cell = cell.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))
        ((_, colour),) = cell.getcolors()
        found.append(colour)
    return found


@pytest.mark.parametrize(("count", "sheets"), [(3, 1), (50, 1), (70, 1), (71, 2)])
def test_each_id_points_at_its_own_face(export, count, sheets):
    (pile,) = export(deck(count))
    assert pile["Name"] == "DeckCustom"
    assert pile["DeckIDs"] == [card["CardID"] for card in pile["ContainedObjects"]]
    assert colours(pile, "FaceURL") == [(n, 0, 128) for n in range(count)]
    assert colours(pile, "BackURL") == [(0, 255, 0)] * count
    assert len(pile["CustomDeck"]) == sheets
    for sheet in pile["CustomDeck"].values():
        assert 2 <= sheet["NumWidth"] <= 10
        assert 2 <= sheet["NumHeight"] <= 7
        assert (sheet["BackIsHidden"], sheet["UniqueBack"]) == (True, False)


def test_one_card_is_not_a_deck(export):
    (card,) = export(deck(1, "poker"))
    assert (card["Name"], card["CardID"], "DeckIDs" in card) == ("CardCustom", 100, False)
    assert picture(card["CustomDeck"]["1"]["FaceURL"]).size == (750, 1050)
    assert (colours(card, "FaceURL"), colours(card, "BackURL")) == ([(0, 0, 128)], [(0, 255, 0)])


def test_a_full_sheet_of_poker_cards_is_as_fine_as_the_limit_allows(export):
    (pile,) = export(deck(70, "poker"))
    assert picture(pile["CustomDeck"]["1"]["FaceURL"]).size == (4090, 7 * 573)


def test_each_card_keeps_its_own_back(export):
    (pile,) = export(deck(71, back="#40{{ own }}00"))
    assert colours(pile, "BackURL") == [(64, n, 0) for n in range(71)]


@pytest.mark.parametrize("count", [1, 2])
def test_copies_share_a_slot(export, count):
    (pile,) = export(deck(count, copies=40))
    assert pile["DeckIDs"] == [100 + n for n in range(count) for _ in range(40)]
    assert (pile["CustomDeck"]["1"]["NumWidth"], pile["CustomDeck"]["1"]["NumHeight"]) == (2, 2)


def test_each_size_is_a_pile_at_its_own_scale_and_a_missing_back_is_white(export):
    wide = "  - {size: [44.45, 22.225], copies: 2, front: [{rect: {size: trim, fill: '#ff0000'}}]}\n"
    first, second = export(deck(1, "poker") + wide, warns="deck.yaml:10: these cards have no back")
    assert (first["Transform"]["scaleX"], second["Transform"]["scaleX"]) == (1, 0.25)
    assert second["Transform"]["posX"] - first["Transform"]["posX"] > (2.5 + 1.75) / 2
    assert second["DeckIDs"] == [200, 200]
    assert colours(second, "FaceURL") == [(255, 0, 0)] * 2
    assert colours(second, "BackURL") == [(255, 255, 255)] * 2


def test_a_board_is_a_tile_that_lies_face_up(export):
    (board,) = export(deck(1, "[500, 88.9]") + "print: {mode: tile}")
    assert (board["Name"], board["Transform"]["rotZ"]) == ("Custom_Tile", 0)
    # As deep as a poker card, which is 3.06 units. A tile is 2.
    assert board["Transform"]["scaleZ"] == 1.53
    front, back = (picture(board["CustomImage"][side]) for side in ("ImageURL", "ImageSecondaryURL"))
    assert (front.width, front.getpixel((9, 9)), back.getpixel((9, 9))) == (4096, (0, 0, 128), (0, 255, 0))


def test_pages_lie_face_up_with_the_first_on_top_and_stay_out_of_hands(export):
    (pile,) = export(deck(3) + "print: {mode: page}")
    assert colours(pile, "FaceURL") == [(n, 0, 128) for n in (2, 1, 0)]
    assert (pile["Transform"]["rotZ"], pile["ContainedObjects"][0]["Hands"]) == (0, False)


def test_a_shaped_piece_is_a_token_whose_back_is_its_second_state(export):
    tokens = export(deck(2, "[20, 10]\n    cut: ellipse", copies=2))
    assert [token["Name"] for token in tokens] == ["Custom_Token"] * 4
    spots = [(token["Transform"]["posX"], token["Transform"]["posY"]) for token in tokens]
    assert (len(set(spots)), len(dict(spots))) == (4, 2), "copies lie on each other"
    for state, colour in (tokens[2], (1, 0, 128)), (tokens[2]["States"]["2"], (0, 255, 0)):
        face = Image.open(Path("/", state["CustomImage"]["ImageURL"].removeprefix("file:///")))
        left, top, right, bottom = face.getchannel("A").getbbox()
        assert 0 < left < right < face.width == face.height
        assert face.getpixel((face.width // 2,) * 2) == (*colour, 255)
        assert face.getpixel((left + 2, top + 2))[3] == 0
        mm_per_pixel = state["Transform"]["scaleX"] * 3.7 * (88.9 / 3.06) / face.width
        assert [(right - left) * mm_per_pixel, (bottom - top) * mm_per_pixel] == pytest.approx(
            [20, 10], abs=0.2
        )


def test_a_whole_game_is_one_saved_object_that_can_be_sent(cli, write, tmp_path):
    net = "  - {size: 20, cut: ellipse, folds: M0 10H20, front: [{rect: {size: 9}}]}\n"
    write("game/kit.yaml", "format: 1\nparts: {a: a.yaml, b: {file: b.yaml, extra: true}, c: c.yaml}")
    write("game/a.yaml", deck(3))
    write("game/b.yaml", deck(2, back="#0000ff") + net)
    write("game/c.yaml", deck(2, "30\n    cut: hexagon"))
    run = cli("export", "game", "--for", "tabletop-simulator", "--base-url", "https://example.org/a/")
    assert "b.yaml:10: these pieces are left out" in run.err
    folder = tmp_path / "output/game-tabletop-simulator"
    text = (folder / "game.json").read_text(encoding="utf-8")
    assert set(re.findall('URL": "(.*)"', text)) == {
        f"https://example.org/a/{p.name}" for p in folder.glob("*.png")
    }
    guids = re.findall('"GUID": "(.*)"', text)
    assert len(set(guids)) == len(guids) == 4 + 3 + 4
    first, second, *tokens = json.loads(
        text.replace("https://example.org/a", f"file:///{folder.as_posix()}")
    )["ObjectStates"]
    assert not set(first["DeckIDs"]) & set(second["DeckIDs"])
    assert colours(first, "BackURL") + colours(second, "BackURL") == [(0, 255, 0)] * 3 + [(0, 0, 255)] * 2
    assert len({each["Transform"]["posX"] for each in (first, second, *tokens)}) == 4


@pytest.mark.parametrize(
    "url", ["", "example.org", "C:\\me", "https://me:secret@example.org", "https://example.org/?a"]
)
def test_a_base_url_is_a_web_folder(cli, write, url):
    run = cli(
        "export", write("deck.yaml", deck(1)), "--for", "tabletop-simulator", "--base-url", url, status=1
    )
    assert "must be the web address of a folder" in run.err


def test_sheets_of_an_earlier_export_are_removed(export):
    export(deck(71, back="#40{{ own }}00"))
    export(deck(3))
    left = sorted(path.name for path in Path("für mich/deck-tabletop-simulator").iterdir())
    assert left == ["back-01.png", "deck.json", "faces-01.png"]
