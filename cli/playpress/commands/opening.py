"""Hands a file, a folder or a web address to the program that the user has for it."""

import os
import sys
from pathlib import Path

import typer

from playpress.commands.console import say


def open_path(path: Path) -> None:
    if not _launched(str(path.absolute())):
        say(f"warning: found no viewer for {path}; open it yourself", "yellow", err=True)


def open_address(address: str) -> None:
    """Returns at once: a browser may not until it is closed, and it needs the server running."""
    import threading

    threading.Thread(target=_launched, args=(address,), daemon=True).start()


def _launched(target: str) -> bool:
    try:
        if sys.platform == "win32":
            # typer runs `start` as a program, but it is a command of the shell.
            os.startfile(target)
            return True
        return typer.launch(target) == 0
    except OSError:
        return False
