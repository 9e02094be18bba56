"""Puts a run's files in place, all together or not at all.

playpress replaces or removes only what it can tell that it wrote. Every command writes through here.
"""

import errno
import json
import os
import shutil
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from tempfile import SpooledTemporaryFile
from typing import IO

from playpress.base import seals
from playpress.base.diagnostics import Diagnostic, InputError, error
from playpress.base.files import check_inside, inputs, shown
from playpress.base.wording import Phrase, phrase

LIST = "playpress-files.json"

_MOST_IN_MEMORY = 50_000_000
_STAGING = ".playpress-"
# A staging folder that has not changed for this long was left by a crash.
_ABANDONED_SECONDS = 60


class Outbox:
    """Collects files until `deliver`. `put`, `give` and `update` return the path that the file will have."""

    def __init__(self, folder: Path, spool: IO[bytes], force: bool, listed: bool) -> None:
        self._folder, self._spool, self._force, self._listed = folder, spool, force, listed
        # Where each file's content is in the spool.
        self._extents: dict[Path, tuple[int, int]] = {}
        self._checksums: dict[Path, str] = {}
        self._sealed: set[Path] = set()
        self._updated: set[Path] = set()

    def put(self, name: str, content: bytes, note: str = "") -> Path:
        """A result, which a later run may replace. `seals.note_in` gives the `note` back.

        If it is in a subfolder, earlier results there with the same suffix are removed.
        """
        target = self._folder / name
        self._checksums[target] = _checksum(content)
        if self._listed or not seals.can_seal(target):
            return self._hold(target, content)
        self._sealed.add(target)
        return self._hold(target, seals.sealed(target, content, note))

    def give(self, name: str, content: bytes) -> Path:
        """A file for the user to edit, which is theirs from now on."""
        self._checksums[self._folder / name] = _checksum(content)
        return self._hold(self._folder / name, content)

    def update(self, name: str, content: bytes) -> Path:
        """A file of the user's that the caller has read, and whose new `content` keeps all of their work."""
        check_inside(path := self._folder / name, self._folder)
        target = Path(os.path.realpath(path)) if path.is_symlink() else path
        self._updated.add(self._hold(target, content))
        return path

    def _hold(self, target: Path, content: bytes) -> Path:
        with _explaining(target):
            self._extents[target] = self._spool.tell(), self._spool.write(content)
        return target

    def deliver(self) -> None:
        if self._listed:
            names = {
                path.relative_to(self._folder).as_posix(): each for path, each in self._checksums.items()
            }
            text = json.dumps({"files": names}, indent=1, sort_keys=True)
            self._hold(self._folder / LIST, seals.sealed(Path(LIST), text.encode()))
        for parent in {target.parent for target in self._extents}:
            check_inside(parent, self._folder)
        if not self._force and (refusals := list(self._refusals())):
            raise InputError.of(refusals)
        with _explaining(self._folder):
            stale = list(self._stale())
        with _staging(self._folder) as staging:
            changes: dict[Path, Path | None] = dict.fromkeys(stale)
            for number, (target, (start, size)) in enumerate(self._extents.items()):
                changes[target] = staged = staging / str(number)
                with _explaining(target):
                    self._spool.seek(start)
                    staged.write_bytes(self._spool.read(size))
            _swap(changes, staging)

    def _refusals(self) -> Iterator[Diagnostic]:
        for target in self._extents:
            # A folder is never replaced, and `_swap` reports it.
            with _explaining(target):
                if os.path.lexists(target) and not target.is_dir() and (reason := self._why_kept(target)):
                    yield error("file-in-the-way", path=shown(target), reason=reason)

    def _why_kept(self, path: Path) -> Phrase | None:
        """None for a file that may be replaced or removed."""
        mode = path.lstat().st_mode
        if not stat.S_ISREG(mode):
            return phrase("kept-as-a-link")
        if not mode & stat.S_IWUSR:
            return phrase("kept-as-read-only")
        if path in self._updated:
            return None
        if Path(os.path.realpath(path)) in inputs():
            return phrase("kept-as-an-input")
        content = path.read_bytes()
        if seals.note_in(path, content) is not None:
            return None
        # A file is also safe to replace if the site's list has it, or if it already has the new content.
        if _checksum(content) in (self._earlier_list.get(path), self._checksums.get(path)):
            return None
        return phrase("kept-as-not-ours")

    def _stale(self) -> Iterator[Path]:
        """What an earlier run wrote, and this one does not."""
        kinds = {(path.parent, path.suffix) for path in self._sealed if path.parent != self._folder}
        earlier = [path for folder, suffix in kinds for path in folder.glob(f"*{suffix}")]
        for path in sorted({*earlier, *self._earlier_list} - self._extents.keys()):
            with suppress(OSError, InputError):
                check_inside(path, self._folder)
                if not self._why_kept(path):
                    yield path

    @cached_property
    def _earlier_list(self) -> dict[Path, str]:
        path = self._folder / LIST
        if not (self._listed and path.is_file()) or seals.note_in(path, content := path.read_bytes()) is None:
            return {}
        return {self._folder / name: each for name, each in json.loads(content)["files"].items()}


