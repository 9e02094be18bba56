"""Small reference pictures guard the look. After a wanted change: `uv run pytest --renew-pictures`."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from support.pdfs import Pdf

REFERENCES = Path(__file__).with_name("pictures")
# The arguments, and the pages to keep.
SUBJECTS = {
    "kersplatt": (["kersplatt", "--backs", "duplex"], [0, 2, 4, 6, 7, 14]),
    "kingdom-rules": (["kingdom", "rules"], [0, 1, 2]),
    "kingdom-spellbook": (["kingdom", "spellbook", "--code", "PANDA-472"], [0]),
    "kingdom-playmat": (["kingdom", "playmat", "--names", "Zoë"], [0]),
    "kingdom-quick": (["kingdom", "--preset", "quick", "--names", "Zoë", "--code", "PANDA-472"], [0, 2]),
    "kingdom-deck": (["kingdom", "deck", "--backs", "duplex"], [0, 1, 28, 30]),
}


def contact_sheet(pdf, pages):
    pictures = [pdf.image(page, 4).reduce(4) for page in pages]
    sheet = Image.new("RGB", (sum(picture.width for picture in pictures), pictures[0].height), "white")
    for index, picture in enumerate(pictures):
        sheet.paste(picture, (sum(earlier.width for earlier in pictures[:index]), 0))
    return sheet


@pytest.mark.parametrize("ink", ["colour", "saver", "mono"])
@pytest.mark.parametrize("subject", SUBJECTS)
def test_the_look_is_unchanged(cli, request, tmp_path, subject, ink):
    arguments, pages = SUBJECTS[subject]
    (file,) = cli(*arguments, "--ink", ink, "--json").json["files"]
    now, reference = contact_sheet(Pdf(file["path"]), pages), REFERENCES / f"{subject}-{ink}.webp"
    if request.config.getoption("--renew-pictures"):
        now.save(reference, lossless=True)
    now.save(tmp_path / "now.png")
    with Image.open(reference) as before:
        changed = np.abs(np.asarray(now, dtype=int) - np.asarray(before.convert("RGB"))).max(axis=2) > 24
    assert changed.sum() < 10, f"compare {tmp_path / 'now.png'} with {reference}"
