"""What goes into imposition and what comes out."""

from collections.abc import Callable, Mapping, Sequence
from math import isqrt
from typing import Any

from msgspec import Struct

from playpress.base.diagnostics import Place
from playpress.base.geometry import Matrix
from playpress.base.languages import AS_WRITTEN
from playpress.compose.scene import BLANK, Page, Piece


class Section(Struct, frozen=True, eq=False):
    """One layout's pieces. `printing` is its `print` block, and `chapter` the bookmarks above its own."""

    title: str
    language: str
    pieces: Sequence[Piece]
    printing: Mapping[str, Any]
    place: Place
    chapter: tuple[str, ...] = ()
    # The run's own label, such as "Week 3".
    stamp: str = ""
    # Puts one of the engine's phrases in the section's language.
    say: Callable[..., str] = AS_WRITTEN.say
    # A cutting machine wants cards with no lines or marks.
    has_lines: bool = True
    # Printed only where the cards leave room, and no part of the game.
    fillers: Sequence[Piece] = ()
    has_flow: bool = False

    @property
    def mode(self) -> str:
        return str(self.printing["mode"])

    @property
    def is_text(self) -> bool:
        return self.has_flow or bool(self.printing["back_to_back"])

    @property
    def is_book(self) -> bool:
        """Playmats and the like fill their sheets, or have labels or backs, and are not pages to bind."""
        if self.mode not in ("page", "fit") or (asked := self.printing["booklet"]) is False:
            return False
        are_loose = self.mode == "fit" or any(piece.label or piece.back for piece in self.pieces)
        return asked or (len(set(self.pieces)) > 1 and (self.is_text or not are_loose))

    def cuts_on(self, sheets: Sequence["Sheet"]) -> int:
        """Cards are cut into strips, and the strips into cards. Each tile but the first has a seam to cut."""
        if self.mode == "cards":
            counts = (len(sheet.placed) or -(-len(self.pieces) // len(sheets)) for sheet in sheets)
            return sum(count + 2 * isqrt(count) + 1 for count in counts)
        seams = len(sheets) - len(self.pieces) if self.mode == "tile" else 0
        return max(seams, 0) + int(self.printing["cuts"]) * len(self.pieces)

    def bookmark(self, label: str = "") -> tuple[str, ...]:
        return (*self.chapter, self.title, *filter(None, [label]))

    def caption(self, *parts: str) -> str:
        words = [self.stamp, self.title, *parts, self.printing["note"]]
        return " · ".join(" ".join(part.split()) for part in words if part.strip())


class Sheet(Struct, frozen=True):
    """`placed` says where the front has each card, unless they are to be folded."""

    front: Page
    back: Page | None = None
    placed: Sequence[tuple[Piece, Matrix]] = ()


def pages_of(sheets: Sequence[Sheet], two_sided: bool) -> list[Page]:
    """A two-sided printer is given a blank page for each back that must stay empty."""
    pages = []
    for sheet in sheets:
        pages.append(sheet.front)
        if sheet.back or two_sided:
            pages.append(sheet.back or Page(sheet.front.size, BLANK, sheet.front.bookmark))
    return pages
