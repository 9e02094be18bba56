"""Packs the engine's files for scripts/packs.js: end to end and compressed, so any host serves them small.

The format is zlib's. Apache would recognise gzip, and have the browser unpack it too soon.
"""

import zlib
from collections.abc import Collection, Iterable, Iterator
from hashlib import sha256
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from playpress.base.progress import Progress
from playpress.web.site.tree import PACKAGES

# Of a first pack and a later one, before compression. A larger file has a pack to itself.
_MOST_BYTES = {True: 3_000_000, False: 700_000}


class Pack(NamedTuple):
    """`files` are paths and sizes. The `first` packs load with the engine, and the others when opened."""

    first: bool
    files: list[tuple[str, int]]
    content: bytes

    @property
    def name(self) -> str:
        """From its content, so that no cache can mix two versions of a site."""
        return _name_of(self.content)


def gzipped_packs(folder: Path) -> list[Path]:
    """Those that version 0.2 wrote, which hold a game's tables and photos whole. Each name is a checksum."""
    contents = ((path, path.read_bytes()) for path in sorted(folder.glob("*.pack")) if path.is_file())
    return [
        path for path, content in contents if content[:2] == b"\x1f\x8b" and path.name == _name_of(content)
    ]


def _name_of(content: bytes) -> str:
    return f"{sha256(content).hexdigest()[:16]}.pack"


def packs_of(root: Path, first: Collection[Path], progress: Progress) -> list[Pack]:
    def group(path: Path) -> tuple[bool, str]:
        """A library's files stay together, since they are wanted together. Its bytecode is wanted alone."""
        if path in first:
            return True, ""
        library = path.relative_to(root / PACKAGES).parts[0] if path.is_relative_to(root / PACKAGES) else ""
        return False, library.partition("-")[0] + (path.suffix if path.suffix in (".pyc", ".so") else "")

    paths = sorted((group(path), path) for path in root.rglob("*") if path.is_file())
    batches = [
        (is_first, batch)
        for (is_first, _), entries in groupby(paths, lambda entry: entry[0])
        for batch in _batches((path for _, path in entries), _MOST_BYTES[is_first])
    ]
    return [_pack(root, *each) for each in progress(batches, "Packing the engine")]


def _pack(root: Path, is_first: bool, paths: list[Path]) -> Pack:
    files = [(f"/{path.relative_to(root).as_posix()}", path.stat().st_size) for path in paths]
    return Pack(is_first, files, zlib.compress(b"".join(map(Path.read_bytes, paths))))


def _batches(paths: Iterable[Path], most: int) -> Iterator[list[Path]]:
    batch, total = list[Path](), 0
    for path in paths:
        size = path.stat().st_size
        if batch and total + size > most:
            yield batch
            batch, total = [], 0
        batch.append(path)
        total += size
    yield batch
