"""Which parts of a paragraph run from right to left, by Unicode's bidirectional algorithm (UAX #9)."""

import re
import unicodedata

from playpress.base.diagnostics import InputError, quoted

_TURNING = frozenset({"R", "AL", "AN", "RLE", "RLO", "RLI"})
# Right-to-left letters, and the marks, spaces and punctuation that follow their lead.
_ALL_ONE_WAY = frozenset({"R", "AL", "NSM", "WS", "ON", "CS", "ES", "ET"})


def bidi_levels(text: str) -> list[int]:
    """Each character's level in a one-paragraph text: odd levels run from right to left."""
    kinds = set() if text.isascii() else set(map(unicodedata.bidirectional, text))
    if kinds.isdisjoint(_TURNING):
        return [0] * len(text)
    return [1] * len(text) if kinds <= _ALL_ONE_WAY else mixed_levels(text)


def mixed_levels(text: str) -> list[int]:
    try:
        # Its Rust part, which a browser lacks. Its Python one misplaces brackets and fails on isolates.
        from bidi import get_display
    except ImportError:
        raise InputError(
            f"{quoted(text)} mixes right-to-left writing with digits or other writing, which cannot be set here",
            hint="Use playpress installed on a computer, with python-bidi; or keep the two in separate texts.",
        ) from None
    # The library shows its levels only in this report, with one for each byte of UTF-8.
    report = str(get_display(text, debug=True))
    by_byte = re.findall(r"\d+", report[report.rindex("levels: [") : report.rindex("paragraphs: [")])
    return [int(level) for level, byte in zip(by_byte, text.encode(), strict=True) if byte & 0xC0 != 0x80]
