"""Choosing a game, playing it, and keeping the place."""

import pytest
from playwright.sync_api import expect

from games.kingdom.screen.spellbooks import CODE, paper_turns

NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("refused", "SecurityError"); } });"""
NO_HISTORY = 'history.replaceState = () => { throw new DOMException("refused", "SecurityError"); };'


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


def test_the_end_of_the_deck_leads_back_or_to_a_new_game(book):
    book.start().play_to_the_end()
    book.keys("Space", "Enter", "ArrowRight")
    book.page.reload()
    assert book.shows("That was the last spell!")
    assert (book.cards, book.focus) == ([], "end-heading")
    book.keys("ArrowLeft")
    assert (book.turn, book.cards, book.focus) == (72, paper_turns()[-1], "continue")
    book.press("CONTINUE", "New game")
    assert not book.shows("Back to turn")
    code = book.code.input_value()
    assert code != CODE
    assert book.start().cards == paper_turns(code)[0]


def test_new_game_pressed_by_mistake_loses_nothing(book):
    book.start().press("CONTINUE", "New game", "New code")
    book.page.reload()
    book.press("Back to turn 2")
    assert book.cards == paper_turns()[1]


def test_full_screen_goes_on_and_off(book):
    book.start()
    for state in (True, False):
        book.press("Full screen")
        expect(book.button("Full screen")).to_have_attribute("aria-pressed", str(state).lower())
        assert book.page.evaluate("document.fullscreenElement !== null") is state


@pytest.mark.parametrize("refusal", [None, NO_STORAGE], ids=["with storage", "without"])
def test_a_reload_keeps_the_place(open_book, refusal):
    code, symbols = "é&turn=9 #%+", ("heart", "flower", "gem", "bolt")
    book = open_book(before=refusal).start(code, symbols)
    book.keys("Space", "Space")
    book.page.reload()
    assert (book.turn, book.cards) == (3, paper_turns(code, symbols)[2])


def test_storage_alone_offers_the_way_back(open_book, page_file):
    book = open_book(before=NO_HISTORY).start("OTTER-9")
    book.keys("Space")
    book.page.goto("about:blank")
    assert book.open(page_file).code.input_value() == CODE
    book.press("Back to turn 2")
    assert book.cards == paper_turns("OTTER-9")[1]


def test_a_new_file_under_the_old_name_starts_afresh(open_book, page_file, class_file, tmp_path):
    file = tmp_path / "kingdom-web.html"
    file.write_bytes(page_file.read_bytes())
    book = open_book(file).start()
    book.keys("Space")
    file.write_bytes(class_file.read_bytes())
    book.page.reload()
    assert book.button("START").is_visible()
    assert not book.shows("Back to turn")


def test_a_damaged_address_leads_to_the_first_screen(open_book):
    book = open_book(before=NO_STORAGE).start()
    address = book.page.url
    for old, new in (("turn=1", "turn=74"), ("turn=1", "turn=1.5"), ("%2C3", "%2C9"), (CODE, "")):
        book.page.goto(address.replace(old, new))
        expect(book.button("START")).to_be_visible()
        book.page.goto(address)
        expect(book.button("CONTINUE")).to_be_visible()
