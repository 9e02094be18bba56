"""Describes each piece or sheet for the page: its faces, its caption, and the words to find it by."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from playpress.compose.cuts import Cut
from playpress.compose.scene import Group, Page, Piece, cut_out_page
from playpress.impose import Sheet
from playpress.spec.values import Record, text_of
from playpress.write.digests import Digests
from playpress.write.numbers import path_data

_NAMING_COLUMNS = ("name", "card_name", "title", "word")
_CELLS_IN_A_CAPTION = 3
_PLAIN = (str, int, float)


class Tiles:
    """A tile's `digest` is the same in any run that draws it the same, which tells what a save has changed."""

    def __init__(self) -> None:
        self.tiles: list[dict[str, Any]] = []
        self.pages: list[Page] = []
        self.outlines: dict[int, Mapping[str, str]] = {}
        self._digests = Digests()
        self._indexes: dict[tuple[Group, Cut | None], int] = {}

    def add_sheets(self, sheets: Sequence[Sheet]) -> None:
        for number, sheet in enumerate(sheets, start=1):
            sides = list(filter(None, (sheet.front, sheet.back)))
            digest = b"".join(self._digests.of(page.content) for page in sides).hex()
            tile = {"caption": f"Sheet {number}", "size": sheet.front.size, "digest": digest}
            self.tiles.append(tile | {"faces": list(map(self._add_page, sides))})

    def add_pieces(self, pieces: Sequence[Piece], with_bleed: bool) -> None:
        """A back that every piece shares is shown once, ahead of the fronts."""
        backs = {piece.back and (self._digests.of(piece.back), piece.size, piece.cut) for piece in pieces}
        shares_back = len(pieces) > 1 and len(backs) == 1 and None not in backs
        if shares_back and (back := pieces[0].back):
            tile = self._drawing(pieces[0], back, None, with_bleed)
            self.tiles.append(tile | {"caption": "Back", "note": "of every piece"})
        for number, piece in enumerate(pieces, start=1):
            tile = self._drawing(piece, piece.front, None if shares_back else piece.back, with_bleed)
            self.tiles.append(tile | {"caption": str(number)} | _words(piece))

    def _drawing(self, piece: Piece, one: Group, other: Group | None, with_bleed: bool) -> dict[str, Any]:
        bleed = piece.bleed * with_bleed
        indexes = [self._index_of(piece, face, bleed) for face in (one, other) if face]
        digest = self._digests.of_piece(Piece(piece.size, one, other, cut=piece.cut)).hex()
        size = self.pages[indexes[0]].size
        return {"size": size, "faces": indexes, "digest": digest, "bleed": bleed, "safe": piece.safe}

    def _index_of(self, piece: Piece, face: Group, bleed: float) -> int:
        key = face, (cut := piece.cut_of(face))
        if key not in self._indexes:
            self._indexes[key] = self._add_page(cut_out_page(piece, face, bleed))
            if cut:
                self.outlines[self._indexes[key]] = _lines_of(cut)
        return self._indexes[key]

    def _add_page(self, page: Page) -> int:
        self.pages.append(page)
        return len(self.pages) - 1


def changes(before: Sequence[str], now: Sequence[str]) -> dict[str, Any]:
    """The indexes of the digests that are new, and how many fewer there are. A moved tile is not new."""
    old, new = dict(enumerate(before)), dict(enumerate(now if before else ()))
    # Of tiles that look alike, the old one is the one that is as far from the start, or else the end, as it was.
    for shift in (0, len(before) - len(now)):
        for index in [index for index, digest in new.items() if old.get(index + shift) == digest]:
            del new[index], old[index + shift]
    left, changed = Counter(old.values()), []
    for index, digest in new.items():
        left[digest] -= 1
        if left[digest] < 0:
            changed.append(index)
    return {"changed": changed, "removed": max(len(before) - len(now), 0)}


def _words(piece: Piece) -> dict[str, str]:
    cells = _cells(piece)
    texts, first_in = [text for _, text in cells], dict(reversed(cells))
    name = piece.name or piece.label or next(filter(None, map(first_in.get, _NAMING_COLUMNS)), "")
    return {
        "name": name or " ".join(texts[:_CELLS_IN_A_CAPTION]),
        "note": f"{Path(row.file).name}:{row.row_number}" if (row := piece.row) and row.line else "",
        "cells": "\n".join([piece.label, *texts]),
    }


def _cells(piece: Piece) -> list[tuple[str, str]]:
    """The cells of the rows that made the piece, and then its loops' plain values. Empty ones are left out."""
    cells = [cell for row in piece.loop_values if type(row) is Record for cell in row.fields.items()]
    cells += [("", value) for value in piece.loop_values]
    return [
        (column, text) for column, value in cells if isinstance(value, _PLAIN) and (text := text_of(value))
    ]


@lru_cache(maxsize=64)
def _lines_of(cut: Cut) -> dict[str, str]:
    return {"cut": path_data(cut.outline), "slits": path_data(cut.slits), "folds": path_data(cut.folds)}
