"""The page's words, in the visitor's language: its own, from en.yaml, and those of the engine's problems."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from playpress.base.languages import Language, tags
from playpress.base.languages.phrases import page_messages, problem_messages
from playpress.base.wording import Field, Message, Phrase, Wording, entries_in

# The form's names for the job's fields, where they differ.
_FORM_FIELDS = {"roster": "list", "parts": "part", "classes_apart": "classes"}


class PageWording(Wording):
    """`folders` are those of games, which may bring the page's words for a language of their own."""

    def __init__(self, language: str = tags.SOURCE, folders: Sequence[Path] = ()) -> None:
        self.language = language
        self._language = Language(language, tags.files_for(language, [*folders, tags.ENGINE]))
        # A request adds these: its game's options and parts, and the field that each uploaded file came from.
        self.options: dict[str, tuple[str, str]] = {}
        self.parts: dict[str, str] = {}
        self.uploads: dict[str, str] = {}
        # And the field and the visitor's name of each picture, by what the engine calls it.
        self.pictures: dict[str, tuple[str, str]] = {}

    def text(self, key: str, /, **values: object) -> str:
        """An entry of en.yaml."""
        return self.fill(page_messages()[key], values)

    def for_scripts(self) -> dict[str, str | dict[str, str]]:
        """All of en.yaml. A plural has a form for each of the groups that a browser sorts counts into."""
        from playpress.base.languages.plurals import sample_counts

        # So that a faulty translation stops the page from being built, and no visitor meets it.
        for message in problem_messages():
            self.form(message, 1)
        counts = sample_counts(self.language)
        return {
            key: {group: self.form(message, count) for group, count in counts.items()}
            if message.plural
            else self.form(message, 1)
            for key, message in page_messages().items()
        }

    def form_field(self, name: str) -> tuple[str, str]:
        """The id and the label of the form's field for this part of the job. Both are empty if it has none."""
        field = _FORM_FIELDS.get(name, name)
        if f"label_{field}" in page_messages():
            return field, self.text(f"label_{field}")
        return self.options.get(name, ("", ""))

    def cure(self, cure: Phrase) -> str:
        entry = entries_in()[cure.code]
        message = entry.get("page_hint", entry["message"])
        return self.fill(message, cure.arguments) if message.text else ""

    def field(self, name: str) -> str:
        return self.text("field_name", label=self.form_field(name)[1] or name.replace("_", " "))

    def number(self, number: float) -> str:
        marks = {",": self.text("thousands_mark"), ".": self.text("decimal_mark")}
        return super().number(number).translate(str.maketrans(marks))

    def form(self, message: Message, count: float) -> str:
        forms, form_for, _ = self._language.translation(message)
        return forms[form_for(count) if message.plural else 0]

    def hint_in(self, entry: Mapping[str, Message]) -> Message | None:
        return entry.get("page_hint", entry.get("hint"))

    def fill(self, message: Message, arguments: Mapping[str, Any]) -> str:
        return super().fill(message, {name: self._as_shown(name, each) for name, each in arguments.items()})

    def _as_shown(self, name: str, value: Any) -> Any:
        """An argument as the form calls it."""
        match name:
            case "part":
                return self.parts.get(value, value)
            case "parts":
                return [self.text("field_name", label=self.parts.get(part, part)) for part in value]
            case "paper":
                return self.text(f"paper_{value.lower()}")
            case "picture" if str(value) in self.pictures:
                return self.text("field_name", label=self.pictures[value][1])
            case "file":
                return Path(value).name
        is_upload = isinstance(value, str | Path) and str(value) in self.uploads
        return Field(self.uploads[str(value)]) if is_upload else value
