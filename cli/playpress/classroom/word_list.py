"""Reads a class's own words. A line or a cell is one word, as typed, unless most hold several."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from playpress.base.diagnostics import Diagnostic, InputError, Place, error, note, warning
from playpress.base.job import TypedWords
from playpress.base.wording import listed
from playpress.classroom.headings import WORDS, WORDS_BESIDE_OTHERS, normalised
from playpress.classroom.names import without_list_mark
from playpress.classroom.pupils import check_class_size
from playpress.classroom.row_warnings import RowWarnings
from playpress.classroom.weeks import week_in, weeks_of
from playpress.tables import Grid, Row, flash_cards, header_index, read_grid, under_header
from playpress.tables.header import TOTAL

# Neither the comma of "1,000" nor the semicolon of "&amp;" separates two words.
_ITEM = re.compile(r"(?:(?<=\d),(?=\d{3}\b)|(?<![^ ])\d++,\d++$|&#?\w{1,30};|[^,;|\t\n，、،])+")
_QUOTED = re.compile(r'"((?>(?:[^"]++|"")*))"')
_OF_A_TITLE = (
    "spellings?|words|list|week|unit|year|grade|class|export(?:ed)?"
    "|mots|liste|semaine|dictée|palabras|lista|semana|(?:lern)?wörter|woche"
)
_TITLE = re.compile(rf"\b(?:{_OF_A_TITLE})\b", re.IGNORECASE)
_SUBTITLE = re.compile(rf"(?:{_OF_A_TITLE}) \d+:?", re.IGNORECASE)
_LONGEST_PHRASE = 5
_LONGEST_WORD = 14
_MOST_WEEKS_NAMED = 40
# Where a word that is in the job itself, and in no list, is written.
TYPED = "<words>"

# A list's words, each in its place, by week. Those of a list with no weeks are under None.
_Weeks = dict[int | None, list[Place]]


class WordList(Struct, frozen=True):
    """`revision` has the words of earlier weeks, the latest first. `places` has every word."""

    words: tuple[str, ...]
    warnings: tuple[Diagnostic, ...]
    places: Mapping[str, Place]
    revision: tuple[str, ...] = ()


def read_words(*paths: Path, week: int | None = None, typed: TypedWords = ()) -> WordList:
    """Each word once, as typed. A long one is kept, with a warning."""
    lists, warnings = [], []
    for path in paths:
        weeks, found = _read_weeks(path, week)
        lists.append(weeks)
        warnings += found
    if typed:
        by_week = typed.items() if isinstance(typed, Mapping) else [(None, typed)]
        lists.append({number: [Place(TYPED, text=word) for word in words] for number, words in by_week})
    return _for_week(lists, week, warnings)


def read_term(path: Path) -> dict[int, tuple[str, ...]]:
    """The words of each week. A plain list has no weeks."""
    weeks, _ = _read_weeks(path, None)
    return {
        week: tuple(_once(weeks[week], [])) for week in sorted(each for each in weeks if each is not None)
    }


def _for_week(lists: Sequence[_Weeks], week: int | None, warnings: list[Diagnostic]) -> WordList:
    numbers = sorted({number for weeks in lists for number in weeks if number is not None})
    if numbers and week not in numbers:
        term = next(weeks for weeks in lists if None not in weeks)
        place = next((Place(each.file) for places in term.values() for each in places), None)
        about = {"field": "week", "weeks": listed(numbers, _MOST_WEEKS_NAMED)}
        raise InputError("no-such-week" if week else "week-not-chosen", place, week=week, **about)

    def places_in(*wanted: int | None) -> list[Place]:
        return [place for number in wanted for weeks in lists for place in weeks.get(number, ())]

    places = _once(places_in(*dict.fromkeys((week, None))), warnings)
    if not places:
        raise InputError("no-words")
    every = _once([*places.values(), *places_in(*(n for n in reversed(numbers) if n < (week or 0)))], [])
    if week and not numbers:
        warnings.append(note("list-has-no-weeks"))
    return WordList(tuple(places), tuple(warnings), every, tuple(every)[len(places) :])


def _once(found: Sequence[Place], warnings: list[Diagnostic]) -> dict[str, Place]:
    words: dict[str, Place] = {}
    for place in found:
        word = place.text or ""
        check_class_size(len(words) + 1, Place(place.file))
        if word.casefold() in words:
            warnings.append(warning("word-repeated", place, value=word))
            continue
        words[word.casefold()] = place
        length = sum(unicodedata.category(sign) not in ("Mn", "Mc", "Cf", "Zs") for sign in word)
        if length > _LONGEST_WORD:
            warnings.append(warning("word-too-long", place, value=word, length=length, most=_LONGEST_WORD))
    return {place.text: place for place in words.values() if place.text}


def _read_weeks(path: Path, week: int | None) -> tuple[_Weeks, list[Diagnostic]]:
    """A list of one week is a plain list, unless a week is asked for. Other weeks' warnings can wait."""
    grid = _read_list(path)
    titles = RowWarnings(grid)
    parts: Mapping[Any, Grid] = weeks_of(path, grid, titles)
    if len(parts) < (1 if week else 2):
        parts, titles, week = {None: grid}, RowWarnings(grid), None
    # Every sheet that is named for a week has been read.
    is_by_sheet = week and any(week_in(name, may_be_bare=True) for name in (grid.sheet, *grid.other_sheets))
    warnings = [
        *(each for each in grid.warnings if not (is_by_sheet and each.code == "other-sheets")),
        *titles,
    ]
    weeks: _Weeks = {}
    for number, part in parts.items():
        row_warnings = RowWarnings(grid)
        if places := [grid.place(row, word) for row, word in _words_in(part, row_warnings)]:
            check_class_size(len(places), Place(grid.name))
            weeks[number] = places
        warnings += row_warnings if number == week else ()
    if not weeks:
        raise InputError.of([*warnings, error("no-words", Place(grid.name))])
    return weeks, warnings


