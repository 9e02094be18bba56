"""Finds which of an SVG's elements are visible, and which parts of the pictures inside it.

An element that cannot be measured is assumed to be visible.
"""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from xml.etree.ElementTree import Element

from playpress.art import svg_geometry as geometry
from playpress.art.model import SLOT, Name
from playpress.art.svg_clean import MOST_SHAPES
from playpress.art.svg_geometry import SHAPES, Style
from playpress.art.svg_xml import by_id
from playpress.art.views import WHOLE, View, box_round, into, onto, view_of, within
from playpress.base.diagnostics import LimitError
from playpress.base.geometry import Bounds, Size, transform, union

GROUPS = frozenset({"g", "a", "switch", "svg"})
_DRAWN = SHAPES | GROUPS | {"use", "text", "tspan", "textPath", "flowRoot", "foreignObject"}
_USED = _DRAWN | {"symbol"}
_INHERITED = re.compile(
    r"fill|stroke|marker|visibility|font-size|text-anchor|direction|writing-mode|.*-spacing"
)
_EFFECTS = ("clip-path", "mask", "filter")
_LINK = re.compile(r"""url\(\s*['"]?#([^'")]+)""")
_ZERO = re.compile(r"\s*(-[\d.]+|0+\.?0*|\.0+)%?\s*")
_CLEAR = re.compile(f"none|{SLOT}?[a-z]?#[0-9a-f]{{6}}{SLOT}?00")
# The settings by which a filter spreads what it is given, and by how many times their value at most.
_SPREADS, _SPREAD = ("dx", "dy", "stdDeviation", "radius", "scale", "order"), 4
_OWN_UNITS, _BOX_UNITS = "userSpaceOnUse", "objectBoundingBox"


def is_hidden(element: Element) -> bool:
    is_off = element.get("display", "").strip().lower() == "none"
    return element.tag in _DRAWN and is_off


def _links(element: Element | Style) -> Iterator[str]:
    """The ids that its attributes name."""
    for name, value in element.items():
        if name == "href" and value.startswith("#"):
            yield value[1:].strip()
        elif "url(" in value:
            yield from map(str.strip, _LINK.findall(value))


