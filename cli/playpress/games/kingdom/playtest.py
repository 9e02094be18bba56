"""Plays many games of Sparkle*Kingdom on unvetted deals, and judges their length and bonuses."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from playpress.base.diagnostics import Diagnostic, InputError, warning
from playpress.base.progress import Progress, silent
from playpress.games.kingdom.game import play_out
from playpress.games.kingdom.players import GreedyPlayer
from playpress.games.kingdom.rules import KingdomRules, Turn
from playpress.games.kingdom.scoring import scores, winner
from playpress.rules.figures import Share, Spread
from playpress.rules.pile import draws
from playpress.rules.playtest import Playtest, Run

_MOST_PLAYERS = 50
# Fewer playmats than this can miss a rare bonus by chance.
_ENOUGH_PLAYMATS = 1_000


def playtest(
    rules: KingdomRules, games: int, players: int, rng: Random, progress: Progress = silent
) -> Playtest:
    check_players(players)
    run = Run(games, rules.finish_within, progress)
    totals, winning = [], []
    earned, towers_filled = Counter[str](), Counter[int]()
    for _ in run:
        table = [GreedyPlayer(rules, rng) for _ in range(players)]
        turns = play_out(table, shuffled_turns(rules, run, rng))
        playmats = [player.playmat for player in table]
        run.record(turns, is_finished=any(playmat.has_all_towers for playmat in playmats))
        charts = scores(playmats)
        winning.append(sum(charts[winner(playmats, charts)].values()))
        for playmat, chart in zip(playmats, charts, strict=True):
            totals.append(sum(chart.values()))
            earned.update({line: int(points != 0) for line, points in chart.items()})
            towers_filled.update(i for i, tower in enumerate(playmat.towers) if not tower.empty)
    # Simulated players never write a word twice, so that line would say nothing.
    bonuses = [Share(line, times, len(totals)) for line, times in earned.items() if line != "bad_doubles"]
    towers = [
        Share(f"tower {i + 1}, {plan.stories}-story", towers_filled[i], len(totals))
        for i, plan in enumerate(rules.towers)
    ]
    return Playtest(
        players,
        run,
        spreads={"turns": Spread(run.lengths), "scores": Spread(totals), "winning_scores": Spread(winning)},
        shares={"bonuses": bonuses, "towers_filled": towers},
        problems=[*run.verdicts(_cure(rules, towers)), *_never_earned(rules, bonuses)],
    )


def check_players(players: int) -> None:
    if not 1 <= players <= _MOST_PLAYERS:
        raise InputError(
            f"a playtest is for 1 to {_MOST_PLAYERS} players, not {players:,}",
            hint="Change --players. More players only make a game shorter.",
        )


def shuffled_turns(rules: KingdomRules, run: Run, rng: Random) -> Iterator[Turn]:
    pile = draws(rules.cards, rng)
    return islice(zip(pile, pile, strict=True), run.most_turns)


def _cure(rules: KingdomRules, towers: Sequence[Share]) -> str:
    windows, turns = sum(plan.stories for plan in rules.towers), len(rules.cards) // 2
    if turns < windows:
        return f"The deck lasts {turns} turns, and there are {windows} windows to fill. Add cards."
    for share, plan in zip(towers, rules.towers, strict=True):
        if not plan.same_colour and plan.stories > len(rules.colours):
            return f"There are only {len(rules.colours)} colours for {share.label}. Make it shorter."
    hardest = min(towers, key=lambda share: share.times)
    return (
        f"The hardest is {hardest.label}, filled on {hardest.value:.0%} of playmats: "
        "shorten it, or add cards that suit it."
    )


def _never_earned(rules: KingdomRules, bonuses: Sequence[Share]) -> Iterator[Diagnostic]:
    never = [
        share.label
        for share in bonuses
        if not share.times and share.chances >= _ENOUGH_PLAYMATS and rules.points.get(share.label, 1) > 0
    ]
    if never:
        yield warning(
            f"nobody earned these lines of the score chart: {', '.join(never)}",
            hint="Check that the deck and playmat still allow them, or take them off the chart.",
        )
