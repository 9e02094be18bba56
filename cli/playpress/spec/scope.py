"""A layout's `let` and `data`, each worked out when first needed and kept until its inputs change."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from playpress.base import limits
from playpress.base.diagnostics import Findings, InputError, LimitError, Place
from playpress.spec.data import DataReader, Sources
from playpress.spec.expressions import COLOUR_NAMES, SCOPE, Env, Expr, Reads
from playpress.spec.loader import GIVEN
from playpress.spec.model import Layout, Settings
from playpress.spec.values import MISSING, freeze, identity_of

# A limit on work with lists and text. Far more than any real layout needs, yet spent within seconds.
_MOST_STEPS = 10_000_000
_reader: ContextVar[Callable[..., DataReader]] = ContextVar("reader", default=DataReader)


@contextmanager
def reading_with(reader: Callable[..., DataReader]) -> Iterator[None]:
    """Inside the block, `data` is read by another kind of reader. A site holds extracts in place of tables."""
    token = _reader.set(reader)
    try:
        yield
    finally:
        _reader.reset(token)


class Scope(Mapping[str, Any]):
    # Given by whatever draws the layout, since pictures are read at that later stage.
    is_solid: Callable[[str, float, float], bool]

    def __init__(self, layout: Layout, sources: Sources, findings: Findings) -> None:
        self.env: Env = {SCOPE: self}
        self.findings = findings
        self._own: dict[str, Expr | Settings] = {**layout.lets, **layout.data}
        self._definitions = self._own | {COLOUR_NAMES: _colour_names(layout)}
        self._data = _reader.get()(layout.finder, sources, findings)
        self.layout = layout
        self._overrides: dict[str, Any] = {}
        self._values: dict[str, Any] = {}
        self._pending: list[str] = []
        self._steps = 0

    @property
    def tables(self) -> set[Path]:
        return self._data.files

    def override(self, values: Mapping[str, Any]) -> set[str]:
        """Put these in place of the layout's own values and of earlier ones. Returns all that changed."""
        for name in values.keys() - GIVEN:
            self.require(name)
        old, new = self._overrides, {name: freeze(value) for name, value in values.items()}
        changed = {
            name
            for name in old.keys() | new.keys()
            if identity_of(old.get(name, MISSING)) != identity_of(new.get(name, MISSING))
        }
        self._overrides, self._steps = new, 0
        before, self._values = self._values, dict(new)
        # Each value comes after those that it was worked out from.
        for name, value in before.items():
            if name in changed or name in new:
                continue
            if self._definitions[name].reads.shared.isdisjoint(changed):
                self._values.setdefault(name, value)
            elif not self._is_unchanged(name, value):
                changed.add(name)
        return changed

    def _is_unchanged(self, name: str, number: object) -> bool:
        """A size often comes out as it did before, and then nothing that uses it need be drawn again."""
        if not isinstance(number, int | float):
            return False
        try:
            return identity_of(self[name]) == identity_of(number)
        except InputError:
            return False

    def place_of(self, name: str) -> Place | None:
        return self._definitions[name].place if name in self._definitions else None

    def require(self, name: str) -> None:
        if name not in self._definitions:
            place = Place(self.layout.print.place.file)
            raise InputError("no-such-value", place, value=name)

    def spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > _MOST_STEPS:
            raise LimitError("too-many-steps", most=_MOST_STEPS)

    def __getitem__(self, name: str) -> Any:
        if name not in self._values:
            try:
                self._values[name] = self._work_out(name, self._definitions[name])
            except InputError as error:
                # Kept, so that a faulty table is not read again for every card.
                self._values[name] = error
        if isinstance(value := self._values[name], InputError):
            raise value.with_traceback(None)
        return value

    def __iter__(self) -> Iterator[str]:
        return iter(self._own)

    def __len__(self) -> int:
        return len(self._own)

    def __contains__(self, name: object) -> bool:
        return name in self._own

    def _work_out(self, name: str, definition: Expr | Settings) -> Any:
        self._check_chain(name, definition.place)
        self._pending.append(name)
        try:
            value = definition(self.env)
            return value if isinstance(definition, Expr) else self._data.rows(name, definition, value)
        except InputError as error:
            raise error.at(definition.place) from None
        finally:
            self._pending.pop()

    def _check_chain(self, name: str, place: Place) -> None:
        if name in self._pending:
            chain = " > ".join([*self._pending[self._pending.index(name) :], name])
            raise InputError("depends-on-itself", place, name=name, chain=chain)
        limits.check_depth(len(self._pending) + 1, place)


def _colour_names(layout: Layout) -> Expr:
    return Expr(
        lambda env: {name: entry(env).get("name") for name, entry in layout.palette.items()},
        layout.print.place,
        Reads.of(entry.reads for entry in layout.palette.values()),
    )
