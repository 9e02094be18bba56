"""Puts a run's files in place all together or not at all."""

import errno
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from playpress.base.diagnostics import InputError
from playpress.base.files import shown


class Outbox:
    """Holds files in a hidden folder beside their destination, where moving one in is atomic."""

    def __init__(self, folder: Path, staging: Path) -> None:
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

    def sweep(self, subfolder: str, pattern: str) -> None:
        """Remove the files like these that an earlier, longer run left. Call it after `put`."""
        for path in (self._folder / subfolder).glob(pattern):
            self._changes.setdefault(path, None)

    def deliver(self) -> None:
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
        spare = self._staging / f"earlier-{number}"
        try:
            os.link(target, spare)
        except FileNotFoundError:
            return None
        except OSError:
            # Memory sticks and some network drives have no links.
            if not target.is_file():
                return None
            shutil.copy2(target, spare)
        return spare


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
