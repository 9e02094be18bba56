"""Keeps players' names out of what is shared by all of a document's pages, such as its title and bookmarks."""

import re
from collections.abc import Iterable

from playpress.base.files import folded

# Any place but the middle of a word in Latin letters. Some scripts have no spaces to go by.
_WORD_START = re.compile(r"(?<![a-z])(?=\w)")


class Names:
    def __init__(self, names: Iterable[str] = ()) -> None:
        self._given = {word for name in names for word in re.findall(r"\w\S*", folded(name))[:1]}
        self._lengths = {len(name) for name in self._given}

    def are_in(self, text: str) -> bool:
        """Whether a word starts with one of them, as in "Ada's" and "Adas"."""
        text = folded(text)
        starts = (found.start() for found in _WORD_START.finditer(text))
        return any(
            text[start : start + length] in self._given for start in starts for length in self._lengths
        )
