import hashlib
import json
from collections import Counter

import numpy as np
import pytest

from support.pdfs import Pdf, where
from support.spellbooks import dealt_turns, printed_turns

SCORE_LINES = [
    "Tower Points", "Both 2-storey", "Both 3-storey", "Two towers same colour", "Most symbols", "Most colours",
    "Doubles", "Most Doubles", "Bad Doubles", "Door Points", "All Doors", "Shiny Score", "No Shiny Used",
    "No Shiny Left −6", "Sparkle Kitty Bonus +4", "No Wilds Used", "All Wilds Used", "Total",
]  # fmt: skip


def test_the_printed_turns_are_the_reported_deal(cli):
    (deal,) = cli("kingdom", "spellbook", "--symbols", "Bolt,gem,heart,star", "--json").json["deals"]
    pdf = Pdf("output/kingdom-spellbook.pdf")
    assert (len(pdf), len(deal["turns"])) == (2, 72)
    assert printed_turns(pdf, (0, 1)) == dealt_turns(deal)
    assert all(f"{deal['code']} heart star gem bolt" in pdf.text(page) for page in (0, 1))
    assert {card["symbol"] for turn in deal["turns"] for card in turn} == {
        "heart",
        "star",
        "gem",
        "bolt",
        None,
    }
    words = {card["word"] for turn in deal["turns"] for card in turn}
    assert min(word.pt for word in pdf.words(0) if word.text in words) >= 10


def test_a_code_deals_the_same_game_for_good(cli):
    (deal,) = cli("kingdom", "spellbook", "--code", "otter-42", "--json").json["deals"]
    without_words = [
        [[card["kind"], card["colour"], card["symbol"]] for card in turn] for turn in deal["turns"]
    ]
    assert deal["code"] == "OTTER-42"
    assert hashlib.sha256(json.dumps(without_words).encode()).hexdigest()[:16] == "71dd9213966a395d"


@pytest.mark.parametrize("typed", ["panda 472", "Panda472", "PANDA–472"])
def test_a_code_may_be_typed_as_it_was_heard(cli, typed):
    assert cli("kingdom", "spellbook", "--code", typed, "--json").json["deals"][0]["code"] == "PANDA-472"


def test_later_games_derive_from_the_first_and_reprint_alone(cli):
    deals = cli("kingdom", "spellbook", "--code", "OTTER-42", "--games", 3, "--json").json["deals"]
    assert len({deal["code"] for deal in deals}) == 3
    assert printed_turns(Pdf("output/kingdom-spellbook.pdf"), (4, 5)) == dealt_turns(deals[2])
    assert cli("kingdom", "spellbook", "--code", deals[2]["code"], "--json").json["deals"] == deals[2:]


def test_a_typed_code_that_drags_is_dealt_with_a_warning(cli):
    report = cli("kingdom", "spellbook", "--code", "SLOW-1", "--players", 1, "--json").json
    assert report["deals"][0]["code"] == "SLOW-1"
    assert "may drag" in report["warnings"][0]["message"]


def test_a_generated_code_does_not_drag(cli):
    (deal,) = cli("kingdom", "spellbook", "--players", 1, "--json").json["deals"]
    assert (
        cli("kingdom", "spellbook", "--players", 1, "--code", deal["code"], "--json").json["warnings"] == []
    )


@pytest.mark.parametrize(("turns", "pages"), [(1, 72), (6, 12), (12, 6), (24, 3), (35, 3)])
def test_turns_per_page(cli, turns, pages):
    report = cli("kingdom", "spellbook", "--code", "PANDA-472", "--turns-per-page", turns, "--json").json
    assert (report["files"][0]["pages"], report["warnings"]) == (pages, [])


def test_fewer_turns_a_page_are_clearly_larger(cli):
    def word_size(turns):
        cli("kingdom", "spellbook", "--code", "PANDA-472", "--turns-per-page", turns, "--paper", "letter")
        return next(word.pt for word in Pdf("output/kingdom-spellbook.pdf").words(0) if word.text == "Ducky")

    sizes = [word_size(turns) for turns in (36, 24, 16, 12, 8)]
    assert sizes[1] > 1.4 * sizes[0]
    assert [round(size) for size in sizes] == sorted(round(size) for size in sizes)


@pytest.mark.parametrize(("turns", "cut_out"), [(36, 3), (24, 2), (12, 12), (2, 2)])
def test_whatever_is_cut_out_keeps_the_game_code(cli, turns, cut_out):
    code = "W" * 24
    cli("kingdom", "spellbook", "--code", code, "--turns-per-page", turns)
    pieces = [word for word in Pdf("output/kingdom-spellbook.pdf").words(0) if set(word.text) == {"W"}]
    # The heading has it too.
    assert "".join(word.text for word in pieces) == code * (cut_out + 1)
    assert min(word.pt for word in pieces) >= 6


