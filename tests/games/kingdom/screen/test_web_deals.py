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
from playpress.kit.codes import normalise

_DEAL_EACH = """games => games.map(([code, symbols]) =>
  deal({ code, symbols, words: wordsFor(code, symbols) }).map(turn => turn.map(cardName)))"""
GAMES = [
    (CODE, ("heart", "star", "crown", "flower")),
    ("  otter – 923 ", ("crown", "flower", "gem", "bolt")),
    ("straße zoe\u0308 ɤ", ("heart", "crown", "gem", "bolt")),
    ("🦄" * 24, ("star", "flower", "gem", "bolt")),
]


@pytest.mark.parametrize(
    ("words", "games"), [((), GAMES[:3]), (CLASS_WORDS, GAMES[3:])], ids=["own", "class"]
)
@pytest.mark.without_pictures
def test_all_72_turns_are_the_papers(open_book, page_file, class_file, words, games):
    book = open_book(class_file if words else page_file)
    book.page.evaluate("delete Crypto.prototype.subtle")
    for code, symbols in games:
        turns = book.start(code, symbols).play_to_the_end()
        assert len(turns) == 72
        assert names(turns) == paper_turns(code, symbols, words)
        assert book.page.locator("#game bdi").text_content() == normalise(code)
        assert book.labels("#game svg") == list(symbols)
        book.press("New game")


def test_class_words_fall_as_on_paper_for_every_choice_of_symbols(open_book, class_file):
    choices = list(combinations(ALL_SYMBOLS, 4))
    dealt = open_book(class_file).call(_DEAL_EACH, [("OTTER-9", choice) for choice in choices])
    for choice, turns in zip(choices, dealt, strict=True):
        assert turns == paper_turns("OTTER-9", choice, CLASS_WORDS)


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
    assert played == reported(deal)
    assert sum(name.endswith(": because") for turn in played for name in turn) == 3


def reported(deal):
    return [[card_name(card) for card in turn] for turn in deal["turns"]]


def test_any_file_of_a_run_has_each_games_share_of_a_long_word_list(cli, write, tmp_path, open_book):
    write("words.txt", "\n".join(f"word{number}" for number in range(60)))
    first, second = cli("kingdom", "web", "--games", 2, "--words", "words.txt", "--json").json["deals"]
    book = open_book(tmp_path / "output" / "kingdom-web.html")
    played = book.start(second["code"].lower()).play_to_the_end()
    assert names(played) == reported(second)
    assert all(
        card["name"].split()[-1] in both for turn in played for card in turn for both in card["lettering"]
    )
    book.press("New game")
    book.start(first["code"]).press("New game")
    assert book.code.input_value() == second["code"]


def test_words_first_falls_as_on_paper_for_any_code_and_symbols(cli, write, tmp_path, open_book):
    # Three are the game's own too, so stand-ins are needed.
    write("words.txt", "because\nJELLY\nfriend\ncuddle\nsaid\nDaisy\nwere\n")
    options = ("--words", "words.txt", "--words-first", "--json")
    cli("kingdom", "web", "--code", CODE, *options)
    book = open_book(tmp_path / "output" / "kingdom-web.html")
    for symbols in ("heart,star,crown,flower", "star,flower,gem,bolt"):
        run = cli("kingdom", "slides", "--code", "ROOM 9", "--games", 3, "--symbols", symbols, *options)
        deals = run.json["deals"]
        dealt = book.call(_DEAL_EACH, [(deal["code"], deal["symbols"]) for deal in deals])
        assert dealt == list(map(reported, deals))


@pytest.mark.without_pictures
def test_a_slip_in_a_code_gets_a_suggestion_and_is_never_rewritten(book):
    assert book.start("pnada-472", insist=False).shows("Did you mean PANDA-472?")
    book.press("No, play PNADA-472")
    assert book.cards == paper_turns("PNADA-472")[0]
    book.press("New game")
    book.start("panda 47 2", insist=False).press("Yes, play PANDA-472")
    assert book.cards == paper_turns()[0]
    book.press("New game")
    assert book.start("room  12", insist=False).shows("Did you mean ROOM 12?")
    book.press("No, play ROOM␣␣12")
    assert (book.page.locator("#game bdi").inner_text(), book.cards) == (
        "ROOM␣␣12",
        paper_turns("room  12")[0],
    )


@pytest.mark.without_pictures
def test_which_codes_get_a_suggestion(book):
    meant = dict.fromkeys(
        ("panda-472.", "pand-472", "panda-427", "panda-47", '"panda-472"', "pánda-472"), CODE
    )
    meant |= dict.fromkeys(
        ("walrsu-235", "walrus 2 3 5", "wa1rus-235", "walrus-23s", "walrus.235"), "WALRUS-235"
    )
    meant |= {"room – 12": "ROOM-12", "ｒｏｏｍ 12": "ROOM 12", "week 3.": "WEEK 3"}
    meant |= dict.fromkeys(
        ("panda 472", "walrus-235", "room 12", "room-12", "class-4b", "bob-234", "🦄", "...")
    )
    found = book.call("codes => codes.map(code => likelyCode(normalise(code), []))", list(meant))
    assert dict(zip(meant, found, strict=True)) == meant


@pytest.mark.without_pictures
def test_a_slip_in_a_code_that_was_played_here_offers_that_code(book):
    for code in ("OTTER-835", "WEEK 3"):
        book.start(code).press("CONTINUE", "New game")
    for typed in ("otter-83", "oter-835", "otter-853"):
        assert book.start(typed, insist=False).shows("Did you mean OTTER-835?")
        book.press("Back")
    assert book.start("week 4", insist=False).turn == 1


def test_a_designers_copy_gives_its_own_deck_and_wording(edited, tmp_path, open_book):
    edited("game.yaml", "spell_copies: 3", "spell_copies: 4")
    edited("game.yaml", "expect: 144", "expect: 184")
    edited("words.csv", "red,heart,Cuddle", "red,heart,Snorkel")
    folder = edited("web.yaml", "start: !t START", 'start: "<b>Allez</b> $5"')
    book = open_book(make_page(tmp_path / "own.html", folder=folder))
    book.press("<b>Allez</b> $5")
    played = names(book.play_to_the_end())
    assert len(played) == 92
    assert played == paper_turns(folder=folder)
    assert any("red heart: Snorkel" in turn for turn in played)


@pytest.mark.without_pictures
def test_sha256_is_pythons_at_every_length(book):
    texts = [sign * count for sign in "aé🦄" for count in range(140)]
    digests = book.call("texts => texts.map(sha256)", texts)
    assert digests == [hashlib.sha256(text.encode()).hexdigest() for text in texts]


@pytest.mark.without_pictures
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
    found = book.call(script, "\uffff".join(codes)).split("\uffff")
    assert [code for code, result in zip(codes, found, strict=True) if result != _normalised(code)] == []


def _normalised(code):
    try:
        return normalise(code)
    except InputError:
        return ""
