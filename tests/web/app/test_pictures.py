"""A visitor's own pictures and a game's themes, read back from the downloaded file."""

from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from playpress.web.app.request_handler import RequestHandler
from support import drawings, markers
from support.axe import violations
from support.pages import choose_picture, downloaded, serving, settled
from support.pdfs import box_of, where

KIT = """
format: 1
title: Hero
parts: {card: card.yaml}
pictures: {hero: {help: The hero, figure: true}, back: The back}
"""
CARD = """
format: 1
pieces:
  - size: poker
    front: [rect: {size: 5, fill: black}, {if: picture('hero'), image: {file: "{{ picture('hero') }}", size: 40}}]
    back: [rect: {size: 5, fill: black}, {if: picture('back'), image: {file: "{{ picture('back') }}", size: 40}}]
"""
QUARTERS = RED, BLUE, YELLOW, PLUM = "#c80000", "#0000c8", "#c8c800", "#400040"
TABLE = (150, 100, 60)


@pytest.fixture(scope="module")
def hero_app(tmp_path_factory, own_home):
    (game := tmp_path_factory.mktemp("games") / "hero").mkdir()
    (game / "kit.yaml").write_text(KIT)
    (game / "card.yaml").write_text(CARD)
    with serving(game.parent, "app", "hero") as (url, _):
        yield url


@pytest.fixture
def hero(visit, hero_app):
    return visit(f"{hero_app}#game=hero")


def saved(pixels, kind="JPEG", **options):
    Image.fromarray(pixels).save(file := BytesIO(), kind, **options)
    return file.getvalue()


def photo():
    """No drawing: four quarters, across and then down. It is stored on its side, as a phone stores it."""
    colours = np.array([list(bytes.fromhex(each[1:])) for each in QUARTERS], np.uint8).reshape(2, 2, 3)
    (exif := Image.Exif())[0x0112] = 6
    return saved(np.rot90(colours.repeat(400, 0).repeat(400, 1)), exif=exif)


def printed(page):
    settled(page)
    return downloaded(page).pixels()


