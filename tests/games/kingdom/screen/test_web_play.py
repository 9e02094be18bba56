"""Choosing a game, playing it, and ending it."""

import re

import pytest
from playwright.sync_api import expect

from games.kingdom.screen.spellbooks import ALL_TOWERS, KINGDOM, at_turn, make_page, paper_turns

pytestmark = pytest.mark.without_pictures

WAKE_LOCK = """window.held = 0;
Object.defineProperty(navigator, "wakeLock", { value: { request: async () => (held++, { release: () => held-- }) } });"""
SET_HIDDEN = """value => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_start_needs_four_symbols_and_a_usable_code(book):
    book.symbol("gem").check()
    assert book.start().turn is None
    assert book.shows("Put 1 back")
    for name in ("gem", "heart", "star"):
        book.symbol(name).uncheck()
    assert book.start().turn is None
    assert book.shows("Pick 2 more")
    for name in ("gem", "bolt"):
        book.symbol(name).check()
    for code, problem in (("  ", "Type a code"), ("A" * 25, "at most 24"), ("A\u200bB", "hidden character")):
        assert book.start(code).turn is None
        assert book.shows(problem)
        assert (book.focus, book.code.get_attribute("aria-invalid")) == ("code", "true")
    assert book.start("my game").turn == 1


def test_buttons_and_keys_move_one_turn(book):
    book.start().press("CONTINUE")
    assert book.turn == 2
    for key, turn in (("Space", 3), ("ArrowRight", 4), ("Enter", 5), ("PageDown", 6), ("ArrowLeft", 5)):
        book.keys(key)
        assert book.turn == turn
    book.press("Back")
    assert book.cards == paper_turns()[3]
    book.keys("Space")
    assert book.turn == 5, "the space bar should not press Back again"
    book.page.locator(".card").first.click()
    book.keys("Space")
    assert book.turn == 6
    book.keys(*["PageUp"] * 7)
    assert book.turn == 1
    assert book.button("Back").is_disabled()


@pytest.mark.parametrize("key", ["Space", "Enter", "ArrowRight"])
def test_a_held_key_moves_one_turn(book, key):
    book.start()
    for _ in range(5):
        book.page.keyboard.down(key)
    book.page.keyboard.up(key)
    assert book.turn == 2


def test_past_turns_are_shown_on_request_and_no_others(book):
    book.start().keys("Space", "Space")
    assert not book.page.get_by_role("dialog").is_visible()
    book.press("Past turns")
    assert book.labels("#past-turns svg") == [name for turn in paper_turns()[2::-1] for name in turn]
    book.keys("ArrowRight", "Escape")
    assert book.turn == 3
    book.press("Past turns", "Close")
    book.keys("Space")
    assert book.turn == 4


def test_past_turns_scroll_by_key_at_once(open_book):
    book = open_book(fragment=at_turn(20))
    book.press("Past turns")
    book.keys("PageDown")
    book.page.wait_for_function("() => document.querySelector('#past-turns').scrollTop > 100")
    book.keys("Escape")
    assert book.turn == 20


def test_the_last_turn_says_its_rule_can_be_undone_and_leads_to_scoring(open_book):
    book = open_book(fragment=at_turn(20))
    assert book.shows("Everyone picks one")
    assert not book.shows("of 72")
    book.press(*ALL_TOWERS)
    book.page.reload()
    assert (book.heading, book.cards) == ("Last turn!", paper_turns()[19])
    assert book.shows("Everyone else may use both")
    book.press("Oops, not yet")
    assert book.turn == 20
    book.press("CONTINUE", *ALL_TOWERS, "Add up scores")
    assert book.heading == "Who played?"
    book.press("Back", "Oops, not yet")
    assert book.turn == 21


def test_the_bell_or_a_full_easy_playmat_gives_nobody_both_cards(open_book):
    book = open_book(fragment=at_turn(20))
    book.press("End the game")
    assert book.shows("If anyone has a harder playmat, play on")
    book.press("Play on")
    assert book.turn == 20
    for reason in ("^Time is up", "^A starter or junior playmat is full"):
        book.press("End the game", re.compile(reason))
        address = book.page.url
        book.page.evaluate("localStorage.clear()")
        book.open(address)
        assert (book.heading, book.shows("one card each"), book.shows("both")) == ("Last turn!", True, False)
        book.press("Oops, not yet")
    book.press(*ALL_TOWERS)
    assert book.shows("may use both of these! Starters and juniors use just one.")


def test_the_first_screen_says_which_symbols_the_paper_has(book):
    assert book.shows("This Spellbook was made for these")
    book.symbol("heart").uncheck()
    book.symbol("gem").check()
    assert book.shows("Check that your playmats show these")


def test_how_to_play_follows_a_changed_and_renamed_game(open_book, edited, tmp_path):
    book = open_book(fragment=at_turn(1))
    book.press("How to play")
    for words in ("tower: 2, 3,? or 10", "door: 5 or 8", "your 5 Shinies", "Kitty", "press CONTINUE"):
        assert re.search(words, book.page.locator("#topics").inner_text())
    edited("game.yaml", "different, points: 10", "different, points: 7")
    folder = edited("game.yaml", "shiny_holes: 5", "shiny_holes: 3")
    book.open(make_page(tmp_path / "own.html", folder=folder)).press("How to play")
    assert book.shows("one of your 3 Shinies")
    assert book.shows("or 7.")
    book.open(make_page(tmp_path / "de.html", folder=KINGDOM / "themes" / "dragons", language="de"))
    book.press("So geht’s")
    assert (book.shows("Minidrache"), book.shows("Kätzchen")) == (True, False)


def test_the_end_of_the_deck_leads_back_or_to_scoring(open_book):
    book = open_book(fragment=at_turn(72))
    book.keys("Space")
    book.page.reload()
    assert (book.heading, book.cards) == ("That was the last spell!", [])
    book.keys("ArrowLeft")
    assert (book.turn, book.cards) == (72, paper_turns()[-1])
    book.press("CONTINUE", "Add up scores")
    assert book.heading == "Who played?"


def test_a_double_tap_is_one_step(open_book):
    book = open_book(fragment=at_turn(19), viewport={"width": 390, "height": 664})
    book.double_tap("CONTINUE")
    assert book.turn == 20
    book.double_tap("New game")
    assert book.heading == "The symbols on your playmats"
    book.double_tap(re.compile("Back to turn 20"))
    assert book.turn == 20
    book.press("New game")
    for name, is_ticked in (("heart", False), ("gem", True)):
        book.double_tap(book.symbol(name))
        assert book.symbol(name).is_checked() is is_ticked
    book.double_tap("START")
    assert book.turn == 1
    for name in ALL_TOWERS:
        book.double_tap(name)
    book.double_tap("Add up scores")
    book.double_tap("Let’s count!")
    book.double_tap(book.symbol("Tower 3"))
    book.symbol("Tower 2").click()
    assert book.page.locator(".ticks :checked").count() == 2, "a neighbour may be tapped at once"
    book.double_tap("Next")
    assert book.heading == "How many of each symbol?"
    book.double_tap("star: one more")
    assert book.page.locator(".value").first.inner_text() == "2", "a stepper is meant to be tapped fast"


def test_the_screen_stays_awake_during_play_only(open_book):
    book = open_book(before=WAKE_LOCK)
    held = "new Promise(setTimeout).then(() => window.held)"
    assert book.page.evaluate(held) == 0
    book.start().press("CONTINUE", "Past turns", "Close")
    assert book.page.evaluate(held) == 1
    for is_hidden in (True, False):
        book.page.evaluate(SET_HIDDEN, is_hidden)
        assert book.page.evaluate(held) == (not is_hidden)
    book.press("New game")
    assert book.page.evaluate(held) == 0


def test_full_screen_goes_on_and_off(book):
    book.start()
    for state in (True, False):
        book.press("Full screen")
        expect(book.button("Full screen")).to_have_attribute("aria-pressed", str(state).lower())
        assert book.page.evaluate("document.fullscreenElement !== null") is state
