"""The page never says "Up to date" over pictures that are not."""

import shutil

import pytest
from playwright.sync_api import expect

from support.previews import BLUE, GREEN, RED, SHOWS, card, png, shows

GREY = [29] * 3  # blue, in mono ink


def says(page, status):
    expect(page.locator("#status")).to_have_text(status)


def is_up_to_date_with(page, colour):
    says(page, "Up to date")
    assert page.evaluate(SHOWS, ["1", colour])


@pytest.mark.parametrize(
    ("content", "error"),
    [("peices: []", 'Did you mean "pieces"?'), ("", "is empty"), (None, "there is no file")],
)
def test_the_layout_on_view_stays_whatever_becomes_of_it(preview, page, content, error):
    preview.save("other.yaml", card("blue"))
    preview.save("deck.yaml", card("red"))
    page.goto(preview.url)
    shows(page, RED)
    if content is None:
        (preview.folder / "deck.yaml").unlink()
    else:
        preview.save("deck.yaml", content)
    for _ in range(2):
        expect(page.get_by_role("alert")).to_contain_text(error)
        expect(page.get_by_label("deck.yaml")).to_be_checked()
        says(page, "Waiting for a fix")
        shows(page, RED)
        page.reload()
    preview.save("deck.yaml", card("lime"))
    shows(page, GREEN)


def test_a_broken_include_does_not_become_a_layout(preview, page, visit):
    preview.save("shared.yaml", "let: {hue: red}")
    visit("includes.yaml", "include: shared.yaml\n" + card("{{ hue }}"))
    shows(page, RED)
    for name in ("shared.yaml", "includes.yaml"):
        preview.save(name, "let: {hue: red")
        expect(page.get_by_role("alert")).to_contain_text(f"{name}:1")
        expect(page.get_by_label("shared.yaml")).to_have_count(0)


def test_two_windows_are_independent(preview, page, new_page, visit):
    preview.save("busy.yaml", card("blue"))
    visit("still.yaml", card("red"))
    is_up_to_date_with(page, RED)
    busy = new_page()
    busy.goto(f"{preview.url}#layout=busy.yaml")
    for view in ("Pieces", "Bleed", "Sheets"):
        busy.get_by_label(view, exact=True).check()
        for ink in ("Saver", "Mono", "Colour"):
            busy.get_by_label(ink).check()
            says(busy, "Up to date")
    page.get_by_label("Deuteranopia").check()
    is_up_to_date_with(page, [163, 144, 0])


def test_a_picture_that_failed_is_hidden_and_asked_for_again(preview, page, visit):
    visit("fails.yaml", card("red"))
    shows(page, RED)
    page.route("**/pictures/**", lambda route: route.abort())
    preview.save("fails.yaml", card("blue"))
    says(page, "A picture failed: trying again")
    expect(page.locator(".face img")).to_be_hidden()
    page.unroute("**/pictures/**")
    is_up_to_date_with(page, BLUE)
    expect(page.locator(".face img")).to_be_visible()


@pytest.mark.parametrize("slow", ["**/build*", "**/pictures/**"])
def test_it_is_not_up_to_date_until_the_pictures_are(page, visit, slow):
    visit("slow.yaml", card("blue"))
    is_up_to_date_with(page, BLUE)
    held = []
    page.route(slow, lambda route: held.append(route))
    page.get_by_label("Mono").check()
    expect(page.locator(".face img")).to_have_css("opacity", "0.25")
    says(page, "Drawing")
    held[0].continue_()
    is_up_to_date_with(page, GREY)
    expect(page.locator(".face img")).to_have_css("opacity", "1")


def test_a_mistake_leaves_the_last_good_save_in_every_view(preview, page, visit):
    def layout(title):
        front = "[{image: {file: back.png, size: bleed, fit: cover}}]"
        return f"title: {title}\npieces: [{{size: poker, front: {front}}}]"

    preview.save("back.png", png("red"))
    visit("history.yaml", layout("First"))
    for label in ("Sheets", "Mono", "Pieces", "Colour"):
        page.get_by_label(label, exact=True).check()
        says(page, "Up to date")
    preview.save("back.png", png("blue"))
    preview.save("history.yaml", layout("Latest"))
    expect(page.locator("h1")).to_have_text("Latest")
    shows(page, BLUE)
    preview.save("history.yaml", "pieces: [")
    says(page, "Waiting for a fix")
    preview.save("back.png", b"half a download")

    page.get_by_label("Mono").check()
    shows(page, GREY)
    page.get_by_label("Bleed").check()
    expect(page.locator("figure")).to_have_css("--bled", "3.175")
    page.get_by_label("Sheets", exact=True).check()
    expect(page.locator("#summary")).to_have_text("1 sheet of Letter")
    expect(page.locator("h1")).to_have_text("Latest")
    expect(page.get_by_role("alert")).to_contain_text("history.yaml:1")
    says(page, "Waiting for a fix")


def test_a_table_is_watched_whatever_its_suffix(preview, page, visit):
    preview.save("hues.dat", "hue\nred\n")
    visit("suffix.yaml", "data: {rows: {file: hues.dat}}\n" + card("{{ rows[0].hue }}"))
    shows(page, RED)
    preview.save("hues.dat", "hue\nblue\n")
    shows(page, BLUE)


def test_it_carries_on_when_the_folder_is_replaced(own_preview, page, tmp_path):
    folder, spare = own_preview.folder, tmp_path / "spare"
    own_preview.save("deck.yaml", card("red"))
    shutil.copytree(folder, spare)
    page.goto(own_preview.url)

    def delete_and_wait():
        shutil.rmtree(folder)
        expect(page.get_by_role("alert")).to_contain_text("there is no file")

    for take_away in (
        delete_and_wait,
        lambda: shutil.rmtree(folder),
        lambda: folder.rename(tmp_path / "old"),
        lambda: folder.parent.rename(tmp_path / "older"),
    ):
        shows(page, RED)
        own_preview.save("deck.yaml", card("blue"))
        shows(page, BLUE)
        take_away()
        shutil.copytree(spare, folder)
    shows(page, RED)
    own_preview.save("deck.yaml", card("bleu"))
    expect(page.locator("#errors .where")).to_have_text("deck.yaml:4")

    own_preview.process.terminate()
    says(page, "Stopped: run playpress preview again")
