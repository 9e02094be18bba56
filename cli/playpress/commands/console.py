"""Talks to the terminal (safe text, colour, progress bars), and opens files and addresses for the user."""

import io
import os
import re
import sys
import time
from collections.abc import Collection, Iterator
from itertools import chain
from pathlib import Path

import typer

from playpress.base.diagnostics import Diagnostic
from playpress.base.progress import Item

HELP = ("-h", "--help", "--help-all")
# In the help of a flag that is for one player with a name after it, and for everyone without.
ANY_PLAYER = "[NAME]"

# Control characters, and the marks that reorder a line, would let a user's text rewrite the screen.
_UNSAFE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_SECONDS_BEFORE_A_BAR = 0.4


def escape_unprintable() -> None:
    """A console that cannot show a letter gets its escape code, and not a crash."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def say(text: str = "", colour: str | None = None, *, bold: bool = False, err: bool = False) -> None:
    safe = _UNSAFE.sub(lambda found: repr(found[0])[1:-1], text)
    is_plain = os.environ.get("NO_COLOR") or not (colour or bold)
    typer.echo(safe if is_plain else typer.style(safe, fg=colour, bold=bold), err=err)


def show_problem(problem: Diagnostic) -> None:
    place = problem.place
    where = f"{place}: " if place else ""
    say(
        f"{problem.severity}: {where}{problem.message}",
        "red" if problem.severity == "error" else "yellow",
        err=True,
    )
    if place and place.text:
        say(f"  | {place.text}", err=True)
    if problem.context:
        say(f"  {problem.context}", err=True)
    if problem.hint:
        say(f"  {problem.hint}", err=True)


def progress(items: Collection[Item], doing: str) -> Iterator[Item]:
    """Shows a bar on a terminal only, and only once the work has proved to be slow."""
    remaining = iter(items)
    if not sys.stderr.isatty():
        yield from remaining
        return
    deadline = time.monotonic() + _SECONDS_BEFORE_A_BAR
    for done, item in enumerate(remaining):
        if time.monotonic() > deadline:
            yield from _with_bar(chain([item], remaining), doing, done, len(items))
            return
        yield item


def _with_bar(items: Iterator[Item], doing: str, done: int, total: int) -> Iterator[Item]:
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(doing, total=total, completed=done)
        for item in items:
            yield item
            bar.advance(task)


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
