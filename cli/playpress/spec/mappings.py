"""Checks the shape of YAML nodes against the grammar, and compiles a mapping's keys into settings."""

import keyword
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from playpress.base.diagnostics import Findings, InputError, LimitError, Place
from playpress.base.wording import Phrase, did_you_mean, phrase
from playpress.spec.expressions import NOTHING, Names
from playpress.spec.grammar import CONTROL, PLACEMENT, REQUIRED, Keys
from playpress.spec.kinds import FLAG, british
from playpress.spec.model import PIECE, Settings
from playpress.spec.yaml_nodes import Map, Node, Scalar, Seq

# What a message calls the part being read: its name, or a phrase.
What = str | Phrase

# Our key for what other tools call these.
_ELSEWHERE = {
    "font_size": "pt",
    "colour": "fill",
    "background": "fill",
    "border": "stroke",
    "outline": "stroke",
    "width": "size",
    "height": "size",
    "text": "value",
    "src": "file",
    "children": "of",
    "position": "at",
    "x": "at",
    "y": "at",
}


@contextmanager
def reporting(findings: Findings, place: Place | None = None) -> Iterator[None]:
    """Keeps an error in the block and goes on, unless a limit was passed."""
    try:
        yield
    except LimitError:
        raise
    except InputError as error:
        findings.add(*error.at(place).diagnostics)


def as_map(node: Node | None, what: What, place: Place) -> Map:
    if isinstance(node, Map):
        return node
    if node is None or (isinstance(node, Scalar) and node.value is None):
        return Map(place)
    raise InputError("should-be-mapping", node.place, what=what)


def as_list(node: Node | None, what: What) -> list[Node]:
    if isinstance(node, Seq):
        return node.items
    if node is None or (isinstance(node, Scalar) and node.value is None):
        return []
    raise InputError("should-be-list", node.place, what=what)


def as_text(node: Node, what: What) -> str:
    if not isinstance(node, Scalar) or not node.text:
        raise InputError("should-be-text", node.place, what=what)
    return node.text


def as_name(name: str, place: Place) -> str:
    if not name.isidentifier() or keyword.iskeyword(name):
        raise InputError("not-a-name", place, value=name)
    if name == PIECE:
        raise InputError("name-taken", place, value=name)
    return name


def known_keys(node: Node, allowed: Collection[str], what: What) -> Map:
    """The mapping with British spellings, once every key is known to be allowed."""
    mapping = as_map(node, what, node.place)
    checked = Map(mapping.place)
    for written, value in mapping.items.items():
        key, place = written if written in allowed else british(written), mapping.key_places[written]
        if key not in allowed:
            hint = _hint(key, value, allowed, what)
            raise InputError("no-such-key", place, hint=hint, what=what, value=written)
        if key in checked.items:
            raise InputError("given-twice", place, value=key)
        checked.items[key], checked.key_places[key] = value, place
    return checked


def _hint(key: str, node: Node, allowed: Collection[str], what: What) -> Phrase:
    if (key in PLACEMENT or key in CONTROL) and "pieces" not in allowed:
        return phrase("put-it-beside", key=key, what=what)
    return key_hint(key, not isinstance(node, Scalar) or node.value is not None, allowed)


def key_hint(key: str, has_value: bool, allowed: Collection[str]) -> Phrase:
    if ":" in key:
        return phrase("space-after-colon")
    if not has_value and (first := key.replace("=", " ").partition(" ")[0]) != key and first in allowed:
        return phrase("colon-after-key", key=first)
    if (ours := _ELSEWHERE.get(key.replace("-", "_"))) in allowed:
        return phrase("did-you-mean", name=ours)
    return did_you_mean(key, allowed) if has_value else phrase("comma-needs-quotes")


def read_settings(node: Node, keys: Keys, names: Names, what: What) -> Settings:
    """Compile a mapping that may have no other keys."""
    return compile_settings(known_keys(node, keys, what), keys, names, what)


def compile_settings(mapping: Map, keys: Keys, names: Names, what: What) -> Settings:
    """Compile those of the mapping's keys that are in `keys`. What is written out is checked now."""
    fixed = {name: key.default for name, key in keys.items() if key.default is not REQUIRED}
    for name in keys:
        if name not in fixed and name not in mapping.items:
            hint = phrase("add-the-key", key=name, about=keys[name].about)
            raise InputError("key-missing", mapping.place, hint=hint, what=what, key=name)
    varying, reads = [], NOTHING
    for name, node in mapping.items.items():
        if (key := keys.get(name)) is None:
            continue
        if key.kind is FLAG and isinstance(node, Scalar) and not node.text:
            raise InputError("key-has-no-value", node.place, key=name)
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
