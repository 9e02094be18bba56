"""Line breaking, hyphenation and direction."""

import random
import re
import sys

import pytest
from bidi import get_display
from msgspec.structs import astuple
from uniseg.linebreak import line_break_boundaries

from playpress.text import Span
from playpress.text.breaks import line_breaks
from playpress.text.characters import bidi_levels, clusters
from playpress.text.fonts import Fonts
from playpress.text.hyphenation import hyphen_points
from playpress.text.shaping import Shaper
from support.layouts import canvas
from text.proofs import lines_of, typeset

SIGNS = [
    *"abé7  " * 6,
    *"-/.,:;!?()[]'\"‘’“”«»%$+=#&*<>@_~·×≠•…—¿¡„\u00a0\u00a0\u202f\u200b",
    *"猫がっ。「」жאก",
]


def test_the_short_cuts_break_where_the_rules_do():
    chance = random.Random(1)
    for _ in range(1500):
        text = "".join(chance.choices(SIGNS, k=chance.randint(1, 9)))
        assert [*line_breaks(text), len(text)] == list(line_break_boundaries(text)), text


@pytest.mark.parametrize("font", ["body", "title"])
def test_a_line_cut_from_its_paragraph_is_as_if_shaped_alone(font):
    chance, shaper, face = random.Random(1), Shaper(), Fonts({}).voice(font).face
    pieces = [*"AVTWYfil.,-’  ", "ffi", "To", "q\u0302\u0323", "e\u0301"]
    cuts = []
    for _ in range(1500):
        text = "".join(chance.choices(pieces, k=8))
        start, end = sorted(chance.sample(range(len(text) + 1), 2))
        cuts.append(cut := shaper.shape(text, face).part(start, end))
        assert cut is None or astuple(cut) == astuple(shaper.run(text[start:end], face)), (text, start, end)
    assert 300 < cuts.count(None) < 1200


@pytest.mark.parametrize(
    "text",
    [
        "“It’s Anne-Marie’s turn,” (said Zoë): take 3 cards, or 50%!",
        "Zoë dit\u00a0: «\u00a0Prends 3\u00a0cartes, ou 50\u202f%\u202f!\u00a0» ¿Y tú? ¡Vamos, Ana!",
    ],
)
def test_ordinary_text_needs_no_library(monkeypatch, text):
    for library in ("uniseg.linebreak", "pyphen", "fpdf.bidi"):
        monkeypatch.setitem(sys.modules, library, None)
    assert len(lines_of(typeset(text, width=30))) > 3


@pytest.mark.parametrize(
    ("value", "more"),
    [("Zauber\\u00adspruch\\u00adkarten\\u00adstapel", ""), ("Zauberspruchkartenstapel", "hyphenate: true")],
)
def test_a_long_word_fits_a_narrow_box_at_full_size(build, value, more):
    text = f'- text: {{value: "{value}", size: 30, pt: 12, {more}}}'
    words = build(canvas(text, "language: de")).words()
    assert [word.text for word in words] == ["Zauber-", "spruchkarten-", "stapel"]
    assert {round(word.pt, 1) for word in words} == {12}


@pytest.mark.parametrize(
    ("language", "divided"),
    [
        ("en-US", "hy-phen-ation"),
        ("en", "won-der-ful"),
        ("es-MX", "mari-posa"),
        ("fr", "bon-jour"),
        ("de", "Wür-fel-spiel"),
    ],
)
def test_words_are_divided_by_their_language(language, divided):
    width = max(typeset(f"{part}-").width for part in divided.split("-"))
    lines = lines_of(typeset(divided.replace("-", ""), width=width, hyphenate=True, language=language))
    assert lines == re.findall("[^-]+-?", divided)


@pytest.mark.parametrize(
    ("language", "divided"),
    [
        *(("de", word) for word in ("Fort-schritt", "Deutsch-land", "Gold-stück-chen", "Zu-cker-fa-brik")),
        *(("de-AT", word) for word in ("Kir-chen-ar-beit", "Dol-lar-be-träge", "Han-dels-spra-che")),
        ("it", "ab-di-ca-rono"),
    ],
)
def test_a_word_may_be_divided_only_between_its_syllables(language, divided):
    word = divided.replace("-", "")
    points = set(hyphen_points(word, language, ()))
    assert "".join("-" * (at in points) + letter for at, letter in enumerate(word)) == divided


@pytest.mark.parametrize("language", ["ca", "da", "it", "pl", "pt", "sv"])
def test_the_other_dictionaries_load(language):
    assert lines_of(typeset("telefonista", width=18, hyphenate=True, language=language))[0].endswith("-")


def test_a_word_with_a_soft_hyphen_is_divided_only_there():
    spans = [Span("wo\u00ad", bold=True), Span("nderful")]
    assert lines_of(typeset(spans, width=20, hyphenate=True)) == ["wo-", "nderful"]


def test_a_language_with_no_dictionary_is_an_error(refusal):
    layout = canvas("- paragraph: {value: Ein Wort, hyphenate: true}", "language: cy")
    assert 'no way to hyphenate the language "cy"' in refusal(layout)


def test_a_conjunct_is_never_split():
    parts = ["क्षि", "ति", "ज्ञा", "स्त्री"]
    width = max(typeset(part).width for part in parts)
    lines = lines_of(typeset("".join(parts), width=width, break_words=True))
    assert "".join(lines) == "".join(parts)
    assert len(lines) > 2
    assert not any(line.endswith("\u094d") for line in lines)


def reference_levels(text):
    """From python-bidi's Rust engine, whose report gives a level for each byte of UTF-8."""
    report = get_display(text, debug=True)
    by_byte = re.findall(r"\d+", report[report.rindex("levels: [") : report.rindex("paragraphs: [")])
    return [int(level) for level, byte in zip(by_byte, text.encode(), strict=True) if byte & 0xC0 != 0x80]


@pytest.mark.parametrize(
    "signs",
    [
        "אבلي\u064e\u05b8\u200c  ()[]«».,:-+%!؟\ufffc",
        "abאבلي12٣۴  ()[]「」.,:/-+%$\ufffc\u064e\u200c\u200d\u200e\u200f\u2066\u2067\u2068\u2069",
    ],
    ids=["one way", "mixed"],
)
def test_the_levels_agree_with_another_engine(signs):
    chance = random.Random(1)
    for _ in range(2000):
        letters = ["ל", *chance.choices(signs, k=chance.randint(0, 19))]
        text = "".join(chance.sample(letters, len(letters)))
        assert bidi_levels(text) == reference_levels(text), ascii(text)


@pytest.mark.parametrize(
    ("text", "levels"),
    [
        ("אב (cd) 3", "111122112"),
        ("אב cd (ef)", "1112222222"),
        ("a \u2067אב!\u2069 3", "000111000"),
    ],
)
def test_brackets_stay_in_pairs_and_an_isolate_keeps_to_itself(text, levels):
    assert "".join(map(str, bidi_levels(text))) == levels


def test_text_that_runs_all_one_way_needs_no_library(monkeypatch):
    monkeypatch.setitem(sys.modules, "fpdf.bidi", None)
    assert all(placed.run.right_to_left for placed in typeset("نور (الهدى)").runs)


@pytest.mark.parametrize("syllable", ["น้ำ", "ນ້ຳ", "ஸ்ரீ", "ಕ್ಷ", "ស្ត្រី"])
def test_a_syllable_that_is_drawn_as_one_is_never_split(syllable):
    assert clusters(syllable * 2) == [syllable] * 2
