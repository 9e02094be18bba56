"""Markdown for the figures. A kB is 1,000 bytes and an MB a million."""

import os
import platform
import re
from collections.abc import Iterable, Sequence
from importlib.metadata import version
from pathlib import Path


def seconds(value: float) -> str:
    return f"{value:.2f} s"


def size(value: float) -> str:
    for unit, scale in (("MB", 1e6), ("kB", 1e3)):
        if value >= scale:
            return f"{_three_figures(value / scale)} {unit}"
    return f"{value:.0f} B"


def ratio(value: float) -> str:
    return f"{_three_figures(value)}×"


def _three_figures(value: float) -> str:
    return f"{value:,.{2 if value < 10 else 1 if value < 100 else 0}f}"


def table(title: str, note: str, header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print(f"\n## {title}\n\n" + f"{note}\n\n" * bool(note), end="")
    for row in (header, ["---"] * len(header), *rows):
        print(f"| {' | '.join(row)} |", flush=True)


def machine() -> None:
    memory = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
    versions = [f"{name} {version(name)}" for name in ("playpress", "typst", "reportlab", "pillow")]
    print(
        f"{_processor()}, {os.cpu_count()} cores, {memory / 1e9:.0f} GB, {platform.system()}, "
        f"at a load of {os.getloadavg()[0]:.1f}. Python {platform.python_version()}, {', '.join(versions)}.",
        flush=True,
    )


def _processor() -> str:
    cpus = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.+)", cpus.read_text()) if cpus.exists() else None
    return named[1] if named else platform.machine()
