"""Renews the gallery's pictures and listings from its layouts: `uv run python scripts/gallery_pictures.py`."""

import re
import tempfile
from pathlib import Path

from PIL import Image, ImageFilter

import playpress

DOCS = Path(__file__).parents[1] / "docs"
PAGE, FOLDER = DOCS / "gallery.md", DOCS / "gallery"
TABLE, SHADOW, GAP = "#efe7da", "#b9ad9a", 28
# Each picture's layout, which of its pieces are shown, and at what resolution.
SUBJECTS = {
    "cards": ("pond/cards.yaml", "1,11,36", 130),
    "tokens": ("pond/tokens.yaml", "1,5,9,13,19,25", 130),
    "box": ("pond/box.yaml", "1", 110),
    "rules": ("pond/rules.yaml", "1", 125),
    "bingo": ("bingo/cards.yaml", "1-2", 110),
}
# A link to a file on a line of its own, and then that file's text.
LISTING = re.compile(r"^(\[[^\]]+\]\(gallery/([^)]+)\):\n\n```\w+\n).*?(?=^```$)", re.MULTILINE | re.DOTALL)


def picture(subject: str) -> Image.Image:
    """The pieces side by side on a table."""
    layout, only, dpi = SUBJECTS[subject]
    with tempfile.TemporaryDirectory() as folder:
        output = playpress.Output(folder, format="png", dpi=dpi)
        settings = playpress.PrintSettings(paper="a4")
        report = playpress.build(FOLDER / layout, settings, output, reprint=playpress.Reprint(only=only))
        paths = sorted((file.path for file in report.files), key=lambda path: path.stem == "back")
        faces = [Image.open(path).convert("RGBA") for path in paths]
    size = sum(face.width + GAP for face in faces) + GAP, max(face.height for face in faces) + 2 * GAP
    pieces, left = Image.new("RGBA", size), GAP
    for face in faces:
        pieces.paste(face, (left, (size[1] - face.height) // 2))
        left += face.width + GAP
    table = Image.new("RGB", size, TABLE)
    table.paste(SHADOW, (2, 4), pieces.getchannel("A").filter(ImageFilter.GaussianBlur(5)))
    table.paste(pieces, mask=pieces)
    return table


def with_listings(page: str) -> str:
    return LISTING.sub(lambda found: found[1] + (FOLDER / found[2]).read_text(encoding="utf-8"), page)


if __name__ == "__main__":
    for name in SUBJECTS:
        picture(name).save(FOLDER / f"{name}.webp", quality=90, method=6)
    PAGE.write_text(with_listings(PAGE.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")
