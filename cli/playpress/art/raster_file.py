"""Opens a raster picture with Pillow, and reads what its header says."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image

from playpress.art.formats import COPY_AGAIN, START_BYTES, raster_format
from playpress.art.model import RasterHeader
from playpress.base import limits
from playpress.base.diagnostics import InputError, LimitError

_ORIENTATION = 0x0112
_END_OF_JPEG = b"\xff\xd9"


def read_header(source: Path | bytes, name: str) -> RasterHeader:
    with opened(source, name) as image:
        width, height = image.size
        if orientation_of(image) >= 5:
            width, height = height, width
        problems = []
        if image.format not in ("MPO", "HEIF") and getattr(image, "is_animated", False):
            message = "has several frames or pages, and only the first is printed"
            problems.append((message, "Save the one you want as a picture of its own."))
        if image.info.get("icc_profile") and not profile_of(image):
            message = "has a colour profile that cannot be used, so its colours may be off"
            problems.append((message, "Export it again as sRGB."))
        elif image.mode == "CMYK" and not image.info.get("icc_profile"):
            message = "is CMYK with no colour profile, so its colours are approximate"
            problems.append((message, "Export it again as sRGB, or with its profile."))
        _check_whole(image)
        return RasterHeader((width, height), problems)


def _check_whole(image: Any) -> None:
    """What can be told without decoding. `verify` finds the rest."""
    if image.format == "PNG":
        image.verify()
    elif image.format == "JPEG" and _END_OF_JPEG not in image.fp.read():
        raise EOFError


def profile_of(image: Image.Image) -> Any:
    """The picture's ICC profile, if it has one that fits its pixels."""
    if not (content := image.info.get("icc_profile")):
        return None
    from PIL import ImageCms

    try:
        profile = ImageCms.ImageCmsProfile(BytesIO(content))
        mode = plain_mode(image).removesuffix("A")
        ImageCms.buildTransform(profile, ImageCms.createProfile("sRGB"), mode, "RGB")
    except (OSError, TypeError, ImageCms.PyCMSError):
        return None
    return profile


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
def opened(source: Path | bytes, name: str) -> Iterator[Image.Image]:
    """The picture, not yet decoded. Any fault found in it meanwhile becomes an InputError."""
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
            kind = raster_format(file.read(START_BYTES)) or "PNG"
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
        raise InputError(f"{name} is damaged or cut short", hint=COPY_AGAIN) from error


def _register_heic_reader(name: str) -> None:
    reader = next(filter(find_spec, ("pi_heif", "pillow_heif")), None)
    if not reader:
        raise InputError(
            f"{name} is a HEIC picture, and no HEIC reader is installed",
            hint="Export it as JPEG, or install pillow-heif beside playpress.",
        )
    import_module(reader).register_heif_opener()
