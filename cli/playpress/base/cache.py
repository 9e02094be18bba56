"""Keeps what is slow to make, such as converted pictures: in a store that is made beforehand, and in the user's cache.

Both hold the same entries. One that is missing, damaged or out of date is made again.
"""

import os
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path

from msgspec import DecodeError, msgpack

MOST_BYTES = 200_000_000
# What was used in the last hour may take this much, or a large job would push out its own pictures.
MOST_RECENT_BYTES, _RECENT_SECONDS = 2_000_000_000, 3600
STORE = Path(__file__).parents[1] / "ready.art"
# The suffix of a store that is opened only if that one lacks an entry. A site keeps there what few visitors need.
SECOND_STORE = ".more"

_SUFFIX = ".art"
# The cache holds converted photos.
_OWNER_ONLY = 0o700
_CHECKSUM_BYTES = 32
# A small file still takes a block of the disk.
_BLOCK = 4096
# About how often the cache is trimmed while as much as it can hold is added.
_TRIMS = 200
# The versions of the libraries that made the content, and the content.
_Entry = tuple[dict[str, str | None], bytes]
_recordings: list[dict[str, bytes]] = []


@contextmanager
def storing(store: Path) -> Iterator[dict[str, bytes]]:
    """Write a store of every entry that is used inside the block. Runs look for it at `STORE`."""
    entries: dict[str, bytes] = {}
    _recordings.append(entries)
    try:
        yield entries
    finally:
        _recordings.pop()
    store.write_bytes(msgpack.encode(entries, order="sorted"))


class Cache:
    """The entries that some code makes. They are ignored once any of `sources` in `folder` has changed."""

    def __init__(self, folder: Path, sources: str) -> None:
        self._folder, self._sources = folder, sources

    def get(self, key: str) -> bytes | None:
        name = self._name(key)
        for read in (_from_store, _from_cache):
            entry = read(name)
            if (content := _content(name, entry)) is not None:
                _record(name, entry)
                return content
        return None

    def put(self, key: str, content: bytes, libraries: Iterable[str]) -> None:
        """`libraries` are those that made `content`."""
        name = self._name(key)
        body = msgpack.encode(({each: installed_version(each) for each in libraries}, content))
        entry = _checksum(name, body) + body
        _record(name, entry)
        with suppress(OSError):
            (folder := _folder()).mkdir(_OWNER_ONLY, parents=True, exist_ok=True)
            folder.chmod(_OWNER_ONLY)
            partial = folder / f"{os.urandom(8).hex()}{_SUFFIX}"
            partial.write_bytes(entry)
            partial.replace(folder / name)
            # Measuring the folder is slow, so it is done at random, with a chance in proportion to the entry's size.
            if int(name[:8], 16) % (MOST_BYTES // _TRIMS) < max(len(entry), _BLOCK):
                _trim()

    def _name(self, key: str) -> str:
        return sha256(self._code + key.encode(errors="surrogatepass")).hexdigest()[:40] + _SUFFIX

    @cached_property
    def _code(self) -> bytes:
        return sha256(b"".join(map(Path.read_bytes, sorted(self._folder.glob(self._sources))))).digest()


def _trim() -> None:
    """Drop what was used longest ago, if there is too much."""
    with suppress(OSError):
        sizes = {path: path.stat() for path in _folder().glob(f"*{_SUFFIX}")}
        total = 0
        for path in sorted(sizes, key=lambda path: -sizes[path].st_mtime_ns):
            total += max(sizes[path].st_size, _BLOCK)
            is_recent = time.time() - sizes[path].st_mtime < _RECENT_SECONDS
            if total > (MOST_RECENT_BYTES if is_recent else MOST_BYTES):
                path.unlink(missing_ok=True)


def _content(name: str, entry: bytes) -> bytes | None:
    """An entry is out of date if another version of a library that made it is here to make it again."""
    checksum, body = entry[:_CHECKSUM_BYTES], entry[_CHECKSUM_BYTES:]
    if checksum != _checksum(name, body):
        return None
    versions, content = msgpack.decode(body, type=_Entry)
    is_current = all(installed_version(each) in (None, version) for each, version in versions.items())
    return content if is_current else None


@cache
def installed_version(library: str) -> str | None:
    from importlib.metadata import distributions

    return next((found.version for found in distributions(name=library)), None)


def _record(name: str, entry: bytes) -> None:
    for recording in _recordings:
        recording[name] = entry


def _from_store(name: str) -> bytes:
    path = Path(os.environ.get("PLAYPRESS_READY_ART") or STORE)
    return _read_store(path).get(name) or _read_store(path.with_suffix(SECOND_STORE)).get(name, b"")


@cache
def _read_store(path: Path) -> dict[str, bytes]:
    try:
        return msgpack.decode(path.read_bytes(), type=dict[str, bytes])
    except (OSError, DecodeError, UnicodeError):
        return {}


def _from_cache(name: str) -> bytes:
    entry, path = b"", _folder() / name
    with suppress(OSError):
        path.parent.chmod(_OWNER_ONLY)  # earlier releases left it open
        entry = path.read_bytes()
        os.utime(path)  # recently used, so the last to be dropped
    return entry


def cache_folder() -> Path:
    if not (folder := os.environ.get("PLAYPRESS_CACHE_DIR")):
        from platformdirs import user_cache_dir

        folder = user_cache_dir("playpress", appauthor=False)
    return Path(folder)


def _folder() -> Path:
    return cache_folder() / "art"


def _checksum(name: str, body: bytes) -> bytes:
    return sha256(name.encode() + body).digest()
