import itertools

import numpy as np
import pytest

from support.layouts import BLUE, RED
from support.pdfs import Pdf, box_of, inked, where


def board(size, more="", printing=""):
    """A red board with a label every 20 mm that says where it is."""
    return f"""
        print: {{mode: tile{printing}}}
        pieces:
          - size: {size}
            front:
              - rect: {{size: trim, fill: red}}
              - for: ["x in range(20, floor(piece.width), 20)", "y in range(20, floor(piece.height), 20)"]
                text: {{value: "{{{{ x }}}}/{{{{ y }}}}", pt: 6}}
                anchor: top-left
                pivot: centre
                at: ["{{{{ x }}}}", "{{{{ y }}}}"]
              {more}
    """


def window(pdf, page):
    """The part of the board that a sheet shows, worked out from its labels."""
    labels = [word for word in pdf.words(page) if "/" in word.text]
    shifts = np.array([np.subtract([*map(int, w.text.split("/"))], (w.x, w.y)) for w in labels])
    assert np.ptp(shifts, axis=0).max() < 0.6, "the tile is not at true size"
    return np.array(box_of(where(pdf.pixels(page), RED))) + np.tile(np.median(shifts, axis=0), 2)


@pytest.mark.parametrize(
    ("paper", "size", "count"), [("a4", (380, 380), 4), ("letter", (380, 380), 4), ("a4", (600, 100), 3)]
)
def test_tiles_overlap_and_rejoin_with_nothing_missing(build, paper, size, count):
    pdf = build(board(list(size)), "--paper", paper)
    assert len(pdf) == count
    assert len({tuple(sorted(pdf.size(page))) for page in range(count)}) == 1
    windows = [window(pdf, page) for page in range(count)]
    for axis, length in enumerate(size):
        spans = sorted({(round(w[axis]), round(w[axis + 2])) for w in windows})
        assert (spans[0][0], spans[-1][1]) == (0, length)
        assert all(9 <= first[1] - second[0] <= 11 for first, second in itertools.pairwise(spans))
    assert all(f"sheet {page + 1} of {count}" in pdf.text(page) for page in range(count))
    assert "lay over sheet 1" in pdf.text(1)


def test_alignment_marks_fall_on_the_same_points_of_the_board(build):
    pdf = build(board([380, 200]))
    marks = []
    for page in (0, 1):
        pixels = pdf.pixels(page)
        left, top, right, _ = (round(edge * 4) for edge in box_of(where(pixels, RED)))
        white = box_of(where(pixels[top + 2 : top + 60, left + 2 : right - 2], "#ffffff"))
        marks.append(np.array(white) + np.tile(window(pdf, page)[:2], 2))
    assert marks[0] == pytest.approx(marks[1], abs=0.6)


def test_a_seam_moves_off_text(build):
    pdf = build(board([340, 260], "- {text: {value: Middle, pt: 20, fill: blue}}"))
    widths = [np.ptp(np.nonzero(where(pdf.pixels(page), BLUE))[1]) / 4 for page in (0, 1)]
    # One sheet has the whole word, and the other only what is hidden in the overlap.
    assert min(widths) < 5 < 20 < max(widths)


def test_a_seam_that_must_cross_text_is_warned_of(build):
    assert (
        len(
            build(
                board([380, 260], "- {text: {value: Middle, pt: 60}}"), warns="a seam between sheets crosses"
            )
        )
        == 2
    )


def test_a_board_that_must_be_one_sheet_says_what_would_fit(refusal):
    assert "It would fit with --paper legal" in refusal(board([300, 190], printing=", max_sheets: 1"))


PAGE = "print: {mode: %s}\npieces: [{size: [254, 191], copies: 3, front: [{rect: {size: trim, fill: red}}]}]"


def width_of(pdf):
    left, _, right, _ = box_of(where(pdf.pixels(), RED))
    return right - left


@pytest.mark.parametrize(
    ("mode", "paper", "width"),
    [("page", "a3", 254), ("fit", "letter", 254), ("fit", "a4", 256.4), ("fit", "a3", 372.1)],
)
def test_a_page_is_true_size_or_fitted(build, mode, paper, width):
    pdf = build(PAGE.replace("copies: 3", "copies: 1") % mode, "--paper", paper)
    assert pdf.size()[0] > pdf.size()[1]
    assert width_of(pdf) == pytest.approx(width, abs=0.6)


