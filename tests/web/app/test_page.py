"""A parent's way through the page, in Chromium."""

import gzip
import json
import re

import pytest
from playwright.sync_api import expect

from playpress.web.app.static_files import PAGE
from support.pages import PATIENCE, downloaded, settled, unfold

A4, LETTER = (210, 297), (215.9, 279.4)
# Answers as a worker does, which cannot take a request back. Kits wait in `held` for the test to let them go.
SLOW_TRANSPORT = """
import { ask as real } from "./transport.js?real";
window.held = [];
export async function ask(kind, request, { files }) {
  const answer = await real(kind, request, { files });
  if (kind === "kit" && window.isSlow) await new Promise((resolve) => held.push(resolve));
  return answer;
}"""


def code_of(page):
    return page.locator("#codes").inner_text().split()[-1]


def slow_down(page):
    page.route(
        "**/transport.js", lambda route: route.fulfill(body=SLOW_TRANSPORT, content_type="text/javascript")
    )
    page.add_init_script("window.isSlow = true")


def test_the_first_screen_is_light_and_needs_no_script(visit, app):
    page, answers = visit("about:blank", java_script_enabled=False), []
    page.on("response", lambda answer: answers.append(answer))
    page.goto(app, wait_until="networkidle")
    box = page.get_by_role("listitem").filter(has_text="Kersplatt!")
    for fact in ("Ages 6+", "2–4 players", "20–30 minutes", "You need: Modelling dough"):
        expect(box).to_contain_text(fact)
    assert sum(answer.url.endswith(".webp") for answer in answers) == 12
    assert all(answer.ok and answer.url.startswith(app) for answer in answers)
    scripts = sum(len(gzip.compress(page.request.get(app + path.name).body())) for path in PAGE.glob("*.js"))
    assert scripts + sum(len(answer.body()) for answer in answers) < 500_000
    assert not re.search(r'(?:href|src)="(?:/|\w+:)', page.content())
    for label, size in (("A4", A4), ("Letter", LETTER)):
        assert downloaded(page, box.get_by_role("link", name=f"{label} PDF").click).size() == size


@pytest.mark.parametrize(("locale", "size"), [("en-US", LETTER), ("en-CA", LETTER), ("nl", A4)])
def test_two_clicks_give_the_pdf_on_the_regions_paper(visit, own_app, locale, size):
    page = visit(own_app, locale=locale)
    page.get_by_role("link", name="Choose this game: Word Bingo").click()
    pdf = downloaded(page)
    assert pdf.size() == size
    settled(page)
    expect(page.locator("#total")).to_contain_text(f"{len(pdf)} sheets")
    assert code_of(page) in pdf.text()


def test_a_link_to_a_game_skips_the_shelf_unless_the_script_is_lost(visit, own_app):
    page, asked, held = visit("about:blank"), [], []
    page.on("request", lambda request: asked.append(request.url))
    page.route("**/main.js", lambda route: held.append(route))
    with page.expect_request("**/fonts/*"):
        page.goto(f"{own_app}#game=my+bingö", wait_until="commit")
    expect(page.locator("#game-screen")).to_be_attached()
    assert not page.locator("#game-list").is_visible()
    assert [url for url in asked if url.endswith(".webp")] == []
    held[0].abort()
    expect(page.get_by_role("link", name="A4 PDF").first).to_be_visible()


