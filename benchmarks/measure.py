"""Times whole processes, in turn."""

import json
import os
import shutil
import statistics
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

HERE = Path(__file__).resolve().parent
OUT = "out"
_COLD_CACHE = "cold-cache"


@dataclass(frozen=True)
class Job:
    """A command that writes its files in OUT, under the folder where it is run."""

    command: list[str]
    environment: dict[str, str] = field(default_factory=dict)
    check: Callable[[Path], None] | None = None
    timeout: float = 600


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu: float
    memory: int
    files: dict[str, int]

    @property
    def size(self) -> int:
        return sum(self.files.values())


def playpress(
    *arguments: str,
    cold: bool = False,
    check: Callable[[Path], None] | None = None,
    python: str = sys.executable,
) -> Job:
    cache = _COLD_CACHE if cold else "warm-cache"
    settings = {"PLAYPRESS_CACHE_DIR": cache, "PLAYPRESS_CONFIG": "none.toml", "PLAYPRESS_PAPER": "a4"}
    return Job([python, "-m", "playpress", *arguments], settings, check)


def measure(jobs: dict[str, Job], folder: Path, runs: int, is_warm: bool = False) -> dict[str, Cost]:
    """Each job's median times and highest peak. A job that outlasts its time-out is left out.

    The jobs take turns, so that a busy spell falls on all alike. Round 0 is not measured: it fills
    the caches, Python's bytecode among them, and its files are the ones that are checked. `is_warm` skips it.
    """
    costs: dict[str, list[Cost]] = {name: [] for name in jobs}
    for turn in range(is_warm, runs + 1):
        for name in list(costs):
            job = jobs[name]
            print(f"{folder.name}: {name}, {f'run {turn}' if turn else 'warm-up'}", file=sys.stderr)
            if (cost := _run(job, folder)) is None:
                del costs[name]
            elif turn:
                costs[name].append(cost)
            elif job.check:
                job.check(folder / OUT)
    return {name: _typical(each) for name, each in costs.items()}


def _run(job: Job, folder: Path) -> Cost | None:
    for leftover in (OUT, _COLD_CACHE):
        shutil.rmtree(folder / leftover, ignore_errors=True)
    out = folder / OUT
    out.mkdir()
    inherited = {
        name: value
        for name, value in os.environ.items()
        if name != "PYTHONDONTWRITEBYTECODE" and not name.startswith("PLAYPRESS_")
    }
    stopwatch = subprocess.run(
        [sys.executable, "-I", "-S", str(HERE / "stopwatch.py"), str(job.timeout), *job.command],
        cwd=folder,
        env=inherited | job.environment,
        capture_output=True,
        text=True,
    )
    cost = json.loads(stopwatch.stdout or "null")
    if cost and cost["seconds"] >= job.timeout:
        return None
    if not cost or cost["status"]:
        raise SystemExit(f"failed: {' '.join(job.command)}\n{stopwatch.stderr}")
    files = {str(path.relative_to(out)): path.stat().st_size for path in out.rglob("*") if path.is_file()}
    return Cost(cost["seconds"], cost["cpu"], cost["memory"], files)


def _typical(costs: list[Cost]) -> Cost:
    return Cost(
        statistics.median(cost.seconds for cost in costs),
        statistics.median(cost.cpu for cost in costs),
        max(cost.memory for cost in costs),
        costs[-1].files,
    )
