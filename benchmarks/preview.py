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
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

import playpress
from playpress.base.files import LAYOUTS

SAVES = 7
# The proof that all of the pictures on screen come from, once they agree and it is not the old one.
REDRAWN = """(old) => {
  const isOnScreen = (face) => face.getBoundingClientRect().top < innerHeight;
  const faces = [...document.querySelectorAll(".face")].filter(isOnScreen);
  const proofs = new Set(faces.map((face) => face.querySelector("img")?.src.split("/")[4]));
  const [proof] = proofs;
  return proofs.size === 1 && proof !== old && proof;
}"""


def seconds_to_redraw(page: Page, layout: Path, saved: Path) -> list[float]:
    command = [sys.executable, "-m", "playpress", "preview", str(layout), "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            page.goto(json.loads(server.stdout.readline())["url"])
            proof, times = page.wait_for_function(REDRAWN, arg="").json_value(), []
            for turn in range(SAVES):
                time.sleep(0.5)
                start = time.perf_counter()
                saved.write_bytes(changed(saved, turn))
                proof = page.wait_for_function(REDRAWN, arg=proof, polling=20).json_value()
                times.append(time.perf_counter() - start)
            return times
        finally:
            server.terminate()


def changed(path: Path, turn: int) -> bytes:
    """A picture gains a shape that no cache has seen, so that it has to be converted again."""
    dot = f'<circle r="1" cx="{time.time() % 1:.6f}" cy="{turn}"/></svg>'.encode()
    return path.read_bytes().replace(b"</svg>", dot)


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = Path(temporary)
        for game in ("kersplatt", "kingdom"):
            playpress.new(game, folder / game)
        shutil.copytree(LAYOUTS / "example", folder / "large")
        rows = (f"{n},Word {n},red,star\n" for n in range(5000))
        (folder / "large/cards.csv").write_text("number,word,colour,symbol\n" + "".join(rows))
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        for layout, saved in (
            ("kersplatt/deck.yaml", "kersplatt/deck.csv"),
            ("kersplatt/deck.yaml", "kersplatt/art/juggler-1.svg"),
            ("kersplatt/board.yaml", "kersplatt/board.yaml"),
            ("kingdom/deck.yaml", "kingdom/cards.yaml"),
            ("large/deck.yaml", "large/cards.csv"),
        ):
            page = browser.new_page(viewport={"width": 1400, "height": 860})
            times = seconds_to_redraw(page, folder / layout, folder / saved)
            page.close()
            print(
                f"{layout:<22}{saved:<30}median {statistics.median(times):.2f} s, slowest {max(times):.2f} s"
            )


if __name__ == "__main__":
    main()
