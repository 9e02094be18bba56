"""Towers 0 to 4 have 2, 3, 4, 3 and 2 stories.

Doors 0 to 2 are red-yellow-blue, red-green-blue-purple and green-yellow-purple.
A card is written "red heart Cuddle", "red kitty", "wild" or "dark".
"""

from collections import Counter
from random import Random

import pytest

from playpress.base import files
from playpress.games.kingdom.game import GreedyPlayer, play_out, play_turn
from playpress.games.kingdom.playmat import BlackOut, Fill, Playmat
from playpress.games.kingdom.rules import Card
from playpress.games.kingdom.scoring import Tally, score, scores, winner
from playpress.kit.sources import SOURCES
from playpress.spec import read_values

FULL_TOWERS = (
    "red heart A, red heart B",
    "blue heart C, blue star D, blue crown E",
    "red star F, green heart G, blue crown H, yellow flower I",
    "green star J, green crown K, green flower L",
    "purple star M, purple star N",
)
FULL_DOORS = (
    "red star a, yellow star b, blue star c",
    "red crown d, green crown e, blue crown f, purple crown g",
    "green star h, yellow star i, purple star j",
)
NOBODY = Tally({}, {}, 0)


def card(text):
    match text.split():
        case [colour, symbol, word]:
            return Card("spell", colour, symbol, word)
        case [_, "wild"]:
            return Card("wild")
        case [colour, kind]:
            return Card(kind, colour)
    return Card(text)


def turn(first, second):
    return card(first), card(second)


def put(mat, space, cards):
    """Plays each card there, which must be legal. "red wild" is a Wild used as red."""
    for text in cards.split(", "):
        move = Fill(card(text), space, text.split()[0])
        assert move in mat.moves(move.card), text
        mat.play(move)


def put_all(mat, spaces, cards):
    for space, text in zip(spaces, cards, strict=False):
        put(mat, space, text)
    return mat


def black_out(mat, tower, story):
    move = BlackOut(card("dark"), tower, tower.windows[story])
    assert move in mat.moves(move.card)
    mat.play(move)


def takes(mat, space, text):
    return any(move.space is space for move in mat.moves(card(text)))


def chart(mat):
    return score(mat, NOBODY)


class Scripted:
    """Takes the first move, or passes whenever allowed if `reluctant`."""

    def __init__(self, playmat, reluctant=False):
        self.playmat, self.reluctant, self.offers = playmat, reluctant, []

    def choose(self, moves, may_pass):
        self.offers.append((moves, may_pass))
        return None if self.reluctant and may_pass else moves[0]


@pytest.fixture
def mat(kingdom):
    return Playmat(kingdom)


@pytest.fixture
def nearly_done(kingdom):
    """Needs only a purple star, in tower 4. Its doors all want stars or crowns."""
    mat = Playmat(kingdom)
    put_all(mat, mat.doors, ("red star a", "red crown d", "green star h"))
    return put_all(mat, mat.towers, (*FULL_TOWERS[:4], "purple star M"))


@pytest.mark.parametrize(
    ("tower", "placed", "offered", "is_legal"),
    [
        (0, "red heart A", "red heart B", True),
        (0, "red heart A", "red star B", False),
        (0, "red heart A", "blue heart B", False),
        (0, "red heart A, red heart B", "red kitty", False),
        (1, "red heart A", "red star B", True),
        (1, "red heart A, red star B", "red heart C", False),
        (1, "red heart A", "blue star B", False),
        (2, "red heart A", "blue star B", True),
        (2, "red heart A, blue star B", "red crown C", False),
        (2, "red heart A, blue star B", "green heart C", False),
        # Special cards keep the colour rule, and their lack of a symbol breaks no rule.
        (0, "red heart A", "red sparkle", True),
        (0, "red heart A", "blue kitty", False),
        (0, "red kitty", "red crown A", True),
        (1, "red kitty, red wild", "red sparkle", True),
        (2, "red wild, blue kitty", "green sparkle", True),
        (2, "red wild", "red heart A", False),
    ],
)
def test_tower_rules(mat, tower, placed, offered, is_legal):
    put(mat, mat.towers[tower], placed)
    assert takes(mat, mat.towers[tower], offered) == is_legal


