"""Reads a class's own words."""

import unicodedata
from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from playpress.base import limits
from playpress.base.diagnostics import Diagnostic, InputError, LimitError, Place, quoted, warning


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
            hint = "Put one word on each line."
            problem = Diagnostic("there is no word in this list", Place(grid.name), hint)
            raise InputError.of([*remarks, problem])
        found += listed
        warnings += [*grid.warnings, *remarks]
    words: dict[str, Place] = {}
    for count, (word, place) in enumerate(found, 1):
        if count > limits.NAMES:
            message = f"this list is over the limit of {limits.NAMES:,} words"
            raise LimitError(message, place, "Keep the words to be practised.")
        if first := words.get(word.casefold()):
            where = f"row {first.row_number}" if first.file == place.file else first.file
            message = f"{quoted(word)} is already in {where}, and is used once"
            warnings.append(warning(message, place))
            continue
        words[word.casefold()] = place
        length = sum(unicodedata.category(sign) not in ("Mn", "Mc", "Cf", "Zs") for sign in word)
        if length > longest:
            message = f"{quoted(word)} has {length} letters, and will be printed small"
            warnings.append(warning(message, place, f"Words of up to {longest} letters read best."))
    places = {place.text or "": place for place in words.values()}
    return WordList(tuple(places), tuple(warnings), places)
