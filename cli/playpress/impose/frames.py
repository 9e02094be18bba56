"""The ways to share a sheet's printable area between the pieces and the footer."""

from collections.abc import Callable
from functools import cached_property
from typing import Literal

from msgspec import Struct

from playpress.base.geometry import PAPERS, Bounds, Matrix, Point, Size, transform
from playpress.base.region import local_paper
from playpress.base.settings import FOOTER_HEIGHT, PrintSettings
from playpress.base.wording import Phrase, phrase

Edge = Literal["bottom", "right", "top", "left"]
_OPPOSITE: dict[Edge, Edge] = {"bottom": "top", "right": "left"}

# Letter takes eight poker cards with nothing to spare, so fitting must forgive rounding.
TOLERANCE = 0.05


class Frame(Struct, frozen=True, dict=True):
    size: Size
    printable: Bounds
    footer_edge: Edge

    @cached_property
    def room(self) -> Bounds:
        edge = self.footer_edge
        inward = FOOTER_HEIGHT if edge in ("top", "left") else -FOOTER_HEIGHT
        return self.printable._replace(**{edge: getattr(self.printable, edge) + inward})

    @property
    def footer_length(self) -> float:
        return self.printable.width if self.footer_edge in ("top", "bottom") else self.printable.height

    @cached_property
    def footer_matrix(self) -> Matrix:
        """From the footer's own coordinates, where (0, 0) is its left end on the margin and y is outward."""
        left, top, right, bottom = self.printable
        corners = {
            "bottom": (left, bottom, 0),
            "right": (right, bottom, -90),
            "top": (right, top, 180),
            "left": (left, top, 90),
        }
        return transform(*corners[self.footer_edge])

    def holds(self, size: Size) -> bool:
        return size[0] <= self.room.width + TOLERANCE and size[1] <= self.room.height + TOLERANCE

    def centre_for(self, size: Size) -> Point:
        """As near the middle of the sheet as the footer allows, which keeps backs clear of the margins."""
        (x, y), room = self.printable.centre, self.room
        return min(x, room.right - size[0] / 2), min(y, room.bottom - size[1] / 2)

    def to_back(self, settings: PrintSettings) -> Matrix:
        """From a point on the front of the sheet to the one behind it on the back."""
        (width, height), (dx, dy) = self.size, settings.back_offset
        if width > height:
            # The offset was measured on an upright sheet, and a landscape page is printed turned to the left.
            dx, dy = -dy, dx
        if self.is_back_upside_down(settings):
            return 1, 0, 0, -1, dx, height + dy
        return -1, 0, 0, 1, width + dx, dy

    def is_back_upside_down(self, settings: PrintSettings) -> bool:
        return (self.size[0] > self.size[1]) == (settings.flip == "long")

    def clear_of(self, pieces: Bounds) -> "Frame":
        """For a back, whose pieces are mirrored: the footer moves to the opposite edge if they leave it no room."""
        opposite = _OPPOSITE[self.footer_edge]
        own, other = (
            abs(getattr(self.printable, e) - getattr(pieces, e)) for e in (self.footer_edge, opposite)
        )
        return (
            self
            if own >= min(other, FOOTER_HEIGHT) - TOLERANCE
            else Frame(self.size, self.printable, opposite)
        )


def frames(settings: PrintSettings, landscape: bool = False) -> list[Frame]:
    """The footer along the bottom, then up the side; the other way round if the bottom is very short."""
    size, printable = settings.paper_size, settings.printable
    if landscape:
        size, printable = (
            (size[1], size[0]),
            Bounds(printable.top, printable.left, printable.bottom, printable.right),
        )
    both = [Frame(size, printable, "bottom"), Frame(size, printable, "right")]
    return both if printable.width >= min(150, printable.height) else both[::-1]


def all_frames(settings: PrintSettings, landscape_first: bool) -> list[Frame]:
    return frames(settings, landscape_first) + frames(settings, not landscape_first)


def what_would_fit(size: Size, settings: PrintSettings) -> Phrase:
    """A hint for a piece that is too big for one sheet."""
    room = max((frame.room for frame in frames(settings)), key=lambda room: room.width)
    advice = paper_that_serves(settings, lambda frame: frame.holds(size)) or phrase("tile-it")
    return phrase("room-on-paper", width=round(room.width, 1), height=round(room.height, 1), advice=advice)


def paper_that_serves(settings: PrintSettings, serves: Callable[[Frame], bool]) -> Phrase | None:
    """The least change that would do: the usual margins, then the usual paper, then the smallest."""
    by_area = sorted(PAPERS, key=lambda name: PAPERS[name][0] * PAPERS[name][1])
    for paper in (settings.paper, local_paper(), *by_area):
        if any(map(serves, all_frames(PrintSettings(paper), landscape_first=False))):
            if paper == settings.paper:
                return None if settings.margin is None else phrase("fits-with-margin")
            return phrase(
                "fits-with-paper" if settings.margin is None else "fits-with-paper-and-margin", paper=paper
            )
    return None
