from pathlib import Path

import numpy as np
import pytest
from PIL import ImageCms
from pypdf.generic import ContentStream

from playpress.base.files import LAYOUTS
from support.pdfs import Pdf, where
from support.profiles import heavy_profile

DECK = """
pieces:
  - for: word in ['One', 'Two']
    size: poker
    copies: "{{ 2 if word == 'Two' else 1 }}"
    front:
      - rect: {size: bleed, fill: {stops: ["#000040", "#400000", black, "#002000", white]}}
      - rect: {size: [40, 20], fill: "#808080"}
      - text: {value: "{{ word }}"}
      - rect: {size: safe, stroke: red}
    back:
      - text: {value: "Behind {{ word }}", fill: "#ff0000"}
"""


@pytest.fixture
def export(cli, write):
    def exported(layout=DECK, *options):
        run = cli("export", write("deck.yaml", layout).name, "--for", "drivethrucards", *options)
        assert ("by formula, within 240% ink" in run.err) == ("--icc" not in options)
        return Pdf("output/deck-drivethrucards.pdf")

    return exported


@pytest.fixture(params=["formula", "profile"])
def conversion(request, write):
    return ["--icc", write("press.icc", heavy_profile())] if request.param == "profile" else []


def inks(page):
    """The page's picture, in per cent."""
    picture = page["/Resources"]["/XObject"]["/Art"]
    assert (picture["/ColorSpace"], "/SMask" in picture) == ("/DeviceCMYK", False)
    return np.frombuffer(picture.get_data(), np.uint8).reshape(1125, 825, 4) / 2.55


def colour_operators(page):
    operations = ContentStream(page.get_contents(), page.pdf).operations
    return [(name, values) for values, name in operations if name.lower() in (b"k", b"rg", b"g", b"gs")]


def test_each_card_is_its_back_then_its_front_with_the_boxes_set(export):
    pdf = export()
    assert [pdf.text(n) for n in range(len(pdf))] == ["Behind One", "One", *["Behind Two", "Two"] * 2]
    for page in pdf.objects.pages:
        assert page["/MediaBox"] == page["/BleedBox"] == [0, 0, 198, 270]
        assert page["/TrimBox"] == [9, 9, 189, 261]
    word = pdf.find("One", 1)
    assert (word.x, word.y) == pytest.approx((69.85 / 2, 95.25 / 2), abs=0.5)
    assert pdf.bytes.count(b"/DeviceCMYK") == 2
    assert not any(name in pdf.bytes for name in (b"GTS_PDFX", b"DeviceRGB"))
    assert export().bytes == pdf.bytes


def test_ink_stays_within_the_limit_and_black_text_takes_one_plate(export, conversion):
    back, front, *_ = export(DECK, *conversion).objects.pages
    total = inks(front).sum(axis=2)
    assert 230 < total.max() <= 240
    assert total[0].min() > 200, "the dark top of the gradient reaches the edge of the bleed"
    assert inks(back).max() == 0
    assert colour_operators(front) == [(b"k", [0, 0, 0, 1])]
    assert {name for name, _ in colour_operators(back)} == {b"k"}


def test_the_formula_prints_grey_in_black_ink_and_red_in_two(export):
    back, front, *_ = export().objects.pages
    assert inks(front)[562, 412] == pytest.approx([0, 0, 0, 50], abs=0.3)
    assert colour_operators(back) == [(b"k", [0, 1, 1, 0])]


def test_a_profile_decides_the_inks_and_is_embedded(export, write):
    options = "--icc", write("press.icc", heavy_profile())
    pdf = export(DECK, *options)
    # Mid grey has a lightness of 53.6.
    assert inks(pdf.objects.pages[1])[562, 412] == pytest.approx([46.4] * 4, abs=1)
    (intent,) = pdf.objects.root_object["/OutputIntents"]
    assert (intent["/DestOutputProfile"].get_data(), intent["/DestOutputProfile"]["/N"]) == (
        heavy_profile(),
        4,
    )
    assert b"PDFXVersion" not in pdf.bytes
    assert inks(export(DECK, *options, "--ink", "mono").objects.pages[1])[..., :3].max() == 0


def test_text_under_art_or_see_through_stays_as_it_was_drawn(export):
    pdf = export("""
    pieces:
      - size: poker
        front:
          - text: {value: Hidden, pt: 30}
          - rect: {size: [60, 20], fill: white}
        back:
          - {text: {value: Faint, pt: 30, fill: black}, opacity: 0.5}
    """)
    assert not pdf.text().strip()
    assert where(pdf.pixels(1), "#ffffff").all()
    assert inks(pdf.objects.pages[0]).sum(axis=2).max() == pytest.approx(50, abs=1)


def srgb_profile():
    return ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (None, 'there is no file "press.icc"'),
        (b"", "press.icc is damaged"),
        (b"not a profile" * 40, "press.icc is damaged"),
        (heavy_profile()[:-300], "press.icc is cut short"),
        (heavy_profile().replace(b"B2A0", b"none"), "that can convert to CMYK"),
        (srgb_profile(), "press.icc is for RGB, not CMYK"),
    ],
    ids=["missing", "empty", "junk", "short", "one-way", "rgb"],
)
def test_a_bad_profile_is_refused(cli, write, content, message):
    if content is not None:
        write("press.icc", content)
    options = "--for", "drivethrucards", "--icc", "press.icc"
    assert message in cli("export", write("deck.yaml", DECK), *options, status=1).err
    assert not Path("output").exists()


def test_the_kingdom_deck_exports_whole(cli):
    report = cli("export", LAYOUTS / "kingdom" / "deck.yaml", "--for", "drivethrucards", "--json").json
    assert len(Pdf(report["files"][0]["path"])) == 288
    assert len(report["warnings"]) == 1
