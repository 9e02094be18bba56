"""Keeps compiled definitions, for the other layouts that include their file, and for the next redraw."""

from collections.abc import Hashable, Mapping
from typing import Any

from msgspec import Struct

from playpress.spec import grammar
from playpress.spec.compiler import LITERALS
from playpress.spec.expressions import COLOUR_NAMES, Names, Reads
from playpress.spec.yaml_nodes import Node

# Words of the language that a layout may take for its own.
_VALUE_WORDS = (*LITERALS, grammar.NTH)
_ELEMENT_WORDS = (*grammar.ELEMENTS, *grammar.PLACEMENT)
_MOST_KEPT = 6_000


class Compiled(Struct, frozen=True):
    """`components` says what each word that mattered was taken for: a component so written, or none."""

    node: Node
    result: Any
    reads: Reads
    components: Mapping[str, Node | None] = {}


# By dialect, file, section and name, so that a saved file's definitions replace its old ones.
_Key = tuple[Hashable, str, str, str]
# Each has the terms of the language that it was compiled in.
_kept: dict[_Key, tuple[object, Compiled]] = {}


class Reuse:
    """Offers one layout only what it would have compiled to the same thing."""

    def __init__(self, names: Names, components: Mapping[str, Node]) -> None:
        self._shared = {*names.shared, COLOUR_NAMES}
        self._components = components
        self._language = names.language
        self._dialect = (
            names.language.tag,
            frozenset(self._shared.intersection(_VALUE_WORDS)),
            frozenset(components.keys() & _ELEMENT_WORDS),
        )
        self._new: dict[_Key, Compiled] = {}

    def find(self, section: str, name: str, node: Node) -> Compiled | None:
        terms, found = _kept.get((self._dialect, node.place.file, section, name), (None, None))
        if not (
            found
            and found.node is node
            and terms == self._language.terms
            and found.reads.shared <= self._shared
        ):
            return None
        return (
            found
            if all(self._components.get(word) is was for word, was in found.components.items())
            else None
        )

    def add(self, section: str, name: str, compiled: Compiled) -> None:
        self._new[self._dialect, compiled.node.place.file, section, name] = compiled

    def keep(self) -> None:
        """Only for a layout with no mistake, since a faulty element is left out of its component."""
        if len(_kept) > _MOST_KEPT:
            _kept.clear()
        terms = self._language.terms
        _kept.update({key: (terms, compiled) for key, compiled in self._new.items()})
