"""Counts the saves in a project's folder."""

import asyncio
from collections.abc import AsyncIterator
from pathlib import Path

from watchfiles import Change, awatch

from playpress.art.raster import SUFFIXES
from playpress.base.files import ASSETS

_INPUTS = {
    *(".yaml", ".yml", ".csv", ".tsv", ".tab", ".txt", ".md", ".xlsx", ".xlsm", ".xls", ".ods"),
    *(".svg", ".svgz", ".ttf", ".otf", ".ttc"),
    *(suffix for suffixes in SUFFIXES.values() for suffix in suffixes),
}
# Milliseconds. A save is over when the folder has been quiet for the first, or busy for the second.
_QUIET, _LONGEST = 30, 400


class Watcher:
    """Watches folders and not files, so it sees a save by rename, and a missing picture that turns up."""

    def __init__(self, folder: Path) -> None:
        self.revision = 0
        self._folders = folder.resolve(), ASSETS
        self._changed = asyncio.Event()
        self._stopped = asyncio.Event()

    async def run(self) -> None:
        try:
            await self._watch(polling=None)
        except (OSError, RuntimeError):
            # The system has run out of watches, or has none for this disk.
            await self._watch(polling=True)

    def stop(self) -> None:
        self._stopped.set()
        self._changed.set()

    async def revisions(self) -> AsyncIterator[int]:
        """The present revision, and then each later one until the watcher stops."""
        while not self._stopped.is_set():
            changed = self._changed
            yield self.revision
            await changed.wait()

    async def _watch(self, polling: bool | None) -> None:
        async for _ in awatch(
            *self._folders,
            watch_filter=self._matters,
            step=_QUIET,
            debounce=_LONGEST,
            stop_event=self._stopped,
            force_polling=polling,
            ignore_permission_denied=True,
        ):
            self.revision += 1
            self._changed.set()
            self._changed = asyncio.Event()

    def _matters(self, change: Change, name: str) -> bool:
        path = Path(name)
        inside = next((path.relative_to(top) for top in self._folders if path.is_relative_to(top)), path)
        if any(part.startswith((".", "~$")) for part in inside.parts):
            return False
        # A name with no suffix may be a folder of art, moved in or out whole.
        return path.suffix.lower() in _INPUTS or (not path.suffix and change != Change.modified)
