"""Kersplatt!'s kit: one set for a family, or a set for each table of a class."""

from collections.abc import Sequence
from pathlib import Path

from playpress.base.diagnostics import InputError, Place
from playpress.classroom import Group, Pupil, seat
from playpress.impose import Section
from playpress.job.people import People
from playpress.job.players import Kersplatt
from playpress.kit.edits import edit_warnings
from playpress.kit.kit import Kit, Pile, collated, game_title, given, part_document
from playpress.press.folders import game_folder
from playpress.press.run import Document, Press, check_piece_count

_KIT = ("rules", "board", "deck")
_FEWEST_PLAYERS = 2


def kersplatt_kit(press: Press, options: Kersplatt, people: People, pupils: Sequence[Pupil]) -> Kit:
    folder = game_folder("kersplatt", options.layouts)
    if options.layouts:
        press.findings.add(*edit_warnings("kersplatt", folder))
    seats = len(press.composer(folder / "game.yaml").value("seats"))
    groups = _groups(pupils, people, options.sets, seats)
    if people.group_size and not pupils:
        press.findings.warn(
            "--group-size has no names to seat", hint="Add --roster or --names, or give --sets."
        )
    count = max(len(groups), options.sets or 1) + people.spares
    parts = list(dict.fromkeys(options.parts or _KIT))
    if options.board and "board" not in parts:
        press.findings.warn("--board is given, but no board is printed", hint="Add the part `board`.")
    piles = []
    for number in press.progress(range(1, count + 1), "Making sets"):
        group = groups[number - 1] if number <= len(groups) else Group(str(number), ())
        sections = [_part(press, folder, part, options, number if count > 1 else 0) for part in parts]
        check_piece_count(count * sum(len(section.pieces) for section in sections))
        piles.append(Pile(group.name, group.pupils, sections))
    if options.parts:
        by_part = zip(parts, zip(*(pile.sections for pile in piles), strict=True), strict=True)
        return Kit([part_document("kersplatt", part, sections) for part, sections in by_part])
    sections = collated(press, folder, piles, {}) if groups or count > 1 else list(piles[0].sections)
    return Kit([Document("kersplatt", game_title(press, folder), sections)])


def _part(press: Press, folder: Path, part: str, options: Kersplatt, set_number: int) -> Section:
    values = given(set_number=part != "rules" and set_number, board=part == "board" and options.board)
    chapter = (f"Set {set_number}",) if set_number else ()
    return press.section(folder / f"{part}.yaml", values, chapter)


def _groups(pupils: Sequence[Pupil], people: People, sets: int | None, seats: int) -> Sequence[Group]:
    """No groups for a family: a few names need no seating plan."""
    is_family = not people.roster and not people.group_size and len(pupils) <= seats
    if not pupils or is_family:
        return ()
    size = people.group_size
    if sets and not size:
        size = min(max(-(-len(pupils) // sets), _FEWEST_PLAYERS), seats)
    try:
        groups = seat(pupils, size, _FEWEST_PLAYERS, seats)
    except InputError as error:
        raise error.at(Place(str(people.roster)) if people.roster else None) from None
    if sets and len(groups) > sets:
        message = f"{len(pupils)} pupils make {len(groups)} groups, but --sets is {sets}"
        raise InputError(message, hint=f"Leave --sets out, or give --sets {len(groups)}.")
    return groups
