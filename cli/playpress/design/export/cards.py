"""The services that print cards: what each asks for, and a part's pieces as its cards."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import ClassVar

from msgspec import structs

from playpress.base.diagnostics import InputError
from playpress.base.geometry import CARD_SIZES, MM_PER_INCH, SERVICE_BLEED, transform
from playpress.base.outbox import Outbox
from playpress.base.report import WrittenFile
from playpress.compose import Composer
from playpress.compose.scene import BLANK, Group, Piece
from playpress.design.export.card_pdf import DPI, write_card_pdf
from playpress.design.export.cmyk import Separation
from playpress.design.export.target import Part, Target, is_rectangular
from playpress.impose import Section
from playpress.kit.face_files import named_faces, pictured, put_pictures
from playpress.write.png import write_pngs

_PIXEL = MM_PER_INCH / DPI
# Lets 57.2 x 88.9 pass for bridge.
_SIZE_TOLERANCE = 0.11


class _Service(Target):
    """Its safe zone is as wide as its bleed. docs/tools.md gives the source of each figure."""

    refusal = "export-needs-cards"
    sizes: ClassVar[tuple[str, ...]]

    @staticmethod
    def can_make(layout: Composer) -> bool:
        return bool(layout.printing["mode"] == "cards")

    def accept(self, section: Section) -> Section:
        cards = {piece: self._upright(piece) for piece in dict.fromkeys(section.pieces)}
        self.check_quality(structs.replace(piece, safe=self.bleed) for piece in cards)
        self.check_backs(cards)
        return structs.replace(section, pieces=[cards[piece] for piece in section.pieces])

    def write(self, parts: Sequence[Part], box: Outbox) -> Iterator[WrittenFile]:
        """Each size is ordered as a deck of its own, and a back that a whole deck shares is uploaded once."""
        for part in parts:
            decks: dict[str, list[Piece]] = {}
            for piece in part.section.pieces:
                decks.setdefault(self._size_of(piece), []).append(piece)
            faces = {
                f"{size}-" * (len(decks) > 1) + name: page
                for size, deck in decks.items()
                for name, page in named_faces(pictured(deck), shares_back=True).items()
            }
            folder, encode = f"{part.stem}-{self.name}", partial(write_pngs, dpi=DPI)
            yield from put_pictures(faces, encode, folder, "png", box, self.press.progress)

    def _upright(self, piece: Piece) -> Piece:
        """Turned opposite ways, the two sides of a wide card have their tops at the same edge."""
        if not is_rectangular(piece) or (piece.cut and piece.cut.folds):
            raise InputError("export-cannot-cut", piece.place, service=self.title)
        turn = 90 * (piece.size[0] > piece.size[1])
        front = Group((piece.front,), transform(degrees=turn))
        back = Group((piece.back,), transform(degrees=-turn)) if piece.back else BLANK
        return structs.replace(piece, size=CARD_SIZES[self._size_of(piece)], front=front, back=back, cut=None)

    def _size_of(self, piece: Piece) -> str:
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
                service=self.title,
                width=width,
                height=height,
                sizes=self.sizes,
                nearest=nearest,
            )
        return nearest


class GameCrafter(_Service):
    title, bleed = "The Game Crafter", 37.5 * _PIXEL
    sizes = ("poker", "bridge", "mini", "tarot", "jumbo", "domino", "business")


class MakePlayingCards(_Service):
    title, bleed = "MakePlayingCards", 36 * _PIXEL
    sizes = ("poker", "bridge", "mini", "tarot", "domino", "business")


class DriveThruCards(_Service):
    title, bleed, sizes = "DriveThruCards", SERVICE_BLEED, ("poker",)
    choices = ("icc",)
    # Per cent.
    ink_limit = 240

    def write(self, parts: Sequence[Part], box: Outbox) -> Iterator[WrittenFile]:
        if not self.profile:
            self.press.findings.warn("no-press-profile", field="icc", limit=self.ink_limit)
        separation = Separation(self.ink_limit, self.profile, self.press.settings.ink == "mono")
        for part in parts:
            content = write_card_pdf(part, separation, self.press.progress)
            yield WrittenFile(box.put(f"{part.stem}-{self.name}.pdf", content), 2 * len(part.section.pieces))
