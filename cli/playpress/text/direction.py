"""Which parts of a paragraph run from right to left, by Unicode's bidirectional algorithm (UAX #9)."""

import unicodedata
import warnings

_RIGHT_TO_LEFT = frozenset({"R", "AL", "AN", "RLE", "RLO", "RLI"})
# Right-to-left letters, and the marks, spaces and punctuation that take their direction.
_ALL_ONE_WAY = frozenset({"R", "AL", "NSM", "BN", "WS", "ON", "CS", "ES", "ET"})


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
