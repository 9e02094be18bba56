"""Finds a user's picture that hides text or cannot be seen, by rendering its face with and without it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PIL import ImageChops
from PIL.Image import Image as Rendering

from playpress.base.diagnostics import Diagnostic, Place, warning
from playpress.base.files import is_built_in
from playpress.base.geometry import Bounds, centred
from playpress.compose.extents import Extents, drawn, text_bounds
from playpress.compose.scene import Group, Image, Page, Piece, TextRun, face_page, without

# Of 255: a pixel that changes by less than this looks the same.
_SAME = 12
_IS_SEEN = [255 * (change > _SAME) for change in range(256)] * 3
# The share of its box that a picture must change to be seen, and the share of a text's ink that it may cover.
_LEAST_SEEN, _MOST_HIDDEN = 0.002, 0.04


class _Candidate(NamedTuple):
    """A picture on a face, with its box there, and the texts that were drawn under that box."""

    piece: Piece
    face: Group
    image: Image
    box: Bounds
    texts: list[tuple[TextRun, Bounds]]

    @property
    def is_background(self) -> bool:
        return self.box.width * self.box.height > self.piece.size[0] * self.piece.size[1] / 2

    def pages(self) -> Iterator[Page]:
        """The face whole, without the picture, and without any texts under it as well."""
        yield face_page(self.piece, self.face)
        yield face_page(self.piece, bare := without(self.face, [self.image]))
        if self.texts:
            yield face_page(self.piece, without(bare, [text for text, _ in self.texts]))


def picture_faults(
    pieces: Sequence[Piece],
    extents: Extents,
    render: Callable[[Sequence[Page]], Iterator[Rendering]],
    may_drop_backgrounds: bool,
) -> Iterator[tuple[Diagnostic, Piece]]:
    """With `may_drop_backgrounds`, a picture that covers most of its piece may vanish, as it does to save ink."""
    candidates, unseen = [], dict[object, tuple[Diagnostic, Piece] | None]()
    for each in _candidates(pieces, extents):
        if may_drop_backgrounds and each.is_background:
            unseen[each.image.art.name, each.image.place] = None
        if each.texts or (each.image.art.name, each.image.place) not in unseen:
            candidates.append(each)
    renderings = render([page for each in candidates for page in each.pages()])
    for piece, _, image, box, texts in candidates:
        whole, bare = next(renderings), next(renderings)
        shows, name = _differences(whole, bare), image.art.name
        # A user can change their own picture, but not a built-in layout.
        place = Place(str(name)) if image.place and is_built_in(image.place.file) else image.place
        if _share(shows, box, piece) > _LEAST_SEEN:
            unseen[name, image.place] = None
        else:
            unseen.setdefault((name, image.place), (warning("picture-not-seen", place, name=name), piece))
        if texts:
            letters = _differences(bare, next(renderings))
            hidden = ImageChops.darker(letters, shows)
            for text, around in texts:
                if _share(hidden, around, piece) > _MOST_HIDDEN * _share(letters, around, piece):
                    yield warning("picture-hides-text", place, name=name, value=text.words), piece
    yield from filter(None, unseen.values())


def _candidates(pieces: Sequence[Piece], extents: Extents) -> Iterator[_Candidate]:
    """Each picture once for each line that draws it, and again wherever it lies over other text."""
    seen = set[object]()
    for piece in pieces:
        trim = centred(*piece.size)
        for face in piece.faces:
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
                        yield _Candidate(piece, face, node, box, texts)


def _differences(first: Rendering, second: Rendering) -> Rendering:
    """Black only where they look the same."""
    return ImageChops.difference(first, second).point(_IS_SEEN).convert("L")


def _share(mask: Rendering, box: Bounds, piece: Piece) -> float:
    """How much of the box is not black."""
    scale, trim = mask.width / piece.size[0], centred(*piece.size)
    left, top, right, bottom = (
        min(max(int((edge - trim[side % 2]) * scale), 0), mask.size[side % 2] - 1)
        for side, edge in enumerate(box)
    )
    levels = mask.crop((left, top, right + 1, bottom + 1)).histogram()
    return 1 - levels[0] / sum(levels)
