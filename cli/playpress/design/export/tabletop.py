"""Writes a saved object for Tabletop Simulator, and the pictures that it names."""

import json
from collections.abc import Sequence
from typing import Any

from playpress.base.geometry import Size
from playpress.base.outbox import Outbox
from playpress.base.progress import Progress
from playpress.base.report import WrittenFile
from playpress.base.sizes import CARD_SIZES
from playpress.compose.scene import Page
from playpress.design.export.cards import Card
from playpress.design.export.tabletop_sheets import SINGLE, Grid, Sheet, sheets_of
from playpress.impose import Section

Json = dict[str, Any]

# At a scale of 1 a card is as tall as a poker card, and its picture decides its width.
_HEIGHT_AT_SCALE_1 = CARD_SIZES["poker"][1]
# Piles stand in a row, spaced in the table's units, of about an inch.
_MM_PER_UNIT, _GAP = 25.4, 0.5
_ROUNDED, _SQUARE = 0, 1


def write_saved_object(
    cards: Sequence[Card], section: Section, folder: str, stem: str, box: Outbox, progress: Progress
) -> list[WrittenFile]:
    piles: dict[Size, list[Card]] = {}
    for card in cards:
        piles.setdefault(card.front.size, []).append(card)
    sheets = [sheet for pile in piles.values() for sheet in sheets_of(pile)]
    table = _Table(section, folder, box)
    for sheet in progress(sheets, "Rendering"):
        table.add_sheet(sheet)

    objects, left = [], 0.0
    for (width, _), pile in piles.items():
        objects.append(table.pile(pile, left + width / _MM_PER_UNIT / 2))
        left += width / _MM_PER_UNIT + _GAP
    saved = json.dumps({"SaveName": section.title, "ObjectStates": objects}, indent=1)
    path = box.put(f"{folder}/{stem}.json", f"{saved}\n".encode())
    return [*table.files, WrittenFile(path)]


class _Table:
    """Boards and pages become large cards with square corners, face up and never taken into a hand."""

    def __init__(self, section: Section, folder: str, box: Outbox) -> None:
        self.files: list[WrittenFile] = []
        self._title = section.title
        self._are_cards = section.mode == "cards"
        self._folder = folder
        self._box = box
        self._sheets: dict[int, Json] = {}
        self._ids: dict[tuple[Page, Page], int] = {}
        self._shared_backs: dict[Page, str] = {}

    def add_sheet(self, sheet: Sheet) -> None:
        number = len(self._sheets) + 1
        fronts, backs = zip(*sheet.slots, strict=True)
        has_one_back = len(set(backs)) == 1
        face_url = self._put(f"faces-{number:02}", sheet.grid, fronts)
        if not has_one_back:
            back_url = self._put(f"backs-{number:02}", sheet.grid, backs)
        elif not (back_url := self._shared_backs.get(backs[0], "")):
            back_url = self._shared_backs[backs[0]] = self._put(f"back-{number:02}", SINGLE, backs[:1])
        self._sheets[number] = {
            "FaceURL": face_url,
            "BackURL": back_url,
            "NumWidth": sheet.grid.columns,
            "NumHeight": sheet.grid.rows,
            # Otherwise the last slot is taken for the picture of a hidden card.
            "BackIsHidden": True,
            "UniqueBack": not has_one_back,
            "Type": _ROUNDED if self._are_cards else _SQUARE,
        }
        self._ids |= {sides: 100 * number + slot for slot, sides in enumerate(sheet.slots)}

    def pile(self, cards: Sequence[Card], x: float) -> Json:
        """A deck must hold two cards or more, so one alone is another kind of object."""
        scale = round(cards[0].front.size[1] / _HEIGHT_AT_SCALE_1, 4)
        place = {"posX": round(x, 3), "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180}
        place |= {"rotZ": 180 if self._are_cards else 0, "scaleX": scale, "scaleY": 1, "scaleZ": scale}
        ids = [self._ids[card.front, card.back] for card in cards]
        if len(cards) == 1:
            return self._thing("CardCustom", cards[0].label or self._title, place, ids) | {"CardID": ids[0]}
        inside = [
            self._thing("Card", card.label, place, [card_id]) | {"CardID": card_id}
            for card, card_id in zip(cards, ids, strict=True)
        ]
        deck = self._thing("DeckCustom", self._title, place, ids)
        return deck | {"Hands": False, "DeckIDs": ids, "ContainedObjects": inside}

    def _thing(self, kind: str, name: str, place: Json, ids: Sequence[int]) -> Json:
        sheets = {str(card_id // 100): self._sheets[card_id // 100] for card_id in ids}
        return {
            "Name": kind,
            "Nickname": name,
            "Transform": place,
            "Hands": self._are_cards,
            "HideWhenFaceDown": True,
            "SidewaysCard": False,
            "CustomDeck": sheets,
        }

    def _put(self, name: str, grid: Grid, pages: Sequence[Page]) -> str:
        path = self._box.put(f"{self._folder}/{name}.png", grid.png(pages))
        self.files.append(WrittenFile(path))
        # As the game writes a path: in the system's own form, with nothing escaped.
        return f"file:///{str(path.resolve()).removeprefix('/')}"
