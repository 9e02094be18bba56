"""Where a word may be divided with a hyphen: at its soft hyphens, or by its language's dictionary."""

import unicodedata
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import Any

from playpress.base.diagnostics import InputError, quoted

# pyphen has more, but some are under the GPL alone. These are under BSD, MPL or LGPL terms.
DICTIONARIES = {
    "ca": "ca",
    "da": "da_DK",
    "de": "de_DE",
    "en": "en_GB",
    "en-us": "en_US",
    "es": "es",
    "fr": "fr",
    "it": "it_IT",
    "pl": "pl_PL",
    "pt": "pt_BR",
    "sv": "sv",
}
_SHORTEST_WORD = 6


def hyphen_points(clusters: Sequence[str], language: str, soft: Collection[int]) -> Iterator[int]:
    """The clusters before which the dictionary allows a hyphen. A word with `soft` ones keeps to those."""
    dictionary = _dictionary(dictionary_name(language))
    end = 0
    for is_word, group in groupby(clusters, lambda cluster: cluster[0].isalpha()):
        letters = list(group)
        start, end = end, end + len(letters)
        if is_word and len(letters) >= _SHORTEST_WORD and not any(at in soft for at in range(start, end)):
            word = "".join(unicodedata.normalize("NFC", letter).lower()[0] for letter in letters)
            # A point with `data` would respell the word.
            yield from (start + point for point in dictionary.positions(word) if not point.data)


def dictionary_name(language: str) -> str:
    tag = language.lower()
    name = DICTIONARIES.get(tag) or DICTIONARIES.get(tag.partition("-")[0])
    if name is None:
        known = ", ".join(code for code in DICTIONARIES if "-" not in code)
        hint = f"There are dictionaries for {known}. In any language, a soft hyphen (U+00AD) marks a place."
        raise InputError(f"there is no way to hyphenate the language {quoted(language)}", hint=hint)
    return name


@cache
def _dictionary(name: str) -> Any:
    import pyphen

    return pyphen.Pyphen(lang=name, left=2, right=3)
