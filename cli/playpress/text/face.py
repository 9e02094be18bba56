"""One font at one weight and slant: which characters it draws, and the shape of each glyph."""

import unicodedata
from functools import cache, cached_property
from itertools import cycle
from operator import mul
from typing import Any

from playpress.base.geometry import Outline, Segment
from playpress.text.characters import is_invisible

# Every face is scaled to this many units to the em, which is also how PDF measures glyphs.
UNITS = 1000

_SYNTHETIC_SLANT = 0.2
_SYNTHETIC_BOLD = 0.03
# A plain tuple unpacks several times as quickly as `Bounds`.
GlyphBox = tuple[float, float, float, float]


class Face:
    """`source` is a HarfBuzz face. `slanted` and `emboldened` imitate styles that the font lacks."""

    def __init__(
        self,
        source: Any,
        axes: tuple[tuple[str, float], ...] = (),
        slanted: bool = False,
        emboldened: bool = False,
    ) -> None:
        import uharfbuzz as hb

        self.source = source
        self.axes = axes
        self.slanted = slanted
        self.emboldened = emboldened
        self.font = hb.Font(source)
        self.font.scale = (UNITS, UNITS)
        self.font.set_variations(dict(axes))
        if slanted:
            self.font.synthetic_slant = _SYNTHETIC_SLANT
        if emboldened:
            self.font.synthetic_bold = (_SYNTHETIC_BOLD, _SYNTHETIC_BOLD, False)
        self.ink = _GlyphInk(self.font)
        self._drawn: set[str] = set()

    @cached_property
    def name(self) -> str:
        """The font's PostScript name, in plain letters and digits."""
        name = self.source.get_name(6) or ""
        return "".join(c for c in name if c.isascii() and (c.isalnum() or c == "-"))[:60] or "Font"

    @cached_property
    def cap_height(self) -> float:
        """In ems. Measured, since the figure that a font declares is often absent or wrong."""
        return self.reach("H")[0] or self.reach("0")[0] or 0.7

    def reach(self, characters: str) -> tuple[float, float]:
        """How far above and below the baseline any of these characters goes, in ems."""
        glyphs = (self.font.get_nominal_glyph(ord(character)) for character in characters)
        boxes = [box for glyph in glyphs if glyph and (box := self.ink[glyph])]
        above = max((-top for _, top, _, _ in boxes), default=0)
        below = max((bottom for *_, bottom in boxes), default=0)
        return above / UNITS, below / UNITS

    def draws(self, text: str) -> bool:
        return (
            self._drawn.issuperset(text)
            or all(map(self._draws_character, text))
            or all(map(self._draws_character, unicodedata.normalize("NFC", text)))
        )

    def _draws_character(self, character: str) -> bool:
        if character in self._drawn:
            return True
        category = unicodedata.category(character)
        glyph = self.font.get_nominal_glyph(ord(character))
        if is_invisible(character):
            found = True
        elif glyph:
            # A colour or damaged font can list a letter and have no outline for it.
            found = category[0] in "ZM" or self.ink[glyph] is not None
        elif category == "Zs":
            # HarfBuzz makes the other spaces from the plain one.
            found = character != "\u1680" and bool(self.font.get_nominal_glyph(0x20))
        else:
            parts = unicodedata.normalize("NFD", character)
            found = parts != character and all(map(self._draws_character, parts))
        if found:
            self._drawn.add(character)
        return found


class _GlyphInk(dict[int, GlyphBox | None]):
    """The box round each glyph's outline, in units, y down; None for a blank."""

    def __init__(self, font: Any) -> None:
        self._font = font

    def __missing__(self, glyph: int) -> GlyphBox | None:
        numbers = [number for _, numbers in _traced(self._font, glyph) for number in numbers]
        xs, ys = numbers[::2], numbers[1::2]
        box = self[glyph] = (min(xs), -max(ys), max(xs), -min(ys)) if numbers else None
        return box


def glyph_outline(face: Face, glyph_id: int) -> Outline:
    """In ems from the glyph's origin, y down. Contours may overlap: fill by the non-zero rule."""
    flip = 1 / UNITS, -1 / UNITS
    return tuple(
        (verb, tuple(map(mul, numbers, cycle(flip)))) for verb, numbers in _traced(face.font, glyph_id)
    )


def _traced(font: Any, glyph: int) -> list[Segment]:
    """In units, y up."""
    segments: list[Segment] = []
    font.draw_glyph(glyph, _pen(), segments)
    return segments


@cache
def _pen() -> Any:
    import uharfbuzz as hb

    def recorder(verb: str) -> Any:
        # HarfBuzz passes the coordinates, and then the list that `draw_glyph` was given.
        return lambda *given: given[-1].append((verb, given[:-1]))

    # With no function for quadratic curves, HarfBuzz gives them as cubics.
    pen = hb.DrawFuncs()
    pen.set_move_to_func(recorder("M"))
    pen.set_line_to_func(recorder("L"))
    pen.set_cubic_to_func(recorder("C"))
    pen.set_close_path_func(recorder("Z"))
    return pen
