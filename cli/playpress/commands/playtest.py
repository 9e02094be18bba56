"""`playpress playtest`, and its results as JSON or in the terminal."""

import inspect
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from playpress.base import files
from playpress.base.diagnostics import Findings, InputError, Place
from playpress.base.wording import phrase
from playpress.commands.console import progress
from playpress.commands.flags import GameName, Json, flag, flattened
from playpress.commands.summary import plural, print_json, reporting_errors, show_problems
from playpress.games.playtest import Playtest, Result, Variant
from playpress.games.statistics import Share, Spread
from playpress.kit.sources import SOURCES, game_module, games_with

_MOST_GAMES = 1_000_000
_VARIANTS: dict[str, Variant] = {
    variant.name: variant
    for game in games_with("playtest")
    for variant in game_module(game, "playtest").VARIANTS
}

_LONGEST_BAR = 40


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
            is_about_a_flag = error.diagnostics[0].field in chosen
            raise error.at(None if is_about_a_flag else Place(files.shown(path))) from None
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
    from playpress.kit.lookup import copy_of, kit_in, kit_named

    kit = kit_named(game)
    if layouts and kit_in(layouts):
        kit, layouts = copy_of(kit, layouts), None
    if kit.engine not in games_with("playtest") or not kit.game:
        raise InputError("no-engine-to-play", field="game", game=kit.title, games=games_with("playtest"))
    # A folder with the data alone is enough to play.
    return kit.engine, layouts / "game.yaml" if layouts else kit.game


def _as_json(result: Playtest) -> dict[str, Any]:
    run = result.run
    return {
        "games": run.played,
        "median_turns": run.turns.median if run.finished else None,
        **result.extras,
        "unfinished": run.unfinished,
        "finish_within": run.finish_within,
        "too_slow": _share_json(run.slow),
        "turns": _spread_json(run.turns),
        **{key: _spread_json(spread) for key, _, spread in result.spreads},
        **{key: {it.label: _share_json(it) for it in shares} for key, _, shares in result.shares},
        "notes": _notes(result),
    }


def _notes(result: Playtest) -> list[str]:
    return [str(phrase("too-few-games", doubt=doubt)) for doubt in result.doubts]


def _share_json(share: Share) -> dict[str, Any]:
    return {"share": round(share.value, 4), "interval": [round(end, 4) for end in share.interval()]}


def _spread_json(spread: Spread) -> dict[str, Any]:
    return {
        "median": spread.median,
        "interval": spread.median_interval(),
        **{f"p{percent}": spread.percentile(percent) for percent in (5, 95, 99)},
        "min": spread.values[0],
        "max": spread.values[-1],
        "histogram": [{"from": low, "to": high, "count": count} for low, high, count in spread.histogram()],
    }


def _show(result: Playtest, title: str) -> None:
    run, console = result.run, Console(highlight=False)
    console.print(Text(title, style="bold"))
    console.print(_histogram(run.turns, console))
    spreads = _table("", "median", "95% interval", "9 in 10 are")
    for _, heading, spread in [Result("turns", "Turns", run.turns), *result.spreads]:
        interval = "{} to {}".format(*spread.median_interval())
        usual = f"{spread.percentile(5)} to {spread.percentile(95)}"
        spreads.add_row(heading, str(spread.median), interval, usual)
    console.print(spreads)
    console.print(_shares("Games", [run.slow, Share("never finished", run.unfinished, run.played)], console))
    for _, heading, shares in result.shares:
        console.print(_shares(heading, shares, console))
    for note in _notes(result):
        console.print(Text(f"\n{note}", style="yellow"))
    if not result.problems and not result.doubts:
        console.print(Text("\nThese games showed no problem with length or balance.", style="green"))


def _table(*headings: str) -> Table:
    # A title of one space leaves a blank line above the table.
    table = Table(title=" ", box=None, pad_edge=False)
    for column, heading in enumerate(headings):
        table.add_column(heading, justify="right" if column else "left", overflow="fold")
    return table


def _histogram(turns: Spread, console: Console) -> Table:
    table = _table("Turns", "games")
    table.add_column(style="cyan", no_wrap=True, overflow="crop")
    bars = turns.histogram()
    tallest = max(count for _, _, count in bars)
    block = "#" if console.options.ascii_only else "█"
    longest = max(min(_LONGEST_BAR, console.width - 20), 1)
    for low, high, count in bars:
        length = max(round(longest * count / tallest), 1) if count else 0
        table.add_row(f"{low}-{high}" if high > low else str(low), f"{count:,}", block * length)
    return table


def _shares(heading: str, shares: Sequence[Share], console: Console) -> Table:
    table = _table(heading, "share", "95% interval")
    for share in shares:
        interval = "{:.1%} to {:.1%}".format(*share.interval())
        table.add_row(_plain(share.label, console), f"{share.value:.1%}", interval)
    return table


def _plain(label: str, console: Console) -> Text:
    """A designer's own name for something, without control characters, or any that the terminal cannot show."""
    printable = "".join(sign if sign.isprintable() else "?" for sign in label.replace("_", " "))
    return Text(printable.encode(console.encoding, "replace").decode(console.encoding))
