import sys

import numpy as np
import pytest
from PIL import Image, ImageColor

from playpress.base.diagnostics import InputError
from playpress.base.files import ASSETS
from playpress.compose.palette import Palette
from support.layouts import BLUE, GREEN, RED, canvas
from support.pdfs import where

PALETTE = """
    palette:
      hot: {colour: "#f00", saver: {fill: lime}, mono: {fill: white, line: black}}
      lettering: {colour: white, mono: black}
"""


def square(colour):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9H0Z" fill="{colour}"/></svg>'


def middle(pdf):
    return "#{:02x}{:02x}{:02x}".format(*pdf.pixels()[200, 200])


@pytest.mark.parametrize(
    ("ink", "area", "line"), [("color", RED, RED), ("saver", GREEN, RED), ("mono", "#ffffff", "#000000")]
)
def test_a_palette_entry_changes_with_the_ink_wherever_its_colour_is(build, write, ink, area, line):
    write("square.svg", square("red"))
    for element in (
        "rect: {size: 50, fill: hot}",
        "rect: {size: 50, fill: '#FF0000'}",
        "image: {file: square.svg, size: 50}",
    ):
        assert middle(build(canvas(f"- {element}", PALETTE), "--ink", ink)) == area
    assert (
        middle(build(canvas("- path: {d: M0 0H50, stroke: hot, stroke_width: 9}", PALETTE), "--ink", ink))
        == line
    )


def test_an_entry_for_white_lettering_leaves_other_whites_alone(build):
    assert middle(build(canvas("- rect: {size: 50, fill: '#fff'}", PALETTE), "--ink", "mono")) == "#ffffff"
    assert middle(build(canvas("- rect: {size: 50, fill: lettering}", PALETTE), "--ink", "mono")) == "#000000"


def test_a_mode_may_have_its_own_picture(build, write):
    write("a.svg", square(RED))
    write("b.svg", square(BLUE))
    layout = canvas("- image: {file: a.svg, saver: b.svg, size: 50}")
    assert [middle(build(layout, "--ink", ink)) for ink in ("colour", "saver")] == [RED, BLUE]


def test_recolouring_goes_through_the_palette(build, write):
    write("a.svg", square(BLUE))
    layout = canvas("- image: {file: a.svg, size: 50, recolour: {blue: hot}}", PALETTE)
    assert [middle(build(layout, "--ink", ink)) for ink in ("colour", "saver")] == [RED, GREEN]


@pytest.mark.parametrize(("file", "warning"), [("a.svg", "a.svg has none"), ("b.png", "b.png is not an SVG")])
def test_a_recolouring_that_changes_nothing_is_pointed_out(build, write, tmp_path, file, warning):
    write("a.svg", square(BLUE))
    Image.new("RGB", (900, 900), "blue").save(tmp_path / "b.png")
    layout = canvas(f"- image: {{file: {file}, size: 50, recolour: {{'#0000fe': red}}}}")
    assert middle(build(layout, warns=warning)) == BLUE


def test_one_recolouring_may_serve_pictures_that_each_have_some_of_its_colours(build, write):
    write("inner.svg", square(BLUE))
    picture = '<image href="inner.svg" width="9" height="9"/>'
    write("a.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{picture}</svg>')
    assert middle(build(canvas("- image: {file: a.svg, size: 50, recolour: {blue: red, gold: lime}}"))) == RED


def test_everything_else_turns_grey_in_mono(build, write, tmp_path):
    write("a.svg", square("orange"))
    Image.new("RGB", (9, 9), "teal").save(tmp_path / "b.png")
    front = """
        - row:
            - image: {file: a.svg, size: 20}
            - image: {file: b.png, size: 20}
            - rect: {size: 20, fill: {stops: [gold, navy]}, stroke: purple}
            - text: {value: Hi, pt: 30}
    """
    pixels = build(canvas(front), "--ink", "mono").pixels()
    assert np.ptp(pixels, axis=2).max() <= 1
    assert (~where(pixels, "#ffffff")).sum() > 3 * 80 * 80 * 0.95


def test_css_names_need_no_pillow(monkeypatch):
    known = {name: "#{:02x}{:02x}{:02x}".format(*ImageColor.getrgb(name)) for name in ImageColor.colormap}
    monkeypatch.setitem(sys.modules, "PIL", None)
    palette = Palette({}, {}, "colour")
    assert {name: palette.base(name) for name in known} == known
    for name in ("turqoise", "transparent", "currentcolor"):
        with pytest.raises(InputError, match="there is no colour") as refused:
            palette.base(name)
        assert ("turquoise" in refused.value.diagnostics[0].hint) == (name == "turqoise")


def test_a_borrowed_picture_does_not_claim_a_palette_entry_of_the_same_name(build, write):
    write("house.svg", (ASSETS / "kersplatt" / "house.svg").read_bytes())
    pdf = build(
        'palette: {cream: "#ffffcc"}\npieces: [{size: poker, front: [{image: {file: house.svg, size: 40}}]}]'
    )
    assert where(pdf.pixels(), "#fff3da", 2).any()


DARK = """
    - rect: {size: 100, fill: navy}
    - {image: {file: FILE, size: [100, 40], fit: stretch}, at: [0, -30]}
    - {rect: {size: [60, 16], fill: white}, opacity: 0.1, at: [0, 20]}
    - {ellipse: {size: 14, fill: "#ff0000"}, at: [0, 40]}
    - {text: {value: Picture, fill: white, pt: 30}, at: [0, -30]}
    - text: {value: Ground, fill: white, pt: 30, shadow: black}
    - {text: {value: Panel, fill: gold, pt: 30}, at: [0, 20]}
    - {text: {value: H, fill: white, pt: 24, bold: true}, at: [0, 40]}
"""


@pytest.mark.parametrize("file", ["a.svg", "b.png"])
@pytest.mark.parametrize("top", ["", "palette: {navy: {colour: '#000080', mono: white}}"])
def test_a_layout_with_no_saver_colours_saves_ink_and_can_still_be_read(build, write, tmp_path, file, top):
    write("a.svg", square("maroon"))
    Image.new("RGB", (900, 900), "maroon").save(tmp_path / "b.png")
    layout = canvas(DARK.replace("FILE", file), top)
    colour, saver = (build(layout, "--ink", ink).pixels() for ink in ("colour", "saver"))
    assert (255 - saver).mean() < 0.4 * (255 - colour).mean()
    for y in (80, 200, 280):
        line = saver[y - 12 : y + 12, 120:280].mean(axis=2)
        assert line.min() < 90
        assert np.median(line) > 180
    badge = saver[345:375, 185:215]
    assert where(badge, RED).any()
    assert where(badge, "#ffffff").any()


def test_cards_that_save_ink_by_the_rule_still_share_their_drawings(build):
    layout = """
        pieces:
          - for: n in range(30)
            size: poker
            front:
              - {for: x in range(40), polygon: {size: 20, sides: 30, fill: navy}, at: ["{{ x / 2 }}", 0]}
              - text: {value: "{{ n }}", fill: white}
    """
    colour, saver = (build(layout, "--ink", ink).objects.trailer["/Size"] for ink in ("colour", "saver"))
    assert saver == colour
