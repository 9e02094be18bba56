import json
import re
from random import Random

import pytest
import typer
from typer.testing import CliRunner

from playpress.base import files
from playpress.commands.playtest import playtest_command

DECK = "kind,colour,colour2,number,copies\n"
RING = "number,colour\n" + "".join(
    f"{i % 9 + 1},{('red', 'yellow', 'green', 'blue')[i % 4]}\n" for i in range(108)
)

app = typer.Typer()
app.command()(playtest_command("playtest", []))


def run(*arguments, **runner):
    return CliRunner(**runner).invoke(app, [str(it) for it in arguments], catch_exceptions=False)


def report(*arguments, status=0):
    result = run(*arguments, "--json")
    assert result.exit_code == status, result.output
    return json.loads(result.stdout)


def said(problems):
    return "\n".join(f"{it['message']} {it['hint']}" for it in problems)


@pytest.mark.parametrize(
    ("options", "median"),
    [(["--players", 2], 54), (["--players", 3], 68), (["--players", 4], 77), (["--younger"], 70)],
)
def test_kersplatt_is_fair_and_as_long_as_designed(options, median):
    found = report("kersplatt", "--games", 500, *options)
    assert found["median_turns"] == pytest.approx(median, rel=0.05)
    assert found["wins"] == pytest.approx([1 / found["players"]] * found["players"], abs=0.07)
    assert sum(found["wins"]) == pytest.approx(1)
    assert list(found["wins_by_seat"]) == ["red", "yellow", "green", "blue"]
    assert (found["games"], found["warnings"]) == (500, [])


@pytest.mark.parametrize(("players", "median"), [(1, 25), (2, 22), (4, 19)])
def test_kingdom_is_as_long_as_designed_with_every_bonus_reachable_and_none_routine(players, median):
    found = report("kingdom", "--games", 300, "--players", players)
    assert found["median_turns"] == pytest.approx(median, rel=0.15)
    for bonus in (
        "all_doors",
        "no_wilds",
        "all_wilds",
        "no_shiny_used",
        "same_colour_towers",
        "bonus_spaces",
    ):
        assert 0 < found["bonuses"][bonus]["share"] < 0.7
    assert found["warnings"] == []


