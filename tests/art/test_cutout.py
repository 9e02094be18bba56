"""Cuts figures out of bad photos of them."""

import subprocess
import sys

import numpy as np
import pytest
from PIL import Image, ImageDraw

from playpress.art import cutout, planes
from playpress.art.paper import find_page, is_on_paper
from support.drawings import PENCIL, PINK, RED, SIZE, YELLOW, X, draw, photograph


def cut_out(rgb):
    return cutout.cut_out(rgb, find_page(rgb))


def is_drawing(rgb):
    return is_on_paper(find_page(rgb))


def overlap(sticker, mask):
    """With both cropped to their figures, so that anything extra or lost moves all the rest."""
    truth = mask[planes.box(mask)]
    found = np.asarray(Image.fromarray(sticker[..., 3]).resize(truth.shape[::-1])) > 127
    return (truth & found).sum() / (truth | found).sum()


def middle(sticker):
    height, width = sticker.shape[:2]
    return sticker[height * 45 // 100 : height * 7 // 10, width * 35 // 100 : width * 65 // 100].reshape(
        -1, 4
    )


WOOD, PALE_TABLE, CLOTH = ((150, 100, 60), 0.6), ((215, 210, 195), 0.98), ((170, 170, 170), 0.3)
DRAWINGS = {
    "pen": {},
    "faint pencil with gaps": {"pen": PENCIL, "width": 3, "gaps": True},
    "pencil": {"pen": (120, 120, 120), "width": 3},
    "paint with no outline": {"pen": RED, "fill": RED},
    "crayon": {"fill": YELLOW, "crayon": True},
    "pale paint": {"fill": PINK},
    "several figures": {"figures": ((330, 480, 130), (660, 420, 140), (930, 620, 60))},
}
PHOTOS = {
    "uneven light": {},
    "scan": {"paper": (255, 255, 255), "scan": True},
    "shadow": {"shadow": True},
    "wooden table": {"table": WOOD},
    "pale table": {"table": PALE_TABLE},
    "cloth and shadow": {"table": CLOTH, "shadow": True},
    "tinted": {"paper": (235, 215, 140)},
    "ruled": {"ruled": ["across"], "table": WOOD},
    "squared": {"ruled": ["across", "down"]},
}
# A third of all pairs. None has pencil that is fainter than the ruling, which is not told from it.
CASES = [
    (10 * row + column, drawing, photo)
    for row, drawing in enumerate(DRAWINGS)
    for column, photo in enumerate(PHOTOS)
    if (row + column) % 3 == 1
] + [(525, "pencil", "ruled")]


@pytest.mark.parametrize(("seed", "drawing", "photo"), CASES)
def test_a_drawing_is_cut_out_in_its_own_colours(seed, drawing, photo):
    colours, mask = draw(seed, **DRAWINGS[drawing])
    rgb = photograph(colours, seed, **PHOTOS[photo])
    assert is_drawing(rgb)
    sticker = cut_out(rgb)
    assert overlap(sticker, mask) > 0.9
    if "figures" not in DRAWINGS[drawing]:
        inside = 255 * colours[450:520, 550:650].mean((0, 1))
        # Under paint, the edge of a shadow can only be guessed.
        slack = 45 if "shadow" in photo and "fill" in DRAWINGS[drawing] else 15
        assert middle(sticker).mean(0) == pytest.approx([*inside, 255], abs=slack)


@pytest.mark.parametrize("photo", PHOTOS)
def test_blank_paper_has_no_drawing(photo):
    assert cut_out(photograph(np.ones((*X.shape, 3)), 1, **PHOTOS[photo])) is None


@pytest.mark.parametrize("shape", [(1, 1), (2, 900), (900, 3), (40, 40)])
@pytest.mark.parametrize("level", [0, 255])
def test_a_plain_picture_of_any_shape_has_no_drawing(shape, level):
    rgb = np.full((*shape, 3), level, np.uint8)
    assert cut_out(rgb) is None


def sticker_of(**drawing):
    return cut_out(photograph(draw(1, **drawing)[0], 1))


def test_faint_pencil_is_made_strong_enough_to_print():
    sticker = sticker_of(pen=PENCIL, width=3)
    lower_half = sticker[len(sticker) // 2 : -30, :, :3].mean(2)
    assert np.median(lower_half.min(1)) < 110


def test_the_edge_is_smooth_and_hides_nothing():
    sticker = sticker_of(fill=RED)
    alpha = sticker[..., 3]
    assert max(alpha.shape) > 0.95 * cutout.STICKER_SIDE
    edge = planes.border(alpha > 0, 1)
    assert np.percentile(alpha[edge], 90) < 255
    assert ((alpha > 0) & (alpha < 255)).sum() < 3 * edge.sum()
    assert (sticker[alpha == 0, :3] == 255).all()


@pytest.mark.parametrize("drawing", [{"pen": YELLOW}, {"fill": RED}, {"pen": YELLOW, "fill": YELLOW}])
def test_line_art_has_a_black_outline_and_room_to_colour(drawing):
    lines = cutout.line_art(sticker_of(**drawing))
    assert (middle(lines) == 255).all()
    black = lines[..., 0] < 40
    assert overlap(lines, black | planes.holes(black)) > 0.95


def test_someone_before_a_white_wall_is_no_drawing():
    person = Image.new("RGB", SIZE, "white")
    hand = ImageDraw.Draw(person)
    hand.ellipse((350, 520, 850, 1300), (60, 110, 170))
    hand.circle((600, 350), 180, (200, 150, 120))
    assert not is_drawing(photograph(np.asarray(person) / 255, 1))


@pytest.mark.parametrize("seed", range(3))
def test_a_scene_is_no_drawing(seed):
    blobs = np.random.default_rng(seed).integers(0, 256, (9, 12, 3), np.uint8)
    assert not is_drawing(np.asarray(Image.fromarray(blobs).resize(SIZE)))


def test_a_portrait_is_a_square_near_the_top():
    assert cutout.portrait_crop(300, 400) == pytest.approx((0, 0.05, 1, 0.8))
    assert cutout.portrait_crop(400, 300) == pytest.approx((0.125, 0, 0.875, 1))


def test_only_cutting_out_loads_numpy_and_it_needs_no_pillow():
    code = (
        "import sys, playpress.art; assert 'numpy' not in sys.modules\n"
        "import playpress.art.cutout; assert 'PIL' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
