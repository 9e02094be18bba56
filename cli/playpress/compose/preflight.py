"""Checks drawn pieces. Text that runs off a piece is an error, and every run looks for it.

The rest are warnings for `check`: text near a cut, tiny type, coarse pictures, and art short of the bleed.
"""

import math
import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from playpress.art import RasterArt, VectorArt
from playpress.base.diagnostics import Diagnostic, Findings, Place, error, warning
from playpress.base.geometry import (
    IDENTITY,
    MM_PER_INCH,
    Bounds,
    Matrix,
    Size,
    centred,
    combine,
    magnification,
)
from playpress.base.wording import Phrase
from playpress.compose.cuts import Cut
from playpress.compose.extents import Drawn, Extents, drawn, text_bounds
from playpress.compose.lettering import SMALLEST_PT
from playpress.compose.scene import Colour, Gradient, Group, Image, Node, Piece, Shape, TextRun

LOWEST_DPI = 200
_SLACK = 0.1
# Art this near a cut was meant to reach it.
_TOUCHING = 0.3
# A photo is sampled at this many pixels a side, and its rim may differ from a colour by this many levels.
_SAMPLE, _SAME_COLOUR = 64, 12


class FaultLog:
    """Keeps one problem for each code, line and `name`, with the rows of all the pieces that have it."""

    def __init__(self, findings: Findings) -> None:
        self._findings = findings
        self._first: dict[object, Diagnostic] = {}

    def add(
        self, problems: Iterable[Diagnostic], row: Place | None = None, condition: Phrase | None = None
    ) -> None:
        for problem in problems:
            key = problem.code, problem.place, problem.arguments.get("name")
            first = self._first.setdefault(key, replace(problem, condition=condition))
            self._findings.add(replace(first, row=row))

    def check_quality(
        self, pieces: Iterable[Piece], extents: Extents, condition: Phrase | None = None
    ) -> None:
        for piece in pieces:
            for face in piece.faces:
                self.add(quality_faults(piece, face, extents), piece.row, condition)


class Area(NamedTuple):
    """What is `margin` or more inside the cut. `box` is that, if the piece is a plain rectangle."""

    box: Bounds
    cut: Cut | None
    margin: float

    def holds(self, box: Bounds, matrix: Matrix) -> bool:
        if self.cut:
            return self.cut.holds(box.grown(-_SLACK), matrix, self.margin)
        return self.box.holds(box if matrix == IDENTITY else box.through(matrix), _SLACK)

    def meets(self, box: Bounds, matrix: Matrix) -> bool:
        return self.cut.meets(box, matrix, -self.margin) if self.cut else self.box.meets(box.through(matrix))


@lru_cache(maxsize=64)
def _inside(size: Size, cut: Cut | None, margin: float = 0) -> Area:
    return Area(centred(*size).grown(-margin), cut, margin)


def check_edges(pieces: Iterable[Piece], extents: Extents, findings: Findings) -> None:
    log = FaultLog(findings)
    # Most of a card is shared with other cards, and needs looking at only once for each size and scale.
    seen: dict[object, set[Node]] = {}
    for piece in pieces:
        for face in piece.faces:
            area = _inside(piece.size, piece.cut and piece.cut_of(face))
            known = seen.setdefault((area, face.matrix), set())
            for child in face.children:
                if child in known:
                    continue
                known.add(child)
                for text in _text_outside(child, area, extents, face.matrix):
                    log.add([error("text-off-piece", text.place, value=text.words)], piece.row)


def _text_outside(node: Node, area: Area, extents: Extents, matrix: Matrix = IDENTITY) -> Iterator[TextRun]:
    box = extents.text(node)
    if box is None or area.holds(box, matrix):
        return
    if isinstance(node, Group):
        for child in node.children:
            yield from _text_outside(child, area, extents, combine(node.matrix, matrix))
    elif isinstance(node, TextRun) and node.run.text.strip() and text_bounds(node).width:
        yield node


def quality_faults(piece: Piece, face: Group, extents: Extents) -> Iterator[Diagnostic]:
    cut = piece.cut_of(face)
    trim = cut.bounds if cut else centred(*piece.size)
    off_the_edge = {text.place for text in _text_outside(face, _inside(piece.size, cut), extents)}
    for text in _text_outside(face, _inside(piece.size, cut, piece.safe), extents):
        if text.place not in off_the_edge:
            yield warning("text-outside-safe-area", text.place, value=text.words, safe=piece.safe)
    items = list(drawn(face))
    yield from _overprinted(items)
    yield from _out_of_sight(items, _inside(piece.size, cut, -piece.bleed), extents)
    yield from _tiny_type(face)
    for item in items:
        if isinstance(item.node, TextRun):
            continue
        if isinstance(item.node, Image):
            yield from _coarse_picture(item.node, item)
        if piece.bleed and (isinstance(item.node, Image) or item.node.fill not in (None, "#ffffff")):
            yield from _short_of_bleed(item.node, item, items, trim, piece.bleed, extents)


def _overprinted(items: list[Drawn]) -> Iterator[Diagnostic]:
    """Only level text is compared, since the box round slanted text is mostly empty."""
    texts = [
        (text_bounds(item.node).through(item.matrix), item.node)
        for item in items
        if isinstance(item.node, TextRun)
        and abs(item.matrix[0] * item.matrix[1]) < 1e-6
        and item.opacity == 1
    ]
    texts.sort(key=lambda text: text[0].top)
    tops = [box.top for box, _ in texts]
    for index, (box, text) in enumerate(texts):
        for other_box, other in texts[index + 1 : bisect_left(tops, box.bottom)]:
            # The same words twice are a shadow or an outline.
            if other.place == text.place or other.run.text == text.run.text or not box.meets(other_box):
                continue
            shared = box.within(other_box)
            if shared.width > 1 and shared.height > min(box.height, other_box.height) / 3:
                under, over = sorted((text, other), key=lambda run: (run.place and run.place.line) or 0)
                yield warning(
                    "texts-overlap", over.place, value=over.words, other=under.words, where=str(under.place)
                )


