"""Which parts of a paragraph run from right to left, by Unicode's bidirectional algorithm (UAX #9)."""

import re
import unicodedata
import warnings
from contextlib import suppress

from playpress.base.diagnostics import InputError, quoted

_TURNING = frozenset({"R", "AL", "AN", "RLE", "RLO", "RLI"})
# Right-to-left letters, and the marks, spaces and punctuation that follow their lead.
_ALL_ONE_WAY = frozenset({"R", "AL", "NSM", "BN", "WS", "ON", "CS", "ES", "ET"})


def bidi_levels(text: str) -> list[int]:
    """Each character's level in a one-paragraph text: odd levels run from right to left."""
    kinds = set() if text.isascii() else set(map(unicodedata.bidirectional, text))
    if kinds.isdisjoint(_TURNING):
        return [0] * len(text)
    return [1] * len(text) if kinds <= _ALL_ONE_WAY else mixed_levels(text)


def mixed_levels(text: str) -> list[int]:
    for levels in (rust_levels, python_levels):
        with suppress(ImportError):
            return levels(text)
    message = (
        f"{quoted(text)} mixes right-to-left writing with digits or other writing, which needs python-bidi"
    )
    raise InputError(message, hint="Install playpress again, or keep the two in separate texts.")


def rust_levels(text: str) -> list[int]:
    # A browser lacks this. The package's own Python algorithm misplaces brackets and fails on isolates.
    from bidi import get_display

    # The library shows its levels only in this report, with one for each byte of UTF-8.
    report = str(get_display(text, debug=True))
    by_byte = re.findall(r"\d+", report[report.rindex("levels: [") : report.rindex("paragraphs: [")])
    return [int(level) for level, byte in zip(by_byte, text.encode(), strict=True) if byte & 0xC0 != 0x80]


def python_levels(text: str) -> list[int]:
    """By fpdf2, which is right and runs anywhere, but is slow to import."""
    with warnings.catch_warnings(action="ignore"):  # It asks for Pillow, which this part does not use.
        from fpdf.bidi import BidiParagraph

    paragraph = BidiParagraph(text)
    found = {each.character_index: each.embedding_level for each in paragraph.get_characters()}
    # It leaves out joiners and embedding marks, which go with the character before them.
    levels = [paragraph.base_embedding_level]
    for index in range(len(text)):
        levels.append(found.get(index, levels[-1]))
    return levels[1:]
