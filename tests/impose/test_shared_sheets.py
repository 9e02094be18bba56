"""Pieces of several sizes and shapes in one layout, read back from the sheets."""

import math
import random
import re
from collections import Counter

import numpy as np
import pytest

from playpress.base.geometry import PAPERS
from support.layouts import card_colour
from support.pdfs import Pdf, box_of, inked, where

# The share of its size that each covers.
SHAPES = {"": 1, "ellipse": math.pi / 4, "hexagon": 0.75, "{hexagon: {flat: true}}": 0.75}


def mixed(*kinds):
    """Each kind is a size, a cut and a count. Each piece has its own colour, and F0 and B0 and so on for names."""
    lines = ["pieces:"]
    for number, (size, cut) in enumerate(each_piece(kinds)):
        ground = f'{{rect: {{size: bleed, fill: "{card_colour(number)}"}}}}'
        front, back = (f"[{ground}, {{text: {{value: {side}{number}, pt: 6}}}}]" for side in "FB")
        lines.append(f"  - {{size: {size}, front: {front}, back: {back}{f', cut: {cut}' if cut else ''}}}")
    return "\n".join(lines)


def each_piece(kinds):
    return [(size, cut) for size, cut, count in kinds for _ in range(count)]


def named(pdf, page, side="F"):
    return {int(w.text[1:]): w for w in pdf.words(page) if w.text[0] == side and w.text[1:].isdigit()}


