"""The command line. Each command parses its options, calls the library and prints the report.

Nothing here imports a rendering library until a command runs, so that help and completion are quick.
"""

import gc
import sys


def main() -> None:
    # Most of a run's objects live to its end. At Python's usual rate, collecting takes a sixth of the time.
    gc.set_threshold(100_000)
    from playpress.commands.console import escape_unprintable
    from playpress.commands.menu import menu

    escape_unprintable()
    try:
        menu(sys.argv[1:])()
    finally:
        # Skips the full collection that Python makes as it exits.
        gc.freeze()
