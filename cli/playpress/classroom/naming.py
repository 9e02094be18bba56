"""Chooses what to call each pupil from the columns of their row, and owns up to the guesses."""

from collections.abc import Sequence

from playpress.base.diagnostics import Diagnostic, InputError, listed, plural, quoted, warning
from playpress.base.job import GivenName
from playpress.classroom import headings
from playpress.classroom.columns import Columns
from playpress.classroom.names import Name, is_placeholder, tidy
from playpress.classroom.remarks import number_of, place_of
from playpress.classroom.splitting import is_marked, narrowed, split
from playpress.tables import Grid, Row

NAME_PARTS = (*headings.NAME_MEANINGS, "preferred_family", "family")

_CURE = (
    "If a guess is wrong, add a column headed Preferred name, and fill it in for that pupil. Or choose for all "
    "with --given-name: start or end for one word, double for all but the surname, or whole."
)
_NOTES = {
    "note_given_name_first": "First names were taken to come first: {} for {}. If surnames do, add --given-name end.",
    "note_surname_first": 'Commas were read as "surname, given name": {} for {}. If those are two pupils, give each a line.',
}


def names_of(grid: Grid, rows: Sequence[Row], columns: Columns, which: GivenName | None) -> list[Name]:
    whole = [tidy(columns.cell(row, "full")) for row in rows]
    custom = headings.custom(columns.heading("full"))
    longer = sum(" " in written for written in whole)
    may_be_a_register = custom.may_be_a_register or 2 * sum(map(is_marked, whole)) > len(rows)
    commas = sum("," in written for written in whole)

    def from_whole(row: Row, written: str) -> Name:
        name = split(written, custom, which)
        is_like_a_note = name.given[:1].islower() and not written.islower()
        is_odd_comma = "," in written and (2 * commas <= len(rows) or is_like_a_note)
        if (name.is_order_assumed and is_odd_comma) or set(written) & set(";/|"):
            message = f"{quoted(written)} may be a surname and a given name, or a name and something else"
            raise InputError(message, place_of(grid, row), "Write only the given name there.")
        if is_marked(written):
            return name
        if 3 * longer < len(rows) and not which:
            return Name(written)  # Among first names alone, "Mary Jane" is one of them.
        if name.is_order_assumed and may_be_a_register:
            message = f"the given name in {quoted(written)} may be at the start or at the end"
            raise InputError(message, place_of(grid, row), "Say which with --given-name start or end.")
        is_odd_one = 3 * longer <= 2 * len(rows) and len(name.family.rstrip(".")) > 1
        return name._replace(is_guess=True) if is_odd_one and name.family and not which else name

    found = []
    for row in rows:
        preferred, given, written, preferred_family, family = (
            tidy(columns.cell(row, part)) for part in NAME_PARTS
        )
        if "," in family:
            family = split(family, custom).family
        if given or (family and "," not in written):
            family = _without(family, given)
            name = Name(narrowed(given or _without(written, family), which), family)
        else:
            name = from_whole(row, written) if is_placeholder(preferred) else split(written, custom, which)
        family = preferred_family or family or name.family
        if not is_placeholder(preferred) or not name.given:
            name = Name(split(preferred, custom, "double").given if "," in preferred else preferred)
        given = _without(name.given, family)
        is_apart = which == "whole" and family and f" {family} " not in f" {given} "
        found.append(Name(f"{given} {family}") if is_apart else name._replace(given=given, family=family))
    return found


def guesses(grid: Grid, rows: Sequence[Row], columns: Columns, names: Sequence[Name]) -> list[Diagnostic]:
    guessed = [(row, name) for row, name in zip(rows, names, strict=True) if name.is_guess]
    if not guessed:
        return []
    each = [
        f"{quoted(name.given)} for {quoted(tidy(columns.cell(row, 'full')))} (row {number_of(row)})"
        for row, name in guessed
    ]
    message = f"guessed what to call {plural(len(each), 'pupil')}: {listed(each, 40)}"
    return [warning(message, place_of(grid, guessed[0][0]), _CURE, "summary")]


def assumptions(rows: Sequence[Row], columns: Columns, names: Sequence[Name]) -> list[str]:
    """Nothing tells "Quill Ada" from "Ada Quill". Most such lists are read rightly, so this is no warning."""
    notes: dict[str, str] = {}
    for row, name in zip(rows, names, strict=True):
        if name.is_order_assumed and not name.is_guess:
            given, written = quoted(name.given), quoted(tidy(columns.cell(row, "full")))
            key = "note_surname_first" if "," in written else "note_given_name_first"
            notes.setdefault(key, _NOTES[key].format(given, written))
    return list(notes.values())


def _without(name: str, part: str) -> str:
    """A cell for one part of a name may hold the other too, at either end."""
    shorter = name.removesuffix(f" {part}")
    return name.removeprefix(f"{part} ") if shorter == name else shorter
