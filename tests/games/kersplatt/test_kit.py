import itertools
import math
from collections import Counter

import numpy as np
import pytest
from PIL import Image

from support.pdfs import Pdf, box_of, inked, photocopied, where

COLOURS = {"RED": "#d62839", "YELLOW": "#ffcf1f", "GREEN": "#12a574", "BLUE": "#1668c9"}


def cuts(pixels, axis, px_per_mm):
    """Where the hairlines run right across the cards."""
    shares = inked(pixels).mean(axis=axis)
    lines = np.nonzero(shares > 0.98 * shares.max())[0]
    return [group.mean() / px_per_mm for group in np.split(lines, np.nonzero(np.diff(lines) > 1)[0] + 1)]


def cards_of(pdf):
    """What each card says, finding the cards by the cuts on the first sheet."""
    pixels = pdf.pixels(0, 10)
    xs, ys = cuts(pixels, 0, 10), cuts(pixels, 1, 10)
    for page in range(len(pdf)):
        words = pdf.words(page)
        for (top, bottom), (left, right) in itertools.product(itertools.pairwise(ys), itertools.pairwise(xs)):
            if said := {w.text for w in words if left < w.x < right and top < w.y < bottom}:
                yield (right - left, bottom - top), frozenset(said)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_deck_is_fifty_poker_cards_in_the_right_mix(cli, paper):
    cli("kersplatt", "deck", "--paper", paper)
    sizes, cards = zip(*cards_of(Pdf("output/kersplatt-deck.pdf")), strict=True)
    assert all(sorted(size) == pytest.approx([63.5, 88.9], abs=0.15) for size in sizes)
    expected = [{colour, str(number)} for colour in COLOURS for number in range(1, 10)]
    expected += [{*pair, "OR"} for pair in itertools.combinations(COLOURS, 2)]
    expected += [{"KERSPLATT!", "or", colour} for colour in COLOURS] * 2
    assert Counter(cards[:50]) == Counter(map(frozenset, expected))
    assert ["pawns:" in card for card in cards[50:]] == [True] * {"a4": 4, "letter": 6}[paper]


def test_the_pawns_that_fill_the_last_sheet_are_not_cards(cli):
    (reprint,) = cli("kersplatt", "deck", "--only", 12, "--json").json["files"]
    assert "pawns" not in Pdf(reprint["path"]).text()
    assert len(cli("kersplatt", "deck", "--format", "svg", "--json").json["files"]) == 100


def test_the_ring_has_36_spaces_in_order(cli):
    # Paper this large takes the whole board on one page.
    cli("kersplatt", "board", "--paper", "a3")
    pdf = Pdf("output/kersplatt-board.pdf")
    assert len(pdf) == 1
    pixels, numerals = pdf.pixels(), [word for word in pdf.words() if word.text.isdigit() and word.pt > 20]

    def colour_of(word):
        x, y = round(word.x * 4), round(word.y * 4)
        around = pixels[y - 44 : y + 44, x - 44 : x + 44]
        return max(COLOURS, key=lambda name: where(around, COLOURS[name]).sum())

    def next_to(word, index):
        number, colour = str(index % 9 + 1), list(COLOURS)[index % 4]
        alike = (other for other in numerals if (other.text, colour_of(other)) == (number, colour))
        return min(alike, key=lambda other: math.dist((word.x, word.y), (other.x, other.y)))

    assert len(numerals) == 36 + 4 * 3
    ring = [next(word for word in numerals if (word.text, colour_of(word)) == ("4", "BLUE"))]
    for index in range(4, 40):
        ring.append(next_to(ring[-1], index))
    assert ring[-1] == ring[0]
    assert len(set(ring)) == 36
    assert all(24 <= math.dist((a.x, a.y), (b.x, b.y)) < 32 for a, b in itertools.pairwise(ring))
    assert sum(a.x * b.y - b.x * a.y for a, b in itertools.pairwise(ring)) > 0, "it should run clockwise"


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("board", "sheets"), [("standard", 2), ("one-sheet", 1), ("large", 4)])
def test_each_board_takes_its_sheets_with_no_seam_on_a_numeral(cli, paper, board, sheets):
    report = cli("kersplatt", "board", "--board", board, "--paper", paper, "--json").json
    assert report["files"] == [{"path": "output/kersplatt-board.pdf", "pages": sheets, "sheets": sheets}]
    assert report["warnings"] == []


def test_the_one_sheet_board_says_what_paper_it_needs(cli):
    assert (
        "It would fit with --paper"
        in cli("kersplatt", "--board", "one-sheet", "--paper", "148x210", status=1).err
    )


def test_the_kit_is_rules_board_and_deck(kits):
    pdf = kits()["kersplatt"]
    assert [(title, page) for _, title, page in pdf.bookmarks()] == [
        ("Kersplatt! rules", 0),
        ("Kersplatt! board", 1),
        ("Kersplatt! cards", 3),
    ]
    for subject in ("scissors", "tape", "film", "true size", "younger"):
        assert subject in pdf.text(0).lower()


@pytest.mark.parametrize("ink", ["colour", "saver", "mono"])
def test_cards_of_one_number_differ_in_a_photocopy(cli, ink):
    cli("kersplatt", "deck", "--ink", ink, "--format", "png", "--dpi", 100)
    corners = []
    for number in (3, 12, 21, 30):
        with Image.open(f"output/kersplatt-deck/{number:04}-front.png") as card:
            corners.append(photocopied(np.asarray(card))[10:85, 10:85])
    # The corner has no colour name, so it is the shape round the 3 that differs.
    assert all((first != second).mean() > 0.03 for first, second in itertools.combinations(corners, 2))


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("board", ["standard", "large"])
def test_the_words_on_the_card_pile_are_all_on_one_sheet(cli, paper, board):
    cli("kersplatt", "board", "--board", board, "--paper", paper)
    pdf = Pdf("output/kersplatt-board.pdf")
    said = [[w.text for w in pdf.words(page) if w.pt > 12 and w.text.isalpha()] for page in range(len(pdf))]
    pile = [" ".join(word for word in words if not word.isupper()) for words in said]
    assert [words for words in pile if words] == ["Stack the cards face down"]


def test_four_pawns_stand_on_the_one_sheet_boards_start(cli):
    cli("kersplatt", "board", "--board", "one-sheet")
    pdf = Pdf("output/kersplatt-board.pdf")
    blue = min((word for word in pdf.words() if word.text == "START"), key=lambda word: word.x)
    x, y = round(blue.x * 10), round(blue.y * 10)
    left, top, right, bottom = box_of(
        where(pdf.pixels(0, 10)[y : y + 260, x - 130 : x + 110], COLOURS["BLUE"]), 10
    )
    # Two pawns each way, 10 mm thick.
    assert min(right - left, bottom - top) > 20


def test_the_name_on_a_mono_back_stands_on_solid_ink(cli):
    cli("kersplatt", "deck", "--ink", "mono", "--backs", "duplex")
    dark = Pdf("output/kersplatt-deck.pdf").pixels(1)[..., 0] < 60
    solid = np.lib.stride_tricks.sliding_window_view(dark, (8, 8)).all(axis=(2, 3))
    assert solid.mean() > 0.01
