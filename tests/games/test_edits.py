"""What `check`, `print` and `playtest` say of a game whose tables were changed."""

from pathlib import Path

import pytest

from playpress.base import files


def stock(name, game="kersplatt"):
    return (files.LAYOUTS / game / name).read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def mine(write):
    write("mine/kit.yaml", "format: 1\nextends: kersplatt")


def test_a_seat_that_wins_too_often_is_never_called_fair(cli, write):
    write("mine/seats.csv", "colour,start\nred,0\nyellow,12\ngreen,24")
    write("mine/lanes.csv", stock("lanes.csv").partition("blue,1")[0])
    assert "unfair: red wins 42%" in cli("playtest", "mine", "--players", 3, "--games", 600).err
    for seed in range(5):
        run = cli("playtest", "mine", "--players", 3, "--games", 60, "--seed", seed)
        assert "no problem" not in run.out
        assert "unfair" in run.err or "too few games to tell whether the game is fair" in run.out


def test_a_verdict_of_no_problem_needs_enough_games(cli):
    assert "no problem" in cli("playtest", "kersplatt", "--players", 2).out
    for game in ("kersplatt", "kingdom"):
        notes = cli("playtest", game, "--games", 3, "--json").json["notes"]
        assert "whether the game is too long" in notes[0]
        assert len(notes) == 2


def test_check_says_what_the_playtest_says_of_cards_that_match_no_space(cli, write):
    write("mine/deck.csv", stock("deck.csv").replace("red,,9", "red,,10"))
    said = 'cards show numbers that no space has: "10"'
    assert said in cli("playtest", "mine", "--games", 5).err
    assert said in cli("print", "mine", "board").err
    assert said in cli("check", "mine", "--strict", status=1).err


def test_a_kingdom_that_cannot_end_is_pointed_out_when_it_is_printed(cli):
    cli("new", "kingdom", "tall")
    Path("tall/game.yaml").write_text(
        stock("game.yaml", "kingdom").replace("stories: 4", "stories: 6"), "utf-8"
    )
    assert "only 5 colours for tower 3" in cli("print", "tall", "playmat").err


@pytest.mark.parametrize("options", [[], ["--sets", 2]])
def test_a_kind_of_card_that_nothing_draws_is_an_error(cli, write, options):
    write("mine/deck.csv", stock("deck.csv") + "skip,red,,,2\n")
    assert 'deck.csv:48: "skip"' in cli("print", "mine", "deck", *options, status=1).err
    assert not list(Path().glob("output/*.pdf"))


@pytest.mark.parametrize("command", ["print", "check"])
@pytest.mark.parametrize(
    ("name", "old", "new", "said"),
    [
        ("seats.csv", "blue,27", "blue,27\npurple,30\nsky,33", "seats.csv:6: this board has 4 corners"),
        ("seats.csv", "green,18", "green,4", "seats.csv:4: this seat does not start after"),
        ("lanes.csv", "blue,3", "bleu,3", 'Did you mean "blue"?'),
    ],
)
def test_a_board_that_would_be_drawn_wrongly_is_one_error(cli, write, command, name, old, new, said):
    write(f"mine/{name}", stock(name).replace(old, new))
    err = cli(command, "mine", status=1).err
    assert said in err
    assert err.count("error: ") == 1