@pytest.mark.parametrize("game", ["kersplatt", "kingdom"])
def test_a_seed_decides_the_games(game):
    first, again, other = (report(game, "--games", 20, "--seed", seed)["turns"] for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(("charset", "bar"), [("utf-8", "█"), ("cp1252", "#"), ("ascii", "#")])
def test_the_histogram_suits_the_console(charset, bar):
    result = run("kersplatt", "--games", 50, charset=charset)
    assert bar * 40 in result.stdout
    assert "Wins by seat" in result.stdout
    assert "\x1b" not in result.stdout
    assert result.stderr == ""


def test_a_designers_names_stay_text(edited):
    tables = ("seats.csv", "track.csv", "lanes.csv", "deck.csv")
    folder = edited("kersplatt", *((name, "blue", "[/b]é") for name in tables))
    assert "[/b]?" in run("kersplatt", "--games", 5, "--layouts", folder, charset="ascii").stdout


@pytest.mark.parametrize(
    ("game", "changes", "verdict"),
    [
        ("kersplatt", [("deck.csv", "number,red,,1,1", "number,red,,1,60")], "unfair: red wins"),
        ("kersplatt", [("deck.csv", "red", "green")], "impossible for red to win"),
        ("kersplatt", [("track.csv", None, RING)], "too long"),
        ("kersplatt", [("track.csv", "5,red", "5,rde")], 'Did you mean "red"?'),
        ("kersplatt", [("deck.csv", "red,,9", "red,,19")], 'no space has: "19"'),
        ("kersplatt", [("deck.csv", "kersplatt,red,,,2", "kersplatt,red,,,3")], "not the expected 50"),
        (
            "kersplatt",
            [
                ("game.yaml", "to_win: 2", "to_win: 1"),
                ("deck.csv", None, DECK + "choice,red,green,,1\nchoice,blue,yellow,,1"),
                ("track.csv", None, "number,colour\n1,red\n"),
                ("seats.csv", None, "colour,start\nred,0\nyellow,0\ngreen,0\nblue,0"),
                ("lanes.csv", None, "seat,number,colour\nred,1,blue"),
            ],
            "unfair: player 1 wins",
        ),
        ("kingdom", [("game.yaml", "stories: 3", "stories: 6")], "too long"),
        ("kingdom", [("game.yaml", "wild, copies: 10", "wild, copies: 4")], "score chart: all_wilds"),
    ],
)
def test_an_edited_game_gets_a_verdict(edited, game, changes, verdict):
    games = 250 if "score chart" in verdict else 100
    assert verdict in said(report(game, "--layouts", edited(game, *changes), "--games", games)["warnings"])


@pytest.mark.parametrize(
    ("game", "changes", "cause"),
    [
        ("kersplatt", [("game.yaml", "to_win: 2", "to_win: 5")], 'only 4 "pawns"'),
        (
            "kersplatt",
            [("track.csv", "5,red", "5,pink"), ("deck.csv", None, DECK + "number,pink,,5,50")],
            "no pawn can reach HOME",
        ),
        ("kingdom", [("game.yaml", "stories: 4", "stories: 6")], "only 5 colours for tower 3"),
        ("kingdom", [("game.yaml", "stories: 3", "stories: 40")], "72 turns, and there are 88 windows"),
        ("kingdom", [("game.yaml", "stories: 2", "stories: 7")], "filled on 0% of playmats"),
    ],
)
def test_a_game_that_cannot_end_is_reported_without_playing_every_game(edited, game, changes, cause):
    folder = edited(game, *changes, *[("game.yaml", "within: 120", "within: 20")] * (game == "kersplatt"))
    found = report(game, "--layouts", folder, "--games", 1_000_000, "--players", 2, status=1)
    assert (found["games"], found["median_turns"]) == (100, None)
    assert "the game cannot end" in said(found["errors"])
    assert cause in said(found["errors"])


def test_one_game_is_not_enough_to_say_that_none_can_end(edited):
    folder = edited("kingdom", ("game.yaml", "stories: 3", "stories: 6"))
    runs = [
        report("kingdom", "--layouts", folder, "--games", 1, "--players", 1, "--seed", n) for n in range(5)
    ]
    assert all(found["games"] == found["unfinished"] + 1 for found in runs)
    assert any(found["unfinished"] for found in runs)


@pytest.mark.parametrize(
    ("game", "change", "expected"),
    [
        ("kersplatt", ("deck.csv", "number,red,,2", "numbr,red,,2"), r'deck.csv:3: .*\n.*"number"\?'),
        ("kersplatt", ("deck.csv", "number,red,,2", "number,rad,,2"), r'deck.csv:3: .*\n.*"red"\?'),
        ("kersplatt", ("deck.csv", "number,red,,2", "number,red,,"), r"deck.csv:3: .*cannot be empty"),
        ("kersplatt", ("deck.csv", "number,red,,2", "number,red,blue,2"), r'deck.csv:3: .*no "colour2"'),
        ("kersplatt", ("seats.csv", "blue,27", "blue,36"), r"seats.csv:5: .*\n.*0 to 35"),
        ("kersplatt", ("seats.csv", "blue,27", "red,27"), r"seats.csv:5: two seats"),
        ("kersplatt", ("lanes.csv", "blue,3", "bleu,3"), r'lanes.csv:13: .*\n.*"blue"\?'),
        ("kersplatt", ("game.yaml", "  pawns: 4", "  pawns: 0"), r'game.yaml.*"pawns"'),
        ("kingdom", ("game.yaml", "4, colours: different", "4, colours: diferent"), r"game.yaml:24: "),
        ("kingdom", ("game.yaml", "[red, yellow, blue]", "[red, pink]"), r'game.yaml:28: .*"pink"'),
        ("kingdom", ("game.yaml", "all_doors:", "al_doors:"), r'game.yaml:\d+: .*\n(.*\n)?.*"all_doors"\?'),
        ("kingdom", ("game.yaml", "dark, copies: 4", "dark, copies: 5"), r"game.yaml.*145 cards"),
    ],
)
def test_a_mistake_in_the_files_is_placed_and_explained(edited, game, change, expected):
    result = run(game, "--layouts", edited(game, change))
    assert (result.exit_code, result.stdout) == (1, "")
    assert re.search(expected, re.sub(r"  \| .*\n", "", result.stderr)), result.stderr


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["kersplatt", "--players", 1], 1, "2 to 4 players"),
        (["kersplatt", "--players", 5], 1, "2 to 4 players"),
        (["kingdom", "--players", 1_000], 1, "1 to 50 players"),
        (["kingdom", "--layouts", "nowhere"], 1, "game.yaml"),
        (["kingdom", "--layouts", files.LAYOUTS / "kersplatt"], 1, "Name kersplatt as the game"),
        (["kingdom", "--younger"], 2, "kingdom has no rules for younger"),
        (["kingdom", "--games", 0], 2, "Invalid value"),
    ],
)
def test_wrong_options(arguments, status, message):
    result = run(*arguments)
    assert result.exit_code == status
    assert message in result.stderr


@pytest.mark.parametrize("game", ["kersplatt", "kingdom"])
def test_any_edit_gives_a_report_or_a_message(edited, game):
    rng = Random(game)
    junk = ["", "0", "1", "-1", "2.5", "9" * 30, "true", "red", "[]", "[1]", "{}", "[{}]", "[[red]]", "é"]
    statuses = set()
    for _ in range(25):
        folder = edited(game)
        path = rng.choice([folder / "game.yaml", *sorted(folder.iterdir())])
        text = re.sub(r"#.*", "", path.read_text(encoding="utf-8"))
        start, end = rng.choice([it.span() for it in re.finditer(r"\[.*?\]|\w+", text)])
        path.write_text(text[:start] + rng.choice(junk) + text[end:], encoding="utf-8")
        result = run(game, "--layouts", folder, "--games", 1, "--players", 2)
        assert (result.exit_code == 1) == ("error: " in result.stderr)
        statuses.add(result.exit_code)
    assert statuses == {0, 1}
