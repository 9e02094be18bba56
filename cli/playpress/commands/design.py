"""`playpress new` and `playpress check`."""

from pathlib import Path
from typing import Annotated

import typer

from playpress.commands.console import progress, say
from playpress.commands.flags import Habits, Json, Open, Paper
from playpress.commands.summary import (
    as_argument,
    open_path,
    plural,
    print_json,
    problems_as_json,
    reporting_errors,
    show_problems,
)
from playpress.design import scaffold


def new(
    template: Annotated[scaffold.Template, typer.Argument(help="What to start from.")],
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="Where to put the copy.")],
    open: Open = False,
    json: Json = False,
) -> None:
    """Make your own copy of a game, or a small blank deck, to edit.

    Example:

      playpress new kersplatt my-game
    """
    with reporting_errors(json):
        report = scaffold.new(template, folder)
    if open:
        open_path(folder)
    if json:
        print_json(report.as_json())
        return
    name = as_argument(str(folder))
    printing = f"{template} --layouts {name}" if template in ("kersplatt", "kingdom") else f"build {name}"
    say(
        f"Made {folder}: {plural(len(report.files), 'file')}. Cards are in deck.yaml, pictures in art.",
        bold=True,
    )
    say(f"  See it as you edit:  playpress preview {name}")
    say(f"  Look for problems:   playpress check {name}")
    say(f"  Print it:            playpress {printing}")


def check(
    target: Annotated[Path, typer.Argument(metavar="LAYOUT.yaml|FOLDER", help="What to check.")],
    strict: Annotated[bool, typer.Option("--strict", help="Fail on warnings too.")] = False,
    paper: Paper = None,
    json: Json = False,
) -> None:
    """List every problem in a layout or a folder of them. Nothing is written.

    Example:

      playpress check my-game --strict
    """
    from playpress.design import checking

    with reporting_errors(json):
        problems = checking.check(target, Habits(paper=paper).settings(), progress=progress)
    errors = [problem for problem in problems if problem.severity == "error"]
    warnings = tuple(problem for problem in problems if problem.severity == "warning")
    show_problems(problems, most=None)
    if json:
        print_json(problems_as_json(problems))
    else:
        found = f"{plural(len(errors), 'error')} and {plural(len(warnings), 'warning')}"
        say(f"{target}: {found if problems else 'no problems found'}", bold=True)
    if errors or (strict and warnings):
        raise typer.Exit(1)
