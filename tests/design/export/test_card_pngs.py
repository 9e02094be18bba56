from pathlib import Path
from typing import get_args

import numpy as np
import pytest
from PIL import Image

import playpress
from playpress.base.files import LAYOUTS
from playpress.commands.exporting import Target
from playpress.design.export.exporting import TARGETS
from support.pdfs import box_of, where

CARD = """
format: 1
pieces:
  - size: {size}
    front:
      - rect: {{size: bleed, fill: "#0000ff"}}
      - rect: {{size: [20, 4], fill: "#ff0000"}}
        anchor: top-left
        at: [5, 5]
    back:
      - rect: {{size: [20, 4], fill: "#00ff00"}}
        at: [0, -20]
"""
POKER = CARD.format(size="poker")


@pytest.fixture
def export(cli, write):
    def exported(layout, *options, target="gamecrafter", warns=""):
        run = cli("export", write("deck.yaml", layout).name, "--for", target, "--json", *options)
        assert warns in run.err if warns else not run.err
        paths = [Path(file["path"]) for file in run.json["files"]]
        assert set(paths) == set(Path(f"output/deck-{target}").glob("*.png"))
        return {path.stem: pixels(path) for path in paths}

    return exported


def pixels(path):
    with Image.open(path) as picture:
        assert (picture.mode, round(picture.info["dpi"][0])) == ("RGB", 300)
        return np.asarray(picture, dtype=np.int16)


@pytest.mark.parametrize(
    ("target", "size", "width", "height", "bleed"),
    [
        ("gamecrafter", "poker", 825, 1125, 37.5),
        ("gamecrafter", "bridge", 750, 1125, 37.5),
        ("gamecrafter", "mini", 600, 825, 37.5),
        ("gamecrafter", "jumbo", 1125, 1725, 37.5),
        ("gamecrafter", "[57.2, 89]", 750, 1125, 37.5),
        ("makeplayingcards", "poker", 822, 1122, 36),
        ("makeplayingcards", "mini", 597, 822, 36),
        ("makeplayingcards", "tarot", 897, 1497, 36),
    ],
)
def test_faces_have_the_exact_size_and_art_fills_the_bleed(export, target, size, width, height, bleed):
    faces = export(CARD.format(size=size), target=target)
    assert {name: face.shape for name, face in faces.items()} == dict.fromkeys(
        ["0001-front", "back"], (height, width, 3)
    )
    blue = where(faces["0001-front"], "#0000ff", tolerance=0)
    assert all(edge.all() for edge in (blue[0], blue[-1], blue[:, 0], blue[:, -1]))
    corner = box_of(where(faces["0001-front"], "#ff0000"), px_per_mm=1)[:2]
    assert corner == pytest.approx([bleed + 5 / 25.4 * 300] * 2, abs=1.5)


def test_a_wide_card_stands_upright_with_both_tops_at_one_edge(export):
    faces = export(CARD.format(size="[88.9, 63.5]"))
    assert faces["back"].shape == faces["0001-front"].shape == (1125, 825, 3)
    # The front's right edge is the back's left.
    assert box_of(where(faces["0001-front"], "#ff0000"), 1)[0] > 600
    assert box_of(where(faces["back"], "#00ff00"), 1)[2] < 225


def test_copies_own_backs_and_missing_backs_all_get_files(export):
    plain = "  - {size: poker, copies: 2, front: [{rect: {size: bleed, fill: black}}]}"
    faces = export(POKER + plain, warns="deck.yaml:12: these cards have no back")
    assert list(faces) == [f"000{n}-{side}" for n in (1, 2, 3) for side in ("front", "back")]
    assert where(faces["0001-back"], "#00ff00").any()
    assert (faces["0003-front"].max(), faces["0003-back"].min()) == (0, 255)


def test_faces_that_differ_in_one_detail_are_not_taken_for_copies(export):
    changes = ["value: A", "value: B", "value: A, pt: 13", "value: A, fill: red", "value: A, stroke: red"]
    changes += ["value: A}, at: [1, 0], let: {", "value: A}, opacity: 0.5, let: {", "value: A"]
    pieces = "".join(f"  - {{size: mini, back: [], front: [{{text: {{{each}}}}}]}}\n" for each in changes)
    fronts = [face.tobytes() for name, face in export(f"pieces:\n{pieces}").items() if "front" in name]
    assert (len(fronts), len(set(fronts))) == (8, 7)


def test_each_size_is_a_deck_and_stale_files_go_but_not_the_users_own(export, write):
    mini = "  - {size: mini, front: [], back: []}"
    assert list(export(POKER + mini)) == ["poker-0001-front", "poker-back", "mini-0001-front", "mini-back"]
    notes = write("output/deck-gamecrafter/order.txt", "12 decks")
    assert list(export(POKER)) == ["0001-front", "back"]
    assert notes.exists()


def test_card_size_and_ink_are_applied_but_not_the_ink_of_the_printer_at_home(export, monkeypatch):
    monkeypatch.setenv("PLAYPRESS_INK", "mono")
    assert export(POKER)["0001-front"][0, 0].tolist() == [0, 0, 255]
    front = export(POKER, "--card-size", "mini", "--ink", "mono")["0001-front"]
    assert (front.shape, front[0, 0].tolist()) == ((825, 600, 3), [29, 29, 29])


def test_text_is_held_to_the_services_safe_zone_and_not_the_layouts(export):
    layout = """
    pieces:
      - size: poker
        safe: 0
        back: []
        front:
          - {text: {value: Hello}, anchor: left, at: [%s, 0]}
    """
    export(layout % 2, warns='deck.yaml:6: the text "Hello" is outside the safe area')
    export(layout % 3.2)


def test_art_that_stops_at_the_cut_is_a_warning(export):
    export(POKER.replace("size: bleed", "size: trim"), warns="stops short of the bleed")


@pytest.mark.parametrize(
    ("layout", "options", "message"),
    [
        (CARD.format(size="[63, 88]"), ["gamecrafter"], "63 x 88 mm cannot be exported for The Game Crafter"),
        (CARD.format(size="mini-us"), ["makeplayingcards"], "add --card-size mini"),
        (CARD.format(size="bridge"), ["drivethrucards"], "add --card-size poker"),
        (POKER + "print: {mode: tile}", ["gamecrafter"], "prints only cards"),
        (POKER, ["gamecrafter", "--icc", "deck.yaml"], "--icc is only for"),
        (POKER.replace("#0000ff", "bleu"), ["tabletop-simulator"], 'deck.yaml:5: there is no colour "bleu"'),
    ],
)
def test_what_cannot_be_exported_is_refused(cli, write, layout, options, message):
    assert message in cli("export", write("deck.yaml", layout).name, "--for", *options, status=1).err
    assert not Path("output").exists()


def test_the_library_has_the_commands_targets_and_shows_progress(tmp_path):
    assert get_args(Target) == tuple(TARGETS)
    with pytest.raises(playpress.InputError, match="there is no target"):
        playpress.export_cards("deck.yaml", "gamecrafters")
    steps = {}

    def progress(items, doing):
        steps[doing] = len(items)
        return items

    deck = LAYOUTS / "kersplatt" / "deck.yaml"
    report = playpress.export_cards(deck, "gamecrafter", tmp_path, card_size="mini", progress=progress)
    assert len(report.files) == 51
    assert steps["Rendering"] == len({Image.open(file.path).tobytes() for file in report.files}) < 51
