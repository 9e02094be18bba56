"""Measures playpress beside its peers, and prints Markdown tables. It is written for Linux.

Run it with: uv run python benchmarks/run.py
With `--only side-by-side` it takes about four minutes.
A missed target is shown and is no failure. A command that fails, or a deck drawn wrongly, is one.
"""

import argparse
import subprocess
import tempfile
from pathlib import Path

import cards
import report
import side_by_side
import targets
from measure import Cost

import commands

PARTS = ("side-by-side", "cards", "scaling", "commands")


def options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    add = parser.add_argument
    add("--runs", type=int, default=5, metavar="N", help="measured runs of each case (5)")
    add("--only", choices=PARTS, action="append", help="run this part alone; may be repeated")
    add("--protograf-python", default="3.13", metavar="PYTHON", help="a version or a path (3.13)")
    add("--protograf-timeout", type=float, default=90, metavar="SECONDS", help="when to give up on it (90)")
    add("--skip-protograf", action="store_true", help="leave out the slowest peer")
    chosen = parser.parse_args()
    if chosen.runs < 1 or chosen.protograf_timeout <= 0:
        parser.error("--runs and --protograf-timeout must be more than 0")
    return chosen


def main() -> None:
    chosen = options()
    parts = chosen.only or PARTS
    protograf, peers = None, []
    if "cards" in parts and not chosen.skip_protograf:
        protograf = cards.install_protograf(chosen.protograf_python)
        python = subprocess.check_output([protograf, "--version"], text=True).strip()
        peers.append(f"{cards.PROTOGRAF.replace('==', ' ')} on {python}")
    report.method(chosen.runs, peers)

    costs: dict[str, Cost] = {}
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        if "side-by-side" in parts:
            costs |= side_by_side.compare(scratch, chosen.runs)
        if "cards" in parts:
            costs |= cards.compare(scratch, chosen.runs, protograf, chosen.protograf_timeout)
        if "scaling" in parts:
            costs |= cards.scale(scratch, chosen.runs)
        if "commands" in parts:
            costs |= commands.time_commands(scratch, chosen.runs)
    targets.judge(costs)


if __name__ == "__main__":
    main()
