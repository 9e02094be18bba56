"""Chooses game codes whose draws make a fair game that ends on the sheet."""

from random import Random

from playpress.games.kersplatt.game import Game, play_out
from playpress.games.kersplatt.rules import Card, KersplattRules
from playpress.games.kersplatt.sources import deal
from playpress.kit.codes import fresh_code

_TRIES = 200


def good_code(rules: KersplattRules, rng: Random) -> str:
    """A changed game may have no good code. It then gets any, and the playtest says what is wrong."""
    for _ in range(_TRIES):
        cards = deal(rules.cards, code := fresh_code(rng), rules.finish_within)
        if _shares_splats(rules, cards) and _ends(rules, cards):
            break
    return code


def _shares_splats(rules: KersplattRules, cards: list[Card]) -> bool:
    """However many play, nobody gets over two KERSPLATT cards more than another from the first deck."""
    for players in range(2, len(rules.seats) + 1):
        hands = [
            sum(card.splats for card in cards[turn : len(rules.cards) : players]) for turn in range(players)
        ]
        if max(hands) - min(hands) > 2:
            return False
    return True


def _ends(rules: KersplattRules, cards: list[Card]) -> bool:
    """A full table plays longest. Any of its seats may go first."""
    seats = len(rules.seats)
    for first in range(seats):
        game = Game(rules, rules.seating(seats, first))
        play_out(game, cards, len(cards))
        if not game.winner:
            return False
    return True
