"""Tells a list's pupils from its teachers, parents and leavers, and from rows that are nobody."""

import re
from collections import defaultdict
from pathlib import Path

from playpress.base.diagnostics import Diagnostic, InputError, Place, warning
from playpress.base.files import shown
from playpress.classroom.columns import Columns
from playpress.classroom.given_names import NAME_PARTS
from playpress.classroom.headings import NAME_MEANINGS, normalised
from playpress.classroom.names import tidy, without_emails
from playpress.tables import Grid, Row, Struck, read_table, refuse_failed

# Each is matched against `normalised` text.
_GRADEBOOK_ROW = re.compile(
    "(?:max|maximum|total)?points(?:possible)?|(?:class)?average|totals?|(?:due)?date|teststudent|studenttest"
    "|puntosposibles|promedio|pointspossibles|moyenne(?:dela|de|du)?(?:classe|groupe)?|durchschnitt|summe"
)
_A_PUPIL = (
    "active|(?:active)?(?:student|pupil|learner|child)|enrol+ed|registered|current|onroll|new|present"
    "|alumn[oa]a?|estudiante|activ[oa]|matriculad[oa]|alta|eleve|etudiante?|actif|inscrite?|schuler(?:in)?|aktiv"
)
_NOT_A_PUPIL = (
    ".*(?:teacher|assistant|administrator)|aide|admin|guardian|parent|relative|proctor|principal|counsell?or"
    "|staff|faculty|ta|observer|instructor|tobedeleted|deleted|inactive|withdrawn|left|leaver"
    "|graduated|historical|transferred(?:out)?|dropped|unenrol+ed|moved(?:away|out)?|exited|offroll"
    "|profesora?|maestr[oa]a?|docente|tutora?|padre|madre|baja|inactiv[oa]|anulada|trasladad[oa]|retirad[oa]"
    "|enseignante?|professeure?|responsable|inacti(?:f|ve)|radiee?|sortie?"
    "|lehrer(?:in)?|lehrkraft|eltern|erziehungsberechtigter?|inaktiv|abganger(?:in)?|abgemeldet|ausgetreten"
)
_YES, _NO = "true|y(?:es)?|1|x|verdadero|si|vrai|oui|wahr|ja", "false|no?|0|falso|faux|non|falsch|nein"
# For each kind of column, what a pupil has there and what others have. An empty cell is a pupil's.
_STATUSES = {"role": (_A_PUPIL, _NOT_A_PUPIL), "enabled": (_YES, _NO), "gone": (_NO, _YES)}
_POWERSCHOOL_STATUSES = {
    "0": "active",
    "1": "inactive",
    "2": "transferred out",
    "3": "graduated",
    "4": "historical",
}


class Roles:
    def __init__(self, path: Path, grid: Grid, columns: Columns) -> None:
        self._grid, self._columns = grid, columns
        self._by_id: dict[str, list[str]] | None = None
        # OneRoster 1.2 moved the role out of users.csv.
        has_roles = any(normalised(heading) == "role" for heading in self._headings("role"))
        if columns.header and "oneroster_id" in columns.positions and not has_roles:
            beside = path.with_name("roles.csv")
            self._by_id = _oneroster_roles(beside)
            if self._by_id is None:
                raise InputError("roles-missing", grid.place(columns.header), path=shown(beside))

    def reason_to_skip(self, row: Row) -> Diagnostic | None:
        columns = self._columns
        written = " ".join(filter(None, (columns.cell(row, meaning) for meaning in NAME_PARTS)))
        is_header = columns.header and row.cells == columns.header.cells
        label, colon, _ = written.partition(":")
        is_adult = colon and re.fullmatch(_NOT_A_PUPIL, normalised(label))
        if is_header or is_adult or _GRADEBOOK_ROW.fullmatch(normalised(label)):
            return warning("skipped-not-a-pupil", value=written)
        if marked := self._status(row, written):
            return marked
        named = (row.cell(index) for part in NAME_MEANINGS for index in columns.positions.get(part, ()))
        if {type(cell) for cell in named if cell} == {Struck}:
            return warning("skipped-struck")
        if not tidy(written) and not written.startswith("#"):
            return warning("skipped-nameless")
        return None

    def _status(self, row: Row, written: str) -> Diagnostic | None:
        columns = self._columns
        # "Ben (left)" may have left the school, or be left-handed.
        name = re.findall(r"\w+", tidy(written))
        notes = (word for word in re.findall(r"\w+", without_emails(written)) if word not in name)
        unclear = [word for word in notes if re.fullmatch(_NOT_A_PUPIL, normalised(word))]
        for meaning, (stays, goes) in _STATUSES.items():
            for heading, cell in zip(self._headings(meaning), columns.cells(row, meaning), strict=True):
                status = (
                    _POWERSCHOOL_STATUSES.get(cell, cell) if normalised(heading) == "enrollstatus" else cell
                )
                mark = f"{heading}: {status.lower()}"
                if re.fullmatch(goes, normalised(status)):
                    return warning("skipped-marked", value=status.lower() if meaning == "role" else mark)
                if status and not re.fullmatch(stays, normalised(status)):
                    unclear.append(mark)
        if unclear:
            raise InputError("status-unclear", self._grid.place(row), value=unclear[0])
        if self._by_id is not None:
            roles = self._by_id.get(columns.cell(row, "oneroster_id"), [])
            if "student" not in roles:
                return warning("skipped-marked", value=roles[0]) if roles else warning("skipped-without-role")
        return None

    def _headings(self, meaning: str) -> list[str]:
        header = self._columns.header
        return self._columns.cells(header, meaning) if header else []


def _oneroster_roles(path: Path) -> dict[str, list[str]] | None:
    if not path.is_file():
        return None
    table = read_table(path)
    keys = list(map(normalised, table.columns))
    if not {"usersourcedid", "role"} <= set(keys):
        return None
    roles = defaultdict(list)
    for row in table.rows:
        cells = dict(zip(keys, row.cells, strict=True))
        refuse_failed(cells["role"], Place(table.name, row.line), "role")
        if cells.get("status", "").lower() != "tobedeleted":
            roles[cells["usersourcedid"]].append(cells["role"].lower())
    return roles
