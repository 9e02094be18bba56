import gzip
import shutil
from base64 import b64decode
from io import BytesIO

import pytest
from fontTools.ttLib import TTFont
from PIL import Image, ImageStat
from pypdf import PdfReader

from art.pictures import (
    BLUE,
    CARD,
    GREEN,
    RED,
    SQUARE,
    WHITE,
    corners,
    drawn,
    embedded,
    load,
    middle,
    near,
    pdf_of,
    quarters,
    saved,
    svg,
)
from playpress.art import ArtLibrary, data_uri
from playpress.base.diagnostics import InputError
from playpress.text import font_files

RED_SQUARE = SQUARE.format('fill="red"')


def exported(art):
    return b64decode(data_uri(art, 30, 30).partition(",")[2]).decode()


@pytest.mark.parametrize(
    ("root", "aspect"),
    [
        ('viewBox="5,5,200,100"', 2),
        ('width="1in" height="50.8mm"', 0.5),
        ('width="100%" height="100%" viewBox="0 0 30 10"', 3),
        ('width="7" viewBox="0 0 30 10"', 3),
        ('width="10" height="10" viewBox="0 0 30 10"', 1),
        ('viewBox="0 0 5000 1"', 5000),
    ],
)
def test_proportions(tmp_path, root, aspect):
    art = load(tmp_path, svg('<rect x="-1" y="-1" width="9999" height="9999" fill="red"/>', root))
    assert art.aspect == pytest.approx(aspect)
    assert middle(art) == RED


def test_a_view_of_another_shape_is_centred_in_its_frame(tmp_path):
    image = drawn(load(tmp_path, svg(RED_SQUARE, 'width="200" height="100" viewBox="0 0 100 100"')))
    assert [image.getpixel((x, 50)) for x in (20, 30, 70, 80)] == [CARD, RED, RED, CARD]


def test_lines_do_not_take_on_the_settings_of_the_page(tmp_path):
    image = drawn(load(tmp_path, svg('<path d="M0 200H400" stroke="blue"/>', 'viewBox="0 0 400 400"')), 8)
    assert {image.getpixel((x, 400)) for x in range(800)} == {BLUE}
    assert image.getpixel((1, 404)) == CARD


def test_blending_stays_inside_the_picture(tmp_path):
    assert middle(load(tmp_path, svg(SQUARE.format('fill="blue" style="mix-blend-mode:multiply"')))) == BLUE


@pytest.mark.parametrize(
    "body",
    [
        '<rect width="3.125rem" height="3.125rem" fill="red"/>',
        '<rect x="50" width="50" height="50" fill="red" style="transform: translateX(-50px) rotate(0deg)"/>',
        "<style>@media (prefers-color-scheme: dark) {rect {fill: blue}} rect {width: 50px}</style>"
        '<rect height="50" fill="red"/>',
        '<switch><foreignObject width="9" height="9"/><rect width="50" height="50" fill="red"/></switch>',
        '<flowRoot><flowPara/></flowRoot><rect width="50" height="50" fill="red"/>',
    ],
)
def test_mended_without_a_word(tmp_path, body):
    art = load(tmp_path, svg(body))
    assert corners(drawn(art)) == [RED, CARD, CARD, CARD]
    assert art.warnings == ()


@pytest.mark.parametrize(
    ("body", "named"),
    [
        (
            '<text font-family="Gone Sans, sans-serif">Hello</text>',
            '"Gone Sans", which is missing, so Lexend',
        ),
        ('<text font-family="serif">Hello</text>', '"serif"'),
        ('<text font-family="Lexend" font-style="italic">Hello</text>', "no italic"),
        (SQUARE.format('fill="var(--brand)"'), "--brand"),
        (SQUARE.format('style="--a: var(--a); fill: var(--a)"'), "--a"),
        (SQUARE.format('fill="device-cmyk(0 1 1 0)"'), "device-cmyk"),
        (SQUARE.format('vector-effect="non-scaling-stroke"'), "non-scaling-stroke"),
        ('<radialGradient fr="0.2"/>', "fr"),
        ('<rect><animate attributeName="x" to="5"/></rect>', "animated"),
        ("<style>@media (min-width: 5px) {rect {fill: red}}</style>", "@media"),
    ],
)
def test_what_cannot_be_mended_is_named(tmp_path, body, named):
    art = load(tmp_path, svg(body + RED_SQUARE))
    (problem,) = art.warnings
    assert "art.svg" in problem.message
    assert named in problem.message
    assert problem.severity == "warning"
    assert middle(art) == RED


def test_a_warning_does_not_pass_to_a_file_that_looks_the_same(tmp_path):
    (tmp_path / "a.svg").write_text(svg(RED_SQUARE + "<script/>"))
    (tmp_path / "b.svg").write_text(svg(RED_SQUARE))
    library = ArtLibrary(tmp_path)
    assert [len(library.load(tmp_path / name).warnings) for name in ("a.svg", "b.svg")] == [1, 0]


def test_compressed_files_other_encodings_and_plain_entities(tmp_path):
    entity = '<!DOCTYPE svg [<!ENTITY paint "fill:red">]>' + svg(SQUARE.format('style="&paint;"'))
    assert middle(load(tmp_path, entity)) == RED
    assert middle(load(tmp_path, svg(RED_SQUARE).encode("utf-16"))) == RED
    assert middle(load(tmp_path, gzip.compress(svg(RED_SQUARE).encode()), "a.svgz")) == RED


