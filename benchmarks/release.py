"""The last release, in an environment of its own with the libraries that it was locked to."""

import subprocess
import sys
from pathlib import Path

from measure import HERE

COMMIT = "a7c5a3a"


def install(folder: Path) -> str:
    """Gives its interpreter."""
    folder.mkdir()
    try:
        archive = subprocess.check_output(["git", "archive", COMMIT], cwd=HERE.parent)
        subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
        sync = ["uv", "sync", "-q", "--frozen", "--no-dev", "--no-active", "--python", sys.executable]
        subprocess.run(sync, cwd=folder, check=True)
    except (OSError, subprocess.CalledProcessError):
        raise SystemExit(
            f"The release could not be installed. It needs uv, and a clone that has the commit {COMMIT}."
        ) from None
    return str(folder / ".venv/bin/python")
