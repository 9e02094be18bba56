"""Which kinds of file are pictures, how each is told by its first bytes, and what can be wrong with any."""

from pathlib import Path

from playpress.base import limits
from playpress.base.diagnostics import InputError, LimitError, quoted

_SUFFIXES = {
    "SVG": (".svg", ".svgz"),
    "PDF": (".pdf",),
    "PNG": (".png",),
    "JPEG": (".jpg", ".jpeg", ".jpe", ".jfif"),
    "WEBP": (".webp",),
    "AVIF": (".avif",),
    "HEIF": (".heic", ".heif"),
    "TIFF": (".tif", ".tiff"),
    "BMP": (".bmp",),
    "GIF": (".gif",),
}
PICTURE_SUFFIXES = tuple(suffix for suffixes in _SUFFIXES.values() for suffix in suffixes)
_COPY_AGAIN = "Copy, download or export the picture again."
START_BYTES = 1024
STUB_SIGNATURE = b"playpress stub\n"

_SIGNATURES = {
    "PNG": (b"\x89PNG",),
    "JPEG": (b"\xff\xd8\xff",),
    "GIF": (b"GIF8",),
    "TIFF": (b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"),
    "BMP": (b"BM",),
}


def raster_format(start: bytes) -> str | None:
    """Pillow's name for the format of a file that starts with these bytes."""
    if start[:4] == b"RIFF" and start[8:12] == b"WEBP":
        return "WEBP"
    if start[4:8] == b"ftyp":
        # The first brand may be a general one, with AVIF among those that follow.
        brands = start[8 : int.from_bytes(start[:4])]
        return "AVIF" if b"avif" in brands or b"avis" in brands else "HEIF"
    return next((kind for kind, signatures in _SIGNATURES.items() if start.startswith(signatures)), None)


def format_of(path: Path, name: str) -> str:
    """The format of a file, which must be what its name says."""
    try:
        with path.open("rb") as file:
            start = file.read(START_BYTES)
    except OSError as error:
        raise unreadable(name, error) from error
    if not start:
        raise InputError(f"{name} is empty", hint=_COPY_AGAIN)
    if start.startswith(STUB_SIGNATURE):
        return "stub"
    kind, suffix = raster_format(start) or _vector_format(start), path.suffix.lower()
    if not kind and suffix in _SUFFIXES["SVG"]:
        return "SVG"
    if not kind:
        raise InputError(
            f"{name} is damaged, or is not a kind of picture that can be read",
            hint="Export it again as SVG, PDF, PNG or JPEG.",
        )
    if suffix not in _SUFFIXES[kind]:
        raise InputError(
            f"{name} is really {'an' if kind in ('SVG', 'AVIF') else 'a'} {kind} file",
            hint=f"Rename it to {quoted(path.stem + _SUFFIXES[kind][0])}.",
        )
    return kind


def damaged(name: str) -> InputError:
    return InputError(f"{name} is damaged or cut short", hint=_COPY_AGAIN)


def too_many_pixels(name: str) -> LimitError:
    return LimitError(
        f"{name} is over the limit of {limits.PICTURE_PIXELS / 1e6:g} million pixels",
        hint="Scale it down: 300 pixels to the inch is enough for print.",
    )


def unreadable(name: str, error: OSError) -> InputError:
    message = f"cannot read the picture {name}: {error.strerror}"
    return InputError(message, hint="Close any program that has it open.")


def _vector_format(start: bytes) -> str | None:
    if b"<svg" in start:
        return None if b"<html" in start.lower() else "SVG"
    return "PDF" if b"%PDF-" in start else None
