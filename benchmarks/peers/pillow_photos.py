"""The floor for photos: each is cropped and reduced to its printed pixels, on two threads. It makes no PDF."""

import csv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PIL import Image, ImageOps

# 56 x 70 mm at 300 dpi.
PIXELS = 661, 827


def shrink(name: str) -> None:
    with Image.open(name) as photo:
        # As playpress and `thumbnail` do, since decoding at less than twice the size is not as sharp.
        photo.draft(None, (2 * PIXELS[0], 2 * PIXELS[1]))
        ImageOps.fit(photo, PIXELS, Image.Resampling.LANCZOS).save(f"out/{name}", quality=90, subsampling=0)


_, *cards = csv.reader(Path("cards.csv").read_text(encoding="utf-8").splitlines())
with ThreadPoolExecutor(2) as pool:
    list(pool.map(shrink, [photo for _, photo in cards]))
