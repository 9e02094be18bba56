"""Who a kit is for."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

from playpress.base import limits
from playpress.base.diagnostics import InputError, LimitError
from playpress.job.settings import check_choice

GivenName = Literal["start", "end", "double", "whole"]


@dataclass(frozen=True)
class People:
    """Who plays. `spares` adds blank players' sheets, or whole sets of a game that has none.

    `given_name` says which words of a roster's names to print, and `classes` which of its classes.
    """

    names: Sequence[str] = ()
    roster: Path | str | None = None
    name_column: str | None = None
    group_size: int | None = None
    spares: int = 0
    given_name: GivenName | None = None
    classes: Sequence[str] = ()
    classes_apart: bool = False

    def __post_init__(self) -> None:
        if self.names and self.roster:
            raise InputError("both names and a roster are given", hint="Give --names or --roster.")
        for what, is_given in (
            ("a name column is given", self.name_column),
            ("a part of each name is chosen", self.given_name),
            ("a class is chosen", self.classes),
            ("classes are to be kept apart", self.classes_apart),
        ):
            if is_given and not self.roster:
                raise InputError(f"{what} without a roster", hint="Add --roster FILE.")
        check_choice("the given name", self.given_name or "start", get_args(GivenName))
        check_count("pupils in a group", self.group_size, 1)
        check_count("spares", self.spares, 0)


def check_count(what: str, count: int | None, least: int, most: int = limits.NAMES) -> None:
    if count is not None and count < least:
        raise InputError(f"there cannot be {count} {what}", hint=f"Give {least} or more.")
    if count is not None and count > most:
        raise LimitError(f"{count:,} {what} are past the limit of {most:,}", hint="Ask for fewer.")
