"""Loads a layout's pictures and fits them to their boxes."""

import math
from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from playpress.art import Art, ArtLibrary, Framing, RasterArt, Recolouring, VectorArt
from playpress.art.views import WHOLE, box_round, into, onto, view_of
from playpress.base import geometry
from playpress.base.diagnostics import Findings, InputError, Place, at_place, note
from playpress.base.files import MissingFileError, shown
from playpress.base.geometry import Bounds, Size
from playpress.base.settings import Ink
from playpress.compose.boxes import Box
from playpress.compose.cropping import Cropper
from playpress.compose.cuts import is_inside
from playpress.compose.palette import Palette, is_large
from playpress.compose.recolour_checks import missed_by_replacement, missed_colours
from playpress.compose.rims import hairline, outline_of, rim_shapes, rims_of
from playpress.compose.scene import BLANK, Colour, Group, Image, Node, Shape, Stroke
from playpress.spec import Layout
from playpress.spec.finder import Found
from playpress.spec.model import Settings

# A picture that was edited or exported again keeps its shape to within this.
_SAME_SHAPE = 0.02


class Pictures:
    def __init__(
        self, layout: Layout, library: ArtLibrary, palette: Palette, ink: Ink, findings: Findings
    ) -> None:
        self._layout = layout
        self._library = library
        self._palette = palette
        self._ink = ink
        self._findings = findings
        self._checked: set[tuple[Path, tuple[str, ...], Place]] = set()
        self._cropper = Cropper()
        self._has_private = self._has_trims = False

    def cropped(self, face: Group, size: Size, bleed: float) -> Group:
        """The face of a piece, with only what shows of its pictures."""
        return self._cropper.face(face, size, bleed, self._has_trims) if self._has_private else face

    def load(self, values: Mapping[str, Any], settings: Settings, frame: Bounds | None = None) -> Art:
        """With its `frame`, a picture that is large enough is made to save ink."""
        key = self._key(values)
        found = self._find(values, settings)
        place = Place(shown(found.path)) if found.is_users else settings.place_of(key)
        with at_place(place):
            recolouring = self._recolouring(found, values, settings, frame)
            art = self._library.load(found.path, recolouring, _framing(found, values))
            if key == "file":
                self._check_colours(found, values, settings.place_of("recolour"))
        self._findings.add(*(problem.at(place) for problem in art.warnings))
        if isinstance(art, RasterArt) and art.kind in ("cut-out", "portrait") and found.choice:
            code = "picture-cut-out" if art.kind == "cut-out" else "picture-framed"
            self._findings.add(note(code, picture=found.path.name, slot=found.slot))
        self._has_private |= art.is_private
        return art

    def draw(self, values: Mapping[str, Any], settings: Settings, piece_bleed: float = 0) -> Box:
        art, found = self.load(values, settings), self._find(values, settings)
        trim = self._library.trim(found.path, _framing(found, values))
        own_aspect = art.aspect * (trim.width / trim.height if trim else 1)
        width, height = values["size"]
        if width is None and height is None:
            raise InputError("picture-needs-size", settings.place_of("size"))
        aspect, fit = self._room_for(own_aspect, found, values)
        width, height = _either(width, height, aspect), _either(height, width, 1 / aspect)
        whole_frame = geometry.centred(width, height).grown(values["bleed"])
        if min(whole_frame.width, whole_frame.height) < 0.001:
            return Box(BLANK, width, height)
        art = self.load(values, settings, whole_frame) if self._ink == "saver" else art
        needs_paint = bool(values["paint"]) and not self._paint_swaps(found, values)
        rims = rims_of(values, settings, self._palette, whole_frame, needs_paint)
        frame = whole_frame.grown(-rims[0][1]) if rims else whole_frame
        focus = (found.choice and not found.choice.zoom and found.choice.focus) or values["focus"]
        node: Node
        if trim:
            self._has_trims = True
            bleed = values["bleed"] + piece_bleed * (settings.fixed.get("size") == "bleed")
            box = _fitted(own_aspect, frame.grown(-bleed), fit, focus)
            whole = box_round(into(view_of(WHOLE), onto(trim))).through(onto(box))
            shows = box.grown(bleed).within(frame)
            image = Image(art, whole, settings.place_of("file"))
            node = Group((image,), clip=geometry.rectangle(shows), bleeds_to=whole)
        else:
            whole = _fitted(art.aspect, frame, fit, focus)
            node, shows = Image(art, whole, settings.place_of("file")), frame
            if not frame.holds(whole):
                node = Group((node,), clip=geometry.rectangle(frame))
        # In line art, a drawing that is made of patches would have no edge.
        needs_edge = self._ink == "mono" and _is_figure(found, values) and isinstance(art, VectorArt)
        if not (rims or needs_edge):
            return Box(node, width, height)
        edge = with_holes = geometry.rectangle(shows)
        if shows.holds(whole):
            shape = self._library.silhouette(found.path, _framing(found, values))
            edge, with_holes = outline_of(shape.edges, whole), outline_of(shape.edges + shape.holes, whole)
        nodes: list[Node] = [*rim_shapes(rims, with_holes, settings), node]
        if values["trace"]:
            colour, reach = rims[0]
            nodes = [Shape(edge, "#ffffff", Stroke(colour, 2 * reach), settings.place)] if edge else []
        elif needs_edge and edge:
            nodes.append(Shape(with_holes, None, Stroke("#000000", hairline(frame)), settings.place))
        return Box(Group(tuple(nodes)), width, height)

    def is_solid(self, name: str, x: float, y: float) -> bool:
        """Whether the point lies inside the picture's edge."""
        path = self._layout.finder.picture(name).path
        with at_place(Place(shown(path))):
            loops = self._library.silhouette(path).edges
        rings = ([complex(*point) for point in (*loop, loop[0])] for loop in loops)
        return is_inside(complex(x, y), [edge for ring in rings for edge in pairwise(ring)])

    def _colours(self, found: Found, values: Mapping[str, Any]) -> set[Colour] | None:
        return self._library.colours(found.path, _framing(found, values))

    def _key(self, values: Mapping[str, Any]) -> str:
        return self._ink if values.get(self._ink) else "file"

    def _recolouring(
        self, found: Found, values: Mapping[str, Any], settings: Settings, frame: Bounds | None
    ) -> Recolouring:
        palette = self._palette
        swaps = self._paint_swaps(found, values) + values["recolour"]
        recolouring = palette.recolouring(swaps, values["tint"], settings)
        if swaps and self._ink != "mono" and (values["paint"] or found.is_users):
            from playpress.compose.painting import with_own_shades

            colours = self._colours(found, values) or set()
            recolouring = with_own_shades(recolouring, colours, swaps, palette, settings.place)
        if values["tint"]:
            return recolouring
        if _is_figure(found, values):
            return replace(recolouring, light=self._ink == "mono" or bool(frame and is_large(frame)))
        # No `saver` colour reaches a photo that covers an area.
        is_photo = found.choice and self._colours(found, values) is None
        pales = is_large if is_photo and values["fit"] == "cover" else palette.pales
        is_pale = frame and pales(frame)
        return replace(recolouring, pale=True) if is_pale and self._key(values) == "file" else recolouring

    def _paint_swaps(self, found: Found, values: Mapping[str, Any]) -> tuple[tuple[str, str], ...]:
        if not values["paint"] or not (colours := self._colours(found, values)):
            return ()
        from playpress.compose.painting import paint_swaps

        return paint_swaps(colours, values["paint"], self._palette)

    def _room_for(self, own_aspect: float, found: Found, values: Mapping[str, Any]) -> tuple[float, str]:
        """The aspect of a picture's box, and how to fill it. A replacement gets the box of the original."""
        if found.path == found.original:
            return own_aspect, values["fit"]
        aspect = self._library.load(found.original).aspect
        if values["fit"] == "cover" or values["bleed"]:
            return aspect, "cover"
        return aspect, values["fit"] if math.isclose(aspect, own_aspect, rel_tol=_SAME_SHAPE) else "contain"

    def _check_colours(self, found: Found, values: Mapping[str, Any], place: Place) -> None:
        path, olds = found.path, tuple(old for old, _ in values["recolour"])
        if (path, olds, place) in self._checked or values["paint"]:
            return
        self._checked.add((path, olds, place))
        colours = self._colours(found, values)
        if not found.is_users:
            self._findings.add(*missed_colours(path, colours, olds, self._palette, place))
        # Where a figure's colour matters, `paint` gives it.
        elif not _is_figure(found, values) and (colours is not None or not found.choice):
            self._findings.add(*missed_by_replacement(path, colours, olds, self._palette))

    def _find(self, values: Mapping[str, Any], settings: Settings) -> Found:
        try:
            if not (name := values[key := self._key(values)]):
                raise MissingFileError("picture-name-empty")
            return self._layout.finder.picture(name)
        except InputError as error:
            raise error.at(settings.place_of(key)) from None


