"""Tells who is who in a class list that has changed, so that each pupil keeps their table and their options."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import product

from playpress.base.diagnostics import Diagnostic, note, warning
from playpress.base.job import Pupil
from playpress.base.wording import listed
from playpress.classroom.pupils import Roster

# How alike "Sofia" and "Sophia" are, and "Ada" and "Ava" are not.
_ALIKE = 0.7
# Past this many pairs of a leaver and a joiner, it is no matter of a few corrections.
_MOST_COMPARED = 10_000
_MOST_NAMED = 40


def recognised(roster: Roster, earlier: Sequence[Pupil]) -> Roster:
    """The roster's pupils with what `earlier` knows of them. Its `register` keeps the order of `earlier`."""
    pupils, present = list(roster.pupils), [pupil for pupil in earlier if not pupil.away]
    pairs = _same_names(earlier, pupils)
    corrected = dict(_corrections(earlier, pupils, pairs))
    pairs |= corrected
    if 2 * len(pairs) < min(len(present), len(pupils)):
        return Roster(roster.pupils, (*roster.problems, warning("another-class")))
    register = [replace(pupil, away=True) for pupil in earlier]
    for old, new in pairs.items():
        was = earlier[old]
        register[old] = replace(pupils[new], table=was.table, options=was.options)
        pupils[new] = replace(register[old], away=was.away)
    known = set(pairs.values())
    joiners = [pupil for index, pupil in enumerate(pupils) if index not in known]
    leavers = [pupil for index, pupil in enumerate(earlier) if index not in pairs and not pupil.away]
    notes = [
        *_naming("pupils-joined", joiners),
        *_naming("pupils-back", [pupil for pupil in pupils if pupil.away]),
        *_naming("pupils-left", leavers),
        *(
            note("pupil-corrected", old=earlier[old].listed_as, new=pupils[new].listed_as)
            for old, new in corrected.items()
        ),
    ]
    return Roster(tuple(pupils), (*roster.problems, *notes), (*register, *joiners))


def _naming(code: str, pupils: Sequence[Pupil]) -> list[Diagnostic]:
    return [note(code, names=listed([pupil.name for pupil in pupils], _MOST_NAMED))] if pupils else []


def _same_names(earlier: Sequence[Pupil], pupils: Sequence[Pupil]) -> dict[int, int]:
    """Two pupils with the very same name are told apart by their neighbours in the list."""
    present = [index for index, pupil in enumerate(earlier) if not pupil.away]
    old, new = ([pupil.listed_as.casefold() for pupil in each] for each in (earlier, pupils))
    runs = SequenceMatcher(None, [old[index] for index in present], new).get_matching_blocks()
    pairs = {present[first + step]: second + step for first, second, size in runs for step in range(size)}
    waiting: dict[str, list[int]] = {}
    for index in sorted(set(range(len(old))) - pairs.keys(), key=lambda index: (earlier[index].away, index)):
        waiting.setdefault(old[index], []).append(index)
    for index in sorted(set(range(len(new))) - set(pairs.values())):
        if waiting.get(new[index]):
            pairs[waiting[new[index]].pop(0)] = index
    return pairs


def _corrections(
    earlier: Sequence[Pupil], pupils: Sequence[Pupil], pairs: dict[int, int]
) -> Iterator[tuple[int, int]]:
    gone = {index for index, pupil in enumerate(earlier) if not pupil.away} - pairs.keys()
    come = set(range(len(pupils))) - set(pairs.values())
    candidates = product(gone, come) if len(gone) * len(come) <= _MOST_COMPARED else ()
    scores = [(-_likeness(earlier[old], pupils[new]), old, new) for old, new in candidates]
    for score, old, new in sorted(scores):
        if -score >= _ALIKE and old in gone and new in come:
            gone.remove(old)
            come.remove(new)
            yield old, new


def _likeness(one: Pupil, other: Pupil) -> float:
    """ "Sam King" may become "Sam Kinge" or "Samuel King", but "Sam Lee" is someone else."""
    (given, _, family), (other_given, _, other_family) = (
        _plain(each).partition(" ") for each in (one, other)
    )
    score = SequenceMatcher(None, given, other_given).ratio()
    if not (family and other_family):
        return score
    if family == other_family:
        is_short_for = given.startswith(other_given) or other_given.startswith(given)
        return max(score + 0.2, _ALIKE * is_short_for)
    is_longer = family.startswith(other_family) or other_family.startswith(family)
    return min(score, _ALIKE if is_longer else SequenceMatcher(None, family, other_family).ratio())


def _plain(pupil: Pupil) -> str:
    letters = unicodedata.normalize("NFKD", pupil.listed_as[:100].casefold())
    return "".join(sign for sign in letters if sign != "." and not unicodedata.combining(sign))
