"""Fetches the runtime and the wheels through npm and uv or pip, from whatever registries they are set to use."""

import shutil
import subprocess
import sys
import tarfile
from base64 import b64encode
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from hashlib import sha256, sha512
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playpress.base.cache import cache_folder
from playpress.base.diagnostics import InputError
from playpress.base.wording import phrase

# These three go together, and the wheels are built for them.
PYODIDE, PYTHON, _PLATFORM = "314.0.8", "3.14", "pyemscripten_2026_0"
_UV_PLATFORM = f"--python-platform=wasm32-{_PLATFORM}"
WHEELS = Path(__file__).with_name("wheels.txt")
# Each package's version, and npm's `integrity` for it.
NPM_PACKAGES = {
    "pyodide": (
        PYODIDE,
        "74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ==",
    ),
    "fflate": (
        "0.8.4",
        "31zLjOeUJqsPvFbeH42HtJbWsD1yuoqmx8qkBr34rC7FbWbN8R8wdFydoXLcT2zM+LjOdXZxUQ6e7lcub5vuoQ==",
    ),
}
_LINES_SHOWN = 12


def npm_package(name: str) -> Path:
    """The folder of its files."""
    return _kept(name, str(NPM_PACKAGES[name]), partial(_unpack_from_npm, name))


def wheels() -> Path:
    """A folder with those of wheels.txt installed in it."""
    return _kept("wheels", WHEELS.read_text(encoding="utf-8") + _PLATFORM, _install_wheels)


def _kept(name: str, pin: str, fetch: Callable[[Path], None]) -> Path:
    """A folder appears in the cache whole or not at all."""
    folder = cache_folder() / "site" / f"{name}-{sha256(pin.encode()).hexdigest()[:12]}"
    if folder.is_dir():
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder.parent) as scratch:
            fetch(fetched := Path(scratch).absolute() / name)
            with suppress(OSError):  # Another build got there first.
                fetched.rename(folder)
        folder.stat()
    except OSError as error:
        raise InputError("cache-not-writable", path=folder, reason=error.strerror) from error
    return folder


def _unpack_from_npm(name: str, folder: Path) -> None:
    version, integrity = NPM_PACKAGES[name]
    command = [node_program("npm"), "pack", "--ignore-scripts", "--loglevel=error", f"{name}@{version}"]
    run(command, folder.parent, "download-failed", package=f"{name} {version}", program="npm")
    archive = folder.parent / f"{name}-{version}.tgz"
    if b64encode(sha512(archive.read_bytes()).digest()).decode() != integrity:
        raise InputError("download-differs", package=f"{name} {version}")
    with tarfile.open(archive) as package:
        for member in package:
            if content := package.extractfile(member):
                path = folder / member.name.removeprefix("package/")
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content.read())


def _install_wheels(folder: Path) -> None:
    command: list[str | Path]
    if (uv := shutil.which("uv")) and _knows_the_platform(uv):
        command = [uv, "pip", "install", "--python", sys.executable, "--link-mode=copy"]
        command.append(_UV_PLATFORM)
    elif find_spec("pip"):
        command = [sys.executable, "-m", "pip", "install", "--no-compile", f"--platform={_PLATFORM}_wasm32"]
    else:
        raise InputError("needs-uv-or-pip", hint=phrase("update-uv") if uv else None)
    command += ["--quiet", "--no-deps", "--only-binary=:all:", f"--python-version={PYTHON}"]
    command += ["--require-hashes", "-r", WHEELS, "--target", folder]
    run(
        command,
        folder.parent,
        "download-failed",
        package=WHEELS.name,
        program="uv" if command[0] == uv else "pip",
    )


def _knows_the_platform(uv: str) -> bool:
    return not subprocess.run([uv, "pip", "install", _UV_PLATFORM, "--help"], capture_output=True).returncode


def node_program(name: str) -> str:
    """`name` is node or npm."""
    if not (program := shutil.which(name)):
        raise InputError("needs-node", program=name)
    return program


def run(command: Sequence[str | Path], folder: Path, code: str, **arguments: Any) -> str:
    """What the program printed. If it fails, raises the problem `code` with the end of its output."""
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        # Node quotes the line that failed, which in minified code is the whole file.
        said = [line[:300] for line in done.stderr.strip().splitlines()[-_LINES_SHOWN:]]
        raise InputError(code, output="".join(f"\n  | {line}" for line in said), **arguments)
    return done.stdout
