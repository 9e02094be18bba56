"""Every command names a game as `GAME [PART]...`, and a kit's options are its flags."""

import re
from pathlib import Path

import pytest

import playpress
from playpress import Game, Job, Kersplatt, Kingdom, Output
from support.layouts import saying
from support.pdfs import Pdf


def written(run):
    return [Path(file["path"]).name for file in run.json["files"]]


def squares(name="bingo-cards"):
    """How many words the first card has."""
    return len(Pdf(Path("output", f"{name}.pdf")).text(0).split())


@pytest.mark.parametrize(
    ("arguments", "files"),
    [
        ("hopscoff rules", ["hopscoff-rules.pdf"]),
        ("print Kersplatt rules", ["kersplatt-rules.pdf"]),
        ("print bingo cards calls", ["bingo-cards.pdf", "bingo-calls.pdf"]),
        ("print bingo/kit.yaml", ["bingo.pdf"]),
        ("print plain/deck.yaml", ["deck.pdf"]),
        ("print plain deck", ["deck.pdf"]),
        ("build kersplatt rules", ["rules.pdf"]),
        ("build bingo cards", ["cards.pdf"]),
        ("export kersplatt deck --for drivethrucards", ["kersplatt-deck-drivethrucards.pdf"]),
    ],
)
def test_a_game_is_a_name_a_folder_or_a_layout(cli, bingo, write, arguments, files):
    write("plain/deck.yaml", saying("Hello"))
    assert written(cli(*arguments.split(), "--json")) == files


@pytest.mark.parametrize("game", ["kingdom tally", "bingo cards", "bingo/cards.yaml"])
def test_check_takes_each_kind_of_name(cli, bingo, game):
    assert cli("check", *game.split(), "--json").json["errors"] == []


def test_check_looks_only_at_the_parts_named(cli, bingo):
    bingo("cards.yaml", "player.name", "nope")
    cli("check", "bingo", "calls")
    assert cli("check", "bingo", "cards", "--json", status=1).json["errors"][0]["file"].endswith("cards.yaml")


def test_art_lists_the_pictures_of_a_part_or_of_a_layout_with_no_kit(cli, write):
    assert {
        part for each in cli("art", "kersplatt", "rules", "--json").json["pictures"] for part in each["parts"]
    } == {"rules"}
    write(
        "plain/dot.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1"/></svg>',
    )
    write(
        "plain/deck.yaml",
        "format: 1\npieces:\n  - size: poker\n    front: [{image: {file: dot.svg, size: 20}}]\n",
    )
    for game in ("plain", "plain/deck.yaml"):
        (picture,) = cli("art", game, "--json").json["pictures"]
        assert (picture["name"], picture["parts"]) == ("dot.svg", ["deck"])


def test_playtest_takes_each_kind_of_name(cli):
    cli("new", "kersplatt", "mine")
    reports = [
        cli("playtest", game, "--games", 3, "--json").json for game in ("kersplatt", "mine", "mine/deck.yaml")
    ]
    assert reports[0]["games"] == 3
    assert reports[0] == reports[1] == reports[2]
    assert cli("playtest", "hopscoff", "--json", status=1).json["errors"][0]["code"] == "no-engine-to-play"


def test_translate_takes_a_layout_for_its_folder_and_leaves_a_built_in_game_alone(cli, bingo):
    bingo("cards.yaml", "title: Bingo", "title: !t Bingo")
    cli("translate", "bingo/cards.yaml", "it")
    assert "Bingo cards" in Path("bingo/languages/it.po").read_text(encoding="utf-8")
    assert "playpress new" in cli("translate", "kingdom", "it", status=1).err


def test_preview_is_given_the_game_and_its_parts(cli, monkeypatch):
    served = []
    monkeypatch.setattr("playpress.web.preview.serve", lambda *arguments: served.extend(arguments))
    cli("preview", "kingdom", "playmat")
    assert (str(served[0]), served[-1]) == ("kingdom", ["playmat"])


@pytest.mark.parametrize(
    "command", ["print", "build", "check", "art", "export --for gamecrafter", "playtest"]
)
def test_a_mistyped_game_or_part_has_a_code_and_a_field(cli, command):
    (problem,) = cli(*command.split(), "kingdon", "--json", status=1).json["errors"]
    assert (problem["code"], problem["field"]) == ("no-such-game", "game")
    assert '"kingdom"' in problem["hint"]
    if command != "playtest":
        (problem,) = cli(*command.split(), "kingdom", "dek", "--json", status=1).json["errors"]
        assert (problem["code"], problem["field"]) == ("no-such-part", "parts")


@pytest.mark.parametrize(
    "arguments",
    [
        "bingo cards --side 4",
        "bingo cards --side=4",
        "--side 4 bingo cards",
        "--side=4 bingo cards",
        "--label kingdom --side 4 bingo cards",
        "bingo cards --set side=4",
    ],
)
def test_an_option_is_a_flag_wherever_it_stands(cli, bingo, arguments):
    label = ["--label", "kingdom"] * ("--label" in arguments)
    cli("print", "bingo", "cards", "--players", 1, *label)
    usual = squares()
    cli("print", *arguments.split(), "--players", 1)
    assert squares() - usual == 16 - 9


@pytest.mark.parametrize("command", ["print bingo/cards.yaml", "build bingo/cards.yaml", "build bingo"])
def test_a_layout_takes_the_flags_of_its_kit(cli, bingo, command):
    cli(*command.split())
    usual = squares("cards")
    assert cli(*command.split(), "--side", 4).err == ""
    assert squares("cards") - usual == 16 - 9


