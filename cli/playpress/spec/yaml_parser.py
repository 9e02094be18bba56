"""Parses YAML text into nodes."""

import re
from typing import Any

import yaml
from msgspec import Struct

from playpress.base import limits
from playpress.base.diagnostics import InputError, LimitError, Place
from playpress.base.wording import phrase
from playpress.spec.yaml_errors import STRAY_NO_BREAK_SPACE, UNQUOTED_COLOUR, Loader, syntax_error
from playpress.spec.yaml_nodes import Map, Marked, Node, Places, Scalar, Seq

_WORDING_KEYS = ("value", "rich", "label", "title", "note")
_TRANSLATE = "!t"
# Aliases may repeat a part, but not into more than a layout of the largest size could spell out.
_MOST_NODES = limits.LAYOUT_BYTES // 4


class _Open(Struct):
    """A node being read, with its size and depth once aliases are spelt out."""

    node: Node
    anchor: str | None
    size: int = 1
    depth: int = 1
    key: Scalar | None = None
    tag: str | None = None


def parse_yaml(text: str, name: str) -> Node:
    builder = _Builder(places := Places(name, text))
    try:
        for event in yaml.parse(text, Loader):
            builder.take(event)
    except yaml.MarkedYAMLError as error:
        raise syntax_error(error, places) from None
    except (yaml.YAMLError, UnicodeError):
        control = re.search("[\0-\b\v\f\x0e-\x1f\x7f-\x9f\ufffe\uffff]", text)
        place = Place(name, text.count("\n", 0, control.start()) + 1 if control else None)
        raise InputError("not-a-text-file", place) from None
    if builder.root is None:
        raise InputError("layout-empty", Place(name))
    return builder.root


class _Builder:
    """Builds from the parser's events, so that depth and aliases are refused before they cost anything."""

    def __init__(self, places: Places) -> None:
        self.root: Node | None = None
        self._places = places
        self._open: list[_Open] = []
        self._anchors: dict[str, _Open] = {}

    def take(self, event: Any) -> None:
        place = self._places[event.start_mark.line]
        if (tag := getattr(event, "tag", None)) and tag.partition(":")[0] != _TRANSLATE:
            raise InputError("yaml-tag", place, value=tag)
        if isinstance(event, yaml.ScalarEvent):
            scalar = Scalar(place, event.value, not event.style)
            self._check_spaces(scalar, event.start_mark)
            self._close(_Open(scalar, event.anchor, depth=0, tag=tag), place)
        elif isinstance(event, yaml.CollectionStartEvent):
            node = Map(place) if isinstance(event, yaml.MappingStartEvent) else Seq(place)
            limits.check_depth(len(self._open) + 1, place)
            self._open.append(_Open(node, event.anchor, tag=tag))
        elif isinstance(event, yaml.CollectionEndEvent):
            self._close(self._open.pop(), place)
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise InputError("no-such-anchor", place, value=event.anchor)
            limits.check_depth(len(self._open) + self._anchors[event.anchor].depth, place)
            self._close(self._anchors[event.anchor], place)
        elif isinstance(event, yaml.DocumentStartEvent) and self.root:
            raise InputError("second-document", place)

    def _check_spaces(self, scalar: Scalar, start: Any) -> None:
        """A key and its value are read as one text if a no-break space parts them."""
        if scalar.plain and STRAY_NO_BREAK_SPACE.match(scalar.text) and ":" in scalar.text:
            is_value = self._places.lines[start.line][: start.column].rstrip().endswith(":")
            if not is_value:
                raise InputError("no-break-space", scalar.place)

    def _close(self, done: _Open, place: Place) -> None:
        if done.tag:
            done.node, done.tag = _marked(done.node, done.tag), None
        if done.anchor:
            self._anchors[done.anchor] = done
        if not self._open:
            self.root = done.node
            return
        parent = self._open[-1]
        parent.size += done.size
        if done.depth >= parent.depth:
            parent.depth = done.depth + 1
        if parent.size > _MOST_NODES:
            raise LimitError("too-many-aliases", place, most=_MOST_NODES)
        if isinstance(parent.node, Seq):
            parent.node.items.append(done.node)
        elif parent.key is None:
            parent.key = _key(done.node)
        elif isinstance(parent.node, Map):
            _put(parent.node, parent.key, done.node)
            parent.key = None


def _marked(node: Node, tag: str) -> Marked:
    items = node.items if isinstance(node, Seq) and len(node.items) == 2 else [node]
    texts = [item for item in items if type(item) is Scalar and item.text]
    if len(texts) != len(items):
        raise InputError("translation-tag-misused", node.place)
    forms = tuple(each.text for each in texts)
    return Marked(node.place, forms[-1], texts[-1].plain, forms, tag.partition(":")[2])


def _key(node: Node) -> Scalar:
    if not isinstance(node, Scalar):
        raise InputError("brackets-as-key", node.place)
    if node.plain and node.text.lstrip("-").startswith("\xa0"):
        raise InputError("no-break-space", node.place)
    return node


def _put(mapping: Map, key: Scalar, value: Node) -> None:
    if key.text == "<<" and key.plain:
        for merged in value.items if isinstance(value, Seq) else [value]:
            if not isinstance(merged, Map):
                raise InputError("merge-not-a-mapping", key.place)
            mapping.items = merged.items | mapping.items
            mapping.key_places = merged.key_places | mapping.key_places
        return
    earlier = mapping.key_places.get(key.text)
    # A key merged from an anchor above this mapping may be overridden.
    if earlier and (earlier.line or 0) >= (mapping.place.line or 0):
        raise InputError(
            "given-twice", key.place, hint=phrase("also-on-line", line=str(earlier.line)), value=key.text
        )
    is_empty = isinstance(value, Scalar) and value.plain and not value.text
    if is_empty and UNQUOTED_COLOUR.search(key.place.text or ""):
        raise InputError("value-commented-out", key.place, hint=phrase("quote-the-colour"), key=key.text)
    is_wording = key.text in _WORDING_KEYS and isinstance(value, Scalar) and value.plain
    if is_wording and "#" in (line := key.place.text or "") and re.search(rf"\b{key.text}:[^#,]*\s#\S", line):
        raise InputError("text-commented-out", key.place)
    mapping.items[key.text] = value
    mapping.key_places[key.text] = key.place
