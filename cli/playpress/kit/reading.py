"""Reads a kit.yaml."""

import os
import re
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from playpress.base import files
from playpress.base.diagnostics import Findings, InputError, Place, error
from playpress.base.files import KIT
from playpress.base.languages import AS_WRITTEN, Language
from playpress.base.languages.renaming import NO_RENAMING, Renaming
from playpress.base.wording import Phrase, did_you_mean
from playpress.kit import grammar
from playpress.kit.model import Kit, Part, Preset
from playpress.kit.options import Option
from playpress.kit.sources import SOURCES, games_with
from playpress.spec import load_layout, read_values
from playpress.spec.changes import Changes
from playpress.spec.expressions import Env, Names
from playpress.spec.grammar import SLOT, Keys
from playpress.spec.loader import blank_layout, check_format
from playpress.spec.mappings import as_map, as_name, as_text, compile_settings, known_keys
from playpress.spec.model import Settings
from playpress.spec.slots import slot_entries
from playpress.spec.terms import in_language, renaming_of, terms_in
from playpress.spec.values import describe
from playpress.spec.yaml_nodes import Map, Node
from playpress.spec.yaml_reader import read_yaml

_CHANGED_OPTION = {"default": grammar.OPTION["default"]}

_USUAL_COVER = files.LAYOUTS / "class-plan" / "plan.yaml"
# The values that every kit gives its parts, so no option may have one of these names.
GIVEN = ("players", "table", "code", "word_list", "set_number", "game_number", "everyone")


def read_kit(
    source: Path,
    folder: Path,
    changes: Changes | None = None,
    language: Language = AS_WRITTEN,
    file: Path | None = None,
) -> Kit:
    """The kit.yaml in `source`, or else `file`, for the layouts in `folder`, which may borrow a built-in kit."""
    top = _top(read_yaml(file or source / KIT), (*grammar.KIT, *grammar.STRUCTURE, *grammar.CHANGES))
    for key in grammar.CHANGES.keys() & top.items.keys():
        raise InputError("key-needs-extends", top.key_places[key], value=key)
    renaming = renaming_of(changes, language) if changes else NO_RENAMING
    reader = _Reader(top, source, folder, language, renaming)
    kit = replace(reader.kit(), read_in=partial(read_kit, source, folder, changes))
    return reader.changed(kit, changes) if changes else kit


def _top(node: Node, keys: tuple[str, ...]) -> Map:
    top = as_map(node, KIT, node.place)
    check_format(top.items.get("format"))
    return known_keys(top, keys, KIT)


