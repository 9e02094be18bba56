"""Reads a YAML file into nodes."""

from functools import lru_cache
from pathlib import Path

from playpress.base import files, limits
from playpress.spec.yaml_cache import parsed
from playpress.spec.yaml_nodes import Node

_parsed = lru_cache(maxsize=256)(parsed)
forget_yaml = _parsed.cache_clear


def read_yaml(path: Path) -> Node:
    """The nodes are shared between the layouts that include one file, so they must not be changed."""
    files.check_inside(path, path.parent)
    return _parsed(files.read_bytes(path, limits.LAYOUT_BYTES, "layout"), files.shown(path))
