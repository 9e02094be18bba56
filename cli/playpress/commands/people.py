"""The options that say who plays."""

from pathlib import Path
from typing import Annotated, Any

import typer

from playpress.commands.flags import option, option_group
from playpress.job.people import GivenName, People

PLAYERS = "Players and classes"


@option_group
class Who:
    names: Annotated[
        list[str] | None, option(PLAYERS, '"A,B"', "The players' names, with commas between.")
    ] = None
    roster: Annotated[
        list[Path] | None,
        option(PLAYERS, "FILE", "A class list: a spreadsheet, a CSV file or one name a line."),
    ] = None
    name_column: Annotated[str | None, option(PLAYERS, "HEADER", "The roster's column of names.")] = None
    given_name: Annotated[
        GivenName | None,
        option(
            PLAYERS,
            "WHICH",
            "What to print of each name in the roster: the word at its start or end; "
            "double, all but the surname; or whole.",
        ),
    ] = None
    classes: Annotated[
        list[str] | None,
        typer.Option(
            "--class",
            metavar="NAME",
            help="Only this class of the roster. Give it again for another.",
            rich_help_panel=PLAYERS,
            show_default=False,
        ),
    ] = None
    classes_apart: Annotated[
        bool,
        typer.Option("--classes-apart", help="Give each class its own tables.", rich_help_panel=PLAYERS),
    ] = False
    group_size: Annotated[int | None, option(PLAYERS, "N", "Seat the players at tables of N.", min=1)] = None
    spares: Annotated[
        int, option(PLAYERS, "N", "Extra blank playmats, or extra sets of a game that has none.", min=0)
    ] = 0

    def people(self) -> People:
        if self.names and self.roster:
            raise typer.BadParameter("give --names or --roster, not both")
        if self.roster and len(self.roster) > 1:
            raise typer.BadParameter("put the lists in one file, with a Class column", param_hint="--roster")
        given: dict[str, Any] = vars(self) | {"roster": self.roster and self.roster[0]}
        return People(**{name: value for name, value in given.items() if value is not None})
