"""A theme is an extending folder that comes with a game."""

from pathlib import Path

import pytest

import playpress
from playpress.base import files
from support.pdfs import Pdf

THEMES = [(path.parts[-4], path.parent.name) for path in sorted(files.LAYOUTS.glob("*/themes/*/kit.yaml"))]
each_theme = pytest.mark.parametrize(("game", "theme"), THEMES)


@each_theme
def test_a_theme_prints_as_its_folder_does_under_the_games_name(cli, game, theme):
    cli(game, "deck", "--theme", theme, "--language", "de")
    cli("print", f"{game}/themes/{theme}", "deck", "--language", "de")
    assert Pdf(f"output/{game}-deck.pdf").bytes == Pdf(f"output/{theme}-deck.pdf").bytes


@each_theme
def test_a_theme_is_listed_with_its_game_and_is_no_game_itself(cli, game, theme):
    games = {each["name"]: each for each in cli("games", "--json").json["games"]}
    (own,) = playpress.list_games(f"{game}/themes/{theme}")
    assert {"name": theme, "title": own.title} in games[game]["themes"]
    assert own.title != games[game]["title"]
    assert theme not in games
    assert f"--theme {theme}" in cli("games", game).out


@each_theme
def test_a_mistyped_theme_lists_the_themes(cli, game, theme):
    (problem,) = cli(game, "--theme", "robots", "--json", status=1).json["errors"]
    assert (problem["code"], problem["field"]) == ("no-such-theme", "theme")
    assert theme in problem["hint"]


@each_theme
def test_a_copy_has_no_themes(cli, game, theme):
    cli("new", game, "mine")
    assert not Path("mine/themes").exists()
    for named in (["mine"], [game, "--layouts", "mine"], ["mine/deck.yaml"]):
        (problem,) = cli("print", *named, "--theme", theme, "--json", status=1).json["errors"]
        assert problem["code"] == "game-has-no-themes"


def test_a_theme_that_no_game_has_is_an_error_for_all(cli):
    assert "robots" in cli("all", "--theme", "robots", status=1).err
