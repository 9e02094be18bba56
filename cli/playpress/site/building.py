"""Writes a site."""

import json
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from playpress.app.desk import Desk
from playpress.app.shop import POLICY, shop_files
from playpress.art.raster_file import tells_where_it_was_taken
from playpress.base import files
from playpress.base.cache import STORE
from playpress.base.diagnostics import Diagnostic, InputError, Place, warning
from playpress.base.outbox import outbox
from playpress.base.progress import Progress, silent
from playpress.job.report import Report, WrittenFile
from playpress.site import downloads, packs, tree
from playpress.site.licences import licences
from playpress.site.rehearsal import SCRIPTS, rehearse
from playpress.site.stock import stock_art
from playpress.site.tools import node_program

MOST_FILE_BYTES = 25_000_000
_MANIFEST, _LICENCES = "engine/packs.json", "licences.txt"
# The worker starts from a blob, which makes it inherit this. So the browser itself keeps it to this origin.
_POLICY = f"{POLICY}; worker-src 'self' blob:; script-src 'self' 'wasm-unsafe-eval'"
# Renamed, since some hosts do not know that .mjs is JavaScript. The version keeps two from being mixed.
_RUNTIME = f"pyodide-{downloads.PYODIDE}"


@files.guarding_inputs()
def build_site(games: Sequence[Path | str], folder: Path, progress: Progress = silent) -> Report:
    """Offers `games`, or else every built-in one. An earlier site in `folder` is replaced."""
    node_program("node")
    if (folder / "index.html").exists() and not (folder / _MANIFEST).exists():
        message = f"{files.shown(folder / 'index.html')} is not playpress's, and would be written over"
        raise InputError(message, hint="Choose an empty folder, or one inside that one, with --out.")
    desk = Desk(games)
    site = {path: make() for path, make in shop_files(desk, _POLICY, _LICENCES).items()}
    site |= _engine(desk, progress)
    site[_LICENCES] = licences().encode()
    with outbox(folder) as box:
        written = tuple(WrittenFile(box.put(path, site[path])) for path in sorted(site))
        box.sweep("engine", packs.NAMES)
        box.sweep("kits", r".+-(a4|letter)\.pdf")
        box.sweep("pictures", r".+-(board|card-\d)\.webp")
    too_large = [_too_large(path) for path, content in site.items() if len(content) > MOST_FILE_BYTES]
    return Report(written, (*box.warnings, *too_large, *_located_photos(desk)))


def _engine(desk: Desk, progress: Progress) -> dict[str, bytes]:
    pyodide = downloads.npm_package("pyodide")
    with TemporaryDirectory(prefix="playpress-") as scratch:
        root = Path(scratch) / "root"
        tree.lay_out_engine(root)
        everyday = stock_art(desk, root / tree.PACKAGES / "playpress" / STORE.name, progress)
        games = [tree.lay_out_game(root, name, at, files.inputs()) for name, at in desk.folders.items()]
        first = rehearse(root, games, everyday)
        first.add(Path(shutil.copy(pyodide / "pyodide.asm.wasm", root)))
        made = list(packs.packs_of(root, first))
    listed = [{"name": p.name, "bytes": len(p.content), "first": p.first, "files": p.files} for p in made]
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
        **{f"engine/{pack.name}": pack.content for pack in made},
    }


def _located_photos(desk: Desk) -> Iterator[Diagnostic]:
    published = {path for at in desk.folders.values() for _, path in tree.published(at, files.inputs())}
    for path in filter(tells_where_it_was_taken, sorted(published)):
        hint = "Save a copy without its location, and build the site again before you upload it."
        yield warning(
            "this photo says where it was taken, and the site has it as it is", Place(files.shown(path)), hint
        )


def _too_large(path: str) -> Diagnostic:
    message = f"{path} is over {MOST_FILE_BYTES / 1e6:g} MB, which some hosts refuse"
    return warning(message, hint="Use smaller pictures or fonts in the game.")
