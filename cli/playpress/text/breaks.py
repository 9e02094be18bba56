"""Where lines may break: by Unicode's rules (UAX #14), as uniseg has them.

uniseg is slow to import and to run. So text is reduced to its pattern, with one letter standing for all
letters, and cut where a break is certain. Only a piece that is not an ordinary word goes to uniseg, once.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache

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


def line_breaks(clusters: Sequence[str]) -> Iterator[int]:
    """The index of each cluster with which a new line may start."""
    pattern = re.sub(_RANGE_DASH, _DIGIT, "".join(map(_stand_in, clusters)))
    start, is_ordinary = 0, re.compile(_ORDINARY).fullmatch
    for end in [*(match.end() for match in re.finditer(_CERTAIN, pattern)), len(pattern)]:
        if start:
            yield start
        if not is_ordinary(piece := pattern[start:end]):
            yield from (start + index for index in _by_the_rules(piece))
        start = end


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
def _by_the_rules(piece: str) -> tuple[int, ...]:
    if len(piece.rstrip(" ")) < 2:
        return ()
    from uniseg.linebreak import line_break_boundaries

    return tuple(at for at in line_break_boundaries(piece) if at < len(piece) and not is_space(piece[at]))
