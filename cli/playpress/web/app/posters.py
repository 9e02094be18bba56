"""A game's picture is made of its own pieces: its board or mat, with a hand of cards in front."""

import io
from collections.abc import Sequence

from playpress.base.geometry import MM_PER_INCH
from playpress.compose.scene import Page, Piece, face_page
from playpress.impose import Section
from playpress.write.digests import Likeness

BOARD_PIXELS, CARD_PIXELS = 720, 260
_HAND = 3


def board_of(sections: Sequence[Section]) -> Page | None:
    """The largest piece that lies on its side, since rules stand upright; or else the last."""
    pieces = [section.pieces[0] for section in sections if section.mode not in ("cards", "screen")]
    lying = [piece for piece in pieces if piece.size[0] > piece.size[1]]
    chosen = max(lying, key=lambda piece: piece.size[0] * piece.size[1]) if lying else None
    return _front(chosen or pieces[-1]) if pieces else None


def hand_of(sections: Sequence[Section]) -> list[Page]:
    """Cards from far apart in the first deck, so that they look as different as it allows."""
    likeness = Likeness()
    deck = next((section.pieces for section in sections if section.mode == "cards"), ())
    cards = list({likeness.of(piece.front): piece for piece in deck}.values())
    places = sorted({(len(cards) - 1) * place // (_HAND - 1) for place in range(_HAND)}) if cards else []
    return [_front(cards[place]) for place in places]


def webp(page: Page, pixels: int) -> bytes:
    """The longer side has `pixels`."""
    from playpress.write.png import render

    (picture,) = render([page], 2 * pixels * MM_PER_INCH / max(page.size))
    file = io.BytesIO()
    picture.reduce(2).save(file, "WEBP", quality=72)
    return file.getvalue()


def _front(piece: Piece) -> Page:
    return face_page(piece, piece.front)
