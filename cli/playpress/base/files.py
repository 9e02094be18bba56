"""Finds the built-in data, and the files a layout names, which must stay inside its folder."""

import os
from pathlib import Path, PureWindowsPath

from playpress.base.diagnostics import InputError, LimitError, did_you_mean, quoted

BUILTIN_PREFIX = "builtin:"

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the data inside the package; a checkout has it at the top of the repository.
_DATA = _PACKAGE if (_PACKAGE / "layouts").is_dir() else _PACKAGE.parent.parent
LAYOUTS = _DATA / "layouts"
ASSETS = _DATA / "assets"


def shown(path: Path) -> str:
    """A path as messages give it: from the current folder when it is below it."""
    try:
        return str(path.absolute().relative_to(Path.cwd()))
    except (ValueError, OSError):
        return str(path)


def is_built_in(name: str) -> bool:
    return Path(name).absolute().is_relative_to(LAYOUTS)


def find(name: str, root: Path, start: Path | None = None) -> Path:
    """The file `name`, looked up from `start` (default `root`), inside `root` or the built-in assets."""
    if name.startswith(BUILTIN_PREFIX):
        name, root, start = name.removeprefix(BUILTIN_PREFIX), ASSETS, None
    if "://" in name:
        raise InputError(
            f"{quoted(name)} is a network address, and a layout fetches nothing",
            hint="Download the file into the layout's folder, and give its name.",
        )
    try:
        path = Path(os.path.realpath((start or root) / name.replace("\\", "/")))
        is_inside = path.is_relative_to(os.path.realpath(root)) or path.is_relative_to(ASSETS)
        if not is_inside or PureWindowsPath(name).drive:
            raise InputError(
                f"{quoted(name)} leads out of the layout's folder",
                hint=f"Copy the file itself (not a link to it) into {shown(root)}.",
            )
        if path.is_file():
            return path
        beside = [entry.name for entry in path.parent.iterdir()] if path.parent.is_dir() else []
    except (OSError, ValueError) as error:
        raise InputError(f"{quoted(name)} is not a usable file name", hint="Rename the file.") from error
    alike = sorted(entry for entry in beside if Path(entry).stem == path.stem or entry.endswith(path.suffix))
    hint = did_you_mean(path.name, alike) if alike else f"Put it in {shown(path.parent)}."
    raise InputError(f"there is no file {quoted(name)}", hint=hint)


def read_bytes(path: Path, most: int, kind: str) -> bytes:
    """A whole file of at most `most` bytes. `kind` names it in messages: "layout", "table"."""
    try:
        with path.open("rb") as file:
            content = file.read(most + 1)
    except FileNotFoundError:
        suffix = path.suffix or (".yaml" if kind == "layout" else ".csv")
        beside = sorted(e.name for e in path.parent.glob("*") if e.suffix == suffix)
        hint = did_you_mean(path.name, beside) if beside else "Check its name and folder."
        raise InputError(f"there is no {kind} {shown(path)}", hint=hint) from None
    except OSError as error:
        hint = "Name a file inside it." if path.is_dir() else "Close any program that has it open."
        raise InputError(f"cannot read the {kind} {shown(path)}: {error.strerror}", hint=hint) from error
    if len(content) > most:
        raise LimitError(
            f"the {kind} {shown(path)} is over the limit of {most / 1e6:g} MB",
            hint="Split it, or take out what is not printed.",
        )
    return content
