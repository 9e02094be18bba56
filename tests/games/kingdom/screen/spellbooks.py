"""Makes web pages, and plays them as a person would."""

import re

from playpress.base.files import LAYOUTS
from playpress.base.settings import PrintSettings
from playpress.games.kingdom.screen import web_page
from playpress.games.kingdom.screen.bundle import bundle
from playpress.games.kingdom.word_slots import with_words
from playpress.kit.press import Press

KINGDOM = LAYOUTS / "kingdom"
CODE = "PANDA-472"
ALL_SYMBOLS = ("heart", "star", "crown", "flower", "gem", "bolt")
SYMBOLS = ALL_SYMBOLS[:4]
# "Jelly" is also one of the game's own words, so another has to stand in for it.
CLASS_WORDS = (
    *("</script>", "<img onerror=a>", "<!--<script>", "a\u2028b", "$script", "{symbol}", "$&", "&amp;"),
    *('"it\'s"', "back\\slash", "null", "007", "Jelly", "ليلى", "Zoë"),
)
ALL_TOWERS = "End the game", re.compile("^Someone filled every tower!")
_SPECIAL_NAMES = {"wild": "Wild", "sparkle": "Sparkle", "kitty": "Kitty", "dark": "Dark Magic"}

_TICK = "(boxes, wanted) => boxes.forEach((box, i) => box.checked === wanted[i] || box.click())"
# For each turn, each card's name, and the lettering in both pictures of it.
_PLAY_TO_THE_END = """() => {
  const lettering = (node) =>
    !node ? []
    : node.matches("use") ? lettering(document.querySelector(node.href.baseVal))
    : node.matches("g[aria-label]") ? [node.ariaLabel]
    : node.matches("text") ? [node.textContent]
    : [...node.children].flatMap(lettering);
  const turns = [];
  while (document.querySelector("#play").dataset.stage === "turn" && turns.length < 1000) {
    turns.push([...document.querySelectorAll(".card")].map((card) => ({
      name: card.ariaLabel,
      lettering: [...card.querySelectorAll(".face")].map((face) => lettering(face).join("")),
      reminder: card.parentNode.querySelector(".reminder")?.textContent,
    })));
    document.querySelector("#continue").click();
  }
  return turns;
}"""


def page_bytes(folder=KINGDOM, code=CODE, symbols=SYMBOLS, words=(), players=2, run=None, **settings):
    press = Press(PrintSettings(**{"paper": "a4"} | settings))
    content = web_page(press, folder / "web.yaml", code, symbols, words, players, run)
    assert not list(press.findings)
    return content


def make_page(path, **choices):
    path.write_bytes(page_bytes(**choices))
    return path


def paper_turns(code=CODE, symbols=SYMBOLS, words=(), folder=KINGDOM):
    """The cards' names, from the table that the printed spellbook is drawn from."""
    composer = Press(PrintSettings(paper="a4")).composer(folder / "game.yaml")
    rows = with_words(composer.scope["words"], words, symbols)
    composer.use({"code": code, "symbols": symbols, "words": rows})
    return [[card_name(card) for card in turn["cards"]] for turn in composer.scope["turns"]]


def at_turn(turn, code=CODE):
    return f"#code={code}&turn={turn}&symbols={','.join(SYMBOLS)}"


def card_name(card):
    if card["kind"] == "spell":
        return f"{card['colour']} {card['symbol']}: {card['word']}"
    return f"{card.get('colour') or ''} {_SPECIAL_NAMES[card['kind']]}".strip()


def names(turns):
    return [[card["name"] for card in turn] for turn in turns]


class Spellbook:
    def __init__(self, page):
        self.page = page
        self.code = page.locator("#code")

    def open(self, file, fragment=""):
        self.page.goto("about:blank")
        self.page.goto((file if isinstance(file, str) else file.as_uri()) + fragment)
        return self

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str)).first

    def press(self, *buttons):
        for name in buttons:
            self.wait_a_second()
            self.button(name).click()

    def wait_a_second(self):
        """By the page's clock, which then stands still: so a double tap is one however slow the machine."""
        self.page.evaluate("{ const now = performance.now() + 1000; performance.now = () => now; }")

    def double_tap(self, name):
        self.wait_a_second()
        box = (name if hasattr(name, "bounding_box") else self.button(name)).bounding_box()
        for slip in (0, 6):
            self.page.mouse.click(box["x"] + box["width"] / 2 + slip, box["y"] + box["height"] / 2)

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def symbol(self, name):
        return self.page.get_by_role("checkbox", name=name)

    def start(self, code=None, symbols=None, insist=True):
        if code is not None:
            self.code.fill(code)
        if symbols:
            self.page.get_by_role("checkbox").evaluate_all(_TICK, [name in symbols for name in ALL_SYMBOLS])
        self.press("START")
        if insist and self.page.get_by_role("dialog").is_visible():
            self.press(re.compile("^No, play"))
        return self

    def call(self, function, argument):
        """Runs a JavaScript function beside a copy of the page's modules that deal and score."""
        modules = bundle("cards.js", "questions.js", "words.js")
        return self.page.evaluate(f"argument => {{ {modules}; return ({function})(argument); }}", argument)

    def play_to_the_end(self):
        return self.page.evaluate(_PLAY_TO_THE_END)

    def shows(self, text):
        return self.page.get_by_text(text).first.is_visible()

    def labels(self, selector):
        return self.page.locator(selector).evaluate_all("nodes => nodes.map(node => node.ariaLabel)")

    @property
    def cards(self):
        return self.labels(".card:visible")

    @property
    def turn(self):
        """None when no turn is on the screen."""
        heading = self.page.locator("[data-stage=turn] #turn")
        return int(heading.inner_text().split()[-1]) if heading.is_visible() else None

    @property
    def heading(self):
        return self.page.locator("#sheet-heading:visible, #turn:visible, #choose:visible").inner_text()

    @property
    def focus(self):
        return self.page.evaluate("document.activeElement.id")
