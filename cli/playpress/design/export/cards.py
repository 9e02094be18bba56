"""What each print service asks for, and a section's pieces as cards: a page for each side."""

from collections.abc import Hashable
from dataclasses import dataclass

from msgspec import structs

from playpress.base.diagnostics import InputError
from playpress.base.geometry import CARD_SIZES, IDENTITY, MM_PER_INCH, Size, centred, transform
from playpress.compose.preflight import FaultLog, quality_faults
from playpress.compose.scene import Group, Page, Piece, cut_out
from playpress.impose import Section
from playpress.kit.press import Press
from playpress.write.digests import Digests

DPI = 300
_PIXEL = MM_PER_INCH / DPI
# Lets 57.2 x 88.9 pass for bridge.
_SIZE_TOLERANCE = 0.11


_BLANK = Group(())
# A corner rounded by up to 5 mm, as any card's is, takes this much off each side of it.
_CORNER = 1.5


@dataclass(frozen=True)
class Printer:
    """`bleed` and `safe` are mm from the cut. One with an `ink_limit`, in per cent, wants a CMYK PDF."""

    name: str
    bleed: float
    safe: float
    sizes: tuple[str, ...]
    ink_limit: int | None = None

    def size_of(self, piece: Piece) -> str:
        """The name of the card that this piece is, either way up."""
        short, long = sorted(piece.size)

        def misfit(name: str) -> float:
            return max(abs(CARD_SIZES[name][0] - short), abs(CARD_SIZES[name][1] - long))

        nearest = min(self.sizes, key=misfit)
        if misfit(nearest) > _SIZE_TOLERANCE:
            width, height = piece.size
            raise InputError(
                "export-card-size",
                piece.place,
                service=self.name,
                width=width,
                height=height,
                sizes=self.sizes,
                nearest=nearest,
            )
        return nearest


# docs/tools.md gives the source of each figure.
PRINTERS = {
    "gamecrafter": Printer(
        "The Game Crafter",
        bleed=37.5 * _PIXEL,
        safe=37.5 * _PIXEL,
        sizes=("poker", "bridge", "mini", "tarot", "jumbo", "domino", "business"),
    ),
    "makeplayingcards": Printer(
        "MakePlayingCards",
        bleed=36 * _PIXEL,
        safe=36 * _PIXEL,
        sizes=("poker", "bridge", "mini", "tarot", "domino", "business"),
    ),
    "drivethrucards": Printer(
        "DriveThruCards", bleed=MM_PER_INCH / 8, safe=MM_PER_INCH / 8, sizes=("poker",), ink_limit=240
    ),
}


@dataclass(frozen=True)
class Card:
    """The pages reach `bleed` past the cut. `size` is a print service's name for the card."""

    front: Page
    back: Page
    piece: Piece
    size: str = ""
    bleed: float = 0

    @property
    def label(self) -> str:
        return self.piece.name or self.piece.label


def cards_of(section: Section, printer: Printer | None, press: Press) -> list[Card]:
    """A card for each piece and copy: as drawn, or upright and with its bleed for a `printer`."""
    if printer and section.mode != "cards":
        raise InputError("export-needs-cards", section.place, service=printer.name, value=section.mode)
    pages, log = _Pages(), FaultLog(press.findings)
    cards: dict[Piece, Card] = {}
    for piece in dict.fromkeys(section.pieces):
        front, back = piece.front, piece.back or _BLANK
        if not _is_card_shaped(piece):
            if printer:
                raise InputError("export-cannot-cut", piece.place, service=printer.name)
            press.findings.warn("export-ignores-cut", piece.place)
            front, back = cut_out(piece, front), cut_out(piece, back) if piece.back else back
        if printer:
            name = printer.size_of(piece)
            _check_quality(piece, printer, press, log)
            width, height = CARD_SIZES[name]
            size = width + 2 * piece.bleed, height + 2 * piece.bleed
            # Turned opposite ways, the two sides of a wide card have their tops at the same edge.
            turn = 90 if piece.size[0] > piece.size[1] else 0
            sides = pages.of(front, size, turn), pages.of(back, size, -turn)
            cards[piece] = Card(*sides, piece, name, piece.bleed)
        else:
            cards[piece] = Card(pages.of(front, piece.size), pages.of(back, piece.size), piece)
        if piece.back is None and section.mode == "cards":
            press.findings.warn("export-backs-blank", piece.place)
    return [cards[piece] for piece in section.pieces]


def _is_card_shaped(piece: Piece) -> bool:
    cut = piece.cut
    return not cut or (not cut.folds and cut.holds(centred(*piece.size).grown(-_CORNER), IDENTITY))


class _Pages:
    def __init__(self) -> None:
        self._digests = Digests()
        self._made: dict[Hashable, Page] = {}

    def of(self, face: Group, size: Size, degrees: int = 0) -> Page:
        key = (self._digests.of(face), degrees, size) if face.children else size
        if key not in self._made:
            self._made[key] = Page(size, Group((face,), transform(size[0] / 2, size[1] / 2, degrees)))
        return self._made[key]


def _check_quality(piece: Piece, printer: Printer, press: Press, log: FaultLog) -> None:
    """Warn of what would spoil a paid print, holding text to the service's safe zone and not the layout's."""
    as_cut = structs.replace(piece, safe=printer.safe)
    for face in filter(None, (piece.front, piece.back)):
        log.add(quality_faults(as_cut, face, press.extents), piece.row)
