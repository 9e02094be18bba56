"""A compiled expression, the names it may use, and the names it reads."""

from collections.abc import Callable, Collection, Iterable
from functools import reduce
from operator import or_
from typing import Any

from msgspec import Struct

from playpress.base.diagnostics import InputError, LimitError, Place
from playpress.base.languages import AS_WRITTEN, Language
from playpress.base.languages.renaming import NO_RENAMING, Renaming
from playpress.spec.values import describe

# An environment holds the local names, and under SCOPE the layout's `let` and `data`.
# A ^ keeps a key apart from a layout's names.
Env = dict[str, Any]
Evaluator = Callable[[Env], Any]
SCOPE = "^scope"
# In the scope: what the palette's colours are called in print.
COLOUR_NAMES = "^colour_names"


class Names(Struct, frozen=True):
    """The names that may be used at some point in a layout, and the language that it is read in."""

    shared: Collection[str]
    local: frozenset[str] = frozenset()
    language: Language = AS_WRITTEN
    renaming: Renaming = NO_RENAMING

    def plus(self, names: Iterable[str]) -> "Names":
        return Names(self.shared, self.local.union(names), self.language, self.renaming)


class Reads(Struct, frozen=True):
    """All that a result depends on: local names, each with the one column used if known, and shared ones."""

    local: frozenset[tuple[str, str]] = frozenset()
    shared: frozenset[str] = frozenset()

    def __or__(self, other: "Reads") -> "Reads":
        if self is NOTHING or other is NOTHING:
            return other if self is NOTHING else self
        return Reads(self.local | other.local, self.shared | other.shared)

    def without(self, bound: Collection[str]) -> "Reads":
        return Reads(frozenset([read for read in self.local if read[0] not in bound]), self.shared)

    @staticmethod
    def of(parts: Iterable["Reads"]) -> "Reads":
        return reduce(or_, parts, NOTHING)


NOTHING = Reads()


class Expr(Struct, frozen=True):
    run: Evaluator
    place: Place
    reads: Reads = NOTHING
    is_constant: bool = False
    # The local name, if that is all that the expression is.
    alias: str = ""

    def __call__(self, env: Env) -> Any:
        try:
            return self.run(env)
        except InputError as error:
            raise error.at(self.place) from None
        except ZeroDivisionError:
            raise InputError("divides-by-zero", self.place) from None
        except RecursionError:
            raise LimitError("expression-too-deep", self.place) from None
        except (TypeError, ValueError, OverflowError, IndexError):
            raise InputError("expression-fails", self.place) from None


def constant(value: Any, place: Place) -> Expr:
    return Expr(lambda env: value, place, is_constant=True)


def bind(targets: tuple[str, ...], value: Any) -> Env:
    """A loop's names for one of its items."""
    if len(targets) == 1:
        return {targets[0]: value}
    if not isinstance(value, tuple) or len(value) != len(targets):
        raise InputError("cannot-unpack", value=describe(value), names=targets)
    return dict(zip(targets, value, strict=True))
