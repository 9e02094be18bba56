"""Writes a saved object for Tabletop Simulator, and the pictures that it names."""

import itertools
import json
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import structs
from PIL import Image

from playpress.base.diagnostics import InputError, note, warning
from playpress.base.geometry import CARD_SIZES, MM_PER_INCH, Size
from playpress.base.outbox import Outbox
from playpress.base.report import WrittenFile
from playpress.base.wording import phrase
from playpress.compose.cuts import Cut
from playpress.compose.scene import BLANK, Page, Piece
from playpress.design.export.target import Part, Target, is_rectangular
from playpress.impose import Section
from playpress.kit.face_files import Pictured, pictured
from playpress.write.png import pixel_size, png_bytes, render

Json = dict[str, Any]
Slots = list[tuple[Page, Page]]  # each card's front and back, in a sheet's order

# At a scale of 1, these are a card's height, a tile's shorter side and a square token's side, in the table's units.
_CARD, _TILE, _TOKEN = 3.06, 2, 3.7
_MM_PER_UNIT = CARD_SIZES["poker"][1] / _CARD
# Things are laid out in rows, this many mm long and apart.
_ROW, _GAP = 1000, 15
# The game finds a token's outline best if its picture has a clear border.
_TOKEN_BORDER = 1.04
_TOKEN_SHAPE = {"Thickness": 0.1, "MergeDistancePixels": 5, "StandUp": False, "Stackable": False}
_BOARD_SHAPE = {"Type": 0, "Thickness": 0.1, "Stackable": False, "Stretch": True}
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
        if self == SINGLE:
            return png_bytes(next(render(pages, dpi, may_be_clear=True)), dpi)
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


def sheets_of(pile: Sequence[Pictured]) -> Iterator[tuple[Grid, Slots]]:
    """Copies share a slot. Sheets are filled evenly, so that no card is coarser than it need be."""
    slots = list(dict.fromkeys((card.front, card.back) for card in pile if card.back))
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


class Tabletop(Target):
    title = "Tabletop Simulator"
    choices = ("base_url",)

    def accept(self, section: Section) -> Section:
        """A box or a die would lie there unfolded. Other pieces of its part are kept."""
        nets = {
            piece: None
            for piece in section.pieces
            if piece.cut and piece.cut.folds and not is_rectangular(piece)
        }
        if not (pieces := [piece for piece in section.pieces if piece not in nets]):
            raise InputError("export-cannot-fold", section.pieces[0].place)
        for net in nets:
            problem = warning("export-cannot-fold", net.place)
            self.press.findings.add(replace(problem, condition=phrase("export-pieces-left-out")))
        if section.mode == "cards":
            self.check_backs(piece for piece in pieces if not piece.cut)
        return structs.replace(section, pieces=pieces)

    def write(self, parts: Sequence[Part], box: Outbox) -> list[WrittenFile]:
        first = parts[0]
        stem = (
            first.stem
            if len(parts) == 1
            else first.game or Path(first.section.place.file).resolve().parent.name
        )
        table = _Table(f"{stem}-{self.name}", self.base_url, box)
        for part in self.press.progress(parts, "Rendering"):
            table.add(part)
        if not self.base_url:
            self.press.findings.add(note("export-holds-paths", field="base_url"))
        saved = {"SaveName": first.title if len(parts) == 1 else stem, "ObjectStates": table.objects}
        path = box.put(f"{stem}-{self.name}/{stem}.json", f"{json.dumps(saved, indent=1)}\n".encode())
        return [*table.files, WrittenFile(path)]


