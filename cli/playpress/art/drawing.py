"""Recolours pictures. An SVG is read once, with a slot for each colour, and each recolouring fills the slots."""

from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import NamedTuple

from msgspec.structs import replace

from playpress.art.colours import LIGHT, PALE, grey_of, pale_of
from playpress.art.model import SLOT, Art, Name, RasterArt, Recolouring, Typeface, VectorArt
from playpress.base.diagnostics import Diagnostic

FILL, LINE, PICTURE, GREY_FILTER = "f", "l", "p", "g"  # the first letter of a slot

_NEARLY_BLACK, _MID_GREY, _NEARLY_WHITE = "#282828", "#808080", "#e0e0e0"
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
        own = {slot[1:] for slot in set(self.parts[1::2]) if slot[0] in (FILL, LINE)}
        return own.union(*(picture.colours() for picture in self.pictures if isinstance(picture, Drawing)))

    def _lightener(self, is_grey: bool) -> Callable[[str, str], str]:
        """Lines and black details stay. In grey, patches turn white if there are lines to part them."""
        has_lines = any(slot[0] == LINE and grey_of(slot[1:]) < _MID_GREY for slot in self.parts[1::2])
        has_details = len(self.colours()) > 1
        kept = LIGHT if not is_grey else 0 if has_lines else PALE

        def lighten(colour: str, role: str) -> str:
            if role == LINE or (has_details and grey_of(colour) < _NEARLY_BLACK):
                return "#000000" if is_grey and colour < _NEARLY_WHITE else colour
            return pale_of(colour, kept)

        return lighten

    def fillings(self, recolouring: Recolouring) -> tuple[dict[str, str], list[Art]]:
        """What goes in each slot, and the pictures that these refer to."""
        # Reversed, so that the first of two swaps for one colour counts.
        swaps = {FILL: dict(reversed(recolouring.fills)), LINE: dict(reversed(recolouring.lines))}
        pictures: list[Art] = []
        lighten = self._lightener(recolouring.grey) if recolouring.light else None

        def filled(slot: str) -> str:
            role, value = slot[0], slot[1:]
            if role in swaps:
                unswapped = grey_of(value) if recolouring.grey else value
                unswapped = lighten(unswapped, role) if lighten else unswapped
                colour = recolouring.tint or swaps[role].get(value, unswapped)
                return pale_of(colour) if recolouring.pale and role == FILL else colour
            if role == GREY_FILTER:
                return _GREYING[value] if recolouring.grey else ""
            # A picture inside a mask has no role, and keeps its colours.
            picture = self.pictures[int(slot.removeprefix(PICTURE))]
            pictures.append(recolour(picture, recolouring if role == PICTURE else Recolouring()))
            return f"{SLOT}{len(pictures) - 1}{SLOT}"

        return {slot: filled(slot) for slot in dict.fromkeys(self.parts[1::2])}, pictures

    def recoloured(self, recolouring: Recolouring) -> VectorArt:
        fillings, pictures = self.fillings(recolouring)
        parts = self.parts.copy()
        parts[1::2] = map(fillings.__getitem__, parts[1::2])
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
    light = recolouring.light and picture.is_raw
    return replace(
        picture, digest=digest + " light" * light, tint=tint, grey=grey, pale=recolouring.pale, light=light
    )
