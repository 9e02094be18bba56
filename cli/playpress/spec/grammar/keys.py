"""A key of the language: its kind of value, what it is for, and its default."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from playpress.spec.kinds import Kind

REQUIRED: Any = object()


class Key(Struct, frozen=True):
    kind: Kind
    about: str
    default: Any = None


Keys = Mapping[str, Key]


def with_defaults(keys: Keys, **defaults: Any) -> Keys:
    return {**keys, **{name: replace(keys[name], default=default) for name, default in defaults.items()}}
