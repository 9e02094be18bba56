"""Sheets of cards, with their backs on the other side, beside them to fold, or left off."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from msgspec import Struct

from playpress.base.diagnostics import Findings, InputError
from playpress.base.geometry import Bounds, Matrix, Outline, Size, centred, rectangle, transform
from playpress.base.languages import phrases
from playpress.base.settings import PrintSettings
from playpress.compose.scene import Group, Node, Page, Piece
from playpress.impose.frames import TOLERANCE, what_would_fit
from playpress.impose.grid import Grid, best_grid, cut_marks
from playpress.impose.outlines import outlined
from playpress.impose.sheets import Section, Sheet
from playpress.impose.small_print import SmallPrint


class CardImposer(Struct):
    settings: PrintSettings
    small_print: SmallPrint
    findings: Findings

    def sheets(self, section: Section) -> Iterator[Sheet]:
        if self.settings.backs != "none" and not any(piece.back for piece in section.pieces):
            self.findings.warn("cards-have-no-back", section.place, field="backs")
        by_size: dict[object, list[Piece]] = {}
        for piece in map(outlined, section.pieces):
            by_size.setdefault((_either_way_up(piece.size), piece.cut is None), []).append(piece)
        batches = []
        for pieces in by_size.values():
            grid = self._grid(pieces)
            batches += [
                (grid, pieces[at : at + grid.capacity]) for at in range(0, len(pieces), grid.capacity)
            ]
        for number, (grid, pieces) in enumerate(batches, start=1):
            labels = {piece.label for piece in pieces}
            name = section.say(phrases.SHEET, number=number, count=len(batches))
            words = (labels.pop() if len(labels) == 1 else ""), name
            front = self._front(section, grid, pieces, words)
            has_back = self.settings.backs == "duplex" and any(piece.back for piece in pieces)
            yield Sheet(front, self._back(section, grid, pieces, words) if has_back else None)

    def _grid(self, pieces: Sequence[Piece]) -> Grid:
        """For cards of one size. If some are wide and some tall, it is made for those that pack better."""
        is_folded = self.settings.backs == "fold"
        piece, sides = pieces[0], 2 if is_folded else 1
        sizes = [(width * sides, height) for width, height in dict.fromkeys(each.size for each in pieces)]
        grids = (best_grid(size, piece.bleed, self.settings) for size in sizes)
        grid = max(grids, key=lambda grid: grid.capacity)
        if not grid.capacity:
            width, height = sizes[0]
            needed = width + 2 * piece.bleed, height + 2 * piece.bleed
            raise InputError(
                "folded-card-does-not-fit" if is_folded else "card-does-not-fit",
                piece.place,
                field="paper",
                width=needed[0],
                height=needed[1],
                paper=self.settings.paper_name,
                advice=what_would_fit(needed, self.settings),
            )
        return grid

    def _front(self, section: Section, grid: Grid, pieces: Sequence[Piece], words: tuple[str, ...]) -> Page:
        is_folded = self.settings.backs == "fold"
        nodes: list[Node] = []
        for slot, piece in enumerate(pieces):
            if is_folded:
                nodes.append(_side_by_side(piece, grid, slot))
            else:
                matrix = transform(*grid.centre(slot), _turn(piece, grid.trim))
                nodes.append(_placed(piece, piece.front, matrix))
        is_shaped = pieces[0].cut is not None
        how = section.say(phrases.FOLD_THEN_CUT if is_shaped else phrases.FOLD) if is_folded else ""
        footer = self.small_print.footer(section, (*words, how), grid.frame, scale_bar=True)
        marks = cut_marks(grid, len(pieces), is_folded) if is_folded or not is_shaped else Group(())
        return Page(grid.frame.size, Group((*nodes, marks, footer)), section.bookmark())

    def _back(self, section: Section, grid: Grid, pieces: Sequence[Piece], words: tuple[str, ...]) -> Page:
        """Backs carry no cut marks: a drift of a millimetre would leave them on the cards."""
        (width, height), (dx, dy) = grid.frame.size, self.settings.back_offset
        on_long_edge = self.settings.flip == "long"
        behind: Matrix = (-1, 0, 0, 1, width + dx, dy) if on_long_edge else (1, 0, 0, -1, dx, height + dy)
        nodes: list[Node] = []
        for slot, piece in enumerate(pieces):
            if piece.back:
                x, y = grid.centre(slot)
                box = centred(*grid.cell).through(transform(x, y)).through(behind)
                self._check_margins(box, grid.frame.printable)
                degrees = (0 if on_long_edge else 180) - _turn(piece, grid.trim)
                nodes.append(_placed(piece, piece.back, transform(*box.centre, degrees)))
        frame = grid.frame.clear_of(grid.bounds.through(behind))
        footer = self.small_print.footer(
            section, (*words, section.say(phrases.CARD_BACKS)), frame, scale_bar=False
        )
        return Page(frame.size, Group((footer, *nodes)), section.bookmark())

    def _check_margins(self, back: Bounds, printable: Bounds) -> None:
        if not printable.holds(back, TOLERANCE):
            offset = "{:g},{:g}".format(*self.settings.back_offset)
            self.findings.warn("backs-in-margin", field="backs", offset=offset)


@lru_cache(maxsize=64)
def _either_way_up(size: Size) -> tuple[float, ...]:
    """Rounded, since 3.5 in is not quite 88.9 to a computer."""
    return tuple(sorted(round(side, 3) for side in size))


def _turn(piece: Piece, space: Size) -> int:
    """The degrees that lay a card's front in a space of its size. Its back turns the other way."""
    return 90 * (abs(piece.size[0] - space[0]) > abs(piece.size[0] - space[1]))


def _placed(piece: Piece, face: Group, matrix: Matrix) -> Group:
    return Group((face,), matrix, _edge(piece.size, piece.bleed))


@lru_cache(maxsize=64)
def _edge(size: Size, bleed: float) -> Outline:
    return rectangle(centred(*size).grown(bleed))


def _side_by_side(piece: Piece, grid: Grid, slot: int) -> Group:
    """The front and back meet at the fold, with bleed only round the outside."""
    width, height = grid.trim[::-1] if grid.turned else grid.trim
    half, turn = width / 4, _turn(piece, (width / 2, height))
    box = centred(width / 2, height).grown(piece.bleed)
    sides = (piece.front, -1, box._replace(right=half)), (piece.back, 1, box._replace(left=-half))
    faces = tuple(
        Group(
            (face,),
            transform(side * half, 0, -side * turn),
            rectangle(clip.through(transform(0, 0, side * turn))),
        )
        for face, side, clip in sides
        if face
    )
    return Group(faces, transform(*grid.centre(slot), 90 * grid.turned))
