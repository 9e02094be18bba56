"""A palette's entries in full colour: what each is painted as in the pictures, and what it is printed as."""

import re
from collections.abc import Mapping
from typing import Any

from playpress.art.colours import parse_colour
from playpress.base.diagnostics import InputError, Place
from playpress.base.wording import did_you_mean, phrase
from playpress.compose.scene import Colour
from playpress.spec.expressions import Env
from playpress.spec.model import Settings

_HEX = re.compile(r"#([0-9a-f]{3}){1,2}")
# White comes first, so that an entry for white lettering does not change every white patch.
_BUILT_IN: dict[str, dict[str, Any]] = {
    "white": {"colour": "#ffffff"},
    "ink": {"colour": "#231a2e", "mono": "#000000"},
}


class Scheme:
    """An entry is changed when its `colour` is not its `painted`. Then `red-shade` follows `red`."""

    def __init__(self, settings: Mapping[str, Settings], env: Env) -> None:
        self._settings = settings
        self.entries = _BUILT_IN | {name: entry(env) for name, entry in settings.items()}
        self.painted: dict[str, Colour] = {}
        self._written: dict[str, Colour] = {}
        for name in self.entries:
            try:
                self._written[name] = self.literal(self._last(name)[1])
                painted = self.entries[self._last(name, "painted")[0]].get("painted")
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
            # Set first, so that an entry which is defined by its own shade comes to rest.
            colour = self._printed[name] = self._written[name]
            if (last := self._last(name)[0]) != name and self._written[last] == colour:
                self._printed[name] = self.printed(last)
            elif colour == self.painted[name]:
                self._printed[name] = self._following(self.head_of(name), colour, name, "colour")
        return self._printed[name]

    def for_mode(self, name: str, mode: str, written: str) -> Colour:
        """A colour under an entry's `saver` or `mono`, which was chosen to go with the painted one."""
        if self.entry_for(written):
            return self.printed(written)
        colour = self.literal(written)
        leader = self._owners.get(colour) or (name if self.is_changed(name) else self.head_of(name))
        return self._following(leader, colour, name, mode)

    def is_changed(self, name: str) -> bool:
        return bool(self.entries[name].get("painted")) and self._written[name] != self.painted[name]

    def has_moved(self, name: str) -> bool:
        """Whether it is changed, or follows one that is."""
        return self.printed(name) != self.painted[name]

    def head_of(self, name: str) -> str | None:
        """`red` for `red-shade`."""
        head = name.rpartition("-")[0]
        return head if head in self.entries else None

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

    def _last(self, name: str, unless: str = "") -> tuple[str, str]:
        """Follow entries that name one another, to the last or to one with the key `unless`; and its colour."""
        seen = {name}
        while not self.entries[name].get(unless):
            named = self.entry_for(self.entries[name]["colour"])
            if named is None or named in seen:
                break
            seen.add(name := named)
        return name, self.entries[name]["colour"]

    def _following(self, leader: str | None, colour: Colour, name: str, key: str) -> Colour:
        if leader is None or not self.has_moved(leader):
            return colour
        # What another file lays over the palette was chosen for the new colour, and is meant exactly.
        own = self.place_of(name, key)
        home = self.place_of(name if self.entries[name].get("painted") else leader, "painted")
        if own and home and own.file != home.file:
            return colour
        from playpress.compose.shades import moved

        return moved(colour, self.painted[leader], self.printed(leader))
