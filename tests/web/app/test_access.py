import pytest
from playwright.sync_api import expect

from support.axe import violations
from support.pages import downloaded, settled


@pytest.mark.parametrize("size", [(1366, 768), (390, 664)], ids=["laptop", "phone"])
def test_axe_finds_nothing_on_any_screen(visit, app, size):
    page = visit(app, viewport=dict(zip(("width", "height"), size, strict=True)))
    found = {"games": violations(page)}
    page.get_by_role("link", name="Choose this game: Sparkle").click()
    settled(page)
    found["family"] = violations(page)
    page.get_by_role("button", name="Page 1:").click()
    page.locator("#zoom img").wait_for()
    found["page"] = violations(page)
    page.keyboard.press("Escape")
    page.get_by_label("A class", exact=True).check()
    page.get_by_label("Class list").fill("Name\tClass\nAda Lovelace\t2A\nMary Jane Smith\t2B")
    page.get_by_label("Spares").fill("some")
    settled(page, "blocked")
    page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
    expect(page.locator(".problem.warning").first).to_be_visible()
    found["class"] = violations(page)
    assert found == {screen: [] for screen in found}


def test_the_keyboard_alone_prints_a_named_kit(visit, own_app):
    page = visit(own_app)

    def tab_to(target, key="Tab"):
        for _ in range(30):
            page.keyboard.press(key)
            if target.evaluate("element => element === document.activeElement"):
                return
        pytest.fail(f"the keyboard never reaches {target}")

    choose = page.get_by_role("link", name="Choose this game: Word Bingo")
    tab_to(choose)
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", level=1, name="Word Bingo")).to_be_focused()
    tab_to(page.get_by_label("Names", exact=True))
    page.keyboard.type("Ada\n")
    tab_to(page.get_by_label("A4", exact=True))
    page.keyboard.press("ArrowRight")
    settled(page)
    sheet = page.locator(".sheet").first
    tab_to(sheet)
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    expect(sheet).to_be_focused()
    tab_to(page.get_by_role("link", name="Download PDF"), "Shift+Tab")
    pdf = downloaded(page, lambda: page.keyboard.press("Enter"))
    assert ("Ada" in pdf.text(), pdf.size()) == (True, (215.9, 279.4))
    page.go_back()
    expect(choose).to_be_focused()
