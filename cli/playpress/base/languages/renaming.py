"""Puts new names in place of a game's own words, in the sentences of one language."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from msgspec import Struct

from playpress.base.diagnostics import Place
from playpress.base.languages.language import Translation
from playpress.base.languages.nouns import COMPOUNDING, Noun, agreeing
from playpress.base.wording import Message

_PLACEHOLDER_OR_TAG = r"\{\w+\}|<[^<>]*>"
_LETTERS = re.compile(r"[^\W_]+")
_MARKS = "!?"


class Rename(Struct, frozen=True):
    """With no `new`, the word stays, and so does a shorter one inside it."""

    old: Noun
    new: Noun | None
    is_title: bool = False


class _Spelling(Struct, frozen=True):
    rename: Rename
    text: str
    is_plural: bool


class Renamer:
    def __init__(self, language: str, renames: Sequence[Rename]) -> None:
        self._language = language
        self._spellings: dict[tuple[str, ...], list[_Spelling]] = {}
        for rename in renames:
            for text, is_plural in ((rename.old.one, False), (rename.old.many, True)):
                if words := words_of(text):
                    self._spellings.setdefault(words, []).append(_Spelling(rename, text, is_plural))
        longest_first = sorted(self._spellings, key=lambda words: -len(" ".join(words)))
        patterns = (r"[ \xa0*·'’-]+".join(map(re.escape, words)) for words in longest_first)
        self._pattern = re.compile(f"{_PLACEHOLDER_OR_TAG}|({'|'.join(patterns) or '(?!)'})", re.IGNORECASE)

    def split(self, text: str) -> list[str]:
        """The text and the new names in it, by turns. A name is kept apart so that it can be escaped."""
        parts, position = list[str](), 0
        for found, spelling, new in self._renamed_in(text):
            old, before, end = spelling.rename.old, text[position : found.start()], found.end()
            name = _in_case_of(found[0], new.many if spelling.is_plural else new.one, spelling)
            if before[-1:].isalpha():
                name = name[:1].lower() + name[1:]
            # The article of "Katzenkarte" belongs to its last part.
            elif not re.match(r"-|\w{3}", text[end:]):
                before = agreeing(before, old, new, self._language, spelling.is_plural)
            mark = re.match(rf"\s?[{_MARKS}]", text[end:])
            if mark and (spelling.text.endswith(mark[0]) or name[-1] in _MARKS):
                end += mark.end()
            elif not mark and spelling.text[-1] not in _MARKS and text[end:].strip():
                # As a word in a sentence, "STOMP!" needs no mark of its own.
                name = name if spelling.rename.is_title else name.strip(f"¡¿ \xa0{_MARKS}") or name
            parts += before, name
            position = end
        return [*parts, text[position:]]

    def _renamed_in(self, text: str) -> Iterator[tuple[re.Match[str], _Spelling, Noun]]:
        for found in self._pattern.finditer(text):
            if not (alike := self._spellings.get(words_of(found[1] or ""))):
                continue
            # "KERSPLATT" may be a card and "Kersplatt" the game, so the same capitals come first.
            spelling = max(alike, key=lambda each: found[0] in each.text)
            starts, ends = not text[: found.start()][-1:].isalpha(), not text[found.end() :][:1].isalpha()
            in_compound = self._language in COMPOUNDING and (ends or (starts and found[0][0].isupper()))
            if (new := spelling.rename.new) and ((starts and ends) or in_compound):
                yield found, spelling, new


class Renaming(Struct, frozen=True):
    """What an extending folder calls things in one language. `title` is empty if the game keeps its own."""

    title: str = ""
    # The messages that are nothing but a name.
    whole: Mapping[Message, str] = {}
    # By the language file that a translation is from, or None for text as it is written.
    by_file: Mapping[Path | None, Renamer] = {}
    # The folder's kit.yaml, whose words are the user's own.
    own_file: str = ""

    def split(self, message: Message, translation: Translation, place: Place) -> list[list[str]]:
        """For each form, its text and the new names in it by turns."""
        if place.file == self.own_file or not (renamer := self.by_file.get(translation.file)):
            return [[form] for form in translation.forms]
        if message in self.whole:
            return [["", self.whole[message], ""]]
        return [renamer.split(form) for form in translation.forms]


NO_RENAMING = Renaming()


def words_of(text: str) -> tuple[str, ...]:
    return tuple(_LETTERS.findall(text.lower()))


def _in_case_of(found: str, name: str, spelling: _Spelling) -> str:
    if found.isupper():
        return name.upper()
    if spelling.rename.is_title:
        return name
    if found[0].isupper():
        return name[:1].upper() + name[1:]
    # "Dragon" for "Kitty" makes "dragon" for "kitty", but "T-Rex" keeps its capitals.
    is_plain = all(word[1:].islower() for word in name.split())
    return name.lower() if is_plain and spelling.rename.old.one[0].isupper() else name
