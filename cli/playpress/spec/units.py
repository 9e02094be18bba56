"""Notices a layout that adds a `$` or a `%` to a cell that already shows one."""

import re
from collections.abc import Sequence
from typing import Any

from playpress.base.diagnostics import Place
from playpress.spec.expressions import SCOPE, Env
from playpress.spec.values import PLAIN_TEXT
from playpress.tables import Number

# What stands before the digits, but for a minus, and what stands after them.
_UNITS = re.compile(r"[-(]?(\D*?)[-.,]?\d(?:.*\d)?(\D*?)\)?", re.DOTALL)
_TAG = re.compile(r"<[^<>]*>")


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
