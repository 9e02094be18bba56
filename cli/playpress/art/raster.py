"""Loads a raster picture. One that was seen before needs no Pillow."""

from hashlib import file_digest, sha256
from pathlib import Path

from msgspec import msgpack
from msgspec.structs import replace

from playpress.art.converters import CACHE, PIXELS
from playpress.art.formats import reading
from playpress.art.model import Name, RasterArt, Recolouring
from playpress.base.diagnostics import warning


def read_raster(source: Path | bytes, name: Name) -> RasterArt:
    with reading(name):
        digest = digest_of(source)
    if not (entry := CACHE.get(key := f"header {digest}")):
        from playpress.art.raster_file import read_header

        CACHE.put(key, entry := msgpack.encode(read_header(source, name)), PIXELS)
    pixels, codes = msgpack.decode(entry, type=tuple[tuple[int, int], list[str]])
    return RasterArt(
        name, source, digest, pixels, warnings=tuple(warning(code, picture=name) for code in codes)
    )


def recoloured(art: RasterArt, recolouring: Recolouring) -> RasterArt:
    tint, grey = recolouring.tint, recolouring.grey and not recolouring.tint
    digest = f"{art.digest} {tint} {grey}" + " pale" * recolouring.pale
    return replace(art, digest=digest, tint=tint, grey=grey, pale=recolouring.pale)


def digest_of(source: Path | bytes) -> str:
    if isinstance(source, bytes):
        return sha256(source).hexdigest()
    with source.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()
