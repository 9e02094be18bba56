"""Remembers results by the values they were drawn from, so that what does not change is drawn once."""

from collections.abc import Hashable
from typing import Any

from playpress.compose.loops import ROW
from playpress.spec.expressions import Env, Reads
from playpress.spec.model import AMBIENT
from playpress.spec.values import Record, identity_of


class Memo:
    __slots__ = ("_columns", "faulty", "results", "shared")

    def __init__(self, reads: Reads) -> None:
        whole = {name for name, column in reads.local if not column}
        self._columns = [(name, column) for name, column in reads.local if not column or name not in whole]
        self.shared = reads.shared
        self.results: dict[Hashable, Any] = {}
        # What was drawn with a mistake in it, under its key and its `source`.
        self.faulty: dict[Hashable, Any] = {}

    def key(self, env: Env) -> Hashable:
        key: list[object] = []
        for name, column in self._columns:
            value = env[name]
            if column and type(value) is Record:
                value = value.fields[column] if column in value.fields else value.find(column)
            key.append(value if type(value) is str else identity_of(value))
        return key[0] if len(key) == 1 else tuple(key)

    def source(self, env: Env) -> Hashable:
        """Differs for equal values that are written in different places, since each must be mended."""
        values = [id(env[name]) for name, _ in self._columns if name not in AMBIENT]
        return (env[ROW], *values) if values else ()

    def clear(self) -> None:
        self.results.clear()
        self.faulty.clear()