def sheets_apart(kinds, paper, bleed, is_folded):
    """What it takes when each size has a plain grid on sheets of its own."""
    across, down = PAPERS[paper][0] - 12.7, PAPERS[paper][1] - 25.4
    rooms = [(across, down - 4.5), (across - 4.5, down), (down - 4.5, across), (down, across - 4.5)]
    total = 0
    for (width, height, _), count in Counter((*size, bool(cut)) for size, cut in each_piece(kinds)).items():
        cell = width * (1 + is_folded) + 2 * bleed, height + 2 * bleed
        total += math.ceil(count / max((x + 0.05) // cell[0] * ((y + 0.05) // cell[1]) for x, y in rooms))
    return total


def can_be_parted_by_straight_cuts(boxes):
    for axis in (0, 1):
        for cut in {box[axis + 2] for box in boxes}:
            before = [box for box in boxes if box[axis + 2] <= cut + 0.8]
            after = [box for box in boxes if box[axis] >= cut - 0.8]
            if before and after and len(before) + len(after) == len(boxes):
                return can_be_parted_by_straight_cuts(before) and can_be_parted_by_straight_cuts(after)
    return len(boxes) == 1


@pytest.mark.parametrize("seed", range(20))
def test_nothing_overlaps_leaves_the_margins_or_takes_more_sheets(build, seed):
    rng = random.Random(seed)
    paper, flip = rng.choice(["a4", "letter"]), rng.choice(["long", "short"])
    bleed, backs = rng.choice([0, 0, 2]), rng.choice(["duplex", "duplex", "fold"])
    cuts = list(SHAPES) if seed % 2 else [""]
    kinds = [
        ([rng.randrange(20, 90, 2), rng.randrange(21, 110, 2)], rng.choice(cuts), rng.randint(1, 7))
        for _ in range(rng.randint(2, 6))
    ]
    pdf = build(mixed(*kinds), "--paper", paper, "--bleed", bleed, "--backs", backs, "--flip", flip)
    sides, seen = 2 if backs == "duplex" else 1, []
    assert len(pdf) / sides <= sheets_apart(kinds, paper, bleed, backs == "fold")
    for page in range(0, len(pdf), sides):
        (width, height), pixels = pdf.size(page), pdf.pixels(page + sides - 1, 3)
        for marks in inked(pdf.pixels(page, 3)), inked(pixels):
            left, top, right, bottom = box_of(marks, 3)
            assert min(left, width - right) > 6.35 - 0.5
            assert min(top, height - bottom) > 12.7 - 0.5
        boxes = []
        for number, front in named(pdf, page).items():
            seen.append(number)
            (across, down), cut = each_piece(kinds)[number]
            shown = where(pixels, card_colour(number), 4)
            boxes.append(box_of(shown, 3))
            if backs == "duplex":
                # A piece that another overlapped would measure short.
                least = SHAPES[cut] * (across + 2 * bleed - 0.7) * (down + 2 * bleed - 0.7) - 8
                assert shown.sum() / 9 > least
                back = named(pdf, page + 1, "B")[number]
                behind = (width - back.x, back.y) if flip == "long" else (back.x, height - back.y)
                assert behind == pytest.approx((front.x, front.y), abs=0.3)
                assert (back.degrees + front.degrees) % 360 == (0 if flip == "long" else 180)
        assert len(cuts) > 1 or can_be_parted_by_straight_cuts(boxes)
    assert sorted(seen) == list(range(len(each_piece(kinds))))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_five_kinds_of_piece_that_fit_one_sheet_take_one(build, paper):
    kinds = ("poker", "", 2), (40, "hexagon", 7), (20, "ellipse", 12), ([25, 70], "", 4), (15, "", 8)
    assert len(build(mixed(*kinds), "--paper", paper)) == 1


def test_sizes_keep_their_own_sheets_when_sharing_would_save_none(build):
    pdf = build(mixed((20, "ellipse", 30), ([60, 85], "", 9)))
    assert [sorted(named(pdf, page)) for page in range(len(pdf))] == [[*range(30)], [*range(30, 39)]]


@pytest.mark.parametrize("bleed", [0, 3])
@pytest.mark.parametrize("cut", ["hexagon", "{hexagon: {flat: true}}", "polygon"])
def test_hexagons_nest_side_to_side(build, cut, bleed):
    pdf = build(mixed((40, cut, 28)), "--bleed", bleed)
    centres = np.array([(word.x, word.y) for word in named(pdf, 0).values()])
    distances = np.linalg.norm(centres[:, None] - centres, axis=2)[np.triu_indices(28, 1)]
    step = 40 * math.sqrt(3) / 2 + 2 * bleed
    assert distances.min() > step - 0.3
    # In rows and columns, 28 would have at most 45 sides in common.
    assert (distances < step + 0.3).sum() > 55


def test_no_mark_of_one_piece_lies_on_another(build):
    layout = mixed(([60, 80], "", 1), ([45, 30], "", 3), ([23, 17], "", 5))
    coloured = build(layout).pixels(0, 10)
    marks = inked(build(re.sub('fill: "#.{6}"|pt: 6', "fill: white", layout)).pixels(0, 10))
    for number in range(9):
        left, top, right, bottom = (
            round(10 * side) for side in box_of(where(coloured, card_colour(number), 4), 10)
        )
        assert not marks[top + 3 : bottom - 3, left + 3 : right - 3].any()


def test_a_reprint_shares_its_sheet_and_names_what_to_take_out(cli, write):
    layout = mixed(("poker", "", 2), (40, "hexagon", 3), (20, "ellipse", 3))
    cli("build", write("bits.yaml", layout))
    write("bits.yaml", layout.replace("F1,", "F91,").replace("F6,", "F96,"))
    run = cli("build", "bits.yaml", "--changed-since", "output/bits.pdf")
    assert sorted(named(Pdf("output/bits-reprint.pdf"), 0)) == [91, 96]
    assert "F1" in run.out


@pytest.mark.parametrize("fill", ["white", "'#444444'"])
def test_the_cut_between_two_hexagons_shows_on_any_colour(build, fill):
    face = f"[{{rect: {{size: bleed, fill: {fill}}}}}, {{text: {{value: 'F{{{{ n }}}}'}}}}]"
    pdf = build(f"pieces: [{{for: n in range(2), size: 40, cut: hexagon, front: {face}}}]")
    one, other = named(pdf, 0).values()
    x, y = round(10 * (one.x + other.x)), round(10 * (one.y + other.y))
    assert np.ptp(pdf.pixels(0, 20)[y - 20 : y + 20, x - 20 : x + 20]) > 100
