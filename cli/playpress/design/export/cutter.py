"""Writes sheets for a cutting machine: a PDF with registration marks, and an SVG of each sheet's lines."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass
from functools import cached_property

from msgspec import structs

from playpress.base.diagnostics import Findings, InputError
from playpress.base.geometry import Bounds, rectangle, transformed
from playpress.base.outbox import Outbox
from playpress.base.report import WrittenFile
from playpress.base.settings import PrintSettings
from playpress.compose import Composer
from playpress.compose.scene import Group, Page, Shape, Stroke
from playpress.design.export.target import Part, Target, lines_of
from playpress.impose import Imposer, Section, Sheet, pages_of
from playpress.text import Typesetter
from playpress.write.pdf import write_pdf
from playpress.write.svg import write_layers

# Silhouette's marks, as its Inkscape extension draws them. The square that two arms span stays clear.
_INSET, _SQUARE, _ARM, _GAP = 10, 5, 20, 2
_PEN = Stroke("#000000", 0.5, cap="butt", join="miter")


@dataclass(frozen=True)
class _BetweenMarks(PrintSettings):
    """The pieces keep to a band across the sheet, or else to one down it."""

    is_across: bool = True

    @cached_property
    def marked(self) -> Bounds:
        left, top, _, _ = PrintSettings(self.paper, self.margin).printable.grown(-0.3)
        (width, height), left, top = self.paper_size, max(left, _INSET), max(top, _INSET)
        return Bounds(left, top, width - left, height - top)

    @cached_property
    def printable(self) -> Bounds:
        left, top, right, bottom = self.marked
        x, y = (0, _ARM + _GAP) if self.is_across else (_ARM + _GAP, 0)
        return Bounds(left + x, top + y, right - x, bottom - y)


class Cutter(Target):
    title, bleed = "a cutter", 2
    choices, refusal = ("bleed", "backs"), "export-nothing-to-cut"

    @staticmethod
    def can_make(layout: Composer) -> bool:
        shaped = (piece.cut or "folds" in piece.settings.places for piece in layout.layout.pieces)
        return layout.printing["mode"] == "cards" or any(shaped)

    def accept(self, section: Section) -> Section:
        """Whatever has a shape is laid out as cards are."""
        if self.press.settings.backs == "fold":
            raise InputError("export-folded-backs", field="backs")
        printing = {**section.printing, "mode": "cards", "note": ""}
        section = structs.replace(section, printing=printing, has_lines=False)
        self._sheets(section)
        return section

    def write(self, parts: Sequence[Part], box: Outbox) -> Iterator[WrittenFile]:
        settings = _BetweenMarks(**asdict(self.press.settings))
        marks, size = _marks(settings.marked), settings.paper_size
        for part in parts:
            sheets, name = self._sheets(part.section), f"{part.stem}-{self.name}"
            # Each page is made anew without its bookmark, which may hold a player's name.
            marked = [
                Sheet(
                    Page(size, Group((each.front.content, *marks.values()))),
                    each.back and Page(size, each.back.content),
                )
                for each in sheets
            ]
            pages = pages_of(marked, settings.is_two_sided)
            sides = settings.flip if settings.is_two_sided else "one"
            content = write_pdf(pages, part.title, part.section.language, sides, progress=self.press.progress)
            yield WrittenFile(box.put(f"{name}.pdf", content), len(pages), len(sheets))
            for number, sheet in enumerate(sheets, start=1):
                lines = write_layers(size, {"Regmarks": marks, **_layers(sheet)})
                yield WrittenFile(box.put(f"{name}/sheet-{number:02}.svg", lines))

    def _sheets(self, section: Section) -> list[Sheet]:
        ways = []
        for is_across in (True, False):
            settings = _BetweenMarks(**asdict(self.press.settings), is_across=is_across)
            with suppress(InputError):
                ways.append(
                    list(Imposer(settings, Typesetter(), self.press.extents, Findings()).sheets(section))
                )
        if not ways:
            largest = max(section.pieces, key=lambda piece: max(piece.size))
            width, height = largest.bled_size
            raise InputError(
                "export-too-big-to-cut", largest.place, width=width, height=height, paper=settings.paper_name
            )
        return min(ways, key=len)


def _marks(area: Bounds) -> dict[str, Shape]:
    """By the ids that tell the extension where they are."""

    def corner(x: float, y: float, across: float) -> Shape:
        return Shape((("M", (x + across, y)), ("L", (x, y)), ("L", (x, y - across))), stroke=_PEN)

    square = rectangle(Bounds(area.left, area.top, area.left + _SQUARE, area.top + _SQUARE))
    return {
        "regmark-tl": Shape(square, _PEN.colour),
        "regmark-tr": corner(area.right, area.top, -_ARM),
        "regmark-bl": corner(area.left, area.bottom, _ARM),
    }


def _layers(sheet: Sheet) -> dict[str, dict[str, Shape]]:
    """Folds come first, while the pieces are still held by the sheet."""
    layers: dict[str, dict[str, Shape]] = {"Fold": {}, "Cut": {}}
    for number, (piece, matrix) in enumerate(sheet.placed, start=1):
        for name, shape in lines_of(piece, piece.front).items():
            layers[name][f"{name.lower()}-{number}"] = structs.replace(
                shape, outline=transformed(shape.outline, matrix)
            )
    return layers
