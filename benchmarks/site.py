"""Measures a site of the built-in games in Chromium, on Linux: what it downloads, its times and its memory.

Run it with: uv run python benchmarks/site.py [SITE [THE RELEASE'S SITE]]
"""

import gzip
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path

import deck
import release
from measure import OUT, measure, playpress
from playwright.sync_api import Browser, Page, sync_playwright
from report import ratio, seconds, size, table

from playpress.base.files import built_in_games

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from support.hosts import Host, hosting

RUNS = 5
FAMILY, CLASS = "Ada, Zoë, Sam", deck.words(30)
# For each size of kit: the page's request, the command's options, and how many times slower the site may be.
KITS = {
    "a family": ({"names": FAMILY}, ["--names", FAMILY], 4),
    "30 pupils": ({"pupils": [{"name": name} for name in CLASS]}, ["--roster", "class.txt"], 8),
}
PRINT = """async (request) => {
  const { reply } = await (await import("./transport.js")).ask("kit", request);
  if (!reply.sheets) throw new Error(JSON.stringify(reply));
}"""
# How long a visitor points at a game before choosing it. One who follows a link, or has no mouse, has no such start.
LOOKING = {"chosen at once": 0, "chosen after 3 s": 3}
DRAWN = "document.querySelector('[data-state=ready] .sheet:not(.old) img[src^=blob]')"


def gzipped(host: Host) -> int:
    """All that has been served since the last call."""
    files, host.served[:] = set(host.served), []
    return sum(len(gzip.compress(path.read_bytes(), 6)) for path in files)


def renderers(browser: Browser) -> list[dict]:
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    return [process for process in processes if process["type"] == "renderer"]


def peak_memory(browser: Browser) -> int:
    statuses = (Path(f"/proc/{process['id']}/status").read_text() for process in renderers(browser))
    return 1024 * max(int(re.search(r"VmHWM:\s*(\d+)", status)[1]) for status in statuses)


def cpu_time(browser: Browser) -> float:
    return sum(process["cpuTime"] for process in renderers(browser))


def first_page(browser: Browser, host: Host, game: str, looking: float) -> tuple[float, float, float]:
    """On a first visit, from choosing a game: the time and CPU time to its own first page, and the time to any."""
    page = browser.new_page(viewport={"width": 1400, "height": 1400})
    page.goto(host.url, wait_until="networkidle")
    if looking:
        page.hover(f"[data-game={game}]")
        page.wait_for_timeout(1000 * looking)
    cpu, start = cpu_time(browser), time.perf_counter()
    page.click(f"[data-game={game}] .choose")
    page.wait_for_function("() => document.querySelector('.sheet img')", timeout=300_000, polling=20)
    shown = time.perf_counter() - start
    page.wait_for_function(f"() => {DRAWN}", timeout=300_000, polling=20)
    times = time.perf_counter() - start, cpu_time(browser) - cpu, shown
    page.close()
    return times


def first_pages(browser: Browser, host: Host, released: Host) -> None:
    rows = []
    for game, (when, looking) in product(built_in_games(), LOOKING.items()):
        runs = [[first_page(browser, each, game, looking) for each in (host, released)] for _ in range(3)]
        (own, cpu, shown), (old, old_cpu, _) = (min(each) for each in zip(*runs, strict=True))
        ratios = ratio(own / old), ratio(cpu / old_cpu)
        rows.append([f"{game}, {when}", *map(seconds, (shown, own, old)), *ratios])
    note = "The best of 3, from choosing the game. The target is 0.6× the release's time."
    table("The first page", note, ["What", "Ready-made", "Own", "Release", "Ratio", "Ratio of CPU"], rows)


def built(python: str, site: Path) -> Path:
    subprocess.check_output([python, "-m", "playpress", "site", "-o", site])
    return site


def kit_times(browser: Browser, page: Page, request: dict) -> tuple[float, float]:
    """The median time and CPU time. Like the command, each run deals a new game."""
    times = []
    for _ in range(RUNS):
        cpu, start = cpu_time(browser), time.perf_counter()
        page.evaluate(PRINT, request)
        elapsed = time.perf_counter() - start
        page.wait_for_timeout(500)
        times.append((elapsed, cpu_time(browser) - cpu))
    return statistics.median(each for each, _ in times), statistics.median(cpu for _, cpu in times)


def visit(browser: Browser, host: Host, game: str, scratch: Path) -> tuple[list[tuple], list[list[str]]]:
    """One game's targets, and the times behind them."""
    page = browser.new_page(viewport={"width": 1400, "height": 1400})
    page.set_default_timeout(300_000)
    host.served.clear()
    page.goto(host.url, wait_until="networkidle")
    first_screen, rows = gzipped(host), []
    page.click(f"[data-game={game}] .choose")
    if page.is_visible("#names"):
        page.fill("#names", FAMILY)
    page.wait_for_function(f"() => {DRAWN}")
    page.wait_for_timeout(3000)
    targets = [("The first screen", 500e3, size, first_screen)]
    for who, (request, options, most) in KITS.items():
        own, cpu = kit_times(browser, page, {"game": game, "paper": "a4", **request})
        (cost,) = measure({who: playpress("print", game, *options, "-o", OUT)}, scratch, RUNS).values()
        rows.append([f"{game}: {who}", *map(seconds, (own, cost.seconds, cpu, cost.cpu))])
        targets.append((f"{game}, {who}: time against the command's", most, ratio, own / cost.seconds))
    targets.append((f"{game}: download for both kits", 12e6, size, gzipped(host)))
    targets.append((f"{game}: the tab's peak memory", 500e6, size, peak_memory(browser)))
    page.close()
    return targets, rows


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        scratch = Path(temporary)
        (scratch / "class.txt").write_text("\n".join(CLASS), encoding="utf-8")
        site = Path(sys.argv[1]) if sys.argv[1:] else built(sys.executable, scratch / "site")
        old = (
            Path(sys.argv[2])
            if sys.argv[2:]
            else built(release.install(scratch / "release"), scratch / "old")
        )
        targets = [("The largest file", 25e6, size, max(path.stat().st_size for path in site.rglob("*")))]
        times = []
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        with hosting(site) as host, hosting(old) as released:
            first_pages(browser, host, released)
            for game in built_in_games():
                more, rows = visit(browser, host, game, scratch)
                targets, times = targets + more, times + rows
    note = f"Medians of {RUNS}, once the engine has loaded. The command is a whole process with a warm cache."
    table("The site's times", note, ["What", "Site", "Command", "Site's CPU", "Command's CPU"], times)
    rows = [
        [what, f"at most {show(most)}", show(value), "met" if value <= most else "**not met**"]
        for what, most, show, value in dict.fromkeys(targets)
    ]
    note = "Downloads are gzipped, and the kits' are on top of the first screen. Memory is resident."
    table("The site's targets", note, ["What", "Target", "Measured", "Result"], rows)


if __name__ == "__main__":
    main()