def test_a_flags_value_may_be_a_games_name_and_a_switch_may_come_first(cli):
    for arguments in ("--kingdom kersplatt kingdom", "--short-spellbook kingdom --kingdom kersplatt"):
        cli("print", *arguments.split(), "playmat", "--players", 1)
        assert "kersplatt" in Pdf(Path("output/kingdom-playmat.pdf")).text(0)


def test_an_option_that_cannot_be_a_flag_is_given_with_set(cli, bingo):
    bingo(
        "kit.yaml",
        "options:",
        "options:\n  label: {type: text}\n  level: {type: text, personal: reading level}",
    )
    bingo("cards.yaml", "let:\n", "let:\n  label: ''\n")
    bingo("cards.yaml", "{{ player.name }}", "{{ label }}")
    cli("print", "bingo", "cards", "--side", 3, "--set", "label=Heading", "--label", "Footer")
    assert {"Heading", "Footer"} <= set(re.findall(r"\w+", Pdf(Path("output/bingo-cards.pdf")).text(0)))
    assert "--set label=" in cli("games", "bingo").out


@pytest.mark.parametrize(
    "arguments",
    [
        "print bingo",
        "print bingo --side 4",
        "print bingo --side=4",
        "print --side 4 bingo",
        "print --wild bingo kingdom",
        "print bingo/cards.yaml --side 4",
        "print bingo --help",
        "hopscoff --layouts=bingo --side 4",
    ],
)
def test_a_broken_kit_is_reported_whatever_flags_are_given(cli, bingo, arguments):
    bingo("kit.yaml", "choices:", "choises:")
    (problem,) = cli(*arguments.split(), "--json", status=1).json["errors"]
    assert (Path(problem["file"]).name, problem["line"]) == ("kit.yaml", 6)


def test_a_mistyped_flag_is_wrong_usage(cli, bingo, write):
    assert "--side" in cli("print", "bingo", "--sid", 4, status=2).err
    cli("print", "--side", "x" * 300, "bingo", status=2)
    cli("print", write("deck.yaml", saying("Hello")), "--side", 4, status=2)


@pytest.mark.parametrize(
    ("arguments", "code", "field"),
    [
        ("kingdom --reveal tear", "not-a-choice", "reveal"),
        ("kingdom --turns-per-page 37", "number-too-large", "turns_per_page"),
        ("kingdom --symbols heart,star", "wrong-number-of-choices", "symbols"),
        ("kingdom --set default_title=A --set reveel=fold", "no-such-option", "reveel"),
        ("kingdom --paper a44", "no-such-paper", "paper"),
        ("kingdom --roster class.csv", "file-not-found", "roster"),
        ("kingdom --words words.txt", "file-not-found", "words"),
        (f"kingdom --code {'A' * 25}", "not-a-code", "code"),
        ("kingdom tally --changed-since old.pdf", "file-not-found", "changed_since"),
    ],
)
def test_a_problem_in_json_has_a_code_and_a_field(cli, arguments, code, field):
    (problem,) = cli(*arguments.split(), "--json", status=None).json["errors"]
    assert (problem["code"], problem["field"]) == (code, field)


def test_help_is_short_and_starts_with_a_parents_options(cli, bingo):
    short, whole = (
        re.sub(r"\x1b\[[\d;]*m", "", cli("print", "bingo", flag).out) for flag in ("--help", "--help-all")
    )
    explained = re.findall(r"(?m)^. (--[\w-]+) .*\w", short)
    assert explained[:3] == ["--names", "--paper", "--ink"]
    assert "--side" in explained
    assert "Squares along each side" in short
    assert len(explained) <= 20
    assert "--bleed" in short
    assert "past each cut" not in short
    assert "past each cut" in whole


@pytest.mark.parametrize(
    ("game", "listed", "unlisted"),
    [
        ("kingdom", "--words --week --code --games --theme --preset --picture", "--sets"),
        ("kersplatt", "--code --games --sets --theme --preset", "--words --week"),
        ("hopscoff", "--sets --picture", "--words --week --code --games --theme --preset"),
        ("print bingo", "--words --code", "--sets --theme --preset --picture"),
        ("export hopscoff", "--for --sets", "--words --code"),
        ("all", "--words --sets --theme", ""),
    ],
)
def test_help_lists_only_the_flags_that_the_game_can_use(cli, bingo, game, listed, unlisted):
    for flag in ("--help", "--help-all"):
        words = set(re.sub(r"\x1b\[[\d;]*m", "", cli(*game.split(), flag).out).split())
        assert set(listed.split()) <= words
        assert words.isdisjoint([*unlisted.split(), "VALUE", "[x>=1]"])


def test_help_is_given_for_a_game_with_a_broken_layout(cli, bingo):
    bingo("cards.yaml", "pieces:", "peaces:")
    assert "--side" in cli("print", "bingo", "--help").out


@pytest.mark.parametrize(
    ("game", "arguments"),
    [
        (Kersplatt(["board"], board="one-sheet"), "kersplatt board --board one-sheet"),
        (
            Kingdom(
                ["spellbook"],
                code="OAK",
                symbols=["gem", "bolt", "star", "heart"],
                options={"reveal": "fold"},
            ),
            "kingdom spellbook --code OAK --symbols heart,star,gem,bolt --reveal fold",
        ),
        (Game("hopscoff", ["rules"]), "hopscoff rules"),
    ],
)
def test_a_job_prints_what_its_command_does(cli, game, arguments):
    (file,) = playpress.run(Job([game], output=Output("api")).changed(games=1, ink="mono")).files
    cli(*arguments.split(), "--ink", "mono")
    assert file.path.read_bytes() == Path("output", file.path.name).read_bytes()
