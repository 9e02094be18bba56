"""The paper for a lesson: a short spellbook that folds, the teacher's plan and the tally sheet."""

import re

import pytest

from support.pdfs import Pdf
from support.spellbooks import dealt_turns, printed_turns

CLASS = "--names", ",".join(f"Pupil{number}" for number in range(27)), "--code", "OAK-WEEK-3"
SHORT, FOLD = ("--set", "short_spellbook=yes"), ("--set", "reveal=fold")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_seven_tables_take_35_sheets_besides_the_rules_and_no_scissors(cli, write, paper):
    words = [f"spelling{letter}" for letter in "abcdefghijkl"]
    week = "--words", write("words.txt", "\n".join(words)), "--words-first", "--label", "Week 3"
    deals = cli("kingdom", *CLASS, "--group-size", 4, *week, *SHORT, *FOLD, "--paper", paper, "--json").json[
        "deals"
    ]
    pdf = Pdf("output/kingdom.pdf")
    assert len(pdf) == 35 + 3
    wanted = [
        "Week 3 · 27 players",
        ", ".join(words),
        "20–30 minutes",
        "Pencils: 27",
        "turns: 7",
        "ten minutes left",
    ]
    assert [each for each in wanted if each not in pdf.text(0)] == []
    assert "Scissors" not in pdf.text(0)
    for table, deal in enumerate(deals):
        assert deal["code"] in pdf.text(4 + 5 * table)
        assert "Cut" not in pdf.text(4 + 5 * table)


@pytest.mark.parametrize(
    ("chosen", "turns", "pages"),
    [
        (SHORT, 36, 1),
        (FOLD, 72, 2),
        ((*SHORT, *FOLD), 36, 1),
        ((*SHORT, *FOLD, "--turns-per-page", 15), 36, 3),
    ],
)
def test_a_short_or_folded_spellbook_is_the_same_deal_and_says_when_it_ends(cli, chosen, turns, pages):
    (deal,) = cli("kingdom", "spellbook", "--code", "PANDA-472", *chosen, "--json").json["deals"]
    pdf = Pdf("output/kingdom-spellbook.pdf")
    assert printed_turns(pdf, range(pages)) == dealt_turns({"turns": deal["turns"][:turns]})
    assert ["No more turns!" in pdf.text(page) for page in range(len(pdf))] == [False] * (pages - 1) + [True]
    words = {card["word"] for turn in deal["turns"] for card in turn}
    assert min(word.pt for word in pdf.words(0) if word.text in words) >= 10


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_folding_the_sheet_edge_to_edge_parts_the_first_turns_from_the_later(cli, paper):
    cli("kingdom", "spellbook", "--code", "PANDA-472", *SHORT, *FOLD, "--paper", paper)
    pdf = Pdf("output/kingdom-spellbook.pdf")
    pixels = pdf.pixels()
    rows, middle = pixels[len(pixels) // 5 : -len(pixels) // 5], pixels.shape[1] // 2
    beside_the_line = pixels.shape[1] // 100
    assert (rows[:, middle] < 200).any()
    assert (rows[:, [middle - beside_the_line, middle + beside_the_line]] == 255).all()
    numbers = [word for word in pdf.words(0) if word.text.isdigit() and word.pt > 10]
    assert [int(word.text) for word in numbers if word.x < pdf.size()[0] / 2] == list(range(1, 19))


def test_the_plan_and_the_spellbooks_number_each_tables_games(cli):
    arguments = "--names", "Ada,Bo,Cy,Di", "--group-size", 2, "--games", 3, "--code", "OAK"
    codes = [deal["code"] for deal in cli("kingdom", *arguments, *SHORT, "--json").json["deals"]]
    pdf = Pdf("output/kingdom.pdf")
    numbered = list(zip("123123", codes, strict=True))
    assert re.findall(r"Game (\d) (\S+)", pdf.text(0)) == numbered
    assert re.findall(r"Code for game (\d) (\S+)", pdf.text()) == numbered
    assert "Scissors" in pdf.text(0)


def test_the_tally_sheet_has_the_games_own_contests_and_deals_nothing(cli):
    report = cli("kingdom", "tally", "--symbols", "gem,bolt,star,heart", "--paper", "letter", "--json").json
    pdf = Pdf("output/kingdom-tally.pdf")
    assert (len(pdf), report["deals"], report["warnings"]) == (1, [], [])
    contests = {"Heart", "Star", "Gem", "Bolt", "Red", "Green", "Blue", "Yellow", "Purple"}
    assert set(re.findall(r"(\w+) \+3", pdf.text())) == contests
    assert "Their Doubles again" in pdf.text()
