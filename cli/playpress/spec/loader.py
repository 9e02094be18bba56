"""Loads a layout file, and the files it includes, into the model."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from playpress.base import files, limits
from playpress.base.diagnostics import Findings, InputError, LimitError, Place, at_place
from playpress.base.job import PictureChoice
from playpress.base.languages import AS_WRITTEN, Language
from playpress.base.languages.renaming import NO_RENAMING
from playpress.base.wording import phrase
from playpress.spec import grammar
from playpress.spec.changes import Changes, changes_in, is_kit, own_files
from playpress.spec.elements import ElementParser
from playpress.spec.expressions import Names, constant
from playpress.spec.finder import TABLE_SUFFIXES, Finder
from playpress.spec.mappings import (
    as_list,
    as_map,
    as_name,
    as_text,
    known_keys,
    read_settings,
    reporting,
)
from playpress.spec.model import Layout
from playpress.spec.slots import read_slots
from playpress.spec.templates import compile_value, compile_wording
from playpress.spec.terms import renaming_of
from playpress.spec.yaml_nodes import Map, Node, Scalar
from playpress.spec.yaml_reader import read_yaml

# Values that every layout is given.
GIVEN = ("ink_mode", "page")
_SHARED = ("let", *grammar.SECTIONS, "components")


def load_layout(
    path: Path,
    findings: Findings | None = None,
    language: Language = AS_WRITTEN,
    pictures: Mapping[str, PictureChoice] | None = None,
) -> Layout:
    """Read a layout, raising InputError with every mistake in its structure.

    With `findings`, faulty elements are reported there and left out instead, and unused components are
    read too, so that a checker can go on to find what else is wrong.
    """
    problems = Findings() if findings is None else findings
    if is_kit(path):
        raise InputError("kit-is-not-a-layout", Place(files.shown(path)), folder=files.shown(path.parent))
    changes = changes_in(path.parent)
    written = _Definitions(changes.original / path.name if changes else path)
    top, shared = written.top, written.sections
    if changes:
        changes.apply(shared)
    renaming = renaming_of(changes, language) if changes else NO_RENAMING
    names = Names(dict.fromkeys([*GIVEN, *shared["let"], *shared["data"]]), frozenset(), language, renaming)
    finder = _finder(path.parent, written.art, language.tag, changes, pictures or {})

    # Drawings depend on these, so a mistake in one ends the reading.
    definitions = Findings()
    sections = {
        section: _each(shared[section], partial(_definition, section, names), definitions)
        for section in ("let", *grammar.SECTIONS)
    }
    parser = ElementParser(shared["components"], names, problems)
    pieces = []
    for node in as_list(top.items.get("pieces"), "`pieces`"):
        with reporting(problems):
            pieces.append(parser.piece(node))
    if findings is not None:
        _each(shared["components"], lambda name, node: parser.component(name, node.place), problems)
    if definitions.errors or (findings is None and problems.errors):
        raise InputError.of([*definitions.errors, *problems.errors])

    printing = as_map(top.items.get("print"), "`print`", top.place)
    title = top.items.get("title")
    return Layout(
        path=path,
        files=tuple(written.files),
        title=compile_wording(title, names) if title else constant(path.stem, top.place),
        language=language.tag or written_language(top),
        finder=finder,
        lets=sections.pop("let"),
        pieces=tuple(pieces),
        print=read_settings(printing, grammar.PRINT, names, "`print`"),
        **sections,
    )


def _finder(
    folder: Path, art: str, tag: str, changes: Changes | None, pictures: Mapping[str, PictureChoice]
) -> Finder:
    """A layout has the slots of the nearest kit at or above its folder."""
    if changes:
        slots = read_slots(changes.original, changes.written, pictures)
        own = list(own_files(folder)) if slots else []
        return Finder(folder, changes.original, art, tag, changes.replacements, changes.warnings, slots, own)
    kit = next((each for each in (folder, *folder.parents) if is_kit(each / files.KIT)), None)
    slots = read_slots(kit, None, pictures)
    own = list(own_files(kit, only_art=True)) if kit and slots else []
    return Finder(folder, folder, art, tag, slots=slots, own_files=own)


def blank_layout(path: Path) -> Layout:
    """A layout that defines nothing, for a kit.yaml that names no `game`."""
    place = Place(files.shown(path))
    printing = read_settings(Map(place), grammar.PRINT, Names(()), "`print`")
    return Layout(path, (), constant("", place), "en", Finder(path.parent, path.parent), printing)


class _Definitions:
    """The definitions of a file and its includes. A later one replaces an earlier one of the same name."""

    def __init__(self, path: Path) -> None:
        self.files: list[Path] = []
        self.sections: dict[str, dict[str, Node]] = {section: {} for section in _SHARED}
        self.art = "."
        self._root = path.parent
        self.top = self._read(path, ())

    def _read(self, path: Path, inside: tuple[Path, ...]) -> Map:
        if path.suffix.lower() in TABLE_SUFFIXES:
            raise InputError("table-is-not-a-layout", path=files.shown(path))
        node = read_yaml(path)
        self.files.append(path.resolve())
        inside += (self.files[-1],)
        top = as_map(node, phrase("a-layout"), node.place)
        check_format(top.items.get("format"))
        top = known_keys(top, grammar.FILE, phrase("a-layout"))
        included = top.items.get("include")
        for item in [included] if isinstance(included, Scalar) else as_list(included, "`include`"):
            with at_place(item.place):
                self._include(files.find(as_text(item, "`include`"), self._root, path.parent), inside)
        self._add(top)
        return top

    def _include(self, path: Path, inside: tuple[Path, ...]) -> None:
        if path in inside:
            raise LimitError("includes-itself", name=path.name, most=limits.NESTING)
        limits.check_depth(len(inside))
        if path not in self.files:
            self._read(path, inside)

    def _add(self, top: Map) -> None:
        if "art" in top.items:
            self.art = as_text(top.items["art"], "`art`")
        own = {section: as_map(top.items.get(section), f"`{section}`", top.place) for section in _SHARED}
        for section, other in (("let", "data"), ("data", "let")):
            for name, place in own[section].key_places.items():
                if as_name(name, place) in own[other].items or name in GIVEN:
                    raise InputError("name-taken", place, value=name)
                self.sections[other].pop(name, None)
        for name, place in own["components"].key_places.items():
            if name in grammar.CONTROL:
                raise InputError("name-taken", place, value=name)
        for section, entries in own.items():
            self.sections[section] |= entries.items


def check_format(node: Node | None) -> None:
    if node and (number := as_text(node, "`format`")) != str(grammar.FORMAT):
        raise InputError("unknown-format", node.place, value=number, known=grammar.FORMAT)


def written_language(top: Node) -> str:
    if not isinstance(top, Map) or (node := top.items.get("language")) is None:
        return "en"
    if not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{1,8})*", tag := as_text(node, "`language`")):
        raise InputError("layout-language-invalid", node.place, value=tag)
    return tag


def _definition(section: str, names: Names, name: str, node: Node) -> Any:
    if section == "let":
        return compile_value(node, names)
    keys, short_for = grammar.SECTIONS[section]
    if isinstance(node, Scalar):
        node = Map.of(node.place, **{short_for: node})
    return read_settings(node, keys, names, phrase("an-entry", name=name, section=section))


def _each(nodes: Mapping[str, Node], parse: Callable[[str, Node], Any], findings: Findings) -> dict[str, Any]:
    parsed = {}
    for name, node in nodes.items():
        with reporting(findings, node.place):
            parsed[name] = parse(name, node)
    return parsed
