"""Taking out what does not show must never change what does."""

import random
from base64 import b64decode
from io import BytesIO

import numpy as np
import pypdf
import pytest
from PIL import Image, ImageFilter
from pypdf.generic import RectangleObject
from reportlab.pdfgen.canvas import Canvas

from art.pictures import CARD, GREEN, drawn, embedded, load, near, quarters, saved, svg
from playpress.art import data_uri, standalone
from playpress.art import svg as svg_reader
from playpress.art.cropping import cropped
from playpress.art.views import view_of
from playpress.base.geometry import Bounds
from playpress.compose.pictures import Pictures
from support import markers
from support.layouts import canvas
from support.markers import HEX, PATCH, found_in
from support.pdfs import box_of, where

PHOTO = embedded(saved(markers.three()))
DRAWING = embedded(svg(f'<image href="{PHOTO}"/>', 'viewBox="0 0 240 80"').encode(), "svg+xml")
GREEN_DOT = '<circle cx="50" cy="50" r="20" fill="#00ff00"/>'
HIDDEN = f'<rect width="20" height="20" fill="{HEX}"/>'


def exported(art):
    return b64decode(data_uri(art, 30, 30).partition(",")[2])


def images_in(pdf):
    items = map(pdf.objects.get_object, range(1, pdf.objects.trailer["/Size"]))
    return [(item["/Width"], item["/Height"]) for item in items if "/BitsPerComponent" in repr(item)]


@pytest.mark.parametrize(
    "body",
    [
        f'<g transform="rotate(180 -1 -1)">{HIDDEN}</g>{GREEN_DOT}',
        f'<g visibility="hidden">{HIDDEN}<g visibility="visible">{GREEN_DOT}</g></g>',
        f'<g display="none">{HIDDEN}<g id="a">{GREEN_DOT}</g></g><use href="#a"/>',
        f'<g transform-origin="center" transform="scale(.5)"><g opacity="0">{HIDDEN}</g>{GREEN_DOT}</g>',
        f'<g fill-opacity="0">{HIDDEN}</g><symbol id="a">{HIDDEN}</symbol>{GREEN_DOT}',
        f'<switch><g opacity="0">{HIDDEN}</g>{HIDDEN}</switch>{GREEN_DOT}',
        f'<mask id="m"><rect x="40" y="40" width="60" height="60" fill="white"/></mask>'
        f'<g mask="url(#m)">{HIDDEN}{GREEN_DOT}</g>',
        f'<filter id="f"><feGaussianBlur stdDeviation="1"/></filter>'
        f'<g filter="url(#f)"><g opacity="0">{HIDDEN}</g><path d="M20 50H80" stroke="red" stroke-width="9"/></g>',
        f'<filter id="f" x="0" width="9"><feOffset dx="100"/></filter><g opacity="0">{HIDDEN}</g>'
        f'<g filter="url(#f)"><g transform="translate(-100)">{GREEN_DOT}</g></g>',
        f'<path d="M-9 0V99" stroke="blue" stroke-width="40"/><g transform="translate(101)">{HIDDEN}</g>',
        f'<image width="100" height="100" preserveAspectRatio="xMidYMid slice" href="{PHOTO}"/>',
        f'<svg width="50" height="50" viewBox="80 0 80 80"><image href="{PHOTO}"/></svg>',
        f'<image width="100" height="100" preserveAspectRatio="xMidYMid slice" href="{DRAWING}"/>',
        '<clipPath id="c" clipPathUnits="objectBoundingBox"><circle cx=".5" cy=".5" r=".15"/></clipPath>'
        f'<image width="99" height="33" clip-path="url(#c)" href="{PHOTO}"/>',
        '<pattern id="p" patternContentUnits="objectBoundingBox" width="1" height="1">'
        '<use href="#i" transform="matrix(.0125 0 0 .0125 -1 0)"/></pattern>'
        f'<rect x="9" y="9" width="60" height="60" fill="url(#p)"/><defs><image id="i" href="{PHOTO}"/></defs>',
    ],
    ids=lambda body: body[:24],
)
def test_an_svg_loses_what_it_hides_and_looks_the_same(tmp_path, monkeypatch, body):
    art = load(tmp_path, svg(body))
    assert not found_in(exported(art))
    after = np.asarray(drawn(art, 2), dtype=int)

    monkeypatch.setenv("PLAYPRESS_CACHE_DIR", str(tmp_path / "other"))
    monkeypatch.setattr(svg_reader, "prune", lambda *_: None)
    monkeypatch.setattr("playpress.art.svg_pruning._prune", lambda *_, **__: None)
    monkeypatch.setattr(standalone, "blanked", lambda picture, _: picture)
    whole = load(tmp_path, svg(body))
    assert found_in(exported(whole)) == {PATCH}
    before = np.asarray(drawn(whole, 2), dtype=int)
    assert (before != CARD).any()
    assert np.abs(after - before).max() <= 8


