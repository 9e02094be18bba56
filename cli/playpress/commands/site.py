"""`playpress site`."""

from pathlib import Path
from typing import Annotated

import typer

from playpress.commands.console import progress, say
from playpress.commands.flags import Force, Json, Out
from playpress.commands.summary import plural, print_json, reporting_errors, show_problems


def site(
    games: Annotated[
        list[str] | None,
        typer.Argument(metavar="[GAME]...", help="Built-in names or folders. Default: every built-in game."),
    ] = None,
    out: Out = Path("output/site"),
    force: Force = False,
    json: Json = False,
) -> None:
    """Example:

    playpress site -o public
    """
    from playpress.web.site.building import build_site

    with reporting_errors(json):
        report = build_site(games or [], out, progress, force=force)
    show_problems(report.warnings)
    if json:
        print_json(report.as_json())
    else:
        megabytes = sum(file.path.stat().st_size for file in report.files) / 1e6
        say(f"Wrote {out}: {plural(len(report.files), 'file')}, {megabytes:.0f} MB", bold=True)
        say("Put the whole folder on a web host. index.html is the way in.")
