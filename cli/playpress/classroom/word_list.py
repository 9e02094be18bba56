"""Reads a class's own words."""

import unicodedata
from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from playpress.base.diagnostics import (
    Diagnostic,
    InputError,
    Place,
    error,
    warning,
)
from playpress.classroom.pupils import check_class_size


class WordList(Struct, frozen=True):
    words: tuple[str, ...]
    warnings: tuple[Diagnostic, ...]
    places: Mapping[str, Place]


def read_words(*paths: Path, longest: int = 14) -> WordList:
    """Each word once, as typed. One of more than `longest` letters is kept, with a warning."""
    # Every kit imports this module, and few need these, whose patterns are slow to compile.
    from playpress.classroom.remarks import Remarks, place_of
    from playpress.classroom.word_cells import words_in
    from playpress.classroom.word_lines import read_list

    found, warnings = [], []
    for grid in map(read_list, paths):
        remarks = Remarks(grid)
        listed = [(word, place_of(grid, row, word)) for row, word in words_in(grid, remarks)]
        if not listed:
            raise InputError.of([*remarks, error("no-words", Place(grid.name))])
        found += listed
        check_class_size(len(found), Place(grid.name))
        warnings += [*grid.warnings, *remarks]
    words: dict[str, Place] = {}
    for word, place in found:
        if word.casefold() in words:
            warnings.append(warning("word-repeated", place, value=word))
            continue
        words[word.casefold()] = place
        length = sum(unicodedata.category(sign) not in ("Mn", "Mc", "Cf", "Zs") for sign in word)
        if length > longest:
            warnings.append(warning("word-too-long", place, value=word, length=length, most=longest))
    places = {place.text or "": place for place in words.values()}
    return WordList(tuple(places), tuple(warnings), places)
