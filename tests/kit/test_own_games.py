"""Any folder with a kit.yaml prints for a family or a class, with no Python."""

import re
from hashlib import sha256
from pathlib import Path

import pytest
import yaml

import playpress
from support.pdfs import Pdf

WORDS = yaml.safe_load((Path(__file__).with_name("bingo") / "words.yaml").read_bytes())["let"]["word_list"]
NAMES = ["Ada", "Zoë", "Sam", "Cy", "Dee"]

pytestmark = pytest.mark.usefixtures("bingo")


def shuffled(words, key):
    return [words[i] for i in sorted(range(len(words)), key=lambda i: sha256(f"{key}/{i}".encode()).digest())]


def squares(pdf, words=WORDS):
    return [word.text for page in range(len(pdf)) for word in pdf.words(page) if word.text in words]


def test_each_pupil_and_spare_has_the_card_that_the_code_and_their_number_give(cli):
    arguments = "--names", ",".join(NAMES), "--group-size", 3, "--spares", 1, "--code", "oak", "--json"
    report = cli("print", "bingo", "cards", *arguments).json
    first, second = (deal["code"] for deal in report["deals"])
    keys = [f"{code}/{number}" for number, code in enumerate([first] * 3 + [second] * 2 + [first], 1)]
    pdf = Pdf("output/bingo-cards.pdf")
    assert (first, report["warnings"]) == ("OAK", [])
    assert squares(pdf) == [word for key in keys for word in shuffled(WORDS, key)[:9]]
    assert re.findall("|".join(NAMES), pdf.text()) == NAMES


def test_a_class_is_collated_under_a_cover_whose_sheet_numbers_are_true(cli, write):
    write("class.csv", "\n".join(["Name", *NAMES]))
    report = cli("print", "bingo", "--roster", "class.csv", "--group-size", 3, "--spares", 1, "--json").json
    pdf, (first, second) = Pdf("output/bingo.pdf"), (deal["code"] for deal in report["deals"])
    assert [(title, page) for depth, title, page in pdf.bookmarks() if depth == 0] == [
        ("Word Bingo plan", 0),
        ("Table 1", 1),
        ("Table 2", 4),
        ("Spares", 6),
    ]
    for said in ("5 players", "7 sheets", "2–4", "5–6", f"Ada Zoë Sam {first}", f"Cy Dee {second}"):
        assert said in pdf.text(0)


def test_a_family_gets_no_cover_and_a_fresh_code_that_prints_again(cli):
    (deal,) = cli("print", "bingo", "--json").json["deals"]
    assert (deal["symbols"], deal["turns"]) == ([], [])
    before = Pdf("output/bingo.pdf")
    assert (len(before), len(squares(before))) == (3, 4 * 9 + 1)
    assert f"add: --code {deal['code']}\n" in cli("print", "bingo/kit.yaml", "--code", deal["code"]).out
    assert Pdf("output/bingo.pdf").bytes == before.bytes


def test_a_class_too_large_for_one_table_is_split(cli):
    assert len(cli("print", "bingo", "calls", "--players", 41, "--json").json["deals"]) == 2


def test_options_words_and_games_reach_the_parts(cli, write):
    words = [f"w{number}" for number in range(20)]
    write("words.txt", "\n".join(words))
    arguments = "--set", "side=4", "--words", "words.txt", "--games", 2, "--players", 1, "--json"
    deals = cli("print", "bingo", "cards", *arguments).json["deals"]
    expected = [word for deal in deals for word in shuffled(words, f"{deal['code']}/1")[:16]]
    assert (len(deals), squares(Pdf("output/bingo-cards.pdf"), words)) == (2, expected)