def test_a_page_is_shrunk_only_with_a_warning_and_only_so_far(build, refusal):
    assert width_of(build(PAGE % "fit", "--margin", 20, warns="shrunk to 86%")) == pytest.approx(220, abs=1)
    assert "It would fit with --paper a4" in refusal(PAGE % "fit", "--paper", "100x150")


@pytest.mark.parametrize(
    ("mode", "has_ink"), [("page", [1, 0, 1, 0, 1, 0]), ("page, back_to_back: true", [1, 1, 1, 0])]
)
def test_two_sided_pads_with_blank_backs(build, mode, has_ink):
    pdf = build(PAGE % mode, "--two-sided")
    assert [inked(pdf.pixels(page, 1)).any() for page in range(len(pdf))] == has_ink


def test_a_label_too_long_for_the_footer_shows_that_it_is_cut(build):
    pdf = build(f"print: {{mode: page}}\npieces: [{{size: 100, label: {'very ' * 60}long, front: []}}]")
    assert "…" in pdf.text()
    assert pdf.bookmarks()[1][1].endswith("very long")


def test_a_users_label_that_no_font_has_is_an_error(cli):
    (error,) = cli("hopscoff", "pond", "--label", "Week \U00031350", "--json", status=1).json["errors"]
    assert (error["code"], error["field"]) == ("no-font-has-character", "label")


def test_a_narrow_strip_is_tiled_too(build):
    assert len(build("print: {mode: tile}\npieces: [{size: [400, 20], front: [{rect: {size: trim}}]}]")) == 2


BLED = "print: {mode: %s}\npieces: [{size: %s, front: [{rect: {size: bleed, fill: red}}, {rect: {size: trim, fill: blue}}]}]"


@pytest.mark.parametrize("mode", ["page", "tile"])
@pytest.mark.parametrize(("width", "bleed"), [(150, 3), (193.3, 2), (197, 0)])
def test_a_page_or_board_has_as_much_bleed_as_its_sheet_has_room_for(cli, write, mode, width, bleed):
    run = cli("build", write("bled.yaml", BLED % (mode, [width, 240])), "--bleed", 3)
    pdf = Pdf("output/bled.pdf")
    pixels = pdf.pixels(0, 10)
    trim = box_of(where(pixels, BLUE), 10)
    whole = box_of(where(pixels, RED) | where(pixels, BLUE), 10)
    assert len(pdf) == 1
    assert (whole[2] - whole[0], whole[3] - whole[1]) == pytest.approx(
        (width + 2 * bleed, 240 + 2 * bleed), abs=0.3
    )
    assert trim[2] - trim[0] == pytest.approx(width, abs=0.9)
    assert ("of bleed" in run.out) == (mode == "tile" and bleed < 3)


def test_a_tiled_board_has_bleed_round_the_outside_and_a_line_to_cut_on(build):
    pdf = build(BLED % ("tile", [300, 240]), "--bleed", 4)
    assert len(pdf) == 2
    for page, outer in ((0, slice(None)), (1, slice(None, None, -1))):
        row = pdf.pixels(page, 20)[2000][outer]
        red, blue = np.flatnonzero(where(row, RED)), np.flatnonzero(where(row, BLUE))
        assert (blue[0] - red[0]) / 20 == pytest.approx(4.3, abs=0.15)
        assert where(row[red[-1] : blue[0]], "#444444").any()


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("size", [[254, 150], [254, 191], [197, 267], [190, 271]])
def test_a_page_s_back_is_clear_of_the_footer(build, size, flip):
    layout = f"print: {{mode: fit}}\npieces: [{{size: {size}, front: [], back: [rect: {{size: trim, fill: red}}]}}]"
    pdf = build(layout, "--backs", "duplex", "--flip", flip)
    left, top, right, bottom = box_of(where(pdf.pixels(1), RED))
    assert pdf.words(1)
    assert not any(left < word.x < right and top < word.y < bottom for word in pdf.words(1))