class _Reader:
    """Goes on past a faulty part or option, so that one run shows every mistake."""

    def __init__(self, top: Map, source: Path, folder: Path, language: Language, renaming: Renaming) -> None:
        self._top, self._source, self._folder = top, source, folder
        self._language, self._renaming = language, renaming
        self._problems = Findings()
        node = top.items.get("game")
        self._game = self._layout(as_text(node, "`game`"), node.place) if node else None
        game = load_layout(self._game, language=language) if self._game else blank_layout(source / KIT)
        self._scope = read_values(game, SOURCES)

    def kit(self) -> Kit:
        top = self._top
        settings, values = self._read(top, grammar.KIT, KIT)
        engine, cover = values.pop("engine"), values.pop("cover")
        if engine is not None and engine not in games_with("engine"):
            hint = did_you_mean(engine, games_with("engine"))
            raise InputError("no-such-engine", settings.place_of("engine"), hint=hint, value=engine)
        if engine and not self._game:
            raise InputError("engine-needs-game", settings.place_of("engine"))
        name = Path(os.path.abspath(self._folder)).name  # noqa: PTH100 (a link keeps its own name)
        fewest, most = values.pop("players")
        options = {option.name: option for option in self._options()}
        kit = Kit(
            **{**values, "title": values["title"] or name},
            name=name,
            folder=self._folder,
            fewest=fewest,
            most=most,
            cover=self._layout(cover, settings.place_of("cover")) if cover else _USUAL_COVER,
            engine=engine,
            game=self._game,
            parts=self._parts_with(
                {name: option.default for name, option in options.items() if option.default is not None}
            ),
            parts_with=self._parts_with,
            options=options,
            terms={(term.group, term.name): term.described(self._language) for term in terms_in(top)},
            pictures=self._slots(),
        )
        if all(part.extra for part in kit.parts.values()):
            raise InputError("kit-is-empty", top.key_places.get("parts", top.place))
        return self._with_presets(kit, top)

    def changed(self, kit: Kit, changes: Changes) -> Kit:
        top = changes.written
        for key in (grammar.KIT.keys() | {"game", "parts"}) - grammar.BLURB.keys():
            if key in top.items:
                raise InputError("key-not-with-extends", top.key_places[key], value=key, game=changes.game)
        top = _top(top, (*grammar.BLURB, *grammar.CHANGES, *grammar.STRUCTURE))
        said = {key: in_language(top.items[key], self._language) for key in grammar.BLURB.keys() & top.items}
        said.pop("title", None)
        _, blurb = self._read(Map(top.place, said, top.key_places), grammar.BLURB, KIT)
        blurb["title"] = self._renaming.title
        options, written = dict(kit.options), changes.section("options")
        for name, node in written.items.items():
            with self._problems.collecting(written.key_places[name]):
                if name not in options:
                    hint = did_you_mean(name, options)
                    raise InputError("no-such-option", hint=hint, game=kit.title, value=name)
                _, values = self._entry(node, _CHANGED_OPTION, "default", name)
                options[name] = options[name].with_default(values["default"], node.place)
        with self._problems.collecting(top.place):
            self._check_names(kit, changes)
        kit = replace(kit, options=options, **{key: text for key, text in blurb.items() if text})
        return self._with_presets(kit, top)

    def _with_presets(self, kit: Kit, top: Map) -> Kit:
        presets, written = dict(kit.presets), as_map(top.items.get("presets"), "`presets`", top.place)
        for name, node in written.items.items():
            with self._problems.collecting(written.key_places[name]):
                presets[name.lower()] = self._preset(kit, *self._entry(node, grammar.PRESET, "help", name))
        self._problems.stop_on_errors()
        return replace(kit, presets=presets)

    def _preset(self, kit: Kit, entry: Settings, values: Mapping[str, Any]) -> Preset:
        per, chosen = dict(values["per"]), dict(values["options"])
        for key, names in (("parts", values["parts"]), ("per", list(per))):
            with self._problems.collecting(entry.place_of(key)):
                kit.parts_named(names)
        options = {}
        with self._problems.collecting(entry.place_of("options")):
            options = kit.chosen(chosen)
        return Preset(values["help"], values["parts"], per, options)

    def _check_names(self, kit: Kit, changes: Changes) -> None:
        """A colour or font that the game does not use would change nothing, and is most likely mistyped."""
        if not (changes.section("palette").items or changes.section("fonts").items):
            return
        layout = load_layout(self._source / next(iter(kit.parts.values())).path.name)
        # A new colour with `painted` is one of the folder's own pictures.
        entries = changes.section("palette").items
        own = [name for name, entry in entries.items() if isinstance(entry, Map) and "painted" in entry.items]
        for section, code, known in (
            ("palette", "game-has-no-colour", [*layout.palette, *own, "ink", "white"]),
            ("fonts", "game-has-no-font", [*layout.fonts, "title", "body"]),
        ):
            for name, place in changes.section(section).key_places.items():
                if name not in known:
                    hint = did_you_mean(name, known)
                    self._problems.add(error(code, place, hint=hint, game=kit.title, value=name))

    def _parts_with(self, options: Mapping[str, Any]) -> dict[str, Part]:
        written = as_map(self._top.items.get("options"), "`options`", self._top.place)
        parts = {part.name: part for part in self._parts({name: options.get(name) for name in written.items})}
        self._problems.stop_on_errors()
        return parts

    def _parts(self, options: Env) -> Iterator[Part]:
        written = as_map(self._top.items.get("parts"), "`parts`", self._top.place)
        for name, node in written.items.items():
            with self._problems.collecting(place := written.key_places[name]):
                if not re.fullmatch(r"\w[\w-]{0,60}", name):
                    raise InputError("bad-part-name", value=name)
                entry, values = self._entry(node, grammar.PART, "file", name, options)
                path = self._layout(values.pop("file"), entry.place_of("file"))
                values["extra"] |= values["web"]
                yield Part(
                    name, path, place, decided_by=frozenset(name for name, _ in entry.reads.local), **values
                )

    def _options(self) -> Iterator[Option]:
        written = as_map(self._top.items.get("options"), "`options`", self._top.place)
        for name, node in written.items.items():
            with self._problems.collecting(place := written.key_places[name]):
                if as_name(name, place) in GIVEN:
                    raise InputError("option-name-taken", value=name)
                yield Option.of(name, *self._entry(node, grammar.OPTION, "default", name))

    def _slots(self) -> dict[str, tuple[str, bool]]:
        written = slot_entries(self._top).items
        slots = {name: self._entry(node, SLOT, "help", name)[1] for name, node in written.items()}
        return {name: (values["help"], values["figure"]) for name, values in slots.items()}

    def _entry(
        self, node: Node, keys: Keys, short_for: str, name: str, options: Env | None = None
    ) -> tuple[Settings, dict[str, Any]]:
        if not isinstance(node, Map):
            node = Map(node.place, {short_for: node}, {short_for: node.place})
        return self._read(known_keys(node, keys, describe(name)), keys, describe(name), options)

    def _read(
        self, mapping: Map, keys: Keys, what: str | Phrase, options: Env | None = None
    ) -> tuple[Settings, dict[str, Any]]:
        names = Names(self._scope, frozenset(options or ()), self._language, self._renaming)
        settings = compile_settings(mapping, keys, names, what)
        values = dict(settings(self._scope.env | (options or {})))
        # A value that comes from the game's data is reported at its place there.
        places = {
            key: place
            for key, expression, _ in settings.varying
            for name in expression.reads.shared
            if (place := self._scope.place_of(name))
        }
        return replace(settings, places={**settings.places, **places}), values

    def _layout(self, name: str, place: Place) -> Path:
        try:
            if Path(name).suffix.lower() not in (".yaml", ".yml") or name == KIT:
                raise InputError("not-a-layout-name", value=name)
            return self._folder / files.find(name, self._source).relative_to(os.path.realpath(self._source))
        except InputError as error:
            raise error.at(place) from None
