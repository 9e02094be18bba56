"""Positions are worked out from the board: ring space i is number i % 9 + 1, in colour i % 4.

Red's steps are the ring's own numbers. Yellow starts at ring space 9, green at 18 and blue at 27.
Steps 36 to 38 are a seat's lane, and 39 is HOME.
"""

from collections import Counter
from dataclasses import replace
from itertools import combinations, cycle, islice
from random import Random

import pytest

from playpress.games.kersplatt.game import START, Advance, Game, Splat, choose, play_out, reshuffling
from playpress.games.kersplatt.rules import Card, Space

COLOURS = ("red", "yellow", "green", "blue")
HOME = 39


def card(*marks):
    return Card(marks)


def kersplatt_card(colour):
    return Card((colour,), splats=True)


def position(rules, younger=False, **steps):
    game = Game(rules, range(4), younger)
    for colour, player in zip(COLOURS, game.players, strict=True):
        for step in steps.get(colour, ()):
            game.play(player, Advance(START, step))
    return game, *game.players


def targets(game, player, drawn, origin):
    return {
        move.target
        for move in game.moves(player, drawn)
        if isinstance(move, Advance) and move.origin == origin
    }


def splats(game, player):
    return [move for move in game.moves(player, kersplatt_card("red")) if isinstance(move, Splat)]


def test_the_board_is_as_designed(kersplatt):
    assert kersplatt.ring == tuple(Space(COLOURS[i % 4], i % 9 + 1) for i in range(36))
    for s, seat in enumerate(kersplatt.seats):
        assert (seat.colour, seat.start) == (COLOURS[s], 9 * s)
        assert seat.lane == tuple(Space(COLOURS[(s + n) % 4], n) for n in (1, 2, 3))


def test_the_deck_is_as_designed(kersplatt):
    expected = [card(colour, number) for colour in COLOURS for number in range(1, 10)]
    expected += [card(*pair) for pair in combinations(COLOURS, 2)]
    expected += [kersplatt_card(colour) for colour in COLOURS] * 2
    assert Counter(kersplatt.cards) == Counter(expected)


def test_each_player_begins_with_four_pawns_on_start(kersplatt):
    assert [player.pawns for player in position(kersplatt)[1:]] == [[START] * 4] * 4


def test_two_players_sit_opposite_and_turns_go_clockwise(kersplatt):
    assert [kersplatt.seating(2), kersplatt.seating(2, first=3)] == [(0, 2), (3, 1)]
    assert [kersplatt.seating(3), kersplatt.seating(4, first=2)] == [(0, 1, 2), (2, 3, 0, 1)]


def test_a_number_card_goes_to_the_nearest_of_its_colour_or_its_number(kersplatt):
    game, red, yellow, *_ = position(kersplatt)
    assert targets(game, red, card("green", 7), START) == {2, 6}
    assert targets(game, yellow, card("green", 7), START) == {1, 6}


def test_a_player_may_advance_a_pawn_or_bring_out_another(kersplatt):
    game, red, *_ = position(kersplatt, red=[10])
    assert targets(game, red, card("green", 7), 10) == {14, 15}
    assert targets(game, red, card("green", 7), START) == {2, 6}


def test_a_choice_card_goes_to_the_nearest_of_either_colour(kersplatt):
    game, red, *_ = position(kersplatt, red=[5])
    assert targets(game, red, card("red", "blue"), 5) == {7, 8}


def test_any_card_brings_a_pawn_out(kersplatt):
    game, *players = position(kersplatt)
    assert all(targets(game, player, drawn, START) for player in players for drawn in kersplatt.cards)


def test_own_and_opponents_pawns_are_skipped(kersplatt):
    game, red, *_ = position(kersplatt, red=[2], blue=[15])  # Blue's step 15 is ring space 6.
    assert targets(game, red, card("green", 7), START) == {10, 15}


def test_a_space_is_free_again_once_its_pawn_moves_on(kersplatt):
    game, red, *_ = position(kersplatt, red=[2])
    game.play(red, Advance(2, 6))
    assert targets(game, red, card("green"), START) == {2}


def test_a_kersplatt_card_offers_its_colour_or_the_first_opponent_from_start(kersplatt):
    # On the ring: red at 3 and 30, yellow at 20, green at 19, blue at 28.
    game, red, yellow, green, blue = position(kersplatt, red=[3, 30], yellow=[11], green=[1], blue=[1])
    assert targets(game, red, kersplatt_card("blue"), 3) == {7}
    assert splats(game, red) == [Splat(green, 1)]
    assert splats(game, green) == [Splat(yellow, 11)]
    assert splats(game, blue) == [Splat(red, 30)]


def test_the_hand_goes_right_round_the_ring(kersplatt):
    game, red, yellow, *_ = position(kersplatt, red=[8])
    assert splats(game, yellow) == [Splat(red, 8)]


def test_only_a_kersplatt_card_splats(kersplatt):
    game, red, *_ = position(kersplatt, yellow=[0])
    assert all(isinstance(move, Advance) for move in game.moves(red, card("red", 1)))


