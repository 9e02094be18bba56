"""What a PDF asks of its viewer, and what writing one asks of the computer."""

import subprocess
import sys

import pytest
from PIL import Image

from support.layouts import RED, canvas
from support.pdfs import Pdf, where

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill="#f00" {}/></svg>'


def blending_spaces(pdf):
    return [page.get("/Group", {}).get("/CS") for page in pdf.objects.pages]


@pytest.mark.parametrize(
    ("element", "space"),
    [
        ("{rect: {size: 9, fill: red}, opacity: 0.5}", "/DeviceRGB"),
        ("{image: {file: faint.svg, size: 9}}", "/DeviceRGB"),
        ("{image: {file: faint.png, size: 9}}", "/DeviceRGB"),
        ("{image: {file: solid.svg, size: 9}}", None),
        ("{image: {file: solid.png, size: 9}}", None),
    ],
)
def test_only_pages_with_transparency_say_to_blend_in_rgb(build, write, tmp_path, element, space):
    write("faint.svg", SVG.format('fill-opacity=".5"'))
    write("solid.svg", SVG.format(""))
    Image.new("RGBA", (200, 200), "#ff000080").save(tmp_path / "faint.png")
    Image.new("RGB", (200, 200), RED).save(tmp_path / "solid.png")
    # So many copies of so much become a form, and the transparency is then inside it.
    pdf = build(f"""
        print: {{mode: screen}}
        pieces:
          - {{size: 50, copies: 20, front: [{element}, {{ellipse: {{size: 9, fill: blue}}}}]}}
          - {{size: 50, front: [{element}]}}
          - {{size: 50, front: []}}
    """)
    assert blending_spaces(pdf) == [space] * 21 + [None]


def python(script):
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")


def test_vector_art_is_written_with_no_pillow_and_no_links(cli, write):
    cli("build", write("card.yaml", canvas("- text: {value: earlier}")))
    write("dot.svg", SVG.format(""))
    write("card.yaml", canvas("- image: {file: dot.svg, size: 50}\n- text: {value: Zoë}"))
    python("""
import os, sys
del os.link
from importlib.machinery import PathFinder
find = PathFinder.find_spec
PathFinder.find_spec = lambda name, *more: None if name == "PIL" else find(name, *more)
import playpress
playpress.build("card.yaml")
assert "PIL" not in sys.modules
""")
    pdf = Pdf("output/card.pdf")
    assert (pdf.text(), where(pdf.pixels(), RED).mean()) == ("Zoë", pytest.approx(0.25, abs=0.01))