@pytest.mark.parametrize(
    ("placed", "offered", "is_legal"),
    [
        ("red star A", "blue star B", True),
        ("red star A", "blue heart B", False),
        ("red star A", "red star B", False),
        ("red star A", "green star B", False),
        ("red star A", "blue kitty", True),
        ("red star A, blue wild", "yellow heart B", False),
        # A door begun with no symbol takes the first that comes.
        ("red sparkle", "blue heart A", True),
        ("red sparkle, blue heart A", "yellow star B", False),
    ],
)
def test_door_rules(mat, placed, offered, is_legal):
    put(mat, mat.doors[0], placed)
    assert takes(mat, mat.doors[0], offered) == is_legal


def test_a_word_is_written_once_but_its_duplicate_may_fill_a_door(mat):
    put(mat, mat.towers[0], "red heart A")
    assert [move.space for move in mat.moves(card("red heart A"))] == mat.doors[:2]


def test_a_word_used_on_a_door_is_not_written(mat):
    put(mat, mat.doors[0], "red heart A")
    assert not mat.circle_doubles(turn("red heart A", "dark"))
    assert takes(mat, mat.towers[0], "red heart A")


def test_a_wild_uses_each_stripe_of_the_rainbow_once(mat, kingdom):
    assert {move.colour for move in mat.moves(card("wild"))} == set(kingdom.colours)
    put(mat, mat.doors[1], "red wild, green wild, blue wild, purple wild")
    assert {move.colour for move in mat.moves(card("wild"))} == {"yellow"}
    put(mat, mat.towers[0], "yellow wild")
    assert mat.moves(card("wild")) == []


def test_a_bonus_space_takes_one_sparkle_or_kitty_of_any_colour(mat):
    space = mat.bonus_spaces[0]
    put(mat, mat.towers[0], "red heart A")
    offered = ("blue kitty", "red sparkle", "wild", "red heart B")
    assert [takes(mat, space, text) for text in offered] == [True, True, False, False]
    put(mat, space, "blue kitty")
    assert not takes(mat, space, "red sparkle")


def test_dark_magic_frees_a_tower_from_a_filled_windows_rules_for_a_shiny(mat):
    assert mat.moves(card("dark")) == []
    put(mat, mat.towers[0], "red heart A")
    black_out(mat, mat.towers[0], 0)
    assert (mat.shinies, mat.moves(card("dark"))) == (4, [])
    put(mat, mat.towers[0], "blue star B")
    assert chart(mat)["towers"] == 2
    assert Tally.of(mat) == Tally({"star": 1}, {"blue": 1}, 0)


def test_the_other_windows_still_rule_after_dark_magic(mat):
    put(mat, tower := mat.towers[2], "red heart A, blue star B")
    black_out(mat, tower, 0)
    offered = ("red heart C", "blue crown C", "green star C", "red heart A")
    assert [takes(mat, tower, text) for text in offered] == [True, False, False, False]


def test_dark_magic_does_not_reopen_a_full_tower(mat):
    put(mat, mat.towers[0], FULL_TOWERS[0])
    black_out(mat, mat.towers[0], 1)
    assert not takes(mat, mat.towers[0], "red kitty")


def test_dark_magic_needs_a_shiny_and_costs_only_one(mat):
    put(mat, mat.towers[1], "red heart A, red star B")
    mat.shinies = 2
    play_turn([Scripted(mat)], turn("dark", "dark"))
    assert mat.shinies == 1
    mat.lose_shiny()
    assert mat.moves(card("dark")) == []


def test_everyone_uses_one_of_the_same_two_cards(kingdom):
    table = [Scripted(Playmat(kingdom)) for _ in range(2)]
    assert not play_turn(table, turn("red heart A", "blue star B"))
    assert [(it.playmat.written, it.playmat.shinies) for it in table] == [({"A"}, 5)] * 2


@pytest.mark.parametrize("cards", [("wild", "red heart A"), ("red kitty", "wild"), ("dark", "red sparkle")])
def test_a_player_who_can_use_a_card_must(mat, cards):
    player = Scripted(mat)
    player.choose = lambda moves, may_pass: None
    with pytest.raises(ValueError, match="must"):
        play_turn([player], turn(*cards))


