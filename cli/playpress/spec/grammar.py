"""Every key of the layout language. The parser, the JSON Schema and the reference's test all read this."""

import math
from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from playpress.base import limits
from playpress.spec import kinds
from playpress.spec.kinds import ANGLE, COLOUR, FLAG, FULL, LENGTH, SHARE, TEXT, Kind, choice, number, pair

REQUIRED: Any = object()


class Key(Struct, frozen=True):
    kind: Kind
    about: str
    default: Any = None


Keys = Mapping[str, Key]


def with_defaults(keys: Keys, **defaults: Any) -> Keys:
    return {**keys, **{name: replace(keys[name], default=default) for name, default in defaults.items()}}


# Where each anchor is, in half widths and half heights from the centre.
ANCHORS = {
    "centre": (0, 0),
    "top": (0, -1),
    "bottom": (0, 1),
    "left": (-1, 0),
    "right": (1, 0),
    "top-left": (-1, -1),
    "top-right": (1, -1),
    "bottom-left": (-1, 1),
    "bottom-right": (1, 1),
}

CONTROL = {
    "for": "One each: `card in cards`",
    "if": "Only when this is true",
    "let": "Named values for this and its children",
}
COMPONENT = {
    "params": "Each with its default, or `required`",
    "let": "Values worked out from the params",
    "size": "Its box",
    "body": "Its elements",
}

_ROOM = kinds.named_or(number(0.01, kinds.LONGEST), {"auto": None, FULL: FULL})

PLACEMENT: Keys = {
    "anchor": Key(choice(*ANCHORS), "The point of the parent to stand at", "centre"),
    "pivot": Key(choice(*ANCHORS), "The point of the element that goes there"),
    "at": Key(kinds.POINT, "[x, y]: moves it right and down", (0, 0)),
    "rotate": Key(ANGLE, "Degrees clockwise about its centre", 0),
    "scale": Key(kinds.SCALE, "One number, or [x, y]", (1, 1)),
    "fit_in": Key(pair(_ROOM), "Scales it to fit [width, height]; either may be auto or full"),
    "max_scale": Key(number(0.001, 1000), "The most that `fit_in` may scale it by", math.inf),
    "opacity": Key(SHARE, "0 to 1", 1),
    "upright": Key(FLAG, "Keeps it level, however its parents are turned", False),
    "margin": Key(kinds.MARGIN, "Space round it: one number, [x, y] or [top, right, bottom, left]"),
    "paging": Key(
        kinds.one_or_several(choice("keep-with-next", "whole", "header", "span", "new-column", "new-page")),
        "How a flow treats it",
        (),
    ),
}

_PAINTED: Keys = {
    "fill": Key(kinds.PAINT, "A colour or a gradient"),
    "stroke": Key(COLOUR, "The outline's colour"),
    "stroke_width": Key(LENGTH, "The outline's width in mm", 0.35),
    "dash": Key(kinds.several(LENGTH), "[dash, gap] in mm", ()),
    "cap": Key(choice("round", "butt", "square"), "How lines end", "round"),
    "join": Key(choice("round", "miter", "bevel"), "How lines meet", "round"),
}
_SIZED = Key(kinds.FULL_SIZE, "[width, height] in mm, or trim, bleed, safe or full", REQUIRED)
_MEASURED = Key(kinds.OPEN_SIZE, "[width, height] in mm; either may be auto or full", (None, None))
_PATH_BOX = Key(kinds.SIZE, "The box from whose top left the path's coordinates run")
WEIGHT = number(1, 1000, whole=True)
_TYPE_SIZE = number(0.5, 2000)

SHAPES: Mapping[str, Keys] = {
    "rect": {"size": _SIZED, "radius": Key(LENGTH, "Rounds the corners", 0), **_PAINTED},
    "ellipse": {"size": _SIZED, **_PAINTED},
    "polygon": {
        "size": _SIZED,
        "sides": Key(number(3, 360, whole=True), "How many corners or points", 6),
        "inner": Key(SHARE, "Pulls the sides in to make a star"),
        **_PAINTED,
    },
    "hexagon": {
        "size": _SIZED,
        "flat": Key(FLAG, "A side at the top, and not a corner. Default: if it is wider than it is tall"),
        **_PAINTED,
    },
    "path": {"d": Key(kinds.PATH_DATA, "SVG path data in mm", REQUIRED), "size": _PATH_BOX, **_PAINTED},
}

PICTURE: Keys = {
    "file": Key(TEXT, "An SVG, one-page PDF, PNG, JPEG, WebP, AVIF, HEIC, TIFF, BMP or GIF file", REQUIRED),
    "saver": Key(TEXT, "Another file when the ink is saver"),
    "mono": Key(TEXT, "Another file when the ink is mono"),
    "tint": Key(COLOUR, "Paints a one-colour icon in this colour"),
    "recolour": Key(kinds.mapping_of(COLOUR), "Swaps colours inside an SVG", ()),
    "cutout": Key(FLAG, "Makes a photo of a drawing into a sticker"),
    "paint": Key(COLOUR, "Paints a figure in a seat's colour, or gives it a rim of that colour"),
}

