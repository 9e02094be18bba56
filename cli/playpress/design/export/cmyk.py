"""Separates RGB into the four inks of a press, within a limit on their total."""

import io
import math
from collections.abc import Iterable
from pathlib import Path

from PIL import Image, ImageChops, ImageCms, ImageFilter

from playpress.base import files
from playpress.base.diagnostics import InputError
from playpress.write.pdf_press import Profile, black_ink

Rgb = tuple[int, int, int]
Inks = tuple[float, float, float, float]  # each from 0 to 1

_MOST_PROFILE_BYTES = 50_000_000
# Colours along each edge of the table that pictures are looked up in.
_STEPS = 33


class Separation:
    """Converts through a press's `profile`, or else by formula. `ink_limit` is in per cent."""

    def __init__(self, ink_limit: int, profile: Profile | None = None, is_grey: bool = False) -> None:
        # Rounding to bytes may add half a step to each of the four inks.
        self._most_ink = ink_limit / 100 - 2.5 / 255
        self._greys_in_black = is_grey or profile is None
        self._transform = _transform_to(profile.content) if profile else None
        self.profile = profile
        levels = [round(255 * step / (_STEPS - 1)) for step in range(_STEPS)]
        colours = [(red, green, blue) for blue in levels for green in levels for red in levels]
        # A blend of entries that are within the limit is within it too.
        table = [share for inks in self._inks(colours) for share in inks]
        self._table = ImageFilter.Color3DLUT(_STEPS, table, channels=4, target_mode="CMYK")

    def picture(self, picture: Image.Image) -> Image.Image:
        separated = picture.filter(self._table)
        if self._greys_in_black:
            red, green, blue = picture.split()
            chroma = ImageChops.lighter(ImageChops.difference(red, green), ImageChops.difference(green, blue))
            none = Image.new("L", picture.size)
            black = Image.merge("CMYK", (none, none, none, ImageChops.invert(green)))
            separated.paste(black, mask=chroma.point([255] + [0] * 255))
        return separated

    def lettering(self, colour: Rgb) -> Inks:
        black = black_ink(colour)
        return self._inks([colour])[0] if black is None else (0, 0, 0, black)

    def _inks(self, colours: list[Rgb]) -> list[Inks]:
        inks: Iterable[Inks] = map(_by_formula, colours)
        if self._transform:
            strip = Image.frombytes("RGB", (len(colours), 1), b"".join(map(bytes, colours)))
            shares = [amount / 255 for amount in self._transform.apply(strip).tobytes()]
            inks = zip(shares[::4], shares[1::4], shares[2::4], shares[3::4], strict=True)
        return [self._limited(*each) for each in inks]

    def _limited(self, cyan: float, magenta: float, yellow: float, black: float) -> Inks:
        coloured = cyan + magenta + yellow
        share = min(1, (self._most_ink - black) / coloured if coloured else math.inf)
        return cyan * share, magenta * share, yellow * share, black


def read_profile(path: Path) -> Profile:
    content, name = files.read_bytes(path, _MOST_PROFILE_BYTES), files.shown(path)
    try:
        profile = ImageCms.ImageCmsProfile(io.BytesIO(content)).profile
        if (space := profile.xcolor_space.strip()) != "CMYK":
            raise InputError("profile-not-cmyk", field="icc", path=name, value=space)
        if profile.device_class != "prtr":
            raise InputError("profile-not-for-a-press", field="icc", path=name)
        if int.from_bytes(content[:4]) > len(content):
            raise InputError("profile-cut-short", field="icc", path=name)
        _transform_to(content)
        return Profile(profile.profile_description or path.stem, content)
    except (OSError, ValueError, ImageCms.PyCMSError) as error:
        raise InputError("profile-damaged", field="icc", path=name) from error


def _transform_to(profile: bytes) -> ImageCms.ImageCmsTransform:
    return ImageCms.buildTransform(
        ImageCms.createProfile("sRGB"),
        ImageCms.ImageCmsProfile(io.BytesIO(profile)),
        "RGB",
        "CMYK",
        ImageCms.Intent.RELATIVE_COLORIMETRIC,
        ImageCms.Flags.BLACKPOINTCOMPENSATION,
    )


def _by_formula(colour: Rgb) -> Inks:
    """Black ink does all of the darkening."""
    brightest = max(colour)
    cyan, magenta, yellow = (1 - channel / brightest if brightest else 0 for channel in colour)
    return cyan, magenta, yellow, 1 - brightest / 255
