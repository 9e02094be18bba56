"""What playpress has to tell its user, as data, and how that is put into words.

The words are in the YAML files of `problems/`, by code. In them, `{name}` is an argument, and `{field_paper}`
is what the reader calls that part of the job: a flag in the terminal, and a label on the page.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct

PLACEHOLDER = re.compile(r"\{(\w+)\}")
FOLDER = Path(__file__).parents[1] / "problems"
# What a visitor to the page can cause. The other files are for designers and the terminal, and stay English.
TRANSLATED = ("choices", "lists", "page", "photos", "printing", "tables")

_QUOTED_OR_NOT = re.compile(r'(["“„«]\s?)?\{(\w+)\}')
_LONGEST_QUOTATION = 70
_MOST_CHOICES_SHOWN, _MOST_CHOICES_COMPARED = 20, 10_000
_FLAGS = {"classes": "--class", "folder": "--out", "pictures": "--picture", "target": "--for"}


class Message(NamedTuple):
    """Text with {placeholders}, as translators see it. `context` tells apart two uses of the same words."""

    text: str
    plural: str = ""
    context: str = ""

    @classmethod
    def of(cls, entry: str | Mapping[str, str], context: str) -> "Message":
        return (
            cls(entry, "", context) if isinstance(entry, str) else cls(entry["one"], entry["other"], context)
        )

    @property
    def forms(self) -> tuple[str, ...]:
        return (self.text, self.plural) if self.plural else (self.text,)


class Field(str):
    """An argument that names a part of the job, such as `paper` or one of a game's options."""


class Phrase(Struct, frozen=True):
    """An argument is text, a number, a `Field`, another phrase, or a list of those. `count` picks a plural."""

    code: str
    arguments: Mapping[str, Any]

    def __str__(self) -> str:
        return ENGLISH.say(self)


def phrase(code: str, /, **arguments: object) -> Phrase:
    return Phrase(code, arguments)


def read_own_yaml(path: Path) -> Any:
    """One of playpress's own files, with every value as text."""
    import yaml

    return yaml.load(path.read_bytes(), getattr(yaml, "CBaseLoader", yaml.BaseLoader))


@cache
def entries_in(*names: str) -> dict[str, dict[str, Message]]:
    """By code: its `message`, and any `hint` and `page_hint`. With no names, those of every file."""
    entries = {}
    for path in [FOLDER / f"{name}.yaml" for name in names] or FOLDER.glob("*.yaml"):
        for code, entry in read_own_yaml(path).items():
            parts = {"message": entry} if isinstance(entry, str) else entry
            entries[code] = {part: Message.of(text, f"page:{code}") for part, text in parts.items()}
    return entries


class Wording:
    """English for the terminal and for Python. The page overrides the first four methods."""

    def field(self, name: str) -> str:
        return _FLAGS.get(name, f"--{name.replace('_', '-')}")

    def number(self, number: float) -> str:
        return f"{number:,}" if isinstance(number, int) else f"{number:,g}"

    def form(self, message: Message, count: float) -> str:
        return message.plural if message.plural and count != 1 else message.text

    def hint_in(self, entry: Mapping[str, Message]) -> Message | None:
        return entry.get("hint")

    def say(self, said: Phrase) -> str:
        return self.fill(entries_in()[said.code]["message"], said.arguments)

    def hint(self, said: Phrase) -> str:
        message = self.hint_in(entries_in()[said.code])
        return self.fill(message, said.arguments).strip() if message and message.text else ""

    def fill(self, message: Message, arguments: Mapping[str, Any]) -> str:
        def filled(found: re.Match[str]) -> str:
            quote, name = found.groups("")
            if name.startswith("field_"):
                return quote + self.field(name.removeprefix("field_"))
            text = self._argument(arguments[name])
            return quote + (shortened(text) if quote else text)

        return _QUOTED_OR_NOT.sub(filled, self.form(message, arguments.get("count", 1)))

    def _argument(self, value: object) -> str:
        match value:
            case Field():
                return self.field(value)
            case Phrase():
                return self.say(value)
            case list() | tuple():
                return ", ".join(map(self._argument, value))
            case int() | float() if not isinstance(value, bool):
                return self.number(value)
        return str(value)


ENGLISH = Wording()


def shortened(text: str) -> str:
    """A user's value, short enough to quote."""
    text = text.replace("\n", " ")
    return text if len(text) <= _LONGEST_QUOTATION else f"{text[: _LONGEST_QUOTATION - 3]}..."


def listed(items: Sequence[object], most: int) -> Phrase:
    """`Ada, Bo and 3 more`"""
    if len(items) > most:
        return phrase("list-and-more", items=tuple(items[:most]), count=len(items) - most)
    return phrase("list", items=tuple(items))


def did_you_mean(word: str, choices: Iterable[str]) -> Phrase:
    """A hint for a mistyped name: the nearest choice, or else the choices."""
    return _nearest(word, tuple(islice(choices, _MOST_CHOICES_COMPARED)))


# One slip may be in thousands of rows.
@lru_cache(maxsize=64)
def _nearest(word: str, choices: tuple[str, ...]) -> Phrase:
    from difflib import get_close_matches

    by_lower_case = {choice.lower(): choice for choice in choices}
    if close := get_close_matches(word.lower()[:200], by_lower_case, n=1):
        return phrase("did-you-mean", name=by_lower_case[close[0]])
    if not choices:
        return phrase("none-defined")
    return phrase("choose-from", choices=listed(list(by_lower_case.values()), _MOST_CHOICES_SHOWN))
