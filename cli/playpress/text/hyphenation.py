"""Where a word may be divided with a hyphen: at its soft hyphens, or by its language's dictionary."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import groupby, pairwise

from playpress.base.diagnostics import InputError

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
# The fewest letters before a hyphen, after one, and in a part of a compound.
_BEFORE, _AFTER, _IN_PART = 2, 3, 2
_NO_DIGITS = str.maketrans("", "", "0123456789")


def hyphen_points(clusters: Sequence[str], language: str, soft: Collection[int]) -> Iterator[int]:
    """The clusters before which the dictionary allows a hyphen. A word with `soft` ones keeps to those."""
    compounds, syllables = _dictionary(dictionary_name(language))
    end = 0
    for is_word, group in groupby(clusters, lambda cluster: cluster[0].isalpha()):
        letters = list(group)
        start, end = end, end + len(letters)
        if is_word and len(letters) >= _SHORTEST_WORD and not any(at in soft for at in range(start, end)):
            word = "".join(unicodedata.normalize("NFC", letter).lower()[0] for letter in letters)
            points = _points(word, compounds, syllables)
            yield from (start + point for point in points if _BEFORE <= point <= len(word) - _AFTER)


def dictionary_name(language: str) -> str:
    tag = language.lower()
    name = DICTIONARIES.get(tag) or DICTIONARIES.get(tag.partition("-")[0])
    if name is None:
        known = [code for code in DICTIONARIES if "-" not in code]
        raise InputError("cannot-hyphenate", value=language, languages=known)
    return name


class _Patterns:
    """Liang's patterns, such as `fort1schritt`: an odd digit allows a hyphen, and a higher even one forbids it.

    The German ones are made for LibreOffice, which applies only the `longest` match that ends at each letter.
    pyphen's own reader applies them all, and to the whole of a compound, which gives "Deut-sch-land".
    """

    def __init__(self, text: str, longest: bool) -> None:
        self._longest = longest
        # A pattern with "/" would respell the word. Settings are in capitals, and so never match.
        lines = (line.strip() for line in text.splitlines() if "/" not in line)
        self._by_letters = {line.translate(_NO_DIGITS): line for line in lines}
        self._sorted = sorted(self._by_letters)

    def points(self, word: str) -> list[int]:
        dotted, start = f".{word}.", 0
        digits = ["0"] * (len(dotted) + 1)
        for end in range(1, len(dotted) + 1):
            while start < end and not self._begins_a_pattern(dotted[start:end]):
                start += 1
            for first in [start] if self._longest else range(start, end):
                pattern = self._by_letters.get(dotted[first:end], "")
                for at, digit in enumerate(re.split(r"\D", pattern), first):
                    digits[at] = max(digits[at], digit)
        return [point for point in range(1, len(word)) if int(digits[point + 1]) % 2]

    def _begins_a_pattern(self, letters: str) -> bool:
        index = bisect_left(self._sorted, letters)
        return index < len(self._sorted) and self._sorted[index].startswith(letters)


def _points(word: str, compounds: _Patterns, syllables: _Patterns) -> Iterator[int]:
    """A compound is divided into its parts first, and then each part is divided by itself."""
    if not (joints := compounds.points(word)):
        yield from (point for point in syllables.points(word) if _IN_PART <= point <= len(word) - _IN_PART)
        return
    yield from joints
    for start, end in pairwise([0, *joints, len(word)]):
        yield from (start + point for point in _points(word[start:end], compounds, syllables))


@cache
def _dictionary(name: str) -> tuple[_Patterns, _Patterns]:
    """The patterns for compounds, and those for syllables. A dictionary's first line names its encoding."""
    import pyphen

    encoding, _, content = pyphen.LANGUAGES[name].read_bytes().partition(b"\n")
    compounds, _, syllables = content.decode(encoding.decode().strip()).rpartition("\nNEXTLEVEL")
    longest = name == DICTIONARIES["de"]
    return _Patterns(compounds, longest), _Patterns(syllables, longest)
