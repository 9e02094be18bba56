"""Loads a layout's pictures and fits them to their boxes."""

import math
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from playpress.art import Art, ArtLibrary
from playpress.art.views import WHOLE, box_round, into, onto, view_of
from playpress.base import geometry
from playpress.base.diagnostics import Findings, InputError, Place
from playpress.base.files import MissingFileError
from playpress.base.geometry import Bounds, Size
from playpress.base.settings import Ink
from playpress.compose.boxes import Box
from playpress.compose.cropping import Cropper
from playpress.compose.palette import Palette
from playpress.compose.recolour_checks import missed_by_replacement, missed_colours
from playpress.compose.scene import Group, Image, Node
from playpress.spec import Layout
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
        self._paths: dict[str, tuple[Path, Path]] = {}
        self._checked: set[tuple[Path, tuple[str, ...], Place]] = set()
        self._cropper = Cropper()
        self._has_private = self._has_trims = False

    def cropped(self, face: Group, size: Size, bleed: float) -> Group:
        """The face of a piece, with only what shows of its pictures."""
        return self._cropper.face(face, size, bleed, self._has_trims) if self._has_private else face

    def load(self, values: Mapping[str, Any], settings: Settings, is_pale: bool = False) -> Art:
        key = self._key(values)
        place = settings.place_of(key)
        try:
            recolouring = self._palette.recolouring(values["recolour"], values["tint"], settings)
            path, original = self._find(values[key])
            art = self._library.load(path, replace(recolouring, pale=True) if is_pale else recolouring)
            if key == "file":
                olds = tuple(old for old, _ in values["recolour"])
                self._check_colours(path, original, olds, settings.place_of("recolour"))
        except InputError as error:
            raise error.at(place) from None
        self._findings.add(*(problem.at(place) for problem in art.warnings))
        self._has_private |= art.is_private
        return art

    def draw(self, values: Mapping[str, Any], settings: Settings, piece_bleed: float = 0) -> Box:
        art = self.load(values, settings)
        trim = self._library.trim(self._find(values[self._key(values)])[0])
        own_aspect = art.aspect * (trim.width / trim.height if trim else 1)
        width, height = values["size"]
        if width is None and height is None:
            raise InputError("picture-needs-size", settings.place_of("size"))
        aspect, fit = self._room_for(own_aspect, values)
        width, height = _either(width, height, aspect), _either(height, width, 1 / aspect)
        frame = geometry.centred(width, height).grown(values["bleed"])
        if min(frame.width, frame.height) < 0.001:
            return Box(Group(()), width, height)
        if self._palette.pales(frame) and self._key(values) == "file" and not values["tint"]:
            art = self.load(values, settings, is_pale=True)
        if trim:
            self._has_trims = True
            bleed = values["bleed"] + piece_bleed * (settings.fixed.get("size") == "bleed")
            box = _fitted(own_aspect, frame.grown(-bleed), fit, values["focus"])
            whole = box_round(into(view_of(WHOLE), onto(trim))).through(onto(box))
            clip = geometry.rectangle(box.grown(bleed).within(frame))
            image = Image(art, whole, settings.place_of("file"))
            return Box(Group((image,), clip=clip, bleeds_to=whole), width, height)
        box = _fitted(art.aspect, frame, fit, values["focus"])
        node: Node = Image(art, box, settings.place_of("file"))
        if not frame.holds(box):
            node = Group((node,), clip=geometry.rectangle(frame))
        return Box(node, width, height)

    def _key(self, values: Mapping[str, Any]) -> str:
        return self._ink if values.get(self._ink) else "file"

    def _room_for(self, own_aspect: float, values: Mapping[str, Any]) -> tuple[float, str]:
        """The aspect of a picture's box, and how to fill it. A replacement gets the box of the original."""
        path, original = self._find(values[self._key(values)])
        if path == original:
            return own_aspect, values["fit"]
        aspect = self._library.load(original).aspect
        if values["fit"] == "cover" or values["bleed"]:
            return aspect, "cover"
        return aspect, values["fit"] if math.isclose(aspect, own_aspect, rel_tol=_SAME_SHAPE) else "contain"

    def _check_colours(self, path: Path, original: Path, olds: tuple[str, ...], place: Place) -> None:
        if (path, olds, place) in self._checked:
            return
        self._checked.add((path, olds, place))
        colours = self._library.colours(path)
        if path == original:
            self._findings.add(*missed_colours(path, colours, olds, self._palette, place))
        else:
            self._findings.add(*missed_by_replacement(path, colours, olds, self._palette))

    def _find(self, name: str) -> tuple[Path, Path]:
        if name not in self._paths:
            if not name:
                raise MissingFileError("picture-name-empty")
            self._paths[name] = self._layout.finder.picture(name)
        return self._paths[name]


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
