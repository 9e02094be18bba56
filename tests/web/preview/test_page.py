from importlib.resources import files

import pytest
from playwright.sync_api import expect

from support.previews import BLACK, BLUE, GREEN, RED, WHITE, card, png, shows, svg


def test_saving_a_layout_include_table_or_picture_redraws(preview, page, visit):
    preview.save("parts/hues.yaml", "let: {hue: red}")
    preview.save("hues.csv", "hue\nblue\n")
    preview.save("art/patch.svg", svg("black"))
    head = "include: parts/hues.yaml\ndata: {rows: {file: hues.csv}}\n"
    visit("saves.yaml", head + card("{{ hue }}"))
    shows(page, RED)
    preview.save("parts/hues.yaml", "let: {hue: lime}")
    shows(page, GREEN)
    (preview.folder / "saves.yaml").write_text(head + card("{{ rows[0].hue }}"))
    shows(page, BLUE)
    preview.save("hues.csv", "hue\nred\n")
    shows(page, RED)
    preview.save("saves.yaml", card("red", "      - image: {file: art/patch.svg, size: bleed, fit: cover}"))
    shows(page, BLACK)
    preview.save("art/patch.svg", svg("blue"))
    shows(page, BLUE)
    expect(page.get_by_label("hues.yaml")).to_have_count(0)


def test_saving_a_font_redraws(preview, page, visit):
    preview.save("own.ttf", (files("fontpkg_lexend") / "files/Lexend[wght].ttf").read_bytes())
    visit("font.yaml", "fonts: {own: own.ttf}\n" + card("red", "      - text: {value: Hi, font: own}"))
    shows(page, RED)
    picture = page.locator(".face img")
    address, looks = picture.get_attribute("src"), picture.screenshot()
    preview.save("own.ttf", (files("fontpkg_baloo_2") / "files/Baloo2[wght].ttf").read_bytes())
    expect(picture).not_to_have_attribute("src", address)
    assert picture.screenshot() != looks
    preview.save("own.ttf", b"half a download")
    expect(page.get_by_role("alert")).to_contain_text("own.ttf is not a TTF")


def test_an_error_leaves_the_last_good_picture_until_it_is_fixed(preview, page, visit):
    visit("errors.yaml", card("red"))
    shows(page, RED)
    alert = page.get_by_role("alert")
    preview.save("errors.yaml", card("bleu"))
    for part in ("errors.yaml:4", 'there is no colour "bleu"', "fill: 'bleu'", 'Did you mean "blue"?'):
        expect(alert).to_contain_text(part)
    page.reload()
    expect(alert).to_contain_text("last good version")
    shows(page, RED)

    preview.save("errors.yaml", card("red", "      - image: {file: late.png, size: bleed, fit: cover}"))
    expect(alert).to_contain_text('there is no file "late.png"')
    preview.save("late.png", png("blue")[:-60])
    expect(alert).to_contain_text("late.png is damaged")
    preview.save("late.png", png("blue"))
    shows(page, BLUE)
    expect(alert).to_be_hidden()


def test_warnings_are_listed_and_words_stay_words(preview, page, visit):
    words = "<img src=x><b>bold"
    layout = card(
        "red",
        f"    if: not rows\n    label: '{words}'\ntitle: '{words}'\ndata: {{rows: {{rows: [], expect: 2}}}}",
    )
    visit("&amp;.yaml", layout)
    expect(page.locator("#warnings")).to_contain_text("not the expected 2")
    expect(page.locator("h1")).to_have_text(words)
    expect(page.locator("figcaption")).to_contain_text(words)
    preview.save("deck.yaml", card(words))
    page.get_by_label("deck.yaml").check()
    expect(page.get_by_role("alert")).to_contain_text(f'there is no colour "{words}"')
    expect(page.locator("b, img[src=x]")).to_have_count(0)


def test_ink_modes_the_photocopy_and_colour_blindness(page, visit):
    visit("looks.yaml", card("hue", "palette: {hue: {colour: red, saver: yellow}}"))
    for label, colour in [
        ("Protanopia", [109, 95, 0]),
        ("Deuteranopia", [163, 144, 0]),
        ("Tritanopia", [255, 0, 15]),
        ("Photocopy", BLACK),
        ("Saver", WHITE),
        ("Printed", [255, 255, 0]),
        ("Mono", [76] * 3),
        ("Colour", RED),
    ]:
        page.get_by_label(label).check()
        shows(page, colour)


