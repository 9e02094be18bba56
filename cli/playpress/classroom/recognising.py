"""Tells who is who in a class list that has changed, so that each pupil keeps their table and their options."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import product
from typing import TypeVar

from playpress.base.diagnostics import Diagnostic, note, warning
from playpress.base.job import Pupil
from playpress.base.wording import listed
from playpress.classroom.pupils import Roster

# How alike "Sofia" and "Sophia" are, and "Ada" and "Ava" are not.
_ALIKE = 0.7
# Past this many pairs of a leaver and a joiner, it is no matter of a few corrections.
_MOST_COMPARED = 10_000
_MOST_NAMED = 40

_Item = TypeVar("_Item")


def recognised(roster: Roster, earlier: Sequence[Pupil]) -> Roster:
    """The roster's pupils with what `earlier` knows of them. Its `register` keeps the order of `earlier`."""
    pupils, present = list(roster.pupils), [pupil for pupil in earlier if not pupil.away]
    pairs = _same_names(earlier, pupils)
    corrected = _corrections(earlier, pupils, pairs)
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
    changes = [
        *_naming("pupils-joined", joiners),
        *_naming("pupils-back", [pupil for pupil in pupils if pupil.away]),
        *_naming("pupils-left", leavers),
    ]
    for old, new in sorted(pairs.items()):
        if old in corrected:
            changes.append(note("pupil-corrected", old=earlier[old].listed_as, new=pupils[new].listed_as))
        elif earlier[old].name != pupils[new].name:
            changes.append(note("pupil-renamed", old=earlier[old].name, new=pupils[new].name))
    changes += [
        warning("options-not-passed-on", old=leaver.listed_as, new=joiner.listed_as)
        for leaver, joiner in _pairs_of([pupil for pupil in leavers if pupil.options], joiners)
        if _are_alike(_words(leaver)[0], _words(joiner)[0])
    ]
    # The notes on how the list is read were given when the class was new.
    warnings = (problem for problem in roster.problems if problem.severity != "note")
    return Roster(tuple(pupils), (*warnings, *changes), (*register, *joiners))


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


def _corrections(earlier: Sequence[Pupil], pupils: Sequence[Pupil], pairs: dict[int, int]) -> dict[int, int]:
    """Only where one name went and one came, and neither could be taken for anyone else's."""
    gone = {index for index, pupil in enumerate(earlier) if not pupil.away} - pairs.keys()
    come = set(range(len(pupils))) - set(pairs.values())
    family_names = {_words(pupils[new])[1] for new in pairs.values()}
    found = [
        (old, new)
        for old, new in _pairs_of(gone, come)
        if _is_correction(_words(earlier[old]), _words(pupils[new]), family_names)
    ]
    olds, news = Counter(old for old, _ in found), Counter(new for _, new in found)
    return {old: new for old, new in found if olds[old] == news[new] == 1}


def _pairs_of(gone: Collection[_Item], come: Collection[_Item]) -> Iterable[tuple[_Item, _Item]]:
    return product(gone, come) if len(gone) * len(come) <= _MOST_COMPARED else ()


def _is_correction(one: tuple[str, str], other: tuple[str, str], others_family_names: set[str]) -> bool:
    """Half of the name must stay. "Mia" and "Mila" are two children, unless they alone share a surname."""
    (given, family), (other_given, other_family) = one, other
    if given == other_given:
        return _are_alike(family, other_family)
    is_evidence = family == other_family and len(family) > 1 and family not in others_family_names
    return is_evidence and _are_alike(given, other_given)


def _are_alike(one: str, other: str) -> bool:
    is_short_for = one.startswith(other) or other.startswith(one)
    return is_short_for or SequenceMatcher(None, one, other).ratio() >= _ALIKE


def _words(pupil: Pupil) -> tuple[str, str]:
    """The first word and the rest, without capitals, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", pupil.listed_as[:100].casefold())
    given, _, family = re.sub("[-.'’\u0300-\u036f]", "", letters).partition(" ")
    return given, family
