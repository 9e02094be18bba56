"""Shows a playtest's results, as JSON or in the terminal."""

from collections.abc import Sequence
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from playpress.base.wording import phrase
from playpress.games.figures import Share, Spread
from playpress.games.playtest import Playtest, Result

_LONGEST_BAR = 40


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
