"""Puts each of the engine's problems beside a field of the form, in words that fit the page.

The engine speaks of flags and files. A flag is a field: `--group-size` is `group_size`. In a message it
becomes that field's label, and a hint's sentence that has one gives way to the wording's cure for that field.
So a flag that the engine gains later cannot reach the screen either.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from typing import Any

from playpress.base.diagnostics import Diagnostic, InputError, Place
from playpress.base.files import shown
from playpress.web.app.wording import Wording

# What is in quotation marks is the user's own, and stays as it is.
_QUOTED = r'"[^"]*"'
_FLAG = re.compile(rf"{_QUOTED}|(?<![\w-])--(?:set (?P<option>\w+)(?:=\S*)?|(?P<flag>[a-z][a-z-]*))")
_SENTENCE = re.compile(rf"(?:{_QUOTED}|[^.?]|[.?](?!\s|$))+[.?]?")
_FOR_A_TERMINAL = re.compile(r"[`\"](?:playpress|uv|pip) ")
_FIELDS = {"roster": "pupils", "class": "classes", "classes_apart": "classes"}
_SUFFIX = re.compile(r"\.\w{1,8}", re.ASCII)


class Problems:
    """One request's. `scratch` is a folder for its files, and `labels` has those of the game's own options."""

    def __init__(self, wording: Wording, scratch: Path) -> None:
        self.wording, self.scratch = wording, scratch
        self.found: list[dict[str, Any]] = []
        self.labels: dict[str, str] = {}
        self._sources: dict[str, str] = {}

    @property
    def has_errors(self) -> bool:
        return any(problem["severity"] == "error" for problem in self.found)

    def source(self, field: str, name: str = "", content: bytes | None = None) -> Path:
        """A path that stands for a field, so that problems placed there go beside it."""
        suffix = PurePath(name).suffix
        path = self.scratch / (field + (suffix if _SUFFIX.fullmatch(suffix) else ""))
        if content is not None:
            path.write_bytes(content)
        self._sources |= {str(path): field, shown(path): field}
        return path

    @contextmanager
    def of_field(self, field: str) -> Iterator[None]:
        """Notes an error in the block, and goes on."""
        try:
            yield
        except InputError as error:
            self.add(error.diagnostics, field)

    def add(self, diagnostics: Iterable[Diagnostic], field: str = "") -> None:
        for problem in diagnostics:
            places = [place for place in (problem.place, problem.row, *problem.more_rows) if place]
            own = [place for place in places if place.file in self._sources]
            named = [*_fields_in(problem.message), *_fields_in(problem.hint or "")]
            # The engine places a problem with the seating in the class list, though its cure is elsewhere.
            sources = [self._sources[place.file] for place in own]
            exact = [name for name, place in zip(sources, own, strict=True) if place.line or name != "pupils"]
            fields = [field, problem.field or "", *exact, *filter(self._label, named), *sources]
            hint = str(problem.row_cure) if own and problem.row_cure else problem.hint
            home, message = next(filter(None, fields), ""), self._message(problem, own)
            rows = sorted({place.row_number for place in own if place.row_number})
            # The page marks a pupil's own box instead.
            if len(rows) == 1 and home != "pupils":
                message = self.wording.say("problem_in_row", row=rows[0], problem=message)
            self.note(home, message, self._hint(hint or ""), problem.severity, rows)

    def add_notes(self, notes: Iterable[str], field: str = "") -> None:
        """Those of a report's notes that the page has words for."""
        for note in notes:
            self.note(field, note, severity="warning")

    def note(
        self, field: str, message: str, hint: str = "", severity: str = "error", rows: Iterable[int] = ()
    ) -> None:
        """A problem with no `field` goes beside the download."""
        self.found.append(
            {"field": field, "severity": severity, "message": message, "hint": hint, "rows": list(rows)}
        )

    def _label(self, field: str) -> str:
        has_own = f"label_{field}" in self.wording.entries
        return self.wording.say(f"label_{field}") if has_own else self.labels.get(field, "")

    def _message(self, problem: Diagnostic, own: list[Place]) -> str:
        def labelled(found: re.Match[str]) -> str:
            if not (field := _field(found)):
                return found[0]
            return self.wording.say("field_name", label=self._label(field) or field.replace("_", " "))

        text = self._without_paths(_FLAG.sub(labelled, problem.message))
        text = self.wording.say("problem", message=text[:1].upper() + text[1:])
        if problem.place and problem.place.line and not own:
            file = PurePath(problem.place.file).name
            return self.wording.say("problem_in_game", file=file, line=problem.place.line, problem=text)
        return text

    def _hint(self, hint: str) -> str:
        sentences: dict[str, None] = {}
        for sentence in _SENTENCE.findall(hint):
            if fields := _fields_in(sentence):
                numbers = re.findall(r"\d+", sentence)
                key = f"cure_{fields[0]}" + (f"_{len(numbers)}" if numbers else "")
                key = key if key in self.wording.entries else f"cure_{fields[0]}"
                values = dict(zip(("first", "second"), numbers, strict=False))
                sentence = self.wording.say(key, **values) if key in self.wording.entries else ""
            if not _FOR_A_TERMINAL.search(sentence):
                sentences[self._without_paths(sentence).strip()] = None
        return " ".join(filter(None, sentences))

    def _without_paths(self, text: str) -> str:
        for path in sorted(self._sources, key=len, reverse=True):
            text = text.replace(path, self.wording.say("field_name", label=self._label(self._sources[path])))
        return re.sub(rf"\S*{re.escape(self.scratch.name)}[\\/]?", "", text)


def _fields_in(text: str) -> list[str]:
    return list(filter(None, map(_field, _FLAG.finditer(text))))


def _field(found: re.Match[str]) -> str:
    if found["option"]:
        return f"option-{found['option']}"
    name = (found["flag"] or "").replace("-", "_")
    return _FIELDS.get(name, name)
