"""Pieces with a `cut` and `folds`, read back from the finished files."""

import math

import numpy as np
import pytest
from PIL import Image

from support.layouts import BLUE, RED
from support.manual import example
from support.pdfs import Pdf, box_of, inked, where

# Like no mirror image of itself, and hollow at one corner.
ELL = "{path: {d: M0 0H20V30H50V60H0Z}}"
ELL_AREA = 20 * 30 + 50 * 30


def flooded(cut, size="[50, 60]", more="", front=""):
    return f"""
        pieces:
          - size: {size}
            cut: {cut}
            {more}
            front: [{{rect: {{size: bleed, fill: red}}}}, {front}]
            back: [{{rect: {{size: bleed, fill: blue}}}}]
    """


def area_of(pdf, colour, page=0):
    return where(pdf.pixels(page, 10), colour, 120).sum() / 100


@pytest.mark.parametrize(
    ("cut", "area"),
    [
        ("ellipse", math.pi * 25**2),
        ("polygon", 1.5 * math.sqrt(3) * 25**2),
        ("{rect: {radius: 15}}", 50**2 - (4 - math.pi) * 15**2),
        ("{path: {d: M0 0V50H50Z}}", 50**2 / 2),
        ("{path: {d: M0 0H50V50H0Z M10 10H40V40H10Z}}", 50**2 - 30**2),
    ],
)
def test_the_art_stops_at_the_shape(build, cut, area):
    assert area_of(build(flooded(cut, 50), "--backs", "duplex"), BLUE, 1) == pytest.approx(area, rel=0.02)


@pytest.mark.parametrize(
    ("cut", "size", "box", "is_flat"),
    [
        ("hexagon", 50, (43.3, 50), False),
        ("{hexagon: {flat: true}}", 50, (50, 43.3), True),
        ("hexagon", "[40, 60]", (40, 60), False),
        ("hexagon", "[60, 40]", (60, 40), True),
        ("{hexagon: {flat: false}}", "[60, 40]", (60, 40), False),
    ],
)
def test_a_hexagon_fills_its_size_and_one_number_makes_it_regular(build, cut, size, box, is_flat):
    shown = where(build(flooded(cut, size) + "    print: {mode: screen}").pixels(0, 10), RED, 120)
    left, top, right, bottom = box_of(shown, 10)
    assert (right - left, bottom - top) == pytest.approx(box, abs=0.3)
    assert shown.sum() / 100 == pytest.approx(0.75 * box[0] * box[1], rel=0.02)
    assert (shown[round(top * 10) + 2].sum() > 200) == is_flat


@pytest.mark.parametrize(
    ("cut", "area"),
    [
        (ELL, ELL_AREA + 220 * 3 + 5 / 4 * math.pi * 9 - 9),
        ("{path: {d: M0 0V60H50V30H20V0Z}}", ELL_AREA + 220 * 3 + 5 / 4 * math.pi * 9 - 9),
        ("{path: {d: M0 0H50V60H0Z M10 10H40V40H10Z}}", 56 * 66 - (4 - math.pi) * 9 - 24**2),
        # A gap narrower than two bleeds is filled.
        ("{path: {d: M0 0H24V40H26V0H50V60H0Z}}", 56 * 66 - (4 - math.pi) * 9),
    ],
)
def test_bleed_reaches_equally_far_all_round(build, cut, area):
    pdf = build(flooded(cut), "--backs", "duplex", "--bleed", 3)
    assert area_of(pdf, BLUE, 1) == pytest.approx(area, rel=0.01)


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(
    ("size", "mode"), [("[50, 60]", "cards"), ("[100, 60]", "cards"), ("[64, 100]", "cards"), (100, "page")]
)
def test_a_back_is_behind_every_part_of_its_front(build, flip, size, mode):
    layout = flooded(ELL, size, "copies: 2") + f"    print: {{mode: {mode}}}"
    pdf = build(layout, "--backs", "duplex", "--flip", flip, "--paper", "letter")
    front, back = where(pdf.pixels(0), RED), where(pdf.pixels(1), BLUE)
    back = back[:, ::-1] if flip == "long" else back[::-1]
    assert (front & back).sum() > 0.93 * back.sum() > 0.9 * ELL_AREA * 16


@pytest.mark.parametrize("size", ["[50, 60]", "[110, 60]"])
def test_a_folded_back_lands_on_its_front(build, size):
    pixels = build(flooded(ELL, size), "--backs", "fold").pixels()
    front, back = where(pixels, RED), where(pixels, BLUE)
    left, top, right, bottom = (round(side * 4) for side in box_of(front | back))
    front, back = front[top:bottom, left:right], back[top:bottom, left:right]
    assert max((front & np.flip(back, axis)).sum() for axis in (0, 1)) > 0.93 * ELL_AREA * 16