def quarters(page):
    """The colours that print, across and then down."""
    pixels = printed(page)
    masks = {colour: where(pixels, colour) for colour in QUARTERS}
    middles = {each: np.argwhere(mask).mean(0) // 20 for each, mask in masks.items() if mask.sum() > 1000}
    return sorted(middles, key=lambda each: tuple(middles[each]))


def test_a_drawing_is_cut_out_and_can_be_framed_instead_or_removed(hero):
    drawing = drawings.photograph(drawings.draw(1, fill=drawings.RED)[0], 1, table=(TABLE, 0.6))
    crayon = "#" + bytes(drawings.RED).hex()
    choose_picture(hero, "Ada.jpg", saved(drawing))
    expect(hero.get_by_text("The drawing was cut out.")).to_be_visible()
    expect(hero.get_by_alt_text("How your picture will print")).to_be_visible()
    sticker = printed(hero)
    assert where(sticker, crayon, 30).sum() > 5000
    assert violations(hero) == []
    assert "Ada" not in hero.url + hero.evaluate("JSON.stringify(localStorage)")

    hero.get_by_role("button", name="Frame it").click()
    expect(hero.get_by_text("The photo was framed.")).to_be_visible()
    assert printed(hero).mean() < sticker.mean()
    hero.get_by_role("button", name="Remove this picture").click()
    assert not where(printed(hero), crayon, 60).any()


def test_a_photo_is_upright_and_is_turned_and_cropped_by_keys_and_by_dragging(hero):
    choose_picture(hero, "a.jpg", photo())
    assert quarters(hero) == [RED, BLUE, YELLOW, PLUM]
    hero.get_by_role("button", name="Turn").click()
    assert quarters(hero) == [YELLOW, RED, PLUM, BLUE]
    view = hero.get_by_role("application")
    for key in [*"+++++", *["ArrowRight", "ArrowDown"] * 12]:
        view.press(key)
    assert quarters(hero) == [YELLOW]
    for _ in range(2):
        view.drag_to(view, source_position={"x": 120, "y": 60}, target_position={"x": 5, "y": 60})
    assert quarters(hero) == [RED]
    left, _, right, _ = box_of(where(printed(hero), RED))
    assert right - left == pytest.approx(40, abs=1)


def test_nothing_but_the_pixels_leaves_the_page(hero):
    tagged = markers.tagged(Image.new("RGB", (600, 600), BLUE), "JPEG")
    choose_picture(hero, "ZQXJname.jpg", tagged)
    assert markers.found_in(tagged)
    assert not markers.found_in(downloaded(hero).bytes)


def test_a_picture_that_cannot_be_used_is_explained_at_its_field(visit, hero_app):
    page = visit(f"{hero_app}#game=hero")
    problems, chooser = page.locator("#problems-picture-hero"), page.locator("#picture-hero input").last
    for content in (b"no picture", photo()[:6000]):
        chooser.set_input_files({"name": f"{len(content)}.jpg", "mimeType": "image/jpeg", "buffer": content})
        expect(problems).to_contain_text(f"cannot open “{len(content)}.jpg”")
    choose_picture(page, "blank.png", saved(np.full((300, 300, 3), 230, np.uint8), "PNG"), state="blocked")
    expect(problems).to_contain_text("No drawing was found in “blank.png”")
    page.get_by_role("button", name="Frame it").click()
    settled(page)
    expect(problems).to_be_empty()


def test_a_picture_for_the_backs_says_how_to_print_them(hero):
    hero.get_by_text("Change other pictures").click()
    choose_picture(hero, "a.jpg", photo(), "back")
    expect(hero.locator("#picture-back")).to_contain_text("To print them, choose “Card backs”")


def test_a_pictures_problem_is_translated():
    request = {"ask": "kit", "game": "hopscoff", "paper": "a4", "language": "es"}
    reply = RequestHandler().answer(
        request | {"pictures": {"hero": {"name": "rana.jpg"}}}, {"hero": b"P6 40 40 255\n" + b"\xf0" * 4800}
    )
    assert {(each["field"], each["message"]) for each in reply.json["problems"]} == {
        ("picture-hero", "No se ha encontrado ningún dibujo en «rana.jpg».")
    }


@pytest.mark.parametrize("more", [{"theme": "../kingdom"}, {"pictures": {"../a": {"name": ""}}}])
def test_a_theme_or_slot_that_the_game_lacks_is_refused(more):
    request = {"ask": "kit", "game": "hopscoff", "paper": "a4", **more}
    with pytest.raises(ValueError, match="no such theme or slot"):
        RequestHandler().answer(request, dict.fromkeys(more.get("pictures", ()), b""))


def test_a_theme_is_in_the_link_and_on_the_screen_and_gives_way_to_a_photo(visit, app):
    page = visit(f"{app}#game=kingdom&part=spellbook")
    page.get_by_role("radio", name="Dragon Keep").check()
    settled(page)
    assert "theme=dragons" in page.url
    assert "Dragon Keep" in downloaded(page).text()
    expect(page.locator("#option-symbols")).to_contain_text("egg", ignore_case=True)
    with page.expect_popup() as opened:
        page.locator("#extra-buttons button").first.click()
    assert "Dragon Keep" in opened.value.title()
    choose_picture(page, "a.jpg", photo())
    with page.expect_download() as screen:
        page.locator("#extra-buttons button").first.click()
    assert "data:image/png" in screen.value.path().read_text(encoding="utf-8")

    page.goto(f"{app}#game=kersplatt&theme=dinosaurs&part=deck")
    expect(page.get_by_role("heading", level=1, name="Dino Stomp!")).to_be_visible()
    choose_picture(page, "a.jpg", photo())
    assert where(printed(page), PLUM).sum() > 1000
