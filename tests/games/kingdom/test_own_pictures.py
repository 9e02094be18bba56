"""Someone's own pictures in the game's slots, and the dragons theme, read back from the finished files."""

import csv
import re

import pytest
from PIL import Image
from pypdf.generic import StreamObject

from playpress.base import files
from support.pdfs import Pdf, where

GAME = files.LAYOUTS / "kingdom"
THEME = GAME / "themes" / "dragons"
PARTS = ("rules", "starter_rules", "junior_rules", "spellbook", "playmat", "deck", "box", "slides", "tally")
EVERY_PLAYMAT = ("--names", "Ada,Bo,Cy,Di,Ed", "--playmat", "Bo=large", "--playmat", "Cy=junior")
EVERY_PLAYMAT += ("--playmat", "Di=starter", "--large-print", "Ed")
BLOB = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
    <path d="M50 4Q72 30 68 70L84 92H16L32 70Q28 30 50 4Z" fill="{}" stroke="#231a2e" stroke-width="4"/></svg>"""
STOCK = {
    "hero": ["castle-kitty", "special-kitty", "castle-bonus"],
    "symbol-heart": ["symbol-heart", "guide-heart", "guide-heart-drawn"],
    "logo": ["card-logo", "card-medallion"],
    "rainbow": ["special-wild", "sky-puff"],
    "back": ["card-back", "card-medallion"],
    "background": ["sky-backdrop", "sky-backdrop-tall", "book-sky"],
}
ENGLISH = r"kitt|princess|heart|crown|shin[iy]|moon|\bhole|rainbow|giggle|published"
OLD_WORDS = {
    "en-GB": ENGLISH,
    "en-US": ENGLISH,
    "es": "chispa|gat(it)?o|princesa|corazón|corona|brillo|luna|cráter|arcoíris|risalandia",
    "fr": "paillette|chaton|princesse|cœur|couronne|lueur|lune|cratère|arc-en-ciel|rigoloville",
    "de": r"funke\b|katze|prinzessin|\bherz\b|krone|taler|mond|loch\b|löcher|regenbogen|kicher",
}


@pytest.fixture
def printed(cli):
    def pdfs(game, *arguments, parts=PARTS):
        common = (*EVERY_PLAYMAT, "--code", "PANDA-472", "--backs", "duplex") if parts == PARTS else ()
        report = cli("print", game, *parts, *common, *arguments, "--json").json
        assert report["warnings"] == []
        return [Pdf(file["path"]) for file in report["files"]]

    return pdfs


def curves(*pdfs):
    """Every curve that they draw. A picture's curves keep its own coordinates, wherever it is put."""
    found = set()
    for reader in (pdf.objects for pdf in pdfs):
        for stream in map(reader.get_object, range(1, reader.trailer["/Size"])):
            if isinstance(stream, StreamObject) and stream.get("/Subtype") == "/Form":
                found.update(re.findall(rb"((?:-?[\d.]+ ){6})c\b", stream.get_data()))
    return found


@pytest.fixture
def shown(build):
    """Which of these stock pictures are drawn whole in some PDFs."""

    def among(names, pdfs):
        drawn = curves(*pdfs)
        layout = "{{format: 1, pieces: [{{size: 50, front: [image: {{file: 'builtin:kingdom/{}.svg', size: 40}}]}}]}}"
        return [name for name in names if curves(build(layout.format(name))) <= drawn]

    return among


def test_with_no_slot_filled_every_stock_figure_is_found(printed, shown):
    names = [name for names in STOCK.values() for name in names]
    assert shown(names, printed("kingdom")) == names


@pytest.mark.parametrize("slot", STOCK)
def test_one_picture_replaces_the_whole_figure(printed, shown, write, slot):
    pdfs = printed("kingdom", "--picture", f"{slot}={write('mine.svg', BLOB.format('#00ffff'))}")
    assert shown(STOCK[slot], pdfs) == []


def test_a_new_title_is_lettered_in_place_of_the_logo(printed, shown, write):
    folder = write("mine/kit.yaml", "{format: 1, extends: kingdom, title: Moon Base}").parent
    pdfs = printed(folder)
    assert shown(STOCK["logo"], pdfs) == []
    assert pdfs[PARTS.index("deck")].text(1).count("Moon Base") >= 9


def test_a_symbol_takes_each_cards_colour(printed, write):
    """The blob is plain where the heart has its face."""
    blob = write("mine.svg", BLOB.format("#d62839"))
    [deck] = printed("kingdom", "--picture", f"symbol-heart={blob}", parts=["deck"])
    page = next(page for page in range(len(deck)) if "Froggy" in deck.text(page))
    word = next(word for word in deck.words(page) if word.text == "Froggy")
    x, y = round(word.x * 4), round((word.y - 30) * 4)
    assert where(deck.pixels(page), "#12a574")[y - 20 : y + 20, x - 16 : x + 16].all()


