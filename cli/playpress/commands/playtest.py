"""`playpress playtest`."""

from pathlib import Path
from random import Random
from typing import Annotated

import typer

from playpress.base import files
from playpress.base.diagnostics import Findings, InputError, Place, plural
from playpress.commands.console import progress
from playpress.commands.flags import Json, checked
from playpress.commands.summary import print_json, reporting_errors, show_problems
from playpress.job.settings import check_choice
from playpress.rules.sources import SOURCES, games_with

_MOST_GAMES = 1_000_000


def _is_a_game(game: str) -> None:
    if not Path(game).exists():
        check_choice("the game", game, tuple(games_with("playtest")))


def playtest(
    game: Annotated[
        str,
        typer.Argument(
            metavar="GAME",
            help="A built-in game, or a folder with your version of one.",
            callback=checked(_is_a_game),
        ),
    ],
    games: Annotated[
        int, typer.Option(min=1, max=_MOST_GAMES, metavar="N", help="How many games to play.")
    ] = 1_000,
    players: Annotated[int, typer.Option(min=1, metavar="N", help="How many players in each.")] = 4,
    younger: Annotated[
        bool, typer.Option("--younger", help="Play the game's rules for younger players.")
    ] = False,
    juniors: Annotated[
        int, typer.Option(min=0, metavar="N", help="How many of the players have a junior playmat.")
    ] = 0,
    seed: Annotated[int, typer.Option(metavar="N", help="Another seed plays other games.")] = 1,
    layouts: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Play your own copy, made by `playpress new`.")
    ] = None,
    json: Json = False,
) -> None:
    """Examples:

    playpress playtest kersplatt --players 2 --younger

    playpress playtest kingdom --layouts my-kingdom --games 5000

    playpress playtest kingdom --players 4 --juniors 1
    """
    from playpress.commands import playtest_results
    from playpress.kit.engine import engine_named
    from playpress.spec import read_values

    findings = Findings()
    with reporting_errors(json):
        game, path = _game_and_data(game, layouts)
        engine = engine_named(game)
        if younger and "younger" not in engine.variants:
            raise typer.BadParameter(f"{game} has no rules for younger players", param_hint="--younger")
        if juniors > players:
            raise typer.BadParameter(f"there are only {players}: raise --players", param_hint="--juniors")
        values = read_values(path, SOURCES, findings=findings)
        try:
            if juniors:
                result = engine.playtest_juniors(values, games, players, juniors, Random(seed), progress)
            else:
                variant = "younger" if younger else None
                result = engine.playtest(values, games, players, Random(seed), variant, progress)
        except InputError as error:
            raise error.at(Place(files.shown(path))) from None
    findings.add(*result.problems)
    if json:
        report = {"game": game, "seed": seed, "younger": younger, "juniors": juniors}
        report |= playtest_results.as_json(result)
        report["warnings"] = [problem.as_json() for problem in findings.warnings]
        if findings.errors:
            report["errors"] = [problem.as_json() for problem in findings.errors]
        print_json(report)
    elif not findings.errors:
        who = plural(players, "younger player" if younger else "player")
        who += f" ({juniors} junior)" if juniors else ""
        playtest_results.show(result, f"{plural(result.run.played, 'game')} of {game}, {who}, seed {seed}")
    show_problems([*findings.warnings, *findings.errors])
    if findings.errors:
        raise typer.Exit(1)


def _game_and_data(game: str, layouts: Path | None) -> tuple[str, Path]:
    """The engine's name, and the layout that it reads."""
    from playpress.kit.catalogue import kit_in, kit_named

    if layouts is None and game in games_with("playtest"):
        return game, files.LAYOUTS / game / "game.yaml"
    if layouts and not kit_in(layouts):
        # The data alone is enough to play.
        return game, layouts / "game.yaml"
    kit = kit_named(layouts or game)
    if not (kit.engine and kit.game):
        hint = f"Only {' and '.join(games_with('playtest'))}, and your versions of them, can be playtested."
        raise InputError(f"{kit.title} has no rules engine to play it", hint=hint)
    if layouts and kit.engine != game:
        hint = f"Use it with `playpress playtest {kit.engine} --layouts`."
        raise InputError(f"this is a copy of {kit.engine}, not {game}", Place(files.shown(kit.game)), hint)
    return kit.engine, kit.game
