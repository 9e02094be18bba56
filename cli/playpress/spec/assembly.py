"""Makes an element from its parsed parts, working out what it reads, how deep it is and how much it draws."""

from collections.abc import Collection

from playpress.base import limits
from playpress.base.diagnostics import Place
from playpress.spec.expressions import Reads
from playpress.spec.kinds import PIECE_BOXES
from playpress.spec.model import (
    AMBIENT,
    HEADING,
    PIECE,
    Component,
    Control,
    Element,
    Settings,
    too_many_elements,
)
from playpress.spec.yaml_nodes import too_deep

_PIECE, _HEADING = (Reads(frozenset({(name, "")})) for name in (PIECE, HEADING))


def assembled(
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
    drawing, depth, least_count = settings.reads, 0, 1
    for part in (*children, clip) if clip else children:
        drawing, depth = drawing | part.reads, max(depth, part.depth + 1)
        least_count += 0 if part.control or part is clip else part.least_count
    for part in ornament:
        drawing, depth = drawing | part.reads.without(ornament_names), max(depth, part.depth + 1)
    if _may_name_a_piece_box(settings):
        drawing |= _PIECE
    if component:
        inside = component.reads.without(component.defaults)
        drawing |= Reads(frozenset(read for read in inside.local if read[0] in AMBIENT), inside.shared)
        depth, least_count = component.body.depth, component.body.least_count
    check_depth(depth, settings.place)
    if least_count > limits.ELEMENTS:
        raise too_many_elements(settings.place)
    reads = drawing | placement.reads
    if "upright" in placement.places:
        reads |= _HEADING
    reads = control.reads_around(reads) if control else reads
    is_still = all(name in AMBIENT for name, _ in reads.local)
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
        is_still,
    )


def _may_name_a_piece_box(settings: Settings) -> bool:
    if settings.fixed.get("size") in PIECE_BOXES or settings.fixed.get("cell") in PIECE_BOXES:
        return True
    return any(name in ("size", "cell") for name, _, _ in settings.varying)


def check_depth(depth: int, place: Place) -> None:
    if depth > limits.NESTING:
        raise too_deep(place)
