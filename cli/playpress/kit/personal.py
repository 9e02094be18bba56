"""What each player has their own way: from a column of the class list, or chosen as PLAYER.OPTION."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from msgspec import structs

from playpress.base.diagnostics import InputError, in_field
from playpress.base.job import Pupil
from playpress.base.wording import did_you_mean
from playpress.classroom.names import FORM_OF_ADDRESS, without_emails
from playpress.kit.model import Kit
from playpress.spec import Scope
from playpress.spec.model import Layout
from playpress.tables import column_key, refuse_failed

# The kit itself fills these.
_GIVEN = ("name", "group", "number", "place")
_PLAYERS = ("players", "everyone")


def personal_columns(kit: Kit, layouts: Iterable[Scope]) -> list[str]:
    """Those of the kit's personal options, and any other that a layout's sample players have or it reads."""
    columns = [*_GIVEN, *kit.personal]
    for scope in layouts:
        for sample in map(scope.get, _PLAYERS):
            rows = sample if isinstance(sample, Sequence) else ()
            columns += [column for row in rows if isinstance(row, Mapping) for column in row]
        # A slip such as `player.nmae` stays an error.
        read = sorted(set(map(column_key, _columns_read(scope.layout))))
        columns += [column for column in read if not get_close_matches(column, columns, cutoff=0.75)]
    return [column for column in dict.fromkeys(columns) if column not in _GIVEN]


def _columns_read(layout: Layout) -> Iterator[str]:
    """Those that are read inside a `for` over the players, or over a `let` that is made of them alone."""
    lists = set(_PLAYERS)
    lists |= {
        name for name, value in layout.lets.items() if value.reads.shared and value.reads.shared <= lists
    }
    controls = [(piece.control, structs.replace(piece, control=None).reads) for piece in layout.pieces]
    waiting, seen = [each for piece in layout.pieces for each in (*piece.front, *(piece.back or ()))], set()
    while waiting:
        if (element := waiting.pop()) not in seen:
            seen.add(element)
            controls.append((element.control, element.drawing_reads | element.placement.reads))
            waiting += [*element.children, *([element.component.body] if element.component else [])]
    for control, reads in controls:
        if control:
            rows = {
                name for loop in control.loops if loop.items.reads.shared & lists for name in loop.targets
            }
            local = structs.replace(control, loops=()).reads_around(reads).local
            yield from (column for name, column in local if column and name in rows)


def with_own_values(
    kit: Kit, columns: Sequence[str], chosen: Mapping[str, Any], players: Sequence[Pupil]
) -> list[Pupil]:
    """Each player with these columns and no others. They are empty where nothing is chosen.

    A player is meant by their printed name, or else by their place in the list, counted from 1.
    """
    rows = [{column: _listed(kit, column, player) for column in columns} for player in players]
    named, by_player = {_key(player.name) for player in players if player.name}, _positions(players)
    kept = {
        f"{n}.{name}": each for n, player in enumerate(players, 1) for name, each in player.options.items()
    }
    for key, value in (*kept.items(), *chosen.items()):
        who, dot, name = key.rpartition(".")
        column = kit.options[name].personal if name in kit.options else name
        if not dot:
            meant, sign, rest = str(value).partition("=")
            if sign and column in columns and _key(meant) in named:
                raise InputError(
                    "value-for-one-player",
                    field=column,
                    value=value,
                    player=meant.strip(),
                    column=column,
                    own=rest.strip(),
                )
        elif column not in columns:
            hint = did_you_mean(name, columns) if columns else None
            raise InputError("no-such-personal-option", hint=hint, field=name, game=kit.title, value=name)
        elif _key(who) not in by_player:
            names = [player.name or str(number) for number, player in enumerate(players, 1)]
            raise InputError("no-such-player", hint=did_you_mean(who, names), value=who)
        else:
            with in_field(column):
                rows[by_player[_key(who)]][column] = _read(kit, column, value)
    return [replace(player, columns=row) for player, row in zip(players, rows, strict=True)]


def own_choices(chosen: Iterable[str], players: Sequence[Pupil]) -> list[tuple[str, Pupil, str]]:
    """Each key that is PLAYER.OPTION, with that player and that option."""
    positions, parts = _positions(players), ((key, *key.rpartition(".")) for key in chosen)
    return [
        (key, players[positions[_key(who)]], name) for key, who, _, name in parts if _key(who) in positions
    ]


def _positions(players: Sequence[Pupil]) -> dict[str, int]:
    named = {_key(player.name): index for index, player in enumerate(players) if player.name}
    return {str(index + 1): index for index in range(len(players))} | named


def cell_of(pupil: Pupil, column: str) -> str:
    """What is under "Colour" or "Colour name", for `colour`. A form of address is passed over."""
    heading = f"(?i){re.escape(column).replace('_', '.?')}(?:.?name)?[ :*]*"
    cells = (str(cell) for key, cell in pupil.columns.items() if cell and re.fullmatch(heading, key))
    text = next(cells, "")
    refuse_failed(text, pupil.place, column)
    text = without_emails(text)
    return "" if re.fullmatch(f"(?i){FORM_OF_ADDRESS}|M\\.", text) else text


def _listed(kit: Kit, column: str, player: Pupil) -> Any:
    try:
        cell = cell_of(player, column)
        return cell and _read(kit, column, cell)
    except InputError as raised:
        raise raised.at(player.place) from None


def _read(kit: Kit, column: str, value: Any) -> Any:
    return kit.personal[column].read(value) if column in kit.personal else value


def _key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())
