from random import Random
from statistics import mean

import pytest
from msgspec.structs import replace

from playpress.base.diagnostics import InputError, LimitError
from playpress.games.kingdom import vetting
from playpress.games.kingdom.game import GreedyPlayer, play_out
from playpress.games.kingdom.vetting import choose_codes, drags

CODES = [f"DEAL-{number}" for number in range(30)]


@pytest.mark.parametrize(
    ("players", "slow_games", "expected"),
    [
        (1, [], False),
        (1, [4], False),
        (2, [0, 9], True),
        (2, [9, 10], False),
        (3, [0], True),
        (3, [1, 2], False),
    ],
)
def test_small_tables_need_nine_games_of_ten_and_others_one(
    kingdom, monkeypatch, players, slow_games, expected
):
    monkeypatch.setattr(vetting, "_slow_games", lambda *_: (game in slow_games for game in range(99)))
    assert drags(kingdom, "ANY", players) == expected


def test_the_verdict_depends_on_the_deal_and_not_on_the_words_or_the_codes_case(kingdom):
    renamed = tuple(replace(card, word=card.word and card.word[::-1]) for card in kingdom.cards)
    verdicts = [drags(kingdom, code, 1) for code in CODES]
    assert set(verdicts) == {True, False}
    assert [drags(replace(kingdom, cards=renamed), code.lower(), 1) for code in CODES] == verdicts


def test_the_turns_allowed_come_from_the_game(kingdom):
    # Fourteen windows cannot be filled in thirteen turns, however large the class.
    assert all(drags(replace(kingdom, finish_within=13), code, 1_000) for code in CODES)
    assert not any(drags(kingdom, code, 1_000) for code in CODES)


@pytest.mark.parametrize(("count", "players"), [(3, 1), (40, 1), (3, 2), (40, 4)])
def test_chosen_codes_are_different_vetted_and_repeatable(kingdom, count, players):
    rules = replace(kingdom, finish_within=20) if players == 4 else kingdom
    codes = choose_codes(rules, count, players, Random(1))
    assert len(set(codes)) == count
    assert not any(drags(rules, code, players) for code in codes)
    assert choose_codes(rules, count, players, Random(1)) == codes


def test_a_code_that_comes_up_twice_is_used_once(kingdom, monkeypatch):
    drawn = iter(["A", "A", "B"])
    monkeypatch.setattr(vetting, "_has_identical_pair", lambda rules, code: False)
    monkeypatch.setattr(vetting, "fresh_code", lambda rng: next(drawn))
    assert choose_codes(kingdom, 2, 4, Random(0)) == ["A", "B"]


def test_vetted_deals_are_quicker_for_fresh_players(kingdom):
    rules, rng = replace(kingdom, finish_within=17), Random("fresh")

    def mean_length(codes):
        deals = [rules.deal(code) for code in codes] * 3
        return mean(play_out([GreedyPlayer(rules, rng) for _ in range(4)], deal) for deal in deals)

    assert mean_length(choose_codes(rules, 30, 4, Random(0))) < mean_length(CODES) - 0.5


def test_each_games_favoured_words_come_early(kingdom):
    lists = [{card.word for card in kingdom.cards if card.symbol == symbol} for symbol in kingdom.symbols]
    cards = list(zip(kingdom.ids, kingdom.cards, strict=True))
    favoured = [[name for name, card in cards if card.word in words] for words in lists]
    for code, words in zip(choose_codes(kingdom, 4, 4, Random(0), favoured), lists, strict=True):
        # By chance, 18 turns show fewer than 6 of any 10 words.
        assert len(words & {card.word for turn in kingdom.deal(code)[:18] for card in turn}) >= 8


@pytest.mark.parametrize("favoured", [[], [["spell:red:1:1:1"]]])
def test_a_game_that_always_drags_is_refused_with_a_way_out(kingdom, favoured):
    with pytest.raises(InputError, match="over 13 turns") as caught:
        choose_codes(replace(kingdom, finish_within=13), 1, 2, Random(0), favoured)
    assert "--code" in caught.value.diagnostics[0].hint


def test_too_many_games_are_refused_at_once(kingdom):
    with pytest.raises(LimitError):
        choose_codes(kingdom, 480_000, 4, Random(0))