def test_guides_lie_on_the_bleed_the_cut_and_the_safe_margin(page, visit):
    visit("guides.yaml", card("red", "    safe: 5"))
    shows(page, RED)
    expect(page.locator(".guide:visible")).to_have_count(0)
    for label in ("Trim", "Safe", "Bleed"):
        page.get_by_label(label).check()
    expect(page.locator("figure")).to_have_css("--bled", "3.175")
    widths = [page.locator(f".guide.{name}").bounding_box()["width"] for name in ("bleed", "trim", "safe")]
    assert [width / (0.8 * 96 / 25.4) for width in widths] == pytest.approx([69.85, 63.5, 53.5], abs=0.1)
    page.wait_for_function("() => document.querySelector('.face img').naturalWidth === 212")
    shows(page, RED)


def test_own_backs_and_sheets_are_shown(page, visit):
    back = "    for: n in range(9)\n    back: [{rect: {size: trim, fill: \"{{ 'blue' if n else 'lime' }}\"}}]"
    visit("backs.yaml", card("red", back))
    shows(page, GREEN, "1, back")
    shows(page, BLUE, "2, back")
    page.get_by_label("Sheets", exact=True).check()
    expect(page.locator("#summary")).to_have_text("2 sheets of Letter")
    shows(page, WHITE, "Sheet 1, back")


def test_a_large_deck_is_drawn_only_where_it_is_seen_and_keeps_its_place(preview, page, visit):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    many = "    for: n in range(5000)\n    back: [{rect: {size: trim, fill: black}}]"
    visit("large.yaml", card("red", many))
    shows(page, BLACK, "Back")
    page.get_by_label("Trim").check()
    wanted = page.locator("figure").nth(4000)
    wanted.evaluate("(figure) => figure.scrollIntoView()")
    shows(page, RED, "4000")
    page.get_by_label("Zoom in").click()
    expect(wanted).to_be_in_viewport()
    before = wanted.bounding_box()
    assert before["width"] == pytest.approx(240, abs=0.1)

    preview.save("large.yaml", card("blue", many))
    shows(page, BLUE, "4000")
    assert wanted.bounding_box() == before
    expect(wanted.locator(".guide.trim")).to_be_visible()
    assert len(asked) < 150


def test_the_wheel_zooms_about_the_pointer_and_a_double_click_fills_the_window(page, visit):
    page.set_viewport_size({"width": 1280, "height": 720})
    visit("zoom.yaml", card("red", "    copies: 40"))
    shows(page, RED)
    zoom, face = page.locator("#zoom"), page.locator("figure").nth(6).locator(".face")
    face.dblclick()
    expect(face).to_be_in_viewport(ratio=0.99)
    before = face.bounding_box()
    assert before["height"] > 0.8 * page.locator("#table").bounding_box()["height"]

    percent = zoom.inner_text()
    face.hover()
    page.keyboard.down("Control")
    page.mouse.wheel(0, -100)
    expect(zoom).not_to_have_text(percent)
    page.keyboard.up("Control")
    after = face.bounding_box()
    assert after["height"] == pytest.approx(1.25 * before["height"], abs=1)
    assert after["y"] + after["height"] / 2 == pytest.approx(before["y"] + before["height"] / 2, abs=6)
    page.keyboard.press("0")
    expect(zoom).to_have_text("80%")


def test_fit_fills_the_window_and_follows_it(page, visit):
    visit("fit.yaml", card("red", "    copies: 40"))
    shows(page, RED)
    page.get_by_role("button", name="Fit").click()
    face = page.locator(".face").first
    for height in (720, 1000):
        page.set_viewport_size({"width": 1280, "height": height})
        page.wait_for_function(f"() => document.querySelector('.face').offsetHeight > {0.8 * height}")
        expect(face).to_be_in_viewport(ratio=0.99)


def test_each_view_keeps_its_place_through_the_other_view_and_a_reload(page, visit):
    visit("place.yaml", card("red", "    for: n in range(200)"))
    shows(page, RED)
    page.get_by_label("Zoom in").click()
    wanted = page.locator("figure").nth(120)
    wanted.evaluate("(figure) => figure.scrollIntoView({block: 'center'})")
    shows(page, RED, "121")
    before = wanted.bounding_box()
    page.get_by_label("Sheets", exact=True).check()
    shows(page, WHITE, "Sheet 1")
    for go_back in (page.get_by_label("Pieces", exact=True).check, page.reload):
        go_back()
        shows(page, RED, "121")
        assert wanted.bounding_box() == pytest.approx(before, abs=1)
