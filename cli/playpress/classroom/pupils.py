"""The pupils of a class, each with a name that no other has."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from msgspec import Struct

from playpress.base import limits
from playpress.base.diagnostics import Diagnostic, InputError, LimitError, Place, warning
from playpress.base.job import Pupil
from playpress.base.wording import listed, phrase


class Roster(Struct, frozen=True):
    """`problems` are warnings, and notes on how an ordinary list was read.

    If the class is known from before, `register` has everyone who has been in it.
    """

    pupils: tuple[Pupil, ...] = ()
    problems: tuple[Diagnostic, ...] = ()
    register: tuple[Pupil, ...] = ()


def pupils_from_names(names: str) -> Roster:
    """The names in "Ada, Zoë", as typed."""
    parts = re.split("[,;\n，、،]", unicodedata.normalize("NFC", names))
    pupils = [Pupil(" ".join(part.split())) for part in parts if part.strip()]
    if not pupils:
        raise InputError("names-empty")
    if re.search(r"(?i)\.(?:[ct]sv|txt|xlsx?|ods|numbers|docx?|pdf)\s*(?:,|$)", names):
        raise InputError("name-is-a-file", value=names)
    check_class_size(len(pupils), None)
    return Roster(*number_namesakes(pupils))


def check_class_size(count: int, place: Place | None) -> None:
    if count > limits.NAMES:
        raise LimitError("list-too-long", place, value=count, most=limits.NAMES)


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
            pupil = pupils[position]
            numbered[position] = replace(pupil, name=f"{pupil.name} {number}", full_name=pupil.listed_as)
        names = listed([phrase("in-quotes", value=numbered[position].name) for position in namesakes], 4)
        warnings.append(warning("same-names", pupils[namesakes[-1]].place, total=len(namesakes), names=names))
    return tuple(numbered), tuple(warnings)
