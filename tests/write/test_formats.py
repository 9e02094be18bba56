import io
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
import typst
from PIL import Image, ImageFilter

from playpress.base import files
from support.layouts import canvas, numbered_cards, saying
from support.pdfs import Pdf, darkest

EXAMPLE = files.LAYOUTS / "example" / "deck.yaml"
EVERYTHING = canvas(
    """
    - rect: {size: 90, radius: 8, fill: {stops: [gold, white, pink], angle: 30}, stroke: navy, stroke_width: 2, dash: [6, 4]}
    - {polygon: {size: 40, sides: 5, inner: 0.4, fill: {stops: [white, red], radial: true}, stroke: ink, join: miter}, at: [-20, -20]}
    - {image: {file: "builtin:blank/sun.svg", size: [30, 20], fit: cover, clip: {ellipse: {size: 24}}}, at: [25, -25], rotate: 20}
    - {image: {file: "builtin:blank/leaf.svg", size: [30, 15], fit: stretch}, at: [-25, 32], scale: [-1, 1]}
    - {text: {rich: "Zoë <i>ليلى</i>", pt: 40, font: title, fill: white, stroke: purple, stroke_width: 1}, at: [0, 12]}
    - {ellipse: {size: 30, fill: teal}, at: [25, 25], opacity: 0.5}
    """
)


def difference(first, second):
    """The share of pixels that plainly differ, once edges are softened."""
    pictures = (
        p.convert("RGB").resize(first.size).filter(ImageFilter.GaussianBlur(1)) for p in (first, second)
    )
    first, second = (np.asarray(picture, dtype=np.int16) for picture in pictures)
    return (darkest(-np.abs(first - second)) < -40).mean()


def svg_picture(path, pixels):
    source = f'#set page(width: auto, height: auto, margin: 0pt)\n#image("{path.name}", width: {pixels}pt)'
    png = typst.compile(source.encode(), root=str(path.parent.absolute()), format="png", ppi=72)
    return Image.open(io.BytesIO(png))


def test_pdf_png_and_svg_look_the_same(build, cli):
    pdf = build(EVERYTHING).image(0, 5)
    cli("build", "layout.yaml", "--format", "png", "--dpi", 127)
    cli("build", "layout.yaml", "--format", "svg")
    with Image.open("output/layout/0001-front.png") as png:
        assert difference(pdf, png) < 0.002
    assert difference(pdf, svg_picture(Path("output/layout/0001-front.svg"), 500)) < 0.004
    assert difference(pdf, pdf.rotate(2)) > 0.02


def test_the_example_deck_builds(cli):
    cli("build", EXAMPLE, "--backs", "duplex")
    pdf = Pdf("output/deck.pdf")
    words = [line.split(",")[0] for line in EXAMPLE.with_name("cards.csv").read_text().splitlines()[1:]]
    assert [word.text for page in range(len(pdf)) for word in pdf.words(page) if word.text in words] == words
    assert pdf.text().count("Example") == 50


def test_faces_are_written_at_trim_size_and_stale_ones_go(cli, write):
    write("deck.yaml", numbered_cards(3))
    cli("build", "deck.yaml", "--format", "png")
    write("output/deck/notes.txt", "mine")
    write("deck.yaml", numbered_cards(2))
    listed = [file["path"] for file in cli("build", "deck.yaml", "--format", "png", "--json").json["files"]]
    assert listed == [f"output/deck/000{n}-{side}.png" for n in (1, 2) for side in ("front", "back")]
    assert sorted(path.as_posix() for path in Path("output").rglob("*.*")) == sorted(
        [*listed, "output/deck/notes.txt"]
    )
    with Image.open(listed[0]) as picture:
        assert (picture.size, round(picture.info["dpi"][0])) == ((750, 1050), 300)
    cli("build", "deck.yaml", "--format", "svg")
    root = ElementTree.parse("output/deck/0002-back.svg").getroot()
    assert (root.get("width"), root.get("height")) == ("63.5mm", "88.9mm")


def test_a_pdf_says_what_it_is_and_how_to_print_it(build):
    title = "Zoë's (best) \\ game) <3"
    pdf = build(f"title: {title}\nlanguage: pt-BR\npieces: [{{size: poker, front: []}}]")
    objects = pdf.objects
    assert dict(objects.metadata) == {
        "/Title": title,
        "/Creator": "playpress",
        "/ModDate": "D:20000101000000Z",
    }
    assert (objects.root_object["/Lang"], objects.viewer_preferences["/PrintScaling"]) == ("pt-BR", "/None")
    assert pdf.bookmarks() == [(0, title, 0)]


def test_text_stays_text_in_svg(cli, write):
    words = "</svg><script>&amp;"
    write("deck.yaml", saying(words, f"title: '{words}'"))
    cli("build", "deck.yaml", "--format", "svg")
    elements = list(ElementTree.parse("output/deck/0001-front.svg").iter())
    assert not [element for element in elements if "script" in element.tag]
    assert [element.get("aria-label") for element in elements if element.get("aria-label")] == [words]


def test_repeated_art_is_stored_once(build):
    layout = "pieces: [{for: n in range(%d), size: poker, front: [{image: {file: 'builtin:blank/sun.svg', size: 50}}]}]"
    assert len(build(layout % 900).bytes) - len(build(layout % 9).bytes) < 99 * 1000


RENDERERS = {
    "pdftoppm": "-r 50 -png {pdf} page",
    "mutool": "draw -q -r 50 -o page-%02d.png {pdf}",
    "gs": "-q -dBATCH -dNOPAUSE -sDEVICE=png16m -r200 -dDownScaleFactor=4 -o page-%02d.png {pdf}",
}


@pytest.fixture(scope="module", params=["kersplatt", "kingdom"])
def rendered_kit(request, kits):
    """A kit, and its pages as PDFium draws them."""
    pdf = kits()[request.param]
    return pdf, [pdf.image(number, 6) for number in range(len(pdf))]


@pytest.mark.parametrize("program", RENDERERS)
def test_other_renderers_agree_without_warnings(rendered_kit, tmp_path, program):
    if not shutil.which(program):
        pytest.skip(f"{program} is not installed")
    pdf, pictures = rendered_kit
    command = [program, *(part.format(pdf=pdf.path) for part in RENDERERS[program].split())]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    # Debian's MuPDF says this of itself, whatever the file.
    assert (done.stdout + done.stderr).replace("warning: ICC support is not available\n", "") == ""
    pages = sorted(tmp_path.glob("page-*.png"))
    for path, ours in zip(pages, pictures, strict=True):
        with Image.open(path) as theirs:
            assert difference(theirs.reduce(2), ours.resize(theirs.size).reduce(2)) < 0.01
