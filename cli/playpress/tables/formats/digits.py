"""Fills a format's places with a number's digits: as a decimal, in scientific notation or as a fraction."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

from playpress.tables.formats.tokens import UnshowableError, literal

# What a place shows when there is no digit for it.
_PLACES = {"0": "0", "#": "", "?": " "}
_WIDE = Context(prec=2000, rounding=ROUND_HALF_UP)
_FRACTION = re.compile(
    r"(?:(?P<whole>[^/]*[0#?])(?P<gap>[^0#?/]+)|[^0#?/]*)(?P<top>[0#?]+)/(?P<bottom>[0-9#?]+)"
)


def show_digits(tokens: list[str], size: Decimal) -> tuple[str, bool]:
    """The text for a number that is not negative, and whether it was rounded to zero."""
    size = size.scaleb(2 if "%" in tokens else 0)
    shape = "".join(token[0] for token in tokens)
    if "/" in shape and (fraction := _FRACTION.match(shape)):
        return _fraction(tokens, fraction, size)
    if "e" in shape:
        return _scientific(tokens, shape.index("e"), size), not size
    return _decimal(tokens, size)


def _at_point(tokens: list[str]) -> tuple[list[str], list[str]]:
    point = tokens.index(".") if "." in tokens else len(tokens)
    return tokens[:point], tokens[point:]


def _count(tokens: list[str]) -> int:
    return sum(map(tokens.count, _PLACES))


def _rounded(size: Decimal, decimals: int) -> Decimal:
    return size.quantize(Decimal(1).scaleb(-decimals), context=_WIDE)


@lru_cache(maxsize=256)
def _decimal_places(*tokens: str) -> tuple[list[str], list[str], int, bool]:
    """The tokens before the point and from it on, the power of ten to divide by, and whether to group."""
    # A comma between places groups the thousands, and one that ends them divides by a thousand.
    shape = "".join("0" if token in _PLACES else token[0] for token in tokens)
    commas = [range(*run.span()) for run in re.finditer("(?<=0),+", shape)]
    thousands = sum(len(run) for run in commas if shape[run.stop : run.stop + 1] != "0")
    whole, part = _at_point([each for at, each in enumerate(tokens) if all(at not in run for run in commas)])
    if part and not _count(whole):
        whole.append("#")
    return whole, part, 3 * thousands, bool(re.search("0,+0", shape.partition(".")[0]))


def _decimal(tokens: list[str], size: Decimal) -> tuple[str, bool]:
    whole, part, power, is_grouped = _decimal_places(*tokens)
    size = _rounded(size.scaleb(-power), _count(part))
    before, _, after = f"{size:f}".partition(".")
    decimals = _fill_from_left(part, after.rstrip("0"))
    if not after.strip("0") and "0" not in part and "#" in part:
        decimals = decimals.removeprefix(".")
    return _fill_from_right(whole, before.lstrip("0"), is_grouped) + decimals, not size


def _fill_from_right(tokens: list[str], digits: str, is_grouped: bool = False) -> str:
    """Fills the places from the right. The first of them takes all the digits that are left over."""
    shown, places, written = "", _count(tokens), 0
    for token in reversed(tokens):
        if token not in _PLACES:
            shown = literal(token) + shown
            continue
        places -= 1
        taken, digits = (digits[-1:], digits[:-1]) if places else (digits, "")
        for digit in reversed(taken or _PLACES[token]):
            comma = "," if is_grouped and written and written % 3 == 0 and digit != " " else ""
            shown, written = digit + comma + shown, written + 1
    return shown


def _fill_from_left(tokens: list[str], digits: str) -> str:
    left = iter(digits)
    return "".join(next(left, _PLACES[token]) if token in _PLACES else literal(token) for token in tokens)


def _scientific(tokens: list[str], at: int, size: Decimal) -> str:
    whole, part = _at_point(tokens[:at])
    step = max(1, _count(whole))
    power = size.adjusted() // step * step if size else 0
    if _rounded(size.scaleb(-power), _count(part)) >= 10**step:
        power += step
    sign = "-" if power < 0 else "+" if tokens[at] == "e+" else ""
    mantissa, _ = _decimal(tokens[:at], size.scaleb(-power))
    return f"{mantissa}E{sign}{_fill_from_right(tokens[at + 1 :], str(abs(power)))}"


def _fraction(tokens: list[str], shape: re.Match[str], size: Decimal) -> tuple[str, bool]:
    if shape["bottom"].isdigit() and int(shape["bottom"]):
        bottom = int(shape["bottom"])
        top = int(_rounded(size * bottom, 0))
    elif set(shape["bottom"]) <= set(_PLACES):
        top, bottom = Fraction(size).limit_denominator(10 ** len(shape["bottom"]) - 1).as_integer_ratio()
    else:
        raise UnshowableError
    after = "".join(map(literal, tokens[shape.end() :]))
    if shape["whole"] is None:
        return f"{_fill_from_right(tokens[: shape.end('top')], str(top))}/{bottom}{after}", not top
    whole, rest = divmod(top, bottom)
    places = tokens[: shape.end("whole")]
    if not rest:
        return _decimal([*places[:-1], "0"], Decimal(whole))[0] + after, not top
    before = _decimal(places, Decimal(whole))[0]
    gap = "".join(map(literal, tokens[slice(*shape.span("gap"))])) if whole or "0" in places else ""
    return f"{before}{gap}{rest}/{bottom}{after}", False
