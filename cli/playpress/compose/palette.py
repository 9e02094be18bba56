"""Resolves a layout's colours: first in full colour, and then for one ink mode."""

import re
from collections.abc import Mapping
from typing import Any

from playpress.art import Recolouring
from playpress.art.colours import grey_of, parse_colour
from playpress.base.diagnostics import InputError, Place, at_place
from playpress.base.geometry import Bounds
from playpress.base.settings import Ink
from playpress.base.wording import did_you_mean, phrase
from playpress.compose.scene import Colour
from playpress.spec.expressions import Env
from playpress.spec.model import Settings

# In mm. What is no longer than the first, or no thicker than the second, is an accent and keeps its colour.
_ACCENT_LENGTH, _ACCENT_THICKNESS = 15, 2


_HEX = re.compile(r"#([0-9a-f]{3}){1,2}")
# White comes first, so that an entry for white lettering does not change every white patch.
_BUILT_IN: dict[str, dict[str, Any]] = {
    "white": {"colour": "#ffffff"},
    "ink": {"colour": "#231a2e", "mono": "#000000"},
}


def is_large(area: Bounds) -> bool:
    """Whether it is too large to be an accent, which keeps its colour when ink is saved."""
    thickness, length = sorted((area.width, area.height))
    return length > _ACCENT_LENGTH and thickness > _ACCENT_THICKNESS


class Scheme:
    """An entry is changed when its `colour` is not its `painted`. Then `red-shade` follows `red`."""

    def __init__(self, settings: Mapping[str, Settings], env: Env) -> None:
        self._settings = settings
        self.entries = _BUILT_IN | {name: entry(env) for name, entry in settings.items()}
        self.painted: dict[str, Colour] = {}
        self._written: dict[str, Colour] = {}
        for name in self.entries:
            try:
                self._written[name] = self.literal(self._follow_names(name)[1])
                painted = self.entries[self._follow_names(name, "painted")[0]].get("painted")
                self.painted[name] = self.literal(painted) if painted else self._written[name]
            except InputError as error:
                raise error.at(self.place_of(name, "painted" if name in self._written else "")) from None
        self._owners = {colour: name for name, colour in reversed(self.painted.items())}
        self._printed: dict[str, Colour] = {}

    def place_of(self, name: str, key: str = "") -> Place | None:
        return self._settings[name].place_of(key) if name in self._settings else None

    def entry_for(self, written: str) -> str | None:
        name = written if written in self.entries else written.strip().lower()
        return name if name in self.entries else None

    def printed(self, written: str) -> Colour:
        """An entry's colour, or a colour that is written out."""
        if (name := self.entry_for(written)) is None:
            return self.literal(written)
        if name not in self._printed:
            # Set first, so that an entry which is defined by its own shade does not recurse for ever.
            colour = self._printed[name] = self._written[name]
            if (last := self._follow_names(name)[0]) != name and self._written[last] == colour:
                self._printed[name] = self.printed(last)
            elif colour == self.painted[name]:
                self._printed[name] = self._shifted_with(self.parent_of(name), colour, name, "colour")
        return self._printed[name]

    def for_mode(self, name: str, mode: str, written: str) -> Colour:
        """A colour under an entry's `saver` or `mono`, which was chosen to go with the painted one."""
        if self.entry_for(written):
            return self.printed(written)
        colour = self.literal(written)
        leader = self._owners.get(colour) or (name if self.is_changed(name) else self.parent_of(name))
        return self._shifted_with(leader, colour, name, mode)

    def is_changed(self, name: str) -> bool:
        return bool(self.entries[name].get("painted")) and self._written[name] != self.painted[name]

    def differs(self, name: str) -> bool:
        """Whether it is changed, or follows one that is."""
        return self.printed(name) != self.painted[name]

    def parent_of(self, name: str) -> str | None:
        """`red` for `red-shade`."""
        parent = name.rpartition("-")[0]
        return parent if parent in self.entries else None

    def literal(self, written: str) -> Colour:
        name = written.strip().lower()
        if _HEX.fullmatch(name):
            return name if len(name) == 7 else "#" + "".join(digit * 2 for digit in name[1:])
        if name == "black":  # mono palettes all have it, and need not wait for the CSS parser
            return "#000000"
        if name.isalpha() and (parsed := parse_colour(name)) and parsed[1] == 1:
            return parsed[0]
        if name in self.entries:
            raise InputError("colour-defined-by-itself", value=name)
        if _HEX.fullmatch(f"#{name}") or name.startswith("#"):
            hint = phrase("colour-with-alpha") if len(name) in (5, 9) else None
        else:
            from coloraide.css.color_names import name2val_map

            hint = did_you_mean(name, [*self.entries, *(css for css in name2val_map if css != "transparent")])
        raise InputError("no-such-colour", hint=hint, value=written)

    def _follow_names(self, name: str, unless: str = "") -> tuple[str, str]:
        """Follow entries that name one another, to the last or to one with the key `unless`; and its colour."""
        seen = {name}
        while not self.entries[name].get(unless):
            named = self.entry_for(self.entries[name]["colour"])
            if named is None or named in seen:
                break
            seen.add(name := named)
        return name, self.entries[name]["colour"]

    def _shifted_with(self, leader: str | None, colour: Colour, name: str, key: str) -> Colour:
        """`colour`, shifted by as much as the entry `leader` has been changed."""
        if leader is None or not self.differs(leader):
            return colour
        # A colour that an extending file sets was chosen to go with the new colour, so it stays as written.
        own = self.place_of(name, key)
        home = self.place_of(name if self.entries[name].get("painted") else leader, "painted")
        if own and home and own.file != home.file:
            return colour
        from playpress.compose.shades import shifted

        return shifted(colour, self.painted[leader], self.printed(leader))


