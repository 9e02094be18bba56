"""A choice that a game offers, which replaces the `let` of its name."""

import math
from collections.abc import Mapping
from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from playpress.base.diagnostics import InputError, Place
from playpress.base.wording import Field, did_you_mean, phrase
from playpress.spec.kinds import FLAG
from playpress.spec.model import Settings
from playpress.spec.values import Text, as_number, text_of

_TYPES = {bool: "bool", int: "int", float: "float"}


class Option(Struct, frozen=True):
    """With no `default`, the layouts keep their own value."""

    name: str
    place: Place
    help: str
    type: str
    default: Any
    choices: tuple[Any, ...] | None
    labels: Mapping[str, str]
    count: int | None
    personal: str
    for_a_class: Any
    only_with: str | None
    least: float | None
    most: float | None

    @classmethod
    def of(cls, name: str, entry: Settings, values: Mapping[str, Any]) -> Self:
        choices, default = values["choices"], values["default"]
        if choices is not None and (
            not choices or any(isinstance(each, tuple | Mapping) for each in choices)
        ):
            raise InputError("option-has-no-choices", entry.place_of("choices"), value=name)
        if values["count"] and values["count"] > len(choices or ()):
            raise InputError("option-has-few-choices", entry.place_of("count"), value=name)
        if choices is None and default is None and not values["type"]:
            raise InputError("option-has-no-type", entry.place, value=name)
        kind = values["type"] or _TYPES.get(type(choices[0] if choices else default), "text")
        option = cls(name, entry.place, **{**values, "type": kind, "labels": dict(values["labels"])})
        if option.for_a_class is not None:
            for_a_class = option.with_default(option.for_a_class, entry.place_of("for_a_class")).default
            option = replace(option, for_a_class=for_a_class)
        return option.with_default(default, entry.place_of("default"))

    @property
    def field(self) -> str:
        """What users call it: as a flag, as a column of a class list, and in a problem."""
        return self.personal or self.name

    def with_default(self, value: Any, place: Place) -> Self:
        try:
            return self if value is None else replace(self, default=self.read(value))
        except InputError as error:
            raise error.at(place) from None

    def read(self, value: Any) -> Any:
        """The value as layouts take it, from one of its own type or from text as it is typed."""
        if self.count:
            return self._several(value.replace(",", " ").split() if isinstance(value, str) else value)
        if not isinstance(value, str | int | float):
            raise InputError("not-one-value", choice=Field(self.field))
        if self.choices:
            return self._chosen(value)
        if self.type == "text":
            # A cell keeps its place, so that a problem with it names the row.
            return value if type(value) is Text else str(text_of(value))
        return self._flag(value) if self.type == "bool" else self._number(value)

    def label(self, choice: Any) -> str:
        return self.labels.get(text_of(choice), text_of(choice))

    def _chosen(self, value: Any) -> Any:
        text = text_of(value).strip() if isinstance(value, str | int | float) else str(value)
        named = {text_of(choice): choice for choice in self.choices or ()}
        alike = (choice for name, choice in named.items() if name.casefold() == text.casefold())
        if (choice := named.get(text, next(alike, None))) is None:
            hint = did_you_mean(text, named)
            raise InputError("not-a-choice", hint=hint, choice=Field(self.field), value=text)
        return choice

    def _several(self, values: Any) -> tuple[Any, ...]:
        """In the order of `choices`, so that the order of typing makes no difference."""
        choices = self.choices or ()
        about: dict[str, Any] = {
            "choice": Field(self.field),
            "wanted": self.count,
            "choices": list(map(text_of, choices)),
        }
        chosen = [self._chosen(value) for value in ([values] if isinstance(values, int | float) else values)]
        if twice := [choice for choice in choices if chosen.count(choice) > 1]:
            raise InputError("chosen-twice", value=text_of(twice[0]), **about)
        if len(chosen) != self.count:
            raise InputError("wrong-number-of-choices", value=len(chosen), **about)
        return tuple(choice for choice in choices if choice in chosen)

    def _flag(self, value: Any) -> bool:
        try:
            return bool(FLAG.convert(value))
        except InputError:
            raise InputError("not-true-or-false", choice=Field(self.field), value=text_of(value)) from None

    def _number(self, value: Any) -> float:
        number = None if isinstance(value, bool) else as_number(value)
        choice, is_whole = Field(self.field), self.type == "int"
        if number is None or not math.isfinite(number) or (is_whole and number % 1):
            hint = phrase("give-whole-number") if is_whole else None
            raise InputError("not-a-numeric-choice", hint=hint, choice=choice, value=text_of(value))
        if self.least is not None and number < self.least:
            raise InputError("count-too-small", choice=choice, value=number, least=self.least)
        if self.most is not None and number > self.most:
            raise InputError("number-too-large", choice=choice, value=number, most=self.most)
        return int(number) if is_whole else float(number)
