"""Which of a layout's pieces to print, when not all of them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from playpress.base import limits
from playpress.base.diagnostics import InputError, quoted

_RANGE = re.compile(r"(\d{1,9})(?:[-–](\d{1,9}))?", re.ASCII)


@dataclass(frozen=True)
class Reprint:
    """`only` has pieces' numbers, or text like "3,7-9". `changed_since` is an earlier PDF of them."""

    only: Sequence[int] | str | None = None
    changed_since: Path | str | None = None

    def __post_init__(self) -> None:
        self.numbers()

    def __bool__(self) -> bool:
        return self.only is not None or self.changed_since is not None

    def numbers(self) -> frozenset[int] | None:
        if self.only is None:
            return None
        text = self.only if isinstance(self.only, str) else ",".join(map(str, self.only))
        numbers: set[int] = set()
        for part in re.sub(r"\s*([-–])\s*", r"\1", text).replace(",", " ").split() or [""]:
            found = _RANGE.fullmatch(part)
            first, last = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
            if not 1 <= first <= last <= limits.PIECES:
                hint = "Give the numbers that the preview shows, like 3,7-9."
                raise InputError(f"{quoted(part)} is not a piece's number, or a range of them", hint=hint)
            numbers.update(range(first, last + 1))
        return frozenset(numbers)
