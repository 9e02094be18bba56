"""Finds the words in a list: a line or a cell is one word, as typed, unless most hold several."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from playpress.base.diagnostics import (
    InputError,
    warning,
)
from playpress.classroom.headings import squeezed
from playpress.classroom.names import without_list_mark
from playpress.classroom.remarks import Remarks, place_of
from playpress.classroom.word_lines import COLUMN_HEADING, HEADING, ITEM, most
from playpress.tables import Grid, Row, header_index, under_header
from playpress.tables.header import TOTAL

_OF_A_TITLE = (
    "spellings?|words|list|week|unit|year|grade|class|export(?:ed)?"
    "|mots|liste|semaine|dictée|palabras|lista|semana|(?:lern)?wörter|woche"
)
_TITLE = re.compile(rf"\b(?:{_OF_A_TITLE})\b", re.IGNORECASE)
_SUBTITLE = re.compile(rf"(?:{_OF_A_TITLE}) \d+:?", re.IGNORECASE)
_LONGEST_PHRASE = 5


def words_in(grid: Grid, remarks: Remarks) -> Iterator[tuple[Row, str]]:
    rows, is_headed = _below_the_headings(grid, remarks) if grid.rows else ((), False)
    rows = _without_numbering(
        [row.without_struck() for row in rows if row.filled and _is_shown(row, remarks)]
    )
    has_lists = most([len(row.filled) > 1 or not ITEM.fullmatch(row.filled[0]) for row in rows])
    if not has_lists and most([len(row.filled[0].split()) > _LONGEST_PHRASE for row in rows]):
        raise InputError("words-or-sentences", place_of(grid, rows[0]))
    found = {row: _words_of(row, has_lists) for row in rows}
    if not is_headed and _are_columns(list(found.values()), grid.separator):
        raise InputError("word-column-unclear", place_of(grid, rows[0]))
    last = grid.rows[-1].filled[0] if rows[1:] else ""
    if TOTAL.fullmatch(last.rstrip(" 0123456789")) and not last.islower():
        raise InputError("word-or-total", place_of(grid, grid.rows[-1]), value=last)
    for row, words in found.items():
        grid.refuse_failed_formulas(row, row.cells)
        if len(words) > 1 and not (is_headed and len(words) == len(row.filled)):
            remarks.add(row, warning("words-from-one-line"))
        yield from ((row, word) for word in words)


def _words_of(row: Row, has_lists: bool) -> list[str]:
    words: Sequence[str] = row.filled
    if len(words) == 1:
        words = ITEM.findall(words[0]) if has_lists else re.split("[\t\n]", words[0])
    return [" ".join(word.split()) for word in words if word.strip()]


def _are_columns(lines: Sequence[Sequence[str]], separator: str | None) -> bool:
    """Lines of equal length may be words and their meanings. "cat, dog, hen" is a plain list, though."""
    lengths = Counter(len(words) for words in lines if len(words) == 2 or (words[1:] and separator != ", "))
    return any(count > 1 and 2 * count > len(lines) for count in lengths.values())


def _below_the_headings(grid: Grid, remarks: Remarks) -> tuple[Sequence[Row], bool]:
    """The list's rows with only the words' cells filled, and whether headings chose those cells."""
    rows, start = grid.rows, 0
    while start < len(rows) - 1 and _is_title(rows[start]) and not _word_columns(rows, start):
        start += 1
    wide = (index for index, row in enumerate(rows[:10]) if row.filled[1:] and not row.filled[0].islower())
    found = (index for index in (header_index(grid), start, *wide) if _word_columns(rows, index))
    header = next(found, None)
    for row in rows[: start if header is None else header]:
        remarks.add(row, warning("skipped-word-title", value=row.filled[0]))
    if header is None:
        # As in "Week 1,Week 2".
        titles = rows[start - 1].filled if start else ()
        return rows[start:], len(titles) > 1 and all(map(_TITLE.search, titles))
    top, columns = rows[header], _word_columns(rows, header)
    heading = top.cells[min(columns)]
    if len(top.filled) == 1 and top.filled[0].islower() and top.filled[0].isalpha():
        remarks.add(top, warning("word-or-heading", value=heading))
        return rows[header:], False
    if len(top.filled) == 1:
        remarks.add(top, warning("skipped-word-title", value=heading))
        return rows[header + 1 :], False
    # A line of words with "word" among them looks like a header too.
    if "symbol" not in map(squeezed, top.cells):
        remarks.add(top, warning("words-from-column", value=heading))
    return [_only(row, columns) for row in under_header(grid, header)], True


def _word_columns(rows: Sequence[Row], index: int) -> set[int]:
    row = rows[index]
    keys = dict(enumerate(map(squeezed, row.cells)))
    found = {column for column, key in keys.items() if HEADING.fullmatch(key)}
    if len(row.filled) == 1:
        return found
    found = found or {column for column, key in keys.items() if COLUMN_HEADING.fullmatch(key)}
    return {at for at in found if row.cells[at][0].isupper() or any(r.cell(at) for r in rows[index + 1 :])}


def _only(row: Row, columns: set[int]) -> Row:
    return replace(row, cells=tuple(cell if index in columns else "" for index, cell in enumerate(row.cells)))


def _is_title(row: Row) -> bool:
    text = row.filled[0]
    # "last week" is a phrase to be learnt.
    is_phrase = " " not in text or (text.islower() and not re.search(r"\d|words|spelling", text))
    return text.endswith(":") or text.startswith("# ") or (not is_phrase and bool(_TITLE.search(text)))


def _is_shown(row: Row, remarks: Remarks) -> bool:
    if row.without_struck().filled != row.filled:
        remarks.add(row, warning("skipped-struck"))
    if row.is_hidden:
        remarks.add(row, warning("skipped-hidden"))
    elif all(map(_SUBTITLE.fullmatch, row.filled)):
        remarks.add(row, warning("skipped-title", value=row.filled[0]))
    else:
        return not row.is_struck
    return False


def _without_numbering(rows: Sequence[Row]) -> list[Row]:
    """Numbers and bullets belong to the list, and not to its words, if most of them have one."""
    if len(rows) > 1 and all(len(row.filled) > 1 and row.filled[0].rstrip(".)").isdecimal() for row in rows):
        rows = [replace(row, cells=row.filled[1:]) for row in rows]
    if not most([without_list_mark(row.filled[0]) != row.filled[0] for row in rows]):
        return list(rows)
    return [replace(row, cells=tuple(without_list_mark(cell) or cell for cell in row.cells)) for row in rows]