def test_wild_and_dark_magic_may_be_declined_for_a_shiny(nearly_done):
    play_turn([Scripted(nearly_done, reluctant=True)], turn("wild", "dark"))
    assert (nearly_done.shinies, nearly_done.rainbow_used) == (4, set())


def test_using_neither_card_costs_a_shiny_while_any_is_left(nearly_done):
    left = []
    for _ in range(6):
        play_turn([Scripted(nearly_done)], turn("red flower X", "blue flower Y"))
        left.append(nearly_done.shinies)
    assert left == [4, 3, 2, 1, 0, 0]


def test_a_double_is_circled_once_and_saves_that_turns_shiny(nearly_done):
    for shinies in (5, 4):
        play_turn([Scripted(nearly_done)], turn("red heart A", "blue flower Y"))
        assert (nearly_done.circled, nearly_done.shinies) == ({"A"}, shinies)


@pytest.mark.parametrize(("reluctant", "written"), [(False, {"A", "B"}), (True, {"A"})])
def test_after_a_double_the_other_card_is_a_choice(mat, reluctant, written):
    put(mat, mat.towers[0], "red heart A")
    play_turn([Scripted(mat, reluctant)], turn("blue star B", "red heart A"))
    assert (mat.circled, mat.written, mat.shinies) == ({"A"}, written, 5)


def test_a_double_double_circles_both(nearly_done):
    play_turn([Scripted(nearly_done)], turn("red heart A", "blue heart C"))
    assert nearly_done.circled == {"A", "C"}


def test_a_word_is_no_double_on_the_turn_it_is_written(mat):
    play_turn([Scripted(mat)], turn("red heart A", "red heart A"))
    assert (mat.written, mat.circled) == ({"A"}, set())


def test_special_cards_are_never_doubles(mat):
    put(mat, mat.towers[1], "red kitty, red wild")
    put(mat, mat.towers[2], "blue kitty, green wild")
    assert not mat.circle_doubles(turn("red kitty", "wild"))
    assert chart(mat)["bad_doubles"] == 0


@pytest.mark.parametrize("order", [1, -1])
def test_full_towers_end_the_game_and_the_others_may_use_both_cards(kingdom, nearly_done, order):
    keen, reluctant = Playmat(kingdom), Playmat(kingdom)
    table = [Scripted(nearly_done), Scripted(keen), Scripted(reluctant, reluctant=True)][::order]
    assert play_out(table, [turn("purple star N", "blue star Z"), turn("red heart X", "wild")]) == 1
    assert nearly_done.has_all_towers
    assert nearly_done.doors[0].filled == ["red"]
    assert (keen.written, reluctant.written) == ({"N", "Z"}, {"N"})


def test_the_game_ends_when_the_turns_run_out(mat):
    assert play_out([Scripted(mat)], [turn("red heart A", "dark"), turn("red heart B", "dark")]) == 2
    assert (mat.has_all_towers, chart(mat)["towers"]) == (False, 2)


def test_a_simulated_player_cannot_see_ahead(kingdom):
    def after_ten_turns(future):
        player = GreedyPlayer(kingdom, Random(3))

        def turns():
            yield from kingdom.deal("PAST")[:10]
            seen.append((set(player.playmat.written), Tally.of(player.playmat)))
            yield from kingdom.deal(future)

        play_out([player], turns())

    seen = []
    after_ten_turns("ONE")
    after_ten_turns("ANOTHER")
    assert seen[0] == seen[1]
    assert len(seen[0][0]) > 3, "the ten turns were played before the next was drawn"


@pytest.mark.parametrize(
    ("towers", "points", "both_2", "both_3"),
    [
        ([0], 2, 0, 0),
        ([1], 3, 0, 0),
        ([2], 10, 0, 0),
        ([0, 4], 4, 2, 0),
        ([1, 3], 6, 0, 3),
        (range(5), 20, 2, 3),
    ],
)
def test_tower_points(mat, towers, points, both_2, both_3):
    for tower in towers:
        put(mat, mat.towers[tower], FULL_TOWERS[tower])
    assert [chart(mat)[line] for line in ("towers", "both_2_story", "both_3_story")] == [
        points,
        both_2,
        both_3,
    ]