class Visibility:
    """Walks a drawing as a renderer would, narrowing each view by the transforms and clips on the way.

    `aspect_of` gives the shape of the picture at a link. The results are:
    - `kept`: elements that are visible, or that a visible one needs.
    - `legible`: text elements whose own words are visible.
    - `measured`: elements whose bounding box positions a clip, mask or filter, and so must not shrink.
    - `views`: the visible parts of each picture, by its link.
    """

    def __init__(self, root: Element, views: Iterable[View], aspect_of: Callable[[str], float], name: Name):
        self.kept: set[Element] = set()
        self.legible: set[Element] = set()
        self.measured: set[Element] = set()
        self.views: dict[str, list[View]] = defaultdict(list)
        self._aspect_of, self._name = aspect_of, name
        self._parents = {child: parent for parent in root.iter() for child in parent}
        self._by_id = by_id(root)
        self._whole: set[Element] = set()
        self._in_progress: set[Element] = set()
        self._steps = 0
        size = float(root.attrib["width"]), float(root.attrib["height"])
        self._keep(root)
        for view in views:
            self._visit(root, tuple((x * size[0], y * size[1]) for x, y in view), {}, size)

    def _visit(self, element: Element, view: View, above: Style, viewport: Size) -> Bounds | None:
        """A box round what shows of an element, in its parent's coordinates."""
        self._steps += 1
        if self._steps > 4 * MOST_SHAPES:
            raise LimitError("svg-too-many-shapes", picture=self._name, most=MOST_SHAPES)
        if not view or element.tag not in _DRAWN or _is_transparent(element, above) or is_hidden(element):
            return None
        style = _inheriting(element, above)
        try:
            if element.attrib.keys() & {"transform-origin", "transform-box"}:
                raise ValueError(element.tag)
            matrix = geometry.matrix_of(element.get("transform", ""))
            box = self._through_effects(element, into(view, matrix), style, viewport)
        except (ValueError, ArithmeticError):
            if element.tag in SHAPES and not _is_painted(element, style):
                return None
            self._keep_whole(element, *self._linked(style))
            return box_round(view)
        if box:
            self._keep(element)
        return box and box.through(matrix)

    def _visit_all(self, parts: Iterable[Element], view: View, style: Style, viewport: Size) -> Bounds | None:
        boxes = [box for part in parts if (box := self._visit(part, view, style, viewport))]
        return union(boxes) if boxes else None

    def _through_effects(self, element: Element, view: View, style: Style, viewport: Size) -> Bounds | None:
        effects = {name: value for name in _EFFECTS if (value := element.get(name, "none")) != "none"}
        is_shifted = element.tag == "use" and any(geometry.frame(element.attrib, viewport)[:2])
        if (effects and is_shifted) or (element.tag == "svg" and (effects or "transform" in element.attrib)):
            raise ValueError("programs differ on the coordinates of these")
        for clip in self._linked({name: effects.get(name, "") for name in ("clip-path", "mask")}):
            view = self._clipped(clip, element, view, viewport)
        if not view:
            return None
        if "filter" not in effects:
            return self._inside(element, view, style, viewport)
        box = box_round(view)
        self._inside(element, view_of(box.grown(self._filter_reach(element))), style, viewport)
        return box  # a filter may draw with nothing to work on

    def _clipped(self, clip: Element, element: Element, view: View, viewport: Size) -> View:
        """What is left of the view by a clip or a mask."""
        is_clip = clip.tag == "clipPath"
        is_boxed = clip.get("clipPathUnits" if is_clip else "maskContentUnits") == _BOX_UNITS
        if is_boxed or not (is_clip or clip.get("maskUnits") == _OWN_UNITS):
            self.measured.add(element)
        is_plain = clip.tag in ("clipPath", "mask") and "transform-origin" not in clip.attrib
        if clip in self._in_progress or not is_plain or (is_boxed and element.tag not in SHAPES):
            self._keep_whole(clip)
            return view
        matrix = geometry.matrix_of(clip.get("transform", "") if is_clip else "")
        if is_boxed:
            if "transform" in clip.attrib:
                raise ValueError(clip.tag)
            matrix = onto(geometry.shape_box(element, viewport))
        self._keep_whole(*self._linked({name: clip.get(name, "") for name in _EFFECTS}))
        box = self._content(clip, into(view, matrix), viewport)
        return within(view, box.through(matrix)) if box else ()

    def _content(self, owner: Element, view: View, viewport: Size) -> Bounds | None:
        """Walks a clip, mask or pattern, which inherits from where it stands."""
        ancestors = [owner]
        while ancestors[-1] in self._parents:
            ancestors.append(self._parents[ancestors[-1]])
        style: Style = {"is-clip": "yes"} if owner.tag == "clipPath" else {}
        for element in reversed(ancestors):
            style = _inheriting(element, style)
        self._in_progress.add(owner)
        box = self._visit_all(owner, view, style, viewport)
        self._in_progress.discard(owner)
        return box

    def _filter_reach(self, element: Element) -> float:
        """How far the element's filter may move a thing."""
        written = [re.sub(r"url\(.*?\)|#\w+|rgba?\(.*?\)", "", element.attrib["filter"])]
        filters = list(self._linked({"filter": element.attrib["filter"]}))
        if not filters or any(each.get("filterUnits") != _OWN_UNITS for each in filters):
            self.measured.add(element)
        for part in (part for each in filters for part in each.iter()):
            is_borrowed = part.tag == "filter" and "href" in part.attrib
            if part.tag == "feTile" or part.get("primitiveUnits") == _BOX_UNITS or is_borrowed:
                raise ValueError(part.tag)
            written += [part.get(name, "") for name in _SPREADS]
        return _SPREAD * sum(map(abs, geometry.numbers(" ".join(written))))

    def _inside(self, element: Element, view: View, style: Style, viewport: Size) -> Bounds | None:
        if element.tag == "use":
            return self._use(element, view, style, viewport)
        if element.tag == "svg":
            return self._viewport(element, element.attrib, view, style, viewport)
        if element.tag in GROUPS:
            return self._visit_all(
                _choices(element) if element.tag == "switch" else element, view, style, viewport
            )
        if element.tag in SHAPES:
            return self._shape(element, view, style, viewport)
        if element.tag != "text":
            raise ValueError(element.tag)
        return self._text(element, view, style, viewport)

    def _use(self, use: Element, view: View, style: Style, viewport: Size) -> Bounds | None:
        target = next(self._linked({"href": use.get("href", "")}), None)
        if target is None:
            return None
        shift = transform(*geometry.frame(use.attrib, viewport)[:2])
        if target.tag not in ("symbol", "svg"):
            box = self._visit(target, into(view, shift), style, viewport)
        elif not target.attrib.keys().isdisjoint(("transform", "refX", "refY", "x", "y", *_EFFECTS)):
            raise ValueError(target.tag)
        else:
            sides = target.attrib | {name: use.attrib[name] for name in ("width", "height") if use.get(name)}
            box = self._viewport(target, sides, into(view, shift), _inheriting(target, style), viewport)
        return box and box.through(shift)

    def _viewport(
        self, element: Element, sides: Style, view: View, style: Style, outer: Size
    ) -> Bounds | None:
        port, content = geometry.frame(sides, outer, "100%"), geometry.view_box(element)
        # Not every program clips a frame whose size is left unsaid.
        if element.get("overflow") not in ("visible", "auto") and "width" in sides and "height" in sides:
            view = within(view, port)
        content = content or Bounds(0, 0, port.width, port.height)
        matrix = geometry.fitting(element, content, port)
        box = self._visit_all(element, into(view, matrix), style, (content.width, content.height))
        return box and box.through(matrix)

    def _shape(self, element: Element, view: View, style: Style, viewport: Size) -> Bounds | None:
        if not _is_painted(element, style):
            return None
        if _has_markers(style):
            raise ValueError(element.tag)
        box = geometry.shape_box(element, viewport)
        reach = 0 if element.tag == "image" else geometry.stroke_reach(style)
        if not (view := within(view, box.grown(reach))):
            return None
        if element.tag != "image":
            for pattern in self._patterns(style):
                self._tile(pattern, box, view, viewport)
        elif not (link := element.get("href", "#")).startswith("#"):
            picture = Bounds(0, 0, self._aspect_of(link), 1)
            picture = picture.through(geometry.fitting(element, picture, box))
            if not (part := within(into(view, onto(picture)), WHOLE)):
                return None
            self.views[link].append(part)
        return box_round(view)

    def _patterns(self, style: Style) -> list[Element]:
        paints = {name: style.get(name, "") for name in ("fill", "stroke")}
        if any(paint.startswith("context") for paint in paints.values()):
            self._keep_whole(*(each for each in self._by_id.values() if each.tag == "pattern"))
        return [paint for paint in self._linked(paints) if paint.tag == "pattern"]

    def _tile(self, pattern: Element, box: Bounds, view: View, viewport: Size) -> None:
        """Drawing programs crop a photo by filling a shape with a pattern of one large tile."""
        unmeasurable = pattern.attrib.keys() & {"href", "transform", "transform-origin", "overflow"}
        if pattern in self._in_progress or unmeasurable:
            raise ValueError(pattern.tag)
        if pattern.get("patternUnits") == _OWN_UNITS:
            tile = geometry.frame(pattern.attrib, viewport)
        else:
            tile = geometry.frame(pattern.attrib, (1, 1)).through(onto(box))
        view = into(into(view, geometry.matrix_of(pattern.get("patternTransform", ""))), onto(tile))
        seen = box_round(view)
        view = into(view, transform(math.floor(seen.left + 1e-4), math.floor(seen.top + 1e-4)))
        view = view if WHOLE.holds(box_round(view), 1e-4) else view_of(WHOLE)
        view = tuple((x * tile.width, y * tile.height) for x, y in view)
        if content := geometry.view_box(pattern):
            view = into(view, geometry.fitting(pattern, content, Bounds(0, 0, tile.width, tile.height)))
        elif pattern.get("patternContentUnits") == _BOX_UNITS:
            view = into(view, transform(scale=(box.width, box.height)))
        self._content(pattern, view, viewport)

    def _text(self, element: Element, view: View, style: Style, viewport: Size) -> Bounds | None:
        if element.tag == "text" or {"x", "y"} <= element.attrib.keys():
            with suppress(ValueError):
                view = within(view, geometry.text_box(element, style, viewport))
        spans = [span for span in element if view and not (is_hidden(span) or _is_transparent(span, style))]
        boxes = [self._text(span, view, _inheriting(span, style), viewport) for span in spans]
        own_words = "".join([element.text or "", *(span.tail or "" for span in element)]).strip()
        if view and own_words and _is_painted(element, style):
            self.legible.add(element)
            self._keep(element)
            self._keep_whole(*self._patterns(style))
        elif not any(boxes):
            return None
        return box_round(view)

    def _linked(self, attributes: Element | Style) -> Iterator[Element]:
        return (self._by_id[link] for link in _links(attributes) if link in self._by_id)

    def _keep(self, element: Element) -> None:
        if element in self.kept:
            return
        self.kept.add(element)
        if element in self._parents:
            self._keep(self._parents[element])
        for target in self._linked(element):
            is_used = element.tag == "use" and target.tag in _USED
            # These were walked, so only their visible parts are needed.
            if is_used or target.tag in ("clipPath", "mask", "pattern"):
                self._keep(target)
            else:
                self._keep_whole(target)

    def _keep_whole(self, *elements: Element) -> None:
        for element in elements:
            if element in self._whole:
                continue
            self._whole.add(element)
            self._keep(element)
            self.legible.add(element)
            if element.tag in ("image", "feImage") and not element.get("href", "#").startswith("#"):
                self.views[element.attrib["href"]].append(view_of(WHOLE))
            self.measured.add(element)
            parts = (part for part in element if _may_show(part, element))
            self._keep_whole(*parts, *self._linked(element))


