"""What Unicode says of characters: which stay together, which are visible, their script and direction."""

import re
import unicodedata
import warnings
from functools import cache
from itertools import accumulate

# Stands in a paragraph's text for an icon.
ICON = "\ufffc"
COMMON = "Zyyy"
CJK_SCRIPTS = frozenset({"Hani", "Hira", "Kana", "Hang", "Bopo"})
SOFT_HYPHEN = "\xad"

_VIRAMA = 9
_GLUE = frozenset("\u00a0\u2007\u202f\u2060")
_RIGHT_TO_LEFT = frozenset({"R", "AL", "AN", "RLE", "RLO", "RLI"})
# Right-to-left letters, and the marks, spaces and punctuation that take their direction.
_ALL_ONE_WAY = frozenset({"R", "AL", "NSM", "BN", "WS", "ON", "CS", "ES", "ET"})


def cleaned(text: str) -> str:
    """With every kind of line end as a newline, tabs as spaces, and no other control character."""
    if text.isprintable() and ICON not in text:
        return text
    text = re.sub("\r\n|[\r\v\f\x85\u2028\u2029]", "\n", text).replace("\t", " ")
    return re.sub(f"[\x00-\x09\x0b-\x1f\x7f-\x9f\ufeff{ICON}]", "", text)


def is_layout_mark(character: str) -> bool:
    """It steers direction or line breaks, and has no part in the glyphs."""
    return character in "\u061c\u200b\u200e\u200f\u202a\u202b\u202c\u202d\u202e" or (
        "\u2060" <= character <= "\u206f"
    )


def is_invisible(character: str) -> bool:
    """It needs no glyph of its own: a joiner, a variation selector, a tag or a layout mark."""
    return character >= "\u034f" and (
        character in "\u034f\u200c\u200d"
        or "\u180b" <= character <= "\u180e"
        or "\ufe00" <= character <= "\ufe0f"
        or "\U000e0000" <= character <= "\U000e01ef"
        or is_layout_mark(character)
    )


def is_space(character: str) -> bool:
    """A space at which a line may break."""
    return character.isspace() and character not in _GLUE


def is_emoji(cluster: str) -> bool:
    """It asks to be drawn as a picture, even if a text font has its first character."""
    return "\ufe0e" not in cluster and (
        "\ufe0f" in cluster or "\u20e3" in cluster or "\U0001f1e6" <= cluster[0] <= "\U0001faff"
    )


def is_cjk(character: str) -> bool:
    return character >= "\u1100" and (
        script_of(character) in CJK_SCRIPTS
        or "\u3000" <= character <= "\u33ff"
        or "\uff00" <= character <= "\uffef"
    )


def clusters(text: str) -> list[str]:
    """The text in the pieces that are drawn whole: a letter with its marks, a conjunct, an emoji sequence.

    uniseg's graphemes would split Tamil, Kannada and Khmer conjuncts, and take many times as long.
    """
    if text.isascii():
        return list(text)
    found: list[str] = []
    for character in text:
        if found and _extends(found[-1], character):
            found[-1] += character
        else:
            found.append(character)
    return found


def without_soft_hyphens(text: str) -> tuple[list[str], list[int]]:
    """The text's clusters, and the index of each that followed a soft hyphen."""
    if SOFT_HYPHEN not in text:
        return clusters(text), []
    parts = text.split(SOFT_HYPHEN)
    found, marked = clusters("".join(parts)), set(accumulate(map(len, parts[:-1])))
    return found, [index for index, at in enumerate(accumulate(map(len, found), initial=0)) if at in marked]


def _extends(cluster: str, character: str) -> bool:
    if character < "\u0300" or cluster == ICON or is_layout_mark(character) or is_layout_mark(cluster[0]):
        return False
    category = unicodedata.category(character)
    return (
        category[0] == "M"
        or is_invisible(character)
        or "\U0001f3fb" <= character <= "\U0001f3ff"  # skin tones
        or "\u1160" <= character <= "\u11ff"  # the vowel and last consonant of a Korean syllable
        or character in "\u0e33\u0eb3"  # the Thai and Lao vowel AM, part of which sits on the consonant
        or (cluster[-1] == "\u200d" and category in ("So", "Sm", "Cn") and character != ICON)
        or (category == "Lo" and unicodedata.combining((cluster.rstrip("\u200d") or " ")[-1]) == _VIRAMA)
        or (len(cluster) == 1 and _is_flag_half(cluster) and _is_flag_half(character))
    )


def _is_flag_half(character: str) -> bool:
    return "\U0001f1e6" <= character <= "\U0001f1ff"


@cache
def script_of(cluster: str) -> str:
    """The ISO 15924 code; COMMON for digits, punctuation, symbols and marks."""
    if (character := cluster[0]) < "\u02b0":
        return "Latn" if character.isalpha() else COMMON
    # Punctuation, and then arrows and other signs.
    if "\u2000" <= character <= "\u206f" or "\u2190" <= character <= "\u27ff" or character == ICON:
        return COMMON
    from fontTools.unicodedata import script

    code: str = script(character)
    return COMMON if code in ("Zinh", "Zzzz") else code


def bidi_levels(text: str) -> list[int]:
    """Each character's level in a one-paragraph text: odd levels run from right to left."""
    kinds = set() if text.isascii() else set(map(unicodedata.bidirectional, text))
    if kinds.isdisjoint(_RIGHT_TO_LEFT):
        return [0] * len(text)
    return [1] * len(text) if kinds <= _ALL_ONE_WAY else _mixed_levels(text)


def _mixed_levels(text: str) -> list[int]:
    """fpdf2 is slow to import, so text that runs all one way does without it."""
    with warnings.catch_warnings(action="ignore"):  # It asks for Pillow, which this part does not use.
        from fpdf.bidi import BidiParagraph

    paragraph = BidiParagraph(text)
    found = {each.character_index: each.embedding_level for each in paragraph.get_characters()}
    # It leaves out joiners and embedding marks, which go with the character before them.
    levels = [paragraph.base_embedding_level]
    for index in range(len(text)):
        levels.append(found.get(index, levels[-1]))
    return levels[1:]
