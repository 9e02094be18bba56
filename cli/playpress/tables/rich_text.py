"""Turns a cell's styled runs into text, without what is struck out, and with superscripts and subscripts."""

from collections.abc import Sequence
from typing import NamedTuple

from playpress.tables.model import Struck
from playpress.tables.sheet import SheetExtras

RAISED, LOWERED = 1, -1
_FORMS = {
    RAISED: str.maketrans(
        "0123456789+-−=()abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUW",
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁᵂ",
    ),
    LOWERED: str.maketrans("0123456789+-−=()aehklmnopstx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕₖₗₘₙₒₚₛₜₓ"),
}
_SIGNS = {RAISED: "^", LOWERED: "_"}


class Font(NamedTuple):
    is_struck: bool = False
    shift: int = 0


PLAIN = Font()
Run = tuple[str, Font]


def cell_text(runs: Sequence[Run], line: int, column: int, extras: SheetExtras) -> str:
    """A cell's text. Struck parts are left out, unless they are all that it holds."""
    kept = [(text, font) for text, font in runs if not font.is_struck]
    if any(font.is_struck and text.strip() for text, font in runs):
        if not any(text.strip() for text, _ in kept):
            return Struck("".join(text for text, _ in runs))
        extras.partly_struck.append((line, column))
    # A cell that is raised as a whole is only set in small type.
    is_level = len({font.shift for text, font in kept if text.strip()}) < 2
    whole, is_after_gap = "", False
    for text, font in runs:
        if font.is_struck and text.strip():
            is_after_gap = not whole or whole.endswith(" ")
            continue
        if font.shift and not is_level:
            shifted = text.translate(_FORMS[font.shift])
            # Written level, 2 to the power of X would read as 2X.
            is_whole = not any(sign.isascii() and sign.isalnum() for sign in shifted)
            text = shifted if is_whole else _SIGNS[font.shift] + text
        whole += text.lstrip(" ") if is_after_gap else text
        is_after_gap = is_after_gap and not text.strip()
    return whole
