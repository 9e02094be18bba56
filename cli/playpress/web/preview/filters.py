"""Renders a page as it is, as a photocopier would copy it, or as a colour-blind player sees it."""

import math
from functools import cache
from itertools import product

from PIL import Image, ImageFilter

from playpress.base.geometry import MM_PER_INCH
from playpress.compose.colour_checks import DICHROMACIES
from playpress.compose.scene import Page
from playpress.write.png import pixel_size, render

FILTERS = ("normal", "photocopy", *DICHROMACIES)

_MOST_PIXELS = 16_000_000
# A copier sees finer than a screen shows, and makes each spot either black or white.
_COPIER_DPI = 200
_LIGHTEST_BLACK = 150
_TABLE_STEPS = 33


def picture_of(page: Page, dpi: float, filter_name: str) -> Image.Image:
    """Calls PDFium, which allows only one thread."""
    finest = math.sqrt(_MOST_PIXELS / math.prod(page.size)) * MM_PER_INCH
    dpi = min(dpi, finest)
    if filter_name == "photocopy":
        (scan,) = render([page], min(max(dpi, _COPIER_DPI), finest), may_be_clear=True)
        copy = scan.convert("LA" if page.is_clear else "L").point(
            lambda level: 255 * (level > _LIGHTEST_BLACK)
        )
        return copy.resize(pixel_size(page.size, dpi), Image.Resampling.BOX)
    (picture,) = render([page], dpi, may_be_clear=True)
    return picture if filter_name == "normal" else picture.filter(_dichromacy(filter_name))


@cache
def _dichromacy(name: str) -> ImageFilter.Color3DLUT:
    levels = [_linear(step / (_TABLE_STEPS - 1)) for step in range(_TABLE_STEPS)]
    table = [
        _encoded(from_red * red + from_green * green + from_blue * blue)
        for blue, green, red in product(levels, repeat=3)
        for from_red, from_green, from_blue in DICHROMACIES[name]
    ]
    return ImageFilter.Color3DLUT(_TABLE_STEPS, table)


def _linear(level: float) -> float:
    return level / 12.92 if level <= 0.04045 else math.pow((level + 0.055) / 1.055, 2.4)


def _encoded(light: float) -> float:
    light = min(max(light, 0), 1)
    return light * 12.92 if light <= 0.0031308 else 1.055 * math.pow(light, 1 / 2.4) - 0.055
