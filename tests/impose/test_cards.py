import itertools
import random

import numpy as np
import pytest
from PIL import Image

from playpress.base.geometry import CARD_SIZES, PAPERS
from support.layouts import BLUE, RED, card_colour, numbered_cards
from support.pdfs import box_of, inked, where


def card_box(pixels, number, px_per_mm=4):
    return box_of(where(pixels, card_colour(number), 4), px_per_mm)


def sides(box):
    return box[2] - box[0], box[3] - box[1]


def fronts(pdf, page):
    return [int(word.text[1:]) for word in pdf.words(page) if word.text[0] == "F" and word.text[1:].isdigit()]


@pytest.mark.parametrize(
    ("paper", "count", "turned"),
    [
        ("a4", 9, False),
        ("letter", 8, True),
        ("legal", 10, True),
        ("a3", 18, True),
        ("tabloid", 18, True),
        ("148x210", 4, False),
    ],
)
def test_as_many_cards_as_fit_at_true_size(build, paper, count, turned):
    pdf = build(numbered_cards(20), "--paper", paper)
    assert pdf.size() == pytest.approx(PAPERS.get(paper, (148, 210)), abs=0.01)
    assert len(fronts(pdf, 0)) == count
    expected = (88.9, 63.5) if turned else (63.5, 88.9)
    assert sides(card_box(pdf.pixels(0, 10), 0, 10)) == pytest.approx(expected, abs=0.35)


@pytest.mark.parametrize("name", ["bridge", "mini"])
def test_card_size_resizes_the_cards(build, name):
    pdf = build(numbered_cards(1), "--card-size", name)
    assert sorted(sides(card_box(pdf.pixels(0, 10), 0, 10))) == pytest.approx(CARD_SIZES[name], abs=0.35)
    assert pdf.find("F0").pt == pytest.approx(8 * CARD_SIZES[name][0] / 63.5, abs=0.05)


@pytest.mark.parametrize(
    ("piece", "asked", "size"),
    [
        ("size: 50, cut: polygon", "bridge", (50, 50)),
        ("size: [44, 60], cut: ellipse", "bridge", (44, 60)),
        ("size: 60", "bridge", (60, 60)),
        ("size: 25", "square", (25, 25)),
        ("size: [20, 70]", "bridge", (20, 70)),
        ("size: [40, 80], folds: M0 40H40", "bridge", (40, 80)),
        ("size: 70", "square", CARD_SIZES["square"]),
        ("size: [85, 60], cut: {rect: {radius: 3}}", "bridge", CARD_SIZES["bridge"]),
        ("size: poker, cut: ellipse", "bridge", CARD_SIZES["bridge"]),
    ],
)
def test_card_size_changes_only_cards(build, piece, asked, size):
    layout = f"""
        pieces:
          - {{{piece}, front: [{{rect: {{size: bleed, fill: '#ff0000'}}}}]}}
          - {{size: {asked}, front: [{{text: {{value: Card}}}}]}}
    """
    warns = "different sizes" if size == CARD_SIZES[asked] else None
    pixels = build(layout, "--card-size", asked, warns=warns).pixels(0, 10)
    assert sorted(sides(box_of(where(pixels, "#ff0000"), 10)))[1] == pytest.approx(size[1], abs=0.7)


@pytest.mark.parametrize("bleed", [0, 2])
def test_every_cut_is_marked_and_no_mark_is_on_a_face(build, bleed):
    size, scale = "[55, 80]", 10
    coloured = build(numbered_cards(5, size), "--bleed", bleed).pixels(0, scale)
    marks = inked(
        build(f"pieces: [{{size: {size}, copies: 5, front: []}}]", "--bleed", bleed).pixels(0, scale)
    )
    trims = [np.array(card_box(coloured, n, scale)) + bleed * np.array([1, 1, -1, -1]) for n in range(5)]
    boxes = [np.round(trim * scale).astype(int) for trim in trims]
    for left, top, right, bottom in boxes:
        assert not marks[top + 3 : bottom - 3, left + 3 : right - 3].any()
    # With all four margins trimmed off, each remaining cut still shows at both of its ends.
    (left, top), (right, bottom) = np.min(boxes, axis=0)[:2] + 4, np.max(boxes, axis=0)[2:] - 4
    for box in boxes:
        for x in (x for x in box[::2] if left < x < right):
            assert marks[top : top + 10, x - 3 : x + 4].any()
            assert marks[bottom - 10 : bottom, x - 3 : x + 4].any()
        for y in (y for y in box[1::2] if top < y < bottom):
            assert marks[y - 3 : y + 4, left : left + 10].any()
            assert marks[y - 3 : y + 4, right - 10 : right].any()


