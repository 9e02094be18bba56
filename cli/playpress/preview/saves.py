"""A project's files as each save left them, so that the last good one can still be drawn in any view."""

import os
import shutil
import tempfile
import weakref
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from playpress.art.raster import SUFFIXES

_RASTERS = frozenset(suffix for suffixes in SUFFIXES.values() for suffix in suffixes)

# A table may have any suffix, so what is listed is what a layout never reads.
_NEVER_READ = {
    *(".pdf", ".html", ".zip", ".log", ".bak", ".tmp", ".swp", ".part", ".crdownload", ".download"),
    *(".psd", ".ai", ".xcf", ".kra", ".afdesign", ".docx", ".pptx", ".mp4", ".mov"),
}
# A layout may lie in a folder of anything, such as Downloads.
MOST_BYTES = 50_000_000
_MOST_ENTRIES = 2000

Stamp = tuple[int, int, int]


def may_be_read(name: str) -> bool:
    """Whether a file or folder of this name may be part of a project."""
    is_scratch = name.startswith((".", "~$")) or name.endswith("~")
    return not is_scratch and Path(name).suffix.lower() not in _NEVER_READ


class Save:
    """Holds the files in memory, unless there are too many. What is unchanged since `before` is shared."""

    def __init__(self, folder: Path, before: "Save | None" = None) -> None:
        self._stamps = dict(islice(_entries(folder), _MOST_ENTRIES))
        self._folder = folder
        self._copy: Path | None = None
        self.contents: dict[Path, bytes] = {}
        size = sum(stamp[0] for stamp in self._stamps.values() if stamp)
        if len(self._stamps) < _MOST_ENTRIES and size <= MOST_BYTES:
            self._read(before)

    def has_rasters_of(self, other: "Save") -> bool:
        rasters = (path for path in other._stamps if path.suffix.lower() in _RASTERS)
        return all(self._stamps.get(path) == other._stamps[path] for path in rasters)

    def copy(self) -> Path | None:
        """A temporary folder of the files, which lasts as long as this does. None if they were not kept."""
        if self.contents and not self._copy:
            with suppress(OSError):
                self._copy = self._write()
        return self._copy

    def _read(self, before: "Save | None") -> None:
        stamps, contents = (before._stamps, before.contents) if before else ({}, {})
        for path, stamp in self._stamps.items():
            kept = contents.get(path)
            if kept is not None and stamps[path] == stamp:
                self.contents[path] = kept
            elif stamp:
                with suppress(OSError):
                    content = path.read_bytes()
                    self.contents[path] = kept if kept == content else content

    def _write(self) -> Path:
        temporary = tempfile.mkdtemp(prefix="playpress-preview-")
        weakref.finalize(self, shutil.rmtree, temporary, ignore_errors=True)
        copy = Path(temporary, self._folder.resolve().name)
        for path, content in self.contents.items():
            copied = copy / path.relative_to(self._folder)
            copied.parent.mkdir(parents=True, exist_ok=True)
            copied.write_bytes(content)
        return copy


def _entries(folder: Path) -> Iterator[tuple[Path, Stamp | None]]:
    """What is in the folder and below it. Only plain files have a stamp."""
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in (entry for entry in entries if may_be_read(entry.name)):
            status = entry.stat() if entry.is_file() else None
            yield Path(entry), status and (status.st_size, status.st_mtime_ns, status.st_ctime_ns)
            if entry.is_dir(follow_symlinks=False):
                yield from _entries(Path(entry))
