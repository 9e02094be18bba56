"""Opens a raster picture with Pillow, and reads what its header says."""

import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import IO, Any

from PIL import Image, ImageCms

from playpress.art.formats import START_BYTES, raster_format, reading, too_many_pixels
from playpress.art.model import Name
from playpress.base import limits
from playpress.base.diagnostics import InputError

_ORIENTATION = 0x0112
_END_OF_JPEG = b"\xff\xd9"


def read_header(source: Path | bytes, name: Name) -> tuple[tuple[int, int], list[str]]:
    """The upright size, and the codes of any warnings."""
    with opened(source, name) as image:
        width, height = image.size
        if orientation_of(image) >= 5:
            width, height = height, width
        problems = []
        if image.format not in ("MPO", "HEIF") and getattr(image, "is_animated", False):
            problems.append("picture-has-frames")
        if image.info.get("icc_profile") and not srgb_transform(image):
            problems.append("picture-profile-unusable")
        elif image.mode == "CMYK" and not image.info.get("icc_profile"):
            problems.append("picture-lacks-profile")
        _check_whole(image)
        return (width, height), problems


def _check_whole(image: Any) -> None:
    """What can be told without decoding. `verify` finds the rest."""
    if image.format == "PNG":
        image.verify()
    elif image.format == "JPEG" and not _has_end(image.fp):
        raise EOFError


def _has_end(jpeg: IO[bytes]) -> bool:
    """The mark is usually last, but a phone may put a video after it."""
    start = jpeg.tell()
    for offset in (jpeg.seek(-2, os.SEEK_END), start):
        jpeg.seek(offset)
        if _END_OF_JPEG in jpeg.read():
            return True
    return False


def srgb_transform(image: Image.Image) -> Any:
    """Converts through the picture's ICC profile, if it has one that fits its pixels."""
    if not (content := image.info.get("icc_profile")):
        return None
    try:
        profile, mode = ImageCms.ImageCmsProfile(BytesIO(content)), plain_mode(image).removesuffix("A")
        return ImageCms.buildTransform(profile, ImageCms.createProfile("sRGB"), mode, "RGB")
    except (OSError, TypeError, ImageCms.PyCMSError):
        return None


def plain_mode(image: Image.Image) -> str:
    if image.mode == "CMYK":
        return "CMYK"
    is_grey = image.mode in ("1", "L", "LA", "F") or image.mode.startswith("I")
    return ("L" if is_grey else "RGB") + ("A" if image.has_transparency_data else "")


def orientation_of(image: Image.Image) -> int:
    """The EXIF turn still to be made. The TIFF and HEIF decoders make it themselves."""
    # Called on the base class, because a PNG would decode every pixel to look for more EXIF.
    turn = None if image.format in ("TIFF", "HEIF") else Image.Image.getexif(image).get(_ORIENTATION)
    return turn if isinstance(turn, int) and 1 <= turn <= 8 else 1


@contextmanager
def opened(source: Path | bytes, name: Name) -> Iterator[Image.Image]:
    """The picture, not yet decoded. Any fault found in it meanwhile becomes an InputError."""
    with (
        reading(name),
        BytesIO(source) if isinstance(source, bytes) else source.open("rb") as file,
        warnings.catch_warnings(action="ignore"),  # about odd metadata, and sizes that are checked below
    ):
        kind = raster_format(file.read(START_BYTES)) or "PNG"
        if kind == "HEIF":
            _register_heic_reader(name)
        try:
            with Image.open(file, formats=[kind]) as image:
                if image.width * image.height > limits.PICTURE_PIXELS:
                    raise too_many_pixels(name)
                yield image
        except Image.DecompressionBombError:
            raise too_many_pixels(name) from None


def _register_heic_reader(name: Name) -> None:
    reader = next(filter(find_spec, ("pi_heif", "pillow_heif")), None)
    if not reader:
        raise InputError("no-heic-reader", picture=name)
    import_module(reader).register_heif_opener()
