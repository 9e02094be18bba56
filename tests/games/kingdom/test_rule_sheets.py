"""The printed rules: what they answer, and how they take more text."""

import re

import pytest

from playpress.base import files
from support.pdfs import Pdf

ANSWERS = [
    "With none left, just play on",
    "A bonus space is the picture under each tower",
    "“Double-Double!” and circle both",
    "To free a stuck tower",
    "Its word stays, and can still be a Double",
    "Are both cards the same? Play just one",
    "Two doors may share a symbol",
    "The Spellbook is the deck",
    "When time is up or the Spellbook runs out",
]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_page_has_its_subject_in_readable_type(cli, paper):
    assert cli("kingdom", "rules", "--paper", paper, "--json").json["warnings"] == []
    pdf = Pdf("output/kingdom-rules.pdf")
    assert len(pdf) == 3
    assert [pdf.text(page).split()[0] for page in (1, 2)] == ["Special", "Scoring"]
    assert [answer for answer in ANSWERS if answer not in pdf.text()] == []
    prose = [word for page in range(3) for word in pdf.words(page) if word.text in ("the", "your", "you")]
    assert min(word.pt for word in prose) >= 9.99


def test_the_age_and_time_are_those_of_the_list_of_games(cli):
    kit = (files.LAYOUTS / "kingdom" / "kit.yaml").read_text(encoding="utf-8")
    age, least, most = re.search(r"ages: (\d+)\+\nminutes: (\d+)-(\d+)", kit).groups()
    cli("kingdom", "rules")
    assert f"Ages {age} and up · {least}–{most} minutes" in Pdf("output/kingdom-rules.pdf").text(0)


def test_longer_rules_take_another_page_and_do_not_shrink(cli, tmp_path):
    cli("new", "kingdom", "mine")
    special = tmp_path / "mine" / "rules-special.yaml"
    longer = special.read_text(encoding="utf-8").replace("To free a stuck tower.", "Abracadabra! " * 150)
    special.write_text(longer, encoding="utf-8")
    cli("kingdom", "rules", "--layouts", "mine")
    pdf = Pdf("output/kingdom-rules.pdf")
    added = [word.pt for page in range(len(pdf)) for word in pdf.words(page) if word.text == "Abracadabra!"]
    assert (len(pdf), added) == (4, [pytest.approx(10, abs=0.01)] * 150)


def test_the_pictures_and_the_example_follow_a_changed_game(cli, tmp_path):
    cli("new", "kingdom", "mine")
    game = tmp_path / "mine" / "game.yaml"
    text = game.read_text(encoding="utf-8").replace("different, points: 10", "different, points: 12")
    game.write_text(
        text.replace("[red, yellow, blue], points", "[red, yellow, blue, green], points"), encoding="utf-8"
    )
    cli("kingdom", "rules", "--layouts", "mine")
    pdf = Pdf("output/kingdom-rules.pdf")
    assert "red yellow blue green" in pdf.text(0)
    assert "2+3+12+3+2 22" in pdf.text(2)


@pytest.mark.parametrize(
    ("language", "last"),
    [("en-GB", "house rule"), ("es", "regla de la casa"), ("fr", "règle maison"), ("de", "Hausregel")],
)
def test_the_first_page_goes_on_to_the_end_of_the_game_on_the_shorter_paper(cli, language, last):
    cli("kingdom", "rules", "--paper", "letter", "--language", language)
    pdf = Pdf("output/kingdom-rules.pdf")
    assert len(pdf) == 3
    assert "Sparkle Kingdom" in pdf.text(0)
    assert last in pdf.text(0)
