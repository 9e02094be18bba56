import json
import re
import subprocess
import sys
from collections import Counter
from hashlib import sha256
from random import Random

import pytest

from playpress.base import files
from playpress.base.diagnostics import InputError
from playpress.games.kingdom.deck import choose_symbols
from playpress.kit.codes import fresh_code, later_code, normalise
from playpress.kit.sources import SOURCES
from playpress.spec import read_values

BUILT_IN = files.LAYOUTS / "kingdom"
SYMBOLS = ("heart", "star", "crown", "flower", "gem", "bolt")


def dealt(folder=BUILT_IN, column="id", **overrides):
    turns = read_values(folder / "game.yaml", SOURCES, overrides)["turns"]
    return [card[column] for turn in turns for card in turn["cards"]]


def test_the_deck_has_the_stated_mix(kingdom):
    assert Counter(card.kind for card in kingdom.cards) == {
        "spell": 120, "wild": 10, "sparkle": 5, "kitty": 5, "dark": 4,
    }  # fmt: skip
    spells = Counter(card for card in kingdom.cards if card.kind == "spell")
    assert set(spells.values()) == {3}
    assert len({card.word for card in spells}) == 40
    assert set(Counter((card.colour, card.symbol) for card in spells).values()) == {2}
    for kind in ("sparkle", "kitty"):
        assert tuple(card.colour for card in kingdom.cards if card.kind == kind) == kingdom.colours


def test_turns_are_numbered_pairs_of_the_whole_deck(kingdom):
    turns = read_values(BUILT_IN / "game.yaml", SOURCES)["turns"]
    assert [(turn["number"], len(turn["cards"])) for turn in turns] == [(n, 2) for n in range(1, 73)]
    assert sorted(dealt()) == sorted(kingdom.ids)


def test_one_deal_is_pinned_for_good():
    ids = dealt(code="OTTER-42")
    assert ids[:2] == ["spell:red:2:1:2", "spell:purple:4:2:3"]
    assert (
        sha256(" ".join(ids).encode()).hexdigest()
        == "63c221df800cbbf69b580f077a5e3a95b6d61fe85902a5ae4f282463e18143f5"
    )


def test_the_deal_is_as_the_docs_specify():
    colours = ("red", "green", "blue", "yellow", "purple")
    ids = [f"spell:{c}:{s}:{w}:{n}" for c in colours for s in "1234" for w in "12" for n in "123"]
    ids += [f"{kind}:{colour}:::1" for kind in ("sparkle", "kitty") for colour in colours]
    ids += [f"wild::::{n}" for n in range(1, 11)] + [f"dark::::{n}" for n in range(1, 5)]
    assert dealt(code=" zoë-7") == sorted(ids, key=lambda card: sha256(f"ZOË-7\n{card}".encode()).hexdigest())


def test_the_engine_plays_the_deal_that_is_printed(kingdom):
    assert [card.word for turn in kingdom.deal("A") for card in turn] == dealt(column="word", code="a")


def test_changing_a_word_never_reshuffles(edited):
    folder = edited("kingdom", ("words.csv", "Cuddle", "Aardvark"))
    expected = ["Aardvark" if word == "Cuddle" else word for word in dealt(column="word")]
    assert dealt(folder, "word") == expected


def test_symbols_take_their_slots_in_the_listed_order_however_typed():
    slots = {"heart": "star", "star": "flower", "crown": "gem", "flower": "bolt", None: None}
    other = dealt(column="symbol", symbols=["bolt", "STAR", "gem", "flower"])
    assert other == [slots[symbol] for symbol in dealt(column="symbol")]


def test_choosing_symbols():
    assert choose_symbols([" Bolt", "HEART", "gem", "star"], SYMBOLS) == (
        "heart",
        "star",
        "gem",
        "bolt",
    )


@pytest.mark.parametrize(
    ("typed", "message", "hint"),
    [
        ("hart,star,gem,bolt", '"hart" is not a choice', 'Did you mean "heart"?'),
        ("star,STAR,gem,bolt", "chosen twice", "4 different"),
        ("star,gem,bolt", "4 choices, not 3", "heart, star, crown"),
    ],
)
def test_wrong_symbols(cli, typed, message, hint):
    (problem,) = cli("kingdom", "--symbols", typed, "--json", status=1).json["errors"]
    assert message in problem["message"]
    assert hint in problem["hint"]


