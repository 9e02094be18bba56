"""Traces the edge of a picture's solid part, so that a rim or an outline can be drawn as an ordinary shape."""

from collections.abc import Iterator

import numpy as np

from playpress.art import planes
from playpress.art.framing import pixels_of
from playpress.art.model import Art, Loop, Silhouette
from playpress.art.planes import Array

# In pixels: the size that a picture is traced at, how far a loop may stray, and the smallest area that counts.
_SIDE, _TOLERANCE, _SPECK = 700, 0.3, 12
# A cell's corners, clockwise, as (x, y).
_CORNERS = (0, 0), (1, 0), (1, 1), (0, 1)


def silhouette_of(art: Art) -> Silhouette:
    alpha = planes.fit(pixels_of(art, _SIDE)[..., 3], _SIDE)
    # A picture that is see-through all over has a shape too.
    level = np.pad(alpha / max(alpha.max(), 1), 1)
    size = np.array(alpha.shape[::-1])
    edges, holes = list[Loop](), list[Loop]()
    for points in _loops(level):
        x, y = points.T
        area = (x * np.roll(y, 1) - y * np.roll(x, 1)).sum() / 2
        if abs(area) > _SPECK:
            shares = ((_simplified(points) - 0.5) / size).round(4)
            (edges if area > 0 else holes).append(tuple(map(tuple, shares.tolist())))
    return Silhouette(tuple(edges), tuple(holes))


def _loops(level: Array) -> Iterator[Array]:
    """Marching squares. A crossing is a pair of neighbouring pixels, of which the first is the solid one."""
    solid = level > 0.5
    count = solid[:-1, :-1].astype(int) + solid[:-1, 1:] + solid[1:, 1:] + solid[1:, :-1]
    following, rows = {}, solid.tolist()
    for y, x in np.argwhere(count % 4).tolist():
        corners = [(x + dx, y + dy) for dx, dy in _CORNERS]
        pairs = zip(corners, corners[1:] + corners[:1], strict=True)
        crossed = [(a, b) for a, b in pairs if rows[a[1]][a[0]] != rows[b[1]][b[0]]]
        for (outside, inside), leaving in zip(crossed, crossed[1:] + crossed[:1], strict=True):
            if rows[inside[1]][inside[0]]:
                following[inside, outside] = leaving
    while following:
        crossings = [following.popitem()[1]]
        while crossings[-1] in following:
            crossings.append(following.pop(crossings[-1]))
        inner, outer = np.array(crossings).swapaxes(0, 1)
        high, low = level[*inner.T[::-1]], level[*outer.T[::-1]]
        yield inner + (outer - inner) * ((high - 0.5) / (high - low))[:, None]


def _simplified(points: Array) -> Array:
    """Douglas and Peucker's way: a stretch is split at its furthest point until it is nearly straight."""
    kept = {0, len(points) // 2, len(points) - 1}
    stretches = [(0, len(points) // 2), (len(points) // 2, len(points) - 1)]
    while stretches:
        start, end = stretches.pop()
        offsets = points[start : end + 1] - points[start]
        dx, dy = offsets[-1]
        distances = np.abs(offsets @ (dy, -dx))
        if distances.max() > _TOLERANCE * np.hypot(dx, dy) + 1e-9:
            kept.add(middle := start + int(distances.argmax()))
            stretches += [(start, middle), (middle, end)]
    return np.asarray(points[sorted(kept)])
