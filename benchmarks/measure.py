"""Times whole processes, in turn."""

import json
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
OUT = "out"
# Jobs that have taken this long between them are not run again.
_PATIENCE = 20
# Which of the stopwatch's times to take.
clock = "seconds"


@dataclass(frozen=True)
class Job:
    """A command that writes its files in OUT, under the folder where it is run."""

    command: list[str]
    environment: dict[str, str]
    check: Callable[[Path], None] | None = None
    # A cache to empty first.
    emptied: str = ""
    timeout: float = 120


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu: float
    memory: int
    size: int


class FailedError(Exception):
    """A job ended with an error, or not in time."""


def playpress(*arguments: str, **more: Any) -> Job:
    return program(["-m", "playpress", *arguments], **more)


def program(
    arguments: list[str],
    cold: bool = False,
    check: Callable[[Path], None] | None = None,
    python: str = sys.executable,
) -> Job:
    """Each installation has a cache of its own, so that none pushes out another's pictures."""
    cache = "cache" if python == sys.executable else "other-cache"
    return Job([python, *arguments], settings(cache), check, cache * cold)


def settings(cache: str) -> dict[str, str]:
    """An environment with none of the user's own settings."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if name != "PYTHONDONTWRITEBYTECODE" and not name.startswith("PLAYPRESS_")
    }
    return inherited | {
        "PLAYPRESS_CACHE_DIR": cache,
        "PLAYPRESS_CONFIG": "none.toml",
        "PLAYPRESS_PAPER": "a4",
    }


def measure(jobs: dict[str, Job], folder: Path, runs: int, is_warm: bool = False) -> dict[str, Cost]:
    """Each job's median times and highest peak.

    The jobs take turns, so that a busy spell falls on all alike. Round 0 is not measured: it fills
    the caches, Python's bytecode among them. `is_warm` skips it. The first round's files are checked.
    """
    costs: dict[str, list[Cost]] = {name: [] for name in jobs}
    deadline = time.monotonic() + _PATIENCE
    for turn in range(is_warm, runs + 1):
        for name, job in jobs.items():
            cost = _run(job, folder)
            costs[name] += [cost] * (turn > 0)
            if job.check and turn == is_warm:
                job.check(folder / OUT)
        if turn and time.monotonic() > deadline:
            break
    return {name: _typical(each) for name, each in costs.items()}


def _run(job: Job, folder: Path) -> Cost:
    for leftover in filter(None, (OUT, job.emptied)):
        shutil.rmtree(folder / leftover, ignore_errors=True)
    out = folder / OUT
    out.mkdir()
    stopwatch = subprocess.run(
        [sys.executable, "-I", "-S", str(HERE / "stopwatch.py"), str(job.timeout), *job.command],
        cwd=folder,
        env=job.environment,
        capture_output=True,
        text=True,
    )
    cost = json.loads(stopwatch.stdout or "null")
    if not cost or cost["status"]:
        raise FailedError(f"{' '.join(job.command)}\n{stopwatch.stderr}")
    size = sum(path.stat().st_size for path in out.rglob("*") if path.is_file())
    return Cost(cost[clock], cost["cpu"], cost["memory"], size)


def _typical(costs: list[Cost]) -> Cost:
    return Cost(
        statistics.median(cost.seconds for cost in costs),
        statistics.median(cost.cpu for cost in costs),
        max(cost.memory for cost in costs),
        costs[-1].size,
    )
