"""What every target of an export has in common."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from msgspec import Struct

from playpress.base.geometry import IDENTITY, centred, rectangle
from playpress.base.outbox import Outbox
from playpress.base.report import WrittenFile
from playpress.compose import Composer
from playpress.compose.cuts import Cut
from playpress.compose.preflight import FaultLog, quality_faults
from playpress.compose.scene import Group, Piece, Shape, Stroke
from playpress.impose import Section
from playpress.kit.press import Press
from playpress.write.pdf_press import Profile

BLANK = Group(())
# A corner rounded by up to 5 mm, as any card's is, takes this much off each side of it.
_CORNER = 1.5
_CUT, _FOLD = Stroke("#ff00ff", 0.2), Stroke("#00aaff", 0.2)


class Part(Struct, frozen=True):
    """One part of a game, with the pieces of all its tables and sets in one `section`.

    Its `title` has no player's name in it.
    """

    game: str
    name: str
    title: str
    section: Section

    @property
    def stem(self) -> str:
        """Every target's files start with this, so that two games can share an output folder."""
        return f"{self.game}-{self.name}" if self.game else self.name


class Choices(Struct, frozen=True):
    """What only some targets use."""

    profile: Profile | None = None
    base_url: str | None = None


class Target:
    """`takes` names the choices that it uses, and `refusal` is the problem with a layout that it cannot make."""

    title: ClassVar[str]
    refusal: ClassVar[str]
    takes: ClassVar[tuple[str, ...]] = ()
    bleed: ClassVar[float] = 0

    def __init__(self, name: str, choices: Choices, press: Press) -> None:
        self.name, self.choices, self.press = name, choices, press

    @staticmethod
    def can_make(layout: Composer) -> bool:
        """As far as can be told before drawing it."""
        return True

    def accept(self, section: Section) -> Section:
        """The section as it is to be written. An `InputError` says why it must be left out."""
        return section

    def write(self, parts: Sequence[Part], box: Outbox) -> Iterable[WrittenFile]:
        raise NotImplementedError

    def check_quality(self, pieces: Iterable[Piece]) -> None:
        """Warn of what would spoil a paid print."""
        log = FaultLog(self.press.findings)
        for piece in pieces:
            for face in filter(None, (piece.front, piece.back)):
                log.add(quality_faults(piece, face, self.press.extents), piece.row)

    def check_backs(self, cards: Iterable[Piece]) -> None:
        for place in dict.fromkeys(card.place for card in cards if not card.back):
            self.press.findings.warn("export-backs-blank", place)


def lines_of(piece: Piece, face: Group) -> dict[str, Shape]:
    """Its folds if it has any, and its cuts, as this face sees them."""
    cut = piece.cut_of(face) or Cut(rectangle(centred(*piece.size)))
    folds = {"Fold": Shape(cut.folds, stroke=_FOLD)} if cut.folds else {}
    return folds | {"Cut": Shape((*cut.slits, *cut.outline), stroke=_CUT)}


def is_rectangular(piece: Piece) -> bool:
    return not piece.cut or piece.cut.holds(centred(*piece.size).grown(-_CORNER), IDENTITY)
