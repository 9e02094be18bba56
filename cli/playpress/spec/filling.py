"""Text with `{{ expressions }}` in it: splitting it up, and filling it in."""

import re
from collections.abc import Sequence
from typing import Any

from playpress.base.diagnostics import InputError, Place
from playpress.spec.expressions import SCOPE, Env, Evaluator
from playpress.spec.values import PLAIN_TEXT, Rich, made_from, text_of, within_limit
from playpress.tables import Number

# Braces inside a quoted string do not close the expression.
BRACES = re.compile(r"""\{\{((?>(?:'[^']*+'|"[^"]*+"|[^}]|\}(?!\}))*))\}\}""")
# What stands before the digits, but for a minus, and what stands after them.
_UNITS = re.compile(r"[-(]?(\D*?)[-.,]?\d(?:.*\d)?(\D*?)\)?", re.DOTALL)
_TAG = re.compile(r"<[^<>]*>")

# Literal text and expressions by turns.
Parts = Sequence[str | Evaluator]


def split_braces(text: str, place: Place) -> list[str]:
    """Literal text and the source of expressions by turns."""
    parts: list[str] = []
    position = 0
    while (start := text.find("{{", position)) >= 0:
        if not (braces := BRACES.match(text, start)):
            raise InputError("braces-unclosed", place)
        parts += text[position:start], braces[1]
        position = braces.end()
    return [*parts, text[position:]]


def filled_text(parts: Parts, env: Env, place: Place) -> str:
    values = _filled(parts, env, place)
    text = "".join(map(text_of, values))
    return made_from(Rich(text, _tagged(values), trusted=False) if "<" in text else text, values)


def filled_markup(parts: Parts, env: Env, place: Place) -> str:
    """Tags count only where the layout wrote them."""
    values = _filled(parts, env, place)
    return made_from(_tagged(values), values)


def _filled(parts: Parts, env: Env, place: Place) -> list[Any]:
    values = [part if isinstance(part, str) else part(env) for part in parts]
    env[SCOPE].spend(within_limit(sum([len(value) for value in values if isinstance(value, str)])) // 100)
    warn_of_doubled_units(values, env, place)
    return values


def _tagged(values: list[Any]) -> str:
    return "".join([_escaped(value) if index % 2 else value for index, value in enumerate(values)])


def _escaped(value: Any) -> str:
    return value.tags if isinstance(value, Rich) and value.trusted else text_of(value).replace("<", "<<")


def warn_of_doubled_units(parts: Sequence[Any], env: Env, place: Place) -> None:
    """`parts` are about to be printed one after another."""
    if Number not in map(type, parts):
        return
    wording = ["", *(_TAG.sub("", part).strip() if type(part) in PLAIN_TEXT else "" for part in parts), ""]
    for part, before, after in zip(parts, wording, wording[2:], strict=False):
        if type(part) is Number and (units := _UNITS.fullmatch(part)):
            for unit in filter(None, map(str.strip, units.groups())):
                if _starts_with(after, unit) or _starts_with(before[::-1], unit[::-1]):
                    env[SCOPE].findings.warn("unit-printed-twice", place, unit=unit)


def _starts_with(text: str, unit: str) -> bool:
    """The m of `5 m` is not the start of `more`."""
    return text.startswith(unit) and not (unit[-1].isalpha() and text[len(unit) :][:1].isalpha())
