"""Chooses what to call each pupil from the columns of their row, and reports the guesses."""

from collections.abc import Sequence

from playpress.base.diagnostics import Diagnostic, InputError, note, warning
from playpress.base.job import GivenName
from playpress.base.wording import listed, phrase
from playpress.classroom import headings
from playpress.classroom.columns import Columns
from playpress.classroom.names import Name, is_placeholder, tidy
from playpress.classroom.splitting import chosen_given_name, shows_family_name, split
from playpress.tables import Grid, Row

NAME_PARTS = (*headings.NAME_MEANINGS, "preferred_family", "family")


def names_of(grid: Grid, rows: Sequence[Row], columns: Columns, which: GivenName | None) -> list[Name]:
    whole = [tidy(columns.cell(row, "full")) for row in rows]
    style = headings.name_style(columns.heading("full"))
    longer = sum(" " in written for written in whole)
    may_be_a_register = style.may_be_a_register or 2 * sum(map(shows_family_name, whole)) > len(rows)
    commas = sum("," in written for written in whole)

    def from_whole(row: Row, written: str) -> Name:
        name = split(written, style, which)
        is_like_a_note = name.given[:1].islower() and not written.islower()
        is_odd_comma = "," in written and (2 * commas <= len(rows) or is_like_a_note)
        if name.is_order_assumed and is_odd_comma:
            raise InputError("name-unclear", grid.place(row), value=written)
        if shows_family_name(written):
            return name
        if 3 * longer < len(rows) and not which:
            return Name(written)  # Among first names alone, "Mary Jane" is one of them.
        if name.is_order_assumed and may_be_a_register:
            raise InputError("name-order-unclear", grid.place(row), value=written)
        is_odd_one = 3 * longer <= 2 * len(rows) and len(name.family.rstrip(".")) > 1
        return name._replace(is_guess=True) if is_odd_one and name.family and not which else name

    found = []
    for row in rows:
        preferred, given, written, preferred_family, family = (
            tidy(columns.cell(row, part)) for part in NAME_PARTS
        )
        if "," in family:
            family = split(family, style).family
        if given or (family and "," not in written):
            family = _without(family, given)
            name = Name(chosen_given_name(given or _without(written, family), which), family)
        else:
            name = from_whole(row, written) if is_placeholder(preferred) else split(written, style, which)
        family = preferred_family or family or name.family
        if not is_placeholder(preferred) or not name.given:
            name = Name(split(preferred, style, "double").given if "," in preferred else preferred)
        given = _without(name.given, family)
        is_apart = which == "whole" and family and f" {family} " not in f" {given} "
        found.append(Name(f"{given} {family}") if is_apart else name._replace(given=given, family=family))
    return found


def assumptions(grid: Grid, rows: Sequence[Row], columns: Columns, names: Sequence[Name]) -> list[Diagnostic]:
    """A warning of the guesses, and notes on how the rest were read.

    Nothing tells "Quill Ada" from "Ada Quill". Most such lists are read rightly, so that is only a note.
    """
    found, guesses = [], {}
    if header := columns.header:
        used = [index for meaning in headings.NAME_MEANINGS for index in columns.positions.get(meaning, ())]
        labels = [phrase("in-quotes", value=header.cell(index) or index + 1) for index in used]
        found.append(note("names-from-columns", columns=labels, count=len(labels)))
    orders: dict[str, Diagnostic] = {}
    for row, name in zip(rows, names, strict=True):
        written = tidy(columns.cell(row, "full"))
        if name.is_guess:
            guesses[row] = phrase("name-guess", name=name.given, written=written, row=str(row.number))
        elif name.is_order_assumed:
            order = note(
                "surname-first" if "," in written else "given-name-first", name=name.given, written=written
            )
            orders.setdefault(order.code, order)
    if guesses:
        place, each = grid.place(next(iter(guesses))), listed(list(guesses.values()), 40)
        numbers = [row.number for row in guesses]
        found.append(warning("names-guessed", place, count=len(guesses), guesses=each, rows=numbers))
    return [*found, *orders.values()]


def _without(name: str, part: str) -> str:
    """A cell for one part of a name may hold the other too, at either end."""
    shorter = name.removesuffix(f" {part}")
    return name.removeprefix(f"{part} ") if shorter == name else shorter
