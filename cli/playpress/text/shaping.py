"""Turns characters into positioned glyphs with HarfBuzz."""

from collections.abc import Iterator
from itertools import repeat
from math import inf
from typing import Any

from playpress.base.diagnostics import InputError
from playpress.base.geometry import Bounds
from playpress.text.characters import is_invisible
from playpress.text.face import UNITS, Face
from playpress.text.model import ShapedRun

_NO_INK = Bounds(0, 0, 0, 0)
_NO_LIGATURES = {"liga": False, "clig": False}
# Space between the letters of these scripts would cut the strokes that join them.
_JOINED_SCRIPTS = frozenset({"Arab", "Syrc", "Mong", "Nkoo", "Adlm", "Deva", "Beng", "Guru"})


class Shaper:
    """Shapes each different run once."""

    def __init__(self) -> None:
        import uharfbuzz as hb

        self._shape = hb.shape
        self._buffer = hb.Buffer()
        self._buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        self._runs: dict[object, ShapedRun] = {}

    def shape(
        self,
        text: str,
        face: Face,
        script: str = "Latn",
        right_to_left: bool = False,
        tracking: int = 0,
        before: str = "",
        after: str = "",
    ) -> ShapedRun:
        """`before` and `after` are the neighbours that the first and last letters may join."""
        if script in _JOINED_SCRIPTS:
            tracking = 0
        key = text, face, script, right_to_left, tracking, before, after
        if run := self._runs.get(key):
            return run
        buffer = self._buffer
        buffer.clear_contents()
        buffer.add_str(before + text + after, len(before), len(text))
        buffer.direction = "rtl" if right_to_left else "ltr"
        buffer.script = script
        self._shape(face.font, buffer, _NO_LIGATURES if tracking else None)
        run = _run_in(buffer, text, face, len(before), tracking, right_to_left)
        if 0 in run.glyphs:
            # A variation selector stops HarfBuzz from building a letter that the font has only in parts.
            bare = "".join(character for character in text if not is_invisible(character))
            if bare == text:
                raise InputError("font-cannot-draw", font=face.name, value=text)
            run = self.shape(bare, face, script, right_to_left, tracking, before, after)
        self._runs[key] = run
        return run


def _run_in(buffer: Any, text: str, face: Face, start: int, tracking: int, right_to_left: bool) -> ShapedRun:
    infos, positions, boxes = buffer.glyph_infos, buffer.glyph_positions or (), face.ink
    glyphs, clusters = [info.codepoint for info in infos], [info.cluster - start for info in infos]
    advances = []
    left = top = inf
    right = bottom = -inf
    pen, is_offset = 0.0, False
    # With comparisons in place of min and max: this runs for every glyph of every card.
    for index, position in enumerate(positions):
        x, rise, advance, _ = position.position
        if tracking and index + 1 < len(clusters) and clusters[index + 1] != clusters[index]:
            advance += tracking
        box = boxes[glyphs[index]]
        if x or rise:
            is_offset, box = True, box and (box[0] + x, box[1] - rise, box[2] + x, box[3] - rise)
        if box:
            box_left, box_top, box_right, box_bottom = box
            if pen + box_left < left:
                left = pen + box_left
            if pen + box_right > right:
                right = pen + box_right
            if box_top < top:
                top = box_top
            if box_bottom > bottom:
                bottom = box_bottom
        pen += advance
        advances.append(advance)
    return ShapedRun(
        text,
        _NO_INK if left == inf else Bounds(left / UNITS, top / UNITS, right / UNITS, bottom / UNITS),
        face,
        pen / UNITS,
        tuple(glyphs),
        tuple(advances),
        tuple([position.position[:2] for position in positions]) if is_offset else (),
        () if clusters == list(range(len(text))) else tuple(clusters),
        tracking,
        right_to_left,
    )


def glyph_positions(run: ShapedRun) -> Iterator[tuple[int, float, float]]:
    """Each glyph that has ink, with its origin in ems from the start of the baseline, y down."""
    pen = 0
    for glyph, advance, (x, rise) in zip(
        run.glyphs, run.advances, run.offsets or repeat((0, 0)), strict=False
    ):
        if run.face.ink[glyph]:
            yield glyph, (pen + x) / UNITS, -rise / UNITS
        pen += advance
