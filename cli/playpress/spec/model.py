"""A layout once it is read: its structure checked and its expressions compiled, but not yet worked out."""

from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct

from playpress.base import limits
from playpress.base.diagnostics import InputError, Place
from playpress.spec.expressions import Env, Expr, Reads
from playpress.spec.finder import Finder
from playpress.spec.kinds import PIECE_BOXES
from playpress.spec.values import is_empty

# Locals that every element can see, and that pass into components. HEADING is how far the parents are turned.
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


def reads_through(lets: Lets, inner: Reads) -> Reads:
    for name, value in reversed(lets):
        inner = inner.without((name,)) | value.reads
    return inner


class Element(Struct, frozen=True, eq=False):
    """`drawing_reads` is what its drawing depends on. `reads` adds what its placement, `for`, `if` and `let` read."""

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
    # Whether it is the same on every piece of one size.
    is_static: bool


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
    print: Settings
    lets: Mapping[str, Expr] = {}
    data: Mapping[str, Settings] = {}
    palette: Mapping[str, Settings] = {}
    fonts: Mapping[str, Settings] = {}
    icons: Mapping[str, Settings] = {}
    pieces: tuple[PieceTemplate, ...] = ()

    @property
    def folder(self) -> Path:
        return self.finder.folder


def make_element(
    kind: str,
    settings: Settings,
    placement: Settings,
    control: Control | None,
    children: tuple[Element, ...] = (),
    clip: Element | None = None,
    component: Component | None = None,
    ornament: tuple[Element, ...] = (),
    ornament_names: Collection[str] = (),
) -> Element:
    """An element from its parsed parts, with what it reads, how deep it is and how much it draws."""
    drawing, depth, least_count = settings.reads, 0, 1
    for part in (*children, clip) if clip else children:
        drawing, depth = drawing | part.reads, max(depth, part.depth + 1)
        least_count += 0 if part.control or part is clip else part.least_count
    for part in ornament:
        drawing, depth = drawing | part.reads.without(ornament_names), max(depth, part.depth + 1)
    if _may_name_a_piece_box(settings):
        drawing |= Reads(frozenset({(PIECE, "")}))
    if component:
        inside = component.reads.without(component.defaults)
        drawing |= Reads(frozenset(read for read in inside.local if read[0] in AMBIENT), inside.shared)
        depth, least_count = component.body.depth, component.body.least_count
    limits.check_depth(depth, settings.place)
    limits.check_elements(least_count, settings.place)
    reads = drawing | placement.reads
    if "upright" in placement.places:
        reads |= Reads(frozenset({(HEADING, "")}))
    reads = control.reads_around(reads) if control else reads
    is_static = all(name in AMBIENT for name, _ in reads.local)
    return Element(
        kind,
        settings,
        placement,
        control,
        children,
        ornament,
        clip,
        component,
        drawing,
        reads,
        depth,
        least_count,
        is_static,
    )


def _may_name_a_piece_box(settings: Settings) -> bool:
    varying = [name for name, _, _ in settings.varying]
    return any(key in varying or settings.fixed.get(key) in PIECE_BOXES for key in ("size", "cell"))


def names_used(layout: Layout) -> set[str]:
    """The `let` and `data` that its pages read, directly or through others."""
    entries = (layout.print, *layout.palette.values(), *layout.fonts.values(), *layout.icons.values())
    reads = Reads.of(entry.reads for entry in entries) | Reads.of(piece.reads for piece in layout.pieces)
    used: set[str] = set()
    waiting = set((reads | layout.title.reads).shared)
    while waiting:
        used.add(name := waiting.pop())
        if definition := layout.lets.get(name) or layout.data.get(name):
            waiting |= definition.reads.shared - used
    return used
