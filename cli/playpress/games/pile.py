"""A face-down pile of cards."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import TypeVar

Card = TypeVar("Card")


def draws(cards: Sequence[Card], rng: Random) -> Iterator[Card]:
    """Every card once, in a random order. It shuffles as it goes, so an unused card costs nothing."""
    moved: dict[int, int] = {}
    for last in range(len(cards) - 1, -1, -1):
        pick = int(rng.random() * (last + 1))
        yield cards[moved.get(pick, pick)]
        moved[pick] = moved.get(last, last)
