"""The page in a made-up language, which a folder adds with files alone."""

import re

import pytest
from playwright.sync_api import expect

import playpress
from support.pages import downloaded, serving, settled
from support.translators import pseudo, translated

# All that is shown or read out, hidden parts too.
WORDS = """[document.title, document.body.textContent, ...[...document.querySelectorAll("*")].flatMap((each) =>
  ["aria-label", "placeholder", "title", "alt"].map((name) => each.getAttribute(name) ?? ""))].join(" ")"""


@pytest.fixture(scope="module")
def address(tmp_path_factory, own_home):
    folder = tmp_path_factory.mktemp("games") / "mine"
    playpress.new("kingdom", folder, extends=True)
    translated(folder, "qps")
    with serving(folder.parent, "app", folder.name) as (url, _):
        yield url


@pytest.mark.parametrize(
    ("locale", "page"), [("qps-MX", "qps"), ("en-US", "en-US"), ("en-AU", "en-GB"), ("ja", "en-GB")]
)
def test_the_page_follows_the_browser(address, visit, locale, page):
    opened = visit(address, locale=locale)
    opened.wait_for_url(f"{address}{page}.html")
    expect(opened.locator("html")).to_have_attribute("lang", page)


def test_no_word_is_left_out_and_a_third_more_fits_a_phone(address, visit):
    page = visit(f"{address}qps.html#game=mine&code=ÖK-1&paper=a4", viewport={"width": 360, "height": 740})
    page.locator("#language").evaluate("(choice) => choice.replaceChildren()")
    shown = re.sub(r"Sparkle\W?Kingdom", "", page.evaluate(WORDS))
    assert set(re.findall("[A-Za-z]{2,}", shown)) == set()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert pseudo("Shiny Moon") in downloaded(page, page.locator("#download").click).text()


def test_a_choice_keeps_the_form_is_remembered_and_travels_in_the_link(address, visit):
    page = visit(f"{address}#game=mine&code=OAK-7&paper=a4")
    page.get_by_label("Language").select_option("qps")
    page.wait_for_url(re.compile(r"qps\.html#.*OAK-7"))
    settled(page)
    expect(visit(page.url, locale="en-US").locator("html")).to_have_attribute("lang", "qps")
    page.goto(address)
    page.wait_for_url(f"{address}qps.html")
    assert pseudo("Shiny Moon") in downloaded(page, page.locator("[data-paper=a4]").click).text()
