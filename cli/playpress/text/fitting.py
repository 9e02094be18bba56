"""Stacks lines in a box at the largest size that fits, or says what would make them fit."""

import dataclasses
import math
from collections.abc import Sequence

from msgspec.structs import replace

from playpress.base.diagnostics import InputError, error
from playpress.base.geometry import MM_PER_PT
from playpress.base.wording import Phrase, phrase
from playpress.text.model import SLACK, Line, Metrics, PlacedIcon, PlacedRun, TextBlock, TextStyle
from playpress.text.paragraph import Paragraph

# Sizes are tried in tenths of a point.
_STEPS = 10
# No hint suggests type smaller than this.
_SMALLEST_PT = 4


def _extent(lines: Sequence[Line], leading: float) -> tuple[float, float, float]:
    """The widest line's width, and the top and bottom of them all from the first baseline."""
    widest, top, bottom = 0.0, math.inf, -math.inf
    for index, line in enumerate(lines):
        widest = max(widest, line.right - line.left)
        top, bottom = min(top, line.top + index * leading), max(bottom, line.bottom + index * leading)
    return widest, top, bottom


def stacked(lines: Sequence[Line], pt: float, style: TextStyle, metrics: Metrics) -> TextBlock | None:
    """The lines in their box, or None if they do not fit it at this size."""
    em = pt * MM_PER_PT
    widest, top, bottom = _extent(lines, style.leading)
    cap_height, ascent, descent = metrics
    last = (len(lines) - 1) * style.leading
    middle = (last - cap_height) / 2
    half_width = widest / 2 if style.width is None else style.width / em / 2
    if style.height is None:
        half_height = max(middle + ascent, middle - top, last + descent - middle, bottom - middle)
    else:
        half_height = style.height / em / 2
    if widest > 2 * half_width + SLACK or bottom - top > 2 * half_height + SLACK:
        return None

    if style.valign == "middle":
        y = -middle
    elif style.valign == "top":
        y = ascent - half_height
    else:
        y = half_height - descent - last
    y = _kept_inside(y, top, bottom, half_height)
    runs, icons = [], []
    for line in lines:
        if style.align == "centre":
            x = _kept_inside(-line.width / 2, line.left, line.right, half_width)
        else:
            x = -half_width - line.left if style.align == "left" else half_width - line.right
        for run, start, colour in line.runs:
            runs.append(PlacedRun(run, (x + start) * em, y * em, colour))
        for name, box in line.icons:
            icons.append(PlacedIcon(name, box.through((em, 0, 0, em, x * em, y * em))))
        y += style.leading
    width, height = style.width or 2 * half_width * em, style.height or 2 * half_height * em
    return TextBlock(width, height, pt, tuple(runs), tuple(icons))


def _kept_inside(origin: float, low: float, high: float, reach: float) -> float:
    if origin + low < -reach:
        return -reach - low
    return reach - high if origin + high > reach else origin


def fitted(paragraphs: Sequence[Paragraph], style: TextStyle, metrics: Metrics, text: str) -> TextBlock:
    smallest = min(max(style.min_pt, 1 / _STEPS), style.pt)
    block = _at(style.pt, paragraphs, style, metrics) or _largest(
        smallest, style.pt, paragraphs, style, metrics
    )
    if block is None and style.break_words:
        for paragraph in paragraphs:
            paragraph.break_anywhere()
        return fitted(paragraphs, replace(style, break_words=False), metrics, text)
    if block is None:
        raise _overflow(smallest, paragraphs, style, metrics, text)
    return block


def _at(pt: float, paragraphs: Sequence[Paragraph], style: TextStyle, metrics: Metrics) -> TextBlock | None:
    em = pt * MM_PER_PT
    lines: list[Line] = []
    for paragraph in paragraphs:
        for line in paragraph.wrapped(math.inf if style.width is None else style.width / em):
            if style.height is not None and len(lines) * style.leading * em > style.height:
                return None
            lines.append(line)
    return stacked(lines, pt, style, metrics)


def _largest(
    smallest: float, too_large: float, paragraphs: Sequence[Paragraph], style: TextStyle, metrics: Metrics
) -> TextBlock | None:
    best = None
    low, high = math.floor(smallest * _STEPS), math.ceil(too_large * _STEPS)
    while high - low > 1:
        middle = (low + high) // 2
        if block := _at(middle / _STEPS, paragraphs, style, metrics):
            best, low = block, middle
        else:
            high = middle
    return best or _at(smallest, paragraphs, style, metrics)


def _overflow(
    pt: float, paragraphs: Sequence[Paragraph], style: TextStyle, metrics: Metrics, text: str
) -> InputError:
    em = pt * MM_PER_PT
    words = [(line.right - line.left, word) for paragraph in paragraphs for word, line in paragraph.words()]
    word_width, word = max(words)
    too_wide = style.width is not None and word_width * em > style.width
    width = math.ceil(word_width * em * 10) / 10 if too_wide else style.width
    lines = [
        line for paragraph in paragraphs for line in paragraph.wrapped(width / em if width else math.inf)
    ]
    _, top, bottom = _extent(lines, style.leading)
    height = None if style.height is None else max(style.height, math.ceil((bottom - top) * em * 10) / 10)

    block = _largest(_SMALLEST_PT, pt, paragraphs, style, metrics) if pt > _SMALLEST_PT else None
    enough = block.pt if block else 0
    problem = error(
        "word-does-not-fit" if too_wide and len(words) > 1 else "text-does-not-fit",
        value=text,
        word=word,
        box=_size(style.width, style.height),
        pt=pt,
        advice=phrase(
            "enlarge-box-or-lower-pt" if block else "enlarge-box", box=_size(width, height), pt=enough
        ),
    )
    need = -enough, (width or 1) * (height or 1)
    return InputError.of([dataclasses.replace(problem, row_cure=phrase("shorten-the-text"), need=need)])


def _size(width: float | None, height: float | None) -> Phrase:
    code = "box-height" if width is None else "box-width" if height is None else "box-size"
    return phrase(code, width=width, height=height)
