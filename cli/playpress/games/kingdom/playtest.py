"""Plays many games of Sparkle*Kingdom on random deals, and judges their length and bonuses."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from random import Random
from typing import Any

from playpress.base.diagnostics import InputError, warning
from playpress.base.progress import Progress
from playpress.base.wording import Phrase, phrase
from playpress.games.kingdom.game import GreedyPlayer, play_out, play_turn
from playpress.games.kingdom.junior import JuniorPlayer, JuniorRules
from playpress.games.kingdom.rules import KingdomRules, Turn
from playpress.games.kingdom.scoring import scores, winner
from playpress.games.kingdom.starter import StarterPlayer, StarterRules
from playpress.games.playtest import Playtest, Result, Run, Variant, draws
from playpress.games.statistics import Share, Spread

VARIANTS = (
    Variant("juniors", "junior playmat", "How many of the players have a junior playmat.", is_count=True),
    Variant("starters", "starter playmat", "How many of the players have a starter playmat.", is_count=True),
)

_MOST_PLAYERS = 50
# Fewer playmats than this can miss a rare bonus by chance.
_ENOUGH_PLAYMATS = 1_000


def playtest(
    values: Mapping[str, Any],
    games: int,
    players: int,
    rng: Random,
    progress: Progress,
    juniors: int = 0,
    starters: int = 0,
) -> Playtest:
    rules = KingdomRules.from_values(values)
    if not 1 <= players <= _MOST_PLAYERS:
        raise InputError("playtest-players", field="players", fewest=1, most=_MOST_PLAYERS, value=players)
    run = Run(games, rules.finish_within, progress)
    if juniors and starters:
        raise InputError("juniors-and-starters", field="starters")
    if starters:
        return _starter_games(rules, StarterRules.from_values(values), run, players, starters, rng)
    if juniors:
        return _junior_games(rules, JuniorRules.from_values(values), run, players, juniors, rng)
    return _full_games(rules, run, players, rng)


def _full_games(rules: KingdomRules, run: Run, players: int, rng: Random) -> Playtest:
    totals, winning = [], []
    earned, towers_filled = Counter[str](), Counter[int]()
    for _ in run:
        table = [GreedyPlayer(rules, rng) for _ in range(players)]
        turns = play_out(table, _shuffled_turns(rules, run, rng))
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
    never = [share.label for share in bonuses if not share.times and rules.points.get(share.label, 1) > 0]
    problems, doubts = run.verdicts(_cure(rules, towers)), run.doubts()
    if never and len(totals) < _ENOUGH_PLAYMATS:
        doubts.append(phrase("whether-lines-earned"))
    elif never:
        problems.append(warning("lines-never-earned", lines=never))
    return Playtest(
        phrase("some-players", count=players),
        run,
        spreads=[
            Result("scores", "Score", Spread(totals)),
            Result("winning_scores", "Winning score", Spread(winning)),
        ],
        shares=[
            Result("bonuses", "Playmats that scored for", bonuses),
            Result("towers_filled", "Playmats that filled", towers),
        ],
        problems=problems,
        doubts=doubts,
    )


def _junior_games(
    rules: KingdomRules, junior: JuniorRules, run: Run, players: int, juniors: int, rng: Random
) -> Playtest:
    stars, flowers, filled = list[int](), list[int](), 0
    for _ in run:
        older = [GreedyPlayer(rules, rng) for _ in range(players - juniors)]
        younger = [JuniorPlayer(junior, rules.symbols, rng) for _ in range(juniors)]
        _play_together(older, younger, _shuffled_turns(rules, run, rng), run)
        stars += [child.stars for child in younger]
        flowers += [child.flowers for child in younger]
        filled += sum(child.is_full for child in younger)
    shares = [
        Share("filled the castle", filled, len(stars)),
        Share("ran out of flowers", sum(count > junior.flowers for count in flowers), len(stars)),
    ]
    cure = phrase("playtest-without-juniors" if juniors < players else "ease-the-junior-game")
    return Playtest(
        phrase("players-with-juniors", players=phrase("some-players", count=players), juniors=juniors),
        run,
        spreads=[
            Result("stars", "A junior's stars", Spread(stars)),
            Result("flowers", "A junior's turns with no card to use", Spread(flowers)),
        ],
        shares=[Result("junior_playmats", "Junior playmats that", shares)],
        problems=run.verdicts(cure),
        doubts=run.doubts(),
    )


def _starter_games(
    rules: KingdomRules, starter: StarterRules, run: Run, players: int, starters: int, rng: Random
) -> Playtest:
    totals, waits, filled, tied = list[int](), list[int](), 0, 0
    for _ in run:
        older = [GreedyPlayer(rules, rng) for _ in range(players - starters)]
        younger = [StarterPlayer(starter, rules, rng) for _ in range(starters)]
        _play_together(older, younger, _shuffled_turns(rules, run, rng), run)
        table = [child.score for child in younger]
        totals += table
        waits += [child.waits for child in younger]
        filled += sum(child.is_full for child in younger)
        tied += table.count(max(table)) > 1
    return Playtest(
        phrase("players-with-starters", players=phrase("some-players", count=players), starters=starters),
        run,
        spreads=[
            Result("scores", "A starter's score", Spread(totals)),
            Result("waits", "A starter's turns with no card to use", Spread(waits)),
        ],
        shares=[
            Result(
                "starter_playmats", "Starter playmats that", [Share("filled the castle", filled, len(totals))]
            ),
            Result("starter_games", "Games that", [Share("ended in a tie", tied, run.played)]),
        ],
        problems=run.verdicts(rules.why_endless() or phrase("playtest-without-starters")),
        doubts=run.doubts(),
    )


def _play_together(
    older: Sequence[GreedyPlayer],
    younger: Sequence[JuniorPlayer | StarterPlayer],
    turns: Iterator[Turn],
    run: Run,
) -> None:
    """A younger player's full castle ends the game only if nobody has a full playmat."""
    played, is_over = 0, False
    for turn in turns:
        played += 1
        for child in younger:
            child.play(turn)
        if is_over := play_turn(older, turn) if older else any(child.is_full for child in younger):
            break
    run.record(played, is_over)


def _shuffled_turns(rules: KingdomRules, run: Run, rng: Random) -> Iterator[Turn]:
    pile = draws(rules.cards, rng)
    return islice(zip(pile, pile, strict=True), run.most_turns)


def _cure(rules: KingdomRules, towers: Sequence[Share]) -> Phrase:
    if reason := rules.why_endless():
        return reason
    hardest = min(towers, key=lambda share: share.times)
    return phrase("ease-the-hardest-tower", tower=hardest.label, percent=round(hardest.value * 100))
