"""The sizes past which a run stops at once, rather than filling the memory or never ending."""

from playpress.base.diagnostics import LimitError, Place

PIECES = 100_000
PROBLEMS = 1_000
NAMES = 5_000
LAYOUT_BYTES = 2_000_000
TABLE_BYTES = 50_000_000
NESTING = 50
ELEMENTS = 5_000_000
TEXT_CHARACTERS = 20_000
PICTURE_PIXELS = 100_000_000
SVG_BYTES = 20_000_000
ZOOM = 10


def check_pieces(count: int, place: Place | None = None) -> None:
    if count > PIECES:
        raise LimitError("too-many-pieces", place, most=PIECES)


def check_elements(count: float, place: Place) -> None:
    if count > ELEMENTS:
        raise LimitError("too-many-elements", place, most=ELEMENTS)


def check_depth(depth: int, place: Place | None = None) -> None:
    if depth > NESTING:
        raise LimitError("nested-too-deep", place, most=NESTING)
