"""Finds the tables and pictures that a layout names."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from playpress.base import files
from playpress.base.diagnostics import InputError


@dataclass(frozen=True)
class Finder:
    folder: Path
    art: str

    def table(self, name: str) -> Path:
        return files.find(name, self.folder)

    def picture(self, name: str) -> Path:
        """In the art folder, and then from the layout's own."""
        if self.art == "." or ":" in name or Path(name).is_absolute():
            return files.find(name, self.folder)
        try:
            return files.find(f"{self.art}/{name}", self.folder)
        except InputError:
            with suppress(InputError):
                return files.find(name, self.folder)
            raise
