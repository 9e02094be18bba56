"""Finds a user's picture that hides text or cannot be seen, by rendering its face with and without it."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from PIL.Image import Image as Rendering

from playpress.art.planes import Array
from playpress.base.diagnostics import Diagnostic, Place, warning
from playpress.base.files import is_built_in
from playpress.base.geometry import Bounds, centred
from playpress.compose.extents import Extents, drawn, text_bounds
from playpress.compose.scene import Group, Image, Node, Page, Piece, TextRun, face_page

# Of 255: a pixel that changes by less than this looks the same.
_SAME = 12
# The share of its box that a picture must change to be seen, and the share of a text's ink that it may cover.
_LEAST_SEEN, _MOST_HIDDEN = 0.002, 0.04


class _Suspect(NamedTuple):
    """A picture on a face, with its box there, and the texts that were drawn under that box."""

    piece: Piece
    face: Group
    image: Image
    box: Bounds
    texts: list[tuple[TextRun, Bounds]]


def picture_faults(
    pieces: Sequence[Piece],
    extents: Extents,
    render: Callable[[Sequence[Page]], Iterator[Rendering]],
    may_drop_grounds: bool,
) -> Iterator[tuple[Diagnostic, Piece]]:
    """With `may_drop_grounds`, a picture that covers most of its piece may vanish, as it does to save ink."""
    if not (suspects := list(_suspects(pieces, extents))):
        return
    left_out = [
        (each, nodes)
        for each in suspects
        for nodes in ([], [each.image], [each.image, *(text for text, _ in each.texts)])[
            : 2 + bool(each.texts)
        ]
    ]
    renderings = render([face_page(each.piece, _without(each.face, nodes)) for each, nodes in left_out])
    unseen: dict[object, tuple[Diagnostic, Piece] | None] = {}
    for piece, _, image, box, texts in suspects:
        whole, bare = (np.asarray(next(renderings), np.int16) for _ in range(2))
        shows, name = np.abs(whole - bare).max(2) > _SAME, image.art.name
        # A user can change their own picture, but not a built-in layout.
        place = Place(str(name)) if image.place and is_built_in(image.place.file) else image.place
        is_ground = box.width * box.height > piece.size[0] * piece.size[1] / 2
        if _inside(shows, box, piece).mean() > _LEAST_SEEN or (is_ground and may_drop_grounds):
            unseen[name, image.place] = None
        else:
            unseen.setdefault((name, image.place), (warning("picture-not-seen", place, name=name), piece))
        if texts:
            letters = np.abs(bare - np.asarray(next(renderings), np.int16)).max(2) > _SAME
            for text, around in texts:
                hidden, inked = (_inside(mask, around, piece).sum() for mask in (letters & shows, letters))
                if hidden > _MOST_HIDDEN * inked:
                    yield warning("picture-hides-text", place, name=name, value=text.words), piece
    yield from filter(None, unseen.values())


def _suspects(pieces: Sequence[Piece], extents: Extents) -> Iterator[_Suspect]:
    """Each picture once for each line that draws it, and again wherever it lies over other text."""
    seen = set[object]()
    for piece in pieces:
        trim = centred(*piece.size)
        for face in filter(None, (piece.front, piece.back)):
            earlier: list[tuple[TextRun, Bounds]] = []
            for item in drawn(face):
                if isinstance(node := item.node, TextRun) and node.layer != "shadow":
                    earlier.append((node, text_bounds(node).through(item.matrix)))
                elif isinstance(node, Image) and node.art.is_private and item.opacity == 1:
                    if not (box := item.visible(extents)) or not box.meets(trim):
                        continue
                    texts = [(text, around) for text, around in earlier if around.meets(box)]
                    if (key := (node.art.name, node.place, *(around for _, around in texts))) not in seen:
                        seen.add(key)
                        yield _Suspect(piece, face, node, box, texts)


def _without(group: Group, nodes: Collection[Node]) -> Group:
    if not nodes:
        return group
    kept = (child for child in group.children if child not in nodes)
    children = tuple(_without(child, nodes) if isinstance(child, Group) else child for child in kept)
    return group if children == group.children else replace(group, children=children)


def _inside(mask: Array, box: Bounds, piece: Piece) -> Array:
    scale, trim = mask.shape[1] / piece.size[0], centred(*piece.size)
    left, top, right, bottom = (max(int((edge - trim[side % 2]) * scale), 0) for side, edge in enumerate(box))
    return mask[min(top, len(mask) - 1) : bottom + 1, min(left, mask.shape[1] - 1) : right + 1]
