"""Reads a YAML file into nodes."""

import codecs
from functools import lru_cache
from pathlib import Path

from playpress.base import files, limits
from playpress.base.diagnostics import InputError, Place
from playpress.spec.ready_layouts import ready_parsed
from playpress.spec.yaml_nodes import Map, Marked, Node, Scalar, Seq

__all__ = ["Map", "Marked", "Node", "Scalar", "Seq", "read_yaml"]


def read_yaml(path: Path) -> Node:
    """The nodes are shared between the layouts that include one file, so they must not be changed."""
    name = files.shown(path)
    return _parsed(_decode(files.read_bytes(path, limits.LAYOUT_BYTES, "layout"), name), name)


@lru_cache(maxsize=64)
def _parsed(text: str, name: str) -> Node:
    if node := ready_parsed(text, name):
        return node
    from playpress.spec.yaml_parser import parse_yaml

    return parse_yaml(text, name)


def _decode(content: bytes, name: str) -> str:
    is_utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return content.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        place = Place(name, content.count(b"\n", 0, error.start) + 1)
        raise InputError("this is not UTF-8 text", place, "Save the layout again as UTF-8.") from None
