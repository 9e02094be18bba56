"""`playpress playtest`."""

import inspect
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import Annotated, Any

import typer

from playpress.base import files
from playpress.base.diagnostics import Findings, InputError, Place
from playpress.base.job import Game
from playpress.commands.console import progress
from playpress.commands.flags import GameName, Json
from playpress.commands.signatures import flag, flattened
from playpress.commands.summary import plural, print_json, reporting_errors, show_problems
from playpress.games.playtest import Variant
from playpress.kit.sources import SOURCES, game_module, games_with

_MOST_GAMES = 1_000_000
_VARIANTS: dict[str, Variant] = {
    variant.name: variant
    for game in games_with("playtest")
    for variant in game_module(game, "playtest").VARIANTS
}


def playtest(
    game: GameName,
    games: Annotated[
        int, typer.Option(min=1, max=_MOST_GAMES, metavar="N", help="How many games to play.")
    ] = 1_000,
    players: Annotated[int, typer.Option(min=1, metavar="N", help="How many players in each.")] = 4,
    seed: Annotated[int, typer.Option(metavar="N", help="Another seed plays other games.")] = 1,
    layouts: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Play your own copy, made by `playpress new`.")
    ] = None,
    json: Json = False,
    **variants: int,
) -> None:
    """Examples:

    playpress playtest kersplatt --players 2 --younger

    playpress playtest kingdom --layouts my-kingdom --games 5000

    playpress playtest kingdom --players 4 --juniors 1
    """
    from playpress.spec import read_values

    findings = Findings()
    with reporting_errors(json):
        engine, path = _engine_and_data(game, layouts)
        module = game_module(engine, "playtest")
        chosen = {name: value for name, value in variants.items() if value}
        for name, value in chosen.items():
            if _VARIANTS[name] not in module.VARIANTS:
                raise typer.BadParameter(f"{engine} has no {_VARIANTS[name].what}", param_hint=f"--{name}")
            if value > players:
                raise typer.BadParameter(f"there are only {players}: raise --players", param_hint=f"--{name}")
        values = read_values(path, SOURCES, findings=findings)
        try:
            result = module.playtest(values, games, players, Random(seed), progress, **chosen)
        except InputError as error:
            raise error.at(Place(files.shown(path))) from None
    findings.add(*result.problems)
    if json:
        report = {"game": engine, "seed": seed, "players": players, **variants}
        report |= _as_json(result)
        report["warnings"] = [problem.as_json() for problem in findings.warnings]
        if findings.errors:
            report["errors"] = [problem.as_json() for problem in findings.errors]
        print_json(report)
    elif not findings.errors:
        title = f"{plural(result.run.played, 'game')} of {engine}, {result.who}, seed {seed}"
        _show(result, title)
    show_problems([*findings.warnings, *findings.errors])
    if findings.errors:
        raise typer.Exit(1)


def _flag(variant: Variant) -> inspect.Parameter:
    kind: Any = Annotated[bool, typer.Option(f"--{variant.name}", help=variant.help)]
    if variant.is_count:
        kind = Annotated[int, typer.Option(min=0, metavar="N", help=variant.help)]
    default = 0 if variant.is_count else False
    return flag(variant.name, kind, default)


def playtest_command(name: str, arguments: Sequence[str]) -> Callable[..., None]:
    return flattened(playtest, map(_flag, _VARIANTS.values()))


def _engine_and_data(game: Path, layouts: Path | None) -> tuple[str, Path]:
    """The engine's name, and the layout that it reads."""
    from playpress.kit.lookup import kit_in, kit_named, kit_of

    copy = layouts and kit_in(layouts) and kit_of(Game(game, layouts=layouts))
    kit = copy or kit_named(game)
    if kit.engine not in games_with("playtest") or not kit.game:
        raise InputError("no-engine-to-play", field="game", game=kit.title, games=games_with("playtest"))
    # A folder with the data alone is enough to play.
    return kit.engine, layouts / "game.yaml" if layouts and not copy else kit.game
