"""The keys of a piece."""

from playpress.spec import kinds
from playpress.spec.grammar.keys import REQUIRED, Key, Keys
from playpress.spec.kinds import LENGTH, TEXT, number

FACES = {"front": "The elements on the front", "back": "The elements on the back"}

PIECE: Keys = {
    "size": Key(kinds.PIECE_SIZE, "[width, height] in mm, or a card size's name", REQUIRED),
    "copies": Key(number(0, 1e15, whole=True), "How many of each", 1),
    "scale": Key(number(0.01, 100), "Prints the whole piece larger or smaller", 1),
    "safe": Key(LENGTH, "How far inside the cut text should stay"),
    "label": Key(TEXT, "Names the piece in its footer and bookmark", ""),
}
