"""Checks the shape of YAML nodes against the grammar, and compiles a mapping's keys into settings."""

import keyword
from collections.abc import Collection
from typing import Any

from playpress.base.diagnostics import InputError, Place, quoted
from playpress.spec import hints
from playpress.spec.expressions import NOTHING, Names
from playpress.spec.grammar import CONTROL, PLACEMENT, REQUIRED, Keys
from playpress.spec.kinds import FLAG, british
from playpress.spec.model import PIECE, Settings
from playpress.spec.yaml_nodes import Map, Node, Scalar, Seq

# By the id of each set of keys, which is kept so that no other can take over its id.
_DEFAULTS: dict[int, tuple[Keys, dict[str, Any], list[str]]] = {}


def as_map(node: Node | None, what: str, place: Place) -> Map:
    if isinstance(node, Map):
        return node
    if node is None or (isinstance(node, Scalar) and node.value is None):
        return Map(place)
    raise InputError(f"{what} should be keys and values", node.place, "Write it as {key: value, ...}.")


def as_list(node: Node | None, what: str) -> list[Node]:
    if isinstance(node, Seq):
        return node.items
    if node is None or (isinstance(node, Scalar) and node.value is None):
        return []
    raise InputError(f"{what} should be a list", node.place, "Start each item on its own line with a dash.")


def as_text(node: Node, what: str) -> str:
    if not isinstance(node, Scalar) or not node.text:
        raise InputError(f"{what} should be one piece of text", node.place, "Write it after the colon.")
    return node.text


def as_name(name: str, place: Place) -> str:
    if not name.isidentifier() or keyword.iskeyword(name):
        hint = "Use letters, digits and _, starting with a letter, and no word such as `if` or `for`."
        raise InputError(f"{quoted(name)} cannot be used as a name", place, hint)
    if name == PIECE:
        raise InputError('the name "piece" is taken: it is the piece being drawn', place, "Choose another.")
    return name


def known_keys(mapping: Map, allowed: Collection[str], what: str) -> Map:
    """The mapping with British spellings, once every key is known to be allowed."""
    if all(map(allowed.__contains__, mapping.items)):
        return mapping
    checked = Map(mapping.place)
    for written, node in mapping.items.items():
        key, place = written if written in allowed else british(written), mapping.key_places[written]
        if key not in allowed:
            raise InputError(f"{what} has no key {quoted(written)}", place, _hint(key, node, allowed, what))
        if key in checked.items:
            raise InputError(f"{quoted(key)} is given twice", place, "Keep one spelling.")
        checked.items[key], checked.key_places[key] = node, place
    return checked


def _hint(key: str, node: Node, allowed: Collection[str], what: str) -> str:
    if (key in PLACEMENT or key in CONTROL) and "pieces" not in allowed:
        return f"Put `{key}` beside {what}, at the same indent, not inside it."
    return hints.for_unknown_key(key, not isinstance(node, Scalar) or node.value is not None, allowed)


def compile_settings(mapping: Map, keys: Keys, names: Names, what: str) -> Settings:
    """Compile those of the mapping's keys that are in `keys`. What is written out is checked now."""
    defaults, required = _defaults(keys)
    for name in required:
        if name not in mapping.items:
            raise InputError(
                f"{what} needs {quoted(name)}", mapping.place, f"Add {name}: {keys[name].about}."
            )
    fixed, varying, reads = defaults.copy(), [], NOTHING
    for name, node in mapping.items.items():
        if (key := keys.get(name)) is None:
            continue
        if key.kind is FLAG and isinstance(node, Scalar) and not node.text:
            hint = "Give it true or false. Text with a comma in it needs quotes."
            raise InputError(f"{quoted(name)} has no value", node.place, hint)
        expression = key.kind.compile(node, names)
        if not expression.is_constant:
            varying.append((name, expression, key.kind.convert))
            reads |= expression.reads
            continue
        try:
            fixed[name] = key.kind.convert(expression.run({}))
        except InputError as error:
            raise error.at(expression.place) from None
    return Settings(fixed, tuple(varying), mapping.key_places, mapping.place, reads)


def _defaults(keys: Keys) -> tuple[dict[str, Any], list[str]]:
    """The keys' defaults, and the keys that have none."""
    if id(keys) not in _DEFAULTS:
        defaults = {name: key.default for name, key in keys.items() if key.default is not REQUIRED}
        _DEFAULTS[id(keys)] = keys, defaults, [name for name in keys if name not in defaults]
    return _DEFAULTS[id(keys)][1:]
