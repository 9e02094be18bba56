"""Finding one's way round sixty cards."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from support.previews import RED, shows

LAYOUT = """
    data: {cards: {file: sixty.csv}}
    pieces:
      - for: card in cards
        size: poker
        front: [{rect: {size: bleed, fill: red}}, {text: {value: "{{ card.name }} {{ card.cost }}", fill: white}}]
        back: [{rect: {size: bleed, fill: blue}}]
"""
ROWS = [f"{n % 7},Beast {n},{'Fée of <b>fire' if n % 20 == 5 else 'plain'}" for n in range(1, 61)]


@pytest.fixture
def save_rows(preview, visit, page):
    def save(rows):
        preview.save("sixty.csv", "\n".join(["Cost,Name,Notes", *rows]))

    save(ROWS)
    visit("sixty.yaml", LAYOUT)
    shows(page, RED)
    return save


def test_cards_have_names_and_are_found_by_any_cell(page, save_rows):
    expect(page.locator("figcaption").nth(1)).to_have_text("1Beast 1sixty.csv:2")
    search, zoom = page.get_by_role("searchbox"), page.locator("#zoom").text_content()
    search.press_sequentially("<b>FIRE fee")
    expect(page.locator("figcaption strong")).to_have_text(["Beast 5", "Beast 25", "Beast 45"])
    expect(page.locator("#summary")).to_have_text("3 of 60 cards")
    expect(page.locator("#zoom")).to_have_text(zoom)
    shows(page, RED, "45")
    search.fill("")
    expect(page.locator("figure")).to_have_count(61)


def test_what_a_save_changed_is_marked_and_outlasts_an_error(preview, page, save_rows):
    rows = ["3,Newcomer,plain", *reversed(ROWS)]
    rows[-1] = "9,Beast 1,plain"
    save_rows(rows)
    page.get_by_role("button", name="2 changed").click()
    expect(page.locator(".changed strong")).to_have_text(["Newcomer", "Beast 1"])
    expect(page.locator("figure")).to_have_count(2)
    page.get_by_label("Mono").check()
    shows(page, [76] * 3)
    preview.save("sixty.yaml", LAYOUT.replace("card.cost", "card.cots"))
    expect(page.get_by_role("alert")).to_contain_text("cots")
    expect(page.locator(".changed strong")).to_have_text(["Newcomer", "Beast 1"])
    card = page.locator("figure").first.bounding_box()
    assert card["y"] + card["height"] <= page.get_by_role("alert").bounding_box()["y"]
    preview.save("sixty.yaml", LAYOUT.replace("blue", "green"))
    expect(page.locator("figcaption")).to_have_text(["Backchangedof every piece"])


def test_a_search_reads_only_names_and_cells_and_gives_the_scroll_back(page, save_rows):
    save_rows([*ROWS[:58], "12,Ørn,It’s a STRAßE", "2,Łoś,x–ray"])
    wanted = page.locator("figure").nth(40)
    expect(page.locator("#changed")).to_have_text("2 changed")
    wanted.evaluate("(figure) => figure.scrollIntoView()")
    shows(page, RED, "40")
    before = wanted.bounding_box()
    finds = {"orn": ["Ørn"], "beast 41": ["Beast 41"], "it's strasse": ["Ørn"], "los x-ray 2": ["Łoś"]}
    for words, names in (finds | {"sixty": [], "orn 2": []}).items():
        page.get_by_role("searchbox").fill(words)
        expect(page.locator("figcaption strong")).to_have_text(names)
    page.get_by_role("searchbox").fill("")
    shows(page, RED, "40")
    assert wanted.bounding_box() == pytest.approx(before, abs=1)


def test_a_card_made_like_another_is_the_one_marked_and_so_is_its_sheet(page, save_rows):
    save_rows([ROWS[0], ROWS[1], ROWS[40], *ROWS[3:]])
    page.get_by_role("button", name="1 changed").click()
    for view, caption in (("Pieces", "3changed"), ("Sheets", "Sheet 1changed"), ("Pieces", "3changed")):
        page.get_by_label(view, exact=True).check()
        expect(page.locator("figcaption")).to_have_text([re.compile(f"^{caption}")])


def test_guides_follow_a_cut(page, visit):
    visit(
        "disc.yaml",
        "pieces: [{size: 100, safe: 10, cut: ellipse, front: [{rect: {size: bleed, fill: white}}]}]",
    )
    for label in ("Trim", "Safe"):
        page.get_by_label(label).check()
    expect(page.locator("#status")).to_have_text("Up to date")
    picture = Image.open(io.BytesIO(page.locator(".face").screenshot())).convert("RGB")
    diagonal = {
        (0.5 - n / picture.width) * 141.4: picture.getpixel((n, n)) for n in range(picture.width // 2)
    }
    pink = [mm for mm, (red, green, _) in diagonal.items() if red - green > 40]
    blue = [mm for mm, (red, _, blue) in diagonal.items() if blue - red > 40]
    assert (pink[0], blue[0]) == pytest.approx((50, 40), abs=1)
    assert max(picture.getpixel((2, 2))) < 240, "the corner should be table, not paper"
