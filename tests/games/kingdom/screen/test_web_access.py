"""Phones, keyboards and screen readers."""

from games.kingdom.screen.spellbooks import paper_turns

SCREENS = [(320, 520), (390, 664), (667, 320), (844, 340), (600, 590), (820, 1110), (1024, 768), (1920, 1080)]
# Both cards of this code's second turn are special, and so have reminders.
CROWDED = "PANDA-472"

_BOXES = """nodes => nodes.filter(node => node.checkVisibility())
  .map(node => ({ what: node.id || node.getAttribute("class"), ...node.getBoundingClientRect().toJSON() }))"""
# Each piece of text, its colour, and the fill of the nearest thing behind it.
_COLOURS = """() => [...document.querySelectorAll("main *, dialog *")]
  .filter(node => node.checkVisibility() && !node.closest("[aria-disabled=true]"))
  .filter(node => [...node.childNodes].some(child => child.nodeType === 3 && child.data.trim()))
  .map(node => {
    let behind = node;
    while (getComputedStyle(behind).backgroundColor === "rgba(0, 0, 0, 0)") behind = behind.parentNode;
    return [node.textContent, getComputedStyle(node).color, getComputedStyle(behind).backgroundColor];
  })"""


def test_a_game_by_keyboard_alone(book):
    book.keys("Tab", "Space", *["Tab"] * 4, "Space", "Tab", "Tab")
    book.page.keyboard.type("by key\n")
    turns = paper_turns("by key", ("star", "crown", "flower", "gem"))
    assert (book.cards, book.focus) == (turns[0], "continue")
    book.keys("Space", "Space", "Shift+Tab", "Space")
    assert (book.cards, book.focus) == (turns[1], "back")
    book.keys("Tab", "Tab", "Enter")
    assert book.focus == "close-past"
    book.keys("Escape", "Tab", "Tab", "Enter")
    assert book.focus == "choose"


def test_a_screen_reader_hears_each_turn_once_with_its_reminders(book):
    book.start(CROWDED).keys("Space")
    first, second = paper_turns(CROWDED)[1]
    reminders = book.page.locator(".reminder span").all_inner_texts()
    heard = f"Turn 2. {first}. {reminders[0]} {second}. {reminders[1]}"
    assert book.page.get_by_role("status").all_text_contents() == [heard]
    pictures = book.page.get_by_role("img").evaluate_all("nodes => nodes.map(node => node.ariaLabel)")
    assert pictures == ["Sparkle*Kingdom Spellbook", "heart", "star", "crown", "flower", first, second]


def test_every_control_has_a_name_even_where_only_its_icon_shows(book):
    session = book.page.context.new_cdp_session(book.page)
    for button, count in (("START", 9), ("Past turns", 5), ("Close", 1)):
        nodes = [node for node in session.send("Accessibility.getFullAXTree")["nodes"] if not node["ignored"]]
        controls = [node for node in nodes if node["role"]["value"] in ("button", "checkbox", "textbox")]
        assert len({node["name"]["value"].strip() for node in controls} - {""}) == len(controls) == count
        book.press(button)


def test_cards_turn_over_unless_motion_is_reduced(book):
    script = "button => { button.click(); return document.getAnimations().length > 0; }"
    book.start()
    for motion, moves in (("no-preference", True), ("reduce", False)):
        book.page.emulate_media(reduced_motion=motion)
        assert book.button("CONTINUE").evaluate(script) is moves


def test_text_has_the_contrast_of_wcag_aa(book):
    book.symbol("gem").check()
    texts = book.page.evaluate(_COLOURS)
    book.symbol("gem").uncheck()
    book.start(CROWDED).press("CONTINUE", "Past turns")
    texts += book.page.evaluate(_COLOURS)
    assert len(texts) > 25
    for text, *colours in texts:
        dark, light = sorted(map(_luminance, colours))
        assert (light + 0.05) / (dark + 0.05) >= 4.5, text


def test_everything_fits_on_every_screen_and_is_big_enough_to_touch(open_book):
    book = open_book(has_touch=True, is_mobile=True)
    for width, height in SCREENS:
        book.page.set_viewport_size({"width": width, "height": height})
        _check_layout(book, "#setup :is(input, button)", width, height=None)
    book.button("START").tap()
    book.button("CONTINUE").tap()
    assert book.page.locator(".reminder").count() == 2
    for width, height in SCREENS:
        book.page.set_viewport_size({"width": width, "height": height})
        _check_layout(book, "#play :is(.face, .reminder, button)", width, height)


def _check_layout(book, selector, width, height):
    boxes = book.page.locator(selector).evaluate_all(_BOXES)
    assert len(boxes) == 9
    for index, box in enumerate(boxes):
        where = box["what"], width
        assert 0 <= box["left"] < box["right"] <= width, where
        assert height is None or 0 <= box["top"] < box["bottom"] <= height, where
        assert box["what"] == "reminder" or min(box["width"], box["height"]) >= 44, where
        for other in boxes[:index]:
            across = min(box["right"], other["right"]) - max(box["left"], other["left"])
            down = min(box["bottom"], other["bottom"]) - max(box["top"], other["top"])
            assert min(across, down) <= 0, (*where, other["what"])


def _luminance(colour):
    shares = [int(part) / 255 for part in colour.removeprefix("rgb(").removesuffix(")").split(",")]
    linear = [share / 12.92 if share <= 0.04045 else ((share + 0.055) / 1.055) ** 2.4 for share in shares]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
