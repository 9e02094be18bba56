"""Runs the site's engine under Node. That proves that it prints, compiles its modules, and shows what it opens."""

import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from playpress.web.site import downloads
from playpress.web.site.downloads import node_program, run
from playpress.web.site.pictures import Request
from playpress.web.site.tree import GAMES, LIBRARY

SCRIPTS = Path(__file__).parent / "scripts"


def trial_run(root: Path, games: Sequence[str], requests: Sequence[Request]) -> set[Path]:
    """The files under `root` that the requests need. `games` are the games' folders there."""
    (root / GAMES).mkdir(exist_ok=True)
    plan = {
        "root": str(root),
        "mounts": [f"/{LIBRARY}", f"/{GAMES}"],
        "library": f"/{LIBRARY}",
        "pyodide": str(downloads.npm_package("pyodide").absolute()),
        "games": games,
        "requests": requests,
    }
    printed = run(
        [node_program("node"), SCRIPTS / "trial_run.mjs", json.dumps(plan)],
        root.parent,
        "trial-run-failed",
    )
    opened = Counter(root / path.lstrip("/") for path in json.loads(printed.splitlines()[-1]))
    for bytecode in root.rglob("__pycache__/*.pyc"):
        # The source is then needed only if something besides its import opened it.
        opened[bytecode] = 1
        opened[bytecode.parent.with_name(f"{bytecode.name.partition('.')[0]}.py")] -= 1
    return {path for path in +opened if path.is_file()}
