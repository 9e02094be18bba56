"""Phones, keyboards and screen readers."""

import re

import pytest

from games.kingdom.screen.spellbooks import ALL_TOWERS, paper_turns
from support.axe import violations

SCREENS = [
    (320, 560),
    (390, 664),
    (568, 320),
    (667, 375),
    (844, 340),
    (600, 590),
    (820, 1110),
    (1024, 768),
    (1920, 1080),
]
# Both cards of this code's second turn are special, and so have reminders.
CROWDED = "PANDA-472"

_BOXES = """nodes => nodes.filter(node => node.checkVisibility())
  .map(node => ({ what: node.id || node.getAttribute("class"), ...node.getBoundingClientRect().toJSON() }))"""
_CUT_OFF = """() => [...document.querySelectorAll("main *, dialog *")]
  .filter(node => node.checkVisibility() && !node.closest("svg, .unseen, .confetti, .card"))
  .filter(node => {
    const box = node.getBoundingClientRect();
    const spills = node.matches("button, #code") && node.scrollWidth > node.clientWidth + 1;
    return spills || box.left < -1 || box.right > innerWidth + 1;
  })
  .map(node => node.outerHTML.slice(0, 80))"""


@pytest.mark.without_pictures
def test_a_game_by_keyboard_alone(book):
    book.keys("Tab", "Space", *["Tab"] * 4, "Space", "Tab", "Tab")
    book.page.keyboard.type("by key\n")
    turns = paper_turns("by key", ("star", "crown", "flower", "gem"))
    assert (book.cards, book.focus) == (turns[0], "continue")
    book.keys("Space", "Space", "Shift+Tab", "Space")
    assert (book.cards, book.focus) == (turns[1], "continue")
    book.keys("Tab", "Space")
    assert book.focus == "past-turns"
    book.keys("Escape", "Space")
    assert book.turn == 3, "once a tool has been used, the space bar means CONTINUE again"
    book.keys("Shift+Tab", "Shift+Tab", "Enter", "Enter", "Space")
    assert (book.heading, book.focus) == ("Who played?", "sheet-heading")
    book.keys("Tab", "Tab", "Enter", "Tab", "Space", *["Tab"] * 6, "Enter", "Tab", "Tab", "Space", "Space")
    assert book.page.locator("#announcer").text_content() == "star: 2"


@pytest.mark.without_pictures
def test_a_screen_reader_hears_each_turn_once_with_its_reminders(book):
    book.start(CROWDED).keys("Space")
    first, second = paper_turns(CROWDED)[1]
    reminders = book.page.locator(".reminder span").all_inner_texts()
    heard = f"Turn 2. {first}. {reminders[0]} {second}. {reminders[1]}"
    assert book.page.get_by_role("status").all_text_contents() == [heard]
    pictures = book.page.get_by_role("img").evaluate_all("nodes => nodes.map(node => node.ariaLabel)")
    assert pictures == ["heart", "star", "crown", "flower", first, second]


def every_screen(book):
    """Stops at each in turn."""
    yield "first"
    book.start("pnada-472", insist=False)
    yield "suggestion"
    book.press("Yes, play PANDA-472", "CONTINUE")
    yield "turn"
    for tool in ("Past turns", "Share", "How to play"):
        book.press(tool)
        yield tool
        book.press("Close")
    for name in ("New game", "Recent games"):
        book.press(name)
        yield name
    book.page.get_by_role("dialog").get_by_role("button", name="Back to turn 2").press("Enter")
    for name in (*ALL_TOWERS, "Add up scores"):
        book.press(name)
        yield name
    book.press("Remove Player 2", "Let’s count!")
    while book.heading != "Who played?":
        yield book.heading
        book.press("Next")
    for name in ("Who won?", re.compile("Player 1"), "Change answers"):
        book.press(name)
        yield name