def _inheriting(element: Element, above: Style) -> Style:
    own = {name: value.strip() for name, value in element.items() if _INHERITED.match(name)}
    return {**above, **{name: value for name, value in own.items() if value != "inherit"}}


def _choices(switch: Element) -> Iterator[Element]:
    """Its children, as far as the first that is sure to be chosen."""
    for child in switch:
        yield child
        has_test = any(name.startswith(("required", "system")) for name in child.attrib)
        if child.tag in _DRAWN and not has_test and not is_hidden(child):
            return


def _is_transparent(element: Element, style: Style) -> bool:
    return "is-clip" not in style and bool(_ZERO.fullmatch(element.get("opacity", "1")))


def _may_show(element: Element, parent: Element) -> bool:
    """What can be told without measuring."""
    if element.tag not in _DRAWN:
        return element.tag not in ("defs", "symbol")
    is_unseen = element.get("visibility") == "hidden" and element.find(".//*[@visibility='visible']") is None
    return not (
        is_hidden(element) or is_unseen or (parent.tag != "clipPath" and _is_transparent(element, {}))
    )


def _has_markers(style: Style) -> bool:
    return any(name.startswith("marker") and value != "none" for name, value in style.items())


def _is_painted(element: Element, style: Style) -> bool:
    if style.get("visibility", "").lower() in ("hidden", "collapse"):
        return False
    paints = (
        not (_CLEAR.fullmatch(style.get(name, usual)) or _ZERO.fullmatch(style.get(f"{name}-opacity", "1")))
        for name, usual in (("fill", "black"), ("stroke", "none"))
    )
    return element.tag == "image" or "is-clip" in style or _has_markers(style) or any(paints)
