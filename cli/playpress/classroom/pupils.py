"""The pupils of a class, each with a name that no other has."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from msgspec import Struct

from playpress.base import limits
from playpress.base.diagnostics import Diagnostic, InputError, LimitError, Place, note, quoted, warning
from playpress.base.job import Pupil as Pupil


class Roster(Struct, frozen=True):
    """`notes` are sentences on how an ordinary list was read."""

    pupils: tuple[Pupil, ...] = ()
    warnings: tuple[Diagnostic, ...] = ()
    notes: tuple[str, ...] = ()

    @property
    def problems(self) -> tuple[Diagnostic, ...]:  # TRANSITION: one field, with the notes as diagnostics
        return (*self.warnings, *map(note, self.notes))


def pupils_from_names(names: str) -> Roster:
    """The names of `--names "Ada, Zoë"`, as typed."""
    parts = re.split("[,;\n，、،]", unicodedata.normalize("NFC", names))
    pupils = [Pupil(" ".join(part.split())) for part in parts if part.strip()]
    if not pupils:
        raise InputError("the list of names is empty", hint='Put commas between names: --names "Ada,Zoë".')
    if re.search(r"(?i)\.(?:[ct]sv|txt|xlsx?|ods|numbers|docx?|pdf)\s*(?:,|$)", names):
        raise InputError(f"{quoted(names)} names a file, not a player", hint="Did you mean --roster?")
    check_class_size(len(pupils), None)
    return Roster(*number_namesakes(pupils))


def check_class_size(count: int, place: Place | None) -> None:
    if count > limits.NAMES:
        message = f"{count:,} names are over the limit of {limits.NAMES:,}"
        raise LimitError(message, place, "Split the list, and print each part in turn.")


def number_namesakes(pupils: Sequence[Pupil]) -> tuple[tuple[Pupil, ...], tuple[Diagnostic, ...]]:
    """Pupils whose names are still the same become "Ada 1" and "Ada 2"."""
    positions = defaultdict(list)
    for position, pupil in enumerate(pupils):
        positions[pupil.name.casefold()].append(position)
    numbered, warnings = list(pupils), []
    for key, namesakes in positions.items():
        if len(namesakes) == 1:
            continue
        free = (number for number in range(1, len(pupils) + 1) if f"{key} {number}" not in positions)
        for position, number in zip(namesakes, free, strict=False):
            numbered[position] = replace(pupils[position], name=f"{pupils[position].name} {number}")
        first, last = numbered[namesakes[0]], numbered[namesakes[-1]]
        link = "and" if len(namesakes) == 2 else "to"
        message = (
            f"{len(namesakes)} pupils have the same name, and are printed as "
            f"{quoted(first.name)} {link} {quoted(last.name)}"
        )
        hint = "If one pupil is listed twice, take one out. Otherwise add an initial or a nickname."
        warnings.append(warning(message, last.place, hint))
    return tuple(numbered), tuple(warnings)
