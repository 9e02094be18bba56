"""Every word that the page itself shows is in a file of this folder, one for each language."""

from pathlib import Path

import yaml


class Wording:
    """An entry is a whole sentence with {placeholders}, or `one` and `other` forms chosen by {count}."""

    def __init__(self, language: str = "en") -> None:
        self.language = language
        text = (Path(__file__).parent / f"{language}.yaml").read_text(encoding="utf-8")
        self.entries: dict[str, str | dict[str, str]] = yaml.load(text, yaml.BaseLoader)

    def say(self, key: str, /, **values: object) -> str:
        entry = self.entries[key]
        if isinstance(entry, dict):
            entry = entry["one" if values["count"] == 1 else "other"]
        return entry.format(**values)
