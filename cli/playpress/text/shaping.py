"""Turns characters into positioned glyphs with HarfBuzz."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from itertools import repeat
from math import inf
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from playpress.base.diagnostics import InputError
from playpress.base.geometry import Bounds
from playpress.text.characters import is_invisible
from playpress.text.face import UNITS, Face, GlyphBox
from playpress.text.model import ShapedRun

_NO_INK = Bounds(0, 0, 0, 0)
_NO_LIGATURES = {"liga": False, "clig": False}
# Space between the letters of these scripts would cut the strokes that join them.
_JOINED_SCRIPTS = frozenset({"Arab", "Syrc", "Mong", "Nkoo", "Adlm", "Deva", "Beng", "Guru"})
# HarfBuzz's flag for a glyph that would change if the text were cut just before it.
_UNSAFE_TO_BREAK = 1


class Shaped(Struct, gc=False):
    """What HarfBuzz made of a text, from which lines can be cut. The fields are those of a `ShapedRun`."""

    text: str
    face: Face
    glyphs: tuple[int, ...]
    advances: tuple[int, ...]
    offsets: tuple[tuple[int, int], ...]
    clusters: list[int]
    tracking: int
    right_to_left: bool
    infos: Sequence[Any]

    def character_advances(self) -> Sequence[int]:
        """A ligature's goes to its first character."""
        if _pair_off(self.clusters, 0, len(self.text)):
            return self.advances
        advances = [0] * len(self.text)
        for cluster, advance in zip(self.clusters, self.advances, strict=True):
            advances[cluster] += advance
        return advances

    def part(self, start: int, end: int) -> ShapedRun | None:
        """The run for these characters, or None if they might be shaped differently on their own."""
        first, last = bisect_left(self.clusters, start), bisect_left(self.clusters, end)
        if (
            self.right_to_left
            or self.tracking
            or not (self._parts_at(start, first) and self._parts_at(end, last))
        ):
            return None
        return self.run(start, end, slice(first, last))

    def _parts_at(self, character: int, glyph: int) -> bool:
        if character in (0, len(self.text)):
            return True
        return (
            self.clusters[glyph : glyph + 1] == [character]
            and not int(self.infos[glyph].flags) & _UNSAFE_TO_BREAK
        )

    def run(self, start: int, end: int, own: slice = slice(None)) -> ShapedRun:
        """`own` are the glyphs of these characters."""
        glyphs, advances, clusters = self.glyphs[own], self.advances[own], self.clusters[own]
        offsets = self.offsets[own] if self.offsets and any(map(any, self.offsets[own])) else ()
        boxes: Iterable[GlyphBox | None] = map(self.face.ink.__getitem__, glyphs)
        return ShapedRun(
            self.text[start:end],
            _ink(map(_shifted, boxes, offsets) if offsets else boxes, advances),
            self.face,
            sum(advances) / UNITS,
            glyphs,
            advances,
            offsets,
            () if _pair_off(clusters, start, end) else tuple([cluster - start for cluster in clusters]),
            self.tracking,
            self.right_to_left,
        )


class Shaper:
    def __init__(self) -> None:
        import uharfbuzz as hb

        self._shape = hb.shape
        self._buffer = hb.Buffer()
        self._buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        self._runs: dict[object, ShapedRun] = {}

    def run(self, text: str, face: Face, *how: Any) -> ShapedRun:
        """Each different run is shaped once. The arguments are those of `shape`."""
        if (run := self._runs.get(key := (text, face, *how))) is None:
            run = self._runs[key] = self.shape(text, face, *how).run(0, len(text))
        return run

    def shape(
        self,
        text: str,
        face: Face,
        script: str = "Latn",
        right_to_left: bool = False,
        tracking: int = 0,
        before: str = "",
        after: str = "",
    ) -> Shaped:
        """`before` and `after` are the neighbours that the first and last letters may join."""
        if script in _JOINED_SCRIPTS:
            tracking = 0
        buffer = self._buffer
        buffer.clear_contents()
        buffer.add_str(before + text + after, len(before), len(text))
        buffer.direction = "rtl" if right_to_left else "ltr"
        buffer.script = script
        self._shape(face.font, buffer, _NO_LIGATURES if tracking else None)
        shaped = _read(buffer, text, face, len(before), tracking, right_to_left)
        if 0 not in shaped.glyphs:
            return shaped
        # A variation selector stops HarfBuzz from building a letter that the font has only in parts.
        kept = [index for index, character in enumerate(text) if not is_invisible(character)]
        if len(kept) == len(text):
            raise InputError("font-cannot-draw", font=face.name, value=text)
        bare = self.shape(
            "".join(text[at] for at in kept), face, script, right_to_left, tracking, before, after
        )
        return replace(bare, text=text, clusters=[kept[cluster] for cluster in bare.clusters])


def _read(buffer: Any, text: str, face: Face, start: int, tracking: int, right_to_left: bool) -> Shaped:
    infos, positions = buffer.glyph_infos, buffer.glyph_positions or ()
    glyphs, clusters = [info.codepoint for info in infos], [info.cluster - start for info in infos]
    advances = [position.x_advance for position in positions if not (position.x_offset or position.y_offset)]
    offsets = []
    if len(advances) < len(positions):
        advances = [position.x_advance for position in positions]
        offsets = [(position.x_offset, position.y_offset) for position in positions]
    for index in range(len(clusters) - 1) if tracking else ():
        advances[index] += tracking * (clusters[index + 1] != clusters[index])
    return Shaped(
        text, face, tuple(glyphs), tuple(advances), tuple(offsets), clusters, tracking, right_to_left, infos
    )


def _pair_off(clusters: list[int], start: int, end: int) -> bool:
    """Whether there is one glyph for each character, in order."""
    return clusters == list(range(start, end))


def _shifted(box: GlyphBox | None, offset: tuple[int, int]) -> GlyphBox | None:
    x, rise = offset
    return box and (box[0] + x, box[1] - rise, box[2] + x, box[3] - rise)


def _ink(boxes: Iterable[GlyphBox | None], advances: Iterable[int]) -> Bounds:
    left = top = inf
    right = bottom = -inf
    pen = 0.0
    # With comparisons in place of min and max: this runs for every glyph of every card.
    for box, advance in zip(boxes, advances, strict=False):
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
    return _NO_INK if left == inf else Bounds(left / UNITS, top / UNITS, right / UNITS, bottom / UNITS)


def glyph_positions(run: ShapedRun) -> Iterator[tuple[int, float, float]]:
    """Each glyph that has ink, with its origin in ems from the start of the baseline, y down."""
    pen = 0
    for glyph, advance, (x, rise) in zip(
        run.glyphs, run.advances, run.offsets or repeat((0, 0)), strict=False
    ):
        if run.face.ink[glyph]:
            yield glyph, (pen + x) / UNITS, -rise / UNITS
        pen += advance
