import random
import re

import pytest

from playpress.base.diagnostics import InputError
from playpress.base.geometry import MM_PER_PT, centred, outline_bounds, union
from playpress.text import Span, Typesetter
from text.proofs import NAMES, lines_of, printed_ink, run_outline, typeset

RULE = "Take the top card of the pile, show it to everyone, and move to the next space of its colour."


def ink_of(block):
    em = block.pt * MM_PER_PT
    outlines = [(placed, run_outline(placed.run)) for placed in block.runs]
    boxes = [outline_bounds(shape).through((em, 0, 0, em, p.x, p.y)) for p, shape in outlines if shape]
    return union([*boxes, *(icon.box for icon in block.icons)])


def test_wraps_before_it_shrinks():
    block = typeset(RULE, pt=10, min_pt=6, width=50, height=30)
    assert block.pt == 10
    assert len(block.runs) == 4
    assert " ".join(lines_of(block)) == RULE


@pytest.mark.parametrize("text", [RULE, "Antidisestablishmentarianism", "one\ntwo\nthree\nfour"])
def test_shrinks_no_further_than_it_must(text):
    pt = typeset(text, pt=30, min_pt=4, width=50, height=15).pt
    assert 4 < pt < 30
    with pytest.raises(InputError):
        typeset(text, pt=pt + 0.11, width=50, height=15)


@pytest.mark.parametrize(
    ("text", "width", "lines"),
    [
        ("Anne-Marie", 15, ["Anne-", "Marie"]),
        ("red/green", 15, ["red/", "green"]),
        ("a 1/2 2–10", 12, ["a 1/2", "2–10"]),
        ("un « mot » ici", 17, ["un", "« mot »", "ici"]),
        ("a kar\u00adten\u00adstapel", 20, ["a karten-", "stapel"]),
        ("\u00adone\u00ad \u00adtwo\u00ad", 10, ["one", "two"]),
        ("go back -3", 12, ["go", "back", "-3"]),
        ("take 3\u00a0cards", 20, ["take", "3\u00a0cards"]),
        ("à toi Léo !", 18, ["à toi", "Léo !"]),
        ("one\r\ntwo\n", 90, ["one", "two"]),
        ("猫が好き。犬も", 18, ["猫が好", "き。犬も"]),
        ("안녕 김민준", 18, ["안녕", "김민준"]),
        ("แมว\u200bแมว", 10, ["แมว", "แมว"]),
        ("שלום עולם", 13, ["שלום", "עולם"]),
    ],
)
def test_where_lines_break(text, width, lines):
    assert lines_of(typeset(text, width=width)) == lines


def test_a_word_is_not_broken_where_its_style_changes():
    assert lines_of(typeset([Span("a sun"), Span("shine", bold=True)], width=21)) == ["a", "sunshine"]


def test_without_wrap_a_line_shrinks_whole():
    block = typeset("two words", pt=20, min_pt=6, width=20, height=40, wrap=False)
    assert lines_of(block) == ["two words"]
    assert block.pt < 20


@pytest.mark.parametrize("text", [RULE, "a Donaudampfschifffahrtskapitän b", "1\n2\n3\n4\n5\n6"])
def test_both_cures_for_an_overflow_work(text):
    with pytest.raises(InputError) as caught:
        typeset(text, pt=18, min_pt=12, width=40, height=12)
    (problem,) = caught.value.diagnostics
    assert text[:20].replace("\n", " ") in problem.message
    assert problem.place is None
    width, height, min_pt = map(float, re.findall(r"\d+(?:\.\d+)?", problem.hint))
    assert typeset(text, pt=18, min_pt=12, width=width, height=height).pt >= 12
    assert typeset(text, pt=18, min_pt=min_pt, width=40, height=12).pt == min_pt


def test_an_overflow_names_the_word_that_is_too_wide():
    with pytest.raises(InputError, match='"extraordinarily" is too wide'):
        typeset("an extraordinarily big cat", width=20)


@pytest.mark.parametrize("text", ["", "  ", "\n", "\x00\x07", "\u200b", "\u200f\ufe0f"])
def test_blank_text_draws_nothing(text):
    block = typeset(text, width=30, height=10)
    assert (block.runs, block.width, block.height) == ((), 30, 10)


def test_control_characters_are_left_out():
    assert lines_of(typeset("\ufeffa\x00b\x1b\tc\u00add\u202a\x7f")) == ["ab cd"]


