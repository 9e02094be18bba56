"""Follows docs/tutorial.md as a reader would, taking every command and edit from the page itself.

An `sh` block is run, and a `text` block is part of what the last command printed. A `diff` or `svg` block
changes the file last named in the prose above it. Where the prose says to copy the photo, it is copied.
"""

import json
import re
import shlex
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path

import numpy as np
from PIL import Image

from support.pdfs import Pdf, where

ROOT = Path(__file__).parents[2]
TUTORIAL = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")
MOON, MONSTER = "#ff9f43", "#fb8828"


def blocks():
    """(prose above, language, lines) for each fenced block."""
    for prose, language, body in re.findall(r"(.*?)^```(\w+)\n(.*?)^```\n", TUTORIAL, re.S | re.M):
        yield prose, language, body.splitlines()


def edit(path, diff):
    before = "".join(line[1:] + "\n" for line in diff if line[0] in " -")
    after = "".join(line[1:] + "\n" for line in diff if line[0] in " +")
    text = path.read_text(encoding="utf-8")
    assert text.count(before) == 1, f"{path} should hold, once: {before}"
    path.write_text(text.replace(before, after), encoding="utf-8")


def previewed(arguments):
    """Starts the preview on a free port, asks it once what it shows, and stops it."""
    command = [sys.executable, "-m", "playpress", *arguments, "--port", "0", "--no-open"]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            (url,) = re.findall(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())
            with direct.open(url + "build", timeout=60) as answer:
                return json.load(answer)
        finally:
            process.kill()


def follow(cli):
    """Gives what the preview showed."""
    shown, runs, quoted_errors = None, [], []
    photo, named = shutil.copy(ROOT / "docs" / "pictures" / "drawing.jpg", "."), []
    for prose, language, lines in blocks():
        named += re.findall(r"`(my-\w+/[^`]+)`", prose)
        for copy in re.findall(r"Copy your photo to `(.+?)`", prose):
            shutil.copy(photo, copy)
        if language == "sh":
            for program, *arguments in map(shlex.split, lines):
                assert program == "playpress"
                if arguments[0] == "preview":
                    shown = previewed(arguments)
                else:
                    runs.append(cli(*arguments, status=None))
        elif language == "text":
            printed = (runs[-1].out + runs[-1].err).replace("\\", "/")
            assert [line for line in lines if line not in printed] == [], printed
            if lines[0].startswith("error:"):
                quoted_errors.append(runs[-1])
        else:
            path = Path(named[-1])
            if language == "diff":
                edit(path, lines)
            else:
                path.write_text("\n".join(lines), encoding="utf-8")
    # Only a command whose error is on the page may fail, or even warn.
    assert [run for run in runs if run.status] == quoted_errors
    assert [run.err for run in runs if run.err and not run.status] == []
    return shown


def has_moon(picture):
    with Image.open(picture) as image:
        return where(np.asarray(image.convert("RGB").reduce(4), dtype=np.int16), MOON, 4).mean() > 0.005


def test_the_tutorial_works_as_written(cli):

    shown = follow(cli)

    assert shown["build"]["summary"] == "8 cards"
    assert shown["errors"]["count"] == 0
    for name in re.findall(r"^\| `([\w./-]+)` \|", TUTORIAL, re.M):
        assert (Path("my-deck") / name).exists()

    deck = Pdf("output/deck.pdf")
    assert len(deck) == 2
    assert "Sunshine" not in deck.text()
    moon = where(deck.pixels(0), MOON, 4)
    cards = [
        (word.text, moon[int(word.y - 46) * 4 : int(word.y) * 4, int(word.x - 25) * 4 : int(word.x + 25) * 4])
        for word in deck.words(0)
        if word.text in ("Moonbeam", "Seedling", "Raindrop", "Heatwave")
    ]
    assert sorted((name, bool(art.mean() > 0.1)) for name, art in cards) == [
        ("Heatwave", False),
        *[("Moonbeam", True)] * 2,
        *[("Raindrop", False)] * 2,
        *[("Seedling", False)] * 4,
    ]

    fronts = sorted(Path("output/my-deck-deck-gamecrafter").glob("*front*.png"))
    assert [has_moon(front) for front in fronts] == [True] * 2 + [False] * 7
    table = Path("output/my-deck-deck-tabletop-simulator")
    (saved,) = json.loads((table / "my-deck-deck.json").read_text(encoding="utf-8"))["ObjectStates"]
    assert len(saved["DeckIDs"]) == 9
    assert has_moon(table / "faces-01.png")

    assert "Hopscoff! pond" in Pdf("output/my-pond.pdf").text()

    game = Pdf("output/my-game.pdf")
    assert ("PINK" in game.text(), "RED" in game.text().split()) == (True, False)
    assert ("BONK" in game.text(), "KERSPLATT" in game.text().upper()) == (True, False)
    assert where(game.pixels(len(game) - 1), MOON, 4).mean() > 0.005
    for pdf in (game, Pdf("output/kersplatt.pdf")):
        assert where(pdf.pixels(4), MONSTER, 25).mean() > 0.01
