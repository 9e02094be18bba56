"""Finds colours that are hard to tell apart: text on its background, and a palette to colour-blind eyes."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from typing import Any, NamedTuple

from coloraide import Color
from PIL import Image, ImageStat

from playpress.base.diagnostics import Diagnostic, Place, warning
from playpress.base.geometry import IDENTITY, MM_PER_PT, Bounds, Matrix, Size, centred, combine, magnification
from playpress.compose.extents import Extents, drawn, text_bounds
from playpress.compose.scene import Colour, Group, Node, Stroke, TextRun
from playpress.compose.shades import LEAST_CONTRAST

# What eyes that lack one kind of cone make of linear RGB, at full severity: Machado, Oliveira and Fernandes (2009).
DICHROMACIES = {
    "protanopia": ((0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)),
    "deuteranopia": ((0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)),
    "tritanopia": ((1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)),
}
# In CIEDE2000: closer than the first is easily confused, and further than the second is plainly different.
_CONFUSABLE, _DISTINCT = 8, 20
# Below this contrast a letter and its outline read as one shape, whose gaps close past this many ems.
_ONE_COLOUR, _THICKENING = 1.5, 0.04
# In mm. What lies this near a text may reach the pixels that are sampled.
_NEAR = 1


def palette_faults(
    colours: Mapping[str, Colour], cues: Mapping[str, str | None], places: Mapping[str, Place]
) -> Iterator[Diagnostic]:
    """Colours that share a `cue` are compared. With no cues, any two plainly different ones are."""
    has_cues = any(cues.values())
    for first, second in combinations(colours, 2):
        pair = colours[first], colours[second]
        if not (cues[first] and cues[first] == cues[second] if has_cues else _distance(*pair) > _DISTINCT):
            continue
        distance, vision = min((_distance(*pair, vision), vision) for vision in DICHROMACIES)
        if distance < _CONFUSABLE:
            yield warning("colours-look-alike", places[second], name=first, value=second, vision=vision)


@lru_cache(maxsize=4096)
def _distance(first: Colour, second: Colour, vision: str = "") -> float:
    return _seen(first, vision).delta_e(_seen(second, vision), method="2000")


@lru_cache(maxsize=1024)
def _seen(colour: Colour, vision: str) -> Color:
    if not vision:
        return Color(colour)
    linear = Color(colour).convert("srgb-linear").coords()
    mixed = [sum(a * b for a, b in zip(row, linear, strict=True)) for row in DICHROMACIES[vision]]
    return Color("srgb-linear", mixed).clip()


class PlacedText(NamedTuple):
    """A text whose contrast matters, and its box on the face."""

    text: TextRun
    box: Bounds
    opacity: float
    pt: float


def texts_on(face: Group, size: Size) -> list[PlacedText]:
    trim = centred(*size)
    texts = (
        PlacedText(
            item.node,
            text_bounds(item.node).through(item.matrix),
            item.opacity,
            item.node.pt * magnification(item.matrix),
        )
        for item in drawn(face)
        if isinstance(item.node, TextRun) and item.node.layer != "shadow"
    )
    return [text for text in texts if trim.holds(text.box)]


class Backdrops:
    """Faces with only what lies at their text. Those that differ in nothing else come out as one object."""

    def __init__(self, extents: Extents) -> None:
        self._extents = extents
        self._alike: dict[object, Group] = {}

    def of(self, face: Group, texts: Sequence[PlacedText]) -> Group:
        return self._kept(face, IDENTITY, [text.box.grown(_NEAR) for text in texts])

    def _kept(self, group: Group, outer: Matrix, boxes: Sequence[Bounds]) -> Group:
        matrix, children = combine(group.matrix, outer), list[Node]()
        for child in group.children:
            if isinstance(child, TextRun) or not (ink := self._extents.ink(child)):
                continue
            if not (near := list(filter(ink.through(matrix).meets, boxes))):
                continue
            kept = self._kept(child, matrix, near) if isinstance(child, Group) else child
            if not isinstance(kept, Group) or kept.children:
                children.append(kept)
        key = tuple(children), group.matrix, group.clip, group.opacity
        return self._alike.setdefault(key, Group(*key))


def contrast_faults(texts: Sequence[PlacedText], size: Size, backdrop: Image.Image) -> Iterator[Diagnostic]:
    """`backdrop` is the face rendered without its text."""
    trim, scale = centred(*size), backdrop.width / size[0]
    for text, box, opacity, _ in texts:
        left, top, right, bottom = (round((edge - trim[side % 2]) * scale) for side, edge in enumerate(box))
        if right <= left or bottom <= top:
            continue
        behind = _median(backdrop.crop((left, top, right, bottom)))
        pairs = [(text.fill, behind)]
        if text.outline:
            yield from _thick_outline(text, text.outline)
            pairs += [(text.fill, text.outline.colour), (text.outline.colour, behind)]
        contrast = max(_contrast(*pair, opacity) for pair in pairs)
        if contrast < LEAST_CONTRAST:
            yield warning(
                "weak-contrast",
                text.place,
                value=text.words,
                colour=text.fill,
                behind=behind,
                contrast=round(contrast, 1),
                least=LEAST_CONTRAST,
            )


def _median(picture: Image.Image) -> Colour:
    """Most text lies on one flat colour, which is much quicker to find."""
    flat: Any = picture.getcolors(1)
    return "#" + bytes(flat[0][1] if flat else ImageStat.Stat(picture).median).hex()


def _thick_outline(text: TextRun, outline: Stroke) -> Iterator[Diagnostic]:
    """Half of an outline's width lies outside the letter, and that half is the layout's `stroke_width`."""
    widest = _THICKENING * text.pt * MM_PER_PT
    if outline.width / 2 > widest and _contrast(text.fill, outline.colour, 1) < _ONE_COLOUR:
        yield warning(
            "outline-too-thick",
            text.place,
            value=text.words,
            colour=text.fill,
            outline=outline.colour,
            most=round(widest, 2),
        )


@lru_cache(maxsize=4096)
def _contrast(colour: Colour, behind: Colour, opacity: float) -> float:
    return Color(behind).mix(colour, opacity, space="srgb").contrast(behind)