def test_a_folders_own_guide_and_logo_are_still_used(printed, write):
    folder = write("mine/kit.yaml", "{format: 1, extends: kingdom, title: Moon Base}").parent
    colours = {"guide-heart": "#00ffff", "guide-heart-drawn": "#ff00ff", "card-logo": "#00ff00"}
    for name, colour in {"symbol-heart": "#d62839", **colours}.items():
        write(f"mine/art/{name}.svg", BLOB.format(colour))
    [playmat] = printed(folder, parts=["playmat"])
    assert [name for name, colour in colours.items() if not where(playmat.pixels(0), colour).any()] == []


def test_words_stay_clear_of_a_dark_background(printed, write):
    night = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><path d="M0 0H4V3H0Z" fill="#003"/></svg>'
    )
    [playmat] = printed("kingdom", "--picture", f"background={write('night.svg', night)}", parts=["playmat"])
    dark = where(playmat.pixels(0), "#000033", 4)
    assert dark.mean() > 0.03
    assert [word.text for word in playmat.words(0) if dark[round(word.y * 4), round(word.x * 4)]] == []


def spells(folder, language):
    """The rows of a folder's table of words."""
    table = folder / ("" if language.startswith("en") else f"languages/{language}") / "words.csv"
    return list(csv.DictReader(table.read_text(encoding="utf-8").splitlines()))


@pytest.mark.parametrize("language", OLD_WORDS)
def test_the_theme_leaves_no_old_name_or_spell(printed, language):
    old = re.compile(f"sparkle|kingdom|{OLD_WORDS[language]}", re.IGNORECASE)
    pdfs = printed("kingdom", "--theme", "dragons", "--language", language)
    assert [found[0] for pdf in pdfs for found in old.finditer(pdf.text())] == []
    assert all("Dragon Keep" in pdf.text() for pdf in pdfs if "slides" not in pdf.path.name)
    # These spells are also plain words, in the title and the junior rules.
    old_spells = {row["word"] for row in spells(GAME, language)} - {"Dragon", "Dragón", "Castillo"}
    assert old_spells & {word for pdf in pdfs for word in re.findall(r"\w+", pdf.text())} == set()


def test_the_theme_leaves_no_old_figure(printed, shown):
    names = [
        *(name for names in STOCK.values() for name in names),
        "special-sparkle",
        "sky-moon",
        "rules-sky",
    ]
    assert shown(names, printed("kingdom", "--theme", "dragons")) == []


@pytest.mark.parametrize("language", ["en-GB", "es", "fr", "de"])
def test_the_theme_deals_the_same_game_in_its_own_words(cli, language):
    def cards(*arguments):
        report = cli(
            "kingdom", "spellbook", "--code", "PANDA-472", "--language", language, "--json", *arguments
        )
        return [card for turn in report.json["deals"][0]["turns"] for card in turn]

    own = {
        old["word"]: new["word"]
        for old, new in zip(*(spells(f, language) for f in (GAME, THEME)), strict=True)
    }
    stock = cards()
    assert len(stock) == 144
    assert cards("--theme", "dragons") == [{**card, "word": own.get(card["word"])} for card in stock]
    assert max(map(len, own.values())) <= 8


def test_the_theme_is_a_small_ordinary_folder():
    assert sorted(path.name for path in THEME.iterdir()) == ["art", "kit.yaml", "languages", "words.csv"]
    assert {path.name for path in THEME.glob("languages/**/*.*")} == {"words.csv"}
    assert len(list((THEME / "art").iterdir())) <= 18
    assert len((THEME / "kit.yaml").read_text(encoding="utf-8").splitlines()) <= 40


def test_one_term_names_someones_own_hero(printed, write):
    folder = write("mine/kit.yaml", "{format: 1, extends: kingdom, terms: {kitty: Blob}}").parent
    text = " ".join(pdf.text() for pdf in printed(folder))
    assert "Sparkle Blob Bonus" in text
    assert "kitt" not in text.lower()


def test_a_hero_of_many_colours_stands_on_the_cards_colour(printed, tmp_path):
    drawing = Image.new("RGBA", (200, 400))
    drawing.paste("#ffee00", (80, 0, 120, 400))
    drawing.save(tmp_path / "thin.png")
    [deck] = printed("kingdom", "--picture", f"hero={tmp_path / 'thin.png'}", parts=["deck"])
    page = next(page for page in range(len(deck)) if "Kitty" in deck.text(page))
    word = next(word for word in deck.words(page) if word.text == "Kitty")
    x, y = round((word.x + 12) * 4), round((word.y - 29) * 4)
    assert where(deck.pixels(page), "#d62839")[y - 12 : y + 12, x - 12 : x + 12].all()
