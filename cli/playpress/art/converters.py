"""The libraries that convert pictures: which are installed, and what to say when one is not."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from playpress.base.diagnostics import InputError

# Those that decide the result of each job, by the names that they are imported by.
READ_SVG = ("tinycss2", "cssselect2", "coloraide")
READ_PDF = ("pypdfium2", "typst", "pypdf", "PIL")
DRAW_SVG = ("typst", "pypdf")
PIXELS = ("PIL", "pi_heif", "pillow_heif")

_DISTRIBUTIONS = {"PIL": "pillow"}


@contextmanager
def converting(name: str) -> Iterator[None]:
    """A missing library becomes an error about the picture that needed it."""
    try:
        yield
    except ModuleNotFoundError as error:
        module = (error.name or "").partition(".")[0]
        if module not in (*READ_SVG, *READ_PDF, *DRAW_SVG, *PIXELS):
            raise
        library = _DISTRIBUTIONS.get(module, module)
        raise InputError(
            f"{name} is not among the ready-converted pictures, and {library}, which converts it, is not installed",
            hint="Print it with a full installation of playpress.",
        ) from error


@cache
def installed_version(module: str) -> str | None:
    """Read from a folder's name if possible: importing anything for it would slow a warm run."""
    distribution = _DISTRIBUTIONS.get(module, module)
    try:
        spec = find_spec(module)
    except ValueError:  # a stand-in, put in sys.modules by hand
        return None
    if not spec:
        return None
    if spec.origin and (versions := _versions_in(Path(spec.origin).parent.parent).get(distribution)):
        return " ".join(versions)
    from importlib.metadata import distributions

    return next((found.version for found in distributions(name=distribution)), None)


@cache
def _versions_in(folder: Path) -> dict[str, list[str]]:
    versions: dict[str, list[str]] = {}
    with suppress(OSError):
        for name in sorted(entry.name for entry in os.scandir(folder) if entry.name.endswith(".dist-info")):
            distribution, _, version = name.removesuffix(".dist-info").rpartition("-")
            versions.setdefault(distribution, []).append(version)
    return versions
