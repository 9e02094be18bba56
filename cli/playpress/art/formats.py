"""Pictures' file formats: their first bytes and headers, and the errors for a file that cannot be read."""

import re
import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import file_digest, sha256
from pathlib import Path

from playpress.art.model import Name
from playpress.base import limits
from playpress.base.diagnostics import InputError, LimitError
from playpress.base.files import PICTURE_FORMATS

START_BYTES = 1024
STUB_SIGNATURE = b"playpress stub\n"

_SIGNATURES = {
    "PNG": (b"\x89PNG",),
    "JPEG": (b"\xff\xd8\xff",),
    "GIF": (b"GIF8",),
    "TIFF": (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"),
    "BMP": (b"BM",),
    "PPM": (b"P6\n", b"P6 ", b"P6\r", b"P7\n"),
}
_RAW_HEADER = re.compile(
    rb"P6\s+(?:#.*\n)*(\d+)\s+(\d+)\s+255\s"
    rb"|P7\nWIDTH (\d+)\nHEIGHT (\d+)\nDEPTH ([34])\nMAXVAL 255\nTUPLTYPE \w+\nENDHDR\n"
)
# PNG's colour type for each number of channels.
_PNG_TYPES = {1: 0, 2: 4, 3: 2, 4: 6}


def raster_format(start: bytes) -> str | None:
    """Pillow's name for the format of a file that starts with these bytes."""
    if start[:4] == b"RIFF" and start[8:12] == b"WEBP":
        return "WEBP"
    if start[4:8] == b"ftyp":
        # The first brand may be a general one, with AVIF among those that follow.
        brands = start[8 : int.from_bytes(start[:4])]
        return "AVIF" if b"avif" in brands or b"avis" in brands else "HEIF"
    return next((kind for kind, signatures in _SIGNATURES.items() if start.startswith(signatures)), None)


def raw_header(content: bytes) -> tuple[int, int, int, int]:
    """The width, height and channels of a PPM or PAM file, and where its pixels start."""
    if not (found := _RAW_HEADER.match(content)):
        raise ValueError
    width, height, depth, *_ = *map(int, filter(None, found.groups())), 3
    if not 0 < width * height * depth <= len(content) - found.end():
        raise ValueError
    return width, height, depth, found.end()


def png_file(size: tuple[int, int], channels: int, compressed_rows: bytes) -> bytes:
    """Wraps filtered, compressed rows as a PNG. A browser has no Pillow to do it."""
    header = struct.pack(">IIBBxxx", *size, 8, _PNG_TYPES[channels])
    chunks = b"IHDR" + header, b"IDAT" + compressed_rows, b"IEND"
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4) for chunk in chunks
    )


def format_of(path: Path, name: str) -> str:
    """The format of a file, which must be what its name says."""
    with reading(name), path.open("rb") as file:
        start = file.read(START_BYTES)
    if not start:
        raise InputError("picture-empty", picture=name)
    if start.startswith(STUB_SIGNATURE):
        return "stub"
    kind, suffix = raster_format(start) or _vector_format(start), path.suffix.lower()
    if not kind and suffix in PICTURE_FORMATS["SVG"]:
        return "SVG"
    if not kind:
        raise InputError("not-a-picture", picture=name)
    if suffix not in PICTURE_FORMATS[kind]:
        raise InputError(
            "picture-misnamed", picture=name, format=kind, name=path.stem + PICTURE_FORMATS[kind][0]
        )
    return kind


def too_many_pixels(name: Name) -> LimitError:
    return LimitError("picture-too-large", picture=name, most=limits.PICTURE_PIXELS / 1e6)


@contextmanager
def reading(name: Name) -> Iterator[None]:
    """Any failure in the block is the picture's fault: its decoders raise nearly every kind of exception."""
    try:
        yield
    except InputError:
        raise
    except Exception as error:
        if isinstance(error, OSError) and error.filename:
            raise InputError("picture-unreadable", picture=name, reason=error.strerror) from error
        raise InputError("picture-damaged", picture=name) from error


def _vector_format(start: bytes) -> str | None:
    if b"<svg" in start:
        return None if b"<html" in start.lower() else "SVG"
    return "PDF" if b"%PDF-" in start else None


def digest_of(source: Path | bytes) -> str:
    if isinstance(source, bytes):
        return sha256(source).hexdigest()
    with source.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()