class _Table:
    """Pages become large cards with square corners, face up and never taken into a hand."""

    def __init__(self, folder: str, base_url: str | None, box: Outbox) -> None:
        self.files: list[WrittenFile] = []
        self.objects: list[Json] = []
        self._folder, self._base_url, self._box = folder, base_url, box
        self._sheets: dict[int, Json] = {}
        self._ids: dict[tuple[Page, Page | None], int] = {}
        self._urls: dict[Page, str] = {}
        self._guids = (f"{number:06x}" for number in itertools.count(1))
        self._left = self._top = self._bottom = 0.0

    def add(self, part: Part) -> None:
        """Pieces of one size and shape make a pile."""
        piles: dict[tuple[Size, Cut | None], list[Piece]] = {}
        for piece in part.section.pieces:
            piles.setdefault((piece.size, None if is_rectangular(piece) else piece.cut), []).append(piece)
        mode = part.section.mode
        for (_, cut), pieces in piles.items():
            if cut:
                self._add_tokens(pieces, part.title)
                continue
            cards = pictured([structs.replace(each, back=each.back or BLANK, cut=None) for each in pieces])
            if mode == "tile":
                self.objects += [self._board(card, part.title) for card in cards]
                continue
            for sheet in sheets_of(cards):
                self._add_sheet(*sheet, _ROUNDED if mode == "cards" else _SQUARE)
            self.objects.append(self._pile(cards, part.title, mode == "cards"))

    def _add_tokens(self, pieces: Sequence[Piece], title: str) -> None:
        """Copies lie on each other. The game gives a token one picture, so its back is a second state."""
        side = max(pieces[0].size) * _TOKEN_BORDER
        places: dict[tuple[Page, Page | None], Json] = {}
        for token in pictured([structs.replace(piece, size=(side, side)) for piece in pieces]):
            under = places.get(sides := (token.front, token.back)) or self._place(
                pieces[0].size, side / _TOKEN
            )
            place = places[sides] = under | {"posY": round(under["posY"] + 0.15, 2)}
            front, *back = (
                self._object("Custom_Token", token.piece, title, place)
                | {"CustomImage": {"ImageURL": self._url("token", page), "CustomToken": _TOKEN_SHAPE}}
                for page in sides
                if page
            )
            self.objects.append(front | {"States": {"2": back[0]}} if back else front)

    def _board(self, board: Pictured, title: str) -> Json:
        front, back = (self._url("board", page) for page in (board.front, board.back) if page)
        place = self._place(board.piece.size, min(board.piece.size) / _TILE)
        image = {"ImageURL": front, "ImageSecondaryURL": back, "CustomTile": _BOARD_SHAPE}
        return self._object("Custom_Tile", board.piece, title, place) | {"CustomImage": image}

    def _add_sheet(self, grid: Grid, slots: Slots, corners: int) -> None:
        number = len(self._sheets) + 1
        fronts, backs = zip(*slots, strict=True)
        has_one_back = len(set(backs)) == 1
        face_url = self._put(f"faces-{number:02}", grid, fronts)
        back_url = (
            self._url("back", backs[0]) if has_one_back else self._put(f"backs-{number:02}", grid, backs)
        )
        self._sheets[number] = {
            "FaceURL": face_url,
            "BackURL": back_url,
            "NumWidth": grid.columns,
            "NumHeight": grid.rows,
            # Otherwise the last slot is taken for the picture of a hidden card.
            "BackIsHidden": True,
            "UniqueBack": not has_one_back,
            "Type": corners,
        }
        self._ids |= {sides: 100 * number + slot for slot, sides in enumerate(slots)}

    def _pile(self, cards: Sequence[Pictured], title: str, are_cards: bool) -> Json:
        """A deck must hold two cards or more. Face up, it shows its last."""
        cards, size = cards if are_cards else cards[::-1], cards[0].piece.size
        place = self._place(size, size[1] / _CARD) | {"rotZ": 180 * are_cards}
        ids = [self._ids[card.front, card.back] for card in cards]

        def thing(kind: str, piece: Piece | None, own: Sequence[int]) -> Json:
            sheets = {str(each // 100): self._sheets[each // 100] for each in own}
            more = {"HideWhenFaceDown": True, "SidewaysCard": False, "CustomDeck": sheets}
            return self._object(kind, piece, title, place) | more | {"Hands": are_cards and bool(piece)}

        kind = "Card" if len(cards) > 1 else "CardCustom"
        inside = [
            thing(kind, card.piece, [own]) | {"CardID": own} for card, own in zip(cards, ids, strict=True)
        ]
        if len(cards) == 1:
            return inside[0]
        return thing("DeckCustom", None, ids) | {"DeckIDs": ids, "ContainedObjects": inside}

    def _object(self, kind: str, piece: Piece | None, title: str, place: Json) -> Json:
        name = (piece and (piece.name or piece.label)) or ("" if kind == "Card" else title)
        white = dict.fromkeys("rgb", 1)
        return {
            "GUID": next(self._guids),
            "Name": kind,
            "Nickname": name,
            "Transform": place,
            "ColorDiffuse": white,
        }

    def _place(self, size: Size, scale_in_mm: float) -> Json:
        """The next free place, face up."""
        if self._left and self._left + size[0] > _ROW:
            self._left, self._top = 0, self._bottom
        x, z = self._left + size[0] / 2, -self._top - size[1] / 2
        self._left, self._bottom = self._left + size[0] + _GAP, max(self._bottom, self._top + size[1] + _GAP)
        x, z, scale = (round(length / _MM_PER_UNIT, 4) for length in (x, z, scale_in_mm))
        place = {"posX": x, "posY": 1, "posZ": z, "rotX": 0, "rotY": 180, "rotZ": 0}
        return place | {"scaleX": scale, "scaleY": 1, "scaleZ": scale}

    def _url(self, kind: str, page: Page) -> str:
        """That of a picture of this page alone, which is written the first time."""
        if page not in self._urls:
            number = 1 + sum(file.path.name.startswith(f"{kind}-") for file in self.files)
            self._urls[page] = self._put(f"{kind}-{number:02}", SINGLE, [page])
        return self._urls[page]

    def _put(self, name: str, grid: Grid, pages: Sequence[Page]) -> str:
        path = self._box.put(f"{self._folder}/{name}.png", grid.png(pages))
        self.files.append(WrittenFile(path))
        if self._base_url:
            return f"{self._base_url.rstrip('/')}/{path.name}"
        # As the game writes a path: in the system's own form, with nothing escaped.
        return f"file:///{str(path.resolve()).removeprefix('/')}"
