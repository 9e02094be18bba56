"""The language that one game is printed in, and what its translations must keep of the original."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from playpress.base import files
from playpress.base.diagnostics import Diagnostic, Findings, InputError, Place, error
from playpress.base.languages import tags
from playpress.base.languages.po_files import read_catalogue
from playpress.base.wording import PLACEHOLDER, Message, phrase

_TAG = re.compile(r"</?[^\W\d][^<>]*>")


class Translation(NamedTuple):
    forms: tuple[str, ...]
    form_for: Callable[[float], int] = lambda count: int(count != 1)
    file: Path | None = None


class Language:
    """With no `tag`, everything stays as it is written. The first of `paths` to have an entry wins."""

    def __init__(
        self,
        tag: str = "",
        paths: Sequence[Path] = (),
        written: str = tags.SOURCE,
        findings: Findings | None = None,
    ) -> None:
        self.tag, self.paths = tag, tuple(paths)
        self._written = written
        self._findings = findings or Findings()
        self._catalogues = list(map(read_catalogue, paths))
        self._findings.add(*(problem for each in self._catalogues for problem in each.warnings))
        self._found: dict[Message, Translation] = {}

    @property
    def note(self) -> str:
        return next((each.note for each in self._catalogues if each.note is not None), "")

    def has(self, message: Message) -> bool:
        return any(message in each.entries and each.entries[message].forms for each in self._catalogues)

    def translation(self, message: Message, place: Place | None = None, about: str = "") -> Translation:
        """`place` is where a layout has the message, and `about` is a comment for its translator."""
        if message not in self._found:
            self._found[message] = self._look_up(message, place)
        return self._found[message]

    def say(self, message: Message, **values: object) -> str:
        """One of the engine's own phrases."""
        text = self.translation(message).forms[0]
        return PLACEHOLDER.sub(lambda found: str(values[found[1]]), text)

    def _look_up(self, message: Message, place: Place | None) -> Translation:
        for path, catalogue in zip(self.paths, self._catalogues, strict=True):
            if (entry := catalogue.entries.get(message)) and entry.forms:
                if wrong := list(faults(message, entry.forms, entry.place)):
                    raise InputError.of(wrong)
                return Translation(entry.forms, catalogue.form_for, path)
        if self.tag:
            written = self._written if place and not files.is_built_in(place.file) else tags.SOURCE
            # A file for another region's spelling holds only what differs.
            if tags.base_of(written) != tags.base_of(self.tag):
                file = Place(files.shown(self.paths[0])) if self.paths else None
                self._findings.warn("language-has-gaps", file, language=self.tag)
        return Translation(message.forms)


AS_WRITTEN = Language()


def chosen(tag: str, is_asked: bool, folders: Sequence[Path], written: str, findings: Findings) -> Language:
    """For the game in `folders`: its own, and that of any game which it extends."""
    own, engine = tags.files_for(tag, folders), tags.files_for(tag, [tags.ENGINE])
    if own:
        return Language(tag, list(dict.fromkeys([*own, *engine])), written, findings)
    if not is_asked:
        return AS_WRITTEN
    if tags.base_of(tag) == tags.base_of(written):
        return Language(written if "-" in written else tag, engine, written, findings)
    if not tags.is_built_in(tag):
        raise tags.unknown(tag, *folders)
    languages = tags.languages_in(*folders, written=written)
    findings.warn("language-missing", Place(files.shown(folders[0])), language=tag, languages=languages)
    return AS_WRITTEN


def faults(message: Message, forms: Sequence[str], place: Place) -> Iterator[Diagnostic]:
    source = " ".join(message.forms)
    names, tags = _placeholders(source), _tags(source)
    for form in forms:
        for name in sorted(_placeholders(form) - names):
            hint = None if names else phrase("has-no-placeholders")
            yield error("translation-unknown-placeholder", place, hint=hint, value=name, names=sorted(names))
        if _has_stray_brace(form) and not _has_stray_brace(source):
            yield error("translation-stray-brace", place)
        for tag in sorted(_tags(form) - tags):
            yield error("translation-unknown-tag", place, value=tag)
        for tag in sorted(tags):
            if tag[1] == "/" and form.count(tag) != len(re.findall(rf"<{re.escape(tag[2:-1])}\b", form)):
                yield error("translation-unpaired-tag", place, value=tag)
    # One plural form may spell its number out.
    for name in sorted(names - _placeholders(" ".join(forms))):
        yield error("translation-lacks-placeholder", place, value=name)


def _has_stray_brace(text: str) -> bool:
    return bool(re.search("[{}]", PLACEHOLDER.sub("", text)))


def _placeholders(text: str) -> set[str]:
    return {found[0] for found in PLACEHOLDER.finditer(text)}


def _tags(text: str) -> set[str]:
    return set(_TAG.findall(text))
