"""What each print service asks for. docs/export.md gives the source of each figure."""

from dataclasses import dataclass

from playpress.base.diagnostics import InputError
from playpress.base.geometry import MM_PER_INCH
from playpress.base.sizes import CARD_SIZES
from playpress.compose.scene import Piece

DPI = 300
_PIXEL = MM_PER_INCH / DPI
# Lets 57.2 x 88.9 pass for bridge.
_SIZE_TOLERANCE = 0.11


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
