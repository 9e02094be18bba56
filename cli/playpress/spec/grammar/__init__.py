"""Every key of the layout language. The parser, the JSON Schema and the reference's test all read this."""

from playpress.spec.grammar.elements import (
    ANCHORS,
    CLIPPED,
    COMPONENT,
    CONTAINERS,
    ELEMENTS,
    FACES,
    FLOW,
    PIECE,
    PLACEMENT,
    SHAPES,
)
from playpress.spec.grammar.keys import REQUIRED, Key, Keys
from playpress.spec.grammar.sections import DATA, FILE, FONT, FORMAT, PALETTE, PRINT, SECTIONS

__all__ = [
    "ANCHORS",
    "CLIPPED",
    "COMPONENT",
    "CONTAINERS",
    "DATA",
    "ELEMENTS",
    "FACES",
    "FILE",
    "FLOW",
    "FONT",
    "FORMAT",
    "PALETTE",
    "PIECE",
    "PLACEMENT",
    "PRINT",
    "REQUIRED",
    "SECTIONS",
    "SHAPES",
    "Key",
    "Keys",
]
