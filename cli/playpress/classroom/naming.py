"""Chooses what to call each pupil from the columns of their row, and owns up to the guesses."""

from collections.abc import Sequence
from itertools import pairwise

from playpress.base.diagnostics import Diagnostic, listed, plural, quoted, warning
from playpress.classroom import headings
from playpress.classroom.columns import Columns, is_a_category
from playpress.classroom.names import Name, is_placeholder, tidy
from playpress.classroom.remarks import number_of, place_of
from playpress.classroom.splitting import is_marked, narrowed, split, starts_in_capitals
from playpress.job.people import GivenName
from playpress.tables import Grid, Row

NAME_PARTS = (*headings.NAME_MEANINGS, "preferred_family", "family")

_CURE = (
    "If a guess is wrong, add a column headed Preferred name, and fill it in for that pupil. Or choose for all "
    "with --given-name: start or end for one word, double for all but the surname, or whole."
)


def names_of(rows: Sequence[Row], columns: Columns, which: GivenName | None) -> list[Name]:
    whole = [tidy(columns.cell(row, "full")) for row in rows]
    custom = headings.custom(columns.heading("full"))
    is_order_inferred = not custom.is_family_first and _seem_to_lead_with_family(whole, custom)
    custom = custom._replace(is_family_first=custom.is_family_first or is_order_inferred)
    longer = sum(" " in written for written in whole)

    def from_whole(written: str) -> Name:
        if is_marked(written):
            return split(written, custom, which)
        if 3 * longer < len(rows) and not which:
            return Name(written)  # Among first names alone, "Mary Jane" is one of them.
        name = split(written, custom, which)
        is_odd_one = is_order_inferred or (3 * longer <= 2 * len(rows) and len(name.family.rstrip(".")) > 1)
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
            name = from_whole(written)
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
    message = f"guessed what to call {plural(len(each), 'pupil')}: {listed(each, 40, '; ')}"
    return [warning(message, place_of(grid, guessed[0][0]), _CURE, "summary")]


def doubts(grid: Grid, rows: Sequence[Row], columns: Columns) -> list[Diagnostic]:
    """A list with one column is taken for names, though it may be of genders or lunches."""
    cells = [columns.cell(row, "full") for row in rows]
    if columns.header or not is_a_category(cells):
        return []
    message = f"these may not be names: every row is one of {listed([*map(quoted, dict.fromkeys(cells))], 5)}"
    return [warning(message, place_of(grid, rows[0]), "Check that this is the list with the pupils' names.")]


def assumptions(rows: Sequence[Row], columns: Columns, names: Sequence[Name]) -> list[str]:
    """Nothing tells "Quill Ada" from "Ada Quill". Most such lists are read rightly, so this is no warning."""
    for row, name in zip(rows, names, strict=True):
        if name.is_order_assumed and not name.is_guess:
            example = f"{quoted(name.given)} for {quoted(tidy(columns.cell(row, 'full')))}"
            return [f"First names were taken to come first: {example}. If surnames do, add --given-name end."]
    return []


def _seem_to_lead_with_family(names: Sequence[str], custom: headings.Custom) -> bool:
    """Most do so in capitals; or it is a register, all in capitals or in alphabetical order."""
    if 2 * sum(map(starts_in_capitals, names)) > len(names):
        return True
    if not custom.may_be_a_register or not all(" " in name for name in names):
        return False
    keys = [headings.squeezed(name.split()[0]) for name in names]
    # A latecomer or two may stand out of order.
    is_sorted = len(keys) > 4 and sum(one > two for one, two in pairwise(keys)) <= len(keys) // 10
    return is_sorted or all(map(str.isupper, names))


def _without(name: str, part: str) -> str:
    """A cell for one part of a name may hold the other too, at either end."""
    shorter = name.removesuffix(f" {part}")
    return name.removeprefix(f"{part} ") if shorter == name else shorter
