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
    reads_through,
    too_many_elements,
)
from playpress.spec.yaml_nodes import too_deep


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
    inner = [*children, *([clip] if clip else [])]
    drawing = Reads.of([settings.reads, *(part.reads for part in inner)])
    drawing |= Reads.of(part.reads for part in ornament).without(ornament_names)
    if any(_may_name_a_piece_box(settings, key) for key in ("size", "cell")):
        drawing |= Reads(frozenset({(PIECE, "")}))
    if component:
        inside = reads_through(component.lets, component.body.reads).without(component.defaults)
        drawing |= Reads(frozenset(read for read in inside.local if read[0] in AMBIENT), inside.shared)
    depth = (
        component.body.depth
        if component
        else 1 + max((part.depth for part in (*inner, *ornament)), default=-1)
    )
    check_depth(depth, settings.place)
    certain = (part.least_count for part in children if not part.control)
    least_count = component.body.least_count if component else 1 + sum(certain)
    if least_count > limits.ELEMENTS:
        raise too_many_elements(settings.place)
    reads = drawing | placement.reads
    if "upright" in placement.places:
        reads |= Reads(frozenset({(HEADING, "")}))
    reads = control.reads_around(reads) if control else reads
    is_still = not reads.without(AMBIENT).local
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


def _may_name_a_piece_box(settings: Settings, key: str) -> bool:
    return settings.fixed.get(key) in PIECE_BOXES or any(name == key for name, _, _ in settings.varying)


def check_depth(depth: int, place: Place) -> None:
    if depth > limits.NESTING:
        raise too_deep(place)