class Palette:
    """`fill` gives the colour for an area, and `line` for a stroke or text."""

    def __init__(self, entries: Mapping[str, Settings], env: Env, ink: Ink) -> None:
        self._ink = ink
        self.scheme = Scheme(entries, env)
        self.entries = self.scheme.entries
        has_savers = any(entry.get("saver") for entry in self.entries.values())
        self.saves_by_rule = ink == "saver" and not has_savers
        self.places = {name: entry.place for name, entry in entries.items()}
        self._resolved: dict[str, dict[str, Colour]] = {"fill": {}, "line": {}}
        self._swaps: dict[str, dict[Colour, Colour]] = {"fill": {}, "line": {}}
        self._recolourings: dict[object, Recolouring] = {}
        for name in self.entries:
            with at_place(self.places.get(name)):
                for role, resolved in self._resolved.items():
                    resolved[name] = self._readable(name, role)
                    self._swaps[role].setdefault(self.scheme.painted[name], resolved[name])
        # A new picture may be painted in an entry's new colour.
        for name in filter(self.scheme.differs, self.entries):
            for role, resolved in self._resolved.items():
                self._swaps[role].setdefault(self.base(name), resolved[name])

    def fill(self, written: str | None, place: Place) -> Colour | None:
        return self._colour(written, "fill", place)

    def line(self, written: str | None, place: Place) -> Colour | None:
        return self._colour(written, "line", place)

    def solid(self, written: str, role: str, place: Place) -> Colour:
        if (colour := self._colour(written, role, place)) is None:
            raise InputError("colour-needed", place)
        return colour

    def pales(self, area: Bounds) -> bool:
        """Whether a shape or picture of this size is printed pale."""
        return self.saves_by_rule and is_large(area)

    def base(self, written: str) -> Colour:
        """A colour as it is in full colour."""
        return self.scheme.printed(written)

    def name(self, written: str) -> str:
        """What a colour is called in print."""
        return self.entries.get(written, {}).get("name") or written

    def matches(self, written: str) -> set[Colour]:
        """The colours in a picture that count as this one."""
        if (name := self.scheme.entry_for(written)) is None:
            return {self.base(written)}
        painted, printed = self.scheme.painted[name], self.base(name)
        return {painted} if printed in self.scheme.painted.values() else {painted, printed}

    def recolouring(
        self, swaps: tuple[tuple[str, str], ...], tint: str | None, settings: Settings
    ) -> Recolouring:
        """What to change in a picture: the layout's own swaps, and then the palette's."""
        if known := self._recolourings.get((swaps, tint)):
            return known
        place, changes = settings.place_of("recolour"), []
        for role, by_mode in self._swaps.items():
            with at_place(place):
                own = {
                    colour: self.solid(new, role, place) for old, new in swaps for colour in self.matches(old)
                }
            changes.append(tuple(sorted((old, new) for old, new in (by_mode | own).items() if old != new)))
        all_over = self.line(tint, settings.place_of("tint"))
        made = self._recolourings[swaps, tint] = Recolouring(
            changes[0], changes[1], all_over, self._ink == "mono"
        )
        return made

    def _colour(self, written: str | None, role: str, place: Place) -> Colour | None:
        known = self._resolved[role]
        if written in known:
            return known[written]
        if not written or written.strip().lower() == "none":
            return None
        with at_place(place):
            base = self.base(written)
        colour = known.get(written.strip().lower()) or self._swaps[role].get(base) or self._toned(base)
        known[written] = colour
        return colour

    def _readable(self, name: str, role: str) -> Colour:
        """An entry in this ink, made to show on what it lies `against` if a change has hidden it."""
        colour, scheme = self._in_mode(name, role), self.scheme
        if not (against := self.entries[name].get("against")):
            return colour
        if (background := scheme.entry_for(against)) is None:
            hint = did_you_mean(against, self.entries)
            raise InputError("not-in-palette", scheme.place_of(name, "against"), hint=hint, value=against)
        if scheme.is_changed(name) or not any(
            map(scheme.differs, {name, background, scheme.parent_of(name) or name})
        ):
            return colour
        from playpress.compose.shades import readable_on

        return readable_on(colour, self._in_mode(background, "fill"), self._in_mode("ink", "line"))

    def _in_mode(self, name: str, role: str) -> Colour:
        if self._ink == "colour":
            return self.base(name)
        replacement = self.entries[name].get(self._ink)
        written = replacement.get(role) if isinstance(replacement, dict) else replacement
        if written == "ink" and name != "ink":
            return self._in_mode("ink", role)
        return self._toned(self.scheme.for_mode(name, self._ink, written or name))

    def _toned(self, colour: Colour) -> Colour:
        return grey_of(colour) if self._ink == "mono" else colour