@pytest.mark.parametrize(
    ("option", "typed", "printed"),
    [
        ("{type: int}", "21", "42"),
        ("{type: float}", "1.25", "2.5"),
        ("{type: text}", "21", "2121"),
        ("{default: 1}", "4", "8"),
        ("{choices: [Up, down]}", "UP", "UpUp"),
    ],
)
def test_an_option_has_its_type(cli, bingo, option, typed, printed):
    bingo("kit.yaml", "options:", f"options:\n  note: {option}")
    bingo(
        "calls.yaml",
        "print: {mode: page}",
        "print: {mode: page, note: '<{{ note + note }}>'}\nlet: {note: 0}",
    )
    cli("print", "bingo", "calls", "--set", f"note={typed}")
    assert f"<{printed}>" in Pdf("output/bingo-calls.pdf").text()


def test_a_part_for_the_kit_is_printed_once_and_an_extra_only_when_named(cli, bingo):
    bingo(
        "kit.yaml",
        "calls.yaml, per: table}",
        "calls.yaml, per: kit}\n  more: {file: calls.yaml, extra: true}",
    )
    cli("print", "bingo", "--players", 4, "--group-size", 2)
    assert Pdf("output/bingo.pdf").text().count("Words to call") == 2  # its footer, and the cover's line
    assert cli("print", "bingo", "more", "--json").json["files"][0]["path"] == "output/bingo-more.pdf"


def test_hopscoff_has_class_sets(cli):
    report = cli("print", "hopscoff", "--names", ",".join(NAMES), "--spares", 1, "--json").json
    cover = Pdf("output/hopscoff.pdf").text(0)
    assert (report["warnings"], report["deals"], report["files"][0]["sheets"]) == ([], [], 13)
    assert re.search(r"Set 1 Ada Zoë Sam 2–5 Set 2 Cy Dee 6–9 Set 3", cover)


@pytest.mark.parametrize("game", ["kersplatt", "kingdom"])
def test_print_gives_what_the_games_own_command_gives(cli, kits, game):
    cli("print", game, *["--code", "PANDA-472"] * (game == "kingdom"))
    assert Pdf(f"output/{game}.pdf").bytes == kits()[game].bytes


def test_a_folder_wins_over_a_built_in_game_and_says_so(cli, tmp_path):
    (tmp_path / "bingo").rename(tmp_path / "kingdom")
    assert "your folder kingdom" in cli("print", "kingdom").out
    assert "Bingo" in Pdf("output/kingdom.pdf").text()
    cli("kingdom", "rules")
    assert "Sparkle" in Pdf("output/kingdom-rules.pdf").text()


def test_games_lists_parts_options_and_what_each_takes(cli):
    listed = {game["name"]: game for game in cli("games", "--json").json["games"]}
    assert {name: game["takes"] for name, game in listed.items()} == {
        "hopscoff": ["sets"],
        "kersplatt": ["names", "code", "sets"],
        "kingdom": ["names", "words", "code"],
    }
    board = listed["kersplatt"]["options"][0]
    assert (board["name"], board["default"], board["parts"]) == ("board", "standard", ["rules", "board"])
    assert "Squares along each side: 3, 4. Default: 3" in cli("games", "bingo").out


def test_the_python_api_prints_a_folder(tmp_path):
    game = playpress.Game(tmp_path / "bingo", ["cards"], {"side": 4}, code="OAK", players=1)
    report = playpress.print_games(game, output=playpress.Output(tmp_path / "out"))
    assert squares(Pdf(report.files[0].path)) == shuffled(WORDS, "OAK/1")[:16]
    assert playpress.list_games(tmp_path / "bingo")[0].players == (1, 40)


def test_a_layout_that_is_called_kit_stays_a_layout(cli, write):
    write("old/kit.yaml", "pieces: [{size: poker, front: [{text: {value: Hello}}]}]")
    cli("build", "old")
    assert "Hello" in Pdf("output/kit.pdf").text()
    assert cli("print", "old", "--json").json["files"][0]["path"] == "output/kit.pdf"


def test_build_passes_over_the_kit_file(cli):
    assert [Path(file["path"]).name for file in cli("build", "bingo", "--json").json["files"]] == [
        "calls.pdf",
        "cards.pdf",
    ]
