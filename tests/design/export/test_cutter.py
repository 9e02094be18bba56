"""Lays each SVG over its rendered sheet."""

from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pypdfium2
import pytest
import typst

from support.pdfs import Pdf, where

PX_PER_MM = 20
# Each piece is green exactly as far as its cut, on a blue bleed, and has a red line under its fold.
PIECES = """
format: 1
let: {ell: M0 0H40V20H10V70H0Z}
pieces:
  - size: [70, 45]
    copies: 4
    front: [{rect: {size: bleed, fill: "#0000ff"}}, {rect: {size: trim, fill: "#00ff00"}}]
    back: [{text: {value: Back}}]
  - size: [40, 70]
    copies: 2
    cut: {path: {d: "{{ ell }}"}}
    folds: M0 30H10
    front:
      - rect: {size: bleed, fill: "#0000ff"}
      - path: {d: "{{ ell }}", size: [40, 70], fill: "#00ff00"}
      - path: {d: M0 30H10, size: [40, 70], stroke: "#ff0000", stroke_width: 0.1, cap: butt}
  - size: 25
    cut: ellipse
    front: [{rect: {size: bleed, fill: "#0000ff"}}, {ellipse: {size: 25, fill: "#00ff00"}}]
"""


def drawn(svg, layer):
    """Where one layer has ink, by another renderer than the product's, with lines a pixel wide."""
    root = ElementTree.fromstring(svg)
    for group in root.findall("{*}g"):
        if group.get("id") != layer:
            root.remove(group)
        for path in group.iterfind("*[@stroke]") if layer != "Regmarks" else ():
            path.set("stroke-width", str(1 / PX_PER_MM))
    Path("layer.svg").write_bytes(ElementTree.tostring(root))
    Path("layer.typ").write_text('#set page(width: auto, height: auto, margin: 0pt)\n#image("layer.svg")')
    page = pypdfium2.PdfDocument(typst.compile("layer.typ"))[0]
    return page.render(PX_PER_MM * 25.4 / 72).to_numpy().min(axis=2) < 200


def grown(mask, pixels):
    for _ in range(pixels):
        mask = mask | np.roll(mask, 1, 0) | np.roll(mask, -1, 0) | np.roll(mask, 1, 1) | np.roll(mask, -1, 1)
    return mask


def coincide(one, other):
    """Whether each is within 0.1 mm of the other, everywhere."""
    rows, columns = np.minimum(one.shape, other.shape)
    one, other, reach = one[:rows, :columns], other[:rows, :columns], round(0.1 * PX_PER_MM)
    return one.any() and not (one & ~grown(other, reach)).any() and not (other & ~grown(one, reach)).any()


def test_the_lines_lie_on_the_printed_pieces_and_marks(cli, write):
    cli("export", write("a.yaml", PIECES), "--for", "cutter", "--paper", "letter")
    pdf, (svg,) = (
        Pdf("output/a-cutter.pdf"),
        (path.read_bytes() for path in Path("output/a-cutter").iterdir()),
    )
    assert b"transform" not in svg
    red, green, blue = np.moveaxis(pdf.pixels(0, PX_PER_MM), 2, 0)
    inside = np.maximum(red, green) > blue
    edge, cuts = inside & grown(~inside, 1), drawn(svg, "Cut")
    assert coincide(edge, cuts)
    assert not coincide(edge, np.roll(cuts, 4, 0))
    assert coincide((red > 128) & (green < 128) & (blue < 128), drawn(svg, "Fold"))
    assert coincide(np.maximum.reduce([red, green, blue]) < 40, drawn(svg, "Regmarks"))


def test_the_marks_are_printable_and_their_corners_are_clear(cli, write):
    cli(
        "export",
        write("a.yaml", PIECES.replace("copies: 4", "copies: 30")),
        "--for",
        "cutter",
        "--paper",
        "a4",
    )
    ink = Pdf("output/a-cutter.pdf").pixels(0, 10).min(axis=2) < 200
    rows, columns = np.nonzero(ink)
    assert [columns.min(), rows.min(), columns.max(), rows.max()] == pytest.approx(
        [97, 127, 2002, 2842], abs=1
    )
    assert ink[131:179, 101:149].all()
    for corner in ink[185:325, 100:295], ink[135:325, 1805:1995], ink[2645:2835, 105:295]:
        assert not corner.any()


def test_backs_are_on_the_other_side_with_no_marks(cli, write):
    cli("export", write("a.yaml", PIECES), "--for", "cutter", "--backs", "duplex")
    pdf = Pdf("output/a-cutter.pdf")
    assert (len(pdf), pdf.text(1).count("Back ") >= 3) == (2, True)
    assert where(pdf.pixels(0), "#000000")[:80, :80].any()
    assert not where(pdf.pixels(1), "#000000")[:80].any()


def test_a_class_gets_its_sets_in_one_file_and_an_svg_for_each_sheet(cli, write):
    roster = write("class.txt", "\n".join(f"Pupil{letter}" for letter in "abcdefgh"))
    run = cli("export", "kersplatt", "deck", "board", "--for", "cutter", "--roster", roster)
    assert "board is left out" in run.err
    sheets = sorted(Path("output/kersplatt-deck-cutter").iterdir())
    pdf = Pdf("output/kersplatt-deck-cutter.pdf")
    assert (len(pdf), sheets[-1].name, "17 of 17" in pdf.text(16)) == (len(sheets), "sheet-17.svg", True)
    assert sum(sheet.read_bytes().count(b'id="cut-') for sheet in sheets) == 2 * 50


@pytest.mark.parametrize(("size", "status"), [("[140, 250]", 0), ("[180, 210]", 0), ("[180, 250]", 1)])
def test_a_large_piece_goes_between_whichever_marks_leave_room(cli, write, size, status):
    layout = (
        f"print: {{mode: tile}}\npieces: [{{size: {size}, cut: ellipse, front: [{{rect: {{size: 9}}}}]}}]"
    )
    run = cli("export", write("a.yaml", layout), "--for", "cutter", "--paper", "a4", status=status)
    assert ("does not fit between a cutter's marks on A4" in run.err) == bool(status)
