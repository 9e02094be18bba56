"""Recolours pictures. An SVG is read once, with a slot for each colour, and each recolouring fills the slots."""

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from msgspec.structs import replace

from playpress.art.colours import grey_of, pale_of
from playpress.art.model import SLOT, Art, Name, RasterArt, Recolouring, Typeface, VectorArt
from playpress.base.diagnostics import Diagnostic

FILL, LINE, PICTURE, GREY_FILTER = "f", "l", "p", "g"  # the first letter of a slot

_GREYING = {
    "primitive": '<feColorMatrix type="saturate" values="0" color-interpolation-filters="sRGB"/>',
    "function": " grayscale(1)",
}


class Drawing(NamedTuple):
    """An SVG before recolouring. Every second item of `parts` is a slot."""

    name: Name
    parts: list[str]
    size: tuple[float, float]
    has_filters: bool
    length: int  # of its markup, with the SVGs inside it written out
    pictures: Sequence["Drawing | RasterArt"] = ()
    typefaces: tuple[Typeface, ...] = ()
    warnings: tuple[Diagnostic, ...] = ()

    @property
    def aspect(self) -> float:
        return self.size[0] / self.size[1]

    def colours(self) -> set[str]:
        """Those that a swap can change, in this drawing and the ones inside it."""
        own = {slot[1:] for slot in self.parts[1::2] if slot[0] in (FILL, LINE)}
        return own.union(*(picture.colours() for picture in self.pictures if isinstance(picture, Drawing)))

    def recoloured(self, recolouring: Recolouring) -> VectorArt:
        # Reversed, so that the first of two swaps for one colour counts.
        swaps = {FILL: dict(reversed(recolouring.fills)), LINE: dict(reversed(recolouring.lines))}
        pictures: list[Art] = []

        def filled(slot: str) -> str:
            role, value = slot[0], slot[1:]
            if role in swaps:
                unswapped = grey_of(value) if recolouring.grey else value
                colour = recolouring.tint or swaps[role].get(value, unswapped)
                return pale_of(colour) if recolouring.pale and role == FILL else colour
            if role == GREY_FILTER:
                return _GREYING[value] if recolouring.grey else ""
            # A picture inside a mask has no role, and keeps its colours.
            picture = self.pictures[int(slot.removeprefix(PICTURE))]
            pictures.append(recolour(picture, recolouring if role == PICTURE else Recolouring()))
            return f"{SLOT}{len(pictures) - 1}{SLOT}"

        fillings = {slot: filled(slot) for slot in dict.fromkeys(self.parts[1::2])}
        parts = self.parts.copy()
        parts[1::2] = [fillings[slot] for slot in parts[1::2]]
        markup = "".join(parts)
        inputs = [markup, *(art.digest for art in pictures)]
        return VectorArt(
            self.name,
            markup,
            sha256("\n".join(inputs).encode()).hexdigest(),
            self.aspect,
            tuple(pictures),
            self.typefaces,
            self.has_filters or bool(pictures),
            self.warnings,
            recolouring.pale,
        )


Picture = Drawing | RasterArt


def recolour(picture: Picture, recolouring: Recolouring) -> Art:
    if isinstance(picture, Drawing):
        return picture.recoloured(recolouring)
    tint, grey = recolouring.tint, recolouring.grey and not recolouring.tint
    digest = f"{picture.digest} {tint} {grey}" + " pale" * recolouring.pale
    return replace(picture, digest=digest, tint=tint, grey=grey, pale=recolouring.pale)