def test_two_finished_towers_of_one_colour_score_once(mat):
    put(mat, mat.towers[2], FULL_TOWERS[2])
    put(mat, mat.towers[0], "red heart A, red heart B")
    put(mat, mat.towers[1], "red star C, red crown D")
    assert (chart(mat)["towers"], chart(mat)["same_colour_towers"]) == (12, 0)
    put(mat, mat.towers[1], "red wild")
    assert chart(mat)["same_colour_towers"] == 5
    put_all(mat, mat.towers[3:], (FULL_TOWERS[3], "green heart X, green heart Y"))
    assert chart(mat)["same_colour_towers"] == 5


def test_doors_count_for_the_mosts_and_special_cards_only_as_colours(mat):
    put(mat, mat.doors[0], "red star A, blue star B, yellow wild")
    put(mat, mat.towers[0], "red kitty")
    put(mat, mat.bonus_spaces[1], "red sparkle")
    assert Tally.of(mat) == Tally({"star": 1}, {"red": 3, "blue": 1, "yellow": 1}, 0)


def test_tied_players_all_score_a_most_and_zero_never_does(kingdom):
    one, other, blank = mats = [Playmat(kingdom) for _ in range(3)]
    put(one, one.towers[1], "red heart A, red star B")
    put(other, other.towers[2], "red heart A, blue crown C, green flower D")
    assert [(it["most_symbols"], it["most_colours"]) for it in scores(mats)] == [(6, 3), (9, 6), (0, 0)]
    assert chart(blank)["most_doubles"] == 0


def test_doubles_score_again_for_those_with_most(kingdom):
    mats = [Playmat(kingdom) for _ in range(3)]
    for mat, words in zip(mats, ("ABC", "DEF", "AB"), strict=True):
        mat.circled = set(words)
    assert [(it["doubles"], it["most_doubles"]) for it in scores(mats)] == [(3, 3), (3, 3), (2, 0)]


def test_each_word_written_twice_by_mistake_costs_three(mat):
    for tower, text in [(0, "red heart A"), (0, "red heart A"), (1, "red star B"), (2, "red star B")]:
        mat.play(Fill(card(text), mat.towers[tower], "red"))
    assert chart(mat)["bad_doubles"] == -6


def test_door_points(mat):
    earned = []
    for door, cards in zip(mat.doors, FULL_DOORS, strict=True):
        for text in cards.split(", "):
            put(mat, door, text)
            earned.append(chart(mat)["doors"] + chart(mat)["all_doors"])
    assert earned == [0, 0, 5, 5, 5, 5, 13, 13, 13, 28]


@pytest.mark.parametrize(
    ("left", "lines"), [(5, [10, 4, 0]), (4, [8, 0, 0]), (1, [2, 0, 0]), (0, [0, 0, -6])]
)
def test_shiny_points(mat, left, lines):
    mat.shinies = left
    assert [chart(mat)[line] for line in ("shiny", "no_shiny_used", "no_shiny_left")] == lines


@pytest.mark.parametrize(
    ("tower", "windows", "points"),
    [
        (0, "red heart A", 4),
        (1, "blue heart A", 0),
        (1, None, 0),
        (2, "blue heart A", 4),
        (2, "blue heart A, red wild", 0),
        (2, None, 0),
    ],
)
def test_a_bonus_card_is_judged_on_its_tower_at_the_end(mat, tower, windows, points):
    put(mat, mat.bonus_spaces[tower], "red kitty")
    if windows:
        put(mat, mat.towers[tower], windows)
    assert chart(mat)["bonus_spaces"] == points


def test_wild_points(mat, kingdom):
    earned = [(chart(mat)["no_wilds"], chart(mat)["all_wilds"])]
    for tower, colour in zip(mat.towers, kingdom.colours, strict=True):
        put(mat, tower, f"{colour} wild")
        earned.append((chart(mat)["no_wilds"], chart(mat)["all_wilds"]))
    assert earned == [(6, 0), (0, 0), (0, 0), (0, 0), (0, 0), (0, 12)]


def test_score_wins_then_towers_then_doors_then_shinies_then_youth(kingdom):
    youngest, plain, shiny, doors, towers, richest = mats = [Playmat(kingdom) for _ in range(6)]
    put_all(doors, doors.doors, FULL_DOORS)
    put_all(towers, towers.towers, FULL_TOWERS)
    shinies = {youngest: 2, plain: 2, shiny: 4, doors: 0, towers: 0, richest: 0}
    charts = [{"shiny": shinies[it], "rest": 50 - shinies[it] + (it is richest)} for it in mats]
    assert [winner(mats[:count], charts[:count]) for count in (6, 5, 4, 3, 2)] == [5, 4, 3, 2, 0]


