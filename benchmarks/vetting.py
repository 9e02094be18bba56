"""Measures how much vetting helps: `python benchmarks/vetting.py`.

Every deal is replayed by simulated players whose seeds the vetting never saw.
"""

from random import Random
from statistics import mean, stdev
from time import process_time

from playpress.base import files
from playpress.games.kingdom.game import GreedyPlayer, play_out
from playpress.games.kingdom.rules import KingdomRules
from playpress.games.kingdom.vetting import choose_codes, drags
from playpress.games.statistics import Spread
from playpress.kit.codes import fresh_code
from playpress.kit.sources import SOURCES
from playpress.spec import read_values

CODES = 1_000
REPLAYS = 10
MANY_CODES = 250
FAVOURED_WORDS = 10
FAVOURED_GAMES = 50
EARLY_TURNS = 18


def replayed(rules: KingdomRules, codes: list[str], players: int) -> str:
    rng = Random("replay")
    by_deal = [
        [play_out([GreedyPlayer(rules, rng) for _ in range(players)], turns) for _ in range(REPLAYS)]
        for turns in map(rules.deal, codes)
    ]
    lengths = Spread(length for deal in by_deal for length in deal)
    slow = [mean(length > rules.finish_within for length in deal) for deal in by_deal]
    # Replays of one deal are alike, so the interval counts deals, not games.
    reach = 1.96 * stdev(slow) / len(slow) ** 0.5
    return f"{mean(slow):.2%} ± {reach:.2%} | {lengths.median} | {lengths.percentile(99)}"


def main() -> None:
    rules = KingdomRules.from_values(read_values(files.LAYOUTS / "kingdom" / "game.yaml", SOURCES))
    print("| players | deals | games past the page | median | 99th percentile | refused | ms a code |")
    print("|---|---|---|---|---|---|---|")
    for players in (1, 2, 4):
        rng = Random(players)
        unvetted = [fresh_code(rng) for _ in range(CODES)]
        refused = mean(drags(rules, code, players) for code in unvetted)
        start = process_time()
        vetted = [choose_codes(rules, 1, players, rng)[0] for _ in range(CODES)]
        each = (process_time() - start) * 1000 / CODES
        print(f"| {players} | any | {replayed(rules, unvetted, players)} | | |")
        print(f"| {players} | vetted | {replayed(rules, vetted, players)} | {refused:.1%} | {each:.1f} |")

    for players in (1, 2, 4):
        start = process_time()
        choose_codes(rules, MANY_CODES, players, Random(0))
        print(f"{MANY_CODES} codes at once, for tables of {players}: {process_time() - start:.2f} s")

    words = set(Random(0).sample(sorted({card.word for card in rules.cards if card.word}), FAVOURED_WORDS))
    ids = [name for name, card in zip(rules.ids, rules.cards, strict=True) if card.word in words]
    for label, favoured in (("not favoured", []), ("favoured", [ids] * FAVOURED_GAMES)):
        deals = map(rules.deal, choose_codes(rules, FAVOURED_GAMES, 4, Random(0), favoured))
        seen = mean(
            len(words & {card.word for turn in deal[:EARLY_TURNS] for card in turn}) for deal in deals
        )
        print(f"{label}: {seen:.1f} of {FAVOURED_WORDS} words in the first {EARLY_TURNS} turns")


if __name__ == "__main__":
    main()
