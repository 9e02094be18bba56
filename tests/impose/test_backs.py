import numpy as np
import pytest

from support.layouts import BLUE, RED, card_colour, numbered_cards
from support.pdfs import Pdf, box_of, inked, where

# A dot in one corner of the card: red on the front, and blue on the back.
DOTTED = """
    pieces:
      - size: poker
        copies: 3
        front: [{rect: {size: 10, fill: red}, anchor: top-left}]
        back: [{rect: {size: 10, fill: blue}, anchor: top-right}]
"""


def through_the_paper(back, flip):
    """An upright back page as it shows from the front of the sheet."""
    return back[:, ::-1] if flip == "long" else back[::-1]


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_back_is_behind_its_own_front_the_right_way_up(build, paper, flip):
    options = "--paper", paper, "--backs", "duplex", "--flip", flip
    pdf = build(numbered_cards(3), *options)
    front, back = pdf.pixels(0), through_the_paper(pdf.pixels(1), flip)
    for colour in map(card_colour, range(3)):
        assert box_of(where(back, colour, 4)) == pytest.approx(box_of(where(front, colour, 4)), abs=0.6)
    assert pdf.objects.viewer_preferences["/Duplex"] == f"/DuplexFlip{flip.title()}Edge"
    # Turned over like a page, a card's top left corner is at the top right.
    pdf = build(DOTTED, *options)
    front, back = where(pdf.pixels(0), RED), where(through_the_paper(pdf.pixels(1), flip), BLUE)
    assert (front & back).sum() > 0.9 * 3 * 40 * 40


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("size", ["[150, 200]", "[250, 190]"])
def test_a_whole_page_has_its_back_behind_it_too(build, size, flip):
    layout = DOTTED.replace("poker", size) + "    print: {mode: page}"
    pdf = build(layout, "--backs", "duplex", "--flip", flip)
    # A printer turns a landscape page upright, both sides the same way.
    front, back = (np.rot90(pdf.pixels(page), size.startswith("[250")) for page in (0, 1))
    assert box_of(where(through_the_paper(back, flip), BLUE)) == pytest.approx(
        box_of(where(front, RED)), abs=0.6
    )


def test_the_last_sheet_keeps_its_slots(build):
    pdf = build(numbered_cards(50), "--paper", "letter", "--backs", "duplex")
    assert len(pdf) == 14
    for side, (first, last) in (("F", (0, 12)), ("B", (1, 13))):
        for slot in (0, 1):
            full, short = pdf.find(f"{side}{slot}", first), pdf.find(f"{side}{48 + slot}", last)
            assert (short.x, short.y) == pytest.approx((full.x, full.y), abs=0.3)
    assert sorted(word.text for word in pdf.words(13) if word.text[0] == "B") == ["B48", "B49"]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_an_offset_moves_only_the_backs(build, paper):
    options = "--paper", paper, "--backs", "duplex"
    plain = build(numbered_cards(9), *options)
    moved = build(numbered_cards(9), *options, "--back-offset", "3,-1.5", warns="into the margin")
    assert (plain.pixels(0) == moved.pixels(0)).all()
    before, after = plain.find("B4", 1), moved.find("B4", 1)
    assert (after.x - before.x, after.y - before.y) == pytest.approx((3, -1.5), abs=0.01)


def test_an_offset_that_stays_inside_the_margins_is_not_warned_of(build):
    assert len(build(numbered_cards(9), "--backs", "duplex", "--back-offset", "1,0")) == 2


def test_folding_puts_each_back_beside_its_front(build):
    pdf = build(numbered_cards(2), "--backs", "fold", "--paper", "148x250")
    front, back = pdf.find("F1"), pdf.find("B1")
    assert (back.x - front.x, back.y - front.y, back.degrees) == pytest.approx(
        (63.5, 0, front.degrees), abs=0.2
    )
    assert (len(pdf), "fold" in pdf.text()) == (1, True)


def tall_and_wide(count):
    """As in DOTTED, the two dots of a card are one behind the other when its back is the right way up."""
    card = DOTTED.replace("copies: 3", f"copies: {count}")
    return card + card.replace("poker", '["{{ 3.5 * 25.4 }}", 63.5]').replace("pieces:", "")


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_tall_and_wide_cards_of_one_size_share_a_sheet(build, paper, flip):
    pdf = build(tall_and_wide(4), "--paper", paper, "--backs", "duplex", "--flip", flip)
    front, back = where(pdf.pixels(0), RED), where(through_the_paper(pdf.pixels(1), flip), BLUE)
    assert len(pdf) == 2
    assert (front & back).sum() > 0.9 * 8 * 40 * 40


@pytest.mark.parametrize(("paper", "bleed"), [("150x300", 0), ("210x230", 2)], ids=["tall best", "wide best"])
def test_tall_and_wide_cards_share_a_sheet_to_fold(build, paper, bleed):
    # On these papers the pairs lie upright in one column, so every fold is on the sheet's middle line.
    pdf = build(tall_and_wide(1), "--backs", "fold", "--paper", paper, "--bleed", bleed)
    front, back = where(pdf.pixels(0), RED), where(pdf.pixels(0)[:, ::-1], BLUE)
    assert len(pdf) == 1
    assert (front & back).sum() > 0.9 * 2 * 40 * 40


def test_asking_for_backs_that_do_not_exist_is_said(build):
    pdf = build("pieces: [{size: poker, front: []}]", "--backs", "duplex", warns="have no back")
    assert [inked(pdf.pixels(page)).any() for page in range(len(pdf))] == [True, False]


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_calibration_sheet_reads_off_the_settings_that_cure_a_printer(cli, build, paper, flip):
    scale, drift = 10, (-3, 1.5)

    def printed(pdf):
        """The front as it shows through when this printer's sheet is seen from the back; and that back."""
        back = np.roll(pdf.pixels(1, scale), (round(drift[1] * scale), round(drift[0] * scale)), (0, 1))
        return through_the_paper(pdf.pixels(0, scale), flip), back

    cli("calibrate", "--paper", paper, "--flip", "short", "--back-offset", "5,5")
    sheet = Pdf("output/calibrate.pdf")
    front, back = map(inked, printed(sheet))
    words = [(w.text, (w.x + drift[0]) * scale, (w.y + drift[1]) * scale) for w in sheet.words(1)]
    rows, columns = front.sum(axis=1), front.sum(axis=0)
    line_x, line_y = int(np.mean(np.nonzero(columns > 1500))), int(np.mean(np.nonzero(rows > 1500)))

    (read_flip,) = (t for t, _, y in words if t in ("long", "short") and front[int(y), line_x + 30])
    numbers = [(t, int(x), int(y)) for t, x, y in words if t.lstrip("-").replace(".", "").isdigit()]
    (read_x,) = (
        t
        for t, x, y in numbers
        if y < line_y - 90 and 15 < x - line_x < 55 and back[y - 11 : y + 11, line_x].all()
    )
    (read_y,) = (t for t, x, y in numbers if abs(y - line_y) < 90 and back[line_y, x - 28 : x + 28].all())
    assert (read_flip, read_x, read_y) == (flip, "3", "-1.5")

    settings = (
        "--paper",
        paper,
        "--backs",
        "duplex",
        "--flip",
        read_flip,
        "--back-offset",
        f"{read_x},{read_y}",
    )
    front, back = printed(build(DOTTED.replace("poker", "[55, 80]"), *settings))
    assert box_of(where(back, BLUE), scale) == pytest.approx(box_of(where(front, RED), scale), abs=0.3)


def test_calibration_is_never_shrunk(cli):
    assert "true size" in cli("calibrate", "--paper", "148x210", status=1).err
