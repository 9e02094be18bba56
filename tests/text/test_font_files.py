import contextlib
import gc
import random
import weakref
from functools import partial

import pytest
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables.DefaultTable import DefaultTable

from playpress.base.diagnostics import InputError
from playpress.base.geometry import MM_PER_PT
from playpress.text import FontFamily, Span, Typesetter
from text.made_fonts import GROWTH, STEM, TALL, postscript, truetype, variable_postscript
from text.proofs import extracted, pdf_of, printed_ink, typeset

variable_truetype = partial(truetype, axis=("wght", 400, 400, 700))
KINDS = [
    truetype,
    partial(truetype, units=2048),
    postscript,
    partial(postscript, cid_keyed=True),
    variable_truetype,
    variable_postscript,
]


def bar(family, weight=None, **span):
    """The printed width and height of the font's A, in thousandths of an em."""
    block = typeset([Span("A", **span)], Typesetter({"own": family}), font="own", pt=120, weight=weight)
    ink = printed_ink(block)
    return tuple(side / (120 * MM_PER_PT) * 1000 for side in (ink.width, ink.height))


def about(width, height=TALL):
    return pytest.approx((width, height), abs=6)


@pytest.mark.parametrize("make", KINDS)
def test_every_kind_of_font_prints_and_copies(make, tmp_path):
    family = FontFamily(make(tmp_path / "fönt.otf"))
    assert bar(family) == about(STEM)
    assert extracted(pdf_of(typeset("AH ok", Typesetter({"body": family})))) == "AH ok"


@pytest.mark.parametrize("make", [variable_truetype, variable_postscript])
def test_a_variable_font_prints_at_the_weight_asked_for(make, tmp_path):
    path = make(tmp_path / "font.otf")
    assert bar(FontFamily(path), weight=550) == about(STEM + GROWTH / 2)
    assert bar(FontFamily(path, weight=500)) == about(STEM + GROWTH / 3)
    assert bar(FontFamily(path), bold=True) == about(STEM + GROWTH)
    assert bar(FontFamily(path), weight=900) == about(STEM + GROWTH)


def test_other_axes_are_set_and_checked(tmp_path):
    path = truetype(tmp_path / "font.ttf", axis=("wdth", 100, 100, 200))
    assert bar(FontFamily(path, axes=(("wdth", 150),))) == about(STEM + GROWTH / 2)
    for axis, message in ((("wdht", 150), 'no axis "wdht"'), (("wdth", 50), "cannot be 50")):
        with pytest.raises(InputError, match=message):
            Typesetter({"own": FontFamily(path, axes=(axis,))}).load("own")


@pytest.mark.parametrize("axis", [("ital", 0, 0, 1), ("slnt", -10, 0, 0)])
def test_italic_uses_an_axis(axis, tmp_path):
    assert bar(FontFamily(truetype(tmp_path / "font.ttf", axis=axis)), italic=True) == about(STEM + GROWTH)


def test_each_style_uses_its_own_file(tmp_path):
    family = FontFamily(*(truetype(tmp_path / f"{stem}.ttf", stem) for stem in (100, 200, 300, 400)))
    assert bar(family, bold=True) == bar(family, weight=700) == about(200)
    assert bar(family, italic=True) == about(300)
    assert bar(family, bold=True, italic=True) == about(400)


def test_styles_without_a_file_are_imitated(tmp_path):
    family = FontFamily(truetype(tmp_path / "font.ttf"))
    assert bar(family, bold=True) == about(STEM + 30, TALL + 30)
    assert bar(family, italic=True) == about(STEM + 0.2 * TALL)


def test_a_font_that_is_bold_already_is_left_alone(tmp_path):
    assert bar(FontFamily(truetype(tmp_path / "font.ttf", weight=700))) == about(STEM)


def as_woff(path):
    with TTFont(path) as font:
        font.flavor = "woff"
        font.save(path)


def as_bitmaps(path):
    with TTFont(path, recalcBBoxes=False) as font:
        del font["glyf"], font["loca"]
        font["CBDT"] = DefaultTable("CBDT")
        font["CBDT"].data = b"\0\3\0\0"
        font.save(path)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda path: path.write_bytes(path.read_bytes()[:-20]), "damaged or cut short"),
        (lambda path: path.write_bytes(path.read_bytes()[:5]), "damaged or cut short"),
        (lambda path: truetype(path, stem=0), "damaged or cut short"),
        (lambda path: path.write_bytes(b""), "not a TTF or OTF"),
        (lambda path: path.write_text("<html>Not found</html>"), "not a TTF or OTF"),
        (lambda path: path.unlink(), "there is no file"),
        (as_woff, "WOFF"),
        (as_bitmaps, "bitmaps"),
    ],
)
def test_an_unusable_file_is_named(spoil, message, tmp_path):
    bad = truetype(tmp_path / "bad.ttf")
    spoil(bad)
    with pytest.raises(InputError, match=message) as caught:
        Typesetter({"own": FontFamily(truetype(tmp_path / "good.ttf"), bold=bad)}).load("own")
    assert "bad.ttf" in str(caught.value)


@pytest.mark.parametrize("make", KINDS)
def test_a_damaged_font_prints_or_is_refused(make, tmp_path):
    chance, path = random.Random(1), make(tmp_path / "font.otf")
    whole, printed = path.read_bytes(), 0
    for _ in range(25):
        content = bytearray(whole)
        for _ in range(6):
            content[chance.randrange(len(content))] = chance.randrange(256)
        path.write_bytes(content)
        with contextlib.suppress(InputError):
            block = typeset([Span("A"), Span("H", italic=True)], Typesetter({"body": FontFamily(path)}))
            printed += pdf_of(block).startswith(b"%PDF")
    assert 0 < printed < 25


def test_a_mistyped_font_name_gets_a_suggestion():
    with pytest.raises(InputError) as caught:
        typeset("a", font="titel")
    assert caught.value.diagnostics[0].hint.startswith('Did you mean "title"?')


def test_a_font_is_let_go_when_its_run_ends(tmp_path):
    typesetter = Typesetter({"own": FontFamily(truetype(tmp_path / "own.ttf"))})
    face = weakref.ref(typeset("A", typesetter, font="own").runs[0].run.face)
    del typesetter
    gc.collect()
    assert face() is None


def test_a_layout_with_its_own_fonts_shares_the_built_in_faces(tmp_path):
    first = Typesetter()
    second = Typesetter({"own": FontFamily(truetype(tmp_path / "own.ttf"))})
    assert typeset("A", first).runs[0].run.face is typeset("A", second).runs[0].run.face
