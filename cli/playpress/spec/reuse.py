"""Lets the layouts of one run share what is compiled from the files that they all include."""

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


class Compiled(Struct, frozen=True):
    """`components` says what each word that mattered was taken for: a component so written, or none."""

    node: Node
    result: Any
    reads: Reads
    components: Mapping[str, Node | None] = {}


Shelf = dict[Hashable, Compiled]


class Reuse:
    """One layout's view of the shelf. It offers only what this layout would have compiled to the same thing."""

    def __init__(self, shelf: Shelf, names: Names, components: Mapping[str, Node]) -> None:
        self._shelf = shelf
        self._shared = {*names.shared, COLOUR_NAMES}
        self._components = components
        taken = (
            frozenset(self._shared.intersection(_VALUE_WORDS)),
            frozenset(components.keys() & _ELEMENT_WORDS),
        )
        self._dialect = names.language, taken
        self._new: Shelf = {}

    def find(self, section: str, name: str, node: Node) -> Compiled | None:
        found = self._shelf.get((section, name, id(node), self._dialect))
        if found is None or not found.reads.shared <= self._shared:
            return None
        return (
            found
            if all(self._components.get(word) is was for word, was in found.components.items())
            else None
        )

    def add(self, section: str, name: str, compiled: Compiled) -> None:
        self._new[section, name, id(compiled.node), self._dialect] = compiled

    def share(self) -> None:
        """Only for a layout with no mistake, since a faulty element is left out of its component."""
        self._shelf |= self._new
