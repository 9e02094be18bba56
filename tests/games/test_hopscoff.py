"""The worked example, built from its layouts alone and read back from the PDFs."""

import csv
import math
import re
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from support.pdfs import Pdf, box_of, ink_share, where

GAME = Path(__file__).parents[2] / "layouts" / "hopscoff"
SNACKS = {"fly": "#1668c9", "worm": "#b68bd8", "snail": "#ffcf1f", "berry": "#d62839"}
PLURALS = {"flies": "fly", "worms": "worm", "snails": "snail", "berries": "berry"}


@pytest.fixture
def printed(cli):
    def build(name, *options):
        assert not cli("build", GAME / f"{name}.yaml", *options).err
        return Pdf(f"output/{name}.pdf")

    return build


def snack_at(pixels, x, y, reach=6):
    """The snack whose colour covers most of the square round a point given in mm."""
    patch = pixels[
        round((y - reach) * 4) : round((y + reach) * 4), round((x - reach) * 4) : round((x + reach) * 4)
    ]
    shares = {snack: where(patch, colour).mean() for snack, colour in SNACKS.items()}
    return max(shares, key=shares.get) if max(shares.values()) > 0.03 else None


@pytest.mark.parametrize(("paper", "card_sheets"), [("a4", 2), ("letter", 3)])
def test_the_game_is_clean_and_whole_on_either_paper(cli, printed, paper, card_sheets):
    cli("check", GAME, "--strict", "--paper", paper)
    rules, pond, deck = (printed(name, "--paper", paper) for name in ("rules", "pond", "deck"))

    assert (len(rules), len(pond), len(deck)) == (1, 1, card_sheets)
    assert "Cut out the 36 cards" in rules.text()
    labels = re.findall(rf"(\d) ({'|'.join([*PLURALS, *SNACKS])})\b", deck.text())
    assert Counter((PLURALS.get(name, name), int(hops)) for hops, name in labels) == {
        (snack, hops): 3 for snack in SNACKS for hops in (1, 2, 3)
    }


def test_each_back_shows_the_snack_on_its_front(printed):
    deck = printed("deck", "--backs", "duplex", "--paper", "letter")
    pairs = []
    for front in range(0, len(deck), 2):
        backs, width = deck.pixels(front + 1), deck.size(front)[0]
        for word in deck.words(front):
            if (snack := PLURALS.get(word.text, word.text)) in SNACKS:
                # The back's pad lies 14.5 mm above the front's label, and is mirrored by the flip.
                pairs.append((snack, snack_at(backs, width - word.x + 2, word.y - 14.5)))

    assert Counter(pairs) == {(snack, snack): 9 for snack in SNACKS}


def test_the_pond_is_its_table_on_a_hex_grid(printed):
    with (GAME / "pond.csv").open(encoding="utf-8") as table:
        rows = [[cell for cell in row if cell] for row in csv.reader(table)][1:]
    pixels = printed("pond").pixels()
    left, top, right, bottom = box_of(where(pixels, "#2f86cf", 4))
    x, y, step = (left + right) / 2, (top + bottom) / 2, 28

    seen = [
        [
            snack_at(
                pixels, x + step * (across - (len(row) - 1) / 2), y + step * math.sqrt(3) / 2 * (down - 3)
            )
            for across in range(len(row))
        ]
        for down, row in enumerate(rows)
    ]

    assert [len(row) for row in rows] == [4, 5, 6, 7, 6, 5, 4]
    assert rows[3].pop(3) == "lily"
    del seen[3][3]
    assert seen == rows
    assert Counter(snack for row in seen for snack in row) == dict.fromkeys(SNACKS, 9)


@pytest.mark.parametrize("name", ["rules", "pond", "deck"])
def test_saver_saves_ink_and_mono_is_line_art(printed, name):
    colour, saver, mono = (printed(name, "--ink", ink).pixels() for ink in ("colour", "saver", "mono"))

    assert ink_share(saver) < 0.8 * ink_share(colour)
    assert np.ptp(saver, axis=2).max() > 100
    assert np.ptp(mono, axis=2).max() == 0
    # A colour left out of the palette would be a flat grey, where line art has grey only at its edges.
    grey = (mono[..., 0] > 20) & (mono[..., 0] < 250)
    corner = mono[:-3, :-3, 0]
    flat = np.all(
        [mono[y : y - 3 or None, x : x - 3 or None, 0] == corner for y in range(4) for x in range(4)], axis=0
    )
    assert not (grey[:-3, :-3] & flat).any()


def test_nothing_is_printed_over_a_user_s_back(cli):
    Image.new("RGB", (600, 900), "#0000ff").save("back.png")
    cli("hopscoff", "deck", "--picture", "back=back.png", "--backs", "duplex")
    blue = where(Pdf("output/hopscoff-deck.pdf").pixels(1), "#0000ff")
    left, top, right, bottom = (round(4 * side) for side in box_of(blue))
    assert blue[top:bottom, left:right].mean() > 0.98
