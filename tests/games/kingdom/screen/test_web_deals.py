"""The page deals what the paper does."""

import hashlib
import sys
import unicodedata
from itertools import combinations
from random import Random

import pytest

from games.kingdom.screen.spellbooks import (
    ALL_SYMBOLS,
    CLASS_WORDS,
    CODE,
    card_name,
    make_page,
    names,
    paper_turns,
)
from playpress.base.diagnostics import InputError
from playpress.rules.codes import normalise

GAMES = [
    (CODE, ("heart", "star", "crown", "flower")),
    ("  otter – 923 ", ("crown", "flower", "gem", "bolt")),
    ("straße zoe\u0308 ɤ", ("heart", "crown", "gem", "bolt")),
    ("🦄" * 24, ("star", "flower", "gem", "bolt")),
]


@pytest.mark.parametrize(
    ("words", "games"), [((), GAMES[:3]), (CLASS_WORDS, GAMES[3:])], ids=["own", "class"]
)
def test_all_72_turns_are_the_papers(open_book, page_file, class_file, words, games):
    book = open_book(class_file if words else page_file)
    book.page.evaluate("delete Crypto.prototype.subtle")
    for code, symbols in games:
        turns = book.start(code, symbols).play_to_the_end()
        assert len(turns) == 72
        assert names(turns) == paper_turns(code, symbols, words)
        assert book.page.locator("#game-code").text_content() == normalise(code)
        assert book.labels("#game-symbols svg") == list(symbols)
        book.press("New game")


def test_class_words_fall_as_on_paper_for_every_choice_of_symbols(open_book, class_file):
    choices = list(combinations(range(len(ALL_SYMBOLS)), 4))
    script = "choices => choices.map(choice => deal('OTTER-9', choice).map(turn => turn.map(cardName)))"
    dealt = open_book(class_file).page.evaluate(script, choices)
    for choice, turns in zip(choices, dealt, strict=True):
        assert turns == paper_turns("OTTER-9", [ALL_SYMBOLS[index] for index in choice], CLASS_WORDS)


def test_each_picture_is_of_the_card_that_is_named(book):
    for turn in book.start(symbols=("heart", "star", "gem", "bolt")).play_to_the_end():
        for card in turn:
            words = card["name"].lower().split()
            assert len(card["lettering"]) == 2
            for lettering in card["lettering"]:
                assert words[0] in lettering.lower()
                assert words[-1] in lettering.lower()
            assert bool(card.get("reminder")) == (":" not in card["name"])


def test_the_command_makes_the_page_of_its_reported_deal(cli, write, tmp_path, open_book):
    write("words.txt", "because\nfriend\nno\n")
    run = cli("kingdom", "web", "--symbols", "bolt,gem,star,heart", "--words", "words.txt", "--json")
    (deal,) = run.json["deals"]
    book = open_book(tmp_path / "output" / "kingdom-web.html")
    assert book.code.input_value() == deal["code"]
    played = names(book.start().play_to_the_end())
    assert played == [[card_name(card) for card in turn] for turn in deal["turns"]]
    assert sum(name.endswith(": because") for turn in played for name in turn) == 3


def test_a_designers_copy_gives_its_own_deck_and_wording(edited, tmp_path, open_book):
    edited("game.yaml", "spell_copies: 3", "spell_copies: 4")
    edited("game.yaml", "expect: 144", "expect: 184")
    edited("words.csv", "red,heart,Cuddle", "red,heart,Snorkel")
    folder = edited("web.yaml", "start: START", 'start: "<b>Allez</b> $5"')
    book = open_book(make_page(tmp_path / "own.html", folder=folder))
    book.press("<b>Allez</b> $5")
    played = names(book.play_to_the_end())
    assert len(played) == 92
    assert played == paper_turns(folder=folder)
    assert any("red heart: Snorkel" in turn for turn in played)


def test_sha256_is_pythons_at_every_length(book):
    texts = [sign * count for sign in "aé🦄" for count in range(140)]
    digests = book.page.evaluate("texts => texts.map(sha256)", texts)
    assert digests == [hashlib.sha256(text.encode()).hexdigest() for text in texts]


def test_codes_are_normalised_and_refused_as_in_python(book):
    known = [
        sign
        for sign in map(chr, range(sys.maxunicode + 1))
        if unicodedata.category(sign) not in ("Cn", "Co", "Cs", "Lo", "So")
    ]
    rng = Random(1)
    awkward = "aßŉǰΐıİᾳﬃ\u0301\u0308\u0345\u1100\u1161 \t\x1c\x85\xa0\u2028\u200d\ufeff\ue000-7🦄"
    codes = [f"{sign}a{sign}" for sign in known] + [f"a{sign}" for sign in known if sign.isspace()]
    codes += ["".join(rng.choices(awkward, k=rng.randrange(6))) for _ in range(2000)]
    codes += ["ß" * 12, "ß" * 13, "e\u0301" * 24, "🦄" * 25]
    # One string crosses to the browser much faster than a list does.
    script = "all => all.split('\\uffff').map(normalise).map(c => codeProblem(c) ? '' : c).join('\\uffff')"
    found = book.page.evaluate(script, "\uffff".join(codes)).split("\uffff")
    assert [code for code, result in zip(codes, found, strict=True) if result != _normalised(code)] == []


def _normalised(code):
    try:
        return normalise(code)
    except InputError:
        return ""
