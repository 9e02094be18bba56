"""Every word that the page itself shows. They are written in en.yaml, and translated with the engine's own."""

from collections.abc import Sequence
from pathlib import Path

from playpress.languages import Language, Message, tags
from playpress.languages.messages import PLACEHOLDER
from playpress.languages.page import page_messages

# A count from each of the groups that a browser sorts counts into.
_COUNTS = {"zero": 0, "one": 1, "two": 2, "few": 3, "many": 11, "other": 100}


class Wording:
    """An entry is a whole sentence with {placeholders}, or its forms for each group of {count}.

    `folders` are those of games, which may bring the page's words for a language of their own.
    """

    def __init__(self, language: str = tags.SOURCE, folders: Sequence[Path] = ()) -> None:
        self.language = language
        self._language = Language(language, tags.files_for(language, [*folders, tags.ENGINE]))
        self._messages = page_messages()
        self.entries: dict[str, str | dict[str, str]] = {
            key: {group: self._form(message, count) for group, count in _COUNTS.items()}
            if message.plural
            else self._form(message)
            for key, message in self._messages.items()
        }

    def say(self, key: str, /, **values: object) -> str:
        count = values.get("count")
        text = self._form(self._messages[key], count if isinstance(count, int) else 1)
        return PLACEHOLDER.sub(lambda found: str(values[found[1]]), text)

    def _form(self, message: Message, count: int = 1) -> str:
        forms, form_for = self._language.translation(message)
        return forms[form_for(count) if message.plural else 0]
