"""A PDF as a picture."""

from io import BytesIO

import pytest
from PIL import Image
from pypdf import PdfReader, PdfWriter
from pypdf.annotations import Rectangle
from pypdf.generic import ArrayObject, IndirectObject, NameObject, NumberObject, RectangleObject
from reportlab.lib.colors import blue, red
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont

from art.pictures import (
    BLACK,
    BLUE,
    CARD,
    GREEN,
    RED,
    WHITE,
    corners,
    drawn,
    load,
    near,
    page_of_quarters,
    pdf_of,
    saved,
)
from playpress.art import pdf_page
from playpress.base.diagnostics import InputError
from support.markers import dictionary

QUARTERS = [RED, GREEN, BLUE, WHITE]


def edited(change, content=None):
    writer = PdfWriter(clone_from=PdfReader(BytesIO(content or page_of_quarters())))
    change(writer, writer.pages[0])
    writer.write(file := BytesIO())
    return file.getvalue()


def picture(folder, content, warns=None, **recolouring):
    art = load(folder, content, "a.pdf", **recolouring)
    assert len(art.warnings) == bool(warns), art.warnings
    assert all(warns in problem.message for problem in art.warnings)
    return art


def test_shapes_and_letters_stay_vectors(tmp_path):
    art = picture(tmp_path, page_of_quarters(lambda canvas: canvas.drawString(5, 85, "Hello")))
    assert b"/BitsPerComponent" not in pdf_of(art)
    assert corners(drawn(art)) == QUARTERS
    assert drawn(art, 4).crop((20, 20, 140, 65)).getchannel("G").getextrema() == (0, 255)


@pytest.mark.parametrize(
    ("degrees", "expected"),
    [(90, [BLUE, RED, WHITE, GREEN]), (180, QUARTERS[::-1]), (-90, [GREEN, WHITE, RED, BLUE])],
)
def test_a_page_is_turned_and_cropped_as_in_a_viewer(tmp_path, degrees, expected):
    def change(_, page):
        page.rotate(degrees).cropbox = RectangleObject((10, 30, 90, 70))

    art = picture(tmp_path, edited(change))
    assert art.aspect == pytest.approx(2 if degrees == 180 else 0.5)
    assert corners(drawn(art)) == expected


def test_the_card_shows_where_nothing_is_drawn(tmp_path):
    art = picture(
        tmp_path, edited(lambda _, page: setattr(page, "mediabox", RectangleObject((-100, 0, 100, 100))))
    )
    assert corners(drawn(art))[::2] == [CARD, CARD]


def test_a_gradient_is_smooth_however_small_its_page(tmp_path):
    art = picture(tmp_path, page_of_quarters(lambda canvas: canvas.linearGradient(0, 0, 100, 0, (red, blue))))
    row = drawn(art, 10).crop((0, 500, 1000, 501))
    assert [row.getpixel((x, 0)) for x in (2, 500, 997)] == [near(RED), near((128, 0, 128)), near(BLUE)]
    assert len(row.getcolors(1000)) > 200


def test_a_comment_that_prints_is_drawn(tmp_path):
    box = Rectangle((55, 5, 95, 45), interior_color="000000")
    box[NameObject("/F")] = NumberObject(4)
    art = picture(tmp_path, edited(lambda writer, _: writer.add_annotation(0, box)))
    assert corners(drawn(art)) == [RED, GREEN, BLUE, BLACK]


def test_a_photo_inside_stays_a_jpeg(tmp_path):
    photo = ImageReader(BytesIO(saved(Image.effect_noise((200, 200), 30), "JPEG")))
    art = picture(tmp_path, page_of_quarters(lambda canvas: canvas.drawImage(photo, 0, 0, 50, 50)))
    assert b"/DCTDecode" in pdf_of(art)


@pytest.mark.parametrize(
    ("recolouring", "expected"),
    [
        ({"fills": (("#ff0000", "#000000"),)}, [BLACK, GREEN, BLUE, WHITE]),
        ({"tint": "#0000ff"}, [BLUE] * 4),
        ({"grey": True}, [(grey,) * 3 for grey in (76, 150, 29, 255)]),
    ],
    ids=["recolour", "tint", "mono"],
)
def test_it_is_recoloured_like_an_svg(tmp_path, recolouring, expected):
    assert corners(drawn(picture(tmp_path, page_of_quarters(), **recolouring))) == expected


def test_only_the_first_page_is_printed_and_a_second_run_says_so_too(tmp_path):
    content = edited(lambda writer, _: writer.add_blank_page())
    for _ in range(2):
        assert corners(drawn(picture(tmp_path, content, warns="a.pdf has 2 pages"))) == QUARTERS


