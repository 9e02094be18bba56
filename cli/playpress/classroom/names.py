"""Tidies a written name, and prints no more of it than tells pupils apart."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from playpress.text.characters import clusters

FORM_OF_ADDRESS = r"(?:Miss|Master|Mstr|Mrs?|Ms|Mx|Dr|Mme|Mlle|Monsieur|Madame|Sra?|Srta|Frau|Herr)\.?"
_LIST_MARK = re.compile(r"^(?:\d{1,4}[.)]\s+|\d{1,4}[.)](?=[^\W\d])|[-*•–]\s+)")
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_EMAIL_ID_OR_MARK = re.compile(r".*[^@]@[^@].*|[^\W\d]{0,3}[-#]?\d{3}\S*|[\W_]*\d[\d\W_]*")
_PLACEHOLDER = re.compile(r"n/a|(?-i:NA)|n\.a\.|none|null|no|same|", re.IGNORECASE)
# A month's name is the only word of "4 May 2017", "Monday, May 4, 2017" or "04-May-17".
_DATE = re.compile(
    r"(?:\w+, )?(?:\d\d?\w{0,2}\W+(?:de |of )?\w+\W+(?:de )?|\w+\W+\d\d?\w{0,2}, )(?:19|20)\d\d"
    r"|\d\d?[-/]\w{3}\.?(?:[-/]\d+)?|\d+[-/.]\d+[-/.]\d+[T ][\d:.]+ ?(?:Z|[AP]M)?"
)
# Thai and Lao vowels written before their consonant, and signs that are no use at the end of an initial.
_LEADING = "เแโใไເແໂໃໄ -'’.\u200d"


class Name(NamedTuple):
    given: str
    family: str = ""
    is_guess: bool = False
    # Only the usual order, or a comma, says which part is the given name.
    is_order_assumed: bool = False


def without_list_mark(cell: str) -> str:
    """An item of a typed list, without its "1." or its bullet."""
    return _LIST_MARK.sub("", cell)


def tidy(cell: str) -> str:
    """A name without the email address, id, mark or note that shares its cell. A date holds no name."""
    if not cell or _DATE.fullmatch(cell):
        return ""
    words = _ASIDE.sub(" ", without_list_mark(cell)).replace(",", ", ").split()
    kept = (word for word in words if not _EMAIL_ID_OR_MARK.fullmatch(word))
    return re.split(" [-–—] ", " ".join(kept).replace(" ,", ",").strip(" ,-–"))[0].strip(" *†")


def without_emails(cell: str) -> str:
    return " ".join(word for word in cell.split() if "@" not in word[1:])


def is_placeholder(cell: str) -> bool:
    """Whether an optional cell only says that it is empty."""
    return bool(_PLACEHOLDER.fullmatch(cell))


def as_printed(names: Sequence[Name]) -> list[str]:
    """Each given name, with the start of the family name where pupils share it."""
    families = defaultdict(set)
    for name in names:
        families[_key(name.given)].add(_folded(name.family))
    needed = {given: _letters_needed(spellings) for given, spellings in families.items()}
    printed = []
    for given, family, *_ in names:
        letters = _letters(family)
        length = needed[_key(given)][_folded(family)]
        stop = "." if 0 < length < len(letters) else ""
        printed.append(f"{given} {''.join(letters[:length])}{stop}".strip())
    return printed


def _letters_needed(families: set[tuple[str, ...]]) -> dict[tuple[str, ...], int]:
    """In sorted order, the family name most like another is next to it."""
    needed = dict.fromkeys(families, 0)
    ordered = sorted(families)
    for pair in pairwise(ordered):
        shared = sum(takewhile(bool, map(str.__eq__, *pair)))
        for family in pair:
            needed[family] = max(needed[family], shared + 1)
    return needed


def _key(text: str) -> str:
    """The same for two spellings that a child would not tell apart."""
    return unicodedata.normalize("NFKC", text).casefold().strip(" -'’.")


def _folded(family: str) -> tuple[str, ...]:
    return tuple(_key(letter) for letter in _letters(family))


def _letters(text: str) -> list[str]:
    """What a reader counts as letters. None ends with a sign that belongs to the next."""
    letters: list[str] = []
    for cluster in clusters(text):
        if letters and (letters[-1][-1] in _LEADING or cluster == "."):
            letters[-1] += cluster
        else:
            letters.append(cluster)
    return letters
