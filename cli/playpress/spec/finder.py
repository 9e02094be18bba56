"""Finds the tables and pictures that a layout names."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from playpress.base import files
from playpress.base.diagnostics import Diagnostic, InputError, Place


@dataclass(frozen=True)
class Finder:
    """`folder` is the user's, and `home` the layout's own. They differ where a folder extends a game."""

    folder: Path
    home: Path
    art: str = "."
    # The folder's own file for each of the game's that it replaces, and what is amiss with the others.
    stand_ins: Mapping[Path, Path] = field(default_factory=dict)
    warnings: tuple[Diagnostic, ...] = ()

    def table(self, name: str) -> Path:
        return self._own(files.find(name, self.home))

    def picture(self, name: str) -> Path:
        return self._own(self.original(name))

    def original(self, name: str) -> Path:
        """The picture that the layout was drawn for: in the art folder, and then from the layout's own."""
        if self.art == "." or ":" in name or Path(name).is_absolute():
            return files.find(name, self.home)
        try:
            return files.find(f"{self.art}/{name}", self.home)
        except InputError:
            with suppress(InputError):
                return files.find(name, self.home)
            raise

    def _own(self, path: Path) -> Path:
        if not (own := self.stand_ins.get(path)):
            return path
        try:
            return files.find(own.relative_to(self.folder).as_posix(), self.folder)
        except InputError as error:
            raise error.at(Place(files.shown(own))) from None
