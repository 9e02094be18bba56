"""Counts the saves in a project's folder."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import aclosing
from pathlib import Path

from watchfiles import Change, awatch

from playpress.base.files import ASSETS
from playpress.web.preview.snapshots import may_be_read

# Milliseconds. A save is over when the folder has been quiet for the first, or busy for the second.
_QUIET, _LONGEST = 30, 400
# How often to make sure that the folder is still the one being watched.
_RECHECK = 250


class Watcher:
    """Watches folders and not files, so it sees a save by rename, and a missing picture that turns up."""

    def __init__(self, folder: Path) -> None:
        self.revision = 0
        self._folder = folder.resolve()
        self._changed = asyncio.Event()
        self._stopped = asyncio.Event()

    async def run(self) -> None:
        try:
            await self._keep_watching()
        finally:
            # With no watch, the pages must not go on thinking that they are up to date.
            self.stop()

    async def _keep_watching(self) -> None:
        """The system's watch dies with its folder, which a sync tool may delete or move, and put back."""
        polling = None
        while not self._stopped.is_set():
            inode = self._inode()
            try:
                await self._watch(inode, polling)
            except (OSError, RuntimeError) as error:
                if inode == self._inode() and not isinstance(error, FileNotFoundError):
                    if polling:
                        raise
                    # The system has run out of watches, or has none for this disk.
                    polling = True
            # Listeners run only after the next watch has begun, so no save is missed between the two.
            self._next_revision()

    def stop(self) -> None:
        self._stopped.set()
        self._changed.set()

    async def revisions(self) -> AsyncIterator[int]:
        """The present revision, and then each later one until the watcher stops."""
        while not self._stopped.is_set():
            changed = self._changed
            yield self.revision
            await changed.wait()

    async def _watch(self, inode: int | None, polling: bool | None) -> None:
        """Returns when the folder goes, comes back or is replaced."""
        watch = awatch(
            *([ASSETS] if inode is None else [ASSETS, self._folder]),
            watch_filter=self._matters,
            step=_QUIET,
            debounce=_LONGEST,
            rust_timeout=_RECHECK,
            yield_on_timeout=True,
            stop_event=self._stopped,
            force_polling=polling,
            ignore_permission_denied=True,
        )
        async with aclosing(watch):
            async for changes in watch:
                # A new folder may be given the inode of the one just deleted.
                if (Change.deleted, str(self._folder)) in changes or self._inode() != inode:
                    return
                if changes:
                    self._next_revision()

    def _inode(self) -> int | None:
        try:
            return self._folder.stat().st_ino
        except OSError:
            return None

    def _next_revision(self) -> None:
        self.revision += 1
        self._changed.set()
        self._changed = asyncio.Event()

    def _matters(self, change: Change, name: str) -> bool:
        path = Path(name)
        top = next((top for top in (self._folder, ASSETS) if path.is_relative_to(top)), path.parent)
        # Polling reports a link that leads nowhere as deleted, every time.
        if (change == Change.deleted and path.is_symlink()) or (change == Change.modified and path.is_dir()):
            return False
        return all(map(may_be_read, path.relative_to(top).parts))
