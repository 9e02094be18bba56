"""Shares pieces out between as few sheets as it can, in blocks that straight cuts can part."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from itertools import product

from msgspec import Struct
from msgspec.structs import replace

from playpress.base.diagnostics import InputError
from playpress.base.geometry import Bounds, Size, transform, union
from playpress.base.settings import PrintSettings
from playpress.compose.scene import Piece
from playpress.impose.frames import TOLERANCE, Frame, frames, what_would_fit
from playpress.impose.grid import Grid

# How many of the latest offcuts are tried, which keeps thousands of sizes quick.
_OFFCUTS_KEPT = 40


class Block(Struct, frozen=True, dict=True):
    grid: Grid
    pieces: Sequence[Piece]

    @cached_property
    def bounds(self) -> Bounds:
        return self.grid.bounds_of(len(self.pieces))


class Plan(Struct, frozen=True):
    """What lies on one sheet."""

    frame: Frame
    blocks: list[Block]


class _Kind(Struct, frozen=True, dict=True):
    """Pieces that can share a grid. `fullest` is the one that puts most of them on a sheet, in `frame`."""

    pieces: Sequence[Piece]
    ways: Sequence[Grid]
    frame: Frame
    fullest: Grid

    @cached_property
    def members(self) -> set[Piece]:
        return set(self.pieces)


def packed(pieces: Sequence[Piece], settings: PrintSettings) -> list[Plan]:
    """Each size has sheets of its own, unless sharing saves paper."""
    kinds = _kinds(pieces, settings, may_nest=settings.backs != "fold")
    options = [_apart(kinds)]
    if len(kinds) > 1:
        by_area = sorted(kinds, key=lambda kind: -kind.fullest.cell[0] * kind.fullest.cell[1])
        by_length = sorted(kinds, key=lambda kind: -max(kind.fullest.cell))
        options += [_shared(*way) for way in product((by_area, by_length), (False, True), (False, True))]
    if any(kind.fullest.points is not None for kind in kinds):
        with suppress(InputError):
            options.append(_apart(_kinds(pieces, settings, may_nest=False)))
    return min(options, key=len)


def is_doubled(piece: Piece, settings: PrintSettings) -> bool:
    """Whether it has room beside it for a back to fold over. A die or a standee folds in its own way."""
    return settings.backs == "fold" and bool(piece.back or not (piece.cut and piece.cut.folds))


def _kinds(pieces: Sequence[Piece], settings: PrintSettings, may_nest: bool) -> list[_Kind]:
    alike: dict[object, list[Piece]] = {}
    for piece in pieces:
        hexagon = may_nest and piece.cut and piece.cut.hexagon
        kind = hexagon or (_either_way_up(piece.size), piece.cut is None, is_doubled(piece, settings))
        alike.setdefault(kind, []).append(piece)
    return [_kind(each, settings, may_nest) for each in alike.values()]


@lru_cache(maxsize=64)
def _either_way_up(size: Size) -> tuple[float, ...]:
    """Rounded, since 3.5 in is not quite 88.9 to a computer."""
    return tuple(sorted(round(side, 3) for side in size))


def _kind(pieces: Sequence[Piece], settings: PrintSettings, may_nest: bool) -> _Kind:
    """Pieces are turned only if more fit that way."""
    piece, is_folded = pieces[0], is_doubled(pieces[0], settings)
    sizes = dict.fromkeys(each.size for each in pieces)
    shapes: list[tuple[Size, int | None]] = [((w * (1 + is_folded), h), None) for w, h in sizes]
    if may_nest and piece.cut and piece.cut.hexagon:
        shapes = [piece.cut.hexagon]
    upright = [Grid(settings.printable, size, piece.bleed, points) for size, points in shapes]
    ways = [way for grid in upright for way in (grid, grid.on_its_side())]
    options = ((frame, replace(way, room=frame.room)) for way in ways for frame in frames(settings))
    frame, grid = max(options, key=lambda option: option[1].capacity)
    if not grid.capacity:
        raise InputError(
            "folded-card-does-not-fit" if is_folded else "card-does-not-fit",
            piece.place,
            field="paper",
            width=ways[0].cell[0],
            height=ways[0].cell[1],
            paper=settings.paper_name,
            advice=what_would_fit(ways[0].cell, settings),
        )
    return _Kind(pieces, ways, frame, _centred([grid], grid.bounds_of(grid.capacity), frame)[0])


def _centred(grids: Sequence[Grid], bounds: Bounds, frame: Frame) -> list[Grid]:
    x, y = frame.centre_for((bounds.width, bounds.height))
    shift = transform(x - bounds.centre[0], y - bounds.centre[1])
    return [replace(grid, room=grid.room.through(shift)) for grid in grids]


def _apart(kinds: Sequence[_Kind]) -> list[Plan]:
    return [
        Plan(kind.frame, [Block(kind.fullest, kind.pieces[at : at + kind.fullest.capacity])])
        for kind in kinds
        for at in range(0, len(kind.pieces), kind.fullest.capacity)
    ]


def _shared(kinds: Sequence[_Kind], small_first: bool, cuts_down: bool) -> list[Plan]:
    """Each kind fills what the kinds before it left over, and then takes new sheets."""
    sheets: list[tuple[_Kind, Plan]] = []
    offcuts: list[tuple[Plan, Bounds]] = []
    for kind in kinds:
        waiting = sorted(offcuts, key=lambda each: each[1].width * each[1].height, reverse=small_first)
        offcuts, done = [], 0
        while done < len(kind.pieces):
            if not waiting:
                sheets.append((kind, Plan(kind.frame, [])))
            plan, room = waiting.pop() if waiting else (sheets[-1][1], kind.frame.room)
            if block := _block(kind, done, room):
                plan.blocks.append(block)
                done += len(block.pieces)
                waiting += [(plan, rest) for rest in _offcuts(room, block.bounds, cuts_down)]
            else:
                offcuts.append((plan, room))
        offcuts = (offcuts + waiting)[-_OFFCUTS_KEPT:]
    return [_tidied(kind, plan) for kind, plan in sheets]


def _block(kind: _Kind, done: int, room: Bounds) -> Block | None:
    """Whole rows, or one short one, so that what is left of the room is two rectangles."""
    left = len(kind.pieces) - done
    width, height = room.width + TOLERANCE, room.height + TOLERANCE
    grids = [replace(way, room=room) for way in kind.ways if way.cell[0] <= width and way.cell[1] <= height]
    if not grids:
        return None
    grid = max(grids, key=lambda grid: (min(grid.capacity, left), -grid.bounds_of(left).bottom))
    count = min(grid.capacity, left)
    if count > grid.columns and grid.points is None:
        count -= count % grid.columns
    return Block(grid, kind.pieces[done : done + count])


def _offcuts(room: Bounds, used: Bounds, cuts_down: bool) -> Iterator[Bounds]:
    """What is beside a block and what is below it, when the first cut runs across the room or down it."""
    beside = Bounds(used.right, room.top, room.right, room.bottom if cuts_down else used.bottom)
    below = Bounds(room.left, used.bottom, used.right if cuts_down else room.right, room.bottom)
    return (rest for rest in (beside, below) if min(rest.width, rest.height) > 1)


def _tidied(first: _Kind, plan: Plan) -> Plan:
    """A sheet that nothing else joined is a plain grid. Any other has its blocks in the middle."""
    pieces = [piece for block in plan.blocks for piece in block.pieces]
    if len(pieces) <= first.fullest.capacity and pieces[-1] in first.members:
        return Plan(plan.frame, [Block(first.fullest, pieces)])
    grids = _centred([block.grid for block in plan.blocks], union(b.bounds for b in plan.blocks), plan.frame)
    return Plan(
        plan.frame, [Block(grid, block.pieces) for grid, block in zip(grids, plan.blocks, strict=True)]
    )
