"""Words each problem for the page, and puts it beside a field of the form."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from typing import Any

from playpress.base.diagnostics import Diagnostic, InputError, Place
from playpress.base.files import shown
from playpress.base.languages.phrases import translated_entries
from playpress.base.wording import Phrase
from playpress.web.app.wording import PageWording

_SUFFIX = re.compile(r"\.\w{1,8}", re.ASCII)
# The page drops these once the names in the rows that they are `about` have been corrected.
_CURED_BY_CORRECTING = ("names-guessed", "same-names")


class Problems:
    """Those of one request. `scratch` is a temporary folder for its files."""

    def __init__(self, wording: PageWording, scratch: Path) -> None:
        self.wording, self.scratch = wording, scratch.resolve()
        self.found: list[dict[str, Any]] = []

    @property
    def has_errors(self) -> bool:
        return any(problem["severity"] == "error" for problem in self.found)

    def upload(self, field: str, name: str, content: bytes) -> Path:
        """Saves what a field holds as a file. A problem that is placed in the file belongs to the field."""
        suffix = PurePath(name).suffix
        path = self.scratch / (field + (suffix if _SUFFIX.fullmatch(suffix) else ""))
        path.write_bytes(content)
        self.wording.uploads |= {str(path): field, shown(path): field}
        return path

    def place_in(self, field: str, row: int | None = None) -> Place:
        """A place for what was typed in a field, and is in no file."""
        self.wording.uploads[f"<{field}>"] = field
        return Place(f"<{field}>", row)

    @contextmanager
    def collecting(self, field: str = "") -> Iterator[None]:
        """Keeps an error that ends the block, and goes on."""
        try:
            yield
        except InputError as error:
            self.add(error.diagnostics, field)

    def add(self, diagnostics: Iterable[Diagnostic], field: str = "") -> None:
        """`field` overrides each problem's own. Notes that are not translated are about files on disk."""
        for problem in diagnostics:
            if problem.severity != "note" or problem.code in translated_entries():
                self.found.append(self._as_json(problem, field))

    def _as_json(self, problem: Diagnostic, field: str) -> dict[str, Any]:
        """A problem with no field is shown beside the download."""
        wording, place = self.wording, problem.place
        own = [
            each for each in (place, problem.row, *problem.more_rows) if each and each.file in wording.uploads
        ]
        upload = wording.uploads[own[0].file] if own else ""
        # By the time that a kit is printed, the class list has become the page's list of pupils.
        at_fault = "pupils" if problem.field == "roster" else problem.field or ""
        picture, _ = wording.pictures.get(str(problem.arguments.get("picture")), ("", ""))
        field = field or picture or wording.form_field(at_fault)[0] or upload
        rows = sorted({each.row_number for each in own if each.row_number})

        message = wording.say(problem.statement)
        if problem.severity != "note":
            message = wording.text("problem", message=message[:1].upper() + message[1:])
        # In the list of pupils, the page marks the name's own box instead.
        if len(rows) == 1 and field != "pupils" and "rows" not in problem.statement.arguments:
            message = wording.text("problem_in_row", row=str(rows[0]), problem=message)
        elif place and place.line and not field:
            file = PurePath(place.file).name
            message = wording.text("problem_in_game", file=file, line=str(place.line), problem=message)

        cure = (problem.row_cure if own or field == "names" else None) or problem.cure
        hint = wording.cure(cure) if cure else wording.hint(Phrase(problem.code, problem.arguments))
        severity = "error" if problem.severity == "error" else "warning"
        about = {"about": problem.arguments.get("rows", rows)} if problem.code in _CURED_BY_CORRECTING else {}
        return {"field": field, "severity": severity, "message": message, "hint": hint, "rows": rows, **about}
