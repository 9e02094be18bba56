"""Finds the words in a list: a line or a cell is one word, as typed, unless most hold several."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from playpress.base.diagnostics import InputError, quoted
from playpress.classroom.headings import squeezed
from playpress.classroom.names import without_list_mark
from playpress.classroom.remarks import HIDDEN, Remarks, place_of
from playpress.classroom.word_lines import COLUMN_HEADING, HEADING, ITEM, most
from playpress.tables import Grid, Row, header_index, under_header

_OF_A_TITLE = (
    "spellings?|words|list|week|unit|year|grade|class|export(?:ed)?"
    "|mots|liste|semaine|dictée|palabras|lista|semana|(?:lern)?wörter|woche"
)
_TITLE = re.compile(rf"\b(?:{_OF_A_TITLE})\b", re.IGNORECASE)
_SUBTITLE = re.compile(rf"(?:{_OF_A_TITLE}) \d+:?", re.IGNORECASE)
_LONGEST_PHRASE = 5
_MOVE_IT = "If it is a word, move it down the list."
_ONE_A_LINE = "To print a phrase as typed, put each word or phrase on a line of its own."


def words_in(grid: Grid, remarks: Remarks) -> Iterator[tuple[Row, str]]:
    rows, is_headed = _below_the_headings(grid, remarks) if grid.rows else ((), False)
    rows = _without_numbering(
        [row.without_struck() for row in rows if row.filled and _is_shown(row, remarks)]
    )
    has_lists = most([len(row.filled) > 1 or not ITEM.fullmatch(row.filled[0]) for row in rows])
    if not has_lists and most([len(row.filled[0].split()) > _LONGEST_PHRASE for row in rows]):
        hint = "Put each word on a line of its own, or put commas between them. Keep a phrase to five words."
        raise InputError("these lines may be lists of words, or sentences", place_of(grid, rows[0]), hint)
    for row in rows:
        grid.refuse_failed_formulas(row, row.cells)
        words: Sequence[str] = row.filled
        if len(words) == 1:
            words = ITEM.findall(words[0]) if has_lists else re.split("[\t\n]", words[0])
        words = [" ".join(word.split()) for word in words if word.strip()]
        if len(words) > 1 and not (is_headed and len(words) == len(row.filled)):
            remarks.add(row, "took several words from one line", _ONE_A_LINE)
        yield from ((row, word) for word in words)


def _below_the_headings(grid: Grid, remarks: Remarks) -> tuple[Sequence[Row], bool]:
    """The list's rows with only the words' cells filled, and whether headings chose those cells."""
    rows, start = grid.rows, 0
    while start < len(rows) - 1 and _is_title(rows[start]) and not _word_columns(rows, start):
        start += 1
    wide = (index for index, row in enumerate(rows[:10]) if row.filled[1:] and not row.filled[0].islower())
    found = (index for index in (header_index(grid), start, *wide) if _word_columns(rows, index))
    header = next(found, None)
    for row in rows[: start if header is None else header]:
        remarks.add(row, f"skipped the title {quoted(row.filled[0])}", _MOVE_IT)
    if header is None:
        return rows[start:], False
    top, columns = rows[header], _word_columns(rows, header)
    heading = quoted(top.cells[min(columns)])
    if len(top.filled) == 1 and top.filled[0].islower() and top.filled[0].isalpha():
        remarks.add(top, f"took {heading} as one of the words", "If it is a heading, take it out.")
        return rows[header:], False
    if len(top.filled) == 1:
        remarks.add(top, f"skipped the heading {heading}", _MOVE_IT)
        return rows[header + 1 :], False
    # A line of words with "word" among them looks like a header too.
    if "symbol" not in map(squeezed, top.cells):
        hint = "If every cell is a word, put one on each line."
        remarks.add(top, f"only the words under {heading} were taken", hint)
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
        remarks.add(row, "skipped what is struck out")
    if row.is_hidden:
        remarks.add(row, *HIDDEN)
    elif all(map(_SUBTITLE.fullmatch, row.filled)):
        remarks.add(row, f"skipped the title {quoted(row.filled[0])}")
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
