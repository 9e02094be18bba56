import gzip
import random
import struct
import zlib

import pytest

from art.pictures import (
    BLUE,
    GREEN,
    RED,
    SQUARE,
    WHITE,
    corners,
    drawn,
    embedded,
    load,
    pdf_of,
    quarters,
    saved,
    svg,
)
from playpress.art import data_uri, verify
from playpress.base import limits
from playpress.base.diagnostics import InputError, LimitError

PNG, JPEG = saved(quarters()), saved(quarters((400, 400)), "JPEG")


def refusal(folder, content, name="art.svg", kind=InputError):
    with pytest.raises(kind) as caught:
        verify(load(folder, content, name))
    (problem,) = caught.value.diagnostics
    assert name in problem.message
    assert problem.place is None
    assert problem.hint
    return problem.message


BROKEN = {
    "empty": ("a.png", b"", "is empty"),
    "empty SVG": ("a.svg", b"", "is empty"),
    "cut PNG": ("a.png", PNG[:-30], "cut short"),
    "changed PNG": ("a.png", PNG[:60] + b"?" + PNG[61:], "damaged"),
    "cut JPEG": ("a.jpg", JPEG[: len(JPEG) // 2], "cut short"),
    "cut WebP": ("a.webp", saved(quarters(), "WEBP")[:-20], "cut short"),
    "cut TIFF": ("a.tif", saved(quarters(), "TIFF")[:-999], "cut short"),
    "cut HEIC": ("a.heic", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "cut short"),
    "cut AVIF": ("a.avif", saved(quarters(), "AVIF")[:-20], "cut short"),
    "cut BMP": ("a.bmp", saved(quarters(), "BMP")[:-999], "cut short"),
    "PDF as PNG": ("a.png", b"%PDF-1.7", "really in the PDF format"),
    "JPEG as PNG": ("a.png", JPEG, "really in the JPEG format"),
    "PNG as SVG": ("a.svg", PNG, "really in the PNG format"),
    "SVG as PNG": ("a.png", svg(""), "really in the SVG format"),
    "cut PDF": ("a.pdf", b"%PDF-1.7", "cut short"),
    "PostScript": ("a.eps", b"%!PS-Adobe-3.0 EPSF-3.0", "not a kind of picture"),
    "web page": ("a.svg", "<html><body/></html>", "not an SVG"),
    "unclosed tag": ("a.svg", svg("\n<g>\n<rect/>\n"), "mismatched tag on its line 4"),
    "unknown encoding": ("a.svg", '<?xml version="1.0" encoding="what"?>' + svg(""), "encoding"),
    "no size": ("a.svg", svg("", 'viewBox="0 0 0 nan"'), "how big"),
    "use of itself": ("a.svg", svg('<g id="g"><use href="#g"/></g>'), "includes itself"),
    "cut bitmap inside": ("a.svg", svg(f'<image href="{embedded(JPEG[:900])}"/>'), "a picture inside"),
    "missing link": ("a.svg", svg('<image href="gone.png"/>'), 'no file "gone.png"'),
    "outside entity": ("a.svg", '<!DOCTYPE svg [<!ENTITY e SYSTEM "notes.txt">]>' + svg("&e;"), "DOCTYPE"),
}


@pytest.mark.parametrize(("name", "content", "said"), BROKEN.values(), ids=BROKEN)
def test_a_broken_picture_is_named(tmp_path, name, content, said):
    assert said in refusal(tmp_path, content, name)


def test_a_jpeg_with_a_video_after_it_is_whole(tmp_path):
    assert load(tmp_path, JPEG + b"\0\0\0\x18ftypmp42" + bytes(5000), "a.jpg").pixels == (400, 400)


@pytest.mark.parametrize(
    "body",
    [
        '<image href="{}"/>',
        '<filter><feImage xlink:href="{}"/></filter>',
        '<use href="{}#shape"/>',
        '<rect fill="url({}#paint)"/>',
        "<style>rect {{mask: url('{}')}}</style><rect/>",
        "<style>@import url({});</style>",
    ],
)
@pytest.mark.parametrize("link", ["https://pictures.invalid/a.png", "../outside.png", "link.png"])
def test_a_link_cannot_leave_the_project(tmp_path, body, link):
    project = tmp_path / "project"
    project.mkdir()
    (tmp_path / "outside.png").write_bytes(PNG)
    (project / "link.png").symlink_to(tmp_path / "outside.png")
    assert link in refusal(project, svg(body.format(link)))


@pytest.mark.parametrize(
    ("link", "kept_as"),
    [
        ("file:///C:/Users/x/my%20pic.png", "my pic.png"),
        ("C:\\Users\\x\\pic.png", "pic.png"),
        ("file://localhost/Users/x/art/pic.png", "art/pic.png"),
        ("file://school/share/pic.png", "pic.png"),
        ("../../Desktop/pic.png", "pic.png"),
    ],
)
def test_a_link_from_another_computer_is_looked_for_beside_the_svg(tmp_path, link, kept_as):
    drawing = svg(f'<image href="{link}" width="100" height="100" preserveAspectRatio="none"/>')
    with pytest.raises(InputError) as caught:
        load(tmp_path, drawing)
    assert f'pic.png" into {tmp_path}, beside' in caught.value.diagnostics[0].hint
    (tmp_path / "art").mkdir()
    (tmp_path / kept_as).write_bytes(PNG)
    assert corners(drawn(load(tmp_path, drawing))) == [RED, GREEN, BLUE, WHITE]


def claiming(width, height):
    header = b"IHDR" + struct.pack(">II", width, height) + PNG[24:29]
    return PNG[:12] + header + struct.pack(">I", zlib.crc32(header)) + PNG[33:]


LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
USES = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(9))
TOO_MUCH = {
    "pixels": ("a.png", claiming(10_001, 10_000)),
    "far more pixels": ("a.png", claiming(90_000, 90_000)),
    "nested entities": ("a.svg", f'<!DOCTYPE svg [<!ENTITY e0 "ha">{LAUGHS}]>' + svg("&e9;")),
    "one entity often": ("a.svg", f'<!DOCTYPE svg [<!ENTITY e "{"a" * 50_000}">]>' + svg("&e;" * 50_000)),
    "uses": ("a.svg", svg('<rect id="g0"/>' + USES)),
    "depth": ("a.svg", svg("<g>" * 5000 + "</g>" * 5000)),
    "see-through depth": ("a.svg", svg('<g opacity=".999">' * 60 + SQUARE.format("") + "</g>" * 60)),
    "depth that Chrome leaves blank": (
        "a.svg",
        svg('<g opacity=".9">' * 20 + SQUARE.format("") + "</g>" * 20),
    ),
    "link to itself": ("a.svg", svg('<image href="a.svg"/>')),
}


@pytest.mark.parametrize(("name", "content"), TOO_MUCH.values(), ids=TOO_MUCH)
def test_limits(tmp_path, name, content):
    refusal(tmp_path, content, name, LimitError)


def test_an_svg_over_the_limit_however_it_is_packed(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "SVG_BYTES", 2000)
    large = svg("<g/>" * 600)
    with pytest.raises(LimitError, match=r"art\.svg"):
        load(tmp_path, large)
    refusal(tmp_path, gzip.compress(large.encode()), "a.svgz", LimitError)
    (tmp_path / "inner.svg").write_text(svg('<circle r="1"/>' * 80))
    refusal(tmp_path, svg('<image href="inner.svg"/>' * 20), kind=LimitError)


def test_a_picture_that_changes_during_a_run_is_refused(tmp_path):
    art = load(tmp_path, PNG, "a.png")
    (tmp_path / "a.png").write_bytes(saved(quarters().rotate(180)))
    with pytest.raises(InputError, match="changed"):
        pdf_of(art)


STYLED = svg(
    "<style>.a {fill: var(--c, hsl(9 50% 50%)); font: bold 9px Lexend; transform: rotate(3deg)}</style>"
    '<mask id="m"><use href="#r"/></mask><text class="a" mask="url(#m)" y="2rem">Hi</text>'
    + SQUARE.format('id="r"')
)


@pytest.mark.parametrize(
    ("name", "whole"),
    [
        ("a.svg", STYLED.encode()),
        ("a.png", PNG),
        ("a.jpg", JPEG),
        *((f"a.{kind}", saved(quarters((4, 4)), kind)) for kind in ("tiff", "bmp", "avif")),
    ],
    ids=["SVG", "PNG", "JPEG", "TIFF", "BMP", "AVIF"],
)
def test_random_damage_gives_a_picture_or_a_message(tmp_path, name, whole):
    chance = random.Random(name)
    outcomes = []
    for _ in range(40):
        content = bytearray(whole)
        content[chance.randrange(min(len(whole), 700))] = chance.choice(b"\0 (),-.09:;e{}\xff")
        try:
            art = load(tmp_path, bytes(content), name)
            outcomes.append(pdf_of(art).startswith(b"%PDF") and data_uri(art, 9, 9).startswith("data:image/"))
        except InputError as error:
            outcomes.append(name in str(error))
    assert all(outcomes)