# In kit.yaml, under `pictures`: how a photo is shown, which a folder that extends the game may choose too.
FRAMING: Keys = {
    "cutout": Key(FLAG, "Whether a photo is cut out. Default: in a figure, if it is a drawing on paper"),
    "turn": Key(kinds.QUARTER_TURNS, "Degrees clockwise: 90, 180 or 270"),
    "zoom": Key(number(1, limits.ZOOM), "How far to close in on the focus"),
    "focus": Key(pair(SHARE), "[x, y] from 0 to 1: the middle of what shows"),
}
SLOT: Keys = {
    "help": Key(TEXT, "What it shows, for lists and the page", ""),
    "figure": Key(FLAG, "A photo in it is cut out, or framed as a portrait", False),
    **FRAMING,
}

_LINE: Keys = {
    "size": _MEASURED,
    "gap": Key(kinds.OFFSET, "Space between children", 0),
    "justify": Key(choice("start", "centre", "end", "spread"), "Where they go along the line", "centre"),
}
_SAME_SIZE = Key(TEXT, "Names a set, all of which shrink as far as any one must", "")
_WIDTHS = Key(kinds.several(kinds.SIDE), "The width of each child of a row, in mm or full", ())

CONTAINERS: Mapping[str, Keys] = {
    "group": {"size": _MEASURED},
    "row": {
        **_LINE,
        "align": Key(choice("top", "centre", "bottom"), "Across the row", "centre"),
        "widths": _WIDTHS,
    },
    "column": {
        **_LINE,
        "align": Key(choice("left", "centre", "right"), "Across the column", "centre"),
        "min_scale": Key(number(0.1, 1), "How far its children may shrink, together, to fit its size", 1),
        "same_size": _SAME_SIZE,
    },
    "grid": {
        "columns": Key(number(1, 10_000, whole=True), "Cells to a row", REQUIRED),
        "gap": Key(pair(kinds.OFFSET), "Space between cells", (0, 0)),
        "cell": Key(kinds.SIZE, "Each cell's size"),
        "shape": Key(choice("square", "hex", "hex-flat"), "How cells pack", "square"),
    },
    "along": {
        "d": Key(kinds.PATH_DATA, "SVG path data in mm"),
        "size": _PATH_BOX,
        "circle": Key(
            kinds.record({"radius": LENGTH, "start": ANGLE}, "radius"), "A circle instead of a path"
        ),
        "stops": Key(kinds.several(SHARE), "Where each child goes, from 0 to 1"),
        "turn": Key(FLAG, "Turns each child to follow the path", True),
    },
}

_TEXT: Keys = {
    "value": Key(TEXT, "The text, printed exactly as it is"),
    "rich": Key(kinds.RICH, "Text with <b>, <i>, <colour name> and <icon name>"),
    "size": _MEASURED,
    "max_size": Key(kinds.OPEN_PAIR, "How far an auto side may grow before the text shrinks", (None, None)),
    "pt": Key(_TYPE_SIZE, "Type size", 12),
    "min_pt": Key(_TYPE_SIZE, "The smallest it may shrink to"),
    "font": Key(TEXT, "body, title or a name from `fonts`", "body"),
    "weight": Key(WEIGHT, "100 to 900"),
    "bold": Key(FLAG, "Bold type", False),
    "italic": Key(FLAG, "Italic type", False),
    "fill": Key(COLOUR, "The letters' colour", "ink"),
    "stroke": Key(COLOUR, "An outline behind the letters"),
    "stroke_width": Key(LENGTH, "How far the outline reaches", 0.35),
    "align": Key(choice("left", "centre", "right"), "Across the box", "centre"),
    "valign": Key(choice("top", "middle", "bottom"), "Down the box", "middle"),
    "leading": Key(number(0.5, 10), "Line spacing, as a multiple of the type size", 1.2),
    "tracking": Key(number(-0.5, 5), "Extra letter spacing, as a share of the type size", 0),
    "wrap": Key(FLAG, "Breaks lines between words", True),
    "break_words": Key(FLAG, "Breaks inside a word if it fits no other way", False),
    "hyphenate": Key(FLAG, "Divides words at line ends, by the layout's language", False),
    "same_size": _SAME_SIZE,
    "keywords": Key(kinds.ROWS, "A table of words to style: word, icon, colour, bold, italic, reminder", ()),
    "shadow": Key(kinds.SHADOW, "A colour, or {colour, at, opacity}"),
    "path": Key(kinds.PATH_DATA, "SVG path data in mm, for one line to run along"),
}
# Running text never shrinks unless it is asked to: its `min_pt` is above any `pt`.
_PARAGRAPH = with_defaults(_TEXT, size=(FULL, None), pt=10, min_pt=math.inf, align="left", valign="top")
TEXTS: Mapping[str, Keys] = {
    "text": _TEXT,
    "paragraph": _PARAGRAPH,
    "heading": with_defaults(_PARAGRAPH, pt=16, font="title", leading=1),
}

