"""Converts the built-in games' pictures while the package is built, so that a first run need not."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

_SOURCE = Path(__file__).parent / "cli"
_STORE = "playpress/ready.art"
_MOST_SECONDS = 300


class ReadyMade(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = tempfile.TemporaryDirectory()
        scratch = Path(self._scratch.name)
        # An editable installation is read from the checkout.
        store = str(_SOURCE / _STORE if version == "editable" else scratch / "ready.art")
        # In a process of its own, since a converter may crash, and with none of the builder's settings.
        environment = {name: value for name, value in os.environ.items() if not name.startswith("PLAYPRESS_")}
        environment["PLAYPRESS_CACHE_DIR"] = str(scratch / "cache")
        try:
            command = [sys.executable, "-B", __file__, store]
            subprocess.run(command, cwd=scratch, env=environment, check=True, timeout=_MOST_SECONDS)
        except (OSError, subprocess.SubprocessError):
            self.app.display_warning("The pictures were not converted, so playpress will do it as it prints.")
            return
        if version != "editable":
            build_data["force_include"][store] = _STORE

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()


def _make_store(store: Path) -> None:
    sys.path.insert(0, str(_SOURCE))
    import playpress
    from playpress.base.cache import storing
    from playpress.base.files import built_in_games

    with storing(store):
        playpress.print_games(*map(playpress.Game, built_in_games()))
        for game in playpress.list_games():
            for theme in game.themes:
                playpress.print_games(playpress.Game(game.name, theme=theme.name))


if __name__ == "__main__":
    _make_store(Path(sys.argv[1]))
