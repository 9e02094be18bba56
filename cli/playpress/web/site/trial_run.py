"""Runs the site's engine under Node. That proves that it prints, compiles its modules, and shows what it opens."""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from playpress.web.site import downloads
from playpress.web.site.downloads import node_program, run
from playpress.web.site.pictures import STAND_IN, Request
from playpress.web.site.tree import GAMES, LIBRARY

SCRIPTS = Path(__file__).parent / "scripts"


def trial_run(root: Path, games: Sequence[str], requests: Sequence[Request]) -> set[Path]:
    """The files under `root` that the requests without pictures need. `games` are the games' folders there."""
    (root / GAMES).mkdir(exist_ok=True)
    (picture := root.parent / "stand-in.ppm").write_bytes(STAND_IN)
    plan = {
        "root": str(root),
        "mounts": [f"/{LIBRARY}", f"/{GAMES}"],
        "library": f"/{LIBRARY}",
        "pyodide": str(downloads.npm_package("pyodide").absolute()),
        "games": games,
        "requests": requests,
        "picture": str(picture),
    }
    printed = run(
        [node_program("node"), SCRIPTS / "trial_run.mjs", json.dumps(plan)],
        root.parent,
        "trial-run-failed",
    )
    opened, imported = (
        Counter(root / path.lstrip("/") for path in paths) for paths in json.loads(printed.splitlines()[-1])
    )
    for bytecode in root.rglob("__pycache__/*.pyc"):
        # The source is then needed only if something besides its import opened it.
        if (source := bytecode.parent.with_name(f"{bytecode.name.partition('.')[0]}.py")) in imported:
            opened[bytecode] = opened[source]
            opened[source] -= 1
    return {path for path in +opened if path.is_file()}
