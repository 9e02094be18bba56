"""A game, as its kit.yaml describes it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from playpress.base import files
from playpress.base.diagnostics import Findings, InputError, Place, in_field
from playpress.base.languages import Language, tags
from playpress.base.wording import did_you_mean
from playpress.kit.language_choice import language_folders, language_for, written_in
from playpress.kit.options import Option


class Part(Struct, frozen=True):
    """`decided_by` has the options that its keys in kit.yaml read, so that an option can change `per`."""

    name: str
    path: Path
    place: Place
    per: str
    extra: bool
    together: bool
    web: bool
    help: str
    decided_by: frozenset[str]

    @property
    def on_screen(self) -> bool:
        """A web page, or slides that a class follows together."""
        return self.web or self.together


class Preset(Struct, frozen=True):
    """Its `parts`, if it has any, make the whole kit. Its `options` are in place of the defaults."""

    help: str = ""
    parts: tuple[str, ...] = ()
    per: Mapping[str, str] = {}
    options: Mapping[str, Any] = {}

    def applied_to(self, parts: Mapping[str, Part]) -> dict[str, Part]:
        usual = self.parts or [name for name, part in parts.items() if not part.extra]
        return {
            name: replace(parts[name], extra=name not in usual, per=self.per.get(name, parts[name].per))
            for name in (*self.parts, *parts)
        }


class Kit(Struct, frozen=True, dict=True):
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
    # The word and the help of each term, by its group and its name.
    terms: Mapping[tuple[str, str], tuple[str, str]]
    # The parts as they are with these values of the options.
    parts_with: Callable[[Mapping[str, Any]], Mapping[str, Part]]
    # The help for each slot, and whether it is a figure.
    pictures: Mapping[str, tuple[str, bool]] = {}
    presets: Mapping[str, Preset] = {}
    # The same game, with its title, help and labels in this language.
    read_in: Callable[[Language], "Kit"] | None = None

    @cached_property
    def languages(self) -> list[str]:
        """The one that it is written in comes first."""
        written = written_in(next(iter(self.parts.values())).path)
        return tags.languages_in(*language_folders(self.folder), written=written)

    @cached_property
    def personal(self) -> dict[str, Option]:
        """The options that can differ for each player, by their column in a roster."""
        return {option.personal: option for option in self.options.values() if option.personal}

    def with_columns(self, names: set[str]) -> set[str]:
        """`names`, and the column of each personal option among them."""
        return names | {column for column, option in self.personal.items() if option.name in names}

    def nearest_language(self, wanted: str) -> str:
        return next(
            (tag for tag in (wanted, tags.base_of(wanted)) if tag in self.languages), self.languages[0]
        )

    def translated(self, asked: str | None, findings: Findings) -> tuple["Kit", Language]:
        language = language_for(next(iter(self.parts.values())).path, self.folder, asked, findings)
        if not (self.read_in and language.paths):
            return self, language
        return replace(self.read_in(language), name=self.name), language

    def with_preset(self, name: str | None) -> "Kit":
        if name is None:
            return self
        if not (preset := self.presets.get(name.strip().lower())):
            hint = did_you_mean(name, self.presets) if self.presets else None
            raise InputError("no-such-preset", hint=hint, field="preset", game=self.title, value=name)
        defaults = {key: replace(self.options[key], default=value) for key, value in preset.options.items()}
        return replace(
            self,
            options={**self.options, **defaults},
            parts=preset.applied_to(self.parts),
            parts_with=lambda options: preset.applied_to(self.parts_with(options)),
        )

    @property
    def themes(self) -> dict[str, Path]:
        """The folders that extend this game and come with it."""
        found = sorted(self.folder.glob(f"themes/*/{files.KIT}")) if self.is_built_in else []
        return {path.parent.name: path.parent for path in found}

    @property
    def is_built_in(self) -> bool:
        return files.is_built_in(str(self.folder))

    def parts_named(self, names: Sequence[str]) -> list[Part]:
        for name in names:
            if name not in self.parts:
                hint = did_you_mean(name, self.parts)
                raise InputError("no-such-part", hint=hint, field="parts", game=self.title, value=name)
        return [self.parts[name] for name in dict.fromkeys(names)]

    def values(self, chosen: Mapping[str, Any]) -> dict[str, Any]:
        """The options' defaults, and over them what was chosen for everyone."""
        values = {name: option.default for name, option in self.options.items() if option.default is not None}
        return values | self.chosen({name: value for name, value in chosen.items() if "." not in name})

    def chosen(self, chosen: Mapping[str, Any]) -> dict[str, Any]:
        """Each value checked and with its type, under its option's own name."""
        values, problems = {}, Findings()
        for name, value in chosen.items():
            option = self.options.get(name) or self.personal.get(name)
            with problems.collecting(), in_field(option.field if option else name):
                if not option:
                    known = [each.field for each in self.options.values()]
                    hint = did_you_mean(name, known) if known else None
                    raise InputError("no-such-option", hint=hint, game=self.title, value=name)
                values[option.name] = option.read(value)
        problems.stop_on_errors()
        return values
