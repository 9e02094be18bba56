"""Who a kit is for."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from playpress.base import limits
from playpress.base.diagnostics import InputError, LimitError


@dataclass(frozen=True)
class People:
    """Who plays. `spares` adds blank players' sheets, or whole sets of a game that has none."""

    names: Sequence[str] = ()
    roster: Path | str | None = None
    name_column: str | None = None
    group_size: int | None = None
    spares: int = 0

    def __post_init__(self) -> None:
        if self.names and self.roster:
            raise InputError("both names and a roster are given", hint="Give --names or --roster.")
        if self.name_column and not self.roster:
            raise InputError("a name column is given without a roster", hint="Add --roster FILE.")
        check_count("pupils in a group", self.group_size, 1)
        check_count("spares", self.spares, 0)


def check_count(what: str, count: int | None, least: int, most: int = limits.NAMES) -> None:
    if count is not None and count < least:
        raise InputError(f"there cannot be {count} {what}", hint=f"Give {least} or more.")
    if count is not None and count > most:
        raise LimitError(f"{count:,} {what} are past the limit of {most:,}", hint="Ask for fewer.")
