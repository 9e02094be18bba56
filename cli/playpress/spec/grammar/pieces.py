"""The keys of a piece."""

from collections.abc import Mapping

from playpress.spec import kinds
from playpress.spec.grammar.elements import SHAPES
from playpress.spec.grammar.keys import REQUIRED, Key, Keys
from playpress.spec.kinds import LENGTH, TEXT, number

FACES = {"front": "The elements on the front", "back": "The elements on the back"}

PIECE: Keys = {
    "size": Key(kinds.PIECE_SIZE, "[width, height] in mm, or a card size's name", REQUIRED),
    "copies": Key(number(0, 1e15, whole=True), "How many of each", 1),
    "scale": Key(number(0.01, 100), "Prints the whole piece larger or smaller", 1),
    "safe": Key(LENGTH, "How far inside the cut text should stay"),
    "label": Key(TEXT, "Names the piece in its footer and bookmark", ""),
    "name": Key(TEXT, "Names its picture files, and captions it in the preview", ""),
    "folds": Key(kinds.PATH_DATA, "Lines to fold on: SVG path data in mm, from the piece's top left", ()),
}

CUT = {"cut": "The shape that it is cut to"}
# A cut is a shape with no paint, which is as large as its piece unless it has a `size`.
CUTS: Mapping[str, Keys] = {
    kind: {name: key for name, key in keys.items() if name in ("radius", "sides", "inner", "d")}
    | {"size": Key(kinds.pair(number(1, kinds.LONGEST)), "[width, height] in mm. Default: the piece's")}
    for kind, keys in SHAPES.items()
}
