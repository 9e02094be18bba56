"""Reads a CSS colour, however it is spelled, as sRGB."""

import re
from functools import lru_cache

# The share of its ink that a pale colour keeps.
PALE = 0.25
# The same for the patches of a figure, which must still be known by its colours.
LIGHT = 0.4
_HEX = re.compile(r"#[0-9a-f]{6}")


@lru_cache(maxsize=4096)
def parse_colour(text: str) -> tuple[str, float] | None:
    """("#rrggbb", alpha), or None when `text` is no colour that we know."""
    text = text.strip().lower()
    if _HEX.fullmatch(text):
        return text, 1
    if re.fullmatch(r"#[0-9a-f]{3}", text):
        return "#" + "".join(digit * 2 for digit in text[1:]), 1
    from tinycss2 import color4

    try:
        colour = color4.parse_color(text[:200])
        if colour is None or isinstance(colour, str):
            return None
        if colour.space in ("hsl", "hwb"):
            colour = colour.to("srgb")
        channels = _to_srgb(colour.space, [float(value or 0) for value in colour.coordinates])
        return "#" + "".join(f"{int(min(max(v, 0), 1) * 255 + 0.5):02x}" for v in channels), colour.alpha
    except (ValueError, ArithmeticError):
        return None


def grey_of(colour: str) -> str:
    """The grey that Pillow gives the same colour, so that vectors and pixels agree."""
    red, green, blue = bytes.fromhex(colour[1:])
    return "#" + f"{round(0.299 * red + 0.587 * green + 0.114 * blue):02x}" * 3


def _to_srgb(space: str, values: list[float]) -> list[float]:
    if space == "srgb":
        return values
    from coloraide import Color

    return Color("xyz-d65" if space == "xyz" else space, values).convert("srgb").coords()


def pale_of(colour: str, kept: float = PALE) -> str:
    return "#" + bytes(round(255 - (255 - level) * kept) for level in bytes.fromhex(colour[1:])).hex()
