import gzip
import os
import shutil
import subprocess
import sys
from hashlib import sha256

import pytest
from PIL import Image

from support.hosts import hosting

BADGES = """\
let: {shape: disc, players: [{name: ""}]}
data: {mottoes: {file: mottoes.csv}}
palette: {paint: "#e4572e"}
pieces:
  - for: player in players
    size: poker
    front:
      - {image: {file: "{{ shape }}.svg", size: [30, 30], recolour: {"#000000": paint}}, at: [0, -22]}
      - {image: {file: photo.png, size: [20, 20]}, at: [0, 28]}
      - text: {value: "{{ player.name }}", size: [54, 14], pt: 14}
      - {text: {value: "{{ mottoes[0][shape] }} {{ mottoes[0].points * 2 }}", size: [54, 6], pt: 8}, at: [0, 12]}
"""
KIT = """\
format: 1
title: Badges
players: [1, any]
options: {shape: {help: Shape, choices: [disc, sign]}}
parts: {badges: {file: badges.yaml, per: table}}
"""
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{}</svg>'


@pytest.fixture(scope="session")
def workshop(tmp_path_factory, own_home):
    """A folder with a designer's game, `my badgés`, and the `site` that the command built of it and Kingdom."""
    if not shutil.which("node"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no node on PATH")
    folder = tmp_path_factory.mktemp("workshop")
    (game := folder / "my badgés").mkdir()
    texts = {
        "kit.yaml": KIT,
        "badges.yaml": BADGES,
        "disc.svg": SVG.format('<circle cx="5" cy="5" r="5"/>'),
        "sign.svg": SVG.format('<text y="7" font-family="Lexend" font-size="6">Hi</text>'),
        "mottoes.csv": "Disc;Sign;Points;Author\nRound we go;Hello there;3;Wilhelmina Secret\n",
        "class-3b.txt": "Wilhelmina Secret\n",
    }
    for name, text in texts.items():
        (game / name).write_text(text, encoding="utf-8")
    exif = Image.Exif()
    exif[0x8825] = {1: "N", 2: (51.0, 30.0, 0.0)}
    Image.linear_gradient("L").resize((900, 900)).save(game / "photo.png", exif=exif)
    old_pack = gzip.compress(b"a whole workbook")
    earlier = {
        "index.html": b"earlier",
        f"engine/{sha256(old_pack).hexdigest()[:16]}.pack": old_pack,
        "kits/worksheet-a4.pdf": b"the user's",
        "CNAME": b"the user's",
    }
    for name, content in earlier.items():
        (folder / "site" / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / "site" / name).write_bytes(content)
    command = [sys.executable, "-m", "playpress", "site", "kingdom", game.name, "-o", "site", "--force"]
    done = subprocess.run(command, cwd=folder, capture_output=True, check=False)
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    (folder / "warnings.txt").write_bytes(done.stderr)
    return folder


@pytest.fixture(scope="module")
def host(workshop):
    with hosting(workshop / "site", "/school/class%203/") as running:
        yield running
