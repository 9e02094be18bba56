"""Paints a user's drawing in a seat's colour, with the shades that it has of its own."""

from msgspec.structs import replace

from playpress.art import Recolouring
from playpress.base.diagnostics import Place
from playpress.compose.palette import Palette
from playpress.compose.scene import Colour
from playpress.compose.shades import has_similar_hue, is_neutral, shifted

Swaps = tuple[tuple[str, str], ...]


def paint_swaps(colours: set[Colour], paint: str, palette: Palette) -> Swaps:
    """The `recolour` that paints a drawing with these colours, or none if it has no one main colour."""
    scheme = palette.scheme
    cued = [name for name, entry in palette.entries.items() if entry.get("cue")]
    roots = [name for name in palette.entries if not scheme.parent_of(name) and name != "ink"]
    candidates = cued or [name for name in roots if not is_neutral(scheme.painted[name])]
    coloured = {colour for colour in colours - palette.matches("ink") if not is_neutral(colour)} or colours
    # Of several, the one that is shaded most is the body's.
    shaded = {
        name: sum(bool(palette.matches(shade) & colours) for shade in _family(name, palette))
        for name in candidates
        if palette.matches(name) & colours
    }
    mains = [name for name, count in shaded.items() if count == max(shaded.values())] or sorted(coloured)
    if len(mains) != 1:
        return ()
    family = {name: paint + name.removeprefix(mains[0]) for name in _family(mains[0], palette)}
    # An entry such as `red-bold` may be the main colour again, with other inks. The main one counts.
    shades = [name for name in family if not palette.matches(name) & palette.matches(mains[0])]
    return (mains[0], paint), *((name, family[name]) for name in shades if family[name] in palette.entries)


def with_own_shades(
    recolouring: Recolouring, colours: set[Colour], swaps: Swaps, palette: Palette, place: Place
) -> Recolouring:
    """A drawing's shades of a swapped colour follow it, unless the palette or a swap has a use for them."""
    fills, lines = list[tuple[Colour, Colour]](), list[tuple[Colour, Colour]]()
    swapped = {old for old, _ in swaps}
    for old, new in swaps:
        found = sorted(palette.matches(old) & colours)
        if not found or palette.scheme.parent_of(old) in swapped:
            continue
        others = swapped | (palette.entries.keys() - _family(old, palette))
        for shade in sorted(colours.difference(*map(palette.matches, others))):
            if has_similar_hue(shade, found[0]):
                fills.append((shade, shifted(shade, found[0], palette.solid(new, "fill", place))))
                lines.append((shade, shifted(shade, found[0], palette.base(new))))
    return replace(recolouring, fills=(*fills, *recolouring.fills), lines=(*lines, *recolouring.lines))


def _family(name: str, palette: Palette) -> list[str]:
    return [each for each in palette.entries if palette.scheme.parent_of(each) == name]
