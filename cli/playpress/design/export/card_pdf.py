"""Writes a deck as one CMYK PDF, back then front for each card.

A press wants no transparency, so each page is one flat picture with its text over it as type.
"""

import re
import zlib
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Any

from playpress.base.geometry import MM_PER_PT, Size
from playpress.base.outbox import Outbox
from playpress.base.progress import Progress
from playpress.base.report import WrittenFile
from playpress.compose.scene import Group, Node, Page
from playpress.design.export.cards import Card
from playpress.design.export.cmyk import Separation
from playpress.design.export.layers import Layers
from playpress.design.export.printers import DPI
from playpress.impose import Section
from playpress.write.numbers import numbers
from playpress.write.pdf_content import ContentWriter
from playpress.write.pdf_fonts import PdfFonts
from playpress.write.pdf_outline import pdf_text
from playpress.write.pdf_resources import Resources
from playpress.write.png import encoded, pixel_size, render
from playpress.write.reportlab_objects import PDFArray, PDFDictionary, PDFDocument, PDFStream

_RGB_OPERATOR = re.compile(r"([\d.]+ [\d.]+ [\d.]+) (rg|RG)")


def write_card_pdf(
    cards: Sequence[Card],
    section: Section,
    separation: Separation,
    name: str,
    box: Outbox,
    progress: Progress,
) -> WrittenFile:
    """The cards are all of one size."""
    faces = [face for card in cards for face in (card.back, card.front)]
    splitter = Layers()
    layers = {face: splitter.split(face.content) for face in dict.fromkeys(faces)}
    pdf = _Pdf(faces[0].size, cards[0].bleed, separation)
    pictures = pdf.pictures((art for art, _ in layers.values()), progress)
    contents = {face: pdf.contents(pictures[art], text) for face, (art, text) in layers.items()}
    content = pdf.finish([contents[face] for face in faces], section)
    return WrittenFile(box.put(f"{name}.pdf", content), len(faces))


class _Pdf:
    def __init__(self, size: Size, bleed: float, separation: Separation) -> None:
        self._document: Any = PDFDocument(invariant=1, pdfVersion=(1, 4))
        self._size = size
        self._points = size[0] / MM_PER_PT, size[1] / MM_PER_PT
        self._bleed = bleed / MM_PER_PT
        self._separation = separation
        self._fonts = PdfFonts()
        self._writer = ContentWriter(Resources(self._document, {}), self._fonts, {})
        self._inks = cache(self._inks_for)

    def pictures(self, arts: Iterable[Node], progress: Progress) -> dict[Node, Any]:
        pages = {art: Page(self._size, Group((art,))) for art in arts}
        width, height = pixel_size(self._size, DPI)
        entries = {"Type": "/XObject", "Subtype": "/Image", "Width": width, "Height": height}
        entries |= {"ColorSpace": "/DeviceCMYK", "BitsPerComponent": 8}
        streams = encoded(
            render(list(pages.values()), DPI),
            lambda picture: zlib.compress(self._separation.picture(picture).tobytes(), 4),
        )
        pairs = zip(progress(pages, "Rendering"), streams, strict=True)
        return {art: self._stream(deflated, entries) for art, deflated in pairs}

    def contents(self, picture: Any, text: Node) -> tuple[Any, Any]:
        """A face's operators, and the picture that they name."""
        width, height = self._points
        lettering = _RGB_OPERATOR.sub(
            lambda found: f"{self._inks(found[1])} {'k' if found[2] == 'rg' else 'K'}",
            self._writer.write(text),
        )
        to_millimetres = numbers((1 / MM_PER_PT, 0, 0, -1 / MM_PER_PT, 0, height), 6)
        operators = f"q {numbers((width, 0, 0, height, 0, 0))} cm/Art Do Q\n{to_millimetres} cm\n{lettering}"
        return self._stream(zlib.compress(operators.encode("ascii"))), picture

    def finish(self, pages: Sequence[tuple[Any, Any]], section: Section) -> bytes:
        document, (width, height), bleed = self._document, self._points, self._bleed
        tree = PDFDictionary({"Type": "/Pages", "Count": len(pages)})
        whole = f"[0 0 {numbers((width, height))}]"
        shared = {"Type": "/Page", "Parent": document.Reference(tree), "MediaBox": whole, "BleedBox": whole}
        shared["TrimBox"] = f"[{numbers((bleed, bleed, width - bleed, height - bleed))}]"
        fonts, kids = self._fonts.embed(document), []
        for operators, picture in pages:
            resources = PDFDictionary({"Font": fonts, "XObject": PDFDictionary({"Art": picture})})
            kids.append(
                document.Reference(PDFDictionary({**shared, "Resources": resources, "Contents": operators}))
            )
        tree["Kids"] = PDFArray(kids)
        catalog = document.Catalog
        catalog.Pages, catalog.Outlines, catalog.Lang = tree, None, pdf_text(section.language)
        if self._separation.profile:
            # reportlab writes only the entries that its catalog lists.
            catalog.__NoDefault__ = [*catalog.__NoDefault__, "OutputIntents"]
            catalog.OutputIntents = PDFArray([self._output_intent()])
        document.info = PDFDictionary({"Title": pdf_text(section.title), "Creator": pdf_text("playpress")})
        content: bytes = document.format()
        return content

    def _output_intent(self) -> PDFDictionary:
        # GTS_PDFX is the kind of intent that presses read. Only GTS_PDFXVersion would claim conformance.
        return PDFDictionary(
            {
                "Type": "/OutputIntent",
                "S": "/GTS_PDFX",
                "OutputConditionIdentifier": "(Custom)",
                "Info": pdf_text(self._separation.profile_name),
                "DestOutputProfile": self._stream(zlib.compress(self._separation.profile), {"N": 4}),
            }
        )

    def _inks_for(self, shares: str) -> str:
        red, green, blue = (round(float(share) * 255) for share in shares.split())
        return numbers(self._separation.lettering((red, green, blue)))

    def _stream(self, deflated: bytes, entries: Mapping[str, Any] | None = None) -> Any:
        self._document.updateSignature(deflated)
        dictionary = PDFDictionary({**(entries or {}), "Filter": "/FlateDecode"})
        return self._document.Reference(PDFStream(dictionary, deflated))
