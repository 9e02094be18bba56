"""What the everyday commands cost."""

import subprocess
import sys
from pathlib import Path

import deck
from measure import OUT, Cost, measure, playpress
from report import seconds, size, table

from playpress.base.files import LAYOUTS

GROUPINGS = ("", " --group-size 4")
_RENDERING = {"reportlab", "PIL", "svgwrite", "typst", "pypdf", "pypdfium2", "uharfbuzz", "fontTools"}


def time_commands(scratch: Path, runs: int) -> dict[str, Cost]:
    folder = scratch / "commands"
    folder.mkdir()
    deck.write_rosters(folder, 30, 1000)

    jobs = {"--help": playpress("--help"), "all, cold": playpress("all", "-o", OUT, cold=True)}
    classes = [f"kingdom --roster {pupils}.txt{groups}" for groups in GROUPINGS for pupils in (30, 1000)]
    for line in ("all", "kingdom", *classes, "kersplatt", "kersplatt --roster 30.txt", "kingdom web"):
        jobs[line] = playpress(*line.split(), "-o", OUT)
    for line in ("playtest kersplatt --games 1000", "playtest kingdom --games 1000"):
        jobs[line] = playpress(*line.split())
    for service in ("gamecrafter", "drivethrucards"):
        layout = str(LAYOUTS / "kingdom/deck.yaml")
        jobs[f"export --for {service}"] = playpress("export", layout, "--for", service, "-o", OUT)
    costs = measure(jobs, folder, runs)

    rows = []
    for name, job in jobs.items():
        line, comma, cache = name.partition(",")
        cells = _cells(costs[name]) if name in costs else [f"unfinished at {job.timeout:g} s", "", "", ""]
        rows.append([f"`{line}`{comma}{cache}", *cells])
    note = "The rosters have 30 and 1,000 names. The exports are of Sparkle*Kingdom's 144 cards."
    table("Commands", note, ["playpress", "Time", "CPU time", "Memory", "Files"], rows)
    return costs


def bytes_per_pupil(costs: dict[str, Cost], groups: str) -> float:
    """From one class to another, so that the teacher's cover and slides are not counted."""
    small, large = (costs[f"kingdom --roster {pupils}.txt{groups}"] for pupils in (30, 1000))
    return (large.size - small.size) / (1000 - 30)


def rendering_libraries_in_help() -> set[str]:
    command = [sys.executable, "-X", "importtime", "-m", "playpress", "--help"]
    lines = subprocess.run(command, capture_output=True, text=True, check=True).stderr.splitlines()
    return _RENDERING & {line.rpartition("|")[2].strip() for line in lines}


def _cells(cost: Cost) -> list[str]:
    files = ", ".join(f"{Path(name).name} {size(length)}" for name, length in sorted(cost.files.items()))
    if len(cost.files) > 2:
        files = f"{len(cost.files)} files, {size(cost.size)}"
    return [seconds(cost.seconds), seconds(cost.cpu), size(cost.memory), files]