@pytest.mark.parametrize("font", ["body", "title"])
def test_a_numeral_is_centred_and_fits_a_box_barely_taller_than_itself(font):
    tall = printed_ink(typeset("8", font=font, pt=40)).height
    block = typeset("8", font=font, pt=40, min_pt=6, width=20, height=tall + 0.3)
    assert block.pt == 40
    assert printed_ink(block).centre == pytest.approx((0, 0), abs=0.2)


@pytest.mark.parametrize("font", ["body", "title"])
@pytest.mark.parametrize("valign", ["top", "middle", "bottom"])
@pytest.mark.parametrize("height", [30, None])
def test_baselines_do_not_depend_on_the_letters(font, valign, height):
    texts = ["ace", "Émile", "Åsa", "jog (up)"]
    blocks = [typeset(text, font=font, valign=valign, height=height) for text in texts]
    blocks.append(typeset([Span("a"), Span("", icon="coin")], font=font, valign=valign, height=height))
    assert len({round(block.runs[0].y, 6) for block in blocks}) == 1


def test_lines_are_leading_apart_and_a_blank_line_counts():
    first, third = typeset("a\n\nb", pt=20, leading=1.5).runs
    assert third.y - first.y == pytest.approx(2 * 1.5 * 20 * MM_PER_PT)


def test_alignment():
    left, centre, right = (printed_ink(typeset("HH", width=60, align=a)) for a in ("left", "centre", "right"))
    assert (left.left, centre.centre[0], right.right) == pytest.approx((-30, 0, 30), abs=0.6)


def test_tracking_adds_space_only_between_letters():
    extra = typeset("HHH", tracking=0.25).width - typeset("HHH").width
    assert extra == pytest.approx(2 * 0.25 * 12 * MM_PER_PT)


def test_an_icon_is_centred_on_the_capitals_beside_it():
    block = typeset([Span("H"), Span("", icon="coin", icon_aspect=2), Span("H")], pt=20)
    (icon,), (before, after) = block.icons, block.runs
    em = 20 * MM_PER_PT
    assert (icon.box.width, icon.box.height) == pytest.approx((2.3 * em, 1.15 * em))
    assert icon.box.centre[1] == pytest.approx(printed_ink(block).centre[1], abs=0.1)
    assert before.x + before.run.width * em < icon.box.left < icon.box.right < after.x


def test_ink_stays_in_the_box_and_no_word_is_lost():
    chance, typesetter = random.Random(1), Typesetter()
    words = [*" ".join(NAMES).split(), "Ẫ", "jiffy", "f", "(7)", "well-known"]
    fitted = 0
    for _ in range(150):
        spans = [
            Span("", icon="coin")
            if chance.random() < 0.1
            else Span(chance.choice(words) + chance.choice("  \n"), *chance.choices([False, True], k=2))
            for _ in range(chance.randint(1, 5))
        ]
        style = {
            "font": chance.choice(["body", "title"]),
            "width": chance.choice([None, 15, 40]),
            "height": chance.choice([None, 6, 20]),
            "align": chance.choice(["left", "centre", "right"]),
            "valign": chance.choice(["top", "middle", "bottom"]),
            "leading": chance.choice([0.8, 1.2]),
            "tracking": chance.choice([0, -0.05, 0.1]),
        }
        block = typeset(spans, typesetter, pt=30, min_pt=1, **style)
        fitted += block.pt < 30
        assert centred(block.width, block.height).holds(ink_of(block)), (spans, style)
        typed, drawn = "".join(span.text for span in spans), "".join(lines_of(block))
        assert sorted("".join(drawn.split())) == sorted("".join(typed.split()))
    assert fitted > 50


@pytest.mark.parametrize("text", ["8", "jiffy", "Wolfeschlegelsteinhausen", "Éa ça", "two short words"])
@pytest.mark.parametrize("box", [{}, {"width": 22, "height": 9}, {"height": 3, "valign": "top"}])
def test_plain_text_is_set_as_rich_text_is(text, box):
    plain, rich = (typeset(spans, pt=18, min_pt=3, **box) for spans in (text, [Span(text), Span("")]))
    assert (plain.pt, plain.width, plain.height) == (rich.pt, rich.width, rich.height)
    assert [(p.run.glyphs, p.x, p.y) for p in plain.runs] == [(p.run.glyphs, p.x, p.y) for p in rich.runs]


def test_text_fits_the_box_that_was_measured_from_it():
    measured = typeset(RULE, pt=11)
    assert lines_of(typeset(RULE, pt=11, width=measured.width, height=measured.height)) == [RULE]
