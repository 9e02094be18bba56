"""Finds the tables and pictures that a layout names."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from msgspec import Struct

from playpress.base import files
from playpress.base.diagnostics import Diagnostic, InputError, Place, at_place, in_field
from playpress.base.job import PictureChoice
from playpress.base.languages import tags
from playpress.base.wording import did_you_mean
from playpress.spec.values import made_from

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")


class Slot(Struct, frozen=True):
    """A place for a user's picture. `choice` is how the game's folder shows it, and `given` what the job asks for."""

    is_figure: bool
    choice: PictureChoice
    given: PictureChoice = PictureChoice()


class Found(Struct, frozen=True):
    """The picture to print, and the one that the layout was drawn for. Only a filled slot has a `choice`."""

    path: Path
    original: Path
    choice: PictureChoice | None = None
    is_figure: bool = False
    slot: str = ""

    @property
    def is_users(self) -> bool:
        return bool(self.choice) or self.path != self.original


class Finder(Struct, frozen=True, dict=True):
    """`folder` is the user's, and `home` the layout's own. They differ where a folder extends a game."""

    folder: Path
    home: Path
    art: str = "."
    language: str = ""
    # The folder's own file for each of the game's that it replaces, and warnings about those that replace nothing.
    replacements: Mapping[Path, Path] = {}
    warnings: tuple[Diagnostic, ...] = ()
    slots: Mapping[str, Slot] = {}
    # The files of the game's folder that may fill a slot.
    own_files: Sequence[Path] = ()

    def table(self, name: str) -> Path:
        return self._replaced(files.find(name, self.home))

    def picture(self, name: str) -> Found:
        """`name` is a file's, or one that `first_filled` gave."""
        return self._pictures.get(name) or self._pictures.setdefault(name, self._picture(name))

    @cached_property
    def _pictures(self) -> dict[str, Found]:
        return {}

    def _picture(self, name: str) -> Found:
        if own := self._users_picture(name):
            return self._found(name, own, own)
        original = self._original(name)
        slot = original.stem if original.stem in self.slots else ""
        return self._found(slot, self._users_picture(slot) or self._replaced(original), original)

    def first_filled(self, names: Sequence[str]) -> str:
        """The first slot, or other picture of the game's, for which the user has a picture of their own."""
        # A job's `hero` comes before a theme's `hero-red`.
        given = [name for name in names if name in self.slots and self.slots[name].given.file]
        filled = next(filter(self._users_picture, [*given, *names]), "")
        is_known = any(name in self.slots or name in files.stock_pictures() for name in names)
        if self.slots and not (filled or is_known):
            raise no_such_slot(names[0], self.slots)
        return filled

    def _found(self, name: str, path: Path, original: Path) -> Found:
        if not (slot := self.slots.get(name)) or not self._users_picture(name):
            return Found(path, original)
        # The folder's zoom and focus are for its own photo, so they are dropped if the job gives another.
        is_for_another = slot.given.file is not None and self._in_folder(name)
        choice = slot.given if is_for_another else slot.given.over(slot.choice)
        return Found(path, original, choice, slot.is_figure, name)

    def _users_picture(self, name: str) -> Path | None:
        if name not in self._users_pictures:
            given = self.slots[name].given.file if name in self.slots else None
            self._users_pictures[name] = self._in_folder(name) if given is None else _given(Path(given))
        return self._users_pictures[name]

    @cached_property
    def _users_pictures(self) -> dict[str, Path | None]:
        return {"": None}

    @cached_property
    def _own_files(self) -> dict[str, list[Path]]:
        by_name: dict[str, list[Path]] = {}
        for path in self.own_files:
            by_name.setdefault(files.folded(path.stem), []).append(path)
        return by_name

    def _in_folder(self, name: str) -> Path | None:
        if translated := self._translations[self.folder].get((name, False)):
            return _inside(self.folder, translated)
        named = self._own_files.get(name, [])
        # A drawing program's own file may lie beside the picture. Alone, it is reported as no picture.
        pictures = [path for path in named if path.suffix.lower() in files.PICTURE_SUFFIXES] or named
        own = [path for path in pictures if path.suffix.lower() not in TABLE_SUFFIXES]
        own = [path for path in own if not files.is_stock_picture(path)]
        if len(own) > 1:
            place = Place(files.shown(own[1]))
            raise InputError("replaced-twice", place, other=files.shown(own[0]), name=name)
        return _inside(own[0].parent, own[0]) if own else None

    def _original(self, name: str) -> Path:
        """Looks in the `art` folder first, and then in the layout's own folder."""
        if self.art == "." or ":" in name or Path(name).is_absolute():
            return files.find(name, self.home)
        try:
            return files.find(made_from(f"{self.art}/{name}", [name]), self.home)
        except InputError:
            with suppress(InputError):
                return files.find(name, self.home)
            raise

    def _replaced(self, path: Path) -> Path:
        """What a user put in place of a file wins over the game's translation of it."""
        if own := self._translated(path, self.folder) or self.replacements.get(path):
            return _inside(self.folder, own)
        translated = self._translated(path, self.home)
        return _inside(self.home, translated) if translated else path

    def _translated(self, path: Path, folder: Path) -> Path | None:
        """`languages/es/words.csv` stands for `words.csv`, and so does `languages/es/words.xlsx`."""
        return self._translations[folder].get(_match_key(path))

    @cached_property
    def _translations(self) -> dict[Path, dict[tuple[str, bool], Path]]:
        return {folder: _translations_in(folder, self.language) for folder in {self.folder, self.home}}


def no_such_slot(name: str, slots: Mapping[str, Slot]) -> InputError:
    return InputError("no-such-slot", hint=did_you_mean(name, slots) if slots else None, value=name)


def _translations_in(folder: Path, language: str) -> dict[tuple[str, bool], Path]:
    places = sorted((folder / tags.FOLDER).glob("*")) if language else []
    found = [
        path
        for tag in dict.fromkeys((language, tags.base_of(language)))
        for place in places
        if tags.tag_of(place.name) == tag
        for path in sorted(place.glob("*.*"))
    ]
    return {_match_key(path): path for path in reversed(found)}


def _match_key(path: Path) -> tuple[str, bool]:
    """Its name, and whether it is a table."""
    return files.folded(path.stem), path.suffix.lower() in TABLE_SUFFIXES


@in_field("pictures")
def _given(path: Path) -> Path:
    """A job's picture may be anywhere."""
    with at_place(Place(files.shown(path))):
        return files.find(path.resolve().name, path.resolve().parent)


def _inside(folder: Path, path: Path) -> Path:
    with at_place(Place(files.shown(path))):
        return files.find(path.relative_to(folder).as_posix(), folder)
