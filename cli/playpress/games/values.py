"""Reads a game's values and table rows, and refuses what a designer has mistyped."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from playpress.base.diagnostics import InputError, Place
from playpress.base.wording import Phrase, did_you_mean, phrase

# The highest `finish_within`, which bounds how long a playtest can take.
MOST_TURNS = 1_000


class Values:
    """A map or row from a game's files."""

    def __init__(self, values: Mapping[str, Any], place: Place | None = None) -> None:
        self.values = values
        self.place: Place | None = getattr(values, "place", None) or place

    def value(self, key: str) -> Any:
        if self._spelling(key) not in self.values:
            from difflib import get_close_matches

            close = get_close_matches(key, [str(name) for name in self.values], n=1, cutoff=0.8)
            hint = phrase("rename-game-value", found=close[0], value=key) if close else None
            raise InputError("game-value-missing", self.place, hint=hint, value=key)
        return self.values[self._spelling(key)]

    def is_blank(self, key: str) -> bool:
        return self.values.get(self._spelling(key)) in (None, "")

    def only(self, *keys: str) -> None:
        for key in self.values:
            if str(key).replace("color", "colour") not in keys:
                raise InputError("game-key-unknown", self.place, hint=did_you_mean(str(key), keys), value=key)

    def whole(self, key: str, least: int, most: int) -> int:
        value = self.value(key)
        if (
            isinstance(value, bool)
            or not isinstance(value, int | float)
            or not least <= value <= most
            or value % 1
        ):
            raise self._wrong(key, phrase("game-wants-whole-number", least=least, most=most))
        return int(value)

    def text(self, key: str) -> str:
        value = self.value(key)
        if isinstance(value, bool) or not isinstance(value, str | int) or not str(value).strip():
            raise self._wrong(key, phrase("game-wants-text"))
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
            raise self._wrong(key, phrase("game-wants-names"))
        for name in names:
            if choices is not None and name not in choices:
                hint = did_you_mean(name, choices)
                raise InputError("game-name-unknown", self._place_of(key), hint=hint, key=key, value=name)
        repeated, times = Counter(name.casefold() for name in names).most_common(1)[0]
        if times > 1:
            raise InputError("game-name-repeated", self._place_of(key), key=key, value=repeated)
        return tuple(names)

    def group(self, key: str) -> "Values":
        if not isinstance(self.value(key), Mapping):
            raise self._wrong(key, phrase("game-wants-map"))
        return Values(self.value(key), self._place_of(key))

    def rows(self, key: str, least: int = 0, most: int | None = None) -> list["Values"]:
        rows, place = self._list(key), self._place_of(key)
        if not all(isinstance(row, Mapping) for row in rows):
            raise self._wrong(key, phrase("game-wants-table"))
        if len(rows) < least:
            raise InputError("game-has-few-rows", place, key=key, value=len(rows), least=least)
        if most is not None and len(rows) > most:
            raise InputError("game-has-many-rows", place, key=key, value=len(rows), most=most)
        return [Values(row, place) for row in rows]

    def _place_of(self, key: str) -> Place | None:
        place_of = getattr(self.values, "place_of", None)
        return (place_of(key) if place_of else None) or self.place

    def _spelling(self, key: str) -> str:
        return key if key in self.values else key.replace("colour", "color")

    def _list(self, key: str) -> Sequence[Any]:
        value = self.value(key)
        if isinstance(value, str) or not isinstance(value, Sequence):
            raise self._wrong(key, phrase("game-wants-list"))
        return value

    def _wrong(self, key: str, hint: Phrase) -> InputError:
        value = self.value(key)
        code = "game-value-empty" if value is None or not str(value).strip() else "game-value-wrong"
        return InputError(code, self._place_of(key), hint=hint, key=key, value=str(value))
