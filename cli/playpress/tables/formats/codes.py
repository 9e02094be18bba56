"""Chooses the section of a format code that a value falls in, and shows the value by it."""

import re
from contextlib import suppress
from decimal import Decimal

from playpress.base.wording import Phrase, phrase
from playpress.tables.formats.dates import is_date, show_date, standard_date
from playpress.tables.formats.digits import show_digits
from playpress.tables.formats.tokens import REGIONAL, Section, UnshowableError, literal, sections_of
from playpress.tables.model import Number, plain

_LONGEST_CODE = 255
_SYSTEM_DATE = "Short Date"
# The formats that a workbook may use without spelling them out.
_BUILT_IN = {
    **dict(enumerate(["General", "0", "0.00", "#,##0", "#,##0.00"])),
    **dict(enumerate(["$#,##0;($#,##0)"] * 2 + ["$#,##0.00;($#,##0.00)"] * 2, 5)),
    **dict(enumerate(["0%", "0.00%", "0.00E+00", "# ?/?", "# ??/??"], 9)),
    **dict(enumerate(["d-mmm-yy", "d-mmm", "mmm-yy", "h:mm AM/PM", "h:mm:ss AM/PM", "h:mm", "h:mm:ss"], 15)),
    **dict(enumerate(["#,##0;(#,##0)"] * 2 + ["#,##0.00;(#,##0.00)"] * 2, 37)),
    **dict(enumerate(["#,##0;(#,##0);-", "$#,##0;$(#,##0);$-"], 41)),
    **dict(enumerate(["#,##0.00;(#,##0.00);-", "$#,##0.00;$(#,##0.00);$-"], 43)),
    **dict(enumerate(["mm:ss", "[h]:mm:ss", "mm:ss.0", "##0.0E+0", "@"], 45)),
    **dict.fromkeys([14, 22, *range(27, 37), *range(50, 59)], _SYSTEM_DATE),
}
_DATE_LETTERS = re.compile(r'"[^"]*"|\\.|\[[^\]]*\]|general|([ymdhs])', re.IGNORECASE)


def built_in(number: int) -> str:
    return _BUILT_IN.get(number, f"[number {number}]")


class Format:
    def __init__(self, code: str, from_1904: bool = False) -> None:
        self.code = code
        self._from_1904 = from_1904
        self._sections: list[Section] = []
        self._for_text: Section | None = None
        self._fault: Phrase | None = None
        try:
            if code == _SYSTEM_DATE:
                raise UnshowableError(REGIONAL)
            if len(code) > _LONGEST_CODE:
                raise UnshowableError
            self._sections = sections_of(code) if code.lower() not in ("", "general", "@") else []
        except UnshowableError as error:
            self._fault = error.reason
        if self._sections and (len(self._sections) > 3 or "@" in self._sections[-1].tokens):
            self._for_text = self._sections.pop()

    def text(self, typed: str) -> str:
        if self._for_text is None or not typed:
            return typed
        return "".join(typed if token == "@" else literal(token) for token in self._for_text.tokens)

    def number(self, value: float) -> tuple[str, Phrase | None]:
        """The cell; and if the format cannot be shown, why not, with the plain number or date for a cell."""
        try:
            if self._fault:
                raise UnshowableError(self._fault)
            return self._shown(value) if self._sections else Number(plain(value), value), None
        except (UnshowableError, OverflowError) as error:
            reason = error.reason if isinstance(error, UnshowableError) else phrase("format-without-date")
        if any(_DATE_LETTERS.findall(self.code)):
            with suppress(OverflowError):
                return standard_date(value, self._from_1904), reason
        return Number(plain(value), value), reason

    def _shown(self, value: float) -> str:
        section, is_signed = self._section(value)
        if is_date(section):
            return show_date(section, value if is_signed else abs(value), self._from_1904)
        tokens, is_zero = section.tokens, False
        if "general" in tokens or "@" in tokens:
            text = "".join(
                plain(abs(value)) if each in ("general", "@") else literal(each) for each in tokens
            )
        else:
            text, is_zero = show_digits(tokens, Decimal(f"{abs(value):.15g}"))
        has_minus = value < 0 and is_signed and not is_zero and any(token[0] != '"' for token in tokens)
        return Number(f"-{text.lstrip()}" if has_minus else text, value)

    def _section(self, value: float) -> tuple[Section, bool]:
        """The section for a value, and whether it leaves the minus sign to be added."""
        first, *others = sections = self._sections
        if not any(section.condition for section in sections):
            if value < 0 and others:
                return others[0], False
            return others[1] if value == 0 and others[1:] else first, True
        for index, section in enumerate(sections):
            if index == 1 and others[1:] and section.condition is None:
                if value < 0:
                    return section, False
            elif section.admits(value):
                is_rest = index == 1 and section.condition is None
                if is_rest and first.condition in ((">", 0), (">=", 0)):
                    return section, False
                return section, section.condition not in (("<", 0), ("<=", 0))
        return Section(["general"]), True
