"""Works out which rows of a roster are its list, and which columns hold the names."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from playpress.base.diagnostics import InputError
from playpress.base.wording import Phrase, listed, phrase
from playpress.classroom import headings
from playpress.classroom.names import is_placeholder, tidy
from playpress.tables import Grid, Row, Struck, header_index, under_header

_HEADER_WITHIN = 25
_SAMPLE = 200


class Columns(Struct, frozen=True):
    """`positions` gives the columns that have each meaning."""

    rows: tuple[Row, ...]
    positions: dict[str, list[int]]
    header: Row | None = None
    titles: tuple[Row, ...] = ()

    def cells(self, row: Row, meaning: str) -> list[str]:
        cells = (row.cell(index) for index in self.positions.get(meaning, ()))
        return ["" if type(cell) is Struck else cell for cell in cells]

    def cell(self, row: Row, meaning: str) -> str:
        return next(filter(None, self.cells(row, meaning)), "") if meaning in self.positions else ""

    def heading(self, meaning: str) -> str:
        return self.cell(self.header, meaning) if self.header else ""


def find_columns(grid: Grid, wanted: str | None) -> Columns:
    start = _header_row(grid, wanted)
    if start is None:
        return _without_known_header(grid, wanted)
    if grid.separator == ", " and len(grid.rows[start].cells) == 1:
        grid = _with_cells_joined(grid)
    header, rows = grid.rows[start], under_header(grid, start)
    positions = defaultdict(list)
    for index, heading in enumerate(header.cells):
        if (meaning := headings.meaning(heading)) and any(row.cell(index) for row in rows):
            positions[meaning].append(index)
    if not rows:
        raise InputError("no-pupils", grid.quote(header))
    if wanted is None:
        _choose_name_columns(positions, grid, header, rows)
    else:
        _use_column(positions, _wanted_column(wanted, grid, header))
    return Columns(rows, dict(positions), header, grid.rows[:start])


def _header_row(grid: Grid, wanted: str | None) -> int | None:
    """The early row with the most known headings, one of them for a name."""
    rows = grid.rows[:_HEADER_WITHIN]
    asked = headings.normalised(wanted) if wanted and not wanted.strip().isdecimal() else ""

    def score(row: Row) -> tuple[bool, int, int]:
        # "Student" can be everyone's role as well as a heading, and "Nick" a pupil.
        cells = [cell for index, cell in enumerate(row.cells[:_SAMPLE]) if not is_data(row, index)]
        meanings = {headings.meaning(cell) for cell in cells if cell.lower() != "nick"} - {None}
        is_asked = asked != "" and asked in map(headings.normalised, cells)
        has_names = bool(meanings & {*headings.NAME_MEANINGS, "family"})
        return is_asked, len(meanings) if has_names else 0, len(row.filled)

    def is_data(row: Row, index: int) -> bool:
        return index > 0 and any(
            other.cell(index) == row.cells[index] and other.cells != row.cells for other in rows
        )

    best = max(rows, key=score)
    return rows.index(best) if any(score(best)[:2]) else None


def _choose_name_columns(
    positions: dict[str, list[int]], grid: Grid, header: Row, rows: Sequence[Row]
) -> None:
    for meaning in headings.NAME_MEANINGS:
        # An id column may well be headed "Student".
        found = [index for index in positions.pop(meaning, ()) if _has_names(rows, index)]
        if meaning == "preferred":
            found = [index for index in found if not _is_a_category(row.cell(index) for row in rows)]
        if found:
            positions[meaning] = found
    if "full" in positions and positions.keys() & {"given", "family"}:
        bare = [index for index in positions["full"] if headings.is_bare_name(header.cell(index))]
        positions["full"] = bare or positions["full"]
        if "given" in positions:
            # Beside "Prénom" or "Vorname", "Nom" or "Name" is the family name.
            positions.setdefault("family", positions["full"][:1])
            del positions["full"]
    names = positions.get("given") or positions.get("full") or positions.get("preferred") or []
    names.sort(key=lambda index: headings.is_formal(header.cell(index)))
    candidates = [index for index in names if not headings.is_formal(header.cell(index))] or names
    if len({tuple(row.cell(index) for row in rows) for index in candidates}) != 1:
        raise _unclear(grid, header)


def _use_column(positions: dict[str, list[int]], column: int) -> None:
    was = next((meaning for meaning, indexes in positions.items() if column in indexes), None)
    # A pupil with no preferred name still needs the other columns.
    if was != "preferred":
        for meaning in positions.keys() & {*headings.NAME_MEANINGS, was}:
            del positions[meaning]
    positions[was if was in ("preferred", "given") else "full"] = [column]


def _wanted_column(wanted: str, grid: Grid, first: Row) -> int:
    key = headings.normalised(wanted)
    matches = [index for index, cell in enumerate(first.cells) if key and headings.normalised(cell) == key]
    if key.isdecimal() and 1 <= int(key) <= max(len(row.cells) for row in grid.rows):
        return int(key) - 1
    if len(matches) == 1:
        return matches[0]
    raise InputError("no-such-name-column", grid.place(first), value=wanted, columns=_choices(first))


def _without_known_header(grid: Grid, wanted: str | None) -> Columns:
    start = _first_list_row(grid)
    titles, grid = grid.rows[:start], replace(grid, rows=grid.rows[start:])
    first = grid.rows[0]
    if wanted is None and len(grid.rows) == 1 and len(first.filled) > 2 and all(map(tidy, first.filled)):
        rows = tuple(replace(first, cells=(cell,)) for cell in first.filled)
        return Columns(rows, {"full": [0]}, titles=titles)
    if wanted is None and _is_last_comma_first(grid):
        return Columns(_with_cells_joined(grid).rows, {"full": [0]}, titles=titles)
    filled = {index for row in grid.rows for index, cell in enumerate(row.cells) if cell}
    if wanted is None and len(filled) > 1:
        raise _unclear(grid, first)  # Nothing tells "101,Ada" from "101,Epilepsy".
    column = min(filled) if wanted is None else _wanted_column(wanted, grid, first)
    is_headed = _is_header(grid.rows, column)
    if wanted is None and (is_headed or _is_a_category(row.cell(column) for row in grid.rows)):
        raise _unclear(grid, first)
    if is_headed:
        positions = {headings.meaning(cell) or "": [index] for index, cell in enumerate(first.cells)}
        _use_column(positions, column)
        return Columns(under_header(grid, 0), positions, first)
    return Columns(grid.rows, {"full": [column]}, titles=titles)


def _first_list_row(grid: Grid) -> int:
    """Past the titles. A name on its own can look like one, so their wording has to say so too."""
    rows, narrow = grid.rows[:_SAMPLE], header_index(grid)
    worded = [headings.reads_like_a_title(row.filled[0]) for row in rows]
    stands_apart = narrow > 0 and rows[narrow].line > rows[narrow - 1].line + 1
    for index, row in enumerate(rows[:-1]):
        is_phrase = " " in row.filled[0]
        is_unlike_the_list = 2 * sum(worded) <= len(rows) and (is_phrase or len(row.filled) == 1)
        if not (worded[index] and is_unlike_the_list) and not (index < narrow and stands_apart and is_phrase):
            return index
    return len(rows) - 1


def _is_last_comma_first(grid: Grid) -> bool:
    pairs = [row.cells for row in grid.rows if len(row.cells) > 1]
    if (
        grid.separator != ", "
        or len(grid.rows) < 2
        or 2 * sum(len(cells) > 2 for cells in pairs) >= len(pairs)
    ):
        return False
    given = [cells[1] for cells in pairs]
    is_cased_alike = all(cells[0][:1].islower() or not cells[1][:1].islower() for cells in pairs)
    are_names = all(tidy(cells[0]) and tidy(cells[1]) for cells in pairs)
    return are_names and is_cased_alike and 2 * len(set(given)) >= min(len(given), 20)


def _is_header(rows: Sequence[Row], name_column: int) -> bool:
    """An unknown header shows itself by a known heading, or by words above numbers, dates or addresses."""
    first, rest = rows[0], rows[1:_SAMPLE]
    for index, cell in enumerate(first.cells):
        below = [row.cell(index) for row in rest if row.cell(index)]
        is_word_above_data = bool(tidy(cell) and below) and not any(map(tidy, below))
        # "Reg" may be a pupil as well as a heading.
        is_known = (meaning := headings.meaning(cell)) and (index != name_column or meaning == "other")
        if cell not in below and (is_known or is_word_above_data):
            return bool(rest)
    return False


def _has_names(rows: Sequence[Row], index: int) -> bool:
    return any(len(name := tidy(row.cell(index))) > 1 or not name.isascii() for row in rows)


def _is_a_category(column: Iterable[str]) -> bool:
    """Whether it holds the same few words, as lunches or genders do."""
    cells = [cell for cell in column if tidy(cell) and not is_placeholder(cell)]
    return len(cells) > 5 and len(set(cells)) <= min(len(cells) // 2, 5)


def _with_cells_joined(grid: Grid) -> Grid:
    """The commas were those of "Last, First", and not separators."""
    return replace(grid, rows=tuple(replace(row, cells=(", ".join(row.filled),)) for row in grid.rows))


def _unclear(grid: Grid, first: Row) -> InputError:
    return InputError("name-column-unclear", grid.place(first), columns=_choices(first))


def _choices(first: Row) -> Phrase:
    filled = [(number, cell) for number, cell in enumerate(first.cells, 1) if cell]
    return listed([phrase("numbered-column", number=number, heading=cell) for number, cell in filled], 20)
