"""Pictures as they come out of `playpress build`, in each format."""

import random
import zlib
from base64 import b64decode
from io import BytesIO
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageFilter
from PIL.JpegImagePlugin import JpegImageFile

import playpress
from art.pictures import (
    BLUE,
    CARD,
    GREEN,
    RED,
    SQUARE,
    WHITE,
    bare_png,
    corners,
    embedded,
    near,
    page_of_quarters,
    quarters,
    saved,
    svg,
)
from support.pdfs import Pdf, box_of, where

PX_PER_MM = 5
LAYOUT = """
format: 1
pieces:
  - size: [60, 60]
    front:
      - rect: {size: [60, 60], fill: "#ffff00"}
      - image: {file: FILE, size: [40, 40]}
"""
every_format = pytest.mark.parametrize("kind", ["pdf", "png", "svg"])


@pytest.fixture(scope="module")
def in_browser(chromium):
    """Draws an SVG file in Chromium, over the card's colour."""
    with chromium.new_page() as page:

        def draw(content, side):
            style = f"width:{side}px;height:{side}px;background:yellow"
            page.set_content(f'<img style="{style}" src="{embedded(content, "svg+xml")}">')
            return Image.open(BytesIO(page.locator("img").screenshot())).convert("RGB")

        yield draw


@pytest.fixture
def finished(cli, write, tmp_path, in_browser):
    """Builds a card with one picture, and gives the picture's 40 mm box and the bytes of the file."""

    def build_card(name, content, kind):
        write(name, content)
        write("layout.yaml", LAYOUT.replace("FILE", name))
        assert not cli("build", "layout.yaml", "--format", kind).err
        (path,) = (tmp_path / "output").rglob(f"*.{kind}")
        if kind == "pdf":
            # Drawn finer and scaled down, so that it does not matter where the card falls between pixels.
            sheet = Pdf(path).image(px_per_mm=2 * PX_PER_MM)
            card = sheet.crop(box_of(where(np.asarray(sheet, dtype=np.int16), "#ffff00"), px_per_mm=1))
        elif kind == "png":
            card = Image.open(BytesIO(path.read_bytes())).convert("RGB")
        else:
            card = in_browser(path.read_bytes(), 60 * PX_PER_MM)
        card = card.resize((60 * PX_PER_MM,) * 2, Image.Resampling.BOX)
        return card.crop([mm * PX_PER_MM for mm in (10, 10, 50, 50)]), path.read_bytes()

    return build_card


INNER = '<rect x="20" y="20" width="60" height="60" {}/>'
PAINTS = {
    "gradient": '<linearGradient id="a"><stop stop-color="red"/>'
    '<stop offset="1" stop-color="blue" stop-opacity="0.6"/></linearGradient>'
    + INNER.format('fill="url(#a)"'),
    "pattern": '<pattern id="a" width="20" height="20" patternUnits="userSpaceOnUse">'
    '<rect width="10" height="20" fill="blue"/></pattern>' + INNER.format('fill="url(#a)"'),
    "mask": '<mask id="a"><circle cx="50" cy="50" r="25" fill="#bbb"/></mask>'
    + INNER.format('mask="url(#a)"'),
    "clip": '<clipPath id="a"><circle cx="40" cy="40" r="30"/></clipPath>'
    + INNER.format('clip-path="url(#a)"'),
    "filter": '<filter id="a" x="-1" y="-1" width="3" height="3"><feGaussianBlur stdDeviation="6"/></filter>'
    + INNER.format('fill="blue" filter="url(#a)"'),
    "overflow": '<circle cx="100" cy="50" r="30" fill="blue" opacity="0.5"/>',
}


def share_unlike(one, other):
    one, other = (
        np.asarray(image.filter(ImageFilter.GaussianBlur(2)), dtype=np.int16) for image in (one, other)
    )
    return (np.abs(one - other).max(axis=2) > 32).mean()


@every_format
@pytest.mark.parametrize("body", PAINTS.values(), ids=PAINTS)
def test_svg_paint_is_as_a_browser_draws_it(finished, in_browser, body, kind):
    picture, _ = finished("art.svg", svg(body), kind)
    expected = in_browser(svg(body).encode(), picture.width)
    assert share_unlike(expected, Image.new("RGB", picture.size, CARD)) > 0.1
    assert share_unlike(picture, expected) < 0.005


def test_svg_text_is_alike_in_the_pdf_and_a_browser(finished):
    content = svg('<text x="3" y="70" font-size="60" font-family="Baloo 2" font-weight="800">Zoë</text>')
    (printed, _), (shown, _) = (finished("art.svg", content, kind) for kind in ("pdf", "svg"))
    assert share_unlike(printed, Image.new("RGB", printed.size, CARD)) > 0.1
    assert share_unlike(printed, shown) < 0.02


def test_svg_stays_vectors(build, write):
    write("art.svg", svg(PAINTS["gradient"] + PAINTS["mask"].replace('"a"', '"b"').replace("#a)", "#b)")))
    pdf = build(LAYOUT.replace("FILE", "art.svg"))
    assert b"/ShadingType" in pdf.bytes
    assert images_in(pdf) == []


