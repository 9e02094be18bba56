"""What every target of an export has in common."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from msgspec import Struct

from playpress.base.geometry import IDENTITY, centred, rectangle
from playpress.base.outbox import Outbox
from playpress.base.report import WrittenFile
from playpress.compose import Composer
from playpress.compose.cuts import Cut
from playpress.compose.preflight import FaultLog
from playpress.compose.scene import Group, Piece, Shape, Stroke
from playpress.impose import Section
from playpress.kit.press import Press
from playpress.write.pdf_press import Profile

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


class Target(Struct):
    """`choices` names the optional settings that it uses, and `refusal` is the problem with a layout that it cannot make."""

    name: str
    press: Press
    profile: Profile | None
    base_url: str | None

    title: ClassVar[str]
    refusal: ClassVar[str]
    choices: ClassVar[tuple[str, ...]] = ()
    bleed: ClassVar[float] = 0

    @staticmethod
    def can_make(layout: Composer) -> bool:
        """As far as can be told before drawing it."""
        return True

    def accept(self, section: Section) -> Section:
        """The section as it is to be written. An `InputError` says why it must be left out."""
        raise NotImplementedError

    def write(self, parts: Sequence[Part], box: Outbox) -> Iterable[WrittenFile]:
        raise NotImplementedError

    def check_quality(self, pieces: Iterable[Piece]) -> None:
        """Warn of what would spoil a paid print."""
        FaultLog(self.press.findings).check_quality(pieces, self.press.extents)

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
