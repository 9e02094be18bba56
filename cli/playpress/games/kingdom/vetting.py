"""Playtests a deal before it is printed."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice
from random import Random

from playpress.base.diagnostics import InputError
from playpress.base.job import check_count
from playpress.games.kingdom.deal import shuffled
from playpress.games.kingdom.game import GreedyPlayer, play_out
from playpress.games.kingdom.rules import KingdomRules
from playpress.kit.codes import fresh_code, normalise

# A game ends with its quickest player, so a deal that suits this many suits any more.
_MOST_SIMULATED = 6
_SMALL_TABLE = 2
# Ten games are a small sample for a lone player, whose games vary most. When few codes are wanted,
# there is time to look through a shortlist for one with a longer, unbroken run of quick games.
_FEW_CODES, _SHORTLIST, _UNBROKEN_RUN = 10, 10, 25
_TRIES = 200
# Words are favoured by taking the best of this many codes. Many games share a budget, to stay quick.
_MOST_CANDIDATES, _FEWEST_CANDIDATES, _CANDIDATE_BUDGET = 40, 8, 2_000


def early_cards(rules: KingdomRules) -> int:
    """How many cards a typical game shows: those of just over half of the turns allowed."""
    return 2 * (rules.finish_within // 2 + 1)


def drags(rules: KingdomRules, code: str, players: int) -> bool:
    """Whether simulated players are too slow on this deal. One code always gets the same answer.

    One or two players must finish within `finish_within` turns in nine games of ten; more, in one game.
    """
    slow = _slow_games(rules, code, players)
    if players > _SMALL_TABLE:
        return next(slow)
    ten = islice(slow, 10)
    # The first `any` stops at the first slow game, so this is true when two of the ten are slow.
    return any(ten) and any(ten)


def choose_codes(
    rules: KingdomRules, count: int, players: int, rng: Random, favoured: Sequence[Collection[str]] = ()
) -> list[str]:
    """`count` different codes, none of which drags or offers two identical cards early on.

    `favoured[i]` holds the `id`s of cards whose words should come early in game `i`.
    """
    check_count("games", count, 0)
    batch = max(_FEWEST_CANDIDATES, min(_MOST_CANDIDATES, _CANDIDATE_BUDGET // max(count, 1)))
    chosen: dict[str, None] = {}
    for game in range(count):
        wanted = frozenset(favoured[game] if game < len(favoured) else ())
        candidates = _candidates(rules, rng, wanted, batch)
        passed = (
            code
            for code in candidates
            if code not in chosen and not _has_identical_pair(rules, code) and not drags(rules, code, players)
        )
        uses_shortlist = players == 1 and count <= _FEW_CODES
        code = _steadiest(rules, passed, players) if uses_shortlist else next(passed, None)
        if code is None:
            raise InputError("every-deal-drags", tries=_TRIES, turns=rules.finish_within)
        chosen[code] = None
    return list(chosen)


def _has_identical_pair(rules: KingdomRules, code: str) -> bool:
    """Whether an early turn has two identical cards, and so offers no choice. A small deck cannot avoid it."""
    has_pair = any(one == other for one, other in rules.deal(code)[: early_cards(rules) // 2])
    return has_pair and len(set(rules.cards)) >= early_cards(rules)


def _slow_games(rules: KingdomRules, code: str, players: int) -> Iterator[bool]:
    """Plays the deal again and again, and says of each game whether it was too slow."""
    turns = rules.deal(code)[: rules.finish_within]
    rng = Random(normalise(code))
    while True:
        table = [GreedyPlayer(rules, rng) for _ in range(max(1, min(players, _MOST_SIMULATED)))]
        play_out(table, turns)
        yield not any(player.playmat.has_all_towers for player in table)


def _steadiest(rules: KingdomRules, passed: Iterator[str], players: int) -> str | None:
    first = None
    for code in islice(passed, _SHORTLIST):
        if not any(islice(_slow_games(rules, code, players), _UNBROKEN_RUN)):
            return code
        first = first or code
    return first


def _candidates(rules: KingdomRules, rng: Random, wanted: frozenset[str], batch: int) -> Iterator[str]:
    if not wanted:
        yield from (fresh_code(rng) for _ in range(_TRIES))
        return
    for tried in range(0, _TRIES, batch):
        codes = [fresh_code(rng) for _ in range(min(batch, _TRIES - tried))]
        yield from sorted(codes, key=lambda code: _earliness(rules, code, wanted), reverse=True)


def _earliness(rules: KingdomRules, code: str, wanted: frozenset[str]) -> tuple[int, int]:
    """How many wanted words a typical game shows, and then how soon."""
    early = shuffled(rules.ids, code)[: early_cards(rules)]
    first_seen: dict[object, int] = {}
    for when, position in enumerate(early):
        if rules.ids[position] in wanted:
            first_seen.setdefault(rules.cards[position], when)
    return len(first_seen), -sum(first_seen.values())
