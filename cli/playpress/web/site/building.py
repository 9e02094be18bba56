"""Writes a site."""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from playpress.base import files
from playpress.base.cache import SECOND_STORE, STORE
from playpress.base.diagnostics import InputError, warning
from playpress.base.outbox import outbox
from playpress.base.progress import Progress, silent
from playpress.base.report import Report, WrittenFile
from playpress.web.app.request_handler import RequestHandler
from playpress.web.app.static_files import POLICY, static_files
from playpress.web.site import downloads, packs, tree
from playpress.web.site.downloads import node_program
from playpress.web.site.licences import licences
from playpress.web.site.pictures import convert_art
from playpress.web.site.trial_run import SCRIPTS, trial_run

MOST_FILE_BYTES = 25_000_000
_MANIFEST, _LICENCES = "engine/packs.json", "licences.txt"
# The worker starts from a blob, which makes it inherit this. So the browser itself keeps it to this origin.
_POLICY = f"{POLICY}; worker-src 'self' blob:; script-src 'self' 'wasm-unsafe-eval'"
# Renamed, since some hosts do not know that .mjs is JavaScript. The version keeps two from being mixed.
_RUNTIME = f"pyodide-{downloads.PYODIDE}"


@files.guarding_inputs()
def build_site(
    games: Sequence[Path | str], folder: Path, progress: Progress = silent, *, force: bool = False
) -> Report:
    """Offers `games`, or else every built-in one. An earlier site in `folder` is replaced."""
    node_program("node")
    if (old_packs := packs.gzipped_packs(folder / "engine")) and not force:
        raise InputError("old-site-in-folder", path=files.shown(folder))
    handler = RequestHandler(games)
    makers = static_files(handler, _POLICY, _LICENCES)
    site = {path: makers[path]() for path in progress(makers, "Making the ready-made kits")}
    site |= _engine(handler, progress)
    site[_LICENCES] = licences().encode()
    with outbox(folder, force=force, listed=True) as box:
        written = tuple(WrittenFile(box.put(path, site[path])) for path in sorted(site))
    for pack in old_packs:
        pack.unlink()
    large = [path for path, content in site.items() if len(content) > MOST_FILE_BYTES]
    warnings = [warning("site-file-too-large", path=path, megabytes=MOST_FILE_BYTES / 1e6) for path in large]
    if old_packs:
        warnings.append(warning("old-site-replaced", path=files.shown(folder / "kits")))
    return Report(written, tuple(warnings))


def _engine(handler: RequestHandler, progress: Progress) -> dict[str, bytes]:
    pyodide = downloads.npm_package("pyodide")
    with TemporaryDirectory(prefix="playpress-") as scratch:
        root = Path(scratch) / "root"
        everyday, made = convert_art(handler, store := Path(scratch) / STORE.name, progress)
        tree.lay_out_engine(root)
        for each in (store, store.with_suffix(SECOND_STORE)):
            shutil.move(each, root / tree.PACKAGES / "playpress" / each.name)
        games = [
            tree.lay_out_game(root, name, at, files.inputs(), made) for name, at in handler.folders.items()
        ]
        first = trial_run(root, games, everyday)
        first.add(Path(shutil.copy(pyodide / "pyodide.asm.wasm", root)))
        packed = packs.packs_of(root, first, progress)
    listed = [{"name": p.name, "bytes": len(p.content), "first": p.first, "files": p.files} for p in packed]
    lock = {**json.loads((pyodide / "pyodide-lock.json").read_bytes()), "packages": {}}
    manifest = {"runtime": _RUNTIME, "lock": lock, "library": f"/{tree.LIBRARY}", "games": games}
    return {
        "transport.js": (SCRIPTS / "transport.js").read_bytes(),
        "engine/worker.js": (SCRIPTS / "worker.js").read_bytes(),
        "engine/packs.js": (SCRIPTS / "packs.js").read_bytes(),
        "engine/fflate.js": (downloads.npm_package("fflate") / "esm/browser.js").read_bytes(),
        f"engine/{_RUNTIME}.js": (pyodide / "pyodide.mjs").read_bytes(),
        f"engine/{_RUNTIME}.asm.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
        _MANIFEST: json.dumps({**manifest, "packs": listed}, separators=(",", ":")).encode(),
        **{f"engine/{pack.name}": pack.content for pack in packed},
    }
