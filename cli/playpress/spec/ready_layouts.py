"""The built-in games' YAML, parsed while the package is built, so that a run need not.

An entry is found by its text and by the code that parsed it. One that is missing or damaged is only parsed again.
"""

from collections.abc import Iterable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from msgspec import DecodeError, msgpack

from playpress.spec.yaml_nodes import Map, Marked, Node, Places, Scalar, Seq

STORE = Path(__file__).with_name("ready.layouts")
_OWN_CODE = ("ready_layouts.py", "yaml_parser.py")


def store_layouts(paths: Iterable[Path], store: Path) -> None:
    from playpress.spec.yaml_parser import parse_yaml

    entries = {}
    for path in paths:
        text = path.read_bytes().decode()
        key, body = _key(text), msgpack.encode(_packed(parse_yaml(text, path.name)))
        entries[key] = sha256(key + body).digest(), body
    store.write_bytes(msgpack.encode(entries))


def ready_parsed(text: str, name: str) -> Node | None:
    checksum, body = _entries(STORE).get(key := _key(text), (b"", b""))
    if checksum != sha256(key + body).digest():
        return None
    return _unpacked(msgpack.decode(body), Places(name, text))


@cache
def _entries(store: Path) -> dict[bytes, tuple[bytes, bytes]]:
    try:
        return msgpack.decode(store.read_bytes(), type=dict[bytes, tuple[bytes, bytes]])
    except (OSError, DecodeError, UnicodeError):
        return {}


def _key(text: str) -> bytes:
    return sha256(_own_code() + text.encode(errors="replace")).digest()


@cache
def _own_code() -> bytes:
    sources = (Path(__file__).with_name(name) for name in _OWN_CODE)
    return sha256(b"".join(source.read_bytes() for source in sources if source.is_file())).digest()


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
