"""The file itself: what it holds, what it never does, and what a designer is told."""

import json
import re
from collections import Counter
from io import BytesIO

import pytest
from PIL import Image

from games.kingdom.screen.spellbooks import CLASS_WORDS, CODE, KINGDOM, SYMBOLS, Spellbook, page_bytes
from playpress.base.diagnostics import InputError
from playpress.base.settings import PrintSettings
from playpress.games.kingdom.rules import KingdomRules
from playpress.games.kingdom.screen import web_page
from playpress.games.kingdom.screen.bundle import FOLDER, bundle
from playpress.games.kingdom.vetting import drags
from playpress.kit.press import Press


def book_in(content):
    return json.loads(re.search(rb'<script id="book"[^>]*>(.*?)</script>', content)[1])


def codes_in(content):
    return book_in(content)["codes"]


def test_it_is_small_and_the_same_whatever_the_printer(page_file, class_file):
    assert page_bytes(paper="letter", ink="mono", bleed=3, card_size="mini") == page_file.read_bytes()
    assert class_file.stat().st_size < 1_000_000


def test_the_codes_it_offers_are_playtested():
    codes = codes_in(page_bytes(players=1))
    rules = KingdomRules.from_values(Press(PrintSettings()).composer(KINGDOM / "game.yaml").scope)
    assert codes[0] == CODE
    assert len(set(codes)) == 21
    assert not any(drags(rules, code, 1) for code in codes[1:])


def test_a_game_that_always_drags_still_gets_codes_and_a_warning(edited):
    folder = edited("game.yaml", "finish_within: 36", "finish_within: 5")
    press = Press(PrintSettings())
    assert len(set(codes_in(web_page(press, folder / "web.yaml", CODE, SYMBOLS, (), 3)))) == 21
    assert ["may drag" in problem.message for problem in press.findings] == [True]


def test_it_asks_for_nothing_and_users_words_stay_text(new_page, class_file):
    page, requests, messages = new_page(offline=True, reduced_motion="reduce"), [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: messages.append(message.text))
    book = Spellbook(page).open(class_file).start("<i>$&{turn}</i>")
    assert book.shows("<I>$&{TURN}</I>")
    words = {card["name"].partition(": ")[2] for turn in book.play_to_the_end() for card in turn}
    assert words >= set(CLASS_WORDS)
    assert (page.locator("script").count(), page.locator("img, i").count()) == (2, 0)
    assert [url for url in requests if not url.startswith(("data:", "about:"))] == [class_file.as_uri()]
    assert messages == []
    assert (
        page.evaluate("document.fonts.ready.then(all => [...all].map(font => font.status))")[:2]
        == ["loaded"] * 2
    )


def test_its_policy_stops_any_other_script(book):
    script = """() => {
      document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
      return "ran" in window;
    }"""
    assert book.page.evaluate(script) is False
    assert "default-src 'none'" in book.page.locator("meta[http-equiv]").get_attribute("content")


def test_the_modules_can_be_joined():
    """A browser would refuse a script with an import left in it, or with a name declared twice."""
    script = bundle("main.js")
    assert script == bundle("main.js", *(path.name for path in FOLDER.glob("*.js"))), (
        "a module is never imported"
    )
    assert re.findall(r"(?m)^(?:import|export)\b.*", script) == []
    names = Counter(re.findall(r"(?m)^(?:const|let|class|(?:async )?function\*?) (\w+)", script))
    assert [name for name, count in names.items() if count > 1] == []


def test_it_survives_a_mail_program_changing_its_line_ends(open_book, page_file, tmp_path):
    (mailed := tmp_path / "mailed.html").write_bytes(page_file.read_bytes().replace(b"\n", b"\r\n"))
    assert open_book(mailed).start().turn == 1


def test_without_scripts_it_says_what_to_do(open_book):
    assert open_book(java_script_enabled=False).shows("Open this file in a web browser")
    assert not open_book().shows("Open this file in a web browser")


def test_a_card_is_painted_in_its_colour(book):
    assert book.start().cards[0].startswith("yellow")
    card = Image.open(BytesIO(book.page.locator(".card").first.screenshot())).convert("RGB")
    counts = {colour: count for count, colour in card.getcolors(card.width * card.height)}
    assert counts[0xFF, 0xCF, 0x1F] > 0.1 * card.width * card.height


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("    start: !t START\n", "    strat: START\n", 'unknown key "strat"'),
        ("    dark: !t You", "    drak: !t You", 'unknown key "drak"'),
        ("accent: berry", "accent: bery", 'no colour "bery"'),
        ("label: logo", "label: name", 'pieces labelled "logo"'),
        ("file: sky-moon.svg", "file: sky-mon.svg", "no file .*sky-mon.svg"),
    ],
)
def test_a_mistake_in_the_layout_names_its_file_and_a_cure(edited, old, new, message):
    with pytest.raises(InputError, match=message) as refusal:
        page_bytes(edited("web.yaml", old, new), players=4)
    (problem,) = refusal.value.diagnostics
    assert problem.place.file.endswith("web.yaml")
    assert problem.hint


def test_built_in_wording_fills_in_what_a_copy_lacks(edited):
    edited("web.yaml", "    start: !t START\n", "")
    wording = book_in(page_bytes(edited("web.yaml", "close: !t:button Close", "close: Shut")))["wording"]
    assert (wording["start"], wording["close"]) == ("START", "Shut")


def test_a_phrase_that_a_copy_lacks_comes_in_the_copys_language(edited):
    edited("languages/fr.po", 'msgid "Play on"', 'msgid "Gone"')
    folder = edited("web.yaml", "    play_on: !t Play on\n", "")
    assert book_in(page_bytes(folder, language="fr"))["wording"]["play_on"] == "Continuer à jouer"


def test_a_phrase_that_the_page_no_longer_says_is_ignored(edited):
    folder = edited(
        "web.yaml", "    start: !t START\n", "    start: GO\n    out_of: of\n    last_turn: Last!\n"
    )
    wording = book_in(page_bytes(folder))["wording"]
    assert (wording["start"], "last_turn" in wording) == ("GO", False)


def test_a_placeholder_that_the_page_cannot_fill_is_a_warning(edited):
    folder, press = edited("web.yaml", '"Turn {turn}"', '"Turn {trun}"'), Press(PrintSettings())
    web_page(press, folder / "web.yaml", CODE, SYMBOLS, (), 4)
    assert [problem.hint for problem in press.findings] == ['Did you mean "turn"?']


def test_too_many_ways_to_choose_symbols_are_refused(edited):
    folder = edited("game.yaml", "gem, bolt]", "gem, bolt, a, b, c, d, e, f, g]")
    with pytest.raises(InputError, match="715 ways to choose"):
        page_bytes(folder)
