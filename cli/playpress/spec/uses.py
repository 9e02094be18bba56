"""Which of a layout's values make a difference to what it prints."""

from playpress.spec.expressions import Reads
from playpress.spec.model import Layout


def names_used(layout: Layout) -> set[str]:
    """The `let` and `data` that its pages read, directly or through others."""
    materials = (*layout.palette.values(), *layout.fonts.values(), *layout.icons.values())
    direct = [
        layout.title.reads,
        layout.print.reads,
        *(entry.reads for entry in materials),
        *(piece.reads for piece in layout.pieces),
    ]
    used: set[str] = set()
    waiting = set(Reads.of(direct).shared)
    while waiting:
        used.add(name := waiting.pop())
        if definition := layout.lets.get(name) or layout.data.get(name):
            waiting |= definition.reads.shared - used
    return used
