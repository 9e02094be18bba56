"""The draw sheet, the slides, the sums, the paper pawns and the quick kit."""

import math
import re
from collections import Counter
from itertools import pairwise
from random import Random

import numpy as np
import pytest

from playpress.base import files
from playpress.games.kersplatt.rules import KersplattRules
from playpress.games.kersplatt.sources import deal
from playpress.games.kersplatt.vetting import good_code
from playpress.kit.sources import SOURCES
from playpress.spec import read_values
from support.pdfs import Pdf, where

COLOURS = {"red": "#d62839", "yellow": "#ffcf1f", "green": "#12a574", "blue": "#1668c9"}
PURPLE = "#5b2182"
SUM = re.compile(r"(\d+) ?([+−÷]) ?(\d+)")
WORDS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]


@pytest.fixture(scope="module")
def rules():
    return KersplattRules.from_values(read_values(files.LAYOUTS / "kersplatt" / "game.yaml", SOURCES))


def printed(cli, *arguments):
    report = cli("kersplatt", *arguments, "--force", "--json").json
    assert report["warnings"] == []
    return [Pdf(file["path"]) for file in report["files"]]


def tiles(pdf):
    """Each card of a draw sheet in reading order, as its pixels and its words."""
    pixels, words = pdf.pixels(0, 4), pdf.words(0)
    margin = min(word.x for word in words if word.text == "111")
    for label in (word for word in words if abs(word.x - margin) < 1 and word.text.isdigit()):
        for column in range(10):
            x, y = margin + 13.3 + 18.9 * column, label.y + 1.4
            said = " ".join(word.text for word in words if abs(word.x - x) < 9 and abs(word.y - y) < 7)
            yield pixels[round(y * 4) - 28 : round(y * 4) + 28, round(x * 4) - 34 : round(x * 4) + 34], said


def answer(text):
    first, sign, second = SUM.search(text).groups()
    first, second = int(first), int(second)
    return first + second if sign == "+" else first - second if sign == "−" else first / second


def test_a_code_always_deals_the_same_cards(rules):
    cards = deal(rules.cards, "PANDA-472", 120)
    assert [rules.cards.index(card) for card in (*cards[:4], *cards[50:52], cards[119])] == [
        46,
        23,
        27,
        5,
        24,
        6,
        42,
    ]
    assert Counter(cards[:50]) == Counter(cards[50:100]) == Counter(rules.cards)


def test_the_sheet_and_the_slides_show_the_cards_that_the_playtest_plays(cli, rules):
    sheet, slides = printed(cli, "draws", "slides", "--code", "panda 472")
    assert (len(sheet), len(slides)) == (1, 120)
    for turn, (card, (pixels, said)) in enumerate(
        zip(deal(rules.cards, "PANDA-472", 120), tiles(sheet), strict=True)
    ):
        seen = [name for name, colour in COLOURS.items() if where(pixels, colour).sum() > 50]
        assert ({*seen, *map(int, said.split())}, where(pixels, PURPLE).sum() > 300) == (
            set(card.marks),
            card.splats,
        )
        slide = slides.text(turn)
        assert f"Turn {turn + 1}" in slide
        assert all(str(mark).upper() in slide for mark in card.marks)
        assert ("KERSPLATT" in slide) == card.splats


@pytest.mark.parametrize("numbers", ["words", "add", "subtract", "divide"])
def test_each_word_or_sum_is_the_cards_own_number(cli, rules, numbers):
    (sheet,) = printed(cli, "draws", "--numbers", numbers, "--code", "OAK")
    for card, (_, said) in zip(deal(rules.cards, "OAK", 120), tiles(sheet), strict=True):
        if isinstance(card.marks[-1], int):
            assert (WORDS.index(said) if numbers == "words" else answer(said)) == card.marks[-1]


@pytest.mark.parametrize(("numbers", "match"), [("digits", "number"), ("add", "answer")])
def test_the_draw_sheets_key_leaves_the_choice_to_the_player(cli, numbers, match):
    (sheet,) = printed(cli, "draws", "--numbers", numbers)
    assert f"Choose its colour or its {match}." in sheet.text()
    assert "Choose one colour." in sheet.text()


def test_dots_count_the_cards_own_number(cli, rules):
    (sheet,) = printed(cli, "draws", "--numbers", "dots", "--code", "OAK")
    for card, (pixels, said) in zip(deal(rules.cards, "OAK", 120), tiles(sheet), strict=True):
        if isinstance(card.marks[-1], int):
            # The middles of a die's nine places.
            dots = sum(pixels[y, x].max() < 128 for y in (22, 34, 45) for x in (35, 46, 57))
            assert (dots, said) == (card.marks[-1], "")


