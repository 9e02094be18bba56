"""Makes pictures that hold only what shows of another. The cutting is done when they are written out."""

import math
from collections.abc import Iterable
from hashlib import sha256

from msgspec.structs import replace

from playpress.art.model import Art, RasterArt
from playpress.art.views import WHOLE, View, box_round, holds, into, onto
from playpress.base.geometry import Bounds

# So that a rounding error does not add a row of pixels.
_SLACK = 1e-3


def cropped(art: Art, view: View) -> tuple[Art, Bounds]:
    """What shows of a picture, and the box that it fills in the whole one."""
    if not isinstance(art, RasterArt):
        return blanked(art, [view]), WHOLE
    (width, height), box = art.pixels, box_round(view)
    left = min(math.floor(box.left * width + _SLACK), width - 1)
    top = min(math.floor(box.top * height + _SLACK), height - 1)
    right = max(math.ceil(box.right * width - _SLACK), left + 1)
    bottom = max(math.ceil(box.bottom * height - _SLACK), top + 1)
    kept = Bounds(left / width, top / height, right / width, bottom / height)
    if kept != WHOLE:
        art = replace(art, digest=f"{art.digest} {kept}", pixels=(right - left, bottom - top), crop=kept)
    # A slanted view leaves corners.
    return art if holds(view, box) else blanked(art, [into(view, onto(kept))]), kept


def blanked(art: Art, views: Iterable[View]) -> Art:
    """A picture of the same shape, with nothing outside these views."""
    shown = tuple(sorted({tuple((round(x, 5) + 0.0, round(y, 5) + 0.0) for x, y in view) for view in views}))
    if any(holds(view, WHOLE) for view in shown):
        return art
    return replace(art, digest=f"{art.digest} {sha256(repr(shown).encode()).hexdigest()}", shown=shown)
