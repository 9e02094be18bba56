"""The command line. Each command parses its options, calls the library and prints the report.

Nothing here imports a rendering library until a command runs, so that help and completion are quick.
"""

import gc
import sys

from playpress.base.stack import with_room


@with_room
def main() -> None:
    # A run makes a great many objects that all live to its end, so collecting often only wastes time.
    gc.set_threshold(1_000_000, 20, 20)
    from playpress.commands.console import forgive_encoding
    from playpress.commands.menu import menu

    forgive_encoding()
    try:
        menu(sys.argv[1:])()
    finally:
        # Or Python would look through them all once more on its way out.
        gc.freeze()