def test_sums_vary_by_code_and_the_plan_has_every_answer(cli):
    (kit,) = printed(cli, "--numbers", "subtract", "--sets", 2, "--code", "OAK")
    found = [[SUM.findall(kit.text(page)) for page in range(start, start + 4)] for start in (4, 13)]
    decks = [[sheet[::3] for sheet in deck] for deck in found]
    # Each sum is also in two corners, and the one that is upside down reads from right to left.
    for sheet in found[0]:
        assert sheet[::3] == sheet[1::3] == [each[::-1] for each in sheet[2::3]]
    assert decks[0] != decks[1]
    assert [[int(a) - int(b) for a, _, b in sheet] for sheet in decks[0]] == [list(range(1, 10))] * 4
    listed = dict(re.findall(r"(\d) = ((?:\d+ − \d, )*\d+ − \d)", kit.text(0)))
    for a, _, b in (each for deck in decks for sheet in deck for each in sheet):
        assert f"{a} − {b}" in listed[str(int(a) - int(b))].split(", ")


def test_the_usual_kit_has_no_code(cli):
    assert cli("kersplatt", "--json").json["deals"] == []


def test_a_generated_code_shares_out_the_kersplatt_cards(rules):
    rng = Random(1)
    for _ in range(30):
        cards = deal(rules.cards, good_code(rules, rng), 50)
        assert 3 <= sum(card.splats for card in cards[::2]) <= 5


def test_the_playtest_can_play_from_draw_sheets(cli):
    report = cli("playtest", "kersplatt", "--draws", "--games", 100, "--json").json
    assert report["turns"]["max"] <= 120


def test_a_changed_deck_is_dealt_too(cli, write):
    write("mine/kit.yaml", "format: 1\nextends: kersplatt\n")
    write("mine/deck.csv", "kind,colour,colour2,number,copies\nnumber,red,,12,49\nnumber,blue,,0,1\n")
    cli("print", "mine", "draws", "--numbers", "add", "--code", "OAK")
    assert {answer(said) for _, said in tiles(Pdf("output/mine-draws.pdf"))} == {0, 12}


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("players", "sheets"), [(4, 3), (29, 18)])
def test_the_quick_kit_is_few_sheets_with_nothing_to_cut(cli, paper, players, sheets):
    names = ",".join(f"Pupil{number}" for number in range(players))
    (kit,) = printed(cli, "--preset", "quick", "--names", names, "--paper", paper)
    assert len(kit) == sheets
    assert not re.findall(r"(?i)(?<!nothing to )\bcut\b|scissors|tape|dough", kit.text())


def test_a_class_on_a_screen_shares_one_set_of_slides(cli):
    kit, slides = printed(cli, "--draw-from", "screen", "--sets", 2)
    assert (len(kit), len(slides)) == (7, 120)
    assert "Show one slide a turn" in kit.text(1)


def test_paper_pawns_come_with_their_rules(cli):
    (kit,) = printed(cli, "--preset", "quick", "--play-with", "paper", "--paper", "letter")
    assert len(kit) == 4
    assert "Fold each one like a tent" in kit.text(0)
    for colour in COLOURS.values():
        # A coloured band runs under both sides of eleven pawns.
        bands = where(kit.pixels(3, 4), colour).sum(axis=1) > 11 * 15 * 4
        assert sum(not above and below for above, below in pairwise(bands)) >= 2


@pytest.mark.parametrize("board", ["one-sheet", "standard"])
def test_two_players_names_are_on_opposite_homes_and_the_headline_is_large(cli, board):
    arguments = ["--names", "Ada,<b>Zoë", "--headline", "Maya is 7!", "--board", board, "--paper", "a3"]
    (pdf,) = printed(cli, "board", *arguments)
    words = {word.text: word for word in pdf.words()}
    homes = sorted((word.x, word.y) for word in pdf.words() if word.text == "HOME")
    for name, home in (("Ada", homes[0]), ("<b>Zoë", homes[-1])):
        assert math.dist((words[name].x, words[name].y), home) < 13
    assert words["Maya"].pt > 30


def test_a_headline_is_printed_as_it_was_typed(cli):
    (pdf,) = printed(cli, "board", "--headline", "<b>Jo</colour> <3", "--board", "one-sheet")
    assert "<b>Jo</colour><3" in pdf.text().replace(" ", "")


def test_the_mono_board_has_no_solid_black_to_colour_over(cli):
    (pdf,) = printed(cli, "board", "--ink", "mono", "--board", "one-sheet")
    dark = pdf.pixels(0, 2)[..., 0] < 60
    assert not np.lib.stride_tricks.sliding_window_view(dark, (12, 12)).all(axis=(2, 3)).any()


def test_the_mono_board_names_its_colours(cli):
    (pdf,) = printed(cli, "board", "--ink", "mono", "--headline", "Hello")
    assert all(colour in pdf.text() for colour in COLOURS)


@pytest.mark.parametrize("language", ["en-US", "es", "fr", "de"])
def test_the_quick_rules_are_one_page_with_any_pawns(cli, language):
    for pawns in ("dough", "paper", "counters"):
        arguments = ["--play-with", pawns, "--numbers", "add", "--language", language, "--paper", "letter"]
        assert len(*printed(cli, "rules", "--preset", "quick", *arguments)) == 1
