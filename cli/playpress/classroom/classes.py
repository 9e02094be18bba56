"""Finds the classes of a list that holds several, and chooses among them."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from playpress.base.diagnostics import Diagnostic, InputError, Place, warning
from playpress.base.wording import Phrase, listed, phrase
from playpress.classroom.columns import Columns
from playpress.classroom.headings import normalised
from playpress.classroom.names import without_emails
from playpress.classroom.seating import natural_key
from playpress.tables import Grid, Row, read_grid

_CLASS_WORD = r"(?:class|form|room|year|grade|period|clase|curso|grupo|classe|klasse)\b[ :]*"
_CLASS_LINE = re.compile(
    rf"{_CLASS_WORD}(\S{{0,3}}\d\S{{0,4}}(?: \w)?|[a-z]|C[PE]\S*)(?<!:):?|(\d\d?[º°]? ?[a-z]):?",
    re.IGNORECASE,
)
_TABLE_LINE = re.compile(r"(?i)(?:(table)|group|team) \S+|.+ (?:(table)|group|team):?|((?:mesa|tisch) \d+):?")


def class_line(row: Row) -> str | None:
    """The class that a line such as "Class 2B" opens."""
    match = _CLASS_LINE.fullmatch(row.filled[0]) if len(row.filled) == 1 else None
    return match and (match[1] or match[2])


def table_line(row: Row) -> tuple[str, bool] | None:
    """The name on a line such as "Red table" or "Group 2", and whether it is a table's."""
    match = _TABLE_LINE.fullmatch(row.filled[0]) if len(row.filled) == 1 else None
    return match and (match[0].rstrip(":"), any(match.groups()))


def groups_by_row(columns: Columns) -> dict[Row, tuple[str, bool]]:
    """Each row's table or else its group, and whether that is a table. A lone line is only a title."""
    rows = (*columns.titles, *columns.rows)
    has_lines, has_tables = len(list(filter(None, map(table_line, rows)))) > 1, "table" in columns.positions
    found, opened = {}, ("", False)
    for row in rows:
        opened = (has_lines and table_line(row)) or opened
        cell = without_emails(columns.cell(row, "table" if has_tables else "group"))
        found[row] = (cell.removesuffix(".0"), has_tables) if cell else opened
    return found


def own_sheet(path: Path, wanted: Sequence[str]) -> Grid | None:
    """A workbook may have a sheet for each class."""
    with suppress(InputError):  # What is wrong with the file itself shows when its first sheet is read.
        return read_grid(path, wanted[0]) if len(wanted) == 1 else None
    return None


def classes_by_row(columns: Columns) -> dict[Row, str]:
    """Each row's class, in its first spelling: "2a" and "2 A" are one."""
    found: dict[Row, str] = {}
    spellings: dict[tuple[str, ...], str] = {}
    opened = ""
    for row in (*columns.titles, *columns.rows):
        opened = class_line(row) or opened
        name = " ".join((_class_in_cells(row, columns) or opened).split())
        found[row] = name and spellings.setdefault(_key(name), name)
    return found


def matching(wanted: Sequence[str], sizes: Counter[str], place: Place) -> set[str]:
    """The list's own names for the classes that are wanted."""
    by_key = {_key(name): name for name in sizes if name}
    names = [part for each in wanted for part in ([each] if _key(each) in by_key else each.split(","))]
    for name in names:
        if _key(name) not in by_key:
            hint = None if by_key else phrase("add-class-column")
            raise InputError(
                "no-such-class",
                place,
                hint=hint,
                field="classes",
                value=name.strip(),
                classes=_with_sizes(sizes),
            )
    return {by_key[_key(name)] for name in names}


def mixed_warnings(sizes: Counter[str], place: Place) -> list[Diagnostic]:
    names = sorted(filter(None, sizes), key=natural_key)
    if len(names) < 2:
        return []
    return [warning("classes-mixed", place, total=len(names), classes=_with_sizes(sizes), example=names[0])]


def _class_in_cells(row: Row, columns: Columns) -> str:
    cells = [*columns.cells(row, "class"), *columns.cells(row, "course")]
    name = next((cell for cell in cells if len(cell) > 1 or cell.isdigit()), "")
    # A class may be written in two columns: 3 and B.
    letter = next((cell for cell in cells if len(cell) == 1 and cell.isalpha()), "")
    return f"{name or columns.cell(row, 'year')} {letter}" if letter else name


def _key(name: str) -> tuple[str, ...]:
    """Numbers stay apart, since "1-12" is not "11-2"."""
    plain = re.sub(rf"^{_CLASS_WORD}(?=.)|[º°]", "", name.strip(), flags=re.IGNORECASE)
    parts = (normalised(part) for part in re.split(r"(\d+)", plain))
    return tuple(filter(None, parts)) or (name.strip(),)


def _with_sizes(sizes: Counter[str]) -> Phrase:
    names = sorted(filter(None, sizes), key=natural_key)
    return listed([phrase("class-and-size", name=name, count=sizes[name]) for name in names], 20)