def _read_list(path: Path) -> Grid:
    """The file's lines as they are, unless it is a table or commas separate its words."""
    grid = read_grid(path, whole_lines=True).without_hidden_columns()
    if grid.rows[0].cell(0).startswith(flash_cards.FIRST_LINE):
        return flash_cards.card_fronts(grid)
    if any(len(row.cells) > 1 or row.is_struck for row in grid.rows):
        return grid
    # Excel pads lines with commas, for columns that once held something.
    lines = [re.sub("(?<![,;])[,;]{2,}+$", "", row.cells[0]) for row in grid.rows]
    bare = [_QUOTED.sub("x", line) for line in lines]
    is_csv = path.suffix.lower() in (".csv", ".tsv")
    is_separated = [not _ITEM.fullmatch(line) for line in bare]
    has_header = any(_is_header_line(line) for line in lines[:10])
    has_tall_cell = is_csv and sum(line.count('"') % 2 for line in lines) > 1
    if has_header or has_tall_cell or _are_mostly_true(is_separated) or lines[0].startswith(("sep=", "```")):
        return read_grid(path).without_hidden_columns()
    is_all_quoted = len(lines) > 1 and 2 * bare.count("x") > len(lines)
    cells = [_unquoted(line, is_csv, is_all_quoted) for line in lines]
    rows = (replace(row, cells=(cell,)) for row, cell in zip(grid.rows, cells, strict=True) if cell)
    return replace(grid, rows=tuple(rows))


def _are_mostly_true(facts: Sequence[bool]) -> bool:
    return 2 * sum(facts) >= len(facts) > 0


def _is_header_line(line: str) -> bool:
    keys = list(map(normalised, re.split("[,;|\t]", line)))
    return len(keys) > 1 and any(WORDS.fullmatch(key) or WORDS_BESIDE_OTHERS.fullmatch(key) for key in keys)


def _unquoted(line: str, is_csv: bool, is_all_quoted: bool) -> str:
    """Quotation marks stay, unless they are a spreadsheet's: round every line, or where CSV needs them."""
    inside = _QUOTED.fullmatch(line)
    if inside and (is_all_quoted or (is_csv and re.search('[,;"]', inside[1]))):
        return inside[1].replace('""', '"').strip()
    return line


def _words_in(grid: Grid, row_warnings: RowWarnings) -> Iterator[tuple[Row, str]]:
    rows, is_headed = _below_the_headings(grid, row_warnings) if grid.rows else ((), False)
    rows = _without_numbering(
        [row.without_struck() for row in rows if row.filled and _is_shown(row, row_warnings)]
    )
    has_lists = _are_mostly_true([len(row.filled) > 1 or not _ITEM.fullmatch(row.filled[0]) for row in rows])
    if not has_lists and _are_mostly_true([len(row.filled[0].split()) > _LONGEST_PHRASE for row in rows]):
        raise InputError("words-or-sentences", grid.place(rows[0]))
    found = {row: _words_of(row, has_lists) for row in rows}
    if not is_headed and _are_columns(list(found.values()), grid.separator):
        raise InputError("word-column-unclear", grid.place(rows[0]))
    last = grid.rows[-1].filled[0] if rows[1:] else ""
    if TOTAL.fullmatch(last.rstrip(" 0123456789")) and not last.islower():
        raise InputError("word-or-total", grid.place(grid.rows[-1]), value=last)
    for row, words in found.items():
        grid.refuse_failed_formulas(row, row.cells)
        if len(words) > 1 and not (is_headed and len(words) == len(row.filled)):
            row_warnings.add(row, warning("words-from-one-line"))
        yield from ((row, word) for word in words)


