"""Reads a game's values and table rows, and refuses what a designer has mistyped."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from playpress.base.diagnostics import InputError, Place, did_you_mean, quoted

# The highest `finish_within`, which bounds how long a playtest can take.
MOST_TURNS = 1_000


class Values:
    """A map or row from a game's files. `what` names it in messages: "a tower"."""

    def __init__(self, values: Mapping[str, Any], what: str, place: Place | None = None) -> None:
        self.values = values
        self.what = what
        self.place: Place | None = getattr(values, "place", None) or place

    def error(self, message: str, hint: str, key: str | None = None) -> InputError:
        return InputError(message, self._place_of(key), hint)

    def value(self, key: str) -> Any:
        if self._spelling(key) not in self.values:
            from difflib import get_close_matches

            close = get_close_matches(key, [str(name) for name in self.values], n=1, cutoff=0.8)
            hint = f"Change {quoted(close[0])} to {quoted(key)}." if close else f"Add {quoted(key)}."
            raise self.error(f"{self.what} has no {quoted(key)}", hint)
        return self.values[self._spelling(key)]

    def is_blank(self, key: str) -> bool:
        return self.values.get(self._spelling(key)) in (None, "")

    def only(self, *keys: str) -> None:
        for key in self.values:
            if str(key).replace("color", "colour") not in keys:
                raise self.error(
                    f"{self.what} has an unknown key {quoted(key)}", did_you_mean(str(key), keys)
                )

    def whole(self, key: str, least: int, most: int) -> int:
        value = self.value(key)
        if (
            isinstance(value, bool)
            or not isinstance(value, int | float)
            or not least <= value <= most
            or value % 1
        ):
            raise self._wrong(key, f"Give a whole number from {least:,} to {most:,}.")
        return int(value)

    def text(self, key: str) -> str:
        value = self.value(key)
        if isinstance(value, bool) or not isinstance(value, str | int) or not str(value).strip():
            raise self._wrong(key, "Give some text.")
        return str(value)

    def choice(self, key: str, choices: Collection[str]) -> str:
        value = self.value(key)
        if not isinstance(value, str) or value not in choices:
            raise self._wrong(key, did_you_mean(str(value or ""), choices))
        return value

    def names(self, key: str, choices: Collection[str] | None = None) -> tuple[str, ...]:
        """A list of one or more different names, each one of `choices` if those are given."""
        names = self._list(key)
        if not names or not all(isinstance(name, str) and name.strip() for name in names):
            raise self._wrong(key, "Give a list of names, such as [one, two].")
        for name in names:
            if choices is not None and name not in choices:
                raise self.error(
                    f"{quoted(key)} has an unknown name {quoted(name)}", did_you_mean(name, choices), key
                )
        repeated, times = Counter(name.casefold() for name in names).most_common(1)[0]
        if times > 1:
            raise self.error(f"{quoted(key)} repeats {quoted(repeated)}", "Give each name once.", key)
        return tuple(names)

    def group(self, key: str) -> "Values":
        if not isinstance(self.value(key), Mapping):
            raise self._wrong(key, "Give a map of names and values.")
        return Values(self.value(key), quoted(key), self._place_of(key))

    def rows(self, key: str, what: str, least: int = 0, most: int | None = None) -> list["Values"]:
        rows = self._list(key)
        if not all(isinstance(row, Mapping) for row in rows):
            raise self._wrong(key, "Give a table, or a list of maps such as {name: value}.")
        if len(rows) < least:
            raise self.error(f"{quoted(key)} has too few rows: {len(rows)}", f"Give at least {least}.", key)
        if most is not None and len(rows) > most:
            raise self.error(
                f"{quoted(key)} has too many rows: {len(rows):,}", f"Give at most {most:,}.", key
            )
        return [Values(row, what, self._place_of(key)) for row in rows]

    def _place_of(self, key: str | None) -> Place | None:
        place_of = getattr(self.values, "place_of", None)
        return (place_of(key) if key and place_of else None) or self.place

    def _spelling(self, key: str) -> str:
        return key if key in self.values else key.replace("colour", "color")

    def _list(self, key: str) -> Sequence[Any]:
        value = self.value(key)
        if isinstance(value, str) or not isinstance(value, Sequence):
            raise self._wrong(key, "Give a list, in [brackets].")
        return value

    def _wrong(self, key: str, hint: str) -> InputError:
        value = self.value(key)
        shown = "empty" if value is None or not str(value).strip() else quoted(value)
        return self.error(f"{quoted(key)} of {self.what} cannot be {shown}", hint, key)
