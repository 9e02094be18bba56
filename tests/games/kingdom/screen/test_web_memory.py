"""No game is lost: not to a reload, another tab, the browser's Back, a new file or a new release."""

import re

import pytest
from playwright.sync_api import expect

from games.kingdom.screen.spellbooks import ALL_TOWERS, CODE, Spellbook, at_turn, paper_turns

pytestmark = pytest.mark.without_pictures

NO_STORAGE = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("refused", "SecurityError"); } });"""
NO_HISTORY = (
    """history.pushState = history.replaceState = () => { throw new DOMException("no", "SecurityError"); };"""
)
# What release 0.1.0's `kingdom web --code PANDA-472` kept on turn 20, in its address and under this key.
RELEASED_KEY = "playpress-kingdom-c0c0f5516efc"
RELEASED_NOTE = "edition=c0c0f5516efc&code=PANDA-472&symbols=0%2C1%2C2%2C3&turn=20"
RELEASED_CARDS = ["purple star: Cosmic", "yellow flower: Daisy"]


def resume(book, name):
    book.press("Recent games")
    book.page.get_by_role("dialog").get_by_role("button", name=name).press("Enter")


@pytest.mark.parametrize("refusal", [None, NO_STORAGE], ids=["with storage", "without"])
def test_a_reload_keeps_the_choices_and_the_place(open_book, refusal):
    code, symbols = "é&turn=9 #%+", ("heart", "crown", "flower", "gem")
    book = open_book(before=refusal)
    book.code.fill(code)
    book.symbol("star").uncheck()
    book.symbol("gem").check()
    book.page.reload()
    book.start().keys("Space", "Space")
    book.page.reload()
    assert (book.turn, book.cards) == (3, paper_turns(code, symbols)[2])


def test_starting_again_never_costs_the_old_game(open_book, page_file):
    book = open_book(before=NO_HISTORY, fragment=at_turn(20))
    for _ in range(5):
        book.press("New game", "START")
    book.open(page_file).start()
    assert book.turn == 1
    book.open(page_file)
    assert book.page.locator("#resume").inner_text().split() == ["Back", "to", "turn", "20", CODE]
    book.keys("Enter")
    assert book.cards == paper_turns()[19]


def test_tabs_keep_their_own_games_and_follow_a_shared_one(open_book, page_file):
    older = open_book(has_touch=True, fragment=at_turn(5))
    other = Spellbook(older.page.context.new_page()).open(page_file).start("OTTER-9")
    other.keys("Space", "Space")
    older.page.reload()
    assert older.turn == 5
    other.press("New game")
    resume(other, f"Back to turn 5 {CODE}")
    other.keys("Space")
    expect(older.page.locator("#turn")).to_have_text("Turn 6")
    other.page.close()
    older.press("New game")
    resume(older, "Back to turn 3 OTTER-9")
    assert older.cards == paper_turns("OTTER-9")[2]


def test_the_browsers_back_goes_to_the_screen_before(open_book):
    book = open_book(fragment=at_turn(7))
    book.press("CONTINUE", "Share", "Close", *ALL_TOWERS, "Add up scores", "Let’s count!")
    for heading in ("Who played?", "Last turn!"):
        book.page.go_back()
        assert book.heading == heading
    book.press("Oops, not yet", "Past turns")
    book.page.go_back()
    assert (book.turn, book.page.get_by_role("dialog").count()) == (8, 0)
    book.page.go_back()
    book.press(re.compile("Back to turn 8"))
    assert book.turn == 8


def test_a_new_file_under_the_old_name_starts_afresh_and_keeps_the_old_words(
    open_book, page_file, class_file, tmp_path
):
    file = tmp_path / "kingdom-web.html"
    file.write_bytes(page_file.read_bytes())
    book = open_book(file, at_turn(20))
    file.write_bytes(class_file.read_bytes())
    book.page.reload()
    assert not book.shows("Back to turn")
    resume(book, "Back to turn 20")
    assert [[card["name"] for card in turn] for turn in book.play_to_the_end()] == paper_turns()[19:]


def test_games_and_names_are_forgotten_only_when_that_is_confirmed(open_book):
    book = open_book(fragment=at_turn(9))
    stored = "Object.keys(localStorage).length"
    book.press("New game", "Recent games", "Forget them all", "No, keep them")
    assert book.page.evaluate(stored) == 1
    book.press("Recent games", "Forget them all", "Yes, forget them")
    assert (book.page.evaluate(stored), book.shows("Back to turn"), book.button("Recent games").count()) == (
        0,
        False,
        0,
    )


@pytest.mark.parametrize("refusal", [None, NO_STORAGE], ids=["with storage", "without"])
def test_what_is_forgotten_does_not_come_back_with_the_browsers_back(open_book, refusal):
    book = open_book(before=refusal, fragment="#score")
    book.page.get_by_label("Name of player 1").fill("Wilhelmina")
    book.press("Remove Player 2", "Let’s count!")
    for _ in range(8):
        book.button("Next").press("Enter")
    book.press("Who won?", "New game", "Recent games", "Forget them all", "Yes, forget them")
    book.page.wait_for_function("() => !history.state.view.dialog")
    book.page.reload()
    for _ in range(3):
        book.page.go_back()
        assert (book.heading, book.button("Recent games").count()) == ("The symbols on your playmats", 0)
    assert refusal or book.page.evaluate("localStorage.length") == 0


def test_another_tab_forgets_too(open_book, page_file):
    older = open_book(has_touch=True, fragment=at_turn(5))
    older.press("Past turns")
    other = Spellbook(older.page.context.new_page()).open(page_file)
    other.press("Recent games", "Forget them all", "Yes, forget them")
    expect(older.button("START")).to_be_visible()
    assert (older.page.get_by_role("dialog").count(), older.page.evaluate("localStorage.length")) == (0, 0)


def test_a_link_tapped_again_offers_the_game_under_way(open_book, page_file):
    book = open_book(fragment=at_turn(1))
    book.keys(*["Space"] * 11)
    for choice, turn in ((re.compile("Back to turn 12"), 12), ("Play from turn 1", 1)):
        book.open(page_file, at_turn(1))
        book.page.get_by_role("dialog").get_by_role("button", name=choice).press("Enter")
        assert book.turn == turn
    book.press("New game")
    assert book.shows("Back to turn 12")


@pytest.mark.parametrize("is_on_paper", [False, True])
def test_scoring_goes_on_after_the_tab_is_closed(open_book, is_on_paper):
    book = open_book(fragment="#score" if is_on_paper else at_turn(20))
    if not is_on_paper:
        book.press(*ALL_TOWERS, "Add up scores")
    book.press("Let’s count!", "Next", "heart: one more")
    book.open(book.page.url)
    if is_on_paper:
        book.keys("Enter")
    book.press("Let’s count!")
    assert (book.heading, book.page.locator(".value").first.inner_text()) == ("How many of each symbol?", "1")
    assert book.page.evaluate("localStorage.length") == 1


def test_a_player_that_the_released_page_removed_can_come_back(open_book):
    book = open_book(fragment="#score")
    book.page.evaluate("""() => {
      const [[key, text]] = Object.entries(localStorage), game = JSON.parse(text);
      const removed = { index: 1, name: "Sam", player: { ...game.players.pop(), name: "Sam" } };
      localStorage.setItem(key, JSON.stringify({ ...game, removed }));
    }""")
    book.page.reload()
    book.press("Bring back Sam")
    assert book.page.get_by_label("Name of player 2").input_value() == "Sam"


def test_damaged_storage_is_passed_over(open_book):
    book = open_book(fragment=at_turn(9))
    book.press("New game")
    book.page.evaluate("""() => {
      const [[key, text]] = Object.entries(localStorage), game = JSON.parse(text);
      const damaged = ["{", "null", "7", ...[{ turn: 99 }, { words: [] }, { players: [{}] }, { symbols: 4 }]
        .map((change, id) => JSON.stringify({ ...game, id, ...change }))];
      damaged.forEach((text, index) => localStorage.setItem(key + index, text));
    }""")
    book.page.reload()
    book.press("Recent games")
    assert book.page.locator("#recent-games li").count() == 1


def test_a_game_saved_by_the_released_page_resumes(open_book, page_file, class_file):
    assert open_book(fragment=f"#{RELEASED_NOTE}").cards == RELEASED_CARDS
    book = open_book(
        before=f"location.protocol === 'file:' && localStorage.setItem('{RELEASED_KEY}', '{RELEASED_NOTE}')"
    )
    book.press(re.compile("Back to turn 20"))
    assert book.cards == RELEASED_CARDS
    book.open(class_file).press("Recent games")
    assert book.shows("its words may differ")
