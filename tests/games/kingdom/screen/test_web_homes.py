"""Links between two homes, on a plain static server; and the main path in other browsers."""

import shutil
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

import playpress
from games.kingdom.screen.spellbooks import (
    ALL_TOWERS,
    CLASS_WORDS,
    CODE,
    Spellbook,
    at_turn,
    card_name,
    make_page,
    names,
    paper_turns,
)


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def site(tmp_path_factory, whole_file, class_file):
    folder = tmp_path_factory.mktemp("site")
    shutil.copy(whole_file, folder / "plain.html")
    shutil.copy(class_file, folder / "class.html")
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as server:
        Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize("motion", [True], ids=["animated"])
def test_a_link_opens_the_same_code_symbols_words_and_turn_and_holds_no_name(new_page, site):
    symbols = ("heart", "crown", "gem", "bolt")
    here = Spellbook(new_page(permissions=["clipboard-read", "clipboard-write"])).open(f"{site}/class.html")
    here.start("room #9", symbols).press("CONTINUE", *ALL_TOWERS, "Add up scores")
    here.page.get_by_label("Name of player 1").fill("Wilhelmina")
    assert "Wilhelmina" not in here.page.url
    here.press("Back", "Oops, not yet", "Share", "Copy link")
    here.page.get_by_text("Copied!").wait_for()
    link = here.page.evaluate("navigator.clipboard.readText()")
    assert "Wilhelmina" not in link

    there = Spellbook(new_page(reduced_motion="reduce")).open(link.replace("class.html", "plain.html"))
    assert there.turn == 2
    played = there.play_to_the_end()
    assert names(played) == paper_turns("room #9", symbols, CLASS_WORDS)[1:]
    spells = [card for turn in played for card in turn if not card.get("reminder")]
    assert all(
        each.endswith(card["name"].partition(": ")[2]) for card in spells for each in card["lettering"]
    )
    assert (there.page.locator("script").count(), there.page.locator("img").count()) == (2, 0)


@pytest.mark.without_pictures
def test_a_printed_games_link_opens_it(write, tmp_path, open_book):
    words = write("words.txt", "because\nfriend\nJelly\n")
    game = playpress.Kingdom(parts=("slides",), words=words, symbols=("bolt", "gem", "star", "heart"))
    report = playpress.print_games(game, output=playpress.Output(tmp_path / "slides"))
    (deal,) = report.deals
    paper = [[card_name(card) for card in turn] for turn in deal.turns]
    book = open_book(fragment=f"#{deal.link}")
    assert names(book.play_to_the_end()) == paper
    book.press("New game")
    assert names(book.start(deal.code).play_to_the_end()) == paper


def test_a_link_to_the_usual_words_gives_them_on_a_classs_or_a_german_file(open_book, class_file, tmp_path):
    book = open_book().start(CODE)
    link = "#" + book.page.url.partition("#")[2]
    german = make_page(tmp_path / "de.html", language="de")
    words = [name.partition(": ")[2] for name in paper_turns()[0]]
    assert "Ducky" in words
    for file, fragment in ((german, link), (class_file, link), (class_file, at_turn(1))):
        assert [name.partition(": ")[2] for name in book.open(file, fragment).cards] == words
    book.press("New game")
    assert names(book.start(CODE).play_to_the_end()) == paper_turns(words=CLASS_WORDS)


def test_a_long_word_from_a_link_stays_on_its_scroll(open_book):
    book = open_book(
        fragment=at_turn(20).replace("&symbols", "&w=Zauberspruchkartenstapel" * 40 + "&symbols")
    )
    book.page.evaluate("document.fonts.ready")
    for card in book.page.locator(".face:visible").all():
        word, whole = card.locator(".word").bounding_box(), card.bounding_box()
        assert 0.65 < word["width"] / whole["width"] < 0.75
        assert word["x"] + word["width"] / 2 == pytest.approx(whole["x"] + whole["width"] / 2, abs=2)


@pytest.mark.without_pictures
def test_a_damaged_link_says_so_and_deals_nothing(book):
    sound = at_turn(3).replace("&symbols", "&w=a" * 40 + "&symbols")
    changes = [("turn=3", "turn=74"), ("turn=3", "turn=1.5"), (CODE, ""), (CODE, "A" * 25), ("star", "heart")]
    changes += [
        ("star", "constructor"),
        ("&w=a&s", "&s"),
        ("&w=a&s", "&w=+&s"),
        ("&w=a&s", f"&w={'a' * 999}&s"),
    ]
    for fragment in (*(sound.replace(*change) for change in changes), sound[:-1], sound[:60], "#%"):
        book.page.evaluate("hash => { location.hash = hash; }", fragment)
        book.page.get_by_text("That link is cut short").wait_for()
        book.page.evaluate("hash => { location.hash = hash; }", sound)
        book.button("CONTINUE").wait_for()


@pytest.mark.parametrize("motion", [True], ids=["animated"])
def test_a_whole_game_night_in_other_browsers(other_browser, site):
    def press(*selectors):
        for selector in selectors:
            other_browser.evaluate(
                "(now => performance.now = () => now() + 1000)(performance.now.bind(performance)) && 1"
            )
            other_browser.click(selector)

    other_browser.goto(f"{site}/plain.html")
    press("#start", "#continue", "#show-past", "#past [data-close]")
    other_browser.wait_for("!history.state.view.dialog")
    other_browser.evaluate("history.back()")
    press("#resume")
    cards = other_browser.evaluate(
        "[...document.querySelectorAll('.card')].map(card => card.getAttribute('aria-label'))"
    )
    assert cards == paper_turns()[1]
    press("#finish", "#reasons button", "#continue", ".players .remove")
    other_browser.type("#name-0", "Zoë")
    press("#sheet-next", ".ticks input", "#sheet-next", "#sheet-next", ".more", ".more")
    other_browser.evaluate("(window.old = true, location.reload())")
    other_browser.wait_for("!window.old && document.querySelector('.value')?.textContent === '2'")
    press(*["#sheet-next"] * 7)
    assert other_browser.text("#sheet-heading") == "Well done, Zoë!"
    # A tower, most red, five Shinies, none used, and no Wilds.
    assert other_browser.text(".winner strong") == f"{2 + 3 + 10 + 4 + 6} points"


def test_it_opens_from_disk_in_other_browsers(other_browser, page_file):
    other_browser.goto(page_file.as_uri() + at_turn(7))
    other_browser.click("#continue")
    assert other_browser.text("#turn") == "Turn 8"
