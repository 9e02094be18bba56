import math
import shutil
import subprocess
import unicodedata
from io import BytesIO

import numpy as np
import pypdf
import pypdfium2
import pytest
from PIL import Image, ImageDraw
from pypdfium2 import raw

from playpress.base.geometry import MM_PER_PT, flattened
from playpress.text import Span
from text.proofs import HEIGHT, NAMES, PIXELS_PER_MM, WIDTH, darkness, extracted, pdf_of, run_outline, typeset


def composed(text):
    return unicodedata.normalize("NFC", text)


def run_reader(program, *arguments):
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")
    return subprocess.run([program, *map(str, arguments)], capture_output=True, encoding="utf-8", check=True)


@pytest.fixture(scope="module")
def every_name(tmp_path_factory):
    path = tmp_path_factory.mktemp("text") / "names.pdf"
    path.write_bytes(pdf_of(typeset("\n".join(NAMES), pt=6, leading=1.35, align="left"), outlined=True))
    return path


@pytest.mark.parametrize("outlined", [False, True])
@pytest.mark.parametrize("name", [*NAMES, "office staff fly", "AVATAR To Wally"])
def test_pdfium_copies_a_name_once_and_as_typed(name, outlined):
    assert composed(extracted(pdf_of(typeset(name, font="title"), outlined))) == composed(name)


def test_poppler_copies_each_name_once_and_as_typed(every_name):
    text = run_reader("pdftotext", "-enc", "UTF-8", every_name, "-").stdout
    lines = text.translate(dict.fromkeys(range(0x202A, 0x202D))).strip().splitlines()
    assert [composed(line) for line in lines if line] == [composed(name) for name in NAMES]


@pytest.mark.parametrize(
    "command",
    [
        "pdftoppm -r 100 -png -singlefile {pdf} {out}",
        "mutool draw -q -r 100 -o {out}.png {pdf}",
        "gs -q -r100 -sDEVICE=pnggray -o {out}.png {pdf}",
    ],
)
def test_other_readers_draw_every_name_without_complaint(command, every_name, tmp_path):
    result = run_reader(*(word.format(pdf=every_name, out=tmp_path / "page") for word in command.split()))
    # Some builds of MuPDF say this of every file.
    assert (result.stdout + result.stderr).replace("warning: ICC support is not available", "").strip() == ""
    with Image.open(tmp_path / "page.png") as picture:
        assert picture.convert("L").getextrema()[0] < 50


def test_tracked_words_stay_words():
    assert extracted(pdf_of(typeset("BIG OFFICE", tracking=0.3))) == "BIG OFFICE"


def test_words_in_different_styles_keep_their_spaces():
    spans = [
        Span("take "),
        Span("two", bold=True),
        Span(" red ", colour="#ff0000"),
        Span("cards", italic=True),
    ]
    assert extracted(pdf_of(typeset(spans))) == "take two red cards"


def test_characters_that_share_a_glyph_are_told_apart():
    assert extracted(pdf_of(typeset("é e\u0301"))) == "é e\u0301"


@pytest.mark.parametrize("italic", [False, True])
def test_readers_see_the_true_size(italic):
    with pypdfium2.PdfDocument(pdf_of(typeset([Span("A", italic=italic)], pt=7.5))) as document:
        text, matrix = document[0].get_textpage(), raw.FS_MATRIX()
        raw.FPDFText_GetMatrix(text, 0, matrix)
        size = raw.FPDFText_GetFontSize(text, 0) * math.hypot(matrix.c, matrix.d)
    assert size == pytest.approx(7.5, abs=0.001)


def test_only_the_used_glyphs_are_embedded_and_the_bytes_repeat():
    first, second = (pdf_of(typeset([Span("Ana 美咲 "), Span("ليلى", italic=True)])) for _ in range(2))
    assert first == second
    assert len(first) < 12_000
    fonts = pypdf.PdfReader(BytesIO(first)).pages[0]["/Resources"]["/Font"].values()
    assert len(fonts) == 3
    assert all("/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"] for font in fonts)


def filled(block):
    """The block's outlines filled by the non-zero rule, on the pixels of its page."""
    winding = np.zeros((HEIGHT * PIXELS_PER_MM, WIDTH * PIXELS_PER_MM), np.int8)
    for placed in block.runs:
        origin = (placed.x + WIDTH / 2, placed.y + HEIGHT / 2)
        for chain in flattened(run_outline(placed.run), 6):
            points = (np.array(chain) * block.pt * MM_PER_PT + origin) * PIXELS_PER_MM
            mask = Image.new("1", winding.shape[::-1])
            ImageDraw.Draw(mask).polygon(points.ravel().tolist(), fill=1)
            xs, ys = points.T
            winding += np.asarray(mask) * np.int8(np.sign(xs @ np.roll(ys, 1) - ys @ np.roll(xs, 1)))
    return winding != 0


@pytest.mark.parametrize("text", ["AVA ễ", "مُحَمَّد", "שָׂרָה", "प्रिया", "น้ำผึ้ง", "美咲"])
@pytest.mark.parametrize(("italic", "tracking"), [(False, 0), (True, 0.1)])
def test_outlines_match_the_print(text, italic, tracking):
    block = typeset([Span(text, bold=True, italic=italic)], pt=72, tracking=tracking)
    printed, outlined = darkness(pdf_of(block)) > 0.5, filled(block)
    assert (printed & outlined).sum() / (printed | outlined).sum() > 0.92
