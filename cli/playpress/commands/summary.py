"""Ends a run: what was written and how to print it, or what went wrong."""

import json
import os
import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path
from typing import Any

import typer

from playpress.base.diagnostics import Diagnostic, InputError
from playpress.base.report import MOST_CODES_NAMED, Changed, Report, WrittenFile
from playpress.base.settings import PrintSettings
from playpress.base.wording import ENGLISH, listed, phrase
from playpress.commands.console import open_address, open_path, say, show_problem

_MOST_PROBLEMS_SHOWN = 30
_MOST_LISTED = 6
_MOST_NAMES_SHOWN = 60
_PEOPLE = ("names", "roster", "pupils")


@contextmanager
def reporting_errors(as_json: bool) -> Iterator[None]:
    """Turn a problem with the input into messages and exit status 1."""
    try:
        try:
            yield
        except MemoryError:
            raise InputError("out-of-memory") from None
        except ImportError as error:
            hint = phrase("install-visual-cpp") if "DLL" in str(error) else None
            raise InputError("broken-library", hint=hint, reason=str(error)) from None
    except InputError as error:
        show_problems(error.diagnostics)
        if as_json:
            print_json(problems_as_json(error.diagnostics))
        raise typer.Exit(1) from None


def plural(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def show_problems(problems: Sequence[Diagnostic], most: int | None = _MOST_PROBLEMS_SHOWN) -> None:
    # If some must be left off, errors come first.
    is_long = most is not None and len(problems) > most
    for problem in sorted(problems, key=lambda problem: is_long and problem.severity != "error")[:most]:
        show_problem(problem)
    if most and is_long:
        say(f"... and {len(problems) - most:,} more. --json lists them all.", err=True)


def problems_as_json(problems: Sequence[Diagnostic]) -> dict[str, Any]:
    warnings = tuple(problem for problem in problems if problem.severity == "warning")
    errors = [problem.as_json() for problem in problems if problem.severity == "error"]
    return {**Report(problems=warnings).as_json(), "errors": errors}


def print_json(report: dict[str, Any]) -> None:
    typer.echo(json.dumps(report))


def finish(report: Report, settings: PrintSettings | None, as_json: bool, open_it: bool) -> None:
    show_problems(report.warnings)
    if as_json:
        print_json(report.as_json())
    else:
        _summarise(report, settings)
    if open_it:
        for path, _ in _by_folder(report.files):
            open_path(path)


def announcing(where: str, advice: str, as_json: bool, open_it: bool | None) -> Callable[[str], None]:
    """What a server calls with its address, once it is ready."""

    def ready(address: str) -> None:
        if as_json:
            print_json({**Report().as_json(), "url": address})
        else:
            say(f"{where} {address}", bold=True)
            say(f"{advice} Press Ctrl-C to stop.")
        if sys.stdout.isatty() if open_it is None else open_it:
            open_address(address)

    return ready


def _summarise(report: Report, settings: PrintSettings | None) -> None:
    of_pupils = Report(problems=tuple(each for each in report.problems if each.field in _PEOPLE)).notes
    if report.is_known_class:
        since = "with these changes:" if of_pupils else "the same as last time."
        say(f"{plural(len(report.names), 'name')}, {since}")
    elif report.names:
        say(f"{plural(len(report.names), 'name')}: {listed(report.names, _MOST_NAMES_SHOWN)}")
    for text in of_pupils:
        say(f"  {text}")
    for path, files in _by_folder(report.files):
        _describe(path, files, settings)
    if codes := [deal.code for deal in report.deals]:
        say(f"Game {'codes' if len(codes) > 1 else 'code'}: {listed(codes, MOST_CODES_NAMED)}")
    if codes and not report.is_known_class:
        flags = {"code": as_argument(codes[0])} | report.deals[0].options
        again = " ".join(f"{ENGLISH.field(name)} {value}" for name, value in flags.items())
        say(f"  For the {'first' if len(codes) > 1 else 'same'} game again, add: {again}")
    if report.changed:
        _tell_changes(report.changed, has_files=bool(report.files))
    for text in report.notes:
        if text not in of_pupils:
            say(text)
    if settings and (sheets := sum(file.sheets for file in report.files)):
        colour = "black and white" if settings.ink == "mono" else "colour"
        choices = f"{settings.paper_name}, 100% (Actual size), {settings.sides}, {colour}"
        say(f"To print {plural(sheets, 'sheet')}, choose: {choices}.")


def _tell_changes(changed: Changed, has_files: bool) -> None:
    if not has_files:
        what = "Nothing needs printing" if changed.take_out else "Nothing has changed"
        say(f"{what} since {changed.since}, so nothing was written.", bold=True)
    else:
        say(f"New or changed since {changed.since}: {plural(changed.printed, 'piece')}.")
    if changed.take_out:
        say(f"Take out {plural(len(changed.take_out), 'old piece')}:")
    for piece in changed.take_out[:_MOST_NAMES_SHOWN]:
        say(f"  {piece.layout} {piece.number}{': ' if piece.words else ''}{piece.words}")
    if len(changed.take_out) > _MOST_NAMES_SHOWN:
        say(f"  ... and {len(changed.take_out) - _MOST_NAMES_SHOWN:,} more. --json lists them all.")


def _describe(path: Path, files: Sequence[WrittenFile], settings: PrintSettings | None) -> None:
    first = files[0]
    if len(files) > 1:
        say(f"Wrote {path}{os.sep}: {plural(len(files), 'file')}", bold=True)
    elif first.sheets and settings:
        sides = f" ({first.pages:,} pages)" if first.pages != first.sheets else ""
        say(f"Wrote {path}: {plural(first.sheets, 'sheet')} of {settings.paper_name}{sides}", bold=True)
    else:
        say(f"Wrote {path}" + (f": {plural(first.pages, 'page')}" if first.pages > 1 else ""), bold=True)
    if 1 < len(first.contents) <= _MOST_LISTED:
        for title, start, end in first.contents:
            say(f"  {f'page {start}' if start == end else f'pages {start}-{end}':<12} {title}")


def as_argument(text: str) -> str:
    return text if re.fullmatch(r"[\w./\\:-]+", text) else f'"{text}"'


def _by_folder(files: Sequence[WrittenFile]) -> Iterator[tuple[Path, list[WrittenFile]]]:
    """Each document by itself, and the pictures of one folder together."""

    def shown_as(file: WrittenFile) -> Path:
        return file.path if file.path.suffix in (".pdf", ".html", ".json") else file.path.parent

    for path, group in groupby(files, shown_as):
        together = list(group)
        yield (path if len(together) > 1 else together[0].path), together
