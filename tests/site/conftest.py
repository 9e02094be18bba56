import os
import shutil
import subprocess
import sys

import pytest
from PIL import Image

from support.hosts import hosting

BADGES = """\
let: {shape: disc, players: [{name: ""}]}
palette: {paint: "#e4572e"}
pieces:
  - for: player in players
    size: poker
    front:
      - {image: {file: "{{ shape }}.svg", size: [30, 30], recolour: {"#000000": paint}}, at: [0, -22]}
      - {image: {file: photo.png, size: [20, 20]}, at: [0, 28]}
      - text: {value: "{{ player.name }}", size: [54, 14], pt: 14}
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
        "class-3b.txt": "Wilhelmina Secret\n",
    }
    for name, text in texts.items():
        (game / name).write_text(text, encoding="utf-8")
    exif = Image.Exif()
    exif[0x8825] = {1: "N", 2: (51.0, 30.0, 0.0)}
    Image.linear_gradient("L").resize((900, 900)).save(game / "photo.png", exif=exif)
    for left in (
        "index.html",
        "engine/packs.json",
        f"engine/{'0' * 16}.pack",
        "kits/old-a4.pdf",
        "CNAME",
    ):
        (folder / "site" / left).parent.mkdir(parents=True, exist_ok=True)
        (folder / "site" / left).write_text("earlier")
    command = [sys.executable, "-m", "playpress", "site", "kingdom", game.name, "-o", "site"]
    done = subprocess.run(command, cwd=folder, capture_output=True, check=False)
    assert done.returncode == 0, done.stderr.decode(errors="replace")
    (folder / "warnings.txt").write_bytes(done.stderr)
    return folder


@pytest.fixture(scope="module")
def host(workshop):
    with hosting(workshop / "site", "/school/class%203/") as running:
        yield running
