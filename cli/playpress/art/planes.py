"""Image operations in numpy alone, since a browser has no Pillow or SciPy. The last two axes are y and x."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def resize(image: Array, height: int, width: int) -> Array:
    """Averages whole blocks, and then blends neighbours. It works in place, since large arrays are slow to make."""
    for size in (height, width):
        length = image.shape[-2]
        block = max(1, length // size)
        kept = length // block * block
        rows = image[..., :kept:block, :].astype(np.float32, order="C")
        for start in range(1, block):
            np.add(rows, image[..., start:kept:block, :], out=rows, dtype=np.float32)
        rows /= block
        places = ((np.arange(size) + 0.5) * length / size / block - 0.5).clip(0, rows.shape[-2] - 1)
        above = rows.take(places.astype(int), -2)
        image = rows.take(np.ceil(places).astype(int), -2)
        image -= above
        image *= (places % 1).astype(np.float32)[:, None]
        image += above
        image = image.swapaxes(-1, -2)
    return np.ascontiguousarray(image)


def fit(image: Array, side: int) -> Array:
    """Resized so that its longer side is `side`."""
    height, width = (max(1, round(length * side / max(image.shape[-2:]))) for length in image.shape[-2:])
    return resize(image, height, width)


def pad(image: Array, width: int) -> Array:
    return np.pad(image, [(0, 0)] * (image.ndim - 2) + [(width, width)] * 2, "edge")


def blur(image: Array, radius: int) -> Array:
    image, span = pad(image, radius + 1), 2 * radius + 1
    for _ in "yx":
        sums = image.cumsum(-1, dtype=np.float32)
        image = ((sums[..., span:-1] - sums[..., : -span - 1]) / span).swapaxes(-1, -2)
    return image


def extreme(pick: np.ufunc, image: Array, radius: int) -> Array:
    """The `np.maximum` or `np.minimum` of the square round each pixel."""
    image, span = pad(image, radius), 1
    while step := min(span, 2 * radius + 1 - span):
        image = pick(image[..., step:, :], image[..., :-step, :])
        image = pick(image[..., step:], image[..., :-step])
        span += step
    return image


def contrast(image: Array, radius: int) -> Array:
    """The share by which the darkest value round each pixel falls short of the lightest."""
    return np.asarray(1 - extreme(np.minimum, image, radius) / extreme(np.maximum, image, radius))


def without_strokes(image: Array, radius: int) -> Array:
    """A grey closing: dark things narrower than twice the radius vanish, and the edges of wider ones stay."""
    closed = extreme(np.minimum, extreme(np.maximum, pad(image, radius), radius), radius)
    return closed[..., radius:-radius, radius:-radius]


def inpaint(image: Array, weight: Array) -> Array:
    """Where the weight is 0, the image is filled in smoothly from the rest."""
    if weight.min() > 0.99 or max(weight.shape) == 1:
        return image
    half = [(length + 1) // 2 for length in weight.shape]
    known = resize(weight, *half)
    coarse = inpaint(resize(image * weight, *half) / (known + 1e-9), (4 * known).clip(0, 1))
    return np.asarray(image * weight + resize(coarse, *weight.shape) * (1 - weight))


def grow(mask: Array, radius: int) -> Array:
    """The mask, and all within `radius` of it."""
    height = len(mask)
    wide, grown, reach = np.pad(mask, [(radius, radius), (0, 0)]), mask.copy(), 0
    for rise in range(radius, -1, -1):
        while (reach + 1) ** 2 + rise**2 <= radius * (radius + 1):
            wide[:, 1:] |= wide[:, :-1].copy()
            wide[:, :-1] |= wide[:, 1:].copy()
            reach += 1
        grown |= wide[radius + rise :][:height] | wide[radius - rise :][:height]
    return grown


def shrink(mask: Array, radius: int) -> Array:
    return ~grow(~mask, radius)


def border(mask: Array, width: int) -> Array:
    """The part of the mask within `width` of its own edge or the picture's."""
    return mask & ~shrink(np.pad(mask, 1), width)[1:-1, 1:-1]


def wider_than(mask: Array, radius: int) -> Array:
    """The mask, less whatever a disc of this radius does not fit in."""
    return grow(shrink(mask, radius), radius)


def label(mask: Array) -> Array:
    """Numbers the mask's connected parts from 1, with 0 outside it."""
    starts = mask.copy()
    starts[:, 1:] &= ~mask[:, :-1]
    runs = starts.cumsum().reshape(mask.shape) * mask
    meets = mask[1:] & mask[:-1] & (starts[1:] | starts[:-1])
    upper, lower, roots = runs[:-1][meets], runs[1:][meets], np.arange(runs.max() + 1)
    while (upper != lower).any():
        np.minimum.at(roots, np.maximum(upper, lower), np.minimum(upper, lower))
        while (roots != roots[roots]).any():
            roots = roots[roots]
        upper, lower = roots[upper], roots[lower]
    return np.asarray(np.unique(roots, return_inverse=True)[1][runs])


def totals(parts: Array, values: Array) -> Array:
    """The sum of the values in each labelled part, with 0 for the outside."""
    sums = np.bincount(parts.ravel(), values.ravel())
    sums[0] = 0
    return sums


def reached(mask: Array, seeds: Array) -> Array:
    """The parts of the mask that hold a seed."""
    parts = label(mask)
    return np.asarray(totals(parts, seeds) > 0)[parts]


def larger_than(mask: Array, area: float) -> Array:
    """The parts of the mask that have more pixels than this."""
    parts = label(mask)
    return np.asarray(totals(parts, mask) > area)[parts]


def holes(mask: Array) -> Array:
    return label(np.pad(~mask, 1, constant_values=True))[1:-1, 1:-1] > 1


def hull(mask: Array) -> Array:
    """The convex hull of a mask that is not empty, to the nearest few degrees."""
    rows = np.flatnonzero(mask.any(1))
    ends = np.stack([mask[rows].argmax(1), mask.shape[1] - 1 - mask[rows, ::-1].argmax(1)])
    y, x = np.arange(mask.shape[0])[:, None], np.arange(mask.shape[1])
    slopes = np.tan(np.radians(np.arange(-89.5, 90, 0.5)))
    left = ((ends[0, :, None] - rows[:, None] * slopes).min(0) + y * slopes).max(1, keepdims=True)
    right = ((ends[1, :, None] - rows[:, None] * slopes).max(0) + y * slopes).min(1, keepdims=True)
    return np.asarray((x > left - 0.5) & (x < right + 0.5) & (y >= rows[0]) & (y <= rows[-1]))


def box(mask: Array, margin: int = 0) -> tuple[slice, slice]:
    y, x = (np.flatnonzero(mask.any(axis)) for axis in (1, 0))
    rows = slice(max(y[0] - margin, 0), min(y[-1] + 1 + margin, mask.shape[0]))
    return rows, slice(max(x[0] - margin, 0), min(x[-1] + 1 + margin, mask.shape[1]))


def ramp(values: Array, low: Array | float, high: Array | float) -> Array:
    """0 up to `low`, rising to 1 at `high`."""
    return np.asarray((values - low) / (high - low)).clip(0, 1)
