"""Shuffles the deck by a game code. Printed codes depend on this order, so it never changes."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from hashlib import sha256
from typing import Any
from urllib.parse import urlencode

from playpress.base.diagnostics import InputError
from playpress.games.values import Values
from playpress.kit.codes import normalise


# Vetting a code deals it twice, and printing it once more.
@lru_cache(maxsize=256)
def shuffled(ids: tuple[str, ...], code: str) -> Sequence[int]:
    """Positions in `ids`, in the order that `code` deals those cards."""
    code = normalise(code)
    digests = [sha256(f"{code}\n{card}".encode()).digest() for card in ids]
    return sorted(range(len(ids)), key=digests.__getitem__)


def read_ids(given: Values) -> tuple[str, ...]:
    """The identities of `cards`, once it is certain that they can be dealt in pairs."""
    ids: dict[str, None] = {}
    for row in given.rows("cards", least=2):
        if (card := row.text("id")) in ids:
            raise InputError("cards-share-an-id", row.place, value=card)
        ids[card] = None
    if len(ids) % 2:
        raise InputError("odd-deck", given.place, value=len(ids))
    return tuple(ids)


def turns(values: Mapping[str, Any]) -> list[dict[str, Any]]:
    """The `kingdom.turns` source."""
    given = Values(values)
    given.only("cards", "code")
    dealt = [values["cards"][position] for position in shuffled(read_ids(given), given.text("code"))]
    pairs = zip(dealt[::2], dealt[1::2], strict=True)
    return [{"number": number, "cards": pair} for number, pair in enumerate(pairs, 1)]


def slot_of(card_id: str) -> str:
    """What the copies of one card share. A game's words are listed in the sorted order of these."""
    return card_id.rpartition(":")[0]


def link(code: str, symbols: Sequence[str], cards: Iterable[Mapping[str, Any]]) -> str:
    """The fragment that opens a game at its first turn. It has the words, as a page may have others."""
    words = {slot_of(card["id"]): card["word"] for card in cards if card["word"]}
    listed = [("w", words[slot]) for slot in sorted(words)]
    return urlencode([("code", code), *listed, ("symbols", ",".join(symbols))], safe=",")
