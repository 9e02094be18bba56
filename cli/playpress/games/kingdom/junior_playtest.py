"""Plays many games with junior playmats, by themselves or beside full ones."""

from random import Random

from playpress.base.progress import Progress
from playpress.games.kingdom.game import play_turn
from playpress.games.kingdom.junior import JuniorPlayer, JuniorRules
from playpress.games.kingdom.players import GreedyPlayer
from playpress.games.kingdom.playtest import check_players, shuffled_turns
from playpress.games.kingdom.rules import KingdomRules
from playpress.rules.figures import Share, Spread
from playpress.rules.playtest import Playtest, Run


def playtest(
    rules: KingdomRules,
    junior: JuniorRules,
    games: int,
    players: int,
    juniors: int,
    rng: Random,
    progress: Progress,
) -> Playtest:
    """A full junior castle ends the game only if nobody has a full playmat."""
    check_players(players)
    run = Run(games, rules.finish_within, progress)
    stars, flowers, filled = list[int](), list[int](), 0
    for _ in run:
        older = [GreedyPlayer(rules, rng) for _ in range(players - juniors)]
        younger = [JuniorPlayer(junior, rules.symbols, rng) for _ in range(juniors)]
        turns, is_over = 0, False
        for turn in shuffled_turns(rules, run, rng):
            turns += 1
            for child in younger:
                child.play(turn)
            if is_over := play_turn(older, turn) if older else any(child.is_full for child in younger):
                break
        run.record(turns, is_over)
        stars += [child.stars for child in younger]
        flowers += [child.flowers for child in younger]
        filled += sum(child.is_full for child in younger)
    shares = [
        Share("filled the castle", filled, len(stars)),
        Share("ran out of flowers", sum(count > junior.flowers for count in flowers), len(stars)),
    ]
    cure = (
        "The full playmats end this game: playtest it without --juniors."
        if juniors < players
        else 'Lower "windows" of "junior", or add cards of each colour.'
    )
    return Playtest(
        players,
        run,
        spreads={"turns": Spread(run.lengths), "stars": Spread(stars), "flowers": Spread(flowers)},
        shares={"junior_playmats": shares},
        problems=run.verdicts(cure),
    )
