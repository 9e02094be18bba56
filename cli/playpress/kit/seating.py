"""Who sits at which table, and how many sets that takes."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct

from playpress.base.diagnostics import Diagnostic, Findings, InputError, in_field, note, warning
from playpress.base.job import Game, People, Pupil
from playpress.base.languages import Language, phrases
from playpress.classroom import Group, seat
from playpress.kit.model import Kit
from playpress.kit.personal import with_own_values

_USUAL_PLAYERS = 4
_NOBODY = Pupil("")


class Table(Struct, frozen=True):
    """`name` is empty where all play together. `first_number` is that of its first player in the whole kit."""

    name: str
    label: str
    pupils: Sequence[Pupil]
    first_number: int
    chapter: tuple[str, ...]
    set_number: int = 0
    is_spare: bool = False

    def players(self) -> list[dict[str, Any]]:
        rows = []
        for number, pupil in enumerate(self.pupils, self.first_number):
            row = {"name": pupil.name, **pupil.columns, "group": self.label, "number": number}
            rows.append(row | ({"place": pupil.place} if pupil.place else {}))
        return rows


def set_tables(
    kit: Kit,
    game: Game,
    people: People,
    pupils: Sequence[Pupil],
    columns: Sequence[str],
    language: Language,
    findings: Findings,
) -> list[Table]:
    """The tables, spares last. Each player has the personal `columns`."""
    players = tuple(with_own_values(kit, columns, game.options, _players(kit, game, pupils, findings)))
    groups = list(_groups(kit, game, people, players))
    # A table keeps its set's number, even after another has emptied.
    keeps_numbers = any(pupil.table for pupil in players) and all(
        re.fullmatch(r"\d{1,4}", g.name) for g in groups
    )
    if kit.sets:
        more = max(len(groups), game.sets or 1) + people.spares - len(groups)
        last = int(groups[-1].name) if keeps_numbers else len(groups)
        groups += [Group(str(last + step), ()) for step in range(1, more + 1)]
        if people.group_size and not players:
            findings.warn("nobody-to-seat", field="group_size")
    tables, number = [], 1
    for place, group in enumerate(groups, 1):
        set_number = (int(group.name) if keeps_numbers else place) if kit.sets and len(groups) > 1 else 0
        label = language.say(phrases.TABLE, number=group.name) if group.name.isdigit() else group.name
        heading = (language.say(phrases.SET, number=set_number) if set_number else "") if kit.sets else label
        tables.append(
            Table(group.name, label, group.pupils, number, (heading,) if heading else (), set_number)
        )
        number += len(group.pupils)
    if any(pupil.table for pupil in players):
        findings.add(*_changes_of_seat(tables))
    if people.spares and not kit.sets:
        spares = with_own_values(kit, columns, {}, [_NOBODY] * people.spares)
        tables.append(Table("", "", spares, number, (language.say(phrases.SPARES),), is_spare=True))
    return tables


def _changes_of_seat(tables: Sequence[Table]) -> Iterator[Diagnostic]:
    for table in tables:
        for pupil in (each for each in table.pupils if each.name and each.table != table.name):
            if pupil.table and not (pupil.group or pupil.away):
                yield warning("pupil-moved", name=pupil.name, table=table.label)
            else:
                yield note("pupil-seated", field="pupils", name=pupil.name, table=table.label)


def _players(kit: Kit, game: Game, pupils: Sequence[Pupil], findings: Findings) -> tuple[Pupil, ...]:
    usual = (
        0 if kit.sets else min(max(_USUAL_PLAYERS, kit.fewest), kit.most or max(_USUAL_PLAYERS, kit.fewest))
    )
    count = game.players or len(pupils) or usual
    if count < len(pupils):
        findings.warn("more-names-than-players", field="players", value=count, total=len(pupils))
    return (*pupils, *[_NOBODY] * (count - len(pupils)))


def _groups(kit: Kit, game: Game, people: People, players: tuple[Pupil, ...]) -> Sequence[Group]:
    """One group with no name for a family, or for a class that plays together."""
    sets = game.sets if kit.sets else None
    is_several = kit.sets and (sets or 1) + people.spares > 1
    if not players or (is_several and not people.is_class and len(players) < kit.fewest):
        return [Group("1" if is_several else "", players)]
    is_grouped = people.group_size or any(pupil.group or pupil.table or pupil.cohort for pupil in players)
    needs_tables = kit.most and (people.is_class or len(players) > kit.most)
    if not (is_grouped or needs_tables or is_several):
        return [Group("", players)]
    size = people.group_size
    if sets and not size:
        size = min(max(-(-len(players) // sets), kit.fewest), kit.most or len(players))
    try:
        with in_field("roster" if people.is_class else "names" if people.names else "players"):
            groups = seat(players, size, kit.fewest, kit.most)
    except InputError as raised:
        raise raised.at(people.roster_place) from None
    if sets and len(groups) > sets:
        raise InputError("too-few-sets", field="sets", pupils=len(players), groups=len(groups), value=sets)
    return groups
