"""The example deck with any number of different cards, and the proof that a PDF holds them all."""

import csv
import math
import random
import shutil
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from PIL import Image, ImageColor

from playpress.base.files import LAYOUTS

COLOURS = ("#c0392b", "#2471a3", "#1e8449", "#b9770e", "#7d3c98")
# Each symbol, and the colour at its centre.
SYMBOLS = {"circle": "#222222", "star": "#4aa3df", "heart": "#d1495b", "diamond": "#66a182"}

MM = 72 / 25.4
WIDTH, HEIGHT = 63.5 * MM, 88.9 * MM
LEFT, TOP = 9.75 * MM, 13.4 * MM
MOST_PAGES_RENDERED = 100


class Card(NamedTuple):
    word: str
    colour: str
    symbol: str
    number: int


def words(count: int) -> list[str]:
    """Different nonsense words, the same ones every time."""
    chance = random.Random(1)
    syllables = [consonant + vowel for consonant in "bcdfgklmnprstv" for vowel in "aeiou"]
    found: dict[str, None] = {}
    while len(found) < count:
        found["".join(chance.choices(syllables, k=chance.randint(2, 4))).capitalize()] = None
    return list(found)


def write(folder: Path, count: int) -> list[Card]:
    shutil.copytree(LAYOUTS / "example", folder)
    symbols = list(SYMBOLS)
    cards = [Card(word, COLOURS[n % 5], symbols[n % 4], n % 13 + 1) for n, word in enumerate(words(count))]
    with (folder / "cards.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([Card._fields, *cards])
    return cards


def check(cards: list[Card], out: Path) -> None:
    """Reads every card's word and numerals from its place, and looks for symbols and borders on a sample."""
    pages = math.ceil(len(cards) / 9)
    rendered = {*range(0, pages, math.ceil(pages / MOST_PAGES_RENDERED)), pages - 1}
    with pypdfium2.PdfDocument(out / "deck.pdf") as document:
        if len(document) != pages:
            raise SystemExit(f"wrong deck: {len(document)} pages, not {pages}")
        for number, page in enumerate(document):
            text, top = page.get_textpage(), page.get_height()
            if "Lexend" not in (font := text.get_textobj(0).get_font().get_base_name()):
                raise SystemExit(f"wrong deck: page {number + 1} is set in {font}")
            picture = page.render().to_pil().convert("RGB") if number in rendered else None
            for place, card in enumerate(cards[number * 9 : number * 9 + 9]):
                x, y = LEFT + place % 3 * WIDTH, TOP + place // 3 * HEIGHT
                found = text.get_text_bounded(x, top - y - HEIGHT, x + WIDTH, top - y).split()
                if sorted(found) != sorted([card.word, str(card.number), str(card.number)]):
                    raise SystemExit(f"wrong deck: page {number + 1} has {found} for {card}")
                if picture and not _is_painted(picture, x, y, card):
                    raise SystemExit(f"wrong deck: page {number + 1} lacks the symbol or border of {card}")
            page.close()


def _is_painted(picture: Image.Image, x: float, y: float, card: Card) -> bool:
    spots = {
        (x + WIDTH / 2, y + HEIGHT / 2 - 10 * MM): SYMBOLS[card.symbol],
        (x + 3 * MM, y + HEIGHT / 2): card.colour,
    }
    pixels = picture.load()
    return all(
        math.dist(pixels[int(across), int(down)], ImageColor.getrgb(colour)) < 20  # type: ignore[index, arg-type]
        for (across, down), colour in spots.items()
    )