_WIDE = replace(_MEASURED, default=(FULL, None))
RUNNING: Mapping[str, Keys] = {
    "flow": {
        "size": Key(kinds.FULL_SIZE, "The part of each page that it fills", (FULL, FULL)),
        "columns": Key(number(1, 100, whole=True), "How many columns", 1),
        "gutter": Key(LENGTH, "Space between columns", 6),
        "gap": Key(LENGTH, "Space between children", 2),
        "max_gap": Key(LENGTH, "How far gaps may grow to fill the page", 0),
    },
    "list": {
        "size": _WIDE,
        "gap": Key(LENGTH, "Space between items", 1),
        "indent": Key(LENGTH, "The width that markers have", 6),
    },
    "table": {"size": _WIDE, "gap": Key(LENGTH, "Space between rows", 0), "widths": _WIDTHS},
}
# The key that holds what is drawn once for each child, which it knows by NTH.
ORNAMENTS = {"list": "marker", "table": "behind"}
NTH = "nth"
PARENTS = {**CONTAINERS, **RUNNING}

ELEMENTS: Mapping[str, Keys] = {
    **SHAPES,
    **TEXTS,
    "image": {
        **PICTURE,
        "size": Key(kinds.OPEN_SIZE, "[width, height] in mm; one may be auto", REQUIRED),
        "fit": Key(choice("contain", "cover", "stretch"), "How it fills the box", "contain"),
        "focus": Key(pair(SHARE), "[x, y] from 0 to 1: what cover keeps in view", (0.5, 0.5)),
        "bleed": Key(LENGTH, "How much the picture already includes beyond the box", 0),
        "outline": Key(kinds.RIM, "A rim that follows its shape: a width, or {width, colour}", {"width": 0}),
        "trace": Key(COLOUR, "Draws only its outline, in this colour, and white inside"),
    },
    **PARENTS,
}
CLIPPED = ("image", "group")


FACES = {"front": "The elements on the front", "back": "The elements on the back"}

PIECE: Keys = {
    "size": Key(kinds.PIECE_SIZE, "[width, height] in mm, or a card size's name", REQUIRED),
    "copies": Key(number(0, 1e15, whole=True), "How many of each", 1),
    "filler": Key(FLAG, "Prints only in room that the other cards leave on their sheets", False),
    "scale": Key(number(0.01, 100), "Prints the whole piece larger or smaller", 1),
    "safe": Key(LENGTH, "How far inside the cut text should stay"),
    "label": Key(TEXT, "Names the piece in its footer and bookmark", ""),
    "name": Key(TEXT, "Names its picture files, and captions it in the preview", ""),
    "folds": Key(kinds.PATH_DATA, "Lines to fold on: SVG path data in mm, from the piece's top left", ()),
}

CUT = {"cut": "The shape that it is cut to"}
# A cut is a shape with no paint, which is as large as its piece unless it has a `size`.
CUTS: Mapping[str, Keys] = {
    kind: {name: key for name, key in keys.items() if name in ("radius", "sides", "inner", "flat", "d")}
    | {"size": Key(kinds.pair(number(1, kinds.LONGEST)), "[width, height] in mm. Default: the piece's")}
    for kind, keys in SHAPES.items()
}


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
    "booklet": Key(FLAG, "Whether a booklet is made of these pages, when one is asked for"),
    "loose_backs": Key(FLAG, "Always prints backs: on their own sheets, unless two-sided", False),
    "cuts": Key(number(0, 10_000, whole=True), "How many cuts the lines drawn on each page take", 0),
    "note": Key(TEXT, "Added to each footer", ""),
}

DATA: Keys = {
    "file": Key(TEXT, "A CSV, TSV, XLSX, XLS or ODS table"),
    "sheet": Key(TEXT, "Which sheet of a workbook"),
    "rows": Key(kinds.ROWS, "Rows written in the layout"),
    "combine": Key(
        kinds.mapping_of(kinds.several(kinds.ANYTHING)), "A row for every combination of these lists"
    ),
    "source": Key(TEXT, "Rows made by playpress"),
    "with": Key(kinds.mapping_of(kinds.ANYTHING), "What the source needs", ()),
    "types": Key(kinds.mapping_of(choice("int", "float", "bool", "text")), "Columns that are not text", ()),
    "numbered": Key(TEXT, "Adds a column of this name, with each row's number, which its copies share"),
    "copies": Key(TEXT, "The column that says how many of each row"),
    "expect": Key(number(0, 1e15, whole=True), "How many rows there should be"),
}

_INK_MODE = kinds.text_or(kinds.record({"fill": COLOUR, "line": COLOUR}))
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
