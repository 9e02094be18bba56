"""Which version of a library is installed."""

import os
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

_DISTRIBUTIONS = {"PIL": "pillow", "yaml": "pyyaml"}


def distribution_of(module: str) -> str:
    return _DISTRIBUTIONS.get(module, module)


@cache
def installed_version(module: str) -> str | None:
    """Read from a folder's name if possible: importing anything for it would slow a warm run."""
    distribution = distribution_of(module)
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
            distribution, _, version = name.lower().removesuffix(".dist-info").rpartition("-")
            versions.setdefault(distribution, []).append(version)
    return versions
