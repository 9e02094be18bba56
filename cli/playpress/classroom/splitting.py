"""Finds the given name in a whole name, and knows when that is a guess."""

import re
from collections.abc import Sequence
from itertools import filterfalse, takewhile

from playpress.base.job import GivenName
from playpress.classroom.headings import NameStyle, normalised
from playpress.classroom.names import FORM_OF_ADDRESS, Name

# Patterns that few lists need are left as text, for `re` to compile when one does.
_INITIAL = re.compile(r"[^\W\d_]\.?|(?:[^\W\d_]\.-?){2,}")
_SUFFIX = re.compile(r"(?:jr|sr|ii|iii|iv)\.?", re.IGNORECASE)
_FAMILY_NAME_FIRST = "[\u3005\u3040-\u30fa\u30fc\u3400-\u9fff\uac00-\ud7a3\U00020000-\U0003ffff ]+"
# Each is half a name, and belongs to the next word.
_PARTICLE = r"(?i)abd(?:ul|el)?|عبد|al|el|bin|binti|van|von|vom|zu|ter|ten|de[lnrs]?|della|d[aiu]|d[ao]s|l[ae]|l[ao]s|st\.?|ma?c"
_SMALL_PREFIX = r"^(?:Ma?c|[dl]['’]|[ae]l-)"
_NICKNAME_OF_INITIALS = "[A-Z]J|(?!NG)[B-DF-HJ-NP-TV-XZ]{2}"
# Common Vietnamese and Chinese family names, which lead their name in a list of any order.
_LEADING_FAMILY = (
    "nguyen|tran|pham|huynh|hoang|phan|truong|duong|bui|ngo|le|vo|vu|ho|[dđ](?:o|ang|inh)|ly"
    "|wang|zhang|zhao|zhou|huang|liu|xu|li"
)


def split(full: str, style: NameStyle, which: GivenName | None = None) -> Name:
    """Finds the given name in "Ada Quill", "Quill, Ada", "QUILL Ada" and "佐藤 美咲" alike."""
    pieces = [
        piece for piece in map(str.strip, full.split(",")) if piece and not _SUFFIX.fullmatch(piece)
    ] or [full]
    if len(pieces) > 1:
        name = _with_family_name(_parts(pieces[1]), pieces[0], which)
        return name._replace(is_order_assumed=not style.is_family_first)
    parts = _parts(pieces[0])
    if len(parts) > 2 and re.fullmatch(FORM_OF_ADDRESS, parts[0]):
        parts = parts[1:]
    if len(parts) < 2 or re.fullmatch(FORM_OF_ADDRESS, parts[0]) or which == "whole":
        return Name(" ".join(parts))
    if not full.isascii() and re.fullmatch(_FAMILY_NAME_FIRST, full):
        return Name(" ".join(parts[1:]), parts[0])
    if family := _in_capitals(parts):
        return _with_family_name(parts[len(family) :], " ".join(family), which)
    if _ends_in_capitals(parts):
        return Name(parts[0], " ".join(parts[1:]))
    return _by_position(parts, style, which)


def chosen_given_name(given: str, which: GivenName | None) -> str:
    """Of several given names, the first or the last, if one was asked for."""
    parts = _parts(given)
    return parts[0 if which == "start" else -1] if parts and which in ("start", "end") else given


def shows_family_name(full: str) -> bool:
    """Whether the name itself shows which words are the family's."""
    parts = _parts(full)
    return "," in full or bool(_in_capitals(parts)) or _ends_in_capitals(parts)


def _with_family_name(given: list[str], family: str, which: GivenName | None) -> Name:
    if which == "whole":
        return Name(" ".join([*given, family]))
    # "Ada Marie" may be a double name, or a first and a middle one.
    given = _without_initials(
        [" ".join(filterfalse(_SUFFIX.fullmatch, part.split())) or part for part in given]
    )
    return Name(chosen_given_name(" ".join(given), which), family, not which and len(given) > 1)


def _by_position(parts: list[str], style: NameStyle, which: GivenName | None) -> Name:
    leads = [
        bool(re.fullmatch(_LEADING_FAMILY, normalised(part.split()[0]))) for part in (parts[0], parts[-1])
    ]
    is_unusual = leads == [True, False] and not style.is_family_first
    if is_unusual or which == "end":
        # In "Nguyen Van An", "Van" is no particle.
        parts = [*parts[:-1], *re.split(r"(?<=^Van) ", parts[-1])]
    is_family_first = which == "end" or (which != "start" and (style.is_family_first or is_unusual))
    while is_family_first and len(parts) > 2 and _is_initial(parts[-1]):
        parts = parts[:-1]
    count = max(len(parts) - style.family_names, 1) if which == "double" else 1
    given, family = (parts[-count:], parts[:-count]) if is_family_first else (parts[:count], parts[count:])
    opens_with_particle = is_family_first and bool(re.fullmatch(_PARTICLE, parts[0]))
    spare = len(_without_initials(parts[:-1])) - style.family_names - opens_with_particle
    is_unsure = is_unusual or spare > 0 or _is_initial(given[0])
    is_order_known = is_family_first or style.is_order_stated or all(map(_is_initial, family))
    return Name(" ".join(given), " ".join(family), is_unsure and not which, not (is_order_known or which))


def _parts(text: str) -> list[str]:
    """The words of a name, except that "van der Tolk", "Ada 🦄" and "Quill Jr." are one each."""
    parts: list[str] = []
    previous = ""
    for word in text.split():
        is_tail = _SUFFIX.fullmatch(word) or not _has_letters(word)
        # A particle that opens a name, in a usual case, is as likely a name: "Al Quill", "Van Nguyen".
        is_opening = parts == [previous] and previous.istitle() and not previous.startswith("Abd")
        is_half = previous and re.fullmatch(_PARTICLE, previous) and not is_opening
        # Nor does a family name in capitals take in the given name: "LE Minh".
        is_half = is_half and (word.isupper() or not previous.isupper())
        if parts and (is_tail or is_half or not _has_letters(parts[-1])):
            parts[-1] += f" {word}"
        else:
            parts.append(word)
        previous = word
    return parts


def _without_initials(parts: Sequence[str]) -> list[str]:
    return [part for part in parts if not _is_initial(part)] or list(parts)


def _is_initial(part: str) -> bool:
    return part.isupper() and bool(_INITIAL.fullmatch(part))


def _in_capitals(parts: Sequence[str]) -> list[str]:
    """The first parts, if they alone are in capitals: "DE LA TOUR", "LI", "McDONALD"."""

    def is_in_capitals(part: str) -> bool:
        word = re.sub(_SMALL_PREFIX, "", next(filter(_is_name_word, reversed(part.split())), ""))
        return word.isupper() and not _is_initial(word) and not re.fullmatch(_NICKNAME_OF_INITIALS, word)

    if all(map(str.istitle, parts)):
        return []
    family = list(takewhile(is_in_capitals, parts))
    return family if any(not part.isupper() for part in parts[len(family) :]) else []


def _ends_in_capitals(parts: Sequence[str]) -> bool:
    """Whether all but the first part is: "Zoé ROUX BLANC"."""
    return len(_in_capitals(parts[::-1])) == len(parts) - 1 > 0


def _is_name_word(word: str) -> bool:
    return _has_letters(word) and not _SUFFIX.fullmatch(word)


def _has_letters(word: str) -> bool:
    return any(map(str.isalpha, word))
