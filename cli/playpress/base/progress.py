"""How long work tells a caller where it has got to."""

from collections.abc import Collection, Iterable
from typing import Protocol, TypeVar

Item = TypeVar("Item")

# The long steps of every kit, in their order.
MAKING, ARRANGING, CONVERTING, WRITING = "Making sets", "Arranging", "Converting pictures", "Writing"


class Progress(Protocol):
    """Hands back the items one by one, and may show how many are done."""

    def __call__(self, items: Collection[Item], doing: str) -> Iterable[Item]: ...


def silent(items: Collection[Item], doing: str) -> Iterable[Item]:
    return items
