"""Finds the tables and pictures that a layout names."""

from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from msgspec import Struct

from playpress.base import files
from playpress.base.diagnostics import Diagnostic, InputError, Place
from playpress.base.languages import tags
from playpress.spec.values import made_from

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")


class Finder(Struct, frozen=True, dict=True):
    """`folder` is the user's, and `home` the layout's own. They differ where a folder extends a game."""

    folder: Path
    home: Path
    art: str = "."
    language: str = ""
    # The folder's own file for each of the game's that it replaces, and what is amiss with the others.
    stand_ins: Mapping[Path, Path] = {}
    warnings: tuple[Diagnostic, ...] = ()

    def table(self, name: str) -> Path:
        return self._own(files.find(name, self.home))

    def picture(self, name: str) -> tuple[Path, Path]:
        """The picture to print, and the one that the layout was drawn for."""
        original = self._original(name)
        return self._own(original), original

    def _original(self, name: str) -> Path:
        """In the art folder, and then from the layout's own."""
        if self.art == "." or ":" in name or Path(name).is_absolute():
            return files.find(name, self.home)
        try:
            return files.find(made_from(f"{self.art}/{name}", [name]), self.home)
        except InputError:
            with suppress(InputError):
                return files.find(name, self.home)
            raise

    def _own(self, path: Path) -> Path:
        """What a user put in place of a file wins over the game's translation of it."""
        if own := self._translated(path, self.folder) or self.stand_ins.get(path):
            return _inside(self.folder, own)
        translated = self._translated(path, self.home)
        return _inside(self.home, translated) if translated else path

    def _translated(self, path: Path, folder: Path) -> Path | None:
        """`languages/es/words.csv` stands for `words.csv`, and so does `languages/es/words.xlsx`."""
        return self._translations[folder].get(_role(path))

    @cached_property
    def _translations(self) -> dict[Path, dict[tuple[str, bool], Path]]:
        return {folder: _translations_in(folder, self.language) for folder in {self.folder, self.home}}


def _translations_in(folder: Path, language: str) -> dict[tuple[str, bool], Path]:
    places = sorted((folder / tags.FOLDER).glob("*")) if language else []
    found = [
        path
        for tag in dict.fromkeys((language, tags.base_of(language)))
        for place in places
        if tags.tag_of(place.name) == tag
        for path in sorted(place.glob("*.*"))
    ]
    return {_role(path): path for path in reversed(found)}


def _role(path: Path) -> tuple[str, bool]:
    """Its name, and whether it is a table."""
    return files.folded(path.stem), path.suffix.lower() in TABLE_SUFFIXES


def _inside(folder: Path, path: Path) -> Path:
    try:
        return files.find(path.relative_to(folder).as_posix(), folder)
    except InputError as error:
        raise error.at(Place(files.shown(path))) from None
