"""Finds the built-in data, and the files a layout names, which must stay inside its folder."""

import errno
import filecmp
import os
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path, PureWindowsPath

from playpress.base.diagnostics import InputError, LimitError, Place
from playpress.base.wording import did_you_mean, phrase

BUILTIN_PREFIX = "builtin:"
KIT = "kit.yaml"
PICTURE_FORMATS = {
    "SVG": (".svg", ".svgz"),
    "PDF": (".pdf",),
    "PNG": (".png",),
    "JPEG": (".jpg", ".jpeg", ".jpe", ".jfif"),
    "WEBP": (".webp",),
    "AVIF": (".avif",),
    "HEIF": (".heic", ".heif"),
    "TIFF": (".tif", ".tiff"),
    "BMP": (".bmp",),
    "GIF": (".gif",),
    "PPM": (".ppm", ".pam"),
}
PICTURE_SUFFIXES = tuple(suffix for suffixes in PICTURE_FORMATS.values() for suffix in suffixes)

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the data inside the package; a checkout has it at the top of the repository.
_DATA = _PACKAGE if (_PACKAGE / "layouts").is_dir() else _PACKAGE.parent.parent
LAYOUTS = _DATA / "layouts"
ASSETS = _DATA / "assets"

_inputs: ContextVar[set[Path]] = ContextVar("inputs")


class MissingFileError(InputError):
    """A file that a layout names is not there, which a draft can do without."""


@contextmanager
def guarding_inputs() -> Iterator[None]:
    """Makes a function or a block one run: no outbox in it replaces or removes a file that it reads."""
    token = _inputs.set(inputs())
    try:
        yield
    finally:
        _inputs.reset(token)


def inputs() -> set[Path]:
    """What `find` and `read_bytes` have met in this run. Outside a run, nothing is remembered."""
    return _inputs.get(set())


def folded(name: str) -> str:
    """Equal for names that Windows or macOS would take for one file's."""
    return unicodedata.normalize("NFD", name).casefold()


def shown(path: Path) -> str:
    """A path as messages give it: from the current folder when it is below it."""
    try:
        return str(path.absolute().relative_to(Path.cwd()))
    except (OSError, ValueError):
        return str(path)


def folder_shown(folder: Path) -> str:
    """For the end of a sentence, where "." would not be understood."""
    return str(folder.absolute()) if shown(folder) == "." else shown(folder)


def is_built_in(name: str) -> bool:
    return Path(name).absolute().is_relative_to(LAYOUTS)


def originals_of(path: Path) -> list[Path]:
    """The built-in pictures that have its name."""
    return stock_pictures().get(path.stem, []) if path.suffix == ".svg" else []


def is_stock_picture(path: Path) -> bool:
    """Whether it is one of the built-in assets, or an unchanged copy of one."""
    return path.is_relative_to(ASSETS) or any(
        filecmp.cmp(path, ours, shallow=False) for ours in originals_of(path)
    )


@cache
def stock_pictures() -> dict[str, list[Path]]:
    """By their stems. Two games may each have one of a name."""
    found: dict[str, list[Path]] = {}
    for path in sorted(ASSETS.glob("*/*.svg")):
        found.setdefault(path.stem, []).append(path)
    return found


def built_in_pictures() -> list[Path]:
    """All that the built-in games and their themes can print."""
    return sorted(
        path for path in (*ASSETS.glob("*/*.svg"), *LAYOUTS.rglob("*.svg")) if path.parent.name != "page"
    )


def check_inside(path: Path, folder: Path) -> None:
    """Refuse a path that leads out of its folder through a link. A game's folder may come from anyone."""
    if folder.is_relative_to(LAYOUTS):
        return
    if not Path(os.path.realpath(path)).is_relative_to(Path(os.path.realpath(folder))):
        raise InputError("link-leads-out", path=shown(path), folder=folder_shown(folder))


def find(name: str, root: Path, start: Path | None = None) -> Path:
    """The file `name`, looked up from `start` (default `root`), inside `root` or the built-in assets.

    Capitals and the encoding of accents matter only between two files, so every system finds the same one.
    """
    if name.startswith(BUILTIN_PREFIX):
        name, root, start = name.removeprefix(BUILTIN_PREFIX), ASSETS, None
    if "://" in name:
        raise InputError("network-address", value=name)
    try:
        path = (start or root) / name.replace("\\", "/")
        # Following links is slow, and our own pictures have none.
        if root is not ASSETS or ".." in name or not path.is_relative_to(ASSETS):
            path = Path(os.path.realpath(path))
        top = ASSETS if path.is_relative_to(ASSETS) else Path(os.path.realpath(root))
        if not (is_there := path.is_file()) and path.is_relative_to(top):
            path = _spelt_otherwise(path, top, name) or path
        if not (path.is_relative_to(top) or path.is_relative_to(ASSETS)) or PureWindowsPath(name).drive:
            raise InputError("file-outside-folder", value=name, folder=folder_shown(root))
        if is_there or path.is_file():
            inputs().add(path)
            return path
        raise _missing(name, path)
    except (OSError, ValueError) as error:
        raise InputError("bad-file-name", value=name) from error


def _missing(name: str, path: Path) -> MissingFileError:
    beside = path.parent.glob("*")
    alike = sorted(each.name for each in beside if each.stem == path.stem or each.name.endswith(path.suffix))
    hint = did_you_mean(path.name, alike) if alike else None
    return MissingFileError("file-not-found", hint=hint, value=name, folder=folder_shown(path.parent))


def _spelt_otherwise(path: Path, top: Path, name: str) -> Path | None:
    matches = [top]
    for part in map(folded, path.relative_to(top).parts):
        folders = filter(Path.is_dir, matches)
        matches = [entry for folder in folders for entry in folder.iterdir() if folded(entry.name) == part]
    found = sorted({Path(os.path.realpath(match)) for match in matches if match.is_file()})
    if len(found) > 1:
        raise InputError("ambiguous-file-name", value=name, first=shown(found[0]), second=shown(found[1]))
    return found[0] if found else None


def read_bytes(path: Path, most: int) -> bytes:
    """A whole file of at most `most` bytes."""
    inputs().add(path)
    try:
        with path.open("rb") as file:
            # Asking for `most` at once would reserve that much. A pipe, though, has no size to go by.
            size = min(os.fstat(file.fileno()).st_size, most)
            content = file.read(size + 1)
            if len(content) > size:
                content += file.read(most - size)
    except FileNotFoundError:
        raise _missing(path.name, path) from None
    except OSError as error:
        hint = phrase("name-a-file-inside") if path.is_dir() else None
        if error.errno == errno.ELOOP:
            hint = phrase("replace-looping-link")
        raise InputError("cannot-read", hint=hint, path=shown(path), reason=error.strerror) from error
    if len(content) > most:
        raise LimitError("file-too-large", Place(shown(path)), most=most / 1e6)
    return content


def built_in_games() -> list[str]:
    """Each folder of `layouts/` that has a kit.yaml."""
    return sorted(path.parent.name for path in LAYOUTS.glob(f"*/{KIT}"))
