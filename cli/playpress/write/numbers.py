"""Numbers as PDF and SVG write them: short, and never with an exponent."""

from functools import lru_cache

from playpress.base.geometry import Outline


@lru_cache(maxsize=65536)
def numbers(values: tuple[float, ...], places: int = 3) -> str:
    texts = (f"{value:.{places}f}".rstrip("0").rstrip(".") for value in values)
    return " ".join("0" if text == "-0" else text for text in texts)


def matrix_numbers(matrix: tuple[float, ...]) -> str:
    return f"{numbers(matrix[:4], 6)} {numbers(matrix[4:])}"


def path_data(outline: Outline, scale: float = 1) -> str:
    places = 3 if scale == 1 else 1
    return "".join(verb + numbers(tuple(n * scale for n in points), places) for verb, points in outline)


@lru_cache(maxsize=4096)
def rgb(colour: str) -> str:
    """A "#rrggbb" colour as three numbers from 0 to 1."""
    return numbers(tuple(channel / 255 for channel in bytes.fromhex(colour[1:])))