@pytest.mark.parametrize(
    ("change", "where", "said"),
    [
        (("words.csv", "red,star,Zippy\n", ""), "words.csv:4", "red star needs as many words"),
        (("words.csv", "Zippy", "Zippy\nred,star,Zappy"), "words.csv:6", "Take a word out"),
        (("words.csv", "Zippy", ""), "words.csv:5", "cannot be empty"),
        (("words.csv", "Zippy", "cuddle"), "words.csv:5", "words.csv:2"),
        (("words.csv", "red,star,Zippy", "rde,star,Zippy"), "words.csv:5", 'Did you mean "red"?'),
        (("words.csv", "red,star,Zippy", "red,stra,Zippy"), "words.csv:5", 'Did you mean "star"?'),
        (("words.csv", "symbol,word", "symbol,words"), "words.csv:", '"word" is missing'),
        (("game.yaml", "dark, copies: 4", "dark, copies: 3"), "game.yaml:", "143 cards"),
        (("game.yaml", "kind: dark", "kind: drak"), "game.yaml:19", 'Did you mean "dark"?'),
        (("game.yaml", "kind: dark", "kind: wild"), "game.yaml:19", "listed twice"),
        (("game.yaml", "copies: 10", "copies: 999999999999"), "game.yaml:16", "whole number"),
        (("game.yaml", "spell_copies: 3", "spell_copies: 90000"), "game.yaml:", "over the limit"),
        (("game.yaml", "spell_copies: 3", "spell_copies: 2.5"), "game.yaml:", "whole number"),
        (("game.yaml", "[red, green, blue, yellow", "[red, red, blue, yellow"), "game.yaml:", "repeats"),
        (("game.yaml", "      spell_copies:", "      spel_copies:"), "game.yaml:", '"spell_copies"?'),
    ],
)
def test_a_mistake_in_the_deck_is_placed_and_explained(edited, change, where, said):
    with pytest.raises(InputError) as caught:
        dealt(edited("kingdom", change))
    [problem] = caught.value.diagnostics
    assert where in str(problem.place)
    assert said in f"{problem.message} {problem.hint}"


def test_a_table_may_spell_it_color(edited):
    assert dealt(edited("kingdom", ("words.csv", "colour,", "Color,")), "word") == dealt(column="word")


def test_codes_ignore_case_surrounding_space_and_how_accents_are_typed():
    assert normalise("  otter-42\n") == "OTTER-42"
    assert normalise("zoe\u0308") == normalise("ZO\u00cb")


@pytest.mark.parametrize("code", ["", "  ", "A" * 25, "A\nB", "A\x1b[2J", "A\u202eB", "\udc80"])
def test_unusable_codes(code):
    with pytest.raises(InputError, match="game code"):
        normalise(code)


def test_fresh_codes_are_short_varied_and_have_no_look_alikes():
    rng = Random(1)
    codes = [fresh_code(rng) for _ in range(5_000)]
    assert all(re.fullmatch("[A-HJ-NP-Z]{3,7}-[2-9]{3}", code) for code in codes)
    # 5,000 draws from 100,000 codes give about 123 repeats.
    assert len(set(codes)) > 4_840


@pytest.mark.parametrize("first", ["PANDA-472", "OTTER-42"])
def test_later_codes_do_not_repeat(first):
    codes = [later_code(first.lower(), index) for index in range(10_000)]
    assert codes[0] == first
    assert len(set(map(normalise, codes))) == len(codes)


def test_later_codes_are_pinned_for_good():
    assert [later_code("OTTER-42", index) for index in (1, 2, 3)] == ["HAMSTER-367", "DUCK-998", "CAT-838"]
    run = " ".join(later_code("PANDA-472", index) for index in range(5_000))
    assert (
        sha256(run.encode()).hexdigest() == "16964462392cd206c9ee4534cd6f57b32bc3327b3a5c2e77cccf371b0e795452"
    )


def test_a_games_code_is_imported_only_when_a_layout_names_its_source():
    script = "import json, sys, playpress.kit.press; print(json.dumps(list(sys.modules)))"
    loaded = json.loads(subprocess.check_output([sys.executable, "-c", script]))
    assert [name for name in loaded if name.startswith("playpress.games")] == []
