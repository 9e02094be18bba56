"""How a job is to be printed (paper, ink, backs), and where and how it is written."""

import math
import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal, get_args

from playpress.base.diagnostics import InputError, in_field
from playpress.base.geometry import CARD_SIZES, MM_PER_INCH, PAPERS, Bounds, Point, Size
from playpress.base.languages import Message, phrases, tags
from playpress.base.region import local_paper
from playpress.base.wording import Field, did_you_mean

Ink = Literal["colour", "saver", "mono"]
Backs = Literal["none", "duplex", "fold"]
Flip = Literal["long", "short"]
Format = Literal["pdf", "svg", "png"]

# What common inkjets cannot reach, at the long and at the short edges.
SIDE_MARGIN, END_MARGIN = 6.35, 12.7
# The strip, inside the margins, that each sheet keeps for its footer.
FOOTER_HEIGHT = 4.5
LONGEST_LABEL = 30

_PAPER_SIZE = re.compile(r"(\d+(?:\.\d+)?)\s*(?:mm|cm|in)?\s*[x×]\s*(\d+(?:\.\d+)?)\s*(mm|cm|in)?", re.ASCII)
_UNITS = {None: 1, "mm": 1, "cm": 10, "in": MM_PER_INCH}


@dataclass(frozen=True)
class PrintSettings:
    """Lengths are mm. `paper` is a name or "WxH"; `back_offset` is right and down, seen from the back.

    With no `language`, it is the English that is usual here.
    """

    paper: str = field(default_factory=local_paper)
    margin: float | None = None
    ink: Ink = "colour"
    backs: Backs = "none"
    flip: Flip = "long"
    back_offset: Point = (0, 0)
    two_sided: bool = False
    bleed: float = 0
    card_size: str | None = None
    label: str = ""
    language: str | None = None
    draft: bool = False
    booklet: bool = False

    def __post_init__(self) -> None:
        for name, choices in (("ink", Ink), ("backs", Backs), ("flip", Flip)):
            check_choice(name, getattr(self, name), get_args(choices))
        if self.card_size is not None:
            check_choice("card_size", self.card_size, tuple(CARD_SIZES))
        if len(self.label) > LONGEST_LABEL:
            raise InputError("label-too-long", field="label", value=self.label, most=LONGEST_LABEL)
        if self.language is not None:
            with in_field("language"):
                object.__setattr__(self, "language", tags.read_tag(self.language))
        _check_range("bleed", self.bleed, 0, 25)
        for shift in self.back_offset:
            _check_range("back_offset", shift, -25, 25)
        _check_range("margin", self.margin or 0, 0, math.floor(self.paper_size[0] / 2) - 15)

    @cached_property
    def paper_size(self) -> Size:
        return read_paper(self.paper)

    @property
    def paper_name(self) -> str:
        name = self.paper.strip().lower()
        return name.capitalize() if name in PAPERS else "{:g} x {:g} mm".format(*self.paper_size)

    @property
    def is_two_sided(self) -> bool:
        return self.two_sided or self.booklet or self.backs == "duplex"

    @property
    def sides(self) -> str:
        return self.sides_phrase.text

    @property
    def sides_phrase(self) -> Message:
        return phrases.TWO_SIDED[self.flip] if self.is_two_sided else phrases.ONE_SIDED

    @cached_property
    def printable(self) -> Bounds:
        """The part of an upright sheet that is inside the margins."""
        side, end = (SIDE_MARGIN, END_MARGIN) if self.margin is None else (self.margin, self.margin)
        width, height = self.paper_size
        return Bounds(side, end, width - side, height - end)


@dataclass(frozen=True)
class Output:
    """`dpi` is that of PNG files, and the finest that pictures are kept in the other formats.

    `force` replaces a file that is in the way, even if playpress did not write it.
    """

    folder: Path | str = "output"
    format: Format = "pdf"
    dpi: int = 300
    force: bool = False

    def __post_init__(self) -> None:
        check_choice("format", self.format, get_args(Format))
        if not 10 <= self.dpi <= 2400:
            raise InputError("dpi-out-of-range", field="dpi", value=str(self.dpi))


def read_paper(paper: str) -> Size:
    """A paper's size, upright."""
    name = paper.strip().lower()
    if name in PAPERS:
        return PAPERS[name]
    if not (size := _PAPER_SIZE.fullmatch(name)):
        raise InputError("no-such-paper", field="paper", value=paper, nearest=did_you_mean(name, PAPERS))
    width, height = sorted(round(float(side) * _UNITS[size[3]], 3) for side in size.groups()[:2])
    if width < 60 or height > 5000:
        raise InputError("paper-out-of-range", field="paper", width=width, height=height)
    return width, height


def check_choice(name: str, value: str, choices: tuple[str, ...]) -> None:
    if value not in choices:
        hint = did_you_mean(value, choices)
        raise InputError("not-a-choice", hint=hint, field=name, choice=Field(name), value=value)


def _check_range(name: str, value: float, least: float, most: float) -> None:
    if not least <= value <= most:
        raise InputError(
            "length-out-of-range", field=name, choice=Field(name), value=value, least=least, most=most
        )
