"""Talks to the terminal (safe text, colour, progress bars), and opens files and addresses for the user."""

import io
import os
import re
import sys
import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

import typer
from msgspec import Struct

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


class _Step(Struct, eq=False):
    doing: str
    total: int
    done: int = 0


# The steps under way, from the outermost.
_steps: list[_Step] = []


def progress(items: Collection[Item], doing: str) -> Iterator[Item]:
    """Shows a bar on a terminal only, and only once the work has proved to be slow."""
    with _bar_if_slow() if sys.stderr.isatty() and not _steps else nullcontext():
        _steps.append(step := _Step(doing, len(items)))
        try:
            for item in items:
                yield item
                step.done += 1
        finally:
            _steps.remove(step)


@contextmanager
def _bar_if_slow() -> Iterator[None]:
    """On a thread of its own, so that it moves during one long item too, such as a whole book."""
    is_over = threading.Event()
    timer = threading.Timer(_SECONDS_BEFORE_A_BAR, _show_bar, [is_over])
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
        is_over.set()
        timer.join()


def _show_bar(is_over: threading.Event) -> None:
    from rich.console import Console
    from rich.progress import Progress, SpinnerColumn

    columns = SpinnerColumn(), *Progress.get_default_columns()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        shown, task = None, bar.add_task("", visible=False)
        while not is_over.wait(0.1) and (steps := _steps.copy()):
            # The outermost step that has more than one item says most.
            step = next((each for each in steps if each.total > 1), steps[-1])
            if step is not shown:
                bar.remove_task(task)
                shown, task = step, bar.add_task(step.doing, total=step.total if step.total > 1 else None)
            bar.update(task, completed=step.done)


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
