"""Small pages and booklets. The sheets are read back, turned over, folded and leafed through."""

import numpy as np
import pytest

from support.layouts import RED
from support.pdfs import Pdf, box_of, inked, where


def pages(count, size="[148, 210]", printing="", more=""):
    return f"""
        print: {{mode: page, {printing}}}
        pieces:
          - for: n in range(1, {count + 1})
            size: {size}
            {more}
            front:
              - rect: {{size: bleed, fill: red}}
              - {{text: {{value: "P{{{{ n }}}}", pt: 10}}, at: [0, -20]}}
    """


def numbers_on(pdf, page):
    return [word for word in pdf.words(page) if word.text[0] == "P" and word.text[1:].isdigit()]


def leafed_through(pdf, flip):
    """The sheets lie in a pile, fronts down, and the left half is folded over on to the right."""
    first_half, second_half = [], []
    for front in range(0, len(pdf), 2):
        width, height = pdf.size(front)
        # The back is seen as a reader sees it. A printer that turned the sheet head over heels has it upside down.
        is_tumbled = (flip == "long") == (width > height)
        halves = {}
        for is_back in (False, True):
            for word in numbers_on(pdf, front + is_back):
                is_turned = is_back and is_tumbled
                assert word.degrees == 180 * is_turned
                assert (word.y < height / 2) != is_turned
                halves[is_back, (word.x > width / 2) != is_turned] = int(word.text[1:])
        first_half += [halves.get((False, True)), halves.get((True, False))]
        second_half[:0] = [halves.get((True, True)), halves.get((False, False))]
    return first_half + second_half


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(
    ("count", "size", "paper"),
    [(4, "[148, 210]", "a4"), (10, "[197, 260]", "letter"), (7, "[63, 88]", "a4"), (3, "[60, 200]", "a4")],
)
def test_a_folded_booklet_reads_in_order_and_upright(build, count, size, paper, flip):
    pdf = build(pages(count, size), "--booklet", "--flip", flip, "--paper", paper)
    assert leafed_through(pdf, flip) == [*range(1, count + 1), *[None] * (-count % 4)]
    assert pdf.objects.viewer_preferences["/Duplex"] == f"/DuplexFlip{flip.title()}Edge"


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(("size", "bleed", "width"), [("[148, 210]", 3, 271.6), ("[100, 140]", 3, 206)])
def test_both_sides_meet_at_the_middle_of_the_sheet_inside_the_margins(build, flip, size, bleed, width):
    pdf = build(pages(4, size), "--booklet", "--flip", flip, "--bleed", bleed)
    front, back = (box_of(where(pdf.pixels(page), RED)) for page in (0, 1))
    if flip == "long":
        back = back[0], 210 - back[3], back[2], 210 - back[1]
    assert back == pytest.approx(front, abs=0.5)
    assert (front[0], front[2]) == pytest.approx(((297 - width) / 2, (297 + width) / 2), abs=0.5)
    assert min(front[1], 210 - front[3]) > 6.35


def test_each_copy_of_a_rule_book_is_its_own_booklet(build):
    layout = """
        print: {mode: page}
        pieces: [{size: [148, 210], copies: 2, front: [flow: [{for: n in range(3), paging: new-page, paragraph: "P{{ n + 1 }}"}]]}]
    """
    pdf = build(layout, "--booklet")
    assert [sorted(word.text for word in numbers_on(pdf, page)) for page in range(len(pdf))] == [
        ["P1"],
        ["P2", "P3"],
    ] * 2


@pytest.mark.parametrize(
    "layout", [pages(1), pages(4, printing="booklet: false"), pages(4, more="label: Mat {{ n }}")]
)
def test_what_is_no_book_is_not_bound(build, layout):
    pdf = build(layout, "--booklet", warns="for a rule book of several pages")
    assert [len(numbers_on(pdf, page)) for page in range(len(pdf))] == [1, 0] * (len(pdf) // 2)


def test_only_a_game_s_rules_are_bound(cli):
    def contents(*options):
        (file,) = cli("kingdom", "--code", "PANDA-472", *options, "--json").json["files"]
        pdf = Pdf(file["path"])
        return [title for _, title, _ in pdf.bookmarks()], file["sheets"]

    (titles, sheets), bound = contents("--two-sided"), contents("--booklet")
    assert bound == (titles, sheets - 1)


def test_a_changed_page_reprints_its_whole_booklet(cli, write):
    cli("build", write("book.yaml", pages(8)), "--booklet")
    cli("build", "book.yaml", "--booklet", "--only", 3)
    assert leafed_through(Pdf("output/book-reprint.pdf"), "long") == [*range(1, 9)]


def test_pages_too_large_for_a_booklet_are_refused(refusal):
    assert "too large for a booklet of A5" in refusal(pages(4, "[190, 250]"), "--booklet", "--paper", "a5")


@pytest.mark.parametrize(
    ("layout", "paper", "sheets", "scale"),
    [
        (pages(4, "[95, 130]"), "a4", 1, 1),
        (pages(4, printing="back_to_back: true"), "a4", 2, 0.917),
        (pages(4, printing="back_to_back: true"), "letter", 2, 0.858),
        # It may be a board or a mat, which must be true to size.
        (pages(4), "a4", 4, 1),
        (pages(4, "[95, 130]", more="label: Mat {{ n }}"), "a4", 4, 1),
    ],
)
def test_small_pages_share_sheets(build, layout, paper, sheets, scale):
    pdf = build(layout, "--paper", paper)
    words = [word for page in range(len(pdf)) for word in numbers_on(pdf, page)]
    assert len(pdf) == sheets
    assert [word.text for word in words] == ["P1", "P2", "P3", "P4"]
    assert [word.pt for word in words] == pytest.approx([10 * scale] * 4, abs=0.02)
    left, top, _, _ = box_of(inked(pdf.pixels()))
    assert np.greater((left, top), (6, 12.4)).all()


@pytest.mark.parametrize("flip", ["long", "short"])
def test_small_pages_back_to_back_have_the_next_page_behind_them(build, flip):
    pdf = build(pages(4, printing="back_to_back: true"), "--two-sided", "--flip", flip)
    assert len(pdf) == 2
    for odd in (1, 3):
        front, back = pdf.find(f"P{odd}", 0), pdf.find(f"P{odd + 1}", 1)
        behind = (210 - back.x, back.y) if flip == "long" else (back.x, 297 - back.y)
        assert behind == pytest.approx((front.x, front.y), abs=0.4)


@pytest.mark.parametrize(("size", "paper"), [("[215.9, 279.4]", "letter"), ("[197, 267]", "a4")])
def test_a_page_that_was_drawn_for_a_whole_sheet_keeps_off_the_fold(build, size, paper):
    across = inked(build(pages(4, size), "--booklet", "--paper", paper).pixels()[:700]).any(axis=0)
    middle = len(across) // 2
    assert not across[middle - 12 : middle + 12].any()
    assert across[[middle - 20, middle + 20]].all()


def test_check_reports_a_layout_none_of_whose_pages_can_be_drawn(cli, write):
    assert "book.yaml:" in cli("check", write("book.yaml", pages(2, '"{{ 1 / 0 }}"')), status=1).err
