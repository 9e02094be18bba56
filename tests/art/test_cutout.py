"""Draws figures, photographs them badly, and cuts them out again."""

import subprocess
import sys
from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter

from playpress.art import cutout, planes

SIZE = 1200, 900
PEN, PENCIL, RED, YELLOW, PINK = (30, 30, 60), (205, 205, 205), (215, 50, 40), (250, 220, 40), (255, 200, 215)
Y, X = np.mgrid[: SIZE[1], : SIZE[0]]


def draw(seed, *, pen=PEN, width=6, fill=None, crayon=False, gaps=False, figures=((600, 450, 230),)):
    """Wobbly figures with an eye, on white, and their true mask."""
    random = np.random.default_rng(seed)
    picture, mask = Image.new("RGB", SIZE, "white"), Image.new("1", SIZE)
    hand = ImageDraw.Draw(picture)
    for x, y, size in figures:
        turn = np.linspace(0, 2 * np.pi, 240)
        radius = size * (1 + sum(0.09 * np.sin(n * turn + random.uniform(0, 7)) for n in (2, 3, 5)))
        points = list(zip(x + radius * np.cos(turn), y + radius * np.sin(turn), strict=True))
        ImageDraw.Draw(mask).polygon(points, 1)
        ImageDraw.Draw(mask).line(points, 1, width)
        if fill:
            hand.polygon(points, fill)
        for start in range(0, 240, 40):
            hand.line(points[start : start + (38 if gaps else 41)], pen, width, "curve")
        hand.circle((x, y - size / 2), size / 10, pen)
    colours = np.asarray(picture) / 255
    if crayon:
        streaks = random.uniform(0.55, 1, sum(SIZE))[(X + Y) // 4, None]
        colours = np.where(
            (np.asarray(picture) == fill).all(2, keepdims=True), 1 - (1 - colours) * streaks, colours
        )
    return colours, np.asarray(mask)


def photograph(colours, seed, *, paper=(205, 195, 175), ruled=(), table=None, shadow=False, scan=False):
    random = np.random.default_rng(seed)
    tilt = random.uniform(-0.1, 0.1)
    across, down = X - 600 + tilt * (Y - 450), Y - 450 - tilt * (X - 600)
    photo = colours * paper
    for direction in ruled:
        photo[{"across": down, "down": across}[direction] % 36 < 2] *= 0.65, 0.78, 0.92
    if table:
        outside = np.maximum(abs(across) - 480 - down / 20, abs(down) - 370)
        grain = random.uniform(table[1], 1, SIZE[1])[Y // 5, None]
        photo = np.where(outside[..., None] > 0, grain * table[0], photo)
        photo[(outside > 0) & (outside < 3)] *= 0.8
    if shadow:
        photo *= 1 - 0.4 * ((across + down / 2 - random.uniform(-150, 150)) / 16).clip(0, 1)[..., None]
    if not scan:
        photo *= 1 - 0.35 * ((X - random.uniform(0, 1200)) ** 2 + Y**2)[..., None] / 1500**2
        photo += random.normal(0, 4, photo.shape)
    file = BytesIO()
    Image.fromarray(photo.clip(0, 255).astype(np.uint8)).filter(ImageFilter.GaussianBlur(0.7)).save(
        file, "JPEG"
    )
    return np.asarray(Image.open(file))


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
    assert cutout.is_drawing(rgb)
    sticker = cutout.cut_out(rgb)
    assert overlap(sticker, mask) > 0.9
    if "figures" not in DRAWINGS[drawing]:
        inside = 255 * colours[450:520, 550:650].mean((0, 1))
        # Under paint, the edge of a shadow can only be guessed.
        slack = 45 if "shadow" in photo and "fill" in DRAWINGS[drawing] else 15
        assert middle(sticker).mean(0) == pytest.approx([*inside, 255], abs=slack)


@pytest.mark.parametrize("photo", PHOTOS)
def test_blank_paper_has_no_drawing(photo):
    assert cutout.cut_out(photograph(np.ones((*X.shape, 3)), 1, **PHOTOS[photo])) is None


@pytest.mark.parametrize("shape", [(1, 1), (2, 900), (900, 3), (40, 40)])
@pytest.mark.parametrize("level", [0, 255])
def test_a_plain_picture_of_any_shape_has_no_drawing(shape, level):
    rgb = np.full((*shape, 3), level, np.uint8)
    assert cutout.cut_out(rgb) is None


def sticker_of(**drawing):
    return cutout.cut_out(photograph(draw(1, **drawing)[0], 1))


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


def test_a_rim_is_white_and_as_wide_all_round():
    disc = np.zeros((201, 201, 4), np.uint8)
    disc[np.hypot(*np.mgrid[-100:101, -100:101]) <= 100] = *RED, 255
    rimmed, distance = cutout.with_rim(disc, 30), np.hypot(*np.mgrid[-130:131, -130:131])
    assert (rimmed[distance <= 100] == (*RED, 255)).all()
    assert (rimmed[(distance > 100) & (distance < 128)] == 255).all()
    assert not rimmed[distance > 133, 3].any()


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
    assert not cutout.is_drawing(photograph(np.asarray(person) / 255, 1))


@pytest.mark.parametrize("seed", range(3))
def test_a_scene_is_no_drawing(seed):
    blobs = np.random.default_rng(seed).integers(0, 256, (9, 12, 3), np.uint8)
    assert not cutout.is_drawing(np.asarray(Image.fromarray(blobs).resize(SIZE)))


def test_a_portrait_is_a_square_near_the_top():
    assert cutout.portrait_crop(300, 400) == pytest.approx((0, 0.05, 1, 0.8))
    assert cutout.portrait_crop(400, 300) == pytest.approx((0.125, 0, 0.875, 1))


def test_only_cutting_out_loads_numpy_and_it_needs_no_pillow():
    code = (
        "import sys, playpress.art; assert 'numpy' not in sys.modules\n"
        "import playpress.art.cutout; assert 'PIL' not in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
