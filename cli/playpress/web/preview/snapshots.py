"""A project's files as each save left them, so that the last good one can still be drawn in any view."""

import os
import shutil
import tempfile
import weakref
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from playpress.base import files
from playpress.base.diagnostics import InputError
from playpress.base.files import PICTURE_SUFFIXES

_RASTERS = set(PICTURE_SUFFIXES) - {".svg", ".svgz"}

# A table may have any suffix, so what is listed is what a layout never reads.
_NEVER_READ = {
    *(".html", ".zip", ".log", ".bak", ".tmp", ".swp", ".part", ".crdownload", ".download"),
    *(".psd", ".xcf", ".kra", ".afdesign", ".docx", ".pptx", ".mp4", ".mov"),
}
MOST_BYTES = 50_000_000
# A layout may lie in a folder of anything, such as Downloads.
_SMALL_FOLDER, _MOST_ENTRIES = 10_000_000, 500

Stamp = tuple[int, int, int]


def may_be_read(name: str) -> bool:
    """Whether a file or folder of this name may be part of a project."""
    is_scratch = name.startswith((".", "~$")) or name.endswith("~")
    return not is_scratch and Path(name).suffix.lower() not in _NEVER_READ


class Snapshot:
    """Holds in memory the whole of a small folder, and of a large one the files that redraws have read.

    What is unchanged since `before` is shared with it.
    """

    def __init__(self, folder: Path, before: "Snapshot | None") -> None:
        self.number: int = before.number + 1 if before else 0
        self.contents: dict[Path, bytes] = {}
        self._folder = folder.resolve()
        self._stamps: dict[Path, Stamp] = {}
        self._ever_read: set[Path] = before._ever_read if before else set()
        self._bytes_left = MOST_BYTES
        self._copy: Path | None = None
        self._read(_files_if_few(self._folder) or self._ever_read, before)

    def note_inputs(self, inputs: Iterable[Path]) -> None:
        own = {path for path in map(Path.resolve, inputs) if path.is_relative_to(self._folder)}
        self._ever_read |= own
        self._read(own - self._stamps.keys(), None)

    def has_rasters_of(self, other: "Snapshot") -> bool:
        rasters = (path for path in self._ever_read if path.suffix.lower() in _RASTERS)
        return all(self._stamps.get(path) == other._stamps[path] for path in rasters if path in other._stamps)

    def copy(self) -> Path | None:
        """A temporary folder of the files, which lasts as long as this does. None if they were too large."""
        if self._bytes_left >= 0 and not self._copy:
            with suppress(OSError):
                self._copy = self._write()
        return self._copy

    def _read(self, paths: Iterable[Path], before: "Snapshot | None") -> None:
        stamps, contents = (before._stamps, before.contents) if before else ({}, {})
        for path in paths:
            with suppress(OSError, InputError):
                # In the copy, a link out of the folder would be a plain file, and so would be read.
                files.check_inside(path, self._folder)
                status, held = path.stat(), contents.get(path)
                stamp = self._stamps[path] = status.st_size, status.st_mtime_ns, status.st_ctime_ns
                self._bytes_left -= status.st_size
                if self._bytes_left >= 0:
                    content = held if held and stamps[path] == stamp else path.read_bytes()
                    self.contents[path] = held if held == content else content

    def _write(self) -> Path:
        temporary = tempfile.mkdtemp(prefix="playpress-preview-")
        weakref.finalize(self, shutil.rmtree, temporary, ignore_errors=True)
        copy = Path(temporary, self._folder.name)
        for path, content in self.contents.items():
            copied = copy / path.relative_to(self._folder)
            copied.parent.mkdir(parents=True, exist_ok=True)
            copied.write_bytes(content)
        return copy


def _files_if_few(folder: Path) -> list[Path]:
    with suppress(OSError):
        entries = list(islice(_entries(folder), _MOST_ENTRIES))
        found = [entry for entry in entries if entry.is_file()]
        if len(entries) < _MOST_ENTRIES and sum(entry.stat().st_size for entry in found) <= _SMALL_FOLDER:
            return list(map(Path, found))
    return []


def _entries(folder: Path) -> Iterator[os.DirEntry[str]]:
    with os.scandir(folder) as entries:
        for entry in (entry for entry in entries if may_be_read(entry.name)):
            yield entry
            if entry.is_dir(follow_symlinks=False):
                yield from _entries(Path(entry))
