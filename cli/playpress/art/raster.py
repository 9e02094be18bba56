"""Opens a raster picture, and reads its header."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import file_digest, sha256
from importlib import import_module
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from playpress.art.model import RasterArt, Recolouring
from playpress.base import limits
from playpress.base.diagnostics import InputError, LimitError, warning

if TYPE_CHECKING:
    from PIL.Image import Image

SUFFIXES = {
    "PNG": (".png",),
    "JPEG": (".jpg", ".jpeg", ".jpe", ".jfif"),
    "WEBP": (".webp",),
    "TIFF": (".tif", ".tiff"),
    "HEIF": (".heic", ".heif"),
    "GIF": (".gif",),
}
_ORIENTATION = 0x0112
_END_OF_JPEG = b"\xff\xd9"


def format_of(start: bytes) -> str | None:
    """The raster format of a file that starts with these bytes."""
    if start[:4] == b"RIFF" and start[8:12] == b"WEBP":
        return "WEBP"
    if start[4:8] == b"ftyp" and start[8:11] != b"avi":
        return "HEIF"
    signatures = {b"\x89PNG": "PNG", b"\xff\xd8\xff": "JPEG", b"GIF8": "GIF"}
    signatures |= dict.fromkeys((b"II*\0", b"MM\0*", b"II+\0", b"MM\0+"), "TIFF")
    return next((kind for signature, kind in signatures.items() if start.startswith(signature)), None)


def read_raster(source: Path | bytes, name: str) -> RasterArt:
    from playpress.art.pixels import profile_of

    with opened(source, name) as image:
        width, height = image.size
        if orientation_of(image) >= 5:
            width, height = height, width
        problems = []
        if image.format not in ("MPO", "HEIF") and getattr(image, "is_animated", False):
            message = f"{name} has several frames or pages, and only the first is printed"
            problems.append(warning(message, hint="Save the one you want as a picture of its own."))
        if image.info.get("icc_profile") and not profile_of(image):
            message = f"{name} has a colour profile that cannot be used, so its colours may be off"
            problems.append(warning(message, hint="Export it again as sRGB."))
        elif image.mode == "CMYK" and not image.info.get("icc_profile"):
            message = f"{name} is CMYK with no colour profile, so its colours are approximate"
            problems.append(warning(message, hint="Export it again as sRGB, or with its profile."))
        _check_whole(image)
        return RasterArt(name, source, digest_of(source), (width, height), warnings=tuple(problems))


def _check_whole(image: Any) -> None:
    """What can be told without decoding. `verify` finds the rest."""
    if image.format == "PNG":
        image.verify()
    elif image.format == "JPEG" and _END_OF_JPEG not in image.fp.read():
        raise EOFError


def recoloured(art: RasterArt, recolouring: Recolouring) -> RasterArt:
    tint, grey = recolouring.tint, recolouring.grey and not recolouring.tint
    return replace(art, digest=f"{art.digest} {tint} {grey}", tint=tint, grey=grey)


def digest_of(source: Path | bytes) -> str:
    if isinstance(source, bytes):
        return sha256(source).hexdigest()
    with source.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


def orientation_of(image: "Image") -> int:
    """The EXIF turn still to be made. The TIFF and HEIF decoders make it themselves."""
    from PIL.Image import Image

    # Called on the base class, because a PNG would decode every pixel to look for more EXIF.
    turn = None if image.format in ("TIFF", "HEIF") else Image.getexif(image).get(_ORIENTATION)
    return turn if isinstance(turn, int) and 1 <= turn <= 8 else 1


@contextmanager
def opened(source: Path | bytes, name: str) -> Iterator["Image"]:
    """The picture, not yet decoded. Any fault found in it meanwhile becomes an InputError."""
    from PIL import Image

    too_big = LimitError(
        f"{name} is over the limit of {limits.PICTURE_PIXELS / 1e6:g} million pixels",
        hint="Scale it down: 300 pixels to the inch is enough for print.",
    )
    try:
        with (
            BytesIO(source) if isinstance(source, bytes) else source.open("rb") as file,
            warnings.catch_warnings(),
        ):
            warnings.simplefilter("ignore")  # about odd metadata, and sizes that are checked below
            kind = format_of(file.read(16)) or "PNG"
            if kind == "HEIF":
                _register_heic_reader(name)
            file.seek(0)
            with Image.open(file, formats=[kind]) as image:
                if image.width * image.height > limits.PICTURE_PIXELS:
                    raise too_big
                yield image
    except Image.DecompressionBombError:
        raise too_big from None
    except InputError:
        raise
    except Exception as error:  # the decoders raise nearly every kind there is
        raise InputError(
            f"{name} is damaged or cut short", hint="Copy, download or export the picture again."
        ) from error


def _register_heic_reader(name: str) -> None:
    reader = next(filter(find_spec, ("pi_heif", "pillow_heif")), None)
    if not reader:
        raise InputError(
            f"{name} is a HEIC picture, and no HEIC reader is installed",
            hint="Export it as JPEG, or install pillow-heif beside playpress.",
        )
    import_module(reader).register_heif_opener()
