"""Warns where a `recolour` or a changed palette entry does not reach a picture, and says what to write."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from playpress.base import files
from playpress.base.diagnostics import Diagnostic, Place, warning
from playpress.base.wording import listed, phrase
from playpress.compose.palette import Palette, Scheme
from playpress.compose.scene import Colour
from playpress.spec.yaml_nodes import Map, Scalar
from playpress.spec.yaml_reader import read_yaml

_COLOURS_SHOWN = 8


def missed_colours(
    path: Path, colours: set[Colour] | None, olds: tuple[str, ...], palette: Palette, place: Place
) -> Iterator[Diagnostic]:
    """`colours` are the picture's, or None for pixels. `olds` are those that its `recolour` at `place` swaps."""
    if colours is None:
        if olds:
            yield warning("recolour-needs-svg", place, name=path.name)
        return
    scheme = palette.scheme
    missing = [old for old in olds if colours.isdisjoint(palette.matches(old))]
    left = _left_in_copy(path, colours, scheme) or _left_beside_shades(colours, olds, missing, scheme)
    for name, colour in left.items():
        yield warning(
            "pictures-keep-old-colour",
            scheme.place_of(name),
            value=name,
            colour=scheme.printed(name),
            painted=colour,
        )
    # One list of swaps may serve many pictures, so a picture need have only one of its colours.
    if olds and len(missing) == len(olds) and not left:
        some, entry = listed(sorted(colours), _COLOURS_SHOWN), scheme.entry_for(olds[0])
        code = "swap-or-give-painted" if entry and scheme.place_of(entry) else "swap-another-colour"
        hint = phrase(code, colours=some, entry=entry) if colours else None
        yield warning("recolour-finds-nothing", place, hint=hint, name=path.name)


def missed_by_replacement(
    path: Path, colours: set[Colour] | None, olds: tuple[str, ...], palette: Palette
) -> Iterator[Diagnostic]:
    """The `recolour` is the game's, so the cure lies in the user's picture."""
    if olds and not any(palette.matches(old) & (colours or set()) for old in olds):
        painted = palette.scheme.painted.get(olds[0], olds[0])
        yield warning("replacement-not-recoloured", Place(files.shown(path)), painted=painted)


def _left_in_copy(path: Path, colours: set[Colour], scheme: Scheme) -> dict[str, Colour]:
    """In a copy of a built-in picture, the built-in palette says which entry each colour was."""
    if path.is_relative_to(files.ASSETS):
        return {}
    return {
        name: colour
        for game in (ours.parent.name for ours in files.originals_of(path))
        for name, colour in _painted_in(game).items()
        if colour in colours and scheme.place_of(name) and scheme.painted[name] != colour
        if _is_palette_of(game, scheme)
    }


def _is_palette_of(game: str, scheme: Scheme) -> bool:
    """Another game may borrow a picture, and have a `cream` of its own."""
    names = _painted_in(game)
    return 2 * sum(bool(scheme.place_of(name)) for name in names) > len(names)


def _left_beside_shades(
    colours: set[Colour], olds: tuple[str, ...], missing: list[str], scheme: Scheme
) -> dict[str, Colour]:
    """A picture that has `red-shade` but no `red`, and a colour like that shade which no entry claims."""
    left = {}
    unnamed = sorted(colours.difference(scheme.painted.values()))
    for shade in olds:
        parent = scheme.parent_of(shade)
        if unnamed and parent in missing and shade in scheme.painted and shade not in missing:
            from playpress.compose.shades import distance, has_similar_hue

            painted = scheme.painted[shade]
            similar = [
                (distance(colour, painted), colour) for colour in unnamed if has_similar_hue(colour, painted)
            ]
            if parent and similar and not scheme.entries[parent].get("painted"):
                left[parent] = min(similar)[1]
    return left


@cache
def _painted_in(game: str) -> dict[str, Colour]:
    painted = {}
    for path in sorted((files.LAYOUTS / game).glob("*.yaml")):
        top = read_yaml(path) if b"painted: " in path.read_bytes() else None
        palette = top.items.get("palette") if isinstance(top, Map) else None
        for name, entry in palette.items.items() if isinstance(palette, Map) else ():
            if isinstance(entry, Map) and isinstance(colour := entry.items.get("painted"), Scalar):
                painted[name] = colour.text.lower()
    return painted
