"""Sheets of cards and other small pieces, with their backs on the other side, beside them to fold, or left off."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from playpress.base.diagnostics import Findings
from playpress.base.geometry import Bounds, Matrix, Outline, Size, centred, rectangle, transform, union
from playpress.base.languages import phrases
from playpress.base.settings import PrintSettings
from playpress.compose.scene import Group, Node, Page, Piece
from playpress.impose.frames import TOLERANCE
from playpress.impose.grid import Grid, cut_marks
from playpress.impose.outlines import outlined
from playpress.impose.packing import Plan, is_doubled, packed
from playpress.impose.sheets import Section, Sheet
from playpress.impose.small_print import SmallPrint


class CardImposer(Struct):
    settings: PrintSettings
    small_print: SmallPrint
    findings: Findings

    def sheets(self, section: Section) -> Iterator[Sheet]:
        if self.settings.backs != "none" and not any(piece.back for piece in section.pieces):
            self.findings.warn("cards-have-no-back", section.place, field="backs")
        pieces = [outlined(piece, section.has_lines) for piece in section.pieces]
        plans = packed(pieces, self.settings)
        for filler in section.fillers:
            pieces.append(outlined(filler, section.has_lines))
            if len(fuller := packed(pieces, self.settings)) > len(plans):
                break
            plans = fuller
        for number, plan in enumerate(plans, start=1):
            pieces = [piece for block in plan.blocks for piece in block.pieces]
            labels = {piece.label for piece in pieces}
            name = section.say(phrases.SHEET, number=number, count=len(plans))
            words = (labels.pop() if len(labels) == 1 else ""), name
            has_back = self.settings.backs == "duplex" and any(piece.back for piece in pieces)
            back = self._back(section, plan, words) if has_back else None
            yield replace(self._front(section, plan, words), back=back)

    def _front(self, section: Section, plan: Plan, words: tuple[str, ...]) -> Sheet:
        nodes: list[Node] = []
        placed, marks = [], []
        for block in plan.blocks:
            grid, is_folded = block.grid, is_doubled(block.pieces[0], self.settings)
            for slot, piece in enumerate(block.pieces):
                if is_folded:
                    nodes.append(_side_by_side(piece, grid, slot))
                else:
                    placed.append((piece, transform(*grid.centre(slot), _turn_in(grid, piece))))
                    nodes.append(_placed(piece, piece.front, placed[-1][1]))
            if section.has_lines and (is_folded or not block.pieces[0].cut):
                others = tuple(other.bounds for other in plan.blocks if other is not block)
                marks.append(cut_marks(grid, len(block.pieces), is_folded, plan.frame.room, others))
        folded = [block.pieces[0] for block in plan.blocks if is_doubled(block.pieces[0], self.settings)]
        is_shaped = any(piece.cut for piece in folded)
        how = section.say(phrases.FOLD_THEN_CUT if is_shaped else phrases.FOLD) if folded else ""
        footer = self.small_print.footer(section, (*words, how), plan.frame, scale_bar=True)
        front = Page(plan.frame.size, Group((*nodes, *marks, footer)), section.bookmark())
        return Sheet(front, placed=placed)

    def _back(self, section: Section, plan: Plan, words: tuple[str, ...]) -> Page:
        """Backs carry no cut marks: a drift of a millimetre would leave them on the cards."""
        behind, turn = plan.frame.to_back(self.settings), 180 * plan.frame.is_back_upside_down(self.settings)
        nodes: list[Node] = []
        for block in plan.blocks:
            grid = block.grid
            for slot, piece in enumerate(block.pieces):
                if piece.back:
                    box = centred(*grid.cell).through(transform(*grid.centre(slot))).through(behind)
                    self._check_margins(box, plan.frame.printable)
                    matrix = transform(*box.centre, turn - _turn_in(grid, piece))
                    nodes.append(_placed(piece, piece.back, matrix))
        frame = plan.frame.clear_of(union(block.bounds for block in plan.blocks).through(behind))
        footer = self.small_print.footer(
            section, (*words, section.say(phrases.CARD_BACKS)), frame, scale_bar=False
        )
        return Page(frame.size, Group((footer, *nodes)), section.bookmark())

    def _check_margins(self, back: Bounds, printable: Bounds) -> None:
        if not printable.holds(back, TOLERANCE):
            offset = "{:g},{:g}".format(*self.settings.back_offset)
            self.findings.warn("backs-in-margin", field="backs", offset=offset)


def _turn_in(grid: Grid, piece: Piece) -> int:
    return _turn(piece, grid.trim) if grid.points is None else 90 * grid.turned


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
