"""Turns a layout's pieces into the page's pictures."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from playpress.base.diagnostics import InputError
from playpress.base.geometry import MM_PER_PT, Matrix, combine
from playpress.compose.extents import drawn
from playpress.compose.scene import Page, Piece, TextRun, face_page, without
from playpress.impose import Section
from playpress.text import Face

# The word on a blank card. It shows where the page should letter a word that the file was not made with.
BLANK = "q"
CARDS = ("card", "wide-card")
SCENERY = ("back", "wide-back", "logo", "castle", "kitty", "moon", "twinkle", "clouds")
PLAYMAT_PARTS = ("door", "shield", "bonus", "puff", "rosette")
# Enough for a card that fills the height of a projector.
_DPI = 300


@dataclass(frozen=True)
class Pictures:
    """`sprites` is one `<svg>` that holds them all, and `art` has the id and size of each, by label."""

    sprites: str
    art: dict[str, list[dict[str, Any]]]
    card_face: Face | None


def labelled(section: Section, wanted: Mapping[str, int]) -> dict[str, list[Piece]]:
    """The pieces with each label, of which there must be that many."""
    by_label = {label: [piece for piece in section.pieces if piece.label == label] for label in wanted}
    for label, count in wanted.items():
        if (found := len(by_label[label])) != count:
            raise InputError("web-page-needs-pieces", section.place, wanted=count, label=label, value=found)
    return by_label


def pictures(by_label: Mapping[str, Sequence[Piece]], first_blank: int) -> Pictures:
    """The cards from `first_blank` on lose their word, and say where it stood."""
    from playpress.write.svg import write_sprites

    art, pages, card_face = defaultdict(list), list[Page](), None
    for label, pieces in by_label.items():
        for index, piece in enumerate(pieces):
            page = face_page(piece, piece.front)
            runs = _blank_words(page) if label in CARDS and index >= first_blank else []
            picture: dict[str, Any] = {"id": f"art{len(pages)}", "size": piece.size}
            if runs:
                page = replace(page, content=without(page.content, [text for text, _ in runs]))
                picture["word"] = [_lettering(*run) for run in runs]
                card_face = runs[0][0].run.face
            art[label].append(picture)
            pages.append(page)
    return Pictures(write_sprites(pages, "art", _DPI), art, card_face)


def _blank_words(page: Page) -> list[tuple[TextRun, Matrix]]:
    texts = ((item.node, item.matrix) for item in drawn(page.content) if isinstance(item.node, TextRun))
    return [(text, matrix) for text, matrix in texts if text.run.text.lower() == BLANK]


def _lettering(text: TextRun, matrix: Matrix) -> dict[str, Any]:
    size = text.pt * MM_PER_PT
    middle = combine((1, 0, 0, 1, text.x + text.run.width * size / 2, text.y), matrix)
    return {"matrix": [round(number, 3) for number in middle], "size": round(size, 2), "fill": text.fill}