def test_choices_redraw_the_pages_in_view_and_keep_the_code(visit, app):
    page = visit(f"{app}#game=kingdom", viewport={"width": 390, "height": 664})
    code, first = code_of(page), page.locator(".sheet:not(.old) img").first
    coloured = first.screenshot()
    page.get_by_label("Names", exact=True).fill("Ada, Zoë")
    page.get_by_label("Black and white").check()
    pdf = downloaded(page)
    assert code_of(page) == code
    assert code in pdf.text()
    assert ("Ada" in pdf.text(len(pdf) - 2), "Zoë" in pdf.text(len(pdf) - 1)) == (True, True)
    assert (pdf.pixels(0).max(axis=2) - pdf.pixels(0).min(axis=2)).max() == 0
    expect(page.locator("#settings li")).to_have_text(
        ["A4", "Actual size (100%)", "One-sided", "Black and white"]
    )
    page.locator("#page-pictures").scroll_into_view_if_needed()
    assert first.screenshot() != coloured
    expect(page.locator(".sheet")).to_have_count(len(pdf))
    expect(page.locator(".sheet").last.locator("img")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_the_spellbook_and_slides_are_for_the_code_just_printed(visit, app):
    page = visit(f"{app}#game=kingdom&paper=a4&who=class")
    page.get_by_label("Your own words").fill("because\nfriend")
    settled(page)
    code = code_of(page)
    slides = downloaded(page, page.get_by_role("button", name="slides").click)
    assert (code in slides.text(), "because" in slides.text()) == (True, True)
    with page.context.expect_page(timeout=PATIENCE) as opened:
        page.get_by_role("button", name="Spellbook on a screen").click()
    book = opened.value
    expect(book.locator("#game bdi")).to_have_text(code)
    book.reload()
    expect(book.locator("#game bdi")).to_have_text(code)
    assert book.url.startswith(f"{app}kits/kingdom-web.html#code={code}&turn=1&w=")
    assert "&w=because&" in book.url


def test_a_designers_options_make_the_form(form):
    unfold(form)
    expect(form.get_by_label("Squares along each side").locator("option")).to_have_text(["3", "4"])
    form.get_by_label("Whose <b>party</b>").fill("Ours")
    form.get_by_label("Shout").check()
    assert "Ours!" in downloaded(form).text()
    form.get_by_label("What to print").select_option("cards")
    expect(form.get_by_label("Shout")).to_be_hidden()
    form.get_by_role("link", name="All games").click()
    form.get_by_role("link", name="Choose this game: Our Splat").click()
    form.get_by_label("Board size").wait_for(state="attached")
    expect(form.get_by_label("Board size")).to_have_value("one-sheet")
    expect(form.get_by_label("Your own words")).to_be_hidden()


@pytest.mark.parametrize("motion", [True], ids=["animated"])
def test_each_player_may_have_their_own_title(visit, app):
    page = visit(f"{app}#game=kingdom&paper=a4&part=playmat")
    page.get_by_label("Names", exact=True).fill("Ada, Sam")
    unfold(page)
    fold = page.locator("#personal-default_title")
    fold.locator("summary").click()
    fold.get_by_label("Sam").fill("Wizard")
    page.reload()
    pdf = downloaded(page)
    assert ["Wizard" in pdf.text(number) for number in (0, 1)] == [False, True]
    assert "Wizard" not in page.url


def test_a_link_has_the_choices_and_the_code_but_no_name(form, visit):
    form.get_by_label("Names", exact=True).fill("Ada, Zoë")
    form.get_by_label("US Letter").check()
    unfold(form)
    form.get_by_label("Squares along each side").select_option("4")
    form.get_by_label("Whose <b>party</b>").fill("ADA's")
    form.get_by_label("Shout").check()
    form.get_by_label("Your own words").fill("\n".join(f"secret{letter}" for letter in "abcdefghijklmnop"))
    text = downloaded(form).text()
    assert not re.search("ada|zo|secret", form.url.partition("#")[2].replace(code_of(form), "").lower())
    form.reload()
    assert downloaded(form).text() == text

    other = visit(form.url)
    assert code_of(other) == code_of(form)
    expect(other.get_by_label("Squares along each side")).to_have_value("4")
    expect(other.get_by_label("Names", exact=True)).to_have_value("")
    pdf = downloaded(other)
    assert (pdf.size(), "Anyone!" in pdf.text()) == (LETTER, True)


def test_choices_are_remembered_for_another_day_but_the_code_is_new(form, own_app):
    form.get_by_label("Ink saver").check()
    settled(form)
    code = code_of(form)
    later = form.context.new_page()
    later.goto(f"{own_app}#game=my+bingö")
    settled(later)
    expect(later.get_by_label("Ink saver")).to_be_checked()
    assert code_of(later) != code


def test_an_error_stands_beside_its_field_and_stops_the_download(form):
    unfold(form)
    games = form.get_by_label("Games to deal")
    games.fill("lots")
    settled(form, "blocked")
    expect(form.get_by_role("link", name="Download PDF")).to_be_hidden()
    form.reload()
    form.get_by_role("button", name="Show me").click()
    expect(games).to_be_focused()
    expect(games).to_have_value("lots")
    expect(games).to_have_attribute("aria-invalid", "true")
    expect(games).to_have_accessible_description(re.compile("Give a whole number"))
    games.fill("2")
    settled(form)
    expect(form.locator(".problem:visible")).to_have_count(0)


def test_a_slow_old_result_never_replaces_a_newer_one(visit, own_app):
    page = visit("about:blank")
    slow_down(page)
    page.goto(f"{own_app}#game=my+bingö")
    for count, names in enumerate(["Old", "New, Newer"], 1):
        page.wait_for_function("count => held.length === count", arg=count)
        page.get_by_label("Names", exact=True).fill(names)
    page.wait_for_function("() => held.length === 3")
    expect(page.get_by_role("progressbar")).to_be_visible()
    page.evaluate("held.pop()()")
    settled(page)
    address = page.locator("#download").get_attribute("href")
    page.evaluate(
        "async () => { for (const go of held) go(); await new Promise((done) => setTimeout(done, 200)); }"
    )
    assert page.locator("#download").get_attribute("href") == address
    text = downloaded(page).text()
    assert ("Newer" in text, "Old" in text) == (True, False)


def test_the_usual_kit_downloads_before_the_engine_has_answered(visit, own_app):
    page = visit("about:blank")
    slow_down(page)
    page.goto(f"{own_app}#game=my+bingö")
    code = json.loads(page.locator("#page-data").text_content())["games"][0]["code"]
    assert code in downloaded(page).text()
    assert code in page.url


def test_nothing_is_lost_while_the_server_is_away(form):
    form.route("**/ask", lambda route: route.abort())
    form.get_by_label("Names", exact=True).fill("Ada")
    settled(form, "failed")
    expect(form.locator("#download-panel")).to_contain_text("playpress has stopped")
    form.unroute("**/ask")
    form.get_by_role("button", name="Try again").click()
    assert "Ada" in downloaded(form).text()


def test_the_quick_kit_comes_first_with_its_sheets_and_cuts(visit, app):
    page = visit(f"{app}#game=kersplatt")
    tiles = page.locator("#preset-tiles label")
    full = re.compile(rf"Full{len(downloaded(page))} sheets · \d+ cuts")
    expect(tiles).to_have_text([re.compile("Quick3 sheets · no cuts"), full], timeout=PATIENCE)
    unfold(page)
    page.get_by_label("Board size").select_option("large")
    tiles.first.click()
    page.get_by_label("A headline for the board").fill("Maya is 7!")
    page.get_by_label("What the number cards show").select_option("words")
    pdf = downloaded(page)
    assert (len(pdf), "Maya is 7!" in pdf.text(), "three" in pdf.text().lower()) == (3, True, True)
    expect(page.get_by_label("Card backs")).to_be_hidden()
    page.get_by_role("button", name="Use the usual choices").click()
    assert "Maya" not in downloaded(page).text()


def test_only_what_applies_to_the_audience_is_offered(visit, app):
    page = visit(f"{app}#game=kingdom&paper=a4")
    unfold(page)
    for label in ("Large print", "Patterns to tick", "Headline"):
        expect(page.get_by_label(label)).to_be_visible()
    for_a_class = [page.get_by_label(label) for label in ("Weekly", "Rules for each table", "Label on every")]
    assert [each.is_visible() for each in for_a_class] == [False] * 3
    page.get_by_label("A class", exact=True).check()
    assert [each.is_visible() for each in for_a_class] == [True] * 3
