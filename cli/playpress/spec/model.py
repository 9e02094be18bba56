"""A layout once it is read: its structure checked and its expressions compiled, but not yet worked out."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct

from playpress.base import limits
from playpress.base.diagnostics import InputError, LimitError, Place
from playpress.spec.expressions import Env, Expr, Reads
from playpress.spec.finder import Finder
from playpress.spec.values import is_empty

# Locals that every element can see, and that pass into components. No layout can spell HEADING.
PIECE = "piece"
HEADING = "^heading"
AMBIENT = (PIECE, HEADING)

_MAY_BE_EMPTY = ("value", "rich", "fill", "stroke")


class Settings(Struct, frozen=True):
    """The keys of one mapping: those known on reading, and those to work out for each row."""

    fixed: dict[str, Any]
    varying: tuple[tuple[str, Expr, Callable[[Any], Any]], ...]
    places: Mapping[str, Place]
    place: Place
    reads: Reads

    def __call__(self, env: Env) -> dict[str, Any]:
        if not self.varying:
            return self.fixed
        values = self.fixed.copy()
        for key, expression, convert in self.varying:
            try:
                value = expression(env)
                # An empty cell leaves a key at its default; but empty text or paint is none at all.
                if key in _MAY_BE_EMPTY or key not in values or not is_empty(value):
                    values[key] = convert(value)
            except InputError as error:
                raise error.at(expression.place) from None
        return values

    def place_of(self, key: str) -> Place:
        return self.places.get(key, self.place)


class Loop(Struct, frozen=True):
    targets: tuple[str, ...]
    items: Expr


Lets = tuple[tuple[str, Expr], ...]


class Control(Struct, frozen=True):
    """`for`, then `if`, then `let`."""

    loops: tuple[Loop, ...]
    condition: Expr | None
    lets: Lets

    def reads_around(self, inner: Reads) -> Reads:
        """What is read from outside, given what is read inside."""
        reads = reads_through(self.lets, inner)
        if self.condition:
            reads |= self.condition.reads
        for loop in reversed(self.loops):
            reads = reads.without(loop.targets) | loop.items.reads
        return reads


def too_many_elements(place: Place) -> LimitError:
    return LimitError("too-many-elements", place, most=limits.ELEMENTS)


def reads_through(lets: Lets, inner: Reads) -> Reads:
    for name, value in reversed(lets):
        inner = inner.without((name,)) | value.reads
    return inner


class Element(Struct, frozen=True, eq=False):
    """`drawing_reads` decides its look; `reads` adds its placement and its control. `depth` counts its nesting."""

    kind: str
    settings: Settings
    placement: Settings
    control: Control | None
    children: tuple["Element", ...]
    # A list's marker, or what is behind a table's row.
    ornament: tuple["Element", ...]
    clip: "Element | None"
    component: "Component | None"
    drawing_reads: Reads
    reads: Reads
    depth: int
    # How many elements it is certain to draw.
    least_count: int
    # The same on every piece of one size.
    is_still: bool


class Component(Struct, frozen=True, eq=False):
    """`defaults` has None for a required param. `body` is a group."""

    name: str
    defaults: Mapping[str, Expr | None]
    lets: Lets
    body: Element
    reads: Reads


class CutTemplate(Struct, frozen=True):
    kind: str
    settings: Settings


class PieceTemplate(Struct, frozen=True, eq=False):
    settings: Settings
    control: Control | None
    front: tuple[Element, ...]
    back: tuple[Element, ...] | None
    # Those of the front's elements that run on to further pages.
    flows: tuple[Element, ...]
    cut: CutTemplate | None

    @property
    def reads(self) -> Reads:
        inner = self.settings.reads | Reads.of(each.reads for each in (*self.front, *(self.back or ())))
        if self.cut:
            inner |= self.cut.settings.reads
        return self.control.reads_around(inner) if self.control else inner


class Layout(Struct, frozen=True, eq=False):
    """`files` are the layout and all that it includes."""

    path: Path
    files: tuple[Path, ...]
    title: Expr
    language: str
    finder: Finder
    lets: Mapping[str, Expr]
    data: Mapping[str, Settings]
    palette: Mapping[str, Settings]
    fonts: Mapping[str, Settings]
    icons: Mapping[str, Settings]
    pieces: tuple[PieceTemplate, ...]
    print: Settings

    @property
    def folder(self) -> Path:
        return self.finder.folder