def test_a_splatted_pawn_is_replaced_and_its_space_is_dead_for_good(kersplatt):
    game, red, yellow, *_ = position(kersplatt, red=[2, HOME])
    game.play(yellow, *splats(game, yellow))
    assert (red.pawns, red.home, game.dead) == ([START] * 3, 1, {2})
    assert targets(game, red, card("green", 3), START) == {6, 11}
    assert splats(game, yellow) == []


def test_start_lanes_and_home_are_safe_so_the_card_is_just_its_colour(kersplatt):
    game, _, yellow, *_ = position(kersplatt, red=[36, 38, HOME])
    assert game.moves(yellow, kersplatt_card("red")) == [Advance(START, 3)]


def test_a_lane_is_private_and_its_spaces_hold_one_pawn(kersplatt):
    game, red, yellow, *_ = position(kersplatt, red=[35, 36], yellow=[35])
    assert targets(game, red, card("yellow", 2), 35) == {37}
    assert targets(game, yellow, card("green", 1), 35) == {36}


def test_no_pawn_starts_a_second_lap(kersplatt):
    game, red, *_ = position(kersplatt, red=[35])
    assert targets(game, red, card("blue", 7), 35) == {38}


def test_home_needs_its_colour_on_any_kind_of_card(kersplatt):
    game, red, *_ = position(kersplatt, red=[32])
    for drawn in kersplatt.cards:
        assert (HOME in targets(game, red, drawn, 32)) == ("red" in drawn.marks)


def test_home_is_reached_only_when_it_is_the_nearest_empty_space_of_its_colour(kersplatt):
    game, red, *_ = position(kersplatt, red=[29])
    assert targets(game, red, card("red"), 29) == {32}
    game, red, *_ = position(kersplatt, red=[29, 32])
    assert targets(game, red, card("red"), 29) == {HOME}


def test_home_is_never_full_and_the_second_pawn_there_wins(kersplatt):
    game, red, *_ = position(kersplatt, red=[HOME, 38])
    assert (game.winner, len(red.pawns)) == (None, 3)
    assert targets(game, red, card("red"), 38) == {HOME}
    game.play(red, Advance(38, HOME))
    assert game.winner is red


def test_with_no_legal_move_the_turn_passes(kersplatt):
    rules = replace(kersplatt, cards=(card("blue", 9),))
    game, red, yellow, *_ = position(rules, red=[HOME, 36, 37, 38])
    assert game.moves(red, rules.cards[0]) == []
    play_out(game, rules.cards * 2, most_turns=2)
    assert (red.pawns, max(yellow.pawns)) == ([36, 37, 38], 8)


def test_the_used_cards_are_shuffled_when_the_deck_runs_out(kersplatt):
    drawn = list(islice(reshuffling(kersplatt.cards, Random(0)), 100))
    assert Counter(drawn[:50]) == Counter(drawn[50:]) == Counter(kersplatt.cards)
    assert drawn[:50] != drawn[50:]


def test_younger_players_bring_both_pawns_out_before_moving_on(kersplatt):
    game, red, *_ = position(kersplatt, younger=True, red=[2])
    assert sorted(red.pawns) == [START, 2]
    assert game.moves(red, card("blue")) == [Advance(START, 3)]
    game.play(red, Advance(START, 3))
    assert set(game.moves(red, card("red"))) == {Advance(2, 4), Advance(3, 4)}


def test_younger_players_replace_a_pawn_that_is_home_or_splatted(kersplatt):
    game, red, yellow, *_ = position(kersplatt, younger=True, red=[5, 38])
    game.play(red, Advance(38, HOME))
    assert (sorted(red.pawns), red.home) == ([START, 5], 1)
    game.play(yellow, *splats(game, yellow))
    assert red.pawns == [START, START]


def test_simulated_players_splat_or_else_land_furthest(kersplatt):
    game, red, yellow, *_ = position(kersplatt, red=[10], yellow=[0])
    assert choose(game.moves(red, card("green", 7))) == Advance(10, 15)
    assert choose(game.moves(red, kersplatt_card("red"))) == Splat(yellow, 0)


@pytest.mark.parametrize("younger", [False, True])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_invariants_hold_through_games_of_random_moves(kersplatt, players, younger):
    for seed in range(15):
        rng = Random(seed)
        game = Game(kersplatt, kersplatt.seating(players, seed), younger)
        splatted = 0
        for player, drawn in islice(zip(cycle(game.players), reshuffling(kersplatt.cards, rng)), 2_000):
            if not (moves := game.moves(player, drawn)):
                continue
            game.play(player, move := rng.choice(moves))
            splatted += isinstance(move, Splat)
            if isinstance(move, Advance):
                seat = kersplatt.seats[player.seat]
                route = [*kersplatt.ring[seat.start :], *kersplatt.ring[: seat.start], *seat.lane]
                space = [*route, Space(seat.colour)][move.target]
                assert move.target > move.origin
                assert {space.colour, space.number} & set(drawn.marks)
            cells = [it.route.cells[step] for it in game.players for step in it.pawns if step != START]
            assert len({*cells, *game.dead}) == len(cells) + splatted
            assert all(cell < 36 for cell in game.dead)
            assert all(len(it.pawns) == (2 if younger else 4 - it.home) for it in game.players)
            if game.winner:
                break
        assert [it for it in game.players if it.home == 2] == [game.winner]
