"""One paragraph with a font, script and direction for every cluster, ready to be cut into lines."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from playpress.base.geometry import Bounds
from playpress.text import characters
from playpress.text.breaks import line_breaks
from playpress.text.characters import COMMON, ICON, bidi_levels
from playpress.text.face import UNITS, Face
from playpress.text.fonts import Fonts, Voice
from playpress.text.hyphenation import hyphen_points
from playpress.text.model import ICON_HEIGHT, ICON_MARGIN, SLACK, Line, ShapedRun, Span, TextStyle
from playpress.text.shaping import Shaped, Shaper

# How much narrower than in its paragraph a line may turn out by itself, in ems.
_KERNING_ALLOWANCE = 0.3


class _Item(NamedTuple):
    """Clusters that can be shaped together, or, with no face, one icon."""

    start: int
    end: int
    face: Face | None
    script: str
    level: int
    span: Span


class Paragraph:
    """`missing` lists the clusters that no font draws; only a paragraph with none can be wrapped."""

    def __init__(
        self, spans: Sequence[Span], style: TextStyle, language: str, fonts: Fonts, shaper: Shaper
    ) -> None:
        self._shaper = shaper
        self._tracking = round(style.tracking * UNITS)
        self._cap_height = fonts.voice(style.font, style.weight).face.cap_height
        self._lines: dict[tuple[int, int], Line] = {}
        self._clusters: list[str] = []
        self.missing: list[str] = []
        owners: list[int] = []
        soft: set[int] = set()
        faces: list[Face | None] = []
        for index, span in enumerate(spans):
            clusters, marked = characters.without_soft_hyphens(ICON if span.icon else span.text)
            soft.update(len(self._clusters) + at for at in marked)
            voice = fonts.voice(style.font, style.weight, span.bold, span.italic)
            self._clusters += clusters
            owners += [index] * len(clusters)
            faces += [None] if span.icon else self._faces(clusters, voice, language, fonts)
        if self.missing:
            return

        levels = bidi_levels("".join(self._clusters))
        if len(levels) != len(self._clusters):
            levels = [levels[start] for start in accumulate(map(len, self._clusters[:-1]), initial=0)]
        self._items: list[_Item] = []
        start = 0
        for (face, script, level, owner), group in groupby(
            zip(faces, _scripts(self._clusters), levels, owners, strict=True)
        ):
            end = start + len(list(group))
            self._items.append(_Item(start, end, face, script, level, spans[owner]))
            start = end
        self._ends = [item.end for item in self._items]
        breaks: set[int] = set()
        # The breaks at which a hyphen is drawn.
        self._hyphens: set[int] = set()
        if style.wrap and style.width is not None:
            breaks = set(line_breaks(self._clusters))
            points = [
                *soft,
                *(hyphen_points(self._clusters, style.language, soft) if style.hyphenate else ()),
            ]
            self._hyphens = {at for at in points if at not in breaks and self._takes_hyphen(at, faces)}
        self._breaks = [0, *sorted(breaks | self._hyphens), len(self._clusters)]
        self._shape_items()

    def _shape_items(self) -> None:
        """Each is shaped once, and lines are cut from that wherever HarfBuzz says that it is safe."""
        drawn, self._text = self._clusters, "".join(self._clusters)
        if not self._text.isprintable():
            drawn = ["" if characters.is_layout_mark(cluster[0]) else cluster for cluster in drawn]
            self._text = "".join(drawn)
        # Where each cluster starts in the text.
        self._starts: Sequence[int] = range(len(drawn) + 1)
        if not (len(self._text) == len(drawn) and all(drawn)):
            self._starts = list(accumulate(map(len, drawn), initial=0))
        self._wholes: dict[int, Shaped] = {}
        advances: list[float] = []
        for start, end, face, script, level, span in self._items:
            if face:
                text = self._text[self._starts[start] : self._starts[end]]
                whole = self._wholes[start] = self._shaper.shape(
                    text, face, script, level % 2 == 1, self._tracking
                )
                advances += whole.character_advances()
            else:
                advances.append(_icon_width(span) * UNITS)
        self._pens = list(accumulate(advances, initial=0))

    def _faces(self, clusters: list[str], voice: Voice, language: str, fonts: Fonts) -> list[Face | None]:
        whole = "".join(clusters)
        if whole.isascii() and voice.face.draws(whole):
            return [voice.face] * len(clusters)
        faces = []
        for script, group in groupby(clusters, characters.script_of):
            word = list(group)
            shared = None if script == COMMON else fonts.face_for("".join(word), voice, language)
            for cluster in word:
                face = (
                    shared
                    or fonts.face_for(cluster, voice, language)
                    or fonts.system_face_for(cluster, voice)
                )
                if face is None:
                    self.missing.append(cluster)
                faces.append(face)
        return faces

    def _takes_hyphen(self, at: int, faces: Sequence[Face | None]) -> bool:
        if not 0 < at < len(faces) or any(
            characters.is_space(each[0]) for each in self._clusters[at - 1 : at + 1]
        ):
            return False
        face = faces[at - 1]
        return face is not None and face.draws("-")

    def break_anywhere(self) -> None:
        """Let lines break inside words too, though never inside a cluster."""
        starts = (
            at for at, cluster in enumerate(self._clusters) if at and not characters.is_space(cluster[0])
        )
        self._breaks = [0, *starts, len(self._clusters)]

    def words(self) -> Iterator[tuple[str, Line]]:
        """The pieces that are never broken."""
        for start, end in pairwise(self._breaks):
            yield "".join(self._clusters[start:end]).strip(), self._line(start, end)

    def wrapped(self, width: float) -> Iterator[Line]:
        """Lines of at most `width` ems, except that a longer word has a line to itself."""
        breaks, first = self._breaks, 0
        room = (width + _KERNING_ALLOWANCE) * UNITS + max(self._tracking, 0)
        while first < len(breaks) - 1:
            # The whole paragraph's widths find the break. Only the line by itself can confirm it.
            most = self._pens[self._starts[breaks[first]]] + room
            last = bisect_right(breaks, most, first + 2, key=self._pen_at_end) - 1
            line = self._line(breaks[first], breaks[last])
            while last > first + 1 and line.right - line.left > width + SLACK:
                last -= 1
                line = self._line(breaks[first], breaks[last])
            yield line
            first = last

    def _pen_at_end(self, end: int) -> float:
        return self._pens[self._starts[self._trimmed(0, end)]]

    def _trimmed(self, start: int, end: int) -> int:
        while end > start and characters.is_space(self._clusters[end - 1][0]):
            end -= 1
        return end

    def _items_between(self, start: int, end: int) -> list[_Item]:
        if start == end:
            return []
        return self._items[bisect_right(self._ends, start) : bisect_left(self._ends, end) + 1]

    def _shaped(
        self, item: _Item, face: Face, line_start: int, line_end: int, hyphen: bool = False
    ) -> ShapedRun:
        start = line_start if line_start > item.start else item.start
        end = line_end if line_end < item.end else item.end
        first, last, origin = self._starts[start], self._starts[end], self._starts[item.start]
        ending = "-" if hyphen and end == line_end else ""
        if not ending and (run := self._wholes[item.start].part(first - origin, last - origin)):
            return run
        text = self._text[first:last] + ending
        if item.level % 2 == 0:
            return self._shaper.run(text, face, item.script, False, self._tracking)
        before = self._clusters[start - 1] if start > line_start else ""
        after = self._clusters[end] if end < line_end else ""
        return self._shaper.run(text, face, item.script, True, self._tracking, before, after)

    def _line(self, start: int, end: int) -> Line:
        if line := self._lines.get((start, end)):
            return line
        trimmed = self._trimmed(start, end)
        runs, icons = [], []
        x = left = right = bottom = 0.0
        top = -self._cap_height
        for index, item in enumerate(_in_visual_order(self._items_between(start, trimmed))):
            if index:
                x += self._tracking / UNITS
            if item.face:
                run = self._shaped(item, item.face, start, trimmed, end in self._hyphens)
                if run.glyphs:
                    runs.append((run, x, item.span.colour))
                ink, width = run.ink, run.width
            else:
                width, icon_top = _icon_width(item.span), -(self._cap_height + ICON_HEIGHT) / 2
                ink = Bounds(ICON_MARGIN, icon_top, width - ICON_MARGIN, icon_top + ICON_HEIGHT)
                icons.append((item.span.icon or "", ink._replace(left=x + ink.left, right=x + ink.right)))
            left, right = min(left, x + ink.left), max(right, x + ink.right)
            top, bottom = min(top, ink.top), max(bottom, ink.bottom)
            x += width
        line = self._lines[start, end] = Line(runs, icons, x, left, top, max(right, x), bottom)
        return line


def _icon_width(span: Span) -> float:
    return ICON_HEIGHT * span.icon_aspect + 2 * ICON_MARGIN


def _scripts(clusters: list[str]) -> list[str]:
    """Digits, spaces and punctuation are shaped with the letters before them, or else with the first ones."""
    if len(found := set(map(characters.script_of, set(clusters))) - {COMMON}) < 2:
        return [min(found, default="Latn")] * len(clusters)
    scripts = list(map(characters.script_of, clusters))
    current = next(script for script in scripts if script != COMMON)
    return [current := current if script == COMMON else script for script in scripts]


def _in_visual_order(items: list[_Item]) -> list[_Item]:
    """Rule L2 of the Unicode bidirectional algorithm: from the highest level down, reverse each stretch."""
    for level in range(max([0] + [item.level for item in items]), 0, -1):
        stretches = groupby(items, lambda item, level=level: item.level >= level)  # type: ignore[misc]
        items = [item for turned, group in stretches for item in list(group)[:: -1 if turned else 1]]
    return items
