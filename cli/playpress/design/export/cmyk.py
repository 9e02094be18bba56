"""Separates RGB into the four inks of a press, within a limit on their total."""

import io
import math
from collections.abc import Iterable
from pathlib import Path

from PIL import Image, ImageChops, ImageCms, ImageFilter

from playpress.base import files
from playpress.base.diagnostics import InputError

Rgb = tuple[int, int, int]
Inks = tuple[float, float, float, float]  # each from 0 to 1

_MOST_PROFILE_BYTES = 50_000_000
# Colours along each edge of the table that pictures are looked up in.
_STEPS = 33
# Lettering with no channel above this is meant to read as black. That takes in the palette's `ink`.
_DARK = 56


class Separation:
    """Converts through the press profile at `icc`, or else by formula. `ink_limit` is in per cent."""

    def __init__(self, ink_limit: int, icc: Path | None = None, is_grey: bool = False) -> None:
        # Rounding to bytes may add half a step to each of the four inks.
        self._most_ink = ink_limit / 100 - 2.5 / 255
        self._greys_in_black = is_grey or icc is None
        self._transform: ImageCms.ImageCmsTransform | None = None
        self.profile, self.profile_name = b"", ""
        if icc:
            self._read_profile(icc)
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
        """Black and grey letters take one ink, so that plates out of register cannot blur them."""
        if max(colour) <= _DARK:
            return 0, 0, 0, 1
        return _by_formula(colour) if min(colour) == max(colour) else self._inks([colour])[0]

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

    def _read_profile(self, path: Path) -> None:
        self.profile = files.read_bytes(path, _MOST_PROFILE_BYTES)
        name = files.shown(path)
        try:
            profile = ImageCms.ImageCmsProfile(io.BytesIO(self.profile))
            if (space := profile.profile.xcolor_space.strip()) != "CMYK":
                raise InputError("profile-not-cmyk", field="icc", path=name, value=space)
            if int.from_bytes(self.profile[:4]) > len(self.profile):
                raise InputError("profile-cut-short", field="icc", path=name)
            self._transform = ImageCms.buildTransform(
                ImageCms.createProfile("sRGB"),
                profile,
                "RGB",
                "CMYK",
                ImageCms.Intent.RELATIVE_COLORIMETRIC,
                ImageCms.Flags.BLACKPOINTCOMPENSATION,
            )
            self.profile_name = profile.profile.profile_description or path.stem
        except (OSError, ValueError, ImageCms.PyCMSError) as error:
            raise InputError("profile-damaged", field="icc", path=name) from error


def _by_formula(colour: Rgb) -> Inks:
    """Black ink does all of the darkening."""
    brightest = max(colour)
    cyan, magenta, yellow = (1 - channel / brightest if brightest else 0 for channel in colour)
    return cyan, magenta, yellow, 1 - brightest / 255
