"""Splits a format code into sections, and each into tokens."""

import operator
import re
from dataclasses import dataclass, field

from playpress.base.wording import Phrase, phrase

_TOKEN = re.compile(
    r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|.',
    re.IGNORECASE | re.DOTALL | re.ASCII,
)
_CODE = re.compile(
    r"[0-9#?.,%/@]|general|am/pm|a/p|e[+-]|[ymdhs]+|\[(?:h+|m+|s+)\]", re.IGNORECASE | re.ASCII
)
_COLOUR = re.compile(r"\[(?:black|blue|cyan|green|magenta|red|white|yellow|color ?\d+)\]", re.IGNORECASE)
_CONDITION = re.compile(r"\[([<>]=?|=|<>) *([-+]?\d*\.?\d+)\]")
_LOCALE = re.compile(r"\[\$([^-\]]*)(?:-([^\]]*))?\]")
_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    "<>": operator.ne,
    ">=": operator.ge,
    ">": operator.gt,
}


class UnshowableError(Exception):
    """The format needs what the file does not hold, or what is not known here."""

    def __init__(self, reason: Phrase | None = None) -> None:
        self.reason = reason or phrase("format-unknown")


REGIONAL = phrase("format-regional")


@dataclass(slots=True)
class Section:
    """The part of a code between semicolons. A token is a code in lower case, or `"` and then literal text."""

    tokens: list[str] = field(default_factory=list)
    condition: tuple[str, float] | None = None
    is_english: bool = True

    def admits(self, value: float) -> bool:
        return self.condition is None or bool(_COMPARISONS[self.condition[0]](value, self.condition[1]))


def literal(token: str) -> str:
    return token.removeprefix('"')


def sections_of(code: str) -> list[Section]:
    sections = [Section()]
    for token in _TOKEN.findall(code):
        section = sections[-1]
        if token == ";":
            sections.append(Section())
        elif _CODE.fullmatch(token):
            section.tokens.append(token.lower())
        elif condition := _CONDITION.fullmatch(token):
            section.condition = condition[1], float(condition[2])
        elif locale := _LOCALE.fullmatch(token):
            section.tokens.append(f'"{locale[1]}')
            section.is_english = _is_english(locale[2] or "en")
        elif not _COLOUR.fullmatch(token):
            section.tokens.append(f'"{_text(token)}')
    return sections


def _text(token: str) -> str:
    if token[0] in '["' and len(token) == 1:
        raise UnshowableError
    # Other brackets choose other numerals, and these letters stand for eras, weeks and quarters.
    if token[0] == "[" or token.lower() in "abegnqrw":
        raise UnshowableError
    return {'"': token[1:-1], "\\": token[1:], "_": " ", "*": ""}.get(token[0], token)


def _is_english(locale: str) -> bool:
    """A locale is a tag such as `en-GB`, or a number whose bytes are its numerals, calendar and language."""
    if locale.lower() in ("f400", "f800", "x-sysdate", "x-systime"):
        raise UnshowableError(REGIONAL)
    if not re.fullmatch("[0-9A-Fa-f]{3,8}", locale):
        if "," in locale or "gannen" in locale:
            raise UnshowableError
        return locale.lower().startswith("en")
    number = int(locale, 16)
    if number >> 24 > 1 or number >> 16 & 0xFF > 2:
        raise UnshowableError
    return number & 0x3FF in (0, 9)
