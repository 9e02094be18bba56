"""Someone else's pictures in the game's slots, and the dinosaurs."""

import re

import pytest
from PIL import Image

from support.pdfs import Pdf, where

CYAN = "#00ffff"
CHEEK = "#ff9db0"  # every dough character has cheeks
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{}</svg>'


def printed(cli, game, *arguments):
    report = cli("print", game, *arguments, "--force", "--json").json
    return [Pdf(file["path"]) for file in report["files"]]


def area_of(pdf, colour, px_per_mm=2):
    """In square millimetres."""
    return sum(where(pdf.pixels(page, px_per_mm), colour, 1).sum() for page in range(len(pdf))) / px_per_mm**2


def block(name, size, colour):
    """A plain picture with a clear margin, as a cut-out has."""
    picture = Image.new("RGBA", (size[0] + 4, size[1] + 4))
    picture.paste(colour, (2, 2, size[0] + 2, size[1] + 2))
    picture.save(name)
    return name


def test_a_hero_leaves_no_dough_character_on_any_sheet(cli):
    arguments = ["board", "deck", "box", "--backs", "duplex"]
    assert all(area_of(pdf, CHEEK, 4) > 1 for pdf in printed(cli, "kersplatt", *arguments))
    hero = f"hero={block('hero.png', (600, 600), CYAN)}"
    board, deck, box = printed(cli, "kersplatt", *arguments, "--picture", hero)
    assert [area_of(pdf, CHEEK, 4) for pdf in (board, deck, box)] == [0, 0, 0]
    assert min(area_of(board, CYAN), area_of(box, CYAN)) > 500
    # Fronts and backs, of every kind of card.
    assert all(where(deck.pixels(page, 2), CYAN).sum() > 4000 for page in range(len(deck)))


@pytest.mark.parametrize("size", [(300, 1200), (1200, 300), (900, 900)])
def test_a_hero_of_any_shape_covers_no_word_or_numeral(cli, size):
    hero = f"hero={block('hero.png', size, CYAN)}"
    (deck,) = printed(cli, "kersplatt", "deck", "--picture", hero)
    for page in (1, 4):
        picture = where(deck.pixels(page), CYAN)
        assert picture.any()
        for word in deck.words(page):
            x, y = round(word.x * 4), round(word.y * 4)
            across, down = round(word.pt * 0.4 * len(word.text)), round(word.pt * 0.45)
            assert word.pt < 10 or not picture[y - down : y + down, x - across : x + across].any(), word


def test_one_seat_can_have_its_own_hero(cli):
    (deck,) = printed(
        cli, "kersplatt", "deck", "--picture", f"hero-yellow={block('a.png', (600, 600), CYAN)}"
    )
    assert [where(deck.pixels(page, 2), CYAN).any() for page in range(4)] == [False, True, False, False]
    assert where(deck.pixels(0), CHEEK).any()


@pytest.mark.parametrize("slot", ["pot", "house", "hand", "flat", "logo", "background", "shape-red"])
@pytest.mark.parametrize("board", ["standard", "one-sheet"])
def test_each_slot_shows_on_the_board_and_leaves_its_words(cli, slot, board):
    picture = f"{slot}={block('own.png', (1200, 1200), CYAN)}"
    (pdf,) = printed(cli, "kersplatt", "board", "--board", board, "--picture", picture)
    assert area_of(pdf, CYAN) > 40
    assert min(pdf.text().count("START"), pdf.text().count("HOME")) >= 4


def test_a_replaced_juggler_s_own_shade_follows_the_seat(cli, write):
    write("mine/kit.yaml", "format: 1\nextends: kersplatt\n")
    shapes = '<path d="M0 0H10V10H0Z" fill="#d62839"/><path d="M0 0H2V10H0Z" fill="#9c1b2b"/>'
    write("mine/art/juggler-1.svg", SVG.format(shapes))
    (deck,) = printed(cli, "mine", "deck")
    assert [where(deck.pixels(page, 2), "#9c1b2b", 3).sum() > 500 for page in (0, 3)] == [True, False]


@pytest.mark.parametrize(("top", "has_face"), [(0, True), (5, False)])
def test_a_replaced_juggler_gets_a_face_only_if_it_has_a_head(cli, write, top, has_face):
    write("mine/kit.yaml", "format: 1\nextends: kersplatt\n")
    for name in ("juggler-1", "juggler-2"):
        write(f"mine/art/{name}.svg", SVG.format(f'<path d="M0 {top}H10V10H0Z" fill="#d62839"/>'))
    write("mine/art/face-1.svg", SVG.format('<path d="M0 0H10V10H0Z" fill="#00ffff"/>'))
    (deck,) = printed(cli, "mine", "deck")
    assert where(deck.pixels(0, 2), "#00ffff", 3).any() == has_face


def test_a_new_title_with_no_logo_is_lettered(cli, write):
    write("mine/kit.yaml", "format: 1\nextends: kersplatt\ntitle: Grandma’s Great Big Pancake Race\n")
    (box,) = printed(cli, "mine", "box")
    assert box.text().count("Pancake") >= 5


@pytest.mark.parametrize(
    ("language", "card", "nest"),
    [
        ("en-GB", "STOMP!", "opposite START nests"),
        ("en-US", "STOMP!", "START nest"),
        ("es", "PISOTÓN!", "SALIDA"),
        ("fr", "BADABOUM", "nids DÉPART opposés"),
        ("de", "STAMPF!", "START"),
    ],
)
def test_the_dinosaurs_never_say_the_old_name(cli, language, card, nest):
    arguments = ["--theme", "dinosaurs", "--language", language]
    (kit,) = printed(cli, "kersplatt", "--sets", 2, *arguments)
    (box,) = printed(cli, "kersplatt", "box", *arguments)
    for pdf in (kit, box):
        said = f"{pdf.text()} {pdf.bookmarks()} {pdf.objects.metadata}".lower()
        assert not re.findall("splat|dough|plastilina|pâte|knet", said)
        assert "Dino Stomp!" in pdf.text()
    assert kit.text().count(card) >= 32
    assert nest in kit.text()


def test_the_dinosaurs_change_no_card(cli):
    def cards(*arguments):
        (deck,) = printed(cli, "kersplatt", "deck", *arguments)
        # Each card is known by the words in its place on the sheet, which has three rows of three.
        return [
            {
                (word.x // 70, (word.y - 10) // 90, word.text.replace("KERSPLATT", "STOMP"))
                for word in deck.words(page)
                if word.pt > 11
            }
            for page in range(len(deck))
        ]

    stock = cards()
    assert len({(page, *word[:2]) for page, words in enumerate(stock) for word in words}) == 50
    assert cards("--theme", "dinosaurs") == stock


def test_a_hero_given_with_a_theme_is_the_one_that_is_squashed(cli):
    hero = f"hero={block('hero.png', (600, 600), CYAN)}"
    (deck,) = printed(cli, "kersplatt", "deck", "--theme", "dinosaurs", "--picture", hero)
    assert where(deck.pixels(5)[:400], CYAN).sum() > 4000