@contextmanager
def outbox(folder: Path, *, force: bool = False, listed: bool = False) -> Iterator[Outbox]:
    """Files put in are delivered when the block ends without an error.

    `force` replaces whatever file is in the way. With `listed`, the files carry no seals, and one sealed
    `LIST` names them all: it is for a site, whose files are of any format.
    """
    with _explaining(folder):
        folder.mkdir(parents=True, exist_ok=True)
    # It has no name on the disk, so a run that is killed leaves nothing behind.
    spool = SpooledTemporaryFile(_MOST_IN_MEMORY, dir=str(folder))  # noqa: SIM115
    try:
        box = Outbox(folder, spool, force, listed)
        yield box
        box.deliver()
    finally:
        # On a full disk, closing fails too.
        with suppress(OSError):
            spool.close()


def _checksum(content: bytes) -> str:
    return sha256(content).hexdigest()


@contextmanager
def _staging(folder: Path) -> Iterator[Path]:
    """A hidden folder beside the destination, from where moving a file in is atomic."""
    staging = folder / f"{_STAGING}{os.urandom(6).hex()}"
    try:
        with _explaining(folder):
            staging.mkdir()
        for other in folder.glob(_STAGING + "[0-9a-f]" * 12):
            with suppress(OSError):
                if staging.stat().st_mtime - other.stat().st_mtime > _ABANDONED_SECONDS:
                    shutil.rmtree(other)
        yield staging
    finally:
        shutil.rmtree(staging, ignore_errors=True)


def _swap(changes: dict[Path, Path | None], staging: Path) -> None:
    """Removals come first: on a case-insensitive disk, one may have the same name as a new file."""
    undo: list[tuple[Path, Path | None]] = []
    try:
        for target, staged in changes.items():
            with _explaining(target):
                undo.append((target, _spare_copy(target, staging / f"earlier-{len(undo)}")))
                if staged:
                    target.parent.mkdir(parents=True, exist_ok=True)
                    _pass_on_permissions(target, staged)
                    staged.replace(target)
                else:
                    target.unlink(missing_ok=True)
    except BaseException:
        for target, spare in reversed(undo):
            with suppress(OSError):
                spare.replace(target) if spare else target.unlink()
        raise


def _pass_on_permissions(target: Path, staged: Path) -> None:
    """A private file stays private. Windows would not replace a read-only one, which `force` may ask for."""
    with suppress(OSError):
        mode = target.stat().st_mode
        staged.chmod(mode | stat.S_IWUSR)
        if not (mode & stat.S_IWUSR or target.is_symlink()):
            target.chmod(mode | stat.S_IWUSR)


def _spare_copy(target: Path, spare: Path) -> Path | None:
    if not target.is_file():
        return None
    # Windows would not let go of a link to a file that a viewer has open. A browser has no links,
    # and nor have memory sticks and some network drives.
    if sys.platform != "win32" and hasattr(os, "link"):
        with suppress(OSError):
            os.link(target, spare)
            return spare
    # Not `copy2`: Windows would not remove the copy of a read-only file either.
    before = target.stat()
    shutil.copyfile(target, spare)
    with suppress(OSError):
        os.utime(spare, ns=(before.st_atime_ns, before.st_mtime_ns))
    return spare


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EFBIG, errno.EDQUOT):
            raise InputError("disk-full", file=path.name) from error
        hint = phrase("rename-the-folder") if isinstance(error, IsADirectoryError) else None
        if isinstance(error, PermissionError) and os.path.isfile(path):  # noqa: PTH113
            hint = phrase("close-the-viewer")
        raise InputError(
            "cannot-write", hint=hint, path=shown(path), reason=error.strerror or str(error)
        ) from error
