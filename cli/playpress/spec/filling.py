"""Text with `{{ expressions }}` in it: splitting it up, and filling it in."""

import re
from collections.abc import Sequence
from typing import Any

from playpress.base.diagnostics import InputError, Place
from playpress.spec.expressions import SCOPE, Env, Run
from playpress.spec.units import warn_of_doubled_units
from playpress.spec.values import Rich, made_from, text_of, within_limit

# Braces inside a quoted string do not close the expression.
BRACES = re.compile(r"""\{\{((?>(?:'[^']*+'|"[^"]*+"|[^}]|\}(?!\}))*))\}\}""")

# Literal text and expressions by turns.
Parts = Sequence[str | Run]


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
