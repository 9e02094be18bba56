"""What each player has their own way: from a column of the class list, or chosen as PLAYER.OPTION."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from playpress.base.diagnostics import InputError
from playpress.base.job import Pupil
from playpress.base.wording import did_you_mean
from playpress.classroom.names import FORM_OF_ADDRESS, without_emails
from playpress.kit.model import Kit
from playpress.spec import Scope
from playpress.tables import refuse_failed

# The kit itself fills these.
_GIVEN = ("name", "group", "number", "place")


def personal_columns(kit: Kit, layouts: Iterable[Scope]) -> list[str]:
    """Those of the kit's personal options, and any other that a layout's own sample of players has."""
    samples = (layout.get(name) for layout in layouts for name in ("players", "everyone"))
    rows = (row for sample in samples if isinstance(sample, Sequence) for row in sample)
    sampled = (column for row in rows if isinstance(row, Mapping) for column in row if column not in _GIVEN)
    return list(dict.fromkeys([*kit.personal, *sampled]))


def with_own_values(
    kit: Kit, columns: Sequence[str], chosen: Mapping[str, Any], players: Sequence[Pupil]
) -> list[Pupil]:
    """Each player with these columns and no others. They are empty where nothing is chosen.

    A player is meant by their printed name, or else by their place in the list, counted from 1.
    """
    rows = [{column: _listed(kit, column, player) for column in columns} for player in players]
    named = {_key(player.name): row for player, row in zip(players, rows, strict=True) if player.name}
    by_player = {str(number): row for number, row in enumerate(rows, 1)} | named
    for key, value in chosen.items():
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
            raise InputError("no-such-personal-option", hint=hint, game=kit.title, value=name)
        elif _key(who) not in by_player:
            names = [player.name or str(number) for number, player in enumerate(players, 1)]
            raise InputError("no-such-player", hint=did_you_mean(who, names), value=who)
        else:
            by_player[_key(who)][column] = _read(kit, column, value)
    return [replace(player, columns=row) for player, row in zip(players, rows, strict=True)]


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
