"""The command line. Each command parses its options, calls the library and prints the report.

Nothing here imports a rendering library until a command runs, so that help and completion are quick.
"""

import gc
import sys


def main() -> None:
    # Most of a run's objects live to its end, so collecting wastes time. Only a server outlives its runs.
    gc.set_threshold(100_000 if sys.argv[1:2] in (["app"], ["preview"]) else 500_000)
    from playpress.commands.console import escape_unprintable
    from playpress.commands.menu import menu

    escape_unprintable()
    try:
        menu(sys.argv[1:])()
    finally:
        # Skips the full collection that Python makes as it exits.
        gc.freeze()
