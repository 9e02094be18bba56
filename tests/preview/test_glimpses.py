"""After a save, a large deck shows the pieces on the screen before it draws the rest."""

import pytest
from playwright.sync_api import expect

from playpress.job.settings import PrintSettings
from playpress.preview.proofs import Choice, OnScreen
from playpress.preview.studio import Studio
from support.previews import BLUE, GREEN, RED, shows

LAYOUT = """
    pieces:
      - for: n in range(1, 201)
        copies: 2
        size: poker
        front: [{rect: {size: bleed, fill: FRONT}}, {text: {value: "{{ n }}"}}]
        back: [{rect: {size: bleed, fill: BACK}}]
"""


def deck(front, back):
    return LAYOUT.replace("FRONT", front).replace("BACK", back)


def test_the_screen_is_new_while_the_rest_is_awaited_and_old_again_if_that_has_an_error(preview, page, visit):
    visit("many.yaml", deck("red", "blue"))
    shows(page, RED)
    expect(page.locator("#status")).to_have_text("Up to date")
    held = []
    page.route("**/proof?*", lambda route: held.append(route))

    def let_through():
        while not held:
            page.wait_for_timeout(20)
        expect(page.locator("#status")).to_have_text("Drawing")
        while held:
            held.pop().continue_()

    preview.save("many.yaml", deck("blue", "lime"))
    shows(page, BLUE)
    shows(page, GREEN, "Back")
    let_through()
    expect(page.get_by_role("button", name="401 changed")).to_be_visible()
    expect(page.locator("#status")).to_have_text("Up to date")

    preview.save("many.yaml", deck("\"{{ 'red' if n < 200 else 'rde' }}\"", "lime"))
    shows(page, RED)
    let_through()
    expect(page.get_by_role("alert")).to_contain_text("rde")
    shows(page, BLUE)


@pytest.mark.parametrize("back", ["blue", "\"{{ 'blue' if n % 2 else 'red' }}\""])
def test_a_glimpse_is_what_the_whole_proof_has(write, back):
    studio = Studio(write("deck.yaml", deck("red", back)), PrintSettings())
    choice = Choice("deck.yaml", bleed=True)
    whole = {tile["caption"]: tile for tile in studio.show(choice, 0)["proof"]["tiles"]}
    numbers = (*[0] * ("Back" in whole), 1, 2, 3, 400, 401)
    tiles = studio.glimpse(choice, OnScreen(numbers, "Back" in whole), 0)["tiles"]
    assert len(tiles) == len(numbers) - 1
    assert [tile | {"faces": 0} for tile in tiles] == [
        whole[tile["caption"]] | {"faces": 0} for tile in tiles
    ]


@pytest.mark.parametrize(
    "front",
    [
        "{text: {value: Words, size: [40, 9], same_size: all}}",
        "{flow: [Some words]}",
        "{rect: {fill: rde, size: 9}}",
    ],
)
def test_what_cannot_be_drawn_alone_has_no_glimpse(write, front):
    studio = Studio(write("deck.yaml", f"pieces: [{{size: poker, front: [{front}]}}]"), PrintSettings())
    assert studio.glimpse(Choice("deck.yaml"), OnScreen((1,)), 0) is None
    assert bool(studio.show(Choice("deck.yaml"), 0)["proof"]) == ("rde" not in front)
