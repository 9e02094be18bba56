"""The links and the browser storage that a release's pages wrote still open. The JSON file never changes."""

import json
import re
from pathlib import Path

import pytest

from games.kingdom.screen.spellbooks import Spellbook, make_page
from support.pages import PATIENCE, downloaded, serving, settled

STORED = json.loads(Path(__file__).with_name("0.2.0-browser.json").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def app(tmp_path_factory, own_home):
    with serving(tmp_path_factory.mktemp("app"), "app") as (url, _):
        yield url


@pytest.fixture
def return_to(new_page):
    """Opens an address in a browser that holds this storage."""

    def open_with(address, storage):
        page = new_page(locale="en-GB")
        page.set_default_timeout(PATIENCE)
        page.add_init_script(f"localStorage.length || Object.assign(localStorage, {json.dumps(storage)})")
        page.goto(address)
        return page

    return open_with


def kit_on(page):
    settled(page)
    return downloaded(page)


def test_a_class_keeps_its_corrections_words_and_choices(app, return_to):
    page = return_to(f"{app}#game=kingdom", STORED["class"]["storage"])
    pdf = kit_on(page)
    names = [box.input_value() for box in page.locator("#pupils input").all()]
    assert names == ["Ada", "Sam", "Mary-Jane", "Zoë", "Ivo"]
    assert (list(pdf.size()), len(pdf)) == (STORED["class"]["size"], STORED["class"]["pages"])
    (sams,) = (pdf.text(number) for number in range(1, len(pdf)) if "Sam" in pdf.text(number).split())
    assert "Wizard" in sams
    for words in ("Week 3", "because", "Mary-Jane", "Junior playmat"):
        assert words.lower() in pdf.text().lower()
    assert "Omar" not in pdf.text()


def test_a_family_keeps_its_names_and_choices(app, return_to):
    text = kit_on(return_to(f"{app}#game=kingdom", STORED["family"]["storage"])).text()
    assert {"Ada", "Bo", "Captain"} <= set(text.split())


@pytest.mark.parametrize(
    ("name", "words"), [("class", ["PANDA-472", "Week 3"]), ("family", ["OTTER-9", "Captain"])]
)
def test_a_link_brings_its_choices(app, return_to, name, words):
    pdf = kit_on(return_to(app + STORED[name]["link"], {}))
    assert list(pdf.size()) == STORED[name]["size"]
    assert [each for each in words if each not in pdf.text()] == []


def test_a_link_brings_a_games_own_options(app, return_to):
    assert len(kit_on(return_to(app + STORED["kersplatt"]["link"], {}))) == STORED["kersplatt"]["pages"]


def test_the_spellbook_opens_its_link_its_game_and_its_scores(tmp_path, return_to):
    stored, file = STORED["spellbook"], make_page(tmp_path / "kingdom-web.html").as_uri()
    assert Spellbook(return_to(file + stored["link"], {})).cards == stored["cards"]
    book = Spellbook(return_to(file, stored["storage"]))
    book.press("Recent games")
    book.page.get_by_role("dialog").get_by_role("button", name=re.compile("turn 20")).press("Enter")
    assert book.cards == stored["cards"]
    book.press("New game", "Recent games")
    book.page.get_by_role("dialog").get_by_role("button", name=re.compile("scores")).press("Enter")
    assert book.heading == stored["heading"]
    assert book.page.locator(".ranking button").all_inner_texts() == stored["ranking"]
