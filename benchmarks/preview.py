"""Times the preview, from a save until every picture on a 1400 x 860 screen is the new one.

Run it with: uv run python benchmarks/preview.py
"""

import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import deck
from playwright.sync_api import Browser, sync_playwright

import playpress

SAVES = 7
# The build that all of the pictures on screen come from, once they agree and it is not the old one.
REDRAWN = """(old) => {
  const isOnScreen = (face) => face.getBoundingClientRect().top < innerHeight;
  const faces = [...document.querySelectorAll(".face")].filter(isOnScreen);
  const builds = new Set(faces.map((face) => face.querySelector("img")?.src.split("/")[4]));
  const [build] = builds;
  return builds.size === 1 && build !== old && build;
}"""
UP_TO_DATE = """() => document.getElementById("status").textContent === "Up to date" && !document.querySelector(".outdated")"""


@contextmanager
def browsing() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])


def seconds_to_redraw(
    browser: Browser, layout: Path, saved: Path, python: str = sys.executable
) -> list[float]:
    command = [python, "-m", "playpress", "preview", str(layout), "--port", "0", "--json"]
    with (
        subprocess.Popen(command, stdout=subprocess.PIPE) as server,
        browser.new_page(viewport={"width": 1400, "height": 860}) as page,
    ):
        try:
            page.goto(json.loads(server.stdout.readline())["url"])
            times = []
            for turn in range(SAVES):
                page.wait_for_function(UP_TO_DATE)
                build = page.wait_for_function(REDRAWN, arg="").json_value()
                time.sleep(1)
                start = time.perf_counter()
                saved.write_bytes(changed(saved, turn))
                page.wait_for_function(REDRAWN, arg=build, polling=20)
                times.append(time.perf_counter() - start)
            return times
        finally:
            server.terminate()


def of_a_large_deck(folder: Path, pythons: dict[str, str]) -> dict[str, list[float]]:
    """5,000 different cards, whose table is saved."""
    deck.write(folder, 5_000)
    layout, table = folder / "deck.yaml", folder / "cards.csv"
    with browsing() as browser:
        return {name: seconds_to_redraw(browser, layout, table, python) for name, python in pythons.items()}


def changed(path: Path, turn: int) -> bytes:
    """A table's first row comes last. A picture gains a shape that no cache has seen."""
    if path.suffix == ".csv":
        header, first, *rest = path.read_bytes().splitlines(keepends=True)
        return b"".join([header, *rest, first])
    dot = f'<circle r="1" cx="{time.time() % 1:.6f}" cy="{turn}"/></svg>'.encode()
    return path.read_bytes().replace(b"</svg>", dot)


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary, browsing() as browser:
        folder = Path(temporary)
        for game in ("kersplatt", "kingdom"):
            playpress.new(game, folder / game)
        deck.write(folder / "large", 5_000)
        for layout, saved in (
            ("kersplatt/deck.yaml", "kersplatt/deck.csv"),
            ("kersplatt/deck.yaml", "kersplatt/art/juggler-1.svg"),
            ("kersplatt/board.yaml", "kersplatt/board.yaml"),
            ("kingdom/deck.yaml", "kingdom/cards.yaml"),
            ("large/deck.yaml", "large/cards.csv"),
        ):
            times = seconds_to_redraw(browser, folder / layout, folder / saved)
            print(
                f"{layout:<22}{saved:<30}median {statistics.median(times):.2f} s, slowest {max(times):.2f} s"
            )


if __name__ == "__main__":
    main()
