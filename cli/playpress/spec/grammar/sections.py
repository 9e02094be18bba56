"""The keys at the top of a layout, and of its named sections."""

from collections.abc import Mapping

from playpress.spec import kinds
from playpress.spec.grammar.elements import PICTURE, WEIGHT
from playpress.spec.grammar.keys import REQUIRED, Key, Keys
from playpress.spec.kinds import (
    ANYTHING,
    COLOUR,
    FLAG,
    TEXT,
    Kind,
    choice,
    number,
    record,
)

FORMAT = 1

FILE = {
    "format": "The language's version: 1",
    "title": "The PDF's title, and the start of each footer",
    "language": "The PDF's language tag",
    "include": "Other layout files whose definitions this one shares",
    "art": "The folder in which pictures are looked up",
    "let": "Named values",
    "data": "Named tables",
    "palette": "Named colours",
    "fonts": "Named fonts",
    "icons": "Named pictures for use inside text",
    "components": "Named, reusable drawings",
    "pieces": "The cards, boards or pages to print",
    "print": "How pieces go onto paper",
}

PRINT: Keys = {
    "mode": Key(choice("cards", "tile", "page", "fit", "screen"), "How pieces go onto paper", "cards"),
    "overlap": Key(number(0, 50), "How much neighbouring tiles share", 10),
    "max_sheets": Key(number(1, 1000, whole=True), "The most tiles a piece may need", 100),
    "back_to_back": Key(FLAG, "Lets two-sided printing put these pages on each other's backs", False),
    "loose_backs": Key(FLAG, "Always prints backs: on their own sheets, unless two-sided", False),
    "note": Key(TEXT, "Added to each footer", ""),
}

DATA: Keys = {
    "file": Key(TEXT, "A CSV, TSV, XLSX, XLS or ODS table"),
    "sheet": Key(TEXT, "Which sheet of a workbook"),
    "rows": Key(kinds.several(Kind(kinds.record_of, {"type": "object"})), "Rows written in the layout"),
    "combine": Key(kinds.mapping_of(kinds.several(ANYTHING)), "A row for every combination of these lists"),
    "source": Key(TEXT, "Rows made by playpress"),
    "with": Key(kinds.mapping_of(ANYTHING), "What the source needs", ()),
    "types": Key(kinds.mapping_of(choice("int", "float", "bool", "text")), "Columns that are not text", ()),
    "numbered": Key(TEXT, "Adds a column of this name, with each row's number, which its copies share"),
    "copies": Key(TEXT, "The column that says how many of each row"),
    "expect": Key(number(0, 1e15, whole=True), "How many rows there should be"),
}

_INK_MODE = kinds.text_or(record({"fill": COLOUR, "line": COLOUR}))
PALETTE: Keys = {
    "colour": Key(COLOUR, "The colour that is printed", REQUIRED),
    "painted": Key(COLOUR, "The colour that stands for it in pictures, if that is another"),
    "name": Key(TEXT, "What colour_name() calls it in print"),
    "against": Key(TEXT, "The entry that it lies on, and must still show on when colours change"),
    "saver": Key(_INK_MODE, "What it becomes when the ink is saver"),
    "mono": Key(_INK_MODE, "What it becomes when the ink is mono"),
    "cue": Key(TEXT, "Names a set of colours that players must tell apart"),
}

FONT: Keys = {
    "file": Key(TEXT, "A TTF or OTF file", REQUIRED),
    "bold": Key(TEXT, "The family's bold file"),
    "italic": Key(TEXT, "The family's italic file"),
    "bold_italic": Key(TEXT, "The family's bold italic file"),
    "weight": Key(WEIGHT, "The weight to use when a text gives none"),
    "axes": Key(kinds.mapping_of(number(-10_000, 10_000)), "Other axes of a variable font", ()),
}

# The named sections whose entries are plain keys, and the key that a bare text stands for.
SECTIONS: Mapping[str, tuple[Keys, str]] = {
    "data": (DATA, "file"),
    "palette": (PALETTE, "colour"),
    "fonts": (FONT, "file"),
    "icons": (PICTURE, "file"),
}
