"""Reads a class's own words."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from playpress.base import limits
from playpress.base.diagnostics import Diagnostic, InputError, LimitError, Place, quoted, warning
from playpress.classroom.headings import squeezed
from playpress.classroom.names import without_list_mark
from playpress.tables import Grid, Row, header_index, read_grid, under_header

_HEADING = re.compile(
    "(?:spelling|sight|class|vocabulary|vocab|key)?words?|wordlist|spellings|mots?|worter|palabras?"
)
# Each could be one of the words, so it is a heading only beside other columns.
_COLUMN_HEADING = re.compile("spelling|vocabulary|vocab|terms?|wort")
_TITLE = re.compile(r"\b(?:spellings?|words|list|week|unit|year|grade|class|export(?:ed)?)\b", re.IGNORECASE)
_BETWEEN_WORDS = re.compile("[,;\t\n，、،]")


@dataclass(frozen=True, slots=True)
class WordList:
    words: tuple[str, ...]
    warnings: tuple[Diagnostic, ...]
    places: Mapping[str, Place]


def read_words(path: Path, longest: int = 14) -> WordList:
    """Each word once, as typed. One of more than `longest` letters is kept, with a warning."""
    grid = read_grid(path)
    rows, warnings = _word_cells(grid)
    words: dict[str, Place] = {}
    for place in _words(grid, rows):
        word = place.text or ""
        if first := words.get(word.casefold()):
            warnings.append(
                warning(f"{quoted(word)} is already on line {first.line}, and is used once", place)
            )
            continue
        words[word.casefold()] = place
        length = sum(unicodedata.category(sign) not in ("Mn", "Mc", "Cf") for sign in word)
        if length > longest:
            message = f"{quoted(word)} has {length} letters, and will be printed small"
            warnings.append(warning(message, place, f"Words of up to {longest} letters read best."))
    if not words:
        raise InputError("there is no word in this list", Place(grid.name), "Put one word on each line.")
    places = {place.text or "": place for place in words.values()}
    return WordList(tuple(places), (*grid.warnings, *warnings), places)


def _word_cells(grid: Grid) -> tuple[Sequence[Row], list[Diagnostic]]:
    """The rows of the list, with all but the words' cells left empty."""
    rows, start = grid.rows, 0
    while start < len(rows) - 1 and _is_title(rows[start]) and not _word_columns(rows, start):
        start += 1
    for index in (header_index(grid), start):
        if columns := _word_columns(rows, index):
            if len(rows[index].filled) == 1:
                return rows[index + 1 :], []
            return [_only(row, columns) for row in under_header(grid, index)], _said(grid, index, columns)
    skipped = [warning(f"skipped the title {quoted(row.filled[0])}", grid.place(row)) for row in rows[:start]]
    rows = rows[start:]
    if len(rows) > 1 and all(row.cells[0].rstrip(".)") == str(number) for number, row in enumerate(rows, 1)):
        rows = tuple(Row(row.line, ("", *row.cells[1:])) if row.cells[1:] else row for row in rows)
    return rows, skipped


def _word_columns(rows: Sequence[Row], index: int) -> set[int]:
    row = rows[index]
    keys = dict(enumerate(map(squeezed, row.cells)))
    found = {column for column, key in keys.items() if _HEADING.fullmatch(key)}
    if len(row.filled) == 1:
        return found
    found = found or {column for column, key in keys.items() if _COLUMN_HEADING.fullmatch(key)}
    return {column for column in found if any(below.cell(column) for below in rows[index + 1 :])}


def _said(grid: Grid, index: int, columns: set[int]) -> list[Diagnostic]:
    """A line of words with "word" among them looks like a header too, so the reading is made known."""
    header = grid.rows[index]
    if len(columns) == len(header.filled) or "symbol" in map(squeezed, header.cells):
        return []
    message = f"only the words under {quoted(header.cells[min(columns)])} were taken"
    return [warning(message, grid.place(header), "If every cell is a word, put one on each line.")]


def _only(row: Row, columns: set[int]) -> Row:
    return Row(row.line, tuple(cell if index in columns else "" for index, cell in enumerate(row.cells)))


def _is_title(row: Row) -> bool:
    text = row.filled[0]
    return text.endswith(":") or text.startswith("# ") or (" " in text and bool(_TITLE.search(text)))


def _words(grid: Grid, rows: Sequence[Row]) -> Iterator[Place]:
    # "ice cream" is one word, but lines of "cat dog fish" are several.
    crowded = sum(len(row.filled) == 1 and _is_spaced_list(row.filled[0]) for row in rows)
    found = 0
    for row in rows:
        grid.refuse_failed_formulas(row, row.cells)
        for item in _BETWEEN_WORDS.split("\n".join(row.filled)):
            parts = without_list_mark(item.strip()).split()
            for word in parts if 2 * crowded > len(rows) else filter(None, [" ".join(parts)]):
                if (found := found + 1) > limits.NAMES:
                    message = f"this list is over the limit of {limits.NAMES:,} words"
                    raise LimitError(message, Place(grid.name, row.line), "Keep the words to be practised.")
                yield Place(grid.name, row.line, word)


def _is_spaced_list(cell: str) -> bool:
    return len(without_list_mark(cell).split()) > 2 and not _BETWEEN_WORDS.search(cell)