def test_linked_pictures_are_inlined_and_watched(tmp_path):
    (tmp_path / "art").mkdir()
    (tmp_path / "my photo.tif").write_bytes(saved(quarters((100, 100)), "TIFF"))
    (tmp_path / "art/inner.svg").write_text(svg('<image xlink:href="../my%20photo.tif"/>'))
    (tmp_path / "outer.svg").write_text(svg('<image href="art/inner.svg" width="100" height="100"/>'))
    library = ArtLibrary(tmp_path)
    art = library.load(tmp_path / "outer.svg")
    assert corners(drawn(art)) == [RED, GREEN, BLUE, WHITE]
    assert {path.name for path in library.files} == {"outer.svg", "inner.svg", "my photo.tif"}
    assert "inner.svg" not in exported(art)


def test_an_embedded_photo_is_upright_and_loses_its_metadata(tmp_path):
    exif = Image.Exif()
    exif.update({0x0112: 3, 0x010F: "CameraMaker"})
    photo = saved(quarters((100, 100)), "JPEG", exif=exif, quality=95)
    art = load(tmp_path, svg(f'<image href="{embedded(photo, "jpeg")}"/>'))
    assert corners(drawn(art)) == [near(colour) for colour in (WHITE, BLUE, GREEN, RED)]
    assert b"CameraMaker" not in pdf_of(art)


def test_the_exported_picture_has_no_script_and_no_link(tmp_path):
    body = '<script>one()</script><a href="page.html">'
    body += '<rect width="9" height="9" onclick="two()" style="onload:three()"/></a>'
    markup = exported(load(tmp_path, svg(body + '<set attributeName="href" to="four.png"/>')))
    assert "<rect" in markup
    assert not [word for word in ("one()", "two()", "three()", "page.html", "four.png") if word in markup]


def text(words, attributes):
    return svg(f'<text x="5" y="60" font-size="30" {attributes}>{words}</text>')


def fonts_in(art):
    (form,) = PdfReader(BytesIO(pdf_of(art))).pages[0]["/Resources"]["/XObject"].values()
    fonts = [font.get_object() for font in form["/Resources"]["/Font"].values()]
    assert all("/FontFile2" in font["/DescendantFonts"][0]["/FontDescriptor"] for font in fonts)
    return sorted(font["/BaseFont"].partition("+")[2].partition("-")[0] for font in fonts)


@pytest.mark.parametrize(
    ("words", "attributes", "fonts"),
    [
        ("Hello", "", ["Lexend"]),
        ("Hello", "style=\"font: bold 20px 'Baloo 2', serif\"", ["Baloo2"]),
        ("Hello", 'font-family="Lexend-Bold"', ["Lexend"]),
        ('a <tspan font-family="Noto Sans" font-style="italic">b</tspan> c', "", ["Lexend", "NotoSans"]),
        ("שלום נועה", "", ["NotoSansHebrew"]),
        ("Hi 🎉", "", ["Lexend", "NotoEmoji"]),
    ],
)
def test_text_is_set_in_embedded_fonts(tmp_path, words, attributes, fonts):
    art = load(tmp_path, text(words, attributes))
    assert art.warnings == ()
    assert fonts_in(art) == fonts


def test_a_variable_font_has_its_weights(tmp_path):
    def ink(weight):
        image = drawn(load(tmp_path, text("Hello", f'font-weight="{weight}"')))
        return 255 - ImageStat.Stat(image).mean[0]

    assert ink("bold") > 1.5 * ink(300) > 0


def test_text_uses_a_font_in_the_projects_folder(tmp_path):
    (tmp_path / "fonts").mkdir()
    path = tmp_path / "fonts/mine.ttf"
    shutil.copy(
        font_files.required("manimgx_fonts", "NotoSansHebrew[wght].ttf"), tmp_path / "fonts/other.ttf"
    )
    (tmp_path / "fonts/broken.ttf").write_bytes(b"broken")
    with TTFont(tmp_path / "fonts/other.ttf") as font:
        for record in font["name"].names:
            if record.nameID in (1, 4, 6, 16):
                record.string = "Mine"
        font.save(path)
    (tmp_path / "a.svg").write_text(text("נועה", 'font-family="Mine"'), encoding="utf-8")
    library = ArtLibrary(tmp_path)
    art = library.load(tmp_path / "a.svg")
    assert (fonts_in(art), art.warnings) == (["Mine"], ())
    assert path in library.files


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ("<flowRoot><flowPara>Hello</flowPara></flowRoot>", "flowRoot"),
        ('<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">Hello</p></foreignObject>', "foreignObject"),
        ("<text>Hi ليلى</text>", "mixed directions"),
        ("<text>प्रिया</text>", "marks"),
        ("<text>\U00013000</text>", "\U00013000"),
        ('<meshgradient id="m"/>' + SQUARE.format('fill="url(#m)"'), "mesh"),
        (SQUARE.format('style="clip-path: circle(9%)"'), "clip-path"),
        (SQUARE.format('style="transform: rotate(9deg); transform-box: fill-box"'), "transform-box"),
        ('<image href="inner.svg"/>', "a linked SVG with text"),
    ],
)
def test_what_would_be_lost_is_refused_unless_it_is_hidden(tmp_path, body, named):
    (tmp_path / "inner.svg").write_text(text("Hello", ""))
    with pytest.raises(InputError, match=f"art.svg has .*{named}"):
        load(tmp_path, svg(body))
    assert load(tmp_path, svg(f'<g display="none">{body}</g>')).warnings == ()
