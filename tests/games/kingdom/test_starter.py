"""The starter game: its rules, its playtest, its sheets, and the quick kit that is made of them."""

from random import Random

import pytest

from playpress.base import files
from playpress.games.kingdom.rules import Card, KingdomRules
from playpress.games.kingdom.starter import StarterPlayer, StarterRules
from playpress.kit.sources import SOURCES
from playpress.spec import read_values
from support.pdfs import Pdf

DARK = Card("dark")


@pytest.fixture
def kit(cli):
    def pdf(*arguments):
        report = cli("kingdom", "--code", "PANDA-472", *arguments, "--json").json
        assert report["warnings"] == []
        return Pdf(report["files"][0]["path"])

    return pdf


def test_a_starter_scores_words_circles_and_flags_and_loses_nothing():
    tower = {"stories": 2, "colours": "same", "symbols": "same", "points": 50}
    rules = KingdomRules.from_values(
        {**read_values(files.LAYOUTS / "kingdom/game.yaml", SOURCES), "towers": [tower]}
    )
    child = StarterPlayer(StarterRules(word=1, double=10, story=100), rules, Random(1))
    jelly = Card("spell", "red", "heart", "Jelly")
    scores = []
    for card in (jelly, Card("kitty", "blue"), jelly, jelly, DARK, Card("spell", "red", "star", "Rocket")):
        child.play((DARK, card))
        scores.append(child.score)
    assert scores == [1, 1, 11, 11, 11, 212]
    assert (child.is_full, child.waits) == (True, 4)


def test_the_playtest_finds_a_short_game_that_also_lasts_beside_a_full_one(cli):
    alone, mixed = (
        cli("playtest", "kingdom", "--players", 3, "--starters", starters, "--games", 200, "--json").json
        for starters in (3, 1)
    )
    assert 14 <= alone["median_turns"] <= 16
    assert alone["turns"]["max"] <= 36
    assert 0 < alone["starter_games"]["ended in a tie"]["share"] < 0.2
    assert 0.6 < mixed["starter_playmats"]["filled the castle"]["share"] < 0.95
    said = cli("playtest", "kingdom", "--starters", 1, "--juniors", 1, status=1).err
    assert "not both" in said
    assert "game.yaml" not in said


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("language", ["en-GB", "es", "fr", "de"])
def test_the_quick_kit_for_three_is_five_sheets(kit, paper, language):
    assert len(kit("--preset", "quick", "--players", 3, "--paper", paper, "--language", language)) == 5


def test_the_quick_kit_has_nothing_to_cut_and_nothing_of_the_full_game(kit):
    text = kit("--preset", "quick", "--players", 3).text()
    assert " ".join(text.split()).count("Our own easier version") == 4
    assert [word for word in ("Cut", "Shiny", "door", "Rainbow") if word in text] == []


@pytest.mark.parametrize("language", ["en-US", "es", "fr", "de"])
def test_the_starter_rules_are_one_page_at_their_longest(cli, language):
    mixed = ("--names", "Ada,Bo", "--playmat", "Bo=starter", "--paper", "letter", "--theme", "dragons")
    (file,) = cli("kingdom", "starter_rules", *mixed, "--language", language, "--json").json["files"]
    assert len(Pdf(file["path"])) == 1


def test_a_mixed_table_gets_both_sets_of_rules(kit):
    text = kit("--preset", "quick", "--names", "Ada,Bo", "--playmat", "Bo=standard").text()
    assert "Who has the most?" in text
    assert "Starters have their own winner" in text


def test_the_sheets_follow_the_starters_points(cli, kit, tmp_path):
    cli("new", "kingdom", "mine")
    game = tmp_path / "mine/game.yaml"
    text = game.read_text(encoding="utf-8").replace(
        "word: 1, double: 1, story: 1", "word: 2, double: 5, story: 3"
    )
    game.write_text(text, encoding="utf-8")
    pdf = kit("--preset", "quick", "--players", 1, "--layouts", "mine")
    assert {"28", "10", "42", "80"} <= set(pdf.text(0).split())
    flags = sorted(
        (word for word in pdf.words(2) if word.text.isdigit() and word.y < 80), key=lambda word: word.x
    )
    assert [word.text for word in flags] == ["6", "9", "12", "9", "6"]
