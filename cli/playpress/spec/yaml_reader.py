"""Reads a YAML file into nodes, which are cached: a browser has only the slow, pure Python parser."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from msgspec import msgpack

from playpress.base import files, limits
from playpress.base.cache import Cache
from playpress.base.decoding import decode_unicode
from playpress.spec.yaml_nodes import Map, Marked, Node, Places, Scalar, Seq

_CACHE = Cache(Path(__file__).parent, "yaml_*.py")


def read_yaml(path: Path) -> Node:
    """The nodes are shared between the layouts that include one file, so they must not be changed."""
    files.check_inside(path, path.parent)
    return parsed(files.read_bytes(path, limits.LAYOUT_BYTES), files.shown(path))


@lru_cache(maxsize=256)
def parsed(content: bytes, name: str) -> Node:
    if entry := _CACHE.get(key := content.hex()):
        text, packed = msgpack.decode(entry)
        return _unpacked(packed, Places(name, text))
    from playpress.spec.yaml_parser import parse_yaml

    text = decode_unicode(content, name)
    node = parse_yaml(text, name)
    with suppress(UnicodeError):  # PyYAML without its C part lets half of a character through.
        _CACHE.put(key, msgpack.encode([text, _packed(node)]), ["yaml"])
    return node


forget_yaml = parsed.cache_clear


def _packed(node: Node) -> list[Any]:
    line = (node.place.line or 1) - 1
    if isinstance(node, Map):
        key_lines = {key: (place.line or 1) - 1 for key, place in node.key_places.items()}
        return [line, {key: _packed(item) for key, item in node.items.items()}, key_lines]
    if isinstance(node, Seq):
        return [line, list(map(_packed, node.items))]
    return [line, node.text, node.plain, *((node.forms, node.context) if isinstance(node, Marked) else ())]


def _unpacked(packed: list[Any], places: Places) -> Node:
    place, content = places[packed[0]], packed[1]
    if type(content) is str:
        if len(packed) == 3:
            return Scalar(place, content, packed[2])
        return Marked(place, content, packed[2], tuple(packed[3]), packed[4])
    if type(content) is list:
        return Seq(place, [_unpacked(item, places) for item in content])
    items = {key: _unpacked(item, places) for key, item in content.items()}
    return Map(place, items, {key: places[line] for key, line in packed[2].items()})
