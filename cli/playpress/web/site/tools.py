"""Finds and runs the programs that building a site needs."""

import shutil
import subprocess
from pathlib import Path

from playpress.base.diagnostics import InputError

_LINES_SHOWN = 12


def node_program(name: str) -> str:
    """`name` is node or npm."""
    if not (program := shutil.which(name)):
        raise InputError(
            f"building a site needs Node.js, and its program `{name}` was not found",
            hint="Install Node.js 20 or later. To use the page on this computer only, run `playpress app`.",
        )
    return program


def run(command: list[str | Path], folder: Path, doing: str, hint: str) -> str:
    """What the program printed."""
    done = subprocess.run(command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        # Node quotes the line that failed, which in minified code is the whole file.
        said = [line[:300] for line in done.stderr.strip().splitlines()[-_LINES_SHOWN:]]
        raise InputError("\n  | ".join([f"could not {doing}", *said]), hint=hint)
    return done.stdout
