"""Writes shaped text as PDF operators, and embeds the glyphs it used as Type 0 fonts."""

import zlib
from collections.abc import Iterable, Iterator
from itertools import groupby, pairwise

from playpress.base.diagnostics import LimitError
from playpress.base.geometry import MM_PER_PT, Bounds, transform, union
from playpress.text import Face, ShapedRun
from playpress.text.subset import Cluster, subset_clusters
from playpress.write.numbers import numbers
from playpress.write.pdf_file import (
    Array,
    Dictionary,
    Document,
    Reference,
    add,
    add_stream,
    pdf_name,
)

# The /Font dictionary that every page and form shares.
FONTS = Reference("Fonts")
_MOST_CODES = 0xFFFF
# PDFium ignores an empty ActualText, but both it and Poppler take a null for no text at all.
_NO_TEXT = "/Span<</ActualText<feff0000>>>BDC"


class PdfFonts:
    """The fonts of one document."""

    def __init__(self) -> None:
        self._fonts: dict[Face, _Font] = {}

    def show(self, run: ShapedRun, x: float, y: float, pt: float, searchable: bool = True) -> str:
        """A whole text object, for a space in millimetres with y down. The caller sets colour and `Tr`."""
        if run.face not in self._fonts:
            self._fonts[run.face] = _Font(run.face, f"F{len(self._fonts) + 1}")
        font = self._fonts[run.face]
        steps = "".join(map(font.__getitem__, _clusters(run, searchable)))
        body = f"[<{steps}>]TJ".replace("<>", "")
        if run.tracking:
            # As character spacing, which readers do not take for the gaps between words.
            body = f" {numbers((run.tracking * pt * MM_PER_PT / 1000,), 4)} Tc{body} 0 Tc"
        if not searchable:
            body = f"{_NO_TEXT}{body} EMC"
        return f"BT/{font.name} {numbers((pt * MM_PER_PT,), 4)} Tf 1 0 0 -1 {x:.2f} {y:.2f} Tm{body} ET"

    def embed(self, doc: Document) -> Reference:
        """Call once, after all drawing. Stores and returns `FONTS`."""
        fonts = {font.name: _type0(font, doc) for font in self._fonts.values()}
        return add(doc, Dictionary(fonts), FONTS.name)


class _Font(dict[tuple[int | Cluster, str, int], str]):
    """Maps a glyph, the text it stands for and its advance to its part of a TJ array.

    A glyph gets a code for each text that it stands for, so that copying always gives what was typed.
    """

    def __init__(self, face: Face, name: str) -> None:
        self.face = face
        self.name = name
        self.codes: dict[tuple[Cluster, str], int] = {}

    def __missing__(self, key: tuple[int | Cluster, str, int]) -> str:
        drawn, text, advance = key
        if isinstance(drawn, int):
            drawn = Cluster(((drawn, 0, 0),), self.face.font.get_glyph_h_advance(drawn))
        code = self.codes.setdefault((drawn, text), len(self.codes) + 1)
        if code > _MOST_CODES:
            raise LimitError("too-many-glyphs", most=_MOST_CODES, font=self.face.name)
        kerning = drawn.width - advance
        step = self[key] = f"{code:04x}>{kerning}<" if kerning else f"{code:04x}"
        return step


def _clusters(run: ShapedRun, searchable: bool) -> Iterable[tuple[int | Cluster, str, int]]:
    """From left to right, each stretch of the text as one glyph, with its advance."""
    starts = run.clusters
    if run.offsets or run.tracking or run.right_to_left or not searchable or len(set(starts)) < len(starts):
        return _joined_clusters(run, searchable)
    texts = [run.text[start:end] for start, end in pairwise([*starts, len(run.text)])] if starts else run.text
    return zip(run.glyphs, texts, run.advances, strict=True)


def _joined_clusters(run: ShapedRun, searchable: bool) -> Iterator[tuple[int | Cluster, str, int]]:
    """A letter and its marks become one glyph because readers that meet them apart put spaces between them."""
    starts = run.clusters or range(len(run.glyphs))
    ends = dict(pairwise([*sorted(set(starts)), len(run.text)]))
    for start, indices in groupby(range(len(starts)), starts.__getitem__):
        parts, pen = [], 0
        for index in indices:
            x, rise = run.offsets[index] if run.offsets else (0, 0)
            parts.append((run.glyphs[index], pen + x, rise))
            pen += run.advances[index]
        advance = pen - run.tracking
        text = run.text[start : ends[start]] if searchable else ""
        # Readers take right-to-left text to be stored as it looks, and turn it round.
        text = text[::-1] if run.right_to_left else text
        is_simple = len(parts) == 1 and parts[0][1:] == (0, 0)
        yield parts[0][0] if is_simple else Cluster(tuple(parts), max(advance, 0)), text, advance


def _type0(font: _Font, doc: Document) -> Reference:
    face = font.face
    clusters = [cluster for cluster, _ in font.codes]
    content, glyph_ids = subset_clusters(face, set(clusters))
    checksum = zlib.crc32(content)
    name = pdf_name("".join(chr(65 + checksum // 26**place % 26) for place in range(6)) + "+" + face.name)
    boxes = (
        Bounds(*box).through(transform(x, -rise))
        for cluster in clusters
        for glyph, x, rise in cluster.parts
        if (box := face.ink[glyph])
    )
    ink = union([Bounds(0, -800, 1, 200), *boxes]).grown(0.5)
    descriptor = {
        "Type": "/FontDescriptor",
        "FontName": name,
        "Flags": 4,
        "FontBBox": Array([round(n) for n in (ink.left, -ink.bottom, ink.right, -ink.top)]),
        "ItalicAngle": 0,
        "Ascent": 800,
        "Descent": -200,
        "CapHeight": round(face.cap_height * 1000),
        "StemV": 80,
        "FontFile2": add_stream(doc, content, Length1=len(content)),
    }
    descendant = {
        "Type": "/Font",
        "Subtype": "/CIDFontType2",
        "BaseFont": name,
        "CIDSystemInfo": "<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>",
        "FontDescriptor": add(doc, Dictionary(descriptor)),
        "W": f"[1[{' '.join(str(cluster.width) for cluster in clusters)}]]",
        "CIDToGIDMap": add_stream(doc, b"\0\0" + b"".join(glyph_ids[each].to_bytes(2) for each in clusters)),
    }
    entries = {
        "Type": "/Font",
        "Subtype": "/Type0",
        "BaseFont": name,
        "Encoding": "/Identity-H",
        "DescendantFonts": Array([add(doc, Dictionary(descendant))]),
        "ToUnicode": add_stream(doc, _to_unicode(font).encode()),
    }
    return add(doc, Dictionary(entries))


def _to_unicode(font: _Font) -> str:
    pairs = [f"<{code:04x}><{text.encode('utf-16-be').hex()}>" for (_, text), code in font.codes.items()]
    blocks = (pairs[start : start + 100] for start in range(0, len(pairs), 100))
    return "\n".join(
        [
            "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
            "/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def",
            "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
            "1 begincodespacerange\n<0000> <ffff>\nendcodespacerange",
            *("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks),
            "endcmap CMapName currentdict /CMap defineresource pop end end",
        ]
    )
