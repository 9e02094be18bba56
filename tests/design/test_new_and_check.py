import re
from pathlib import Path

import pytest
from PIL import Image

from playpress.base import files
from support.pdfs import Pdf

FAULTY = """
    palette:
      brick: {colour: "#b5482a", cue: teams}
      moss: {colour: "#6b7a1f", cue: teams}
    data:
      cards: {file: cards.csv, expect: 5}
    components:
      unused: {body: [{rekt: {}}]}
    pieces:
      - for: card in cards
        size: poker
        front:
          - rect: {size: trim, fill: lightyellow}
          - image: {file: small.png, size: 30}
          - image: {file: gone.svg, size: 30}
          - {text: {value: "{{ card.word }}", size: [30, 6], min_pt: 9}, at: [0, 20]}
          - {text: {value: Edge}, anchor: top-left, at: [1, 1]}
          - {text: {value: Small print, pt: 4}, at: [0, 30]}
          - {text: {value: Pale, fill: yellow}, at: [0, -30]}
          - {image: {file: small.png, mono: no-mono.png, size: 3}, at: [20, -30]}
          - {ellipse: {size: 5}, at: [0, 200]}
          - {text: {value: Over}, at: [0, -30]}
"""


@pytest.mark.parametrize("game", ["kersplatt", "kingdom"])
def test_a_copy_is_self_contained_and_prints_the_same_kit(cli, kits, game):
    cli("new", game, "my copy")
    layouts = "".join(path.read_text(encoding="utf-8") for path in Path("my copy").glob("*.yaml"))
    # The ready-made parts are part of the language, like elements.
    assert set(re.findall(r"builtin:[\w./-]+", layouts)) <= {"builtin:tuck-box.yaml", "builtin:standee.yaml"}
    assert all(
        Path("my copy", name).exists() for name in ("deck.yaml", "card-template.svg", "layout.schema.json")
    )
    cli("all", "--layouts", "my copy", "--code", "PANDA-472")
    assert Pdf(f"output/{game}.pdf").bytes == kits()[game].bytes


def test_edits_to_a_copy_reach_the_paper(cli):
    cli("new", "kingdom", "mine")
    words = Path("mine/words.csv")
    words.write_text(re.sub(r"red,heart,\w+", "red,heart,Marzipan", words.read_text(), count=1))
    cli("kingdom", "deck", "--layouts", "mine")
    assert Pdf("output/kingdom-deck.pdf").text().count("Marzipan") == 3
    assert "is a copy of kingdom" in cli("kersplatt", "--layouts", "mine", status=1).err


def test_a_worked_example_left_behind_by_an_edit_is_pointed_out(cli):
    cli("new", "kingdom", "mine")
    game = Path("mine/game.yaml")
    game.write_text(game.read_text().replace("stories: 4", "stories: 3"))
    assert "still scored for the original towers" in cli("kingdom", "rules", "--layouts", "mine").err


@pytest.mark.parametrize(
    ("game", "old", "new", "status"),
    [
        ("kingdom", "all_symbols: [", "all_symbols: [[1], ", 1),
        ("kersplatt", "pawns_to_win: 2", "pawns_to_win: 5", 0),
    ],
)
def test_a_game_that_cannot_be_played_is_traced_to_its_line(cli, game, old, new, status):
    cli("new", game, "mine")
    path = Path("mine/game.yaml")
    path.write_text(path.read_text().replace(old, new))
    assert re.search(r"game.yaml:\d+: ", cli(game, "rules", "--layouts", "mine", status=status).err)


def test_new_never_overwrites(cli, write):
    write("mine/deck.csv", "precious")
    assert "deck.csv is in the way" in cli("new", "blank", "mine", status=1).err
    assert [path.read_text() for path in Path("mine").iterdir()] == ["precious"]


@pytest.mark.parametrize(
    "folder", sorted({path.parent for path in files.LAYOUTS.glob("*/*.yaml")}), ids=lambda folder: folder.name
)
def test_our_own_layouts_pass_a_strict_check(cli, folder):
    assert "no problems found" in cli("check", folder, "--strict").out


def test_check_lists_every_problem_once_and_writes_nothing(cli, write, tmp_path):
    write("game/deck.yaml", FAULTY)
    write("game/cards.csv", "word\nfine\nPneumonoultramicroscopic\nA\U00031350\nalso fine\n")
    Image.new("RGB", (60, 60), "gold").save(tmp_path / "game/small.png")
    report = cli("check", "game", "--json", status=1).json
    found = sorted(report["errors"] + report["warnings"], key=lambda problem: problem["line"])
    expected = [
        (3, "look alike to a colour-blind player"),
        (5, "not the expected 5"),
        (7, "rekt"),
        (12, "short of the bleed"),
        (13, "only 51 dpi"),
        (14, "gone.svg"),
        (15, "Pneumono"),
        (15, "U+31350"),
        (16, "outside the safe area"),
        (17, "4 pt"),
        (18, "weak contrast"),
        (19, "no-mono.png"),
        (20, "wholly off the piece"),
        (21, 'overlaps "Pale"'),
    ]
    assert [problem["line"] for problem in found] == [line for line, _ in expected]
    for problem, (_, words) in zip(found, expected, strict=True):
        assert words in problem["message"]
        assert problem["hint"]
    assert [problem["row"]["line"] for problem in found[6:8]] == [3, 4]
    assert [path.name for path in tmp_path.iterdir()] == ["game"]


def test_only_strict_fails_on_warnings(cli, write):
    write("deck.yaml", "pieces: [{size: poker, front: [{text: {value: Small, pt: 4}}]}]")
    assert "0 errors and 1 warning" in cli("check", "deck.yaml").out
    cli("check", "deck.yaml", "--strict", status=1)


def test_contrast_is_checked_in_each_ink(cli, write):
    layout = """
        palette: {night: {colour: navy, saver: white}}
        pieces: [{size: poker, front: [{rect: {size: bleed, fill: night}}, {text: {value: Hi, fill: white}}]}]
    """
    (warning,) = cli("check", write("deck.yaml", layout), "--json").json["warnings"]
    assert warning["message"].endswith("#ffffff on #ffffff with --ink saver")


def test_a_file_that_nothing_includes_is_checked_too(cli, write):
    write("game/deck.yaml", "pieces: [{size: poker, front: []}]")
    write("game/board.yaml", "peices: []")
    assert 'Did you mean "pieces"?' in cli("check", "game", status=1).err


def test_a_palette_may_give_each_set_its_own_colour(cli, write):
    cli("new", "kersplatt", "mine")
    layout = """
        let: {set_number: 0}
        palette: {team: "{{ ['white', 'red', 'blue'][set_number] }}"}
        pieces: [{size: poker, front: [{rect: {size: trim, fill: team}}]}]
    """
    write("mine/deck.yaml", layout)
    cli("kersplatt", "deck", "--layouts", "mine", "--sets", 2)
    pdf = Pdf("output/kersplatt-deck.pdf")
    assert [tuple(pdf.pixels(page)[200, 150]) for page in (0, 1)] == [(255, 0, 0), (0, 0, 255)]
