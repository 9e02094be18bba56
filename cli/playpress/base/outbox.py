"""Puts a run's files in place all together or not at all."""

import errno
import os
import re
import shutil
import sys
from collections.abc import Hashable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from playpress.base.diagnostics import Diagnostic, InputError, warning
from playpress.base.files import folded, inputs, shown

_ANOTHER_FOLDER = "Write to another folder with --out."


class Outbox:
    """Holds files in a hidden folder beside their destination, where moving one in is atomic."""

    def __init__(self, folder: Path, staging: Path) -> None:
        self.warnings: list[Diagnostic] = []
        self._folder = folder
        self._staging = staging
        self._changes: dict[Path, Path | None] = {}

    def put(self, name: str, content: bytes) -> Path:
        """Stage a file, and give the path that it will have."""
        target, staged = self._folder / name, self._staging / str(len(self._changes))
        with _explaining(target), staged.open("wb") as file:
            file.write(content)
        self._changes[target] = staged
        return target

    def sweep(self, subfolder: str, names: str) -> None:
        """Remove what an earlier, longer run left. Call it after `put`.

        `names` is a regular expression for exactly the names that such a run writes.
        """
        left = self._others(subfolder, names)
        if not (read := _inputs_among(left)):
            self._changes |= dict.fromkeys(left)
        elif len(read) < len(left):
            # One of them is the user's own, so the others may be.
            message = f"this run reads {shown(read[0])}, so older pictures in that folder were left there"
            self.warnings.append(warning(message, hint=_ANOTHER_FOLDER))

    def warn_of_others(self, subfolder: str, names: str) -> None:
        """Like `sweep`, for names that the user's own files might have too, so that none can be removed."""
        if left := self._others(subfolder, names):
            more = f" and {len(left) - 1:,} more are" if len(left) > 1 else " is"
            hint = "If a piece was renamed or removed, delete its old pictures."
            self.warnings.append(warning(f"{shown(left[0])}{more} not from this run", hint=hint))

    def _others(self, subfolder: str, names: str) -> list[Path]:
        alike = (
            path for path in (self._folder / subfolder).glob("*") if re.fullmatch(names, path.name, re.ASCII)
        )
        left = sorted(path for path in alike if path not in self._changes and path.is_file())
        # Where capitals do not count, one of them may be a file of this run's.
        ours = {(folded(path.name), _identity(path)) for path in self._changes} if left else set()
        return [path for path in left if (folded(path.name), _identity(path)) not in ours]

    def deliver(self) -> None:
        if read := _inputs_among(list(self._changes)):
            raise InputError(
                f"this run reads {shown(read[0])}, and would write over it", hint=_ANOTHER_FOLDER
            )
        undo: list[tuple[Path, Path | None]] = []
        try:
            for target, staged in self._changes.items():
                with _explaining(target):
                    undo.append((target, self._spare_copy(target, len(undo))))
                    if staged:
                        target.parent.mkdir(parents=True, exist_ok=True)
                        staged.replace(target)
                    else:
                        target.unlink(missing_ok=True)
        except BaseException:
            for target, spare in undo:
                with suppress(OSError):
                    spare.replace(target) if spare else target.unlink()
            raise

    def _spare_copy(self, target: Path, number: int) -> Path | None:
        if not target.is_file():
            return None
        spare = self._staging / f"earlier-{number}"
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


def _inputs_among(paths: list[Path]) -> list[Path]:
    read = set(map(_identity, inputs())) - {None} if paths else set()
    return [path for path in paths if _identity(path) in read]


def _identity(path: Path) -> Hashable:
    """The same for each way to a file: through a link, or in other capitals."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    # Some network drives do not number their files.
    return status.st_dev, status.st_ino or os.path.normcase(os.path.realpath(path))


@contextmanager
def outbox(folder: Path) -> Iterator[Outbox]:
    """Files put in are delivered when the block ends without an error."""
    staging = folder / f".playpress-{os.urandom(6).hex()}"
    try:
        with _explaining(folder):
            staging.mkdir(parents=True)
        box = Outbox(folder, staging)
        yield box
        box.deliver()
    finally:
        shutil.rmtree(staging, ignore_errors=True)


@contextmanager
def _explaining(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EFBIG, errno.EDQUOT):
            hint = "Free some space on the disk, or choose another."
        elif isinstance(error, PermissionError) and os.path.isfile(path):  # noqa: PTH113
            hint = "Close it if a viewer has it open, or choose another folder."
        elif isinstance(error, IsADirectoryError):
            hint = "A folder has that name. Rename it, or choose another folder."
        else:
            hint = "Choose a folder that you can write in."
        raise InputError(f"cannot write {shown(path)}: {error.strerror or error}", hint=hint) from error
