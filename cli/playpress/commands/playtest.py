"""`playpress playtest`."""

from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from playpress.base import files
from playpress.base.diagnostics import Findings, InputError, Place
from playpress.commands.console import progress
from playpress.commands.flags import Json
from playpress.commands.summary import plural, print_json, reporting_errors, show_problems

if TYPE_CHECKING:
    from playpress.rules.playtest import Playtest

GameName = Literal["kersplatt", "kingdom"]

_MOST_GAMES = 1_000_000


def playtest(
    game: Annotated[GameName, typer.Argument(help="The game to play.", show_default=False)],
    games: Annotated[
        int, typer.Option(min=1, max=_MOST_GAMES, metavar="N", help="How many games to play.")
    ] = 1_000,
    players: Annotated[int, typer.Option(min=1, metavar="N", help="How many players in each.")] = 4,
    younger: Annotated[
        bool, typer.Option("--younger", help="Play Kersplatt!'s rules for younger players.")
    ] = False,
    seed: Annotated[int, typer.Option(metavar="N", help="Another seed plays other games.")] = 1,
    layouts: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Play your own copy, made by `playpress new`.")
    ] = None,
    json: Json = False,
) -> None:
    """Have simulated players try a game, to see if it is fair and how long it lasts.

    Examples:

      playpress playtest kersplatt --players 2 --younger

      playpress playtest kingdom --layouts my-kingdom --games 5000
    """
    from playpress.commands import playtest_results

    if younger and game != "kersplatt":
        raise typer.BadParameter("only Kersplatt! has rules for younger players", param_hint="--younger")
    findings = Findings()
    with reporting_errors(json):
        path = (layouts or files.LAYOUTS / game) / "game.yaml"
        result = _play(game, path, games, players, younger, Random(seed), findings)
    findings.add(*result.problems)
    if json:
        report = {"game": game, "seed": seed, "younger": younger, **playtest_results.as_json(result)}
        report["warnings"] = [problem.as_json() for problem in findings.warnings]
        if findings.errors:
            report["errors"] = [problem.as_json() for problem in findings.errors]
        print_json(report)
    elif not findings.errors:
        who = plural(players, "younger player" if younger else "player")
        playtest_results.show(result, f"{plural(result.run.played, 'game')} of {game}, {who}, seed {seed}")
    show_problems([*findings.warnings, *findings.errors])
    if findings.errors:
        raise typer.Exit(1)


def _play(
    game: GameName, path: Path, games: int, players: int, younger: bool, rng: Random, findings: Findings
) -> "Playtest":
    from playpress.games import SOURCES
    from playpress.games.kersplatt import playtest as kersplatt
    from playpress.games.kersplatt.rules import KersplattRules
    from playpress.games.kingdom import playtest as kingdom
    from playpress.games.kingdom.rules import KingdomRules
    from playpress.spec import read_values

    values = read_values(path, SOURCES, findings=findings)
    place = Place(files.shown(path))
    other, its_value = ("kingdom", "towers") if game == "kersplatt" else ("kersplatt", "track")
    if its_value in values:
        hint = f"Use it with `playpress playtest {other} --layouts`."
        raise InputError(f"this is a copy of {other}, not {game}", place, hint)
    try:
        rules = (
            KersplattRules.from_values(values) if game == "kersplatt" else KingdomRules.from_values(values)
        )
    except InputError as error:
        raise error.at(place) from None
    if isinstance(rules, KersplattRules):
        return kersplatt.playtest(rules, games, players, rng, younger, progress)
    return kingdom.playtest(rules, games, players, rng, progress)
