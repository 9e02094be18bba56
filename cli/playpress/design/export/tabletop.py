"""Writes a saved object for Tabletop Simulator, and the pictures that it names."""

import json
import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from PIL import Image

from playpress.base.geometry import CARD_SIZES, MM_PER_INCH, Size
from playpress.base.outbox import Outbox
from playpress.base.progress import Progress
from playpress.base.report import WrittenFile
from playpress.compose.scene import Page
from playpress.design.export.cards import Card
from playpress.impose import Section
from playpress.write.png import pixel_size, png_bytes, render

Json = dict[str, Any]
Slots = list[tuple[Page, Page]]  # each card's front and back, in a sheet's order

# At a scale of 1 a card is as tall as a poker card, and its picture decides its width.
_HEIGHT_AT_SCALE_1 = CARD_SIZES["poker"][1]
# Piles stand in a row, spaced in the table's units, of about an inch.
_MM_PER_UNIT, _GAP = 25.4, 0.5
_ROUNDED, _SQUARE = 0, 1
_MOST_PIXELS = 4096
_MOST_COLUMNS, _MOST_ROWS = 10, 7
# A deck's grid may not be a single row or column.
_FEWEST = 2
_FINEST_DPI = 300


class Grid(NamedTuple):
    columns: int
    rows: int

    def dpi(self, size: Size) -> float:
        """The finest at which cells of this size fit a picture."""
        across, down = _MOST_PIXELS // self.columns / size[0], _MOST_PIXELS // self.rows / size[1]
        return min(_FINEST_DPI, across * MM_PER_INCH, down * MM_PER_INCH)

    def png(self, pages: Sequence[Page]) -> bytes:
        """Pages of one size, in reading order."""
        dpi = self.dpi(pages[0].size)
        width, height = pixel_size(pages[0].size, dpi)
        sheet = Image.new("RGB", (width * self.columns, height * self.rows), "white")
        slots: dict[Page, list[int]] = {}
        for slot, page in enumerate(pages):
            slots.setdefault(page, []).append(slot)
        for page, picture in zip(slots, render(list(slots), dpi), strict=True):
            for slot in slots[page]:
                sheet.paste(picture, (slot % self.columns * width, slot // self.columns * height))
        return png_bytes(sheet, dpi)


SINGLE = Grid(1, 1)


def sheets_of(pile: Sequence[Card]) -> Iterator[tuple[Grid, Slots]]:
    """Copies share a slot. Sheets are filled evenly, so that no card is coarser than it need be."""
    slots = list(dict.fromkeys((card.front, card.back) for card in pile))
    count = math.ceil(len(slots) / (_MOST_COLUMNS * _MOST_ROWS))
    each = math.ceil(len(slots) / count)
    grid = _best_grid(each, pile[0].front.size) if len(pile) > 1 else SINGLE
    for start in range(0, len(slots), each):
        yield grid, slots[start : start + each]


def _best_grid(count: int, size: Size) -> Grid:
    grids = (
        Grid(columns, rows)
        for rows in range(_FEWEST, _MOST_ROWS + 1)
        for columns in range(_FEWEST, _MOST_COLUMNS + 1)
        if columns * rows >= count
    )
    return max(grids, key=lambda grid: (grid.dpi(size), -grid.columns * grid.rows))


def write_saved_object(
    cards: Sequence[Card], section: Section, folder: str, stem: str, box: Outbox, progress: Progress
) -> list[WrittenFile]:
    piles: dict[Size, list[Card]] = {}
    for card in cards:
        piles.setdefault(card.front.size, []).append(card)
    sheets = [sheet for pile in piles.values() for sheet in sheets_of(pile)]
    table = _Table(section, folder, box)
    for sheet in progress(sheets, "Rendering"):
        table.add_sheet(*sheet)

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

    def add_sheet(self, grid: Grid, slots: Slots) -> None:
        number = len(self._sheets) + 1
        fronts, backs = zip(*slots, strict=True)
        has_one_back = len(set(backs)) == 1
        face_url = self._put(f"faces-{number:02}", grid, fronts)
        if not has_one_back:
            back_url = self._put(f"backs-{number:02}", grid, backs)
        elif not (back_url := self._shared_backs.get(backs[0], "")):
            back_url = self._shared_backs[backs[0]] = self._put(f"back-{number:02}", SINGLE, backs[:1])
        self._sheets[number] = {
            "FaceURL": face_url,
            "BackURL": back_url,
            "NumWidth": grid.columns,
            "NumHeight": grid.rows,
            # Otherwise the last slot is taken for the picture of a hidden card.
            "BackIsHidden": True,
            "UniqueBack": not has_one_back,
            "Type": _ROUNDED if self._are_cards else _SQUARE,
        }
        self._ids |= {sides: 100 * number + slot for slot, sides in enumerate(slots)}

    def pile(self, cards: Sequence[Card], x: float) -> Json:
        """A deck must hold two cards or more, so one alone is another kind of object."""
        scale = round(cards[0].front.size[1] / _HEIGHT_AT_SCALE_1, 4)
        place = {"posX": round(x, 3), "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180}
        place |= {"rotZ": 180 if self._are_cards else 0, "scaleX": scale, "scaleY": 1, "scaleZ": scale}
        ids = [self._ids[card.front, card.back] for card in cards]
        if len(cards) == 1:
            return self._object("CardCustom", cards[0].label or self._title, place, ids) | {"CardID": ids[0]}
        inside = [
            self._object("Card", card.label, place, [card_id]) | {"CardID": card_id}
            for card, card_id in zip(cards, ids, strict=True)
        ]
        deck = self._object("DeckCustom", self._title, place, ids)
        return deck | {"Hands": False, "DeckIDs": ids, "ContainedObjects": inside}

    def _object(self, kind: str, name: str, place: Json, ids: Sequence[int]) -> Json:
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
