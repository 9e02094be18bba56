"""Seats pupils in groups."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import count, islice

from msgspec import Struct

from playpress.base.diagnostics import InputError, error
from playpress.base.job import Pupil
from playpress.base.wording import Phrase, phrase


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
    But once a class has been seated, everyone keeps their `table`, and newcomers join the emptiest.
    """
    sizes = phrase("group-sizes" if largest else "group-sizes-from", least=smallest, most=largest)
    allowed = range(smallest, (largest or max(len(pupils), group_size or 0)) + 1)
    if group_size is not None and group_size not in allowed:
        raise InputError("group-size-unplayable", field="group_size", value=group_size, sizes=sizes)
    if len(pupils) < smallest:
        raise InputError("too-few-players", least=smallest, value=len(pupils))
    cohorts = defaultdict(list)
    for pupil in pupils:
        cohorts[pupil.cohort].append(pupil)
    groups = {}
    for cohort, members in cohorts.items():
        if len(members) < smallest:
            raise InputError("class-too-small", members[0].place, least=smallest, value=cohort)
        prefix = f"{cohort}·" if cohort and len(cohorts) > 1 else ""
        is_seated = any(pupil.table and pupil.table.startswith(prefix) for pupil in members)
        tables = (
            _kept(members, prefix, allowed) if is_seated else _tables(members, group_size, allowed, sizes)
        )
        for name, table in tables.items():
            groups[prefix + name] = table
    if problems := [
        error(
            "group-unplayable",
            members[-1].place,
            value=members[0].private_group or name,
            count=len(members),
            sizes=sizes,
        )
        for name, members in groups.items()
        if len(members) not in allowed
    ]:
        raise InputError.of(problems)
    return tuple(Group(name, tuple(members)) for name, members in groups.items())


def _tables(
    pupils: Sequence[Pupil], size: int | None, allowed: range, sizes: Phrase
) -> dict[str, list[Pupil]]:
    groups = _roster_groups(pupils)
    rest = [pupil for pupil in pupils if not pupil.group]
    if len(rest) >= allowed[0]:
        taken = {natural_key(name)[1] for name in groups if re.search(r"\d", name)}
        numbers = (str(number) for number in count(1) if number not in taken)
        return groups | dict(zip(numbers, _balanced(rest, size or allowed[-1], allowed[0]), strict=False))
    for pupil in rest:
        emptiest = min(groups.values(), key=len)
        if len(emptiest) >= allowed[-1]:
            raise InputError("groups-full", pupil.place, value=pupil.name, sizes=sizes)
        emptiest.append(pupil)
    return groups


def _kept(pupils: Sequence[Pupil], prefix: str, allowed: range) -> dict[str, list[Pupil]]:
    """Someone moves only if a table could not play otherwise."""
    tables, newcomers = _roster_groups(pupils), list[Pupil]()
    # Whoever is back gets their seat only if it is still free.
    for pupil in sorted((pupil for pupil in pupils if not pupil.group), key=lambda pupil: pupil.away):
        name = pupil.table.removeprefix(prefix) if pupil.table.startswith(prefix) else ""
        has_room = name and len(tables.get(name, ())) < allowed[-1]
        (tables.setdefault(name, []) if has_room else newcomers).append(pupil)
    tables = {name: tables[name] for name in sorted(tables, key=natural_key)}

    def join_emptiest(pupil: Pupil) -> None:
        if len(emptiest := min(tables.values(), key=len)) >= allowed[-1]:
            emptiest = tables.setdefault(next(str(n) for n in count(1) if str(n) not in tables), [])
        emptiest.append(pupil)

    for pupil in newcomers:
        join_emptiest(pupil)
    for name, table in list(tables.items()):
        if len(table) >= allowed[0] or any(pupil.group for pupil in table):
            continue
        if sum(allowed[-1] - len(other) for other in tables.values() if other is not table) >= len(table):
            for pupil in tables.pop(name):
                join_emptiest(pupil)
            continue
        while (
            len(table) < allowed[0] < len(fullest := max(reversed(tables.values()), key=len))
            and not fullest[-1].group
        ):
            table.append(fullest.pop())
    order = {id(pupil): index for index, pupil in enumerate(pupils)}
    return {
        name: sorted(tables[name], key=lambda pupil: order[id(pupil)])
        for name in sorted(tables, key=natural_key)
    }


def _roster_groups(pupils: Sequence[Pupil]) -> dict[str, list[Pupil]]:
    spellings: dict[tuple[str | int, ...], str] = {}
    groups: dict[str, list[Pupil]] = {}
    for pupil in pupils:
        if pupil.group:
            groups.setdefault(spellings.setdefault(natural_key(pupil.group), pupil.group), []).append(pupil)
    return {name: groups[name] for _, name in sorted(spellings.items())}


def table_numbers(groups: Collection[str]) -> dict[str, str]:
    """A table's number for each group, to print in place of its name."""
    names = sorted({natural_key(name) for name in groups if name and not name.isdigit()})
    free = (str(number) for number in count(1) if str(number) not in groups)
    numbers = dict(zip(names, free, strict=False))
    return {name: numbers.get(natural_key(name), name) for name in groups}


def natural_key(name: str) -> tuple[str | int, ...]:
    """Puts "Table 2" before "table 10"."""
    parts = re.split(r"(\d{1,9})", name.casefold())
    return tuple(int(part) if index % 2 else part.strip() for index, part in enumerate(parts))


def _balanced(pupils: Sequence[Pupil], size: int, smallest: int) -> list[list[Pupil]]:
    tables = min(-(-len(pupils) // size), len(pupils) // smallest)
    each, extra = divmod(len(pupils), tables)
    queue = iter(pupils)
    return [list(islice(queue, each + (table < extra))) for table in range(tables)]
