"""One deck in playpress and its peers, and in playpress alone at ten times the size."""

import shutil
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from importlib.resources import files
from pathlib import Path

import deck
from measure import HERE, OUT, Cost, Job, measure, playpress
from report import ratio, seconds, size, table

COUNTS = (50, 500, 5_000)
PROTOGRAF = "protograf==0.6.0"
PEERS = HERE / "peers"
_KITS = {f"all, {cache}": playpress("all", "-o", OUT, cold=cache == "cold") for cache in ("warm", "cold")}
BUILD = ("build", "deck.yaml", "-o", OUT)
_FONT = files("fontpkg_lexend") / "files/Lexend[wght].ttf"


def install_protograf(python: str) -> Path:
    """The interpreter of an environment that has protograf, whose needs are not the project's."""
    environment = PEERS / ".venv"
    interpreter = environment / "bin/python"
    try:
        if not interpreter.exists():
            subprocess.run(["uv", "venv", "-q", "--no-project", "--python", python, environment], check=True)
        subprocess.run(["uv", "pip", "install", "-q", "--python", interpreter, PROTOGRAF], check=True)
    except (OSError, subprocess.CalledProcessError):
        shutil.rmtree(environment, ignore_errors=True)
        raise SystemExit(
            "protograf could not be installed. It needs uv, and Python 3.13 or 3.14: "
            "name one with --protograf-python, or use --skip-protograf."
        ) from None
    return interpreter


def quick_peers(folder: Path, check: Callable[[Path], None]) -> dict[str, Job]:
    """Typst and the reportlab script, for the deck in `folder`."""
    shutil.copy(PEERS / "deck.typ", folder)
    (font := folder / "fonts/Lexend.ttf").parent.mkdir()
    font.write_bytes(_FONT.read_bytes())
    return {
        "Typst": Job([sys.executable, str(PEERS / "typst_deck.py"), str(font.parent)], check=check),
        "reportlab": Job([sys.executable, str(PEERS / "reportlab_deck.py"), str(font)], check=check),
    }


def compare(scratch: Path, runs: int, protograf: Path | None, timeout: float) -> dict[str, Cost]:
    # protograf takes only installed fonts, so it is given a home in which Lexend is installed.
    home = scratch / "home"
    font = home / ".local/share/fonts/Lexend.ttf"
    font.parent.mkdir(parents=True)
    font.write_bytes(_FONT.read_bytes())
    at_home = {"HOME": str(home), "XDG_DATA_HOME": str(home / ".local/share")}

    results, rows = {}, []
    for count in COUNTS:
        folder = scratch / f"cards-{count}"
        check = partial(deck.check, deck.write(folder, count))
        jobs = {
            "playpress, warm": playpress(*BUILD, check=check),
            "playpress, cold": playpress(*BUILD, cold=True, check=check),
            **quick_peers(folder, check),
        }
        if protograf:
            command = [str(protograf), str(PEERS / "protograf_deck.py")]
            jobs["protograf"] = Job(command, at_home, check, timeout)
        # A target sets the two kits against protograf's 50 cards, so they take their turns together.
        costs = measure(jobs | (_KITS if count == COUNTS[0] else {}), folder, runs)
        results |= {f"{count} {name}": cost for name, cost in costs.items()}
        for name, job in jobs.items():
            cells = [f"unfinished at {job.timeout:g} s", "", "", ""]
            if name in costs:
                cells = _beside(costs[name], costs["playpress, warm"])
            rows.append([f"{count:,}", name, *cells])
    note = "In brackets, the ratio to playpress with a warm cache: below 1, the peer is ahead."
    table("Cards", note, ["Cards", "Program", "Time", "CPU time", "Memory", "File"], rows)
    return results


def scale(scratch: Path, runs: int) -> dict[str, Cost]:
    folder = scratch / "scaling"
    jobs = {}
    for count in (5_000, 50_000):
        check = partial(deck.check, deck.write(folder / str(count), count))
        jobs[f"{count:,}"] = playpress("build", f"{count}/deck.yaml", "-o", OUT, check=check)
    costs = measure(jobs, folder, runs)
    rows = [[name, *_beside(cost, costs["5,000"])] for name, cost in costs.items()]
    note = "playpress with a warm cache. In brackets, the growth from 5,000 cards."
    table("Scaling", note, ["Cards", "Time", "CPU time", "Memory", "File"], rows)
    return costs


def _beside(cost: Cost, base: Cost) -> list[str]:
    figures = (
        (seconds, cost.seconds, base.seconds),
        (seconds, cost.cpu, base.cpu),
        (size, cost.memory, base.memory),
        (size, cost.size, base.size),
    )
    return [show(own) + ("" if cost is base else f" ({ratio(own / other)})") for show, own, other in figures]
