import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image
from pypdf.generic import ContentStream

from support.pdfs import MM_PER_PT, Pdf, where
from support.profiles import heavy_profile

DECK = """
format: 1
title: R&D <Zoë>
pieces:
  - size: [60, 40]
    copies: 2
    front:
      - rect: {size: bleed, fill: {stops: [red, blue]}}
      - {image: {file: dot.svg, size: 8}, at: [-20, 0], opacity: 0.5}
      - {image: {file: dot.png, size: 4}, at: [20, 0]}
      - text: {value: Front}
    back: [{text: {value: Back, fill: "#ff0000"}}]
  - size: [30, 50]
    cut: {path: {d: M0 0H30V20H10V50H0Z}}
    folds: M0 20H10
    front: [{rect: {size: bleed, fill: "#00ff00"}}]
"""


@pytest.fixture
def export(cli, write):
    write(
        "dot.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="2" fill="teal"/></svg>',
    )
    Image.new("RGB", (50, 50), "orange").save("dot.png")
    write("press.icc", heavy_profile())

    def exported(*options, layout=DECK, status=0):
        run = cli("export", write("a.yaml", layout), "--for", "print-shop", *options, status=status)
        return run.err if status else Pdf("output/a-print-shop.pdf")

    return exported


def in_mm(box):
    return [round(float(length) * MM_PER_PT, 3) for length in box]


def test_each_face_is_a_page_of_its_own_size_with_true_boxes(export):
    pdf = export("--bleed", 3)
    assert [pdf.text(page) for page in range(len(pdf))] == ["Front", "Back", "Front", "Back", "", ""]
    for page, (width, height) in zip(pdf.objects.pages, [(60, 40)] * 4 + [(30, 50)] * 2, strict=True):
        assert in_mm(page["/MediaBox"]) == in_mm(page["/BleedBox"]) == [0, 0, width + 6, height + 6]
        assert in_mm(page["/TrimBox"]) == [3, 3, width + 3, height + 3]
    assert pdf.pixels()[[1, -2]][:, 1:-1].min(axis=2).max() < 50, "the art reaches the edge of the bleed"
    assert b"PDFX" not in pdf.bytes


def test_a_board_is_whole_and_has_bleed(export):
    pdf = export(
        layout="print: {mode: tile}\npieces: [{size: [500, 400], front: [{rect: {size: bleed, fill: '#00ff00'}}]}]"
    )
    assert (len(pdf), pdf.size()) == (1, (506.35, 406.35))
    assert where(pdf.pixels(px_per_mm=1)[:-1, :-1], "#00ff00").all()
    assert not Path("output/a-print-shop-cuts.pdf").exists()


def test_cuts_and_folds_are_in_a_file_of_their_own_page_for_page(export):
    art, cuts = export("--bleed", 3), Pdf("output/a-print-shop-cuts.pdf")
    assert [cuts.size(page) for page in range(len(cuts))] == [art.size(page) for page in range(6)]
    assert where(art.pixels(4, 10)[20:540, 20:140], "#00ff00").all(), "no line is drawn on the art"
    front, back = cuts.pixels(4, 10), cuts.pixels(5, 10)
    for pixels, edges in (front, [3, 13]), (back, [23, 33]):
        assert sorted({round(x / 10) for x in np.flatnonzero(where(pixels, "#ff00ff")[400])}) == edges
    assert {round(y / 10) for y in np.nonzero(where(front, "#00aaff"))[0]} == {23}


def test_with_a_profile_it_is_marked_as_pdfx_4(export):
    pdf = export("--icc", "press.icc")
    root, info = pdf.objects.root_object, pdf.objects.metadata
    assert (pdf.bytes[:8], len(pdf.objects.trailer["/ID"]), b"/Duplex" in pdf.bytes) == (
        b"%PDF-1.6",
        2,
        False,
    )
    (intent,) = root["/OutputIntents"]
    assert (intent["/S"], intent["/DestOutputProfile"].get_data()) == ("/GTS_PDFX", heavy_profile())
    description = ElementTree.fromstring(root["/Metadata"].get_data()).find(".//{*}Description")
    xmp = {key.partition("}")[2]: value for key, value in description.items()}
    assert description.find(".//{*}li").text == info.title == "R&D <Zoë>"
    assert (xmp["GTS_PDFXVersion"], xmp["Trapped"], info["/Trapped"]) == ("PDF/X-4", "False", "/False")
    assert xmp["CreateDate"][:19] == info.creation_date.isoformat()[:19]
    assert xmp["ModifyDate"][:19] == xmp["MetadataDate"][:19] == info.modification_date.isoformat()[:19]
    assert xmp.keys() >= {"DocumentID", "VersionID", "RenditionClass"}
    assert export("--icc", "press.icc").bytes == pdf.bytes


def test_with_a_profile_rgb_is_tagged_and_black_text_takes_one_plate(export):
    plain = export().pixels()
    pdf = export("--icc", "press.icc")
    assert b"DeviceRGB" not in pdf.bytes
    assert pdf.bytes.count(b"/DefaultRGB") == len(re.findall(rb"/Font \d+ 0 R", pdf.bytes)) > 1
    front, back = pdf.objects.pages[:2]
    assert front["/Resources"]["/ColorSpace"]["/DefaultRGB"][1]["/N"] == 3
    assert front["/Group"]["/CS"] == "/DeviceCMYK"
    for page, colour in (front, ([0, 0, 0, 1], b"k")), (back, ([1, 0, 0], b"rg")):
        assert colour in ContentStream(page.get_contents(), page.pdf).operations
    assert np.abs(pdf.pixels() - plain).mean() < 1


def test_a_profile_must_be_a_printers(export, write):
    write("scanner.icc", heavy_profile().replace(b"prtr", b"scnr"))
    assert "does not describe a printer" in export("--icc", "scanner.icc", status=1)


@pytest.mark.parametrize(("inset", "warns"), [(0.5, True), (5, False)])
def test_a_page_with_no_margin_is_warned_of(cli, write, inset, warns):
    text = f"{{text: {{value: Rules}}, anchor: left, at: [{inset}, 0]}}"
    layout = write("a.yaml", f"print: {{mode: page}}\npieces: [{{size: 100, front: [{text}]}}]")
    assert ("trimming could cut" in cli("export", layout, "--for", "print-shop").err) == warns
