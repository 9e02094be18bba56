"""Seats pupils in groups."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import count, islice

from msgspec import Struct

from playpress.base.diagnostics import Diagnostic, InputError, plural, quoted
from playpress.classroom.pupils import Pupil


class Group(Struct, frozen=True):
    """`name` is the roster's own, or a number counted from 1; after the class, if several are kept apart."""

    name: str
    pupils: tuple[Pupil, ...]


def seat(
    pupils: Sequence[Pupil], group_size: int | None, smallest: int = 1, largest: int | None = None
) -> tuple[Group, ...]:
    """Every pupil in one group of `smallest` to `largest`.

    The roster's groups stand. Other pupils form balanced groups of at most `group_size`, in roster order,
    one larger where a child would otherwise be left out; too few for a group join the emptiest ones.
    """
    bounds = f"{smallest} to {largest}" if largest else f"at least {smallest}"
    allowed = range(smallest, (largest or max(len(pupils), group_size or 0)) + 1)
    if group_size is not None and group_size not in allowed:
        hint = f"Give a --group-size of {bounds}."
        raise InputError(f"this game cannot be played in groups of {group_size}", hint=hint)
    if len(pupils) < smallest:
        message = f"this game needs at least {smallest} players, and the list has {len(pupils)}"
        raise InputError(message, hint="Add a name, or print the game without names.")
    cohorts = defaultdict(list)
    for pupil in pupils:
        cohorts[pupil.cohort].append(pupil)
    groups = {}
    for cohort, members in cohorts.items():
        if len(members) < smallest:
            message = f"this game needs at least {smallest} players, and class {quoted(cohort)} has fewer"
            raise InputError(message, members[0].place, "Change the class column, or let the classes mix.")
        prefix = f"{cohort}·" if cohort and len(cohorts) > 1 else ""
        for name, table in _tables(members, group_size, allowed, bounds).items():
            groups[prefix + name] = table
    _check_sizes(groups, allowed, bounds)
    return tuple(Group(name, tuple(members)) for name, members in groups.items())


def _tables(pupils: Sequence[Pupil], size: int | None, allowed: range, bounds: str) -> dict[str, list[Pupil]]:
    groups = _roster_groups(pupils)
    rest = [pupil for pupil in pupils if not pupil.group]
    if len(rest) >= allowed[0]:
        taken = {natural(name)[1] for name in groups if re.search(r"\d", name)}
        numbers = (str(number) for number in count(1) if number not in taken)
        return groups | dict(zip(numbers, _balanced(rest, size or allowed[-1], allowed[0]), strict=False))
    for pupil in rest:
        emptiest = min(groups.values(), key=len)
        if len(emptiest) >= allowed[-1]:
            message = f"{quoted(pupil.name)} has no group, and every group is full"
            raise InputError(message, pupil.place, f"Change the group column: a group has {bounds}.")
        emptiest.append(pupil)
    return groups


def _roster_groups(pupils: Sequence[Pupil]) -> dict[str, list[Pupil]]:
    spellings: dict[tuple[str | int, ...], str] = {}
    groups: dict[str, list[Pupil]] = {}
    for pupil in pupils:
        if pupil.group:
            groups.setdefault(spellings.setdefault(natural(pupil.group), pupil.group), []).append(pupil)
    return {name: groups[name] for _, name in sorted(spellings.items())}


def numbered(groups: Collection[str]) -> dict[str, str]:
    """A table's number for each group, to print in place of its name."""
    names = sorted({natural(name) for name in groups if name and not name.isdigit()})
    free = (str(number) for number in count(1) if str(number) not in groups)
    numbers = dict(zip(names, free, strict=False))
    return {name: numbers.get(natural(name), name) for name in groups}


def natural(name: str) -> tuple[str | int, ...]:
    """Puts "Table 2" before "table 10"."""
    parts = re.split(r"(\d{1,9})", name.casefold())
    return tuple(int(part) if index % 2 else part.strip() for index, part in enumerate(parts))


def _balanced(pupils: Sequence[Pupil], size: int, smallest: int) -> list[list[Pupil]]:
    tables = min(-(-len(pupils) // size), len(pupils) // smallest)
    each, extra = divmod(len(pupils), tables)
    queue = iter(pupils)
    return [list(islice(queue, each + (table < extra))) for table in range(tables)]


def _check_sizes(groups: dict[str, list[Pupil]], allowed: range, bounds: str) -> None:
    problems = [
        Diagnostic(
            f"group {quoted(members[0].private_group or name)} has {plural(len(members), 'pupil')}, and this game is for {bounds}",
            members[-1].place,
            "Change the roster's group column, or take it out and give --group-size.",
        )
        for name, members in groups.items()
        if len(members) not in allowed
    ]
    if problems:
        raise InputError.of(problems)