def test_axe_finds_nothing_on_any_screen(book):
    found = {screen: violations(book.page) for screen in every_screen(book)}
    assert len(found) == 22
    assert {screen: faults for screen, faults in found.items() if faults} == {}


@pytest.mark.parametrize("text_size", [16, 32], ids=["100%", "200%"])
def test_nothing_is_cut_off_on_any_screen(open_book, text_size):
    book = open_book(has_touch=True)
    book.page.context.new_cdp_session(book.page).send(
        "Page.setFontSizes", {"fontSizes": {"standard": text_size}}
    )
    sizes = [(568, 320), (1280, 720), (390, 664)]
    for screen in every_screen(book):
        # Each screen starts at the size that the last one ended at, which saves laying it out again.
        sizes.reverse()
        for width, height in sizes:
            book.page.set_viewport_size({"width": width, "height": height})
            assert book.page.evaluate(_CUT_OFF) == [], (screen, width)
    assert book.page.evaluate("getComputedStyle(document.documentElement).fontSize") == f"{text_size}px"


def test_a_phone_on_its_side_shows_start_the_whole_code_and_a_whole_past_turn(open_book):
    book = open_book(viewport={"width": 568, "height": 320})
    book.start("BLANKET-222").press("CONTINUE", "Past turns")
    assert (
        book.page.locator("#past-turns li").first.evaluate("turn => turn.getBoundingClientRect().bottom")
        < 310
    )
    book.press("Close")
    assert all(book.page.locator("#play button:visible").all_inner_texts())
    book.press("New game")
    book.code.fill("MEERKAT-WWW")
    assert book.page.evaluate(_CUT_OFF) == []
    assert book.page.evaluate("document.documentElement.scrollHeight") == 320


def test_cards_turn_over_unless_motion_is_reduced(book):
    script = "button => { button.click(); return document.getAnimations().length > 0; }"
    book.start()
    for motion, moves in (("no-preference", True), ("reduce", False)):
        book.page.emulate_media(reduced_motion=motion)
        assert book.button("CONTINUE").evaluate(script) is moves


def test_a_back_shows_until_it_has_turned_and_never_covers_the_face(open_book):
    book = open_book(reduced_motion="no-preference").start()
    shown = book.button("CONTINUE").evaluate("""button => {
      button.click();
      const back = document.querySelector(".reverse"), [turning] = back.getAnimations();
      return [0, 0.7, 1].map(share => {
        turning.currentTime = share * turning.effect.getComputedTiming().endTime;
        return getComputedStyle(back).visibility;
      });
    }""")
    assert shown == ["visible", "hidden", "hidden"]


def test_everything_fits_on_every_screen_and_is_big_enough_to_touch(open_book):
    book = open_book(has_touch=True, is_mobile=True)
    for width, height in SCREENS:
        book.page.set_viewport_size({"width": width, "height": height})
        _check_layout(book, "#setup :is(input, button)", width, height=None, count=11)
    book.button("START").tap()
    book.wait_a_second()
    book.button("CONTINUE").tap()
    assert book.page.locator(".reminder").count() == 2
    for width, height in SCREENS:
        book.page.set_viewport_size({"width": width, "height": height})
        _check_layout(book, "#play :is(.face, .reminder, button)", width, height, count=12)


def _check_layout(book, selector, width, height, count):
    boxes = book.page.locator(selector).evaluate_all(_BOXES)
    assert len(boxes) == count
    for index, box in enumerate(boxes):
        where = box["what"], width
        assert 0 <= box["left"] < box["right"] <= width, where
        assert height is None or 0 <= box["top"] < box["bottom"] <= height, where
        assert box["what"] == "reminder" or min(box["width"], box["height"]) >= 44, where
        for other in boxes[:index]:
            across = min(box["right"], other["right"]) - max(box["left"], other["left"])
            down = min(box["bottom"], other["bottom"]) - max(box["top"], other["top"])
            assert min(across, down) <= 0, (*where, other["what"])