def test_the_worked_example_is_legal_and_scored_rightly(mat, kingdom):
    example = read_values(files.LAYOUTS / "kingdom" / "example.yaml", SOURCES)["example"]
    assert example["symbols"] == kingdom.symbols
    for tower, bonus, shown in zip(mat.towers, mat.bonus_spaces, example["towers"], strict=True):
        for it in shown["windows"]:
            is_spell = it["kind"] == "spell"
            text = (
                f"{it['colour']} {it['symbol']} {it['word']}" if is_spell else f"{it['colour']} {it['kind']}"
            )
            assert card(text) in kingdom.cards
            assert is_spell or (it["symbol"], it["word"]) == ("", it["kind"].title())
            put(mat, tower, text)
            if it["circled"]:
                assert mat.circle_doubles(turn(text, "dark"))
        if shown["bonus"]:
            put(mat, bonus, "{colour} {kind}".format_map(shown["bonus"]))
    for door, shown in zip(mat.doors, example["doors"], strict=True):
        for colour in shown["filled"]:
            put(mat, door, f"{colour} {shown['symbol']} unwritten")
    mat.shinies -= example["shinies_lost"]
    assert mat.has_all_towers
    assert mat.rainbow_used == set(example["wilds_used"])

    symbols = {row["symbol"]: row for row in example["symbol_counts"]}
    colours = {row["colour"]: row for row in example["colour_counts"]}

    def tally(column, doubles):
        return Tally(*({name: row[column] for name, row in it.items()} for it in (symbols, colours)), doubles)

    assert Tally.of(mat) == tally("count", len(mat.circled))
    lines = score(mat, tally("rival", example["rival_doubles"]))
    assert {line: points for line, points in lines.items() if points} == dict(example["score"])
    assert sum(lines.values()) == example["total"]
    for rows, points in ((symbols, "most_symbol"), (colours, "most_colour")):
        assert all(
            it["points"] == kingdom.points[points] * (it["count"] >= it["rival"]) for it in rows.values()
        )


class Reckless:
    def __init__(self, rules, rng):
        self.playmat, self.rng = Playmat(rules), rng

    def choose(self, moves, may_pass):
        return self.rng.choice([*moves, None] if may_pass else moves)


@pytest.mark.parametrize("kind", [Reckless, GreedyPlayer])
def test_invariants_hold_through_whole_games(kingdom, kind):
    blacked_out = 0
    for seed in range(60):
        rng = Random(seed)
        table = [kind(kingdom, rng) for _ in range(1 + seed % 4)]
        turns = kingdom.deal(f"G{seed}")
        played = play_out(table, turns)
        mats = [player.playmat for player in table]
        assert played == 72 or any(mat.has_all_towers for mat in mats)
        shown = Counter(it.word for pair in turns[:played] for it in pair)
        for mat in mats:
            windows = [window for tower in mat.towers for window in tower.windows]
            words = [window.word for window in windows if window.word]
            assert sorted(words) == sorted(mat.written & shown.keys())
            assert all(word in mat.written and shown[word] > 1 for word in mat.circled)
            assert len(windows) + mat.empty_windows == 14
            squares = sum(len(door.filled) for door in mat.doors)
            assert len(windows) + squares + sum(bool(it.colour) for it in mat.bonus_spaces) <= played + 1
            assert 0 <= mat.shinies <= 5 - sum(window.blacked_out for window in windows)
            blacked_out += sum(window.blacked_out for window in windows)
            for tower in mat.towers:
                assert len(tower.windows) <= tower.plan.stories
                colours = [window.colour for window in tower.showing]
                symbols = [window.symbol for window in tower.showing if window.symbol]
                for marks, same in ((colours, tower.plan.same_colour), (symbols, tower.plan.same_symbol)):
                    assert len(set(marks)) == (min(len(marks), 1) if same else len(marks))
        assert scores(mats[::-1]) == scores(mats)[::-1]
    assert bool(blacked_out) == (kind is Reckless)
