"""Tells a list's pupils from its teachers, parents and leavers, and from rows that are nobody."""

import re
from collections import defaultdict
from pathlib import Path

from playpress.base.diagnostics import Diagnostic, quoted, warning
from playpress.base.files import shown
from playpress.classroom.columns import Columns
from playpress.classroom.headings import squeezed
from playpress.classroom.names import tidy
from playpress.classroom.naming import NAME_PARTS
from playpress.classroom.remarks import place_of
from playpress.tables import Grid, Row, read_table

# Each is matched against `squeezed` text.
_STOCK_ROW = re.compile(
    "(?:max|maximum|total)?points(?:possible)?|(?:class)?average|totals?|(?:due)?date|teststudent|studenttest"
    "|puntosposibles|promedio|pointspossibles|moyenne(?:dela|de|du)?(?:classe|groupe)?|durchschnitt|summe"
)
_NOT_A_PUPIL = (
    ".*(?:teacher|assistant|administrator)|aide|admin|guardian|parent|relative|proctor|principal|counsell?or"
    "|staff|faculty|ta|observer|instructor|tobedeleted|deleted|inactive|withdrawn|left|leaver"
    "|graduated|historical|transferred(?:out)?"
    "|profesora?|maestr[oa]a?|docente|tutora?|padre|madre|baja|inactiv[oa]|anulada|trasladad[oa]|retirad[oa]"
    "|enseignante?|professeure?|responsable|inacti(?:f|ve)|radiee?|sortie?"
    "|lehrer(?:in)?|lehrkraft|eltern|erziehungsberechtigter?|inaktiv|abganger(?:in)?|abgemeldet|ausgetreten"
)
_NO = "false|no?|0|falso|faux|non|falsch|nein"
_POWERSCHOOL_LEAVERS = {"1": "inactive", "2": "transferred out", "3": "graduated", "4": "historical"}


class Roles:
    def __init__(self, path: Path, grid: Grid, columns: Columns) -> None:
        self._columns = columns
        self._by_id: dict[str, list[str]] | None = None
        self.warnings: list[Diagnostic] = []
        # OneRoster 1.2 moved the role out of users.csv.
        has_roles = any(squeezed(heading) == "role" for heading in self._headings("role"))
        if columns.header and "oneroster_id" in columns.positions and not has_roles:
            beside = path.with_name("roles.csv")
            self._by_id = _oneroster_roles(beside)
            if self._by_id is None:
                message = "this list does not say who is a pupil, so any teachers and parents are printed too"
                hint = f"Save OneRoster's roles.csv beside it as {shown(beside)}, or add a Role column."
                self.warnings.append(warning(message, place_of(grid, columns.header), hint))

    def reason_to_skip(self, row: Row) -> str | None:
        columns = self._columns
        if columns.header and row.cells == columns.header.cells:
            return "a repeat of the header"
        written = " ".join(filter(None, (columns.cell(row, meaning) for meaning in NAME_PARTS)))
        if _STOCK_ROW.fullmatch(squeezed(written)):
            return f"the row {quoted(written)}, which is not a pupil"
        if who := self._other_than_a_pupil(row):
            return f"everyone {who}"
        if not tidy(written) and not written.startswith("#"):
            return "a row with no name"
        if len(row.filled) == 1 and ":" in written:
            return f"the note {quoted(written)}"
        return None

    def _other_than_a_pupil(self, row: Row) -> str | None:
        columns = self._columns
        for role in (*columns.cells(row, "role"), _POWERSCHOOL_LEAVERS.get(columns.cell(row, "enrolment"))):
            if role and re.fullmatch(_NOT_A_PUPIL, squeezed(role)):
                return f"marked {quoted(role.lower())}"
        for heading, cell in zip(self._headings("enabled"), columns.cells(row, "enabled"), strict=False):
            if re.fullmatch(_NO, squeezed(cell)):
                return f"whose {quoted(heading)} is {quoted(cell.lower())}"
        if self._by_id is not None:
            roles = self._by_id.get(columns.cell(row, "oneroster_id"))
            if not roles:
                return "who has no role in roles.csv"
            if "student" not in roles:
                return f"marked {quoted(roles[0])} in roles.csv"
        return None

    def _headings(self, meaning: str) -> list[str]:
        header = self._columns.header
        return self._columns.cells(header, meaning) if header else []


def _oneroster_roles(path: Path) -> dict[str, list[str]] | None:
    """Each user's roles, or None if there is no such list."""
    if not path.is_file():
        return None
    table = read_table(path)
    keys = list(map(squeezed, table.columns))
    if not {"usersourcedid", "role"} <= set(keys):
        return None
    roles = defaultdict(list)
    for row in table.rows:
        cells = dict(zip(keys, row.cells, strict=True))
        if cells.get("status", "").lower() != "tobedeleted":
            roles[cells["usersourcedid"]].append(cells["role"].lower())
    return roles
