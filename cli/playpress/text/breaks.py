"""Where lines may break: by Unicode's rules (UAX #14), as uniseg has them.

uniseg is slow to import and to run. So text is reduced to its pattern, with one letter standing for all
letters, and cut where a break is certain. Only a piece that is not an ordinary word goes to uniseg, once.
"""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, chain, pairwise

from playpress.text.characters import ICON, is_space, script_of

_LETTER, _DIGIT, _IDEOGRAPH = "a", "0", "一"
# Signs that Unicode breaks as it does letters. An icon is one too, so that it stays beside its number.
_LIKE_LETTERS = f"#&*<=>@_~·×≠•{ICON}"
_GLUE, _NARROW_GLUE = "\u00a0", "\u202f"
_BRACKETS, _QUOTES, _CLOSERS = "(¿¡„", "“‘«\"'", "….,:;!?)”’»\"'"
# These are slow to compile, and many layouts never wrap a line, so `re` does it on first use.
_CERTAIN = f"[a0一%{_CLOSERS}] +(?=[a0一{_BRACKETS}]|[{_QUOTES}]{_GLUE}?[a0])|一(?=一)|a-(?=a)"
_ORDINARY = f"(?:[{_BRACKETS}{_QUOTES}]{_GLUE}?)*[a0]+(?:['’{_GLUE}][a0]+)*(?:-|(?:{_GLUE}?%)?(?:{_GLUE}?[{_CLOSERS}])* *)|一"
# Unicode would part the two ends of a range, as in 2–10.
_RANGE_DASH = "(?<=0)[–‐](?=0)"


def line_breaks(clusters: Sequence[str]) -> list[int]:
    """The index of each cluster with which a new line may start."""
    pattern = re.sub(_RANGE_DASH, _DIGIT, "".join(map(_stand_in, clusters)))
    steps = chain.from_iterable(map(_unbroken_lengths, re.findall(f"(?s).*?(?:{_CERTAIN})|.+", pattern)))
    return list(accumulate(steps))[:-1]


@lru_cache(maxsize=8192)
def _stand_in(cluster: str) -> str:
    character = cluster[0]
    if character in _LIKE_LETTERS or (character < "\u02b0" and character.isalpha()):
        return _LETTER
    if character == _NARROW_GLUE:
        return _GLUE
    if character < "\u0100" or "\u2010" <= character <= "\u2026":
        return _DIGIT if character.isdecimal() else character
    # Korean puts spaces between its words, so they stay whole.
    if script_of(character) == "Hang":
        return _LETTER
    from uniseg.linebreak import line_break

    kind, is_wide = line_break(character).value, unicodedata.east_asian_width(character) in ("F", "W", "H")
    if kind in ("AL", "SA") and not is_wide:
        return _LETTER
    # A flag is one cluster, and its first half must not be paired with the next flag's.
    return _IDEOGRAPH if (kind == "ID" and is_wide) or kind == "RI" else character


@lru_cache(maxsize=8192)
def _unbroken_lengths(piece: str) -> tuple[int, ...]:
    if len(piece.rstrip(" ")) < 2 or re.fullmatch(_ORDINARY, piece):
        return (len(piece),)
    from uniseg.linebreak import line_break_boundaries

    breaks = [at for at in line_break_boundaries(piece) if at < len(piece) and not is_space(piece[at])]
    return tuple(end - start for start, end in pairwise([0, *breaks, len(piece)]))