@every_format
def test_a_turned_photo_is_upright_and_tells_nothing(finished, kind):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010F: "CameraMaker", 0x8825: {0x12: "PlaceOnTheMap"}})
    photo = saved(quarters((200, 400)).transpose(Image.Transpose.ROTATE_90), "JPEG", exif=exif, quality=95)
    assert b"PlaceOnTheMap" in photo
    picture, content = finished("photo.jpg", photo, kind)
    assert corners(picture.crop((50, 0, 150, 200))) == [near(colour) for colour in (RED, GREEN, BLUE, WHITE)]
    assert [picture.getpixel((x, 50)) for x in (46, 54, 146, 154)] == [CARD, near(RED), near(GREEN), CARD]
    if kind == "svg":
        (image,) = ElementTree.fromstring(content).iterfind(".//{*}image")
        content = b64decode(next(v for v in image.attrib.values() if v.startswith("data:")).partition(",")[2])
    assert not [word for word in (b"CameraMaker", b"PlaceOnTheMap", b"Exif") if word in content]


@every_format
@pytest.mark.parametrize("mode", ["RGBA", "P", "LA"])
def test_the_card_shows_through_clear_pixels(finished, mode, kind):
    image = Image.new("RGBA", (80, 80), (0, 0, 0, 0))
    image.paste((0, 0, 0, 255), (0, 0, 40, 40))
    image.paste((0, 0, 0, 128), (40, 40, 80, 80))
    picture, _ = finished("art.png", saved(image.convert(mode)), kind)
    assert corners(picture) == [near(colour) for colour in ((0, 0, 0), CARD, CARD, (127, 127, 0))]


@every_format
@pytest.mark.parametrize("name", ["art.avif", "art.bmp", "art.pdf"])
def test_other_formats_are_drawn(finished, name, kind):
    content = page_of_quarters() if name == "art.pdf" else saved(quarters((80, 80)), name[4:])
    picture, _ = finished(name, content, kind)
    assert corners(picture) == [near(colour) for colour in (RED, GREEN, BLUE, WHITE)]


def test_the_deepest_see_through_groups_that_are_taken_are_drawn(finished):
    picture, _ = finished(
        "art.svg", svg('<g opacity=".999">' * 15 + SQUARE.format('fill="red"') + "</g>" * 15), "pdf"
    )
    assert corners(picture) == [near(RED, 20)] * 4


def images_in(pdf):
    reader = pdf.objects
    objects = (reader.get_object(number) for number in reader.xref[0])
    return [item for item in objects if isinstance(item, dict) and item.get("/Subtype") == "/Image"]


def test_a_huge_back_is_stored_once_at_print_resolution(build, write):
    # One band of noise, repeated and not compressed, is quick to make.
    rows = random.Random(1).randbytes(6000 * 3 * 84)
    band = b"".join(b"\0" + rows[start : start + 6000 * 3] for start in range(0, len(rows), 6000 * 3))
    write("back.png", bare_png(6000, 8400, zlib.compress(band * 100, 0)))
    layout = """
    format: 1
    pieces:
      - for: n in range(COUNT)
        size: [63.5, 88.9]
        front:
          - text: {value: "{{ n % 8 }}", size: [20, 20], pt: 20}
        back:
          - image: {file: back.png, size: [63.5, 88.9]}
    """
    one = len(build(layout.replace("COUNT", "8"), "--backs", "duplex").bytes)
    seven = build(layout.replace("COUNT", "56"), "--backs", "duplex")
    assert [(image["/Width"], image["/Height"]) for image in images_in(seven)] == [(750, 1050)]
    assert one < len(seven.bytes) < min(1.05 * one, 2_500_000)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("cut.png", saved(quarters())[:-30]),
        ("cut.jpg", saved(quarters(), "JPEG")[:-30]),
        ("open.svg", svg("<g>")),
        ("out.svg", svg('<image href="../a.png"/>')),
    ],
    ids=["cut PNG", "cut JPEG", "unclosed", "link"],
)
def test_a_bad_picture_is_named_with_the_layouts_line(refusal, write, name, content):
    write(name, content)
    message = refusal(LAYOUT.replace("FILE", name))
    assert name in message
    assert "layout.yaml:6" in message


def test_a_warning_reaches_the_user(build, write):
    write("art.svg", svg(SQUARE.format("") + "<script/>"))
    build(LAYOUT.replace("FILE", "art.svg"), warns="art.svg has a script")


def test_photos_that_are_converted_together_keep_their_places_and_show_progress(write, tmp_path):
    colours = [(40 * n, 200 - 30 * n, 90) for n in range(6)]
    for n, colour in enumerate(colours):
        # The first takes longest.
        write(f"{n}.png", saved(Image.new("RGB", (1200 - 200 * n,) * 2, colour)))
    front = "[{image: {file: '{{ n }}.png', size: [20, 20]}}]"
    layout = write("a.yaml", f"pieces: [{{for: n in range(6), size: [30, 30], front: {front}}}]")
    steps = []

    def progress(items, doing):
        for item in items:
            steps.append(doing)
            yield item

    report = playpress.build(layout, output=playpress.Output(tmp_path, format="png"), progress=progress)
    assert [Image.open(file.path).getpixel((170, 170))[:3] for file in report.files] == colours
    assert steps.count("Converting pictures") == 6


def test_check_decodes_a_photo_once_for_all_three_inks(write, monkeypatch):
    write("photo.jpg", saved(Image.new("RGB", (1200, 1200), (250, 240, 201)), "JPEG"))
    front = "[{image: {file: photo.jpg, size: [40, 40]}}, {text: {value: Faint, fill: white}}]"
    layout = write("a.yaml", f"pieces: [{{size: [60, 60], front: {front}}}]")
    decoded, prepare = [], JpegImageFile.load_prepare
    monkeypatch.setattr(JpegImageFile, "load_prepare", lambda image: decoded.append(prepare(image)))
    assert [problem.code for problem in playpress.check(layout)] == ["weak-contrast"]
    assert len(decoded) == 1
