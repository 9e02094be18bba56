"""Every word that the page itself shows. They are written in en.yaml, and translated with the engine's own."""

from collections.abc import Sequence
from pathlib import Path

from playpress.base.languages import Language, Message, tags
from playpress.base.languages.messages import PLACEHOLDER
from playpress.base.languages.page import page_messages


class Wording:
    """An entry is a whole sentence with {placeholders}.

    `folders` are those of games, which may bring the page's words for a language of their own.
    """

    def __init__(self, language: str = tags.SOURCE, folders: Sequence[Path] = ()) -> None:
        self.language = language
        self._language = Language(language, tags.files_for(language, [*folders, tags.ENGINE]))
        self._messages = page_messages()
        self.entries = {key: self._form(message) for key, message in self._messages.items()}

    def for_scripts(self) -> dict[str, str | dict[str, str]]:
        """With a plural's form for each of the groups that a browser sorts counts into."""
        from playpress.base.languages.plurals import sample_counts

        counts = sample_counts(self.language)
        return {
            key: {group: self._form(message, count) for group, count in counts.items()}
            if message.plural
            else self.entries[key]
            for key, message in self._messages.items()
        }

    def say(self, key: str, /, **values: object) -> str:
        count = values.get("count")
        text = self._form(self._messages[key], count if isinstance(count, int) else 1)
        return PLACEHOLDER.sub(lambda found: str(values[found[1]]), text)

    def _form(self, message: Message, count: int = 1) -> str:
        forms, form_for = self._language.translation(message)
        return forms[form_for(count) if message.plural else 0]
