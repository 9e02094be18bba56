"""Shows a count of days as a date, a time of day or a length of time."""

import datetime
import re

from playpress.base.wording import phrase
from playpress.tables.formats.tokens import Section, UnshowableError, literal

_SECONDS = {"h": 3600, "m": 60, "s": 1}
_DAY = 86_400


def is_date(section: Section) -> bool:
    return any(token[0] in "ymdhsa[" for token in section.tokens)


def show_date(section: Section, days: float, from_1904: bool) -> str:
    tokens = _with_minutes(section.tokens)
    is_length = any(token[0] == "[" for token in tokens)
    if days < 0 and not is_length and not any(token[0] in "ymd" for token in tokens):
        days %= 1
    decimals = max((len(token) - 1 for token in tokens if token[0] == "."), default=0)
    seconds, part = divmod(round((abs(days) if is_length else days) * _DAY * 10**decimals), 10**decimals)
    moment = _epoch(days, from_1904) + datetime.timedelta(seconds=seconds)
    hour = (moment.hour % 12 or 12) if {"am/pm", "a/p"} & set(tokens) else moment.hour
    numbers = {"m": moment.month, "d": moment.day, "h": hour, "n": moment.minute, "s": moment.second}

    def shown(token: str) -> str:
        kind, width = token[0], len(token)
        if kind == "[":
            return str(seconds // _SECONDS[token[1]]).zfill(width - 2)
        if kind == "a":
            return ("AM", "PM")[moment.hour >= 12][: 2 if token == "am/pm" else 1]
        if kind == "y":
            return f"{moment.year:04}"[0 if width > 2 else 2 :]
        if kind in "md" and width > 2:
            if not section.is_english:
                raise UnshowableError(phrase("format-not-english"))
            name = moment.strftime("%B" if kind == "m" else "%A")
            return name[:3] if width == 3 else name[0] if token == "mmmmm" else name
        if kind in numbers:
            return str(numbers[kind]).zfill(min(width, 2))
        return f".{part:0{decimals}}" if kind == "." and width > 1 else literal(token)

    sign = "-" if days < 0 and is_length else ""
    return sign + "".join(map(shown, tokens))


def standard_date(days: float, from_1904: bool) -> str:
    """As ISO 8601 has it, which no country reads wrongly."""
    moment = _epoch(days, from_1904) + datetime.timedelta(seconds=round(days * _DAY))
    return str(moment.time() if 0 <= days < 1 else moment).removesuffix(" 00:00:00").removesuffix(":00")


def days_of(written: str, from_1904: bool) -> float:
    """The count of days for a date or time that is written out, as in Strict Open XML."""
    if ":" in written[:4]:
        written = f"{_epoch(0, from_1904).date()}T{written.removeprefix('T')}"
    moment = datetime.datetime.fromisoformat(written).replace(tzinfo=None)
    return (moment - _epoch(0, from_1904)) / datetime.timedelta(days=1)


def _epoch(days: float, from_1904: bool) -> datetime.datetime:
    if from_1904:
        return datetime.datetime(1904, 1, 1)
    # Excel counts a 29 February 1900, so its first 59 days fall one later.
    return datetime.datetime(1899, 12, 31 if 1 <= days < 60 else 30)


def _with_minutes(tokens: list[str]) -> list[str]:
    """An `m` after hours or before seconds becomes `n`, and the decimals of a second become one token."""
    joined: list[str] = []
    for token in tokens:
        if token == "0" and joined and re.fullmatch(r"\.0{0,5}", joined[-1]):
            joined[-1] += token
        else:
            joined.append(token)
    units = [(at, token.strip("[")[0]) for at, token in enumerate(joined) if token[0] in "ymdhs["]
    kinds = f" {''.join(kind for _, kind in units)} "
    for index, (at, _) in enumerate(units, 1):
        if joined[at] in ("m", "mm") and (kinds[index - 1] in "hs" or kinds[index + 1] == "s"):
            joined[at] = "n" * len(joined[at])
    return joined
