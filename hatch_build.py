"""Converts the built-in games' pictures, and parses their layouts, while the package is built, so that a first run need not."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_SOURCE = Path(__file__).parent / "cli"
_ART, _LAYOUTS = "playpress/art/ready.art", "playpress/spec/ready.layouts"
_MOST_SECONDS = 300


class ReadyMade(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = tempfile.TemporaryDirectory()
        scratch = Path(self._scratch.name)
        # An editable installation is read from the checkout.
        stores = {
            name: str(_SOURCE / name if version == "editable" else scratch / Path(name).name)
            for name in (_ART, _LAYOUTS)
        }
        # In a process of its own, since a converter may crash, and with none of the builder's settings.
        environment = {name: value for name, value in os.environ.items() if not name.startswith("PLAYPRESS_")}
        environment["PLAYPRESS_CACHE_DIR"] = str(scratch / "cache")
        try:
            command = [sys.executable, "-B", __file__, *stores.values()]
            subprocess.run(command, cwd=scratch, env=environment, check=True, timeout=_MOST_SECONDS)
        except (OSError, subprocess.SubprocessError):
            self.app.display_warning("The pictures were not converted, so playpress will do it as it prints.")
            return
        if version != "editable":
            build_data["force_include"] |= {path: name for name, path in stores.items()}

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()


def _make_stores(art: Path, layouts: Path) -> None:
    sys.path.insert(0, str(_SOURCE))
    import playpress
    from playpress.art import storing_art
    from playpress.base.built_in import built_in_games
    from playpress.base.files import LAYOUTS
    from playpress.spec.ready_layouts import store_layouts

    folders = [LAYOUTS / name for name in (*built_in_games(), "class-plan")]
    store_layouts(sorted(path for folder in folders for path in folder.glob("*.yaml")), layouts)
    with storing_art(art):
        playpress.print_games(*map(playpress.Game, built_in_games()))


if __name__ == "__main__":
    _make_stores(*map(Path, sys.argv[1:]))