def test_a_cropped_svg_loses_the_lines_outside(tmp_path):
    lines = '<text font-size="6"><tspan x="5" y="20">Ada</tspan><tspan x="5" y="80">ZQXJ</tspan></text>'
    art = load(tmp_path, svg(lines))
    assert found_in(exported(art))
    top = exported(cropped(art, view_of(Bounds(0, 0, 1, 0.5)))[0])
    assert b"Ada" in top
    assert not found_in(top)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_crop_is_of_the_upright_photo(tmp_path, orientation):
    exif = Image.Exif()
    exif[0x0112] = orientation
    art = load(tmp_path, saved(quarters((1600, 800)), "JPEG", exif=exif), "a.jpg")
    part, _ = cropped(art, view_of(Bounds(0.55, 0.05, 0.95, 0.45)))
    kept = Image.open(BytesIO(exported(part)))
    assert kept.resize((1, 1)).getpixel((0, 0)) == near(drawn(art).getpixel((75, 25)))
    assert kept.width / kept.height == pytest.approx(art.aspect, rel=0.02)


def test_cropping_changes_no_page(build, write, monkeypatch):
    luck = random.Random(1)
    noise = Image.frombytes("RGB", (30, 20), luck.randbytes(1800)).resize(
        (600, 400), Image.Resampling.BICUBIC
    )
    write("a.png", saved(noise))

    def placing():
        at, scale = [luck.randint(-40, 40) for _ in "xy"], [luck.choice((1, -1, 0.7)) for _ in "xy"]
        return f"at: {at}, scale: {scale}, rotate: {luck.choice((0, 90, 25))}"

    image = "image: {file: a.png, size: [30, 40], fit: cover}"
    group = "- {group: {clip: {ellipse: {size: [50, 70]}}, of: [{%s, %s}, {%s}]}, %s}"
    layout = canvas("\n".join(group % (image, placing(), image, placing()) for _ in range(6)))
    after = build(layout)
    monkeypatch.setattr(Pictures, "cropped", lambda _, face, *__: face)
    before = build(layout)
    assert images_in(before) == [(600, 400)]
    first, second = (np.asarray(pdf.image().filter(ImageFilter.BoxBlur(2)), int) for pdf in (before, after))
    assert np.abs(first - second).max() < 32


@pytest.mark.parametrize(("bleed", "width"), [(0, 635), (3, 695)])
def test_a_piece_keeps_its_bleed_of_a_picture_and_stores_it_once(build, write, bleed, width):
    write("a.png", saved(quarters((2000, 500))))
    front = "[{image: {file: a.png, size: [200, 50]}}, {text: {value: '{{ n }}'}}]"
    pdf = build(
        f"pieces: [{{for: n in range(20), size: poker, front: {front}}}]", "--bleed", bleed, warns=None
    )
    assert images_in(pdf) == [(pytest.approx(width, abs=1), 500)]


def printers_page(degrees=0):
    """Blue to the trim with a green corner, then red bleed, then marks."""
    page = Canvas(file := BytesIO(), pagesize=(260, 320), invariant=1)
    for colour, box in ((HEX, (0, 0, 260, 320)), ("red", (21, 11, 198, 270)), ("blue", (30, 20, 180, 252))):
        page.setFillColor(colour)
        page.rect(*box, stroke=0, fill=1)
    page.setFillColor("#00ff00")
    page.rect(30, 20, 18, 18, stroke=0, fill=1)
    page.save()
    writer = pypdf.PdfWriter(clone_from=file)
    first = writer.pages[0].rotate(degrees)
    first.trimbox, first.bleedbox = RectangleObject((30, 20, 210, 272)), RectangleObject((21, 5, 219, 281))
    writer.write(file := BytesIO())
    return file.getvalue()


@pytest.mark.parametrize("keys", ["size: trim", "size: bleed", "size: [63.5, 88.9]", "size: trim, bleed: 3"])
def test_a_trim_box_fills_the_card_and_the_rest_is_bleed(build, write, keys):
    write("a.pdf", printers_page())
    pdf = build(f"pieces: [{{size: poker, front: [{{image: {{file: a.pdf, {keys}}}}}]}}]", "--bleed", 3)
    pixels = pdf.pixels()
    blue, red = (np.array(box_of(where(pixels, colour))) for colour in ("#0000ff", "#ff0000"))
    assert sorted(blue[2:] - blue[:2]) == pytest.approx([63.5, 88.9], abs=0.6)
    assert abs(red - blue) == pytest.approx([3] * 4, abs=0.6)
    assert not where(pixels, HEX).any()


@pytest.mark.parametrize(("degrees", "size", "corner"), [(0, (50, 70), (27, 83)), (90, (70, 50), (17, 27))])
def test_in_the_middle_of_a_piece_only_the_trim_box_shows(build, write, degrees, size, corner):
    write("a.pdf", printers_page(degrees))
    pdf = build(canvas(f"- image: {{file: a.pdf, size: {list(size)}}}"))
    x, y = size[0] / 2, size[1] / 2
    assert box_of(where(pdf.pixels(), "#0000ff")) == pytest.approx((50 - x, 50 - y, 50 + x, 50 + y), abs=0.4)
    assert not where(pdf.pixels(), "#ff0000").any()
    assert pdf.image(px_per_mm=1).getpixel(corner) == GREEN


def test_no_room_for_a_temporary_file_is_an_error(tmp_path, monkeypatch, refusal, write):
    write("a.pdf", printers_page())
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "missing"))
    assert "cannot write" in refusal(canvas("- image: {file: a.pdf, size: 9}"))
