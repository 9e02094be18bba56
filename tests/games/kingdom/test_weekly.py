"""A class's week: its words come early, and the pack has what the teacher asked for."""

from random import Random

import pytest

import playpress
from playpress.base.job import Game
from playpress.games.kingdom.vetting import choose_codes
from playpress.kit.codes import fresh_code
from playpress.kit.documents import Maker
from playpress.kit.lookup import kit_named
from playpress.kit.press import Press
from support.pdfs import Pdf
from support.spellbooks import dealt_turns, printed_turns

WORDS = [f"word{letter}" for letter in "abcdefghijkl"]
NAMES = "--names", "Ada,Zoë,Sam,Cy"


@pytest.fixture(autouse=True)
def words(write):
    return write("words.txt", "\n".join(WORDS))


def early_words(turns):
    return [card["word"] for turn in turns[:19] for card in turn if card["word"]]


def test_with_any_code_all_twelve_words_come_early_and_are_half_of_the_spells(words):
    game = Game("kingdom", options={"words_first": True}, words=words)
    press = Press(playpress.PrintSettings(paper="a4"))
    dealer, rng, shares = (
        Maker(press, kit_named("kingdom"), game, playpress.People(), ()).dealer,
        Random(1),
        [],
    )
    for _ in range(100):
        early = early_words(dealer.dealt(fresh_code(rng), 0).deal.turns)
        assert set(early) >= set(WORDS)
        shares.append(sum(word in WORDS for word in early) / len(early))
    assert sum(shares) / len(shares) >= 0.5


def test_words_first_keeps_a_codes_colours_and_symbols_on_paper_and_slides(cli):
    arguments = "kingdom", "spellbook", "slides", "--code", "OAK-CLASS", "--words", "words.txt", "--json"
    (plain,), report = cli(*arguments).json["deals"], cli(*arguments, "--words-first").json
    (first,) = report["deals"]
    assert [[{**card, "word": ""} for card in turn] for turn in first["turns"]] == [
        [{**card, "word": ""} for card in turn] for turn in plain["turns"]
    ]
    assert (report["warnings"], set(early_words(first["turns"])) >= set(WORDS)) == ([], True)
    assert printed_turns(Pdf("output/kingdom-spellbook.pdf"), (0, 1)) == dealt_turns(first)
    slides = Pdf("output/kingdom-slides.pdf")
    assert all(
        word in slides.text(n) for n, turn in enumerate(first["turns"][:19]) for word in early_words([turn])
    )


def test_a_given_code_is_warned_of_just_when_it_shows_few_of_the_words(cli):
    verdicts = set()
    for code in ("OAK-CLASS", "PANDA-472", "ELM-CLASS", "ASH-CLASS"):
        report = cli("kingdom", "spellbook", "--code", code, "--words", "words.txt", "--json").json
        seen = len(set(early_words(report["deals"][0]["turns"])) & set(WORDS))
        expected = [f"a typical game of {code} shows only {seen} of the class's 12 words"] * (seen < 8)
        assert [warning["message"] for warning in report["warnings"]] == expected
        verdicts.add(seen < 8)
    assert verdicts == {True, False}


def test_words_first_needs_words(cli):
    assert "no class words" in cli("kingdom", "spellbook", "--words-first").err


def test_generated_codes_offer_a_choice_on_every_early_turn(kingdom):
    for code in choose_codes(kingdom, 30, 4, Random(1)):
        assert [one for one, other in kingdom.deal(code)[:19] if one == other] == []


def test_a_label_is_on_every_sheet(cli):
    cli("all", *NAMES, "--group-size", 2, "--label", "Week <3>")
    for pdf in map(Pdf, ("output/kingdom.pdf", "output/kersplatt.pdf")):
        assert [page for page in range(len(pdf)) if "Week <3>" not in pdf.text(page)] == []


def test_rules_for_each_table_and_playmats_for_each_game(cli):
    def counts(*chosen):
        run = cli("kingdom", *NAMES, "--group-size", 2, "--games", 2, *chosen)
        titles = [title for _, title, _ in Pdf("output/kingdom.pdf").bookmarks()]
        parts = (titles.count(f"Sparkle*Kingdom {part}") for part in ("rules", "playmat"))
        return *parts, "once for each game" in run.out

    assert counts() == (1, 2, True)
    assert counts("--set", "rules_for_each_table=yes", "--set", "playmats-for-each-game=true") == (
        2,
        4,
        False,
    )


def test_each_player_may_have_their_own_title(cli):
    cli(
        "kingdom",
        "playmat",
        *NAMES,
        "--title",
        "Wizard",
        "--set",
        "zoë.title=Queen",
        "--set",
        "3.title=Knight",
    )
    pdf = Pdf("output/kingdom-playmat.pdf")
    assert [
        title in pdf.text(page) for page, title in enumerate(["Wizard", "Queen", "Knight", "Wizard"])
    ] == [True] * 4
    assert 'Did you mean "Ada"?' in cli("kingdom", *NAMES, "--set", "Adda.title=Queen", status=1).err
    assert "for one player" in cli("kingdom", *NAMES, "--set", "Ada.symbols=gem", status=1).err
