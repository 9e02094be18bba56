"""Draws figures, and photographs them badly."""

from io import BytesIO

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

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
