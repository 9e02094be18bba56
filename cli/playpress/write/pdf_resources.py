"""The named objects that a PDF's operators refer to: forms, pictures, shadings and opacities."""

import re
import zlib
from collections.abc import Hashable, Mapping
from typing import Any

from msgspec.structs import replace

from playpress.art import Art
from playpress.base.geometry import Bounds
from playpress.compose.scene import Gradient
from playpress.write.numbers import numbers
from playpress.write.pdf_art import Picture
from playpress.write.reportlab_objects import PDFDictionary, PDFObjectReference, Written

_USES = re.compile(r"/([XGS]\d+) (?:Do|gs|sh)")
_SECTIONS = {"X": "XObject", "G": "ExtGState", "S": "Shading"}
# A form is clipped to its box, and the piece that it stands in does the real clipping.
_EVERYWHERE = "[-30000 -30000 30000 30000]"


def names_in(operators: str) -> frozenset[str]:
    return frozenset(_USES.findall(operators))


class Resources:
    def __init__(self, document: Any, pictures: Mapping[Art, Picture]) -> None:
        self._document = document
        self._objects: dict[str, Any] = {}
        self._names: dict[object, str] = {}
        self._dictionaries: dict[Hashable, tuple[set[str], PDFDictionary, PDFObjectReference]] = {}
        self._art = {art: self._add("X", art, picture.reference) for art, picture in pictures.items()}
        self._see_through = {name for art, name in self._art.items() if pictures[art].has_transparency}

    def art(self, art: Art) -> str:
        return self._art[art]

    def form(self, operators: str, is_group: bool = False) -> str:
        if name := self._names.get((operators, is_group)):
            return name
        group = "<</S/Transparency>>" if is_group else ""
        names = names_in(operators)
        name = self._add("X", (operators, is_group), self._form(operators, names, _EVERYWHERE, group))
        if is_group or self.has_transparency(names):
            self._see_through.add(name)
        return name

    def has_transparency(self, names: frozenset[str]) -> bool:
        return not self._see_through.isdisjoint(names)

    def opacity(self, opacity: float) -> str:
        share = numbers((opacity,))
        return self._names.get(share) or self._add("G", share, f"<</ca {share}/CA {share}>>")

    def shading(self, gradient: Gradient) -> str:
        return self._names.get(gradient) or self._add("S", gradient, _shading(gradient))

    def fade(self, gradient: Gradient, box: Bounds) -> str:
        """A soft mask, as white as the gradient is solid."""
        if name := self._names.get((gradient, box)):
            return name
        greys = (f"#{f'{round(opacity * 255):02x}' * 3}" for opacity in gradient.opacities)
        stops = tuple((position, grey) for (position, _), grey in zip(gradient.stops, greys, strict=True))
        operators = f"/{self.shading(replace(gradient, stops=stops, opacities=()))} sh"
        mask = self._form(
            operators, names_in(operators), f"[{numbers(box.grown(1))}]", "<</S/Transparency/CS/DeviceRGB>>"
        )
        name = self._add(
            "G", (gradient, box), PDFDictionary({"SMask": PDFDictionary({"S": "/Luminosity", "G": mask})})
        )
        self._see_through.add(name)
        return name

    def _form(self, operators: str, names: frozenset[str], box: str, group: str) -> PDFObjectReference:
        entries = f"/Subtype/Form/BBox{box}{f'/Group{group}' if group else ''}/Resources "
        return self.stream(operators, entries.encode(), self.listing(names))

    def stream(self, operators: str, *entries: bytes | PDFObjectReference) -> PDFObjectReference:
        content = zlib.compress(operators.encode("ascii"))
        self._document.updateSignature(content)
        stream = Written((*entries, b"/Filter/FlateDecode"), content)
        reference: PDFObjectReference = self._document.Reference(stream)
        return reference

    def listing(self, names: frozenset[str], pool: Hashable = None) -> PDFObjectReference:
        """The resource dictionary for these names, shared with streams of the same needs or `pool`."""
        key = names if pool is None else pool
        if key not in self._dictionaries:
            dictionary = PDFDictionary()
            self._dictionaries[key] = set(), dictionary, self._document.Reference(dictionary)
        listed, _, reference = self._dictionaries[key]
        listed |= names
        return reference

    def finish(self, fonts: PDFObjectReference) -> None:
        for names, dictionary, _ in self._dictionaries.values():
            dictionary["Font"] = fonts
            for prefix, section in _SECTIONS.items():
                if entries := {name: self._objects[name] for name in names if name[0] == prefix}:
                    dictionary[section] = PDFDictionary(entries)

    def _add(self, prefix: str, key: object, target: Any) -> str:
        name = self._names[key] = f"{prefix}{len(self._objects) + 1}"
        self._objects[name] = target
        return name


def _shading(gradient: Gradient) -> str:
    stops = [(0.0, gradient.stops[0][1]), *gradient.stops, (1.0, gradient.stops[-1][1])]
    colours = [numbers(tuple(channel / 255 for channel in bytes.fromhex(colour[1:]))) for _, colour in stops]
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
        f"<</ShadingType {3 if gradient.radial else 2}/ColorSpace/DeviceRGB"
        f"/Coords[{numbers(coordinates)}]/Function{function}/Extend[true true]>>"
    )
