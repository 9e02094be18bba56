"""Times playpress, and prints Markdown tables for docs/benchmarks.md. It is written for Linux.

Run it with: uv run python benchmarks/run.py [NAME]...
A missed target is shown and is no failure. A command that fails, or a deck drawn wrongly, is one.
"""

import argparse
import tempfile
from pathlib import Path

import measure
import report
from features import FEATURES, time_features
from side_by_side import CASES, compare

TABLES = {"side-by-side": CASES, "features": FEATURES}


def main() -> None:
    rows = "\n\n".join(f"{table}: {' '.join(names)}" for table, names in TABLES.items())
    parser = argparse.ArgumentParser(
        description=__doc__, epilog=rows, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("names", nargs="*", metavar="NAME", help="a table or a row, as listed below (all)")
    parser.add_argument("--runs", type=int, default=5, metavar="N", help="the most runs side by side (5)")
    parser.add_argument(
        "--cpu", action="store_true", help="give processes their CPU time, for a busy machine"
    )
    chosen = parser.parse_args()
    if unknown := set(chosen.names).difference(TABLES, CASES, FEATURES):
        parser.error(f"no such name: {min(unknown)}")
    asked = set(chosen.names or TABLES)
    cases, features = ([name for name in names if {table, name} & asked] for table, names in TABLES.items())

    measure.clock = "cpu" if chosen.cpu else "seconds"
    report.machine()
    with tempfile.TemporaryDirectory() as scratch:
        if cases:
            compare(cases, Path(scratch), max(chosen.runs, 1))
        if features and not time_features(features, Path(scratch)):
            raise SystemExit(1)


if __name__ == "__main__":
    try:
        main()
    except measure.FailedError as error:
        raise SystemExit(f"failed: {error}") from None
