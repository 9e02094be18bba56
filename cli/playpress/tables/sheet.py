"""What the readers of every kind of workbook share: sheets, styled text, and what is known besides the cells."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from playpress.base.diagnostics import Diagnostic, Place, warning
from playpress.base.wording import listed
from playpress.tables.formats.codes import Format
from playpress.tables.merging import Merge
from playpress.tables.model import Line, Struck

RAISED, LOWERED = 1, -1
_FORMS = {
    RAISED: str.maketrans(
        "0123456789+-−=()abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUW",
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁᵂ",
    ),
    LOWERED: str.maketrans("0123456789+-−=()aehklmnopstx", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐₑₕₖₗₘₙₒₚₛₜₓ"),
}
_SIGNS = {RAISED: "^", LOWERED: "_"}


@dataclass(slots=True)
class SheetExtras:
    """Filled in as a sheet is read. Rows count from 1 and columns from 0."""

    file: str
    merges: list[Merge] = field(default_factory=list)
    partly_struck: list[tuple[int, int]] = field(default_factory=list)
    hidden_columns: set[int] = field(default_factory=set)
    unshown: dict[str, Diagnostic] = field(default_factory=dict)

    def number(self, value: float, style: Format, row: int, column: int) -> str:
        """The cell for a number. A format that cannot be shown is noted, at the first cell that has it."""
        cell, fault = style.number(value)
        if fault and style.code not in self.unshown:
            place, name = Place(self.file, row, str(cell)), cell_name(row, column)
            self.unshown[style.code] = warning(
                "format-not-shown", place, format=style.code, reason=fault, cell=name, value=str(cell)
            )
        return cell

    @property
    def warnings(self) -> tuple[Diagnostic, ...]:
        if not self.partly_struck:
            return ()
        cells = listed([cell_name(*cell) for cell in self.partly_struck], 10)
        rows = [row for row, _ in self.partly_struck]
        place = Place(self.file, rows[0])
        return (warning("struck-text", place, cells=cells, rows=rows),)


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    is_visible: bool
    lines: Callable[[SheetExtras], Iterator[Line]]


def cell_name(row: int, column: int) -> str:
    letters = ""
    while column >= 0:
        letters, column = chr(ord("A") + column % 26) + letters, column // 26 - 1
    return f"{letters}{row}"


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
