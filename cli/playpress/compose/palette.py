"""Resolves colours for one ink mode."""

import re
from collections.abc import Mapping
from typing import Any

from playpress.art import Recolouring
from playpress.art.colours import grey_of, parse_colour
from playpress.base.diagnostics import InputError, Place, did_you_mean, quoted
from playpress.job.settings import Ink
from playpress.scene.nodes import Colour
from playpress.spec.expressions import Env
from playpress.spec.model import Settings

_HEX = re.compile(r"#([0-9a-f]{3}){1,2}")
# White comes first, so that an entry for white lettering does not change every white patch.
_BUILT_IN: dict[str, dict[str, Any]] = {
    "white": {"colour": "#ffffff"},
    "ink": {"colour": "#231a2e", "mono": "#000000"},
}


class Palette:
    """`fill` gives the colour for an area, and `line` for a stroke or text."""

    def __init__(self, entries: Mapping[str, Settings], env: Env, ink: Ink) -> None:
        self._ink = ink
        self.entries = _BUILT_IN | {name: entry(env) for name, entry in entries.items()}
        self.places = {name: entry.place for name, entry in entries.items()}
        self._resolved: dict[str, dict[str, Colour]] = {"fill": {}, "line": {}}
        self._swaps: dict[str, dict[Colour, Colour]] = {"fill": {}, "line": {}}
        for name, entry in self.entries.items():
            try:
                for role in self._resolved:
                    self._resolved[role][name] = self._in_mode(name, entry.get(ink), role)
                    self._swaps[role].setdefault(self.base(name), self._resolved[role][name])
            except InputError as error:
                raise error.at(self.places.get(name)) from None

    def fill(self, written: str | None, place: Place) -> Colour | None:
        return self._colour(written, "fill", place)

    def line(self, written: str | None, place: Place) -> Colour | None:
        return self._colour(written, "line", place)

    def solid(self, written: str, role: str, place: Place) -> Colour:
        if (colour := self._colour(written, role, place)) is None:
            raise InputError("this needs a colour", place, 'Give one, like red or "#d62839".')
        return colour

    def recolouring(self, swaps: tuple[tuple[str, str], ...], tint: str | None, place: Place) -> Recolouring:
        """What to change in a picture: the layout's own swaps, and then the ink mode's."""
        changes = []
        for role, by_mode in self._swaps.items():
            own = {self.base(old): self.solid(new, role, place) for old, new in swaps}
            changes.append(tuple(sorted((old, new) for old, new in (by_mode | own).items() if old != new)))
        return Recolouring(changes[0], changes[1], self.line(tint, place), grey=self._ink == "mono")

    def base(self, written: str) -> Colour:
        """A colour as it is in full colour."""
        seen = set()
        while (name := written if written in self.entries else written.strip().lower()) in self.entries:
            if name in seen:
                break
            seen.add(name)
            written = self.entries[name]["colour"]
        return self._literal(name.lower())

    def _literal(self, name: str) -> Colour:
        if _HEX.fullmatch(name):
            return name if len(name) == 7 else "#" + "".join(digit * 2 for digit in name[1:])
        if name == "black":  # mono palettes all have it, and need not wait for the CSS parser
            return "#000000"
        if name.isalpha() and (parsed := parse_colour(name)) and parsed[1] == 1:
            return parsed[0]
        if name in self.entries:
            raise InputError(
                f"the colour {quoted(name)} is defined by itself", hint='Give it one, like "#d62839".'
            )
        if _HEX.fullmatch(f"#{name}") or name.startswith("#"):
            hint = 'Write # and six hex digits, like "#d62839".'
            hint += " For see-through, use `opacity`." * (len(name) in (5, 9))
        else:
            from coloraide.css.color_names import name2val_map

            hint = did_you_mean(name, [*self.entries, *(css for css in name2val_map if css != "transparent")])
        raise InputError(f"there is no colour {quoted(name)}", hint=hint)

    def _colour(self, written: str | None, role: str, place: Place) -> Colour | None:
        known = self._resolved[role]
        if written in known:
            return known[written]
        if not written or written.strip().lower() == "none":
            return None
        try:
            base = self.base(written)
        except InputError as error:
            raise error.at(place) from None
        colour = known.get(written.strip().lower()) or self._swaps[role].get(base) or self._toned(base)
        known[written] = colour
        return colour

    def _in_mode(self, name: str, replacement: str | dict[str, str] | None, role: str) -> Colour:
        if self._ink == "colour":
            return self.base(name)
        written = replacement.get(role) if isinstance(replacement, dict) else replacement
        if written == "ink" and name != "ink":
            return self._resolved[role]["ink"]
        return self._toned(self.base(written or name))

    def _toned(self, colour: Colour) -> Colour:
        return grey_of(colour) if self._ink == "mono" else colour
