"""Has Typst draw SVGs as the pages of a PDF."""

from collections.abc import Mapping
from io import BytesIO

from pypdf import PdfReader

from playpress.art.model import PdfObjects, VectorArt
from playpress.art.pdf_form import as_form
from playpress.art.standalone import Print, svg_file
from playpress.art.typst_run import TypstError, run_typst
from playpress.base.diagnostics import InputError

_PAGES = b"""
#for name in sys.inputs.keys().sorted() {
  let (_, width, height) = name.split(" ")
  page(
    width: int(width) * 1pt, height: int(height) * 1pt, margin: 0pt, fill: none,
    image(bytes(sys.inputs.at(name)), format: "svg", width: 100%, height: 100%, fit: "stretch"),
  )
}
"""
_USUAL_POINTS = 400
_LEAST_POINTS = 10
# Typst draws filters with four pixels to the point, so this bounds the memory that they take.
_MOST_POINTS = 1200


def convert_vectors(prints: Mapping[VectorArt, Print]) -> dict[VectorArt, PdfObjects]:
    # Pages share their font subsets, so a picture with text would depend on its neighbours.
    alone = [art for art in prints if art.typefaces]
    made = _compiled({art: printed for art, printed in prints.items() if art not in alone})
    for art in alone:
        made |= _compiled({art: prints[art]})
    return made


def _compiled(prints: dict[VectorArt, Print]) -> dict[VectorArt, PdfObjects]:
    if not prints:
        return {}
    inputs = {
        "{:09} {} {}".format(number, *_page_size(art, printed)): svg_file(art, printed)
        for number, (art, printed) in enumerate(prints.items())
    }
    fonts = {f"{face.family}.ttf": face.content for art in prints for face in art.typefaces}
    try:
        pdf = run_typst(_PAGES, fonts, inputs, pdf_tags=False)
    except TypstError as error:
        if len(prints) > 1:
            return {art: _compiled({art: printed})[art] for art, printed in prints.items()}
        raise InputError("svg-not-drawn", picture=next(iter(prints)).name, reason=str(error)) from error
    return {art: as_form(page, art) for art, page in zip(prints, PdfReader(BytesIO(pdf)).pages, strict=True)}


def _page_size(art: VectorArt, printed: Print) -> tuple[int, int]:
    """Only filters care, since they become pixels: those are drawn at twice the printed size."""
    longest: float = _USUAL_POINTS
    width, height = min(art.aspect, 1), min(1 / art.aspect, 1)
    if art.has_pixels:
        points = max(printed.width / width, printed.height / height) * 72 / 25.4
        longest = min(2 * points * max(printed.dpi / 300, 1), _MOST_POINTS)
    return max(_LEAST_POINTS, round(width * longest)), max(_LEAST_POINTS, round(height * longest))