def test_a_missing_font_is_named(tmp_path):
    content = page_of_quarters(lambda canvas: canvas.drawString(5, 85, "Hello"))
    picture(tmp_path, content.replace(b"/Helvetica ", b"/Chalkdust "), warns='font "Chalkdust"')


def test_a_missing_font_that_no_other_can_stand_in_for_is_refused(tmp_path):
    def write(canvas):
        pdfmetrics.registerFont(UnicodeCIDFont("HeiseiMin-W3"))
        canvas.setFont("HeiseiMin-W3", 9)
        canvas.drawString(5, 85, "さくら")

    with pytest.raises(InputError, match='does not hold its font "HeiseiMin-W3"'):
        load(tmp_path, page_of_quarters(write), "a.pdf")


def test_a_missing_part_is_refused(tmp_path):
    def change(writer, page):
        page["/Resources"][NameObject("/XObject")] = IndirectObject(99, 0, writer)

    with pytest.raises(InputError, match="lacks a part"):
        load(tmp_path, edited(change), "a.pdf")


def test_a_page_that_loses_something_as_vectors_is_printed_as_pixels(tmp_path, monkeypatch):
    convert = pdf_page._as_svg
    monkeypatch.setattr(pdf_page, "_as_svg", lambda _: convert(page_of_quarters()))
    monkeypatch.setattr(pdf_page, "_FALLBACK_SIDE", 400)
    content = page_of_quarters(lambda canvas: canvas.rect(24, 24, 2, 2, stroke=0, fill=1))
    art = picture(tmp_path, content, warns="cannot be kept as vectors")
    assert corners(drawn(art)) == [RED, GREEN, near(WHITE), WHITE]


def test_a_file_that_opens_with_no_password_is_drawn(tmp_path):
    content = edited(lambda writer, _: writer.encrypt("", "owner"))
    assert corners(drawn(picture(tmp_path, content))) == QUARTERS


def spoilt_stream():
    content = edited(lambda _, page: page.compress_content_streams())
    spot = content.index(b"stream\nx") + 40
    return content[:spot] + bytes([content[spot] ^ 1]) + content[spot + 1 :]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (edited(lambda writer, _: writer.encrypt("secret")), "locked with a password"),
        (edited(lambda writer, _: writer.remove_page(0)), "damaged"),
        (page_of_quarters()[:-200], "cut short"),
        (spoilt_stream(), "damaged"),
    ],
    ids=["password", "no page", "cut", "changed"],
)
def test_a_file_that_cannot_be_read_is_refused(tmp_path, content, said):
    with pytest.raises(InputError, match=f"a.pdf is .*{said}"):
        load(tmp_path, content, "a.pdf")


@pytest.mark.parametrize("is_on", [True, False])
@pytest.mark.parametrize("way", ["listed", "by default", "for print", "rule", "expression", "comment"])
def test_a_layer_is_kept_only_if_it_prints(tmp_path, way, is_on):
    def square(canvas):
        canvas.addLiteral("/OC /L BDC 0 g 60 10 30 30 re f EMC" * (way != "comment"))

    def change(writer, page):
        layer = writer._add_object(dictionary(Type=NameObject("/OCG")))
        state, listed = NameObject("/ON" if is_on else "/OFF"), ArrayObject([layer])
        settings = {"by default": dictionary(BaseState=state), "for print": dictionary()}
        layers = dictionary(OCGs=listed, D=settings.get(way, dictionary(**{state[1:]: listed})))
        writer.root_object.update(dictionary(OCProperties=layers))
        if way == "for print":
            layer.get_object().update(dictionary(Usage=dictionary(Print=dictionary(PrintState=state))))
        elif way == "comment":
            box = Rectangle((55, 5, 95, 45), interior_color="000000")
            box.update(dictionary(F=NumberObject(4), OC=layer))
            writer.add_annotation(0, box)
        elif way in ("rule", "expression"):
            rule = {"OCGs": listed} if way == "rule" else {"VE": ArrayObject([NameObject("/And"), layer])}
            layer = writer._add_object(dictionary(Type=NameObject("/OCMD"), **rule))
        page["/Resources"].update(dictionary(Properties=dictionary(L=layer)))

    art = picture(tmp_path, edited(change, page_of_quarters(square)))
    assert corners(drawn(art))[3] == (BLACK if is_on else WHITE)
    assert ("#000000" in art.markup.partition(">")[2]) == is_on
