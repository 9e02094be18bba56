"""Reads a class list, or the names that were typed, into pupils."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from playpress.base import limits
from playpress.base.diagnostics import InputError, Place, warning
from playpress.base.job import GivenName, People, Pupil
from playpress.base.wording import phrase
from playpress.classroom import classes, headings
from playpress.classroom.columns import Columns, find_columns
from playpress.classroom.given_names import NAME_PARTS, assumptions, names_of
from playpress.classroom.names import as_printed, is_placeholder, tidy
from playpress.classroom.pupils import Roster, check_class_size, number_namesakes, pupils_from_names
from playpress.classroom.recognising import recognised
from playpress.classroom.roles import Roles
from playpress.classroom.row_warnings import RowWarnings
from playpress.classroom.seating import natural_key, table_numbers
from playpress.tables import Grid, Row, read_grid


def roster_of(people: People) -> Roster:
    if people.roster:
        classes = [people.classes] if isinstance(people.classes, str) else people.classes
        roster = read_roster(
            Path(people.roster), people.name_column, people.given_name, classes, people.classes_apart
        )
    elif people.names:
        roster = pupils_from_names(people.names if isinstance(people.names, str) else ",".join(people.names))
    else:
        return Roster(
            tuple(pupil for pupil in people.pupils if not pupil.away), register=tuple(people.pupils)
        )
    return recognised(roster, people.pupils) if people.pupils else roster


def read_roster(
    path: Path,
    name_column: str | None = None,
    given_name: GivenName | None = None,
    wanted_classes: Sequence[str] = (),
    classes_apart: bool = False,
) -> Roster:
    """The pupils in a file. `name_column` is a heading, or a column's number counted from 1."""
    own_sheet = classes.own_sheet(path, wanted_classes)
    grid = (own_sheet or read_grid(path)).without_hidden_columns()
    file = Place(grid.name)
    # Stops a huge file early. The pupils are counted exactly once the other rows are left out.
    if len(grid.rows) > 4 * limits.NAMES:
        check_class_size(len(grid.rows), file)
    columns = find_columns(grid, name_column)
    roles, row_warnings = Roles(path, grid, columns), RowWarnings(grid)
    class_of = classes.classes_by_row(columns)
    try:
        rows = _pupils_rows(columns, roles, row_warnings, file)
        sizes = Counter(class_of[row] for row in rows)
        if wanted_classes and not own_sheet:
            kept = classes.matching(wanted_classes, sizes, file)
            for row in rows:
                grid.refuse_failed_formulas(row, columns.cells(row, "class"))
                if not class_of[row]:
                    row_warnings.add(row, warning("skipped-classless"))
            rows = [row for row in rows if class_of[row] in kept]
    except InputError as raised:
        raise InputError.of([*grid.warnings, *row_warnings, *raised.diagnostics]) from None
    check_class_size(len(rows), file)
    warnings = [*grid.warnings, *row_warnings]
    if classes_apart:
        rows.sort(key=lambda row: natural_key(class_of[row]))
        if classless := [row for row in rows if not class_of[row]]:
            raise InputError("pupil-without-class", grid.place(classless[0]), hint=phrase("add-class-column"))
    elif not wanted_classes:
        warnings += classes.mixed_warnings(sizes, file)
    for row in rows:
        _check_cells(row, columns, grid)
    names = names_of(grid, rows, columns, given_name)
    group_of = classes.groups_by_row(columns)
    numbers = table_numbers({group_of[row][0] for row in rows})
    header, found = columns.header.cells if columns.header else (), []
    for name, whole, row in zip(as_printed(names), names, rows, strict=True):
        group, cohort = group_of[row][0], class_of[row] if classes_apart else ""
        table = group if group_of[row][1] else numbers[group]
        cells = dict(zip(header, row.without_struck().cells, strict=False))
        private = group if table != group else ""
        full_name = f"{whole.given} {whole.family}".strip()
        found.append(Pupil(name, table or None, private, grid.place(row, name), cohort, cells, full_name))
    pupils, namesakes = number_namesakes(found)
    return Roster(pupils, (*warnings, *assumptions(grid, rows, columns, names), *namesakes))


def _pupils_rows(columns: Columns, roles: Roles, row_warnings: RowWarnings, file: Place) -> list[Row]:
    rows = []
    for row in columns.titles:
        if not classes.table_line(row):
            row_warnings.add(row, warning("skipped-title", value=row.filled[0]))
    for row in columns.rows:
        if row.is_hidden:
            row_warnings.add(row, warning("skipped-hidden"))
        elif classes.class_line(row):
            row_warnings.add(row, warning("skipped-title", value=row.filled[0]))
        elif classes.table_line(row):
            continue
        elif reason := roles.reason_to_skip(row):
            row_warnings.add(row, reason)
        else:
            rows.append(row)
    if not rows:
        raise InputError("no-pupils", file)
    return rows


def _check_cells(row: Row, columns: Columns, grid: Grid) -> None:
    used = [columns.cell(row, meaning) for meaning in (*NAME_PARTS, "table", "group")]
    grid.refuse_failed_formulas(row, used)
    names = [tidy(columns.cell(row, meaning)) for meaning in headings.NAME_MEANINGS]
    if not any(names):
        raise InputError("no-first-name", grid.place(row))
    for name in names:
        if set(name) & set(";:/|") and not is_placeholder(name):
            raise InputError("name-unclear", grid.place(row), value=name)
    if multi_line := next((cell for cell in used if cell.count("\n") > 1), None):
        raise InputError("name-over-lines", grid.place(row, multi_line))