def _out_of_sight(items: list[Drawn], area: Area, extents: Extents) -> Iterator[Diagnostic]:
    """A pattern may run off the piece, so a line is at fault only if none of what it draws is on it."""
    shows: dict[Place | None, bool] = {}
    for item in items:
        if not isinstance(item.node, TextRun) and not shows.get(item.node.place):
            box = extents.ink(item.node)
            shows[item.node.place] = box is None or area.meets(box, item.matrix)
    for place in (place for place, is_shown in shows.items() if not is_shown):
        yield warning("off-the-piece", place)


def _tiny_type(group: Group, scale: float = 1, shrinker: Group | None = None) -> Iterator[Diagnostic]:
    """`shrinker` is the group above that a layout's `scale` shrinks most."""
    own_scale = magnification(group.matrix)
    scale *= own_scale
    if group.scaled_at and own_scale < (magnification(shrinker.matrix) if shrinker else 0.999):
        shrinker = group
    for node in group.children:
        if isinstance(node, Group):
            yield from _tiny_type(node, scale, shrinker)
        elif isinstance(node, TextRun) and node.pt * scale < SMALLEST_PT - 0.05:
            yield _tiny(node, node.pt * scale, shrinker)


def _tiny(text: TextRun, pt: float, shrinker: Group | None) -> Diagnostic:
    if not shrinker or not pt:
        return warning("tiny-text", text.place, value=text.words, pt=round(pt, 1), least=SMALLEST_PT)
    scale = magnification(shrinker.matrix)
    return warning(
        "text-scaled-tiny",
        text.place,
        value=text.words,
        pt=round(pt, 1),
        name=str(shrinker.scaled_at),
        percent=round(100 * scale),
        least=math.ceil(100 * scale * SMALLEST_PT / pt) / 100,
    )


def _coarse_picture(image: Image, item: Drawn) -> Iterator[Diagnostic]:
    if not isinstance(art := image.art, RasterArt):
        return
    scale = magnification(item.matrix) / MM_PER_INCH
    dpi = min(art.pixels[0] / image.box.width, art.pixels[1] / image.box.height) / scale
    if dpi < LOWEST_DPI - 0.5:
        wanted = " x ".join(f"{side * scale * 300:.0f}" for side in (image.box.width, image.box.height))
        yield warning("low-resolution", image.place, picture=art.name, dpi=round(dpi), pixels=wanted)


def _short_of_bleed(
    node: Shape | Image, item: Drawn, items: Sequence[Drawn], trim: Bounds, bleed: float, extents: Extents
) -> Iterator[Diagnostic]:
    """A cut that drifts outward shows what lies in the bleed. That does no harm if it is the same colour."""
    if not (box := item.visible(extents)):
        return
    needed = min(bleed, 3) - _TOUCHING
    for side, name in enumerate(Bounds._fields):
        outward = 1 if side > 1 else -1
        runs_along = box.height > trim.height / 2 if side % 2 == 0 else box.width > trim.width / 2
        if not runs_along or not -_TOUCHING <= (box[side] - trim[side]) * outward < needed:
            continue
        edge = trim[side] + outward * needed
        along = box.within(trim.grown(bleed))
        strip = along._replace(**{name: edge, Bounds._fields[side - 2]: edge})
        if not _is_edged_with(node, _colour_over(strip, items, extents)):
            if isinstance(node, Image):
                yield warning("picture-short-of-bleed", node.place, picture=node.art.name, side=name)
            else:
                yield warning("shape-short-of-bleed", node.place, side=name)
            return


def _colour_over(strip: Bounds, items: Sequence[Drawn], extents: Extents) -> Colour | Gradient | None:
    """The fill that shows all over the strip, if one does."""
    for item in reversed(items):
        is_filled = isinstance(item.node, Image) or (isinstance(item.node, Shape) and item.node.fill)
        if is_filled and (box := item.visible(extents)) and box.holds(strip, _TOUCHING / 2):
            return item.node.fill if isinstance(item.node, Shape) and item.opacity == 1 else None
    return "#ffffff"


def _is_edged_with(node: Shape | Image, colour: Colour | Gradient | None) -> bool:
    if not isinstance(colour, str):
        return False
    if isinstance(node, Shape):
        return node.fill == colour
    if isinstance(node.art, VectorArt):
        # In a drawing that fills the piece, the first colour inside the root is the background.
        first = re.search("#[0-9a-f]{6}", node.art.markup.partition(">")[2])
        return first is not None and first[0] == colour
    wanted = bytes.fromhex(colour[1:])
    return all(
        abs(a - b) <= _SAME_COLOUR for pixel in _rim(node.art) for a, b in zip(pixel, wanted, strict=True)
    )


@lru_cache(maxsize=64)
def _rim(art: RasterArt) -> set[Any]:
    from playpress.art.arrays import resized
    from playpress.art.framing import pixels_of

    sample = resized(pixels_of(art, _SAMPLE), _SAMPLE, _SAMPLE)[..., :3]
    sides = sample[0], sample[-1], sample[:, 0], sample[:, -1]
    return {tuple(pixel) for side in sides for pixel in side.tolist()}
