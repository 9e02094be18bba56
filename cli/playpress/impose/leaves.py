"""Joins pages into leaves of paper, which the imposers then take as pieces."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from msgspec.structs import replace

from playpress.base.geometry import Size, centred, line, rectangle, transform
from playpress.compose.cuts import cut_along
from playpress.compose.scene import Group, Piece
from playpress.impose.outlines import outlined


def shrunk(page: Piece, scale: float) -> Piece:
    """Without its bleed, for which there is no room."""
    matrix = transform(scale=(scale, scale))
    size = page.size[0] * scale, page.size[1] * scale
    return replace(page, size=size, front=Group((page.front,), matrix), bleed=0)


def back_to_back(pages: Sequence[Piece]) -> list[Piece]:
    return [replace(odd, back=even and even.front) for odd, even in zip_longest(pages[::2], pages[1::2])]


def booklet_leaves(pages: Sequence[Piece], size: Size, is_trimmed: bool) -> Iterator[Piece]:
    """From the outside of each copy inwards. Blank pages at its end make up a multiple of four."""
    spine = line((0, -size[1] / 2), (0, size[1] / 2))
    cut = cut_along(rectangle(centred(*size)), spine) if is_trimmed else None
    starts = [index for index, page in enumerate(pages) if page is pages[0]]
    is_repeated = len(starts) > 1 and starts[1] > 1 and list(pages[: starts[1]]) * len(starts) == list(pages)
    copy = pages[: starts[1]] if is_repeated else pages
    padded = [*copy, *[None] * (-len(copy) % 4)]
    for at in [*range(0, len(padded) // 2, 2)] * (len(pages) // len(copy)):
        pairs = (padded[-1 - at], padded[at]), (padded[at + 1], padded[-2 - at])
        outside, inside = (_spread(*pair, size[0]) for pair in pairs)
        yield Piece(size, outside, inside, pages[0].bleed * is_trimmed, cut=cut)


def _spread(left: Piece | None, right: Piece | None, width: float) -> Group:
    """Each page lies at its outer edge, and has no bleed towards the fold."""
    faces = []
    for page, side, inner in ((left, -1, "right"), (right, 1, "left")):
        if page:
            half = page.size[0] / 2
            clip = centred(*page.bled_size)._replace(**{inner: -side * half})
            faces.append(
                Group((outlined(page).front,), transform(side * (width / 2 - half)), rectangle(clip))
            )
    return Group(tuple(faces))
