"""Resolves colours for one ink mode."""

from collections.abc import Mapping

from playpress.art import Recolouring
from playpress.art.colours import grey_of
from playpress.base.diagnostics import InputError, Place
from playpress.base.geometry import Bounds
from playpress.base.settings import Ink
from playpress.base.wording import did_you_mean
from playpress.compose.scene import Colour
from playpress.compose.scheme import Scheme
from playpress.spec.expressions import Env
from playpress.spec.model import Settings

# In mm. What is no longer than the first, or no thicker than the second, is an accent and keeps its colour.
_ACCENT_LENGTH, _ACCENT_THICKNESS = 15, 2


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
            try:
                for role, resolved in self._resolved.items():
                    resolved[name] = self._readable(name, role)
                    self._swaps[role].setdefault(self.scheme.painted[name], resolved[name])
            except InputError as error:
                raise error.at(self.places.get(name)) from None
        # A new picture may be painted in an entry's new colour.
        for name in filter(self.scheme.has_moved, self.entries):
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
        thickness, length = sorted((area.width, area.height))
        return self.saves_by_rule and length > _ACCENT_LENGTH and thickness > _ACCENT_THICKNESS

    def base(self, written: str) -> Colour:
        """A colour as it is in full colour."""
        return self.scheme.printed(written)

    def name(self, written: str) -> str:
        """What a colour is called in print."""
        return self.entries.get(written, {}).get("name") or written

    def sought(self, written: str) -> set[Colour]:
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
            try:
                own = {
                    colour: self.solid(new, role, place) for old, new in swaps for colour in self.sought(old)
                }
            except InputError as error:
                raise error.at(place) from None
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
        try:
            base = self.base(written)
        except InputError as error:
            raise error.at(place) from None
        colour = known.get(written.strip().lower()) or self._swaps[role].get(base) or self._toned(base)
        known[written] = colour
        return colour

    def _readable(self, name: str, role: str) -> Colour:
        """An entry in this ink, made to show on what it lies `against` if a change has hidden it."""
        colour, scheme = self._in_mode(name, role), self.scheme
        if not (against := self.entries[name].get("against")):
            return colour
        if (ground := scheme.entry_for(against)) is None:
            hint = did_you_mean(against, self.entries)
            raise InputError("not-in-palette", scheme.place_of(name, "against"), hint=hint, value=against)
        if scheme.is_changed(name) or not any(
            map(scheme.has_moved, {name, ground, scheme.head_of(name) or name})
        ):
            return colour
        from playpress.compose.shades import showing

        return showing(colour, self._in_mode(ground, "fill"), self._in_mode("ink", "line"))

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