@pytest.mark.parametrize("mode", ["cards", "page", "tile"])
def test_a_blank_piece_shows_its_cut_solid_and_its_fold_dashed(build, mode):
    pdf = build(f"""
        print: {{mode: {mode}}}
        pieces: [{{size: 60, cut: ellipse, folds: M0 30H60, front: [{{rect: {{size: 60, fill: white}}}}]}}]
    """)
    marks = inked(pdf.pixels(0, 10)[:2500])
    ys, xs = np.nonzero(marks)
    x, y = (xs.min() + xs.max()) / 2, (ys.min() + ys.max()) / 2
    on_the_rim = np.abs(np.hypot(xs - x, ys - y) - 300) < 4
    assert len(set(np.degrees(np.arctan2(ys - y, xs - x))[on_the_rim].astype(int))) >= 359
    assert np.abs(ys[~on_the_rim] - y).max() < 3
    assert 0.4 < len(set(xs[~on_the_rim])) / 600 < 0.65


def test_the_manual_s_tokens_pass_the_check(cli, write):
    cli("check", write("tokens.yaml", example("Cuts and folds")), "--strict")


def test_scale_and_a_row_s_own_shape(build):
    layout = flooded('{polygon: {sides: "{{ n }}"}}', 20, "for: n in [4, 6]\n            scale: 2")
    area = area_of(build(layout, "--backs", "duplex"), BLUE, 1)
    assert area == pytest.approx((2 + 1.5 * math.sqrt(3)) * 20**2, rel=0.02)


def test_pictures_are_clear_outside_the_shape(cli, write, tmp_path):
    write("ell.yaml", flooded(ELL).replace("size: bleed, fill: red", "size: 5, fill: red"))
    cli("build", "ell.yaml", "--format", "png", "--dpi", 254)
    front, back = (Image.open(tmp_path / f"output/ell/0001-{side}.png") for side in ("front", "back"))
    assert (front.getpixel((50, 50)), front.getpixel((450, 50))[3]) == ((255, 255, 255, 255), 0)
    assert (back.getpixel((450, 50)), back.getpixel((50, 50))[3]) == ((0, 0, 255, 255), 0)
    cli("build", "ell.yaml", "--format", "svg")
    import typst

    source = (
        b'#set page(width: auto, height: auto, margin: 0pt, fill: lime)\n#image("output/ell/0001-front.svg")'
    )
    shown = Pdf(write("svg.pdf", typst.compile(source, root=str(tmp_path))))
    assert (~inked(shown.pixels())).sum() / 16 == pytest.approx(ELL_AREA - 25, rel=0.03)


@pytest.mark.parametrize(
    ("side", "at", "words"),
    [
        ("front", "[-15, -15]", None),
        ("front", "[15, -15]", "runs off the edge"),
        ("front", "[15, 3.5]", "outside the safe area"),
        ("back", "[15, -15]", None),
        ("back", "[-15, -15]", "runs off the edge"),
    ],
)
def test_check_holds_text_to_the_shape(cli, write, side, at, words):
    faces = {"front": "[{text: {value: A}, at: [0, 20]}]", side: f"[{{text: {{value: Hi}}, at: {at}}}]"}
    listed = ", ".join(f"{name}: {face}" for name, face in faces.items())
    write("ell.yaml", f"pieces: [{{size: [50, 60], cut: {ELL}, {listed}}}]")
    run = cli("check", "ell.yaml", "--strict", status=1 if words else 0)
    assert not words or words in run.out + run.err


@pytest.mark.parametrize(
    ("element", "words"),
    [
        ("{polygon: {size: trim, fill: red}}", "stops short of the bleed"),
        ("{rect: {size: 3, fill: red}, anchor: top-left}", "wholly off the piece"),
    ],
)
def test_check_holds_art_to_the_shape(cli, write, element, words):
    write("hex.yaml", f"pieces: [{{size: 50, cut: polygon, front: [{element}]}}]")
    run = cli("check", "hex.yaml")
    assert words in run.out + run.err


@pytest.mark.parametrize("change", [("H20", "H21"), ("V10", "V12")])
def test_a_changed_cut_or_fold_is_reprinted(cli, write, change):
    layout = flooded(ELL, more="folds: M5 0V10")
    write("ell.yaml", layout)
    cli("build", "ell.yaml")
    assert cli("build", "ell.yaml", "--changed-since", "output/ell.pdf", "--json").json["files"] == []
    write("ell.yaml", layout.replace(*change))
    assert "1 piece" in cli("build", "ell.yaml", "--changed-since", "output/ell.pdf").out


@pytest.mark.parametrize(
    ("cut", "more", "words"),
    [
        ("circle", "", "Write `ellipse` for a circle"),
        ("{ellipse: {fill: red}}", "", 'no key "fill"'),
        ("path", "", 'needs "d"'),
        ("{path: {d: M0 0H50V60}}", "", "End its path with Z"),
        ("{path: {d: M0 0L50 60V0L0 50Z}}", "", "crosses itself"),
        ("{ellipse: {size: 70}}", "", "reaches outside the piece"),
        ("rect", "folds: M0 0V61", "a fold lies outside"),
    ],
)
def test_mistakes(refusal, cut, more, words):
    message = refusal(flooded(cut, more=more))
    assert words in message
    assert "layout.yaml:" in message


def test_exports_take_rounded_cards_and_explain_other_shapes(cli, write):
    write("rounded.yaml", flooded("{rect: {radius: 3}}", "poker"))
    assert not cli("export", "rounded.yaml", "--for", "gamecrafter").err
    write("oval.yaml", flooded("ellipse", "poker"))
    assert "cannot follow this `cut`" in cli("export", "oval.yaml", "--for", "gamecrafter", status=1).err
