"""`playpress print` and `playpress games`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from playpress.base.built_in import built_in_games
from playpress.commands.console import progress, say
from playpress.commands.flags import Json, Printing, option
from playpress.commands.people import PLAYERS, Who
from playpress.commands.reprints import Reprinting
from playpress.commands.summary import finish, print_json, reporting_errors
from playpress.job.game import Game

if TYPE_CHECKING:
    from playpress.kit.listing import GameInfo, OptionInfo

_GAME = "The game"

Chosen = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="NAME=VALUE",
        help="One of the options that `playpress games` lists. PLAYER.NAME=VALUE sets it for one player.",
        rich_help_panel=_GAME,
    ),
]
Words = Annotated[
    list[Path] | None,
    option(_GAME, "FILE", "Your own words, such as a spelling list. Give it again for another list."),
]
WordsFirst = Annotated[
    bool,
    typer.Option(
        "--words-first",
        help="Put your words on the cards that a typical game shows most.",
        rich_help_panel=_GAME,
    ),
]


def print_game(
    game: Annotated[
        str,
        typer.Argument(
            metavar="GAME",
            help="A built-in game, or a folder with a kit.yaml.",
            autocompletion=built_in_games,
        ),
    ],
    who: Who,
    printing: Printing,
    reprinting: Reprinting,
    parts: Annotated[
        list[str] | None, typer.Argument(metavar="[PART]...", help="Only these, each in a file of its own.")
    ] = None,
    chosen: Chosen = None,
    code: Annotated[
        str | None,
        typer.Option(
            "--code", metavar="CODE", help="Deal the game with this code again.", rich_help_panel=_GAME
        ),
    ] = None,
    games: Annotated[int, option(_GAME, "N", "How many games, each a new deal. Default: 1.", min=1)] = 1,
    words: Words = None,
    words_first: WordsFirst = False,
    players: Annotated[
        int | None, option(PLAYERS, "N", "How many play, if you give no names.", min=1)
    ] = None,
    sets: Annotated[
        int | None, option(PLAYERS, "N", "How many sets, of a game that has them.", min=1)
    ] = None,
) -> None:
    """Examples:

    playpress print hopscoff

    playpress print kersplatt board --set board=large

    playpress print my-bingo --roster class.xlsx --words spelling.txt
    """
    from playpress import api

    with reporting_errors(printing.json):
        options = pairs_of([*(chosen or ()), *(["words_first=true"] if words_first else ())])
        asked = Game(game, parts or (), options, code, players, words, games, sets)
        settings = printing.settings()
        report = api.print_games(
            asked,
            people=who.people(),
            settings=settings,
            output=printing.output(),
            reprint=reprinting.reprint(),
            progress=progress,
        )
    finish(report, settings, printing.json, printing.open)


def pairs_of(chosen: list[str] | None) -> dict[str, str]:
    pairs = {}
    for pair in chosen or ():
        key, sign, value = pair.partition("=")
        player, dot, name = key.strip().rpartition(".")
        if not sign or (key := player + dot + name.replace("-", "_")) in pairs:
            problem = f"{key} is set twice" if sign else "write NAME=VALUE, like board=large"
            raise typer.BadParameter(problem, param_hint="--set")
        pairs[key] = value
    return pairs


def games(
    named: Annotated[
        list[str] | None,
        typer.Argument(metavar="[GAME]...", help="Built-in games or folders. Default: all built in."),
    ] = None,
    json: Json = False,
) -> None:
    """Examples:

    playpress games

    playpress games my-game --json
    """
    from playpress import api

    with reporting_errors(json):
        found = api.list_games(*named or ())
    if json:
        print_json({"games": [game.as_json() for game in found]})
        return
    for game in found:
        _show(game)
    say("To print one:  playpress print GAME [PART]... [--set NAME=VALUE]...")


def _show(game: "GameInfo") -> None:
    fewest, most = game.players
    players = f"{fewest} or more" if most is None else f"{fewest} to {most}" if most > fewest else str(most)
    facts = [
        f"{players} players",
        game.ages and f"ages {game.ages}",
        game.minutes and f"{game.minutes} minutes",
    ]
    say(f"{game.name}: {game.title}", bold=True)
    for line in filter(None, [game.about, ", ".join(filter(None, facts))]):
        say(f"  {line}")
    rows = [(part.name, part.help + (" (only when named)" if part.extra else "")) for part in game.parts]
    rows += [(f"--set {each.column or each.name}=", _described(each)) for each in game.options]
    widest = max(len(name) for name, _ in rows) + 2
    for name, about in rows:
        say(f"    {name:<{widest}}{about.strip()}".rstrip())
    say()


def _typed(value: object) -> str:
    if isinstance(value, tuple):
        return ",".join(map(_typed, value))
    return str(value).lower() if isinstance(value, bool) else str(value)


def _described(option: "OptionInfo") -> str:
    kinds = {"int": "a whole number", "float": "a number", "bool": "true or false", "text": "text"}
    allowed = ", ".join(map(_typed, option.choices)) or kinds[option.type]
    ends = (("from", option.least), ("up to", option.most))
    allowed += "".join(f" {word} {end:g}" for word, end in ends if end is not None)
    allowed = f"{option.count} of {allowed}" if option.count else allowed
    default = "" if option.default in (None, "") else f". Default: {_typed(option.default)}"
    own = f". For one player: --set NAME.{option.column}=" if option.column else ""
    return f"{option.help}: {allowed}{default}{own}".removeprefix(": ")
