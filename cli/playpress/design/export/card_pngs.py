"""Writes a PNG of each face, for the services that take a picture at a time."""

from collections.abc import Sequence
from functools import partial

from playpress.base.outbox import Outbox
from playpress.base.progress import Progress
from playpress.base.report import WrittenFile
from playpress.compose.scene import Page
from playpress.design.export.cards import Card
from playpress.design.export.printers import DPI
from playpress.kit.face_files import Pictured, named_faces, put_pictures
from playpress.write.png import write_pngs


def write_card_pngs(cards: Sequence[Card], folder: str, box: Outbox, progress: Progress) -> list[WrittenFile]:
    return put_pictures(_named_faces(cards), partial(write_pngs, dpi=DPI), folder, "png", box, progress)


def _named_faces(cards: Sequence[Card]) -> dict[str, Page]:
    """Each size is ordered as a deck of its own, and a back that a whole deck shares is uploaded once."""
    decks: dict[str, list[Card]] = {}
    for card in cards:
        decks.setdefault(card.size, []).append(card)
    faces: dict[str, Page] = {}
    for size, deck in decks.items():
        prefix = f"{size}-" if len(decks) > 1 else ""
        digits = max(4, len(str(len(deck))))
        pictured = [
            Pictured(card.piece, f"{number:0{digits}}", card.front, card.back)
            for number, card in enumerate(deck, start=1)
        ]
        faces |= {prefix + name: page for name, page in named_faces(pictured, shares_back=True).items()}
    return faces
