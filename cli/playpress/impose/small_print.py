"""The small print on a sheet: its footer, scale bar and labels."""

from collections.abc import Sequence
from functools import cache

from playpress.base import geometry
from playpress.base.diagnostics import InputError, in_field
from playpress.base.geometry import MM_PER_INCH, MM_PER_PT, Matrix
from playpress.base.languages import phrases
from playpress.compose.scene import Group, Node, Shape, Stroke, TextRun
from playpress.impose.frames import Frame
from playpress.impose.sheets import Section
from playpress.text import Span, TextBlock, TextStyle, Typesetter

# Grey, so that it serves every ink mode, and dark enough for a photocopier.
GREY = "#444444"
WHITE = "#ffffff"

_SMALL_PRINT = TextStyle(pt=6, min_pt=6, wrap=False)
_BAR = Stroke(GREY, 0.2, cap="butt")
_BAR_ROOM = 62
_SHORTEST_WITH_BAR = 100
_BASELINE = -0.6


class SmallPrint:
    def __init__(self, typesetter: Typesetter) -> None:
        self._typesetter = typesetter
        self._scale_bar = cache(self._draw_scale_bar)

    def footer(self, section: Section, words: Sequence[str], frame: Frame, scale_bar: bool) -> Group:
        if section.stamp:
            # The user's own label must print as it was typed.
            with in_field("label"):
                self._typesetter.set((Span(section.stamp),), _SMALL_PRINT)
        caption, length = section.caption(*words), frame.footer_length
        nodes: list[Node] = []
        if scale_bar and length >= _SHORTEST_WITH_BAR:
            length -= _BAR_ROOM
            nodes.append(
                Group((self._scale_bar(section.say(phrases.INCHES)),), geometry.transform(length + 2, 0))
            )
        return Group((*self._line(self._fitted(caption, length), 0, _BASELINE), *nodes), frame.footer_matrix)

    def tag(self, words: str, matrix: Matrix, most: float) -> Group:
        """A label on a white patch, centred on the origin of `matrix`."""
        block = self._fitted(words, most)
        patch = Shape(geometry.rectangle(geometry.centred(block.width + 2, 3), 1), WHITE)
        return Group((patch, *self._line(block, -block.width / 2, 0.7)), matrix)

    def _draw_scale_bar(self, inches: str) -> Group:
        return Group((*self._bar(50, "50 mm", -2.9), *self._bar(2 * MM_PER_INCH, inches, -0.8)))

    def _bar(self, length: float, name: str, y: float) -> list[Node]:
        ends = (
            *geometry.line((0, y - 0.7), (0, y + 0.7)),
            *geometry.line((length, y - 0.7), (length, y + 0.7)),
        )
        bar = Shape((*geometry.line((0, y), (length, y)), *ends), stroke=_BAR)
        label = self._set(name)
        # A letter that hangs below the line must not reach into the margin.
        descent = max((run.run.ink.bottom for run in label.runs), default=0) * label.pt * MM_PER_PT
        return [bar, *self._line(label, 52, min(y + 0.7, -descent))]

    def _fitted(self, words: str, most: float) -> TextBlock:
        """The words on one line, ending in an ellipsis if they are too long for it."""
        block, kept = self._set(words[:400]), min(len(words), 400)
        while block.width > most and kept > 0:
            kept = max(min(kept - 1, int(kept * most / block.width)), 0)
            block = self._set(words[:kept].rstrip() + "…")
        return block

    def _set(self, words: str) -> TextBlock:
        try:
            return self._typesetter.set((Span(words),), _SMALL_PRINT)
        except InputError:
            # A piece's label may be in a script that only the layout's own font has.
            missing = dict.fromkeys(map(ord, self._typesetter.missing(words)), "?")
            return self._typesetter.set((Span(words.translate(missing)),), _SMALL_PRINT)

    @staticmethod
    def _line(block: TextBlock, left: float, baseline: float) -> list[Node]:
        return [
            TextRun(run.run, left + block.width / 2 + run.x, baseline, block.pt, GREY) for run in block.runs
        ]