def test_the_footer_names_the_sheet_and_its_bars_measure_what_they_say(build):
    pdf = build(
        "title: Snap\npieces: [{size: [60, 80], copies: 10, label: Set 2, front: []}]\nprint: {note: draft}"
    )
    assert "Snap · Set 2 · sheet 2 of 2 · draft" in pdf.text(1)
    pixels = inked(pdf.pixels(1, 20))
    for label, length in (("50", 50), ("in", 50.8)):
        word = pdf.find(label, 1)
        rows = pixels[round((word.y - 0.3) * 20) : round((word.y + 0.3) * 20)]
        longest = max(len(list(run)) for row in rows for is_ink, run in itertools.groupby(row) if is_ink)
        assert longest / 20 == pytest.approx(length + 0.2, abs=0.15)


def test_a_picture_looks_alike_when_cut_whether_or_not_it_has_bleed(build, tmp_path):
    with_bleed = Image.new("RGB", (825, 1125), BLUE)
    with_bleed.paste(RED, (200, 300, 500, 700))
    with_bleed.save(tmp_path / "bleed.png")
    with_bleed.resize((750, 1050), box=(37.5, 37.5, 787.5, 1087.5)).save(tmp_path / "trim.png")
    layout = "pieces: [{size: poker, front: [{image: {file: %s, size: trim, bleed: %s}}]}, {size: poker, front: []}]"
    for bleed in (0, 1):
        plain, bled = (
            build(layout % case, "--bleed", bleed).pixels()
            for case in [("trim.png", 0), ("bleed.png", 3.175)]
        )
        assert box_of(where(plain, RED)) == pytest.approx(box_of(where(bled, RED)), abs=0.3)
        assert sorted(sides(box_of(where(bled, BLUE)))) == pytest.approx(
            [63.5 + 2 * bleed, 88.9 + 2 * bleed], abs=0.8
        )


def test_a_card_that_cannot_fit_says_what_would(refusal):
    message = refusal("pieces: [{size: [220, 300], front: []}]")
    assert "220 x 300 mm does not fit A4" in message
    assert "room for 197.3 x 267.1 mm. It would fit with --paper tabloid" in message


@pytest.mark.parametrize("seed", range(25))
def test_no_piece_overlaps_another_leaves_the_margins_or_is_lost(build, seed):
    rng = random.Random(seed)
    paper, margin = rng.choice([*PAPERS, "200x240"]), rng.choice([None, 0, 5, 15])
    size, count = [round(rng.uniform(25, 75), 1), round(rng.uniform(25, 110), 1)], rng.randint(1, 24)
    bleed, backs = rng.choice([0, 0, 1.5, 3]), rng.choice(["none", "duplex", "fold"])
    options = [
        "--paper",
        paper,
        "--bleed",
        bleed,
        "--backs",
        backs,
        *([] if margin is None else ["--margin", margin]),
    ]
    pdf = build(numbered_cards(count, size), *options)
    whole = sorted([size[0] * (2 if backs == "fold" else 1) + 2 * bleed, size[1] + 2 * bleed])
    side, end = (6.35, 12.7) if margin is None else (margin, margin)
    seen = []
    for page in range(len(pdf)):
        pixels, (width, height) = pdf.pixels(page, 2), pdf.size(page)
        left, top, right, bottom = box_of(inked(pixels), 2)
        assert min(left, width - right) > side - 0.8
        assert min(top, height - bottom) > end - 0.8
        for number in fronts(pdf, page):
            # A card that another overlapped would measure short.
            assert sorted(sides(card_box(pixels, number, 2))) == pytest.approx(whole, abs=1.6)
            seen.append(number)
    assert seen == list(range(count))