def _words_of(row: Row, has_lists: bool) -> list[str]:
    words: Sequence[str] = row.filled
    if len(words) == 1:
        words = _ITEM.findall(words[0]) if has_lists else re.split("[\t\n]", words[0])
    return [" ".join(word.split()) for word in words if word.strip()]


def _are_columns(lines: Sequence[Sequence[str]], separator: str | None) -> bool:
    """Lines of equal length may be words and their meanings. "cat, dog, hen" is a plain list, though."""
    lengths = Counter(len(words) for words in lines if len(words) == 2 or (words[1:] and separator != ", "))
    return any(count > 1 and 2 * count > len(lines) for count in lengths.values())


def _below_the_headings(grid: Grid, row_warnings: RowWarnings) -> tuple[Sequence[Row], bool]:
    """The list's rows with only the words' cells filled, and whether headings chose those cells."""
    rows, start = grid.rows, 0
    while start < len(rows) - 1 and _is_title(rows[start]) and not _word_columns(rows, start):
        start += 1
    wide = (index for index, row in enumerate(rows[:10]) if row.filled[1:] and not row.filled[0].islower())
    found = (index for index in (header_index(grid), start, *wide) if _word_columns(rows, index))
    header = next(found, None)
    for row in rows[: start if header is None else header]:
        row_warnings.add(row, warning("skipped-word-title", value=row.filled[0]))
    if header is None:
        # As in "Week 1,Week 2".
        titles = rows[start - 1].filled if start else ()
        return rows[start:], len(titles) > 1 and all(map(_TITLE.search, titles))
    top, columns = rows[header], _word_columns(rows, header)
    heading = top.cells[min(columns)]
    if len(top.filled) == 1 and top.filled[0].islower() and top.filled[0].isalpha():
        row_warnings.add(top, warning("word-or-heading", value=heading))
        return rows[header:], False
    if len(top.filled) == 1:
        row_warnings.add(top, warning("skipped-word-title", value=heading))
        return rows[header + 1 :], False
    # A line of words with "word" among them looks like a header too.
    if "symbol" not in map(normalised, top.cells):
        row_warnings.add(top, warning("words-from-column", value=heading))
    return [_only_columns(row, columns) for row in under_header(grid, header)], True


def _word_columns(rows: Sequence[Row], index: int) -> set[int]:
    row = rows[index]
    keys = dict(enumerate(map(normalised, row.cells)))
    found = {column for column, key in keys.items() if WORDS.fullmatch(key)}
    if len(row.filled) == 1:
        return found
    found = found or {column for column, key in keys.items() if WORDS_BESIDE_OTHERS.fullmatch(key)}
    return {at for at in found if row.cells[at][0].isupper() or any(r.cell(at) for r in rows[index + 1 :])}


def _only_columns(row: Row, columns: set[int]) -> Row:
    return replace(row, cells=tuple(cell if index in columns else "" for index, cell in enumerate(row.cells)))


def _is_title(row: Row) -> bool:
    text = row.filled[0]
    # "last week" is a phrase to be learnt.
    is_phrase = " " not in text or (text.islower() and not re.search(r"\d|words|spelling", text))
    return text.endswith(":") or text.startswith("# ") or (not is_phrase and bool(_TITLE.search(text)))


def _is_shown(row: Row, row_warnings: RowWarnings) -> bool:
    if row.without_struck().filled != row.filled:
        row_warnings.add(row, warning("skipped-struck"))
    if row.is_hidden:
        row_warnings.add(row, warning("skipped-hidden"))
    elif all(map(_SUBTITLE.fullmatch, row.filled)):
        row_warnings.add(row, warning("skipped-title", value=row.filled[0]))
    else:
        return not row.is_struck
    return False


def _without_numbering(rows: Sequence[Row]) -> list[Row]:
    """Numbers and bullets belong to the list, and not to its words, if most of them have one."""
    if len(rows) > 1 and all(len(row.filled) > 1 and row.filled[0].rstrip(".)").isdecimal() for row in rows):
        rows = [replace(row, cells=row.filled[1:]) for row in rows]
    if not _are_mostly_true([without_list_mark(row.filled[0]) != row.filled[0] for row in rows]):
        return list(rows)
    return [replace(row, cells=tuple(without_list_mark(cell) or cell for cell in row.cells)) for row in rows]