def _framing(found: Found, values: Mapping[str, Any]) -> Framing:
    """The user's choice comes first. A figure's photo is then judged by what it shows."""
    if not (choice := found.choice):
        return Framing(cutout=bool(values["cutout"]))
    cutout = choice.cutout if choice.cutout is not None or found.is_figure else bool(values["cutout"])
    focus = choice.focus and (float(choice.focus[0]), float(choice.focus[1]))
    return Framing(cutout, found.is_figure, focus, float(choice.zoom or 1), int(choice.turn or 0) % 360)


def _is_figure(found: Found, values: Mapping[str, Any]) -> bool:
    return found.is_figure or bool(_framing(found, values).cutout)


def _either(side: float | None, other: float, ratio: float) -> float:
    return other * ratio if side is None else side


def _fitted(aspect: float, frame: Bounds, fit: str, focus: tuple[float, float]) -> Bounds:
    if fit == "stretch":
        return frame
    width = (max if fit == "cover" else min)(frame.width, frame.height * aspect)
    height = width / aspect
    if fit == "contain":
        return geometry.centred(width, height)
    # The focus goes as near the centre as it can without uncovering an edge.
    left = min(frame.left, max(frame.right - width, -focus[0] * width))
    top = min(frame.top, max(frame.bottom - height, -focus[1] * height))
    return Bounds(left, top, left + width, top + height)
