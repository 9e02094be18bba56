"""The floor for photos: each is cropped and reduced to its printed pixels, on two threads. It makes no PDF."""

import csv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from PIL import Image, ImageOps

# 56 x 70 mm at 300 dpi.
PIXELS = 661, 827


def shrink(name: str) -> None:
    with Image.open(name) as photo:
        # As playpress does, since decoding at nearly the printed size is not as sharp.
        photo.draft(None, (round(1.5 * PIXELS[0]), round(1.5 * PIXELS[1])))
        ImageOps.fit(photo, PIXELS, Image.Resampling.LANCZOS).save(f"out/{name}", quality=90, subsampling=0)


_, *cards = csv.reader(Path("cards.csv").read_text(encoding="utf-8").splitlines())
with ThreadPoolExecutor(2) as pool:
    list(pool.map(shrink, [photo for _, photo in cards]))
