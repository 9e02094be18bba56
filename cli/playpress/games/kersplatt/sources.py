"""The rows that Kersplatt!'s layouts take from Python: the deck as a code deals it."""

from collections.abc import Mapping, Sequence
from itertools import chain, count, islice
from typing import Any, TypeVar

from playpress.games.values import MOST_TURNS, Values
from playpress.spec.functions import shuffle

Card = TypeVar("Card")


def deal(cards: Sequence[Card], code: str, turns: int) -> list[Card]:
    """The deck, shuffled again each time that it runs out. A printed code relies on this order."""
    decks = (shuffle(tuple(cards), f"{code}/{number}") for number in count(1))
    return list(islice(chain.from_iterable(decks), turns))


def _draws(values: Mapping[str, Any]) -> list[dict[str, Any]]:
    given = Values(values)
    given.rows("cards", least=1)
    cards = deal(values["cards"], given.text("code"), given.whole("turns", 1, MOST_TURNS))
    return [{"turn": turn, "card": card} for turn, card in enumerate(cards, 1)]


SOURCES = {"draws": _draws}
