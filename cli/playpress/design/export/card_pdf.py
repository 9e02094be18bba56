"""Writes a deck as one CMYK PDF, back then front for each card.

A press wants no transparency, so each page is one flat picture with its text over it as type.
"""

import re
import zlib
from collections.abc import Hashable, Iterator, Sequence
from functools import cache, partial
from itertools import pairwise

from playpress.base.geometry import IDENTITY, MM_PER_PT, Bounds, Matrix, combine, flattened
from playpress.base.progress import Progress
from playpress.base.threads import in_threads
from playpress.compose.extents import Extents
from playpress.compose.scene import BLANK, Group, Node, Page, Shape, TextRun
from playpress.design.export.cmyk import Separation
from playpress.design.export.target import Part
from playpress.kit.face_files import pictured
from playpress.write.numbers import numbers
from playpress.write.pdf_content import ContentWriter
from playpress.write.pdf_file import (
    Dictionary,
    Document,
    Reference,
    add,
    add_deflated,
    add_page,
    add_stream,
    finish,
    in_millimetres,
    pdf_text,
)
from playpress.write.pdf_fonts import FONTS, PdfFonts
from playpress.write.pdf_press import output_intents, page_boxes
from playpress.write.pdf_resources import Resources
from playpress.write.png import pixel_size, render

DPI = 300
_RGB_OPERATOR = re.compile(r"([\d.]+ [\d.]+ [\d.]+) (rg|RG)")


def write_card_pdf(part: Part, separation: Separation, progress: Progress) -> bytes:
    """The cards are all of one size, and all have backs."""
    cards = part.section.pieces
    faces = [face for card in pictured(cards) for face in (card.back, card.front) if face]
    splitter, document, fonts = _Splitter(), Document(invariant=1, pdfVersion=(1, 4)), PdfFonts()
    layers = {face: splitter.split(face.content) for face in dict.fromkeys(faces)}
    arts = {art: Page(faces[0].size, Group((art,))) for art, _ in layers.values()}
    pictures = dict(
        zip(progress(arts, "Rendering"), _pictures(document, list(arts.values()), separation), strict=True)
    )

    writer, inks = ContentWriter(Resources(document, {}), fonts, {}), cache(partial(_inks, separation))
    width, height = (length / MM_PER_PT for length in faces[0].size)
    pages = {}
    for face, (art, text) in layers.items():
        lettering = _RGB_OPERATOR.sub(lambda found: inks(*found.groups()), writer.write(text))
        operators = (
            f"q {numbers((width, 0, 0, height, 0, 0))} cm/Art Do Q\n{in_millimetres(lettering, height)}"
        )
        pages[face] = {
            **page_boxes(faces[0].size, cards[0].bleed),
            "Resources": add(
                document, Dictionary({"Font": FONTS, "XObject": Dictionary({"Art": pictures[art]})})
            ),
            "Contents": add_stream(document, operators.encode("ascii")),
        }
    fonts.embed(document)

    catalog: dict[str, object] = {"Lang": pdf_text(part.section.language)}
    if separation.profile:
        catalog["OutputIntents"] = output_intents(document, separation.profile)
    return finish(document, [add_page(document, pages[face]) for face in faces], part.title, catalog)


def _pictures(document: Document, pages: Sequence[Page], separation: Separation) -> Iterator[Reference]:
    width, height = pixel_size(pages[0].size, DPI)
    entries = {"Type": "/XObject", "Subtype": "/Image", "ColorSpace": "/DeviceCMYK", "BitsPerComponent": 8}
    for deflated in in_threads(
        lambda rgb: zlib.compress(separation.picture(rgb).tobytes(), 4), render(pages, DPI)
    ):
        yield add_deflated(document, deflated, Width=width, Height=height, **entries)


def _inks(separation: Separation, rgb: str, operator: str) -> str:
    """The CMYK form of an operator that sets an RGB colour."""
    red, green, blue = (round(float(share) * 255) for share in rgb.split())
    return f"{numbers(separation.lettering((red, green, blue)))} {'k' if operator == 'rg' else 'K'}"


class _Splitter:
    """Splits faces into art and text. Those that differ only in text get the same art, which is stored once."""

    def __init__(self) -> None:
        self._extents = Extents()
        self._groups: dict[Hashable, Group] = {}
        self._footprints: dict[Node, list[Bounds]] = {}

    def split(self, face: Group) -> tuple[Node, Node]:
        """The art and the text. Text that is see-through, or that art may overlap, counts as art."""
        art, text = self._split(face, IDENTITY, [])
        return art or BLANK, text or BLANK

    def _split(self, node: Node, matrix: Matrix, above: list[Bounds]) -> tuple[Node | None, Node | None]:
        """Works from front to back, and adds to `above` the boxes that the art covers."""
        if isinstance(node, Group) and node.opacity == 1:
            inner = combine(node.matrix, matrix)
            parts = [self._split(child, inner, above) for child in reversed(node.children)][::-1]
            return self._like(node, [art for art, _ in parts]), self._like(node, [text for _, text in parts])
        boxes = [box.through(matrix) for box in self._inked(node)]
        if isinstance(node, TextRun) and not any(box.meets(other) for box in boxes for other in above):
            return None, node
        above += boxes
        return node, None

    def _like(self, group: Group, nodes: list[Node | None]) -> Group | None:
        if not (children := tuple(filter(None, nodes))):
            return None
        key = children, group.matrix, group.clip
        return self._groups.setdefault(key, Group(*key))

    def _inked(self, node: Node) -> list[Bounds]:
        if node not in self._footprints:
            if isinstance(node, Shape) and node.stroke and not node.fill:
                # A frame goes round the text inside it, and not over it.
                steps = (step for chain in flattened(node.outline, 8) for step in pairwise(chain))
                self._footprints[node] = [
                    Bounds(min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)).grown(node.stroke.width)
                    for (x1, y1), (x2, y2) in steps
                ]
            else:
                self._footprints[node] = [box] if (box := self._extents.ink(node)) else []
        return self._footprints[node]
