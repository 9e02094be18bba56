"""`playpress playtest`."""

import inspect
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import Annotated, Any

import typer

from playpress.base import files
from playpress.base.diagnostics import Findings, InputError, Place
from playpress.base.settings import check_choice
from playpress.commands.console import progress
from playpress.commands.flags import Json, checked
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


def _is_a_game(game: str) -> None:
    if not Path(game).exists():
        check_choice("game", game, tuple(games_with("playtest")))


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
    from playpress.commands import playtest_results
    from playpress.spec import read_values

    findings = Findings()
    with reporting_errors(json):
        game, path = _game_and_data(game, layouts)
        module = game_module(game, "playtest")
        chosen = {name: value for name, value in variants.items() if value}
        for name, value in chosen.items():
            if _VARIANTS[name] not in module.VARIANTS:
                raise typer.BadParameter(f"{game} has no {_VARIANTS[name].what}", param_hint=f"--{name}")
            if value > players:
                raise typer.BadParameter(f"there are only {players}: raise --players", param_hint=f"--{name}")
        values = read_values(path, SOURCES, findings=findings)
        try:
            result = module.playtest(values, games, players, Random(seed), progress, **chosen)
        except InputError as error:
            raise error.at(Place(files.shown(path))) from None
    findings.add(*result.problems)
    if json:
        report = {"game": game, "seed": seed, "players": players, **variants}
        report |= playtest_results.as_json(result)
        report["warnings"] = [problem.as_json() for problem in findings.warnings]
        if findings.errors:
            report["errors"] = [problem.as_json() for problem in findings.errors]
        print_json(report)
    elif not findings.errors:
        title = f"{plural(result.run.played, 'game')} of {game}, {result.who}, seed {seed}"
        playtest_results.show(result, title)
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


def _game_and_data(game: str, layouts: Path | None) -> tuple[str, Path]:
    """The engine's name, and the layout that it reads."""
    from playpress.kit.lookup import kit_in, kit_named

    if layouts is None and game in games_with("playtest"):
        return game, files.LAYOUTS / game / "game.yaml"
    if layouts and not kit_in(layouts):
        # The data alone is enough to play.
        return game, layouts / "game.yaml"
    kit = kit_named(layouts or game)
    if not (kit.engine and kit.game):
        raise InputError("no-engine-to-play", field="game", game=kit.title, games=games_with("playtest"))
    if layouts and kit.engine != game:
        raise InputError("copy-of-another-game", path=files.shown(layouts), found=kit.engine, game=game)
    return kit.engine, kit.game
