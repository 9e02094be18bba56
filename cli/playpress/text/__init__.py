"""Sets text in any script: chooses fonts, shapes, wraps, and shrinks it to fit its box."""

from playpress.text.face import Face, glyph_outline
from playpress.text.model import FontFamily, ShapedRun, Span, TextBlock, TextStyle
from playpress.text.shaping import glyph_positions
from playpress.text.typesetter import Typesetter

__all__ = [
    "Face",
    "FontFamily",
    "ShapedRun",
    "Span",
    "TextBlock",
    "TextStyle",
    "Typesetter",
    "glyph_outline",
    "glyph_positions",
]
