"""Writes a PNG of each face, for the services that take a picture at a time."""

from collections.abc import Sequence
from pathlib import Path

from playpress.base.outbox import Outbox
from playpress.base.progress import Progress
from playpress.base.sizes import CARD_SIZES
from playpress.export.cards import Card
from playpress.export.printers import DPI
from playpress.job.report import WrittenFile
from playpress.scene.nodes import Page
from playpress.write.png import write_pngs

_NAMES = rf"(({'|'.join(CARD_SIZES)})-)?(back|(?!0+-)\d{{4,6}}-(front|back))\.png"


def write_card_pngs(cards: Sequence[Card], folder: str, box: Outbox, progress: Progress) -> list[WrittenFile]:
    faces = _named_faces(cards)
    names: dict[Page, list[str]] = {}
    for name, page in faces.items():
        names.setdefault(page, []).append(name)
    paths: dict[str, Path] = {}
    for page, content in zip(progress(names, "Rendering"), write_pngs(list(names), DPI), strict=True):
        paths |= {name: box.put(f"{folder}/{name}.png", content) for name in names[page]}
    box.sweep(folder, _NAMES)
    return [WrittenFile(paths[name]) for name in faces]


def _named_faces(cards: Sequence[Card]) -> dict[str, Page]:
    """Each size is ordered as a deck of its own, and a back that a whole deck shares is uploaded once."""
    decks: dict[str, list[Card]] = {}
    for card in cards:
        decks.setdefault(card.size, []).append(card)
    faces = {}
    for size, deck in decks.items():
        prefix = f"{size}-" if len(decks) > 1 else ""
        has_one_back = len({card.back for card in deck}) == 1
        digits = max(4, len(str(len(deck))))
        for number, card in enumerate(deck, start=1):
            faces[f"{prefix}{number:0{digits}}-front"] = card.front
            faces[f"{prefix}back" if has_one_back else f"{prefix}{number:0{digits}}-back"] = card.back
    return faces
