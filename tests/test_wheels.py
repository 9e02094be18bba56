"""Users have no compiler, so all that playpress needs must come ready-built."""

import re
import tomllib
from pathlib import Path

import pytest
from packaging.markers import Marker
from packaging.tags import compatible_tags, cpython_tags
from packaging.utils import parse_wheel_filename

LOCK = tomllib.loads((Path(__file__).parents[1] / "uv.lock").read_text(encoding="utf-8"))
# Each machine's `sys.platform`, and a pattern for the platforms of its wheels.
MACHINES = {
    "Linux": ("linux", r"manylinux.*x86_64"),
    "Linux on Arm": ("linux", r"manylinux.*aarch64"),
    "Mac": ("darwin", r"macosx.*(arm64|universal2)"),
    "Intel Mac": ("darwin", r"macosx.*(x86_64|universal2)"),
    "Windows": ("win32", r"win_amd64"),
}


def locked(name, version=None, **_):
    """A package that is locked at several versions is asked for by its version."""
    return next(
        each for each in LOCK["package"] if each["name"] == name and version in (None, each["version"])
    )


def needs(package, environment):
    for need in package.get("dependencies", []):
        if "marker" not in need or Marker(need["marker"]).evaluate(environment):
            yield locked(**need)
            yield from needs(locked(**need), environment)


def has_wheel(package, python, platforms):
    files = [wheel["url"].rpartition("/")[2] for wheel in package.get("wheels", [])]
    offered = {tag for file in files for tag in parse_wheel_filename(file)[3]}
    here = [*{tag.platform for tag in offered if re.fullmatch(platforms, tag.platform)}, "any"]
    abi = "cp{}{}".format(*python)
    return not offered.isdisjoint([*cpython_tags(python, [abi], here), *compatible_tags(python, abi, here)])


@pytest.mark.parametrize("machine", MACHINES)
@pytest.mark.parametrize("minor", range(11, 16))
def test_every_dependency_has_a_wheel(machine, minor):
    system, platforms = MACHINES[machine]
    environment = {"sys_platform": system, "python_full_version": f"3.{minor}.0"}
    needed = {each["name"]: each for each in needs(locked("playpress"), environment)}
    assert "pillow" in needed
    assert {name for name in needed if not has_wheel(needed[name], (3, minor), platforms)} == set()
