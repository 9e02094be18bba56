"""Traces a faulty value back to the table row or the line where it is written.

Values carry no place, which would slow every run. But text is passed on as the very object that was read,
so once something has gone wrong, its identity tells where it came from.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from playpress.base.diagnostics import Diagnostic, InputError, Place, quoted
from playpress.spec.expressions import Env
from playpress.spec.model import Layout
from playpress.spec.values import Items, Record, text_of
from playpress.spec.yaml_nodes import Node, Scalar, Seq
from playpress.spec.yaml_reader import read_yaml

_FIRST_QUOTED = re.compile(r'"(.+?)"(?!\w)')


class Origins:
    def __init__(self, layout: Layout, values: Iterable[Any]) -> None:
        # The texts are kept alive, so that no other object can take over an id.
        self._written: dict[int, tuple[str, Place]] = {}
        self._cells: defaultdict[str, list[Place]] = defaultdict(list)
        self._told: set[tuple[str, Place | None]] = set()
        for path in {layout.path, *layout.files}:
            with suppress(InputError):
                self._written |= {id(s.text): (s.text, s.place) for s in _scalars(read_yaml(path))}
        rows = {id(row): row for value in values if type(value) is Items for row in value}
        for row in rows.values():
            if type(row) is Record and row.place and row.place.is_in_table:
                for cell in row.fields.values():
                    if isinstance(cell, str):
                        self._written.setdefault(id(cell), (cell, row.place))
                        self._cells[cell].append(row.place)

    def of(self, problem: Diagnostic, envs: Sequence[Env], row: Place | None) -> Sequence[Place | None]:
        """Where the value that a problem quotes is written, or else `row`, the one being drawn.

        `envs` hold the names in reach of the faulty element, and of each component's caller.
        """
        quote, place = _FIRST_QUOTED.search(problem.message), problem.place
        if not quote or not place or place.is_in_table or _has_word(place.text or "", quote[1]):
            return [row]
        suspects = [
            (len(text), origin)
            for env in envs
            for text, origin in self._in_reach(env)
            if origin and _went_into(text, quote[1])
        ]
        if suspects:
            return [max(suspects, key=lambda suspect: suspect[0])[1]]
        if (row and row.is_in_table) or quote[1] not in self._cells:
            return [row]
        # It was never given a name, as in `track[i].colour`, so any cell that holds it may be the one.
        if (problem.message, place) in self._told:
            return []
        self._told.add((problem.message, place))
        return self._cells[quote[1]]

    def _in_reach(self, env: Env) -> Iterator[tuple[str, Place | None]]:
        """Rows come first, since a file's reader may share one text between many cells."""
        for record in reversed(env.values()):
            if type(record) is Record and (place := record.place):
                for field in record.fields.values():
                    if isinstance(field, str | int | float):
                        yield text_of(field), place if place.is_in_table else self._place(field)
        for value in env.values():
            if isinstance(value, str):
                yield value, self._place(value)

    def _place(self, value: Any) -> Place | None:
        text, place = self._written.get(id(value), ("", None))
        # Python keeps just one object for each single letter.
        return None if type(text) is str and len(text) < 2 else place


def _went_into(text: str, quote: str) -> bool:
    """Whether this is the faulty value, or part of a name made from it, as `red` is of `red-shade`."""
    return quoted(text) == f'"{quote}"' or (" " not in quote and _has_word(quote, text))


def _has_word(whole: str, word: str) -> bool:
    return bool(word) and word in whole and bool(re.search(rf"(?<![^\W_]){re.escape(word)}(?![^\W_])", whole))


def _scalars(node: Node) -> Iterator[Scalar]:
    if isinstance(node, Scalar):
        yield node
    else:
        for item in node.items if isinstance(node, Seq) else node.items.values():
            yield from _scalars(item)
