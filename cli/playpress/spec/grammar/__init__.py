"""Every key of the layout language. The parser, the JSON Schema and the reference's test all read this."""

from playpress.spec.grammar.elements import (
    ANCHORS,
    CLIPPED,
    COMPONENT,
    CONTAINERS,
    CONTROL,
    ELEMENTS,
    NTH,
    ORNAMENTS,
    PARENTS,
    PLACEMENT,
    RUNNING,
    SHAPES,
    TEXTS,
)
from playpress.spec.grammar.keys import REQUIRED, Key, Keys, with_defaults
from playpress.spec.grammar.pieces import CUT, CUTS, FACES, PIECE
from playpress.spec.grammar.sections import DATA, FILE, FONT, FORMAT, PALETTE, PRINT, SECTIONS

__all__ = [
    "ANCHORS",
    "CLIPPED",
    "COMPONENT",
    "CONTAINERS",
    "CONTROL",
    "CUT",
    "CUTS",
    "DATA",
    "ELEMENTS",
    "FACES",
    "FILE",
    "FONT",
    "FORMAT",
    "NTH",
    "ORNAMENTS",
    "PALETTE",
    "PARENTS",
    "PIECE",
    "PLACEMENT",
    "PRINT",
    "REQUIRED",
    "RUNNING",
    "SECTIONS",
    "SHAPES",
    "TEXTS",
    "Key",
    "Keys",
    "with_defaults",
]
