"""`playpress all`, `playpress kersplatt` and `playpress kingdom`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, get_args

import typer

from playpress.commands.console import progress
from playpress.commands.flags import Printing, option, option_group
from playpress.commands.games import Chosen, Words, WordsFirst, pairs_of
from playpress.commands.people import Who
from playpress.commands.reprints import Reprinting
from playpress.commands.summary import finish, reporting_errors
from playpress.job.named_games import (
    MOST_TURNS_PER_PAGE,
    Board,
    Kersplatt,
    KersplattPart,
    Kingdom,
    KingdomPart,
)
from playpress.job.reprint import Reprint

# Typer takes a list of choices only as an enum.
_KersplattParts: Any = StrEnum("_KersplattParts", get_args(KersplattPart))  # type: ignore[misc]
_KingdomParts: Any = StrEnum("_KingdomParts", get_args(KingdomPart))  # type: ignore[misc]

_KERSPLATT, _KINGDOM = "Kersplatt!", "Sparkle*Kingdom"


Layouts = Annotated[Path | None, option("Files", "FOLDER", "Print your own copy, made by `playpress new`.")]


@option_group
class KersplattChoices:
    board: Annotated[
        Board | None,
        option(_KERSPLATT, "SIZE", "standard (two sheets, the default), one-sheet or large (four)."),
    ] = None
    sets: Annotated[int | None, option(_KERSPLATT, "N", "How many whole sets. Default: 1.", min=1)] = None

    def game(
        self, parts: list[Any] | None, layouts: Path | None, chosen: list[str] | None = None
    ) -> Kersplatt:
        return Kersplatt(
            [part.value for part in parts or ()], self.board, self.sets, layouts, pairs_of(chosen)
        )


@option_group
class KingdomChoices:
    players: Annotated[int | None, option(_KINGDOM, "N", "How many playmats. Default: 4.", min=1)] = None
    symbols: Annotated[
        str | None, option(_KINGDOM, "A,B,C,D", "Four of heart, star, crown, flower, gem and bolt.")
    ] = None
    code: Annotated[
        str | None,
        typer.Option(
            "--code", metavar="CODE", help="Deal the game with this code again.", rich_help_panel=_KINGDOM
        ),
    ] = None
    games: Annotated[
        int, option(_KINGDOM, "N", "How many spellbooks, each a new deal. Default: 1.", min=1)
    ] = 1
    turns_per_page: Annotated[
        int | None,
        option(_KINGDOM, "N", "Fewer make bigger cards. Default: 36.", min=1, max=MOST_TURNS_PER_PAGE),
    ] = None
    words: Words = None
    words_first: WordsFirst = False
    playmat: Annotated[
        list[str] | None,
        option(_KINGDOM, "KIND", "standard, large, or junior for ages 4 to 6. Ada=junior is for one player."),
    ] = None
    title: Annotated[
        list[str] | None,
        option(_KINGDOM, "WORD", 'What playmats say instead of "Princess". Cy=Knight is for one player.'),
    ] = None
    kingdom: Annotated[
        list[str] | None,
        option(_KINGDOM, "NAME", "The kingdom's name on playmats. Ada=Oz is for one player."),
    ] = None

    def game(self, parts: list[Any] | None, layouts: Path | None, chosen: list[str] | None = None) -> Kingdom:
        personal = [
            value.replace("=", f".{name}=", 1) if "=" in value else f"{name}={value}"
            for name in ("playmat", "title", "kingdom")
            for value in getattr(self, name) or ()
        ]
        return Kingdom(
            parts=[part.value for part in parts or ()],
            players=self.players,
            symbols=() if self.symbols is None else self.symbols.replace(",", " ").split() or [""],
            code=self.code,
            games=self.games,
            turns_per_page=self.turns_per_page,
            words=self.words,
            layouts=layouts,
            words_first=self.words_first,
            options=pairs_of([*personal, *(chosen or ())]),
        )


def both(
    kersplatt: KersplattChoices,
    kingdom: KingdomChoices,
    who: Who,
    printing: Printing,
    layouts: Layouts = None,
) -> None:
    """Examples:

    playpress all --open

    playpress all --paper letter --ink saver --names "Ada,Zoë"
    """
    from playpress.kit.catalogue import kit_in, kit_of_copy

    with reporting_errors(printing.json):
        copy = {}
        if layouts:
            kit = kit_in(layouts)
            copy[kit_of_copy(layouts, (kit and kit.engine) or Kersplatt.name).engine] = layouts
        _print(
            who,
            printing,
            kersplatt.game(None, copy.get("kersplatt")),
            kingdom.game(None, copy.get("kingdom")),
        )


def kersplatt(
    choices: KersplattChoices,
    who: Who,
    printing: Printing,
    reprinting: Reprinting,
    parts: Annotated[
        list[_KersplattParts] | None, typer.Argument(help="Only these parts, each in a file of its own.")
    ] = None,
    chosen: Chosen = None,
    layouts: Layouts = None,
) -> None:
    """Examples:

    playpress kersplatt --board large --backs duplex

    playpress kersplatt deck --card-size bridge

    playpress kersplatt --roster class.xlsx --ink mono
    """
    with reporting_errors(printing.json):
        _print(who, printing, choices.game(parts, layouts, chosen), reprint=reprinting.reprint())


def kingdom(
    choices: KingdomChoices,
    who: Who,
    printing: Printing,
    reprinting: Reprinting,
    parts: Annotated[
        list[_KingdomParts] | None, typer.Argument(help="Only these parts, each in a file of its own.")
    ] = None,
    chosen: Chosen = None,
    layouts: Layouts = None,
) -> None:
    """Examples:

    playpress kingdom --names "Ada,Zoë,Sam" --symbols heart,star,gem,bolt

    playpress kingdom web --open

    playpress kingdom --roster class.xlsx --words spelling.txt --group-size 4
    """
    with reporting_errors(printing.json):
        _print(who, printing, choices.game(parts, layouts, chosen), reprint=reprinting.reprint())


def _print(who: Who, printing: Printing, *games: Kersplatt | Kingdom, reprint: Reprint | None = None) -> None:
    from playpress import api

    settings = printing.settings()
    report = api.print_games(
        *games,
        people=who.people(),
        settings=settings,
        output=printing.output(),
        reprint=reprint,
        progress=progress,
    )
    finish(report, settings, printing.json, printing.open, symbols_flag="--symbols ")
