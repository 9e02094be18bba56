"""Reads a YAML file into nodes."""

import codecs
from functools import lru_cache
from pathlib import Path

from playpress.base import files, limits
from playpress.base.diagnostics import InputError, Place
from playpress.spec.yaml_cache import parsed
from playpress.spec.yaml_nodes import Node

_parsed = lru_cache(maxsize=256)(parsed)
forget_yaml = _parsed.cache_clear


def read_yaml(path: Path) -> Node:
    """The nodes are shared between the layouts that include one file, so they must not be changed."""
    name = files.shown(path)
    return _parsed(_decode(files.read_bytes(path, limits.LAYOUT_BYTES, "layout"), name), name)


def _decode(content: bytes, name: str) -> str:
    is_utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return content.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        place = Place(name, content.count(b"\n", 0, error.start) + 1)
        raise InputError("this is not UTF-8 text", place, "Save the layout again as UTF-8.") from None
