"""A game, as its kit.yaml describes it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playpress.base import files
from playpress.base.diagnostics import Findings, InputError, Place, did_you_mean, quoted
from playpress.kit.options import Option


@dataclass(frozen=True)
class Part:
    """`takes`, if it is given, lists the only values of its layout that may be replaced."""

    name: str
    path: Path
    place: Place
    per: str
    extra: bool
    together: bool
    web: bool
    help: str
    takes: frozenset[str] | None = None


@dataclass(frozen=True)
class Kit:
    """`most` is None where any number can play together. `game` is the layout that holds the game's data."""

    name: str
    folder: Path
    title: str
    about: str
    ages: str
    minutes: str
    needs: str
    fewest: int
    most: int | None
    sets: bool
    cover: Path
    engine: str | None
    game: Path | None
    parts: Mapping[str, Part]
    options: Mapping[str, Option]

    @property
    def is_built_in(self) -> bool:
        return files.is_built_in(str(self.folder))

    def parts_named(self, names: Sequence[str]) -> list[Part]:
        for name in names:
            if name not in self.parts:
                raise InputError(
                    f"{self.title} has no part {quoted(name)}", hint=did_you_mean(name, self.parts)
                )
        return [self.parts[name] for name in dict.fromkeys(names)]

    def values(self, chosen: Mapping[str, Any]) -> dict[str, Any]:
        """The options' defaults, and over them what was chosen, checked and with its type."""
        values = {name: option.default for name, option in self.options.items() if option.default is not None}
        problems = Findings()
        for name, value in chosen.items():
            try:
                if name not in self.options:
                    hint = did_you_mean(name, self.options) if self.options else "It has no options."
                    raise InputError(f"{self.title} has no option {quoted(name)}", hint=hint)
                values[name] = self.options[name].read(value)
            except InputError as error:
                problems.add(*error.diagnostics)
        problems.stop_on_errors()
        return values