@pytest.mark.parametrize(("name", "is_on_one_line"), [("i" * 28, True), ("W" * 10, False)])
def test_a_tab_grows_by_the_width_of_its_words_and_not_their_length(cli, write, name, is_on_one_line):
    roster = write("class.csv", f"name,table\nAda,{name}\nBo,{name}\nCy,Zebras\nDi,Zebras\n")
    report = cli("kingdom", "spellbook", "playmat", "--roster", roster, "--code", "OAK", "--json").json
    words = Pdf("output/kingdom-spellbook.pdf").words(0)
    names, codes = ([word for word in words if word.text == text][1:] for text in (name, "OAK"))
    assert (len(names), len(codes), report["warnings"]) == (3, 3, [])
    assert (abs(names[0].y - codes[0].y) < 1) == is_on_one_line


def test_slides_show_the_same_deal_one_turn_a_page(cli):
    report = cli("kingdom", "slides", "spellbook", "--two-sided", "--json").json
    (deal,), slides = report["deals"], Pdf("output/kingdom-slides.pdf")
    assert report["files"][0] == {"path": "output/kingdom-slides.pdf", "pages": 72, "sheets": 0}
    assert slides.size()[0] / slides.size()[1] == pytest.approx(16 / 9, abs=0.002)
    for page, turn in enumerate(deal["turns"]):
        wanted = [card["word"] for card in turn if card["word"]]
        shown = sorted((word for word in slides.words(page) if word.text in wanted), key=lambda word: word.x)
        assert [word.text for word in shown] == wanted
        assert all(word.pt > 40 for word in shown)
        assert f"Turn {page + 1} " in slides.text(page)


def test_the_deck_has_every_card_of_the_deal(cli):
    (deal,) = cli("kingdom", "deck", "spellbook", "--json").json["deals"]
    pdf = Pdf("output/kingdom-deck.pdf")
    dealt = Counter(card["word"] or card["kind"].capitalize() for turn in deal["turns"] for card in turn)
    printed = Counter(word.text for page in range(len(pdf)) for word in pdf.words(page) if word.pt > 12)
    assert {name: printed[name] for name in dealt} == dealt
    assert (len(dealt), dealt["Wild"], dealt["Sparkle"], dealt["Kitty"], dealt["Dark"]) == (44, 10, 5, 5, 4)


def test_the_playmat_has_every_score_line(kits):
    text = kits()["kingdom"].text(5)
    assert [line for line in SCORE_LINES if line not in text] == []


def test_the_playmat_has_fourteen_windows_in_five_towers(cli, write):
    # Each window is swapped for a dot of a colour that nothing else has.
    cli("new", "kingdom", "copy")
    dot = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M4 4H5V5H4Z" fill="#0ff"/></svg>'
    )
    write("copy/art/castle-window.svg", dot)
    cli("kingdom", "playmat", "--layouts", "copy", "--players", 1)
    dots = where(Pdf("output/kingdom-playmat.pdf").pixels(), "#00ffff")
    columns = np.nonzero(np.diff(dots.any(axis=0).astype(int)) == 1)[0] + 2
    assert [(np.diff(dots[:, x].astype(int)) == 1).sum() for x in columns] == [2, 3, 4, 3, 2]


def test_each_player_gets_a_playmat(cli):
    report = cli(
        "kingdom", "playmat", "--names", "Ada, Zoë", "--players", 3, "--title", "Wizard", "--json"
    ).json
    pdf = Pdf("output/kingdom-playmat.pdf")
    assert (report["names"], report["deals"]) == (["Ada", "Zoë"], [])
    assert [[name in pdf.text(page) for name in report["names"]] for page in range(len(pdf))] == [
        [True, False],
        [False, True],
        [False, False],
    ]
    assert ("Wizard" in pdf.text(2), "Princess" in pdf.text()) == (True, False)


@pytest.mark.parametrize(
    ("symbols", "hint"),
    [("hart,star,crown,gem", 'Did you mean "heart"?'), ("heart,star", "4"), ("gem,gem,star,bolt", "gem")],
)
def test_wrong_symbols_are_explained(cli, symbols, hint):
    assert hint in cli("kingdom", "--symbols", symbols, status=1).err


def test_slides_stay_in_colour_unless_they_alone_are_asked_for_in_mono(cli):
    def is_in_colour(*parts):
        cli("kingdom", *parts, "--ink", "mono", "--code", "PANDA-472")
        return np.ptp(Pdf("output/kingdom-slides.pdf").pixels(0, 1), axis=2).max() > 100

    assert (is_in_colour("slides", "rules"), is_in_colour("slides")) == (True, False)


def test_a_class_word_that_the_game_uses_for_something_else_is_pointed_out(cli, write):
    write("words.txt", "cat\nWild\nred\nstar\ngem\n")
    warnings = cli("kingdom", "spellbook", "--words", "words.txt", "--json").json["warnings"]
    assert [(each["line"], each["code"]) for each in warnings] == [
        (line, "word-is-a-game-term") for line in (2, 3, 4)
    ]
