"""Stubs, which a site publishes in place of a user's pictures.

A stub holds only what is needed to lay a picture out, and to find in a store what was converted of it.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct, msgpack

from playpress.art.formats import STUB_SIGNATURE, reading
from playpress.art.model import Art, Framing, Kind, RasterArt, Recolouring, Silhouette, VectorArt
from playpress.base.diagnostics import InputError
from playpress.base.geometry import Bounds


class Stub(Struct):
    """A picture in one framing. `arts` holds the digest of each recolouring, and whether it has pixels."""

    aspect: float
    pixels: tuple[int, int] | None
    kind: Kind
    colours: list[str]
    trim: Bounds | None
    arts: list[tuple[Recolouring, str, bool]] = []
    silhouette: Silhouette | None = None

    def art(self, recolouring: Recolouring, name: str) -> Art:
        for known, digest, has_pixels in self.arts:
            if known == recolouring and self.pixels:
                return RasterArt(name, b"", digest, self.pixels, pale=known.pale, kind=self.kind)
            if known == recolouring:
                return VectorArt(name, "", digest, self.aspect, has_pixels=has_pixels, pale=known.pale)
        raise InputError("picture-not-converted", picture=name)


def read_stub(content: bytes, name: str, framing: Framing) -> Stub:
    with reading(name):
        stubs = dict(msgpack.decode(content.removeprefix(STUB_SIGNATURE), type=list[tuple[Framing, Stub]]))
    if framing not in stubs:
        raise InputError("picture-not-converted", picture=name)
    return stubs[framing]


class MemoryCache(dict[str, bytes]):
    """A cache whose entries are kept out of the store that is being written."""

    def put(self, key: str, content: bytes, _libraries: Iterable[str]) -> None:
        self[key] = content


class Stubs:
    """A stub for each of the user's pictures that was loaded. `copies` of our own pictures need none."""

    def __init__(self) -> None:
        self.cache = MemoryCache()
        self.made: dict[Path, dict[Framing, Stub]] = {}
        self.copies: set[Path] = set()

    def add(
        self,
        path: Path,
        framing: Framing,
        recolouring: Recolouring,
        art: Art,
        colours: set[str] | None,
        trim: Bounds | None,
    ) -> None:
        if isinstance(art, RasterArt):
            stub = Stub(art.aspect, art.pixels, art.kind, sorted(colours or ()), trim)
        else:
            stub = Stub(art.aspect, None, "", sorted(colours or ()), trim)
        stub = self.made.setdefault(path, {}).setdefault(framing, stub)
        entry = recolouring, art.digest, isinstance(art, RasterArt) or art.has_pixels
        if entry not in stub.arts:
            stub.arts.append(entry)

    def files(self) -> dict[Path, bytes]:
        stubs = {path: STUB_SIGNATURE + msgpack.encode([*each.items()]) for path, each in self.made.items()}
        return stubs | {path: path.read_bytes() for path in self.copies}


collections: list[Stubs] = []


@contextmanager
def collecting_stubs() -> Iterator[Stubs]:
    collections.append(stubs := Stubs())
    try:
        yield stubs
    finally:
        collections.pop()
