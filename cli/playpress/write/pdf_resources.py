"""The named objects that a PDF's operators refer to: forms, pictures, shadings and opacities."""

import re
from collections.abc import Mapping
from hashlib import sha256
from typing import Any, NamedTuple

from msgspec.structs import replace

from playpress.art import Art
from playpress.art.model import PdfObjects
from playpress.art.pdf_objects import pdf_objects
from playpress.base.geometry import Bounds
from playpress.base.progress import Progress, silent
from playpress.compose.scene import Gradient
from playpress.write.numbers import numbers, rgb
from playpress.write.pdf_file import (
    Dictionary,
    Document,
    RawObject,
    Reference,
    add,
    add_stream,
)
from playpress.write.pdf_fonts import FONTS

# A PDF for a press has sRGB wherever this would be.
DEVICE_RGB = "/DeviceRGB"

_USES = re.compile(r"/([XGS]\d+) (?:Do|gs|sh)")
_SECTIONS = {"X": "XObject", "G": "ExtGState", "S": "Shading"}
# A form is clipped to its box, and the piece that it is in does the real clipping.
_EVERYWHERE = "[-30000 -30000 30000 30000]"
_TRANSPARENCY = re.compile(rb"/SMask(?!\s*/None)|/(?:ca|CA)\s+[0.]|/BM\s*/(?!Normal)|/S\s*/Transparency")


class Picture(NamedTuple):
    reference: Reference
    has_transparency: bool


def embed_art(
    doc: Document,
    sizes: Mapping[Art, tuple[float, float]],
    dpi: int = 300,
    progress: Progress = silent,
    rgb_space: str = DEVICE_RGB,
) -> dict[Art, Picture]:
    """An XObject for each picture, which fills the unit square. `sizes` holds its largest size, in mm."""
    return {
        art: _add_picture(doc, objects, rgb_space)
        for art, objects in pdf_objects(sizes, dpi, progress).items()
    }


def _add_picture(doc: Document, objects: PdfObjects, rgb_space: str) -> Picture:
    """Objects are named by their content, so that what two pictures share is stored once."""
    names: list[str] = []
    for item in objects:
        digest = sha256(b"".join(p if isinstance(p, bytes) else names[p].encode() for p in item.body))
        digest.update(item.stream or b"")
        name = f"Art{digest.hexdigest()[:32]}"
        if name not in doc.idToObject:
            body = [
                part.replace(b"/DeviceRGB", rgb_space.encode())
                if isinstance(part, bytes)
                else Reference(names[part])
                for part in item.body
            ]
            add(doc, RawObject(body, item.stream), name)
        names.append(name)
    syntax = b"".join(part for item in objects for part in item.body if isinstance(part, bytes))
    return Picture(Reference(names[-1]), bool(_TRANSPARENCY.search(syntax)))


def names_in(operators: str) -> frozenset[str]:
    return frozenset(_USES.findall(operators))


class Resources:
    def __init__(
        self, document: Document, pictures: Mapping[Art, Picture], rgb_space: str = DEVICE_RGB
    ) -> None:
        self._rgb_space = rgb_space
        self._document = document
        self._objects: dict[str, Any] = {}
        self._names: dict[object, str] = {}
        self._listings: dict[frozenset[str], Reference] = {}
        self._art = {art: self._add("X", art, picture.reference) for art, picture in pictures.items()}
        self._see_through = {name for art, name in self._art.items() if pictures[art].has_transparency}

    def art(self, art: Art) -> str:
        return self._art[art]

    def form(self, operators: str, is_group: bool = False) -> str:
        if name := self._names.get((operators, is_group)):
            return name
        group = {"Group": "<</S/Transparency>>"} if is_group else {}
        name = self._add("X", (operators, is_group), self._form(operators, _EVERYWHERE, **group))
        if is_group or self.has_transparency(names_in(operators)):
            self._see_through.add(name)
        return name

    def has_transparency(self, names: frozenset[str]) -> bool:
        return not self._see_through.isdisjoint(names)

    def opacity(self, opacity: float) -> str:
        share = numbers((opacity,))
        return self._names.get(share) or self._add("G", share, f"<</ca {share}/CA {share}>>")

    def shading(self, gradient: Gradient) -> str:
        return self._names.get(gradient) or self._add("S", gradient, _shading(gradient, self._rgb_space))

    def fade(self, gradient: Gradient, box: Bounds) -> str:
        """A soft mask, as white as the gradient is solid."""
        if name := self._names.get((gradient, box)):
            return name
        greys = (f"#{f'{round(opacity * 255):02x}' * 3}" for opacity in gradient.opacities)
        stops = tuple((position, grey) for (position, _), grey in zip(gradient.stops, greys, strict=True))
        operators = f"/{self.shading(replace(gradient, stops=stops, opacities=()))} sh"
        form = self._form(
            operators, f"[{numbers(box.grown(1))}]", Group=f"<</S/Transparency/CS{self._rgb_space}>>"
        )
        mask = Dictionary({"S": "/Luminosity", "G": form})
        name = self._add("G", (gradient, box), Dictionary({"SMask": mask}))
        self._see_through.add(name)
        return name

    def listing(self, names: frozenset[str]) -> Reference:
        """The resource dictionary for these names, which is shared by the streams that use the same ones."""
        if names not in self._listings:
            listing = Dictionary({"Font": FONTS})
            if self._rgb_space != DEVICE_RGB:
                listing["ColorSpace"] = f"<</DefaultRGB{self._rgb_space}>>"
            for prefix, section in _SECTIONS.items():
                if entries := {name: self._objects[name] for name in names if name[0] == prefix}:
                    listing[section] = Dictionary(entries)
            self._listings[names] = add(self._document, listing)
        return self._listings[names]

    def _form(self, operators: str, box: str, **entries: str) -> Reference:
        listing, content = self.listing(names_in(operators)), operators.encode("ascii")
        return add_stream(self._document, content, Subtype="/Form", BBox=box, Resources=listing, **entries)

    def _add(self, prefix: str, key: object, target: Any) -> str:
        name = self._names[key] = f"{prefix}{len(self._objects) + 1}"
        self._objects[name] = target
        return name


def _shading(gradient: Gradient, rgb_space: str) -> str:
    stops = [(0.0, gradient.stops[0][1]), *gradient.stops, (1.0, gradient.stops[-1][1])]
    colours = [rgb(colour) for _, colour in stops]
    # A stretch of no length is a sharp change of colour, and needs no function.
    stretches = [index for index in range(len(stops) - 1) if round(stops[index + 1][0] - stops[index][0], 3)]
    blends = "".join(
        f"<</FunctionType 2/Domain[0 1]/N 1/C0[{colours[i]}]/C1[{colours[i + 1]}]>>" for i in stretches
    )
    bounds = numbers(tuple(stops[index][0] for index in stretches[1:]), 4)
    encode = "0 1 " * len(stretches)
    function = f"<</FunctionType 3/Domain[0 1]/Functions[{blends}]/Bounds[{bounds}]/Encode[{encode}]>>"
    (x, y), (end_x, end_y) = gradient.start, gradient.end
    coordinates = (
        (x, y, 0, x, y, abs(complex(end_x - x, end_y - y))) if gradient.radial else (x, y, end_x, end_y)
    )
    return (
        f"<</ShadingType {3 if gradient.radial else 2}/ColorSpace{rgb_space}"
        f"/Coords[{numbers(coordinates)}]/Function{function}/Extend[true true]>>"
    )
