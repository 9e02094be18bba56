"""Names a game in the address of a Spellbook page. screen/page/links.js reads it."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any
from urllib.parse import urlencode


def slot_of(card_id: str) -> str:
    """What the copies of one card share. A game's words are listed in the sorted order of these."""
    return card_id.rpartition(":")[0]


def link(code: str, symbols: Sequence[str], cards: Iterable[Mapping[str, Any]] = ()) -> str:
    """The fragment that opens a game at its first turn. Give its `cards` if their words are a class's."""
    words = {slot_of(card["id"]): card["word"] for card in cards if card["word"]}
    listed = [("w", words[slot]) for slot in sorted(words)]
    return urlencode([("code", code), *listed, ("symbols", ",".join(symbols))], safe=",")
