"""The board and deck, as a game's files give them, and the faults that show without playing."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from playpress.base.diagnostics import Diagnostic, InputError, warning
from playpress.base.wording import did_you_mean
from playpress.games.values import MOST_TURNS, Values

_MOST_PAWNS = 20
_MOST_SEATS = 20
_MOST_SPACES = 10_000
_LARGEST_NUMBER = 1_000_000

# What a card and a space can have in common: a colour or a number.
Mark = str | int


@dataclass(frozen=True, slots=True)
class Space:
    colour: str
    number: int | None = None


@dataclass(frozen=True, slots=True)
class Card:
    marks: tuple[Mark, ...]
    splats: bool = False


@dataclass(frozen=True, slots=True)
class Seat:
    colour: str
    start: int
    lane: tuple[Space, ...]


@dataclass(frozen=True, slots=True)
class Route:
    """One seat's way from START, in steps from 0: once round the ring, up its lane, then HOME."""

    # The number of the space at each step. The ring's spaces are numbered first, and shared by all routes.
    cells: tuple[int, ...]
    steps_with: Mapping[Mark, list[int]]

    @property
    def home(self) -> int:
        return len(self.cells) - 1


@dataclass(frozen=True)
class KersplattRules:
    seats: tuple[Seat, ...]
    ring: tuple[Space, ...]
    cards: tuple[Card, ...]
    pawns: int
    younger_pawns: int
    pawns_to_win: int
    finish_within: int

    @classmethod
    def from_values(cls, values: Mapping[str, Any]) -> Self:
        """The rules in the evaluated `let` and `data` of a `game.yaml`."""
        given = Values(values)
        ring, seats = read_board(given)
        spaces = (*ring, *(space for seat in seats for space in seat.lane))
        colours = dict.fromkeys([seat.colour for seat in seats] + [space.colour for space in spaces])
        return cls(
            seats=seats,
            ring=ring,
            cards=tuple(_read_card(row, colours) for row in given.rows("cards", least=1)),
            pawns=given.whole("pawns", 1, _MOST_PAWNS),
            younger_pawns=given.whole("younger_pawns", 1, _MOST_PAWNS),
            pawns_to_win=given.whole("pawns_to_win", 1, _MOST_PAWNS),
            finish_within=given.whole("finish_within", 1, MOST_TURNS),
        )

    @cached_property
    def routes(self) -> tuple[Route, ...]:
        routes = []
        next_cell = lap = len(self.ring)
        for seat in self.seats:
            shared = [(seat.start + step) % lap for step in range(lap)]
            private = (*seat.lane, Space(seat.colour))
            steps_with: dict[Mark, list[int]] = {}
            for step, space in enumerate((*(self.ring[cell] for cell in shared), *private)):
                steps_with.setdefault(space.colour, []).append(step)
                if space.number is not None:
                    steps_with.setdefault(space.number, []).append(step)
            routes.append(Route((*shared, *range(next_cell, next_cell + len(private))), steps_with))
            next_cell += len(private)
        return tuple(routes)

    def seating(self, players: int, first: int = 0) -> tuple[int, ...]:
        """The seats taken, in turn order from `first`, spread evenly: two players sit opposite."""
        count = len(self.seats)
        return tuple((first + turn * count // players) % count for turn in range(players))


def read_board(given: Values) -> tuple[tuple[Space, ...], tuple[Seat, ...]]:
    ring = tuple(map(_read_space, given.rows("track", least=1, most=_MOST_SPACES)))
    return ring, _read_seats(given, len(ring))


def _read_space(row: Values) -> Space:
    number = None if row.is_blank("number") else row.whole("number", 0, _LARGEST_NUMBER)
    return Space(row.text("colour"), number)


def _read_seats(given: Values, lap: int) -> tuple[Seat, ...]:
    starts: dict[str, int] = {}
    for row in given.rows("seats", least=2, most=_MOST_SEATS):
        if (colour := row.text("colour")) in starts:
            raise InputError("seats-share-a-colour", row.place, value=colour)
        starts[colour] = row.whole("start", 0, lap - 1)
    lanes: dict[str, list[Space]] = {colour: [] for colour in starts}
    for row in given.rows("lanes", most=_MOST_SPACES):
        lanes[row.choice("seat", lanes)].append(_read_space(row))
    return tuple(Seat(colour, start, tuple(lanes[colour])) for colour, start in starts.items())


def _read_card(row: Values, colours: Collection[str]) -> Card:
    kind = row.choice("kind", ("number", "choice", "kersplatt"))
    marks: list[Mark] = [row.choice("colour", colours)]
    for column, owner in (("number", "number"), ("colour2", "choice")):
        if kind != owner and not row.is_blank(column):
            raise InputError("card-has-no-column", row.place, kind=kind, value=column, owner=owner)
    if kind == "number":
        marks.append(row.whole("number", 0, _LARGEST_NUMBER))
    elif kind == "choice":
        marks.append(row.choice("colour2", colours))
    return Card(tuple(marks), splats=kind == "kersplatt")


def seats_without_cards(rules: KersplattRules) -> list[str]:
    """The seats whose colour is on no card, and so whose pawns cannot reach HOME."""
    marks = {mark for card in rules.cards for mark in card.marks}
    return [seat.colour for seat in rules.seats if seat.colour not in marks]


def mismatches(rules: KersplattRules) -> Iterator[Diagnostic]:
    """Colours and numbers that are on only one of the board and the deck."""
    on_cards = dict.fromkeys(mark for card in rules.cards for mark in card.marks)
    on_board = dict.fromkeys(mark for route in rules.routes for mark in route.steps_with)
    stuck = seats_without_cards(rules)
    for colour in stuck:
        yield warning("seat-cannot-win", value=colour)
    card_colours = [mark for mark in on_cards if isinstance(mark, str)]
    for mark in on_board:
        if isinstance(mark, str) and mark not in on_cards and mark not in stuck:
            yield warning("space-has-no-card", hint=did_you_mean(mark, card_colours), value=mark)
    if missing := [str(mark) for mark in on_cards if mark not in on_board]:
        yield warning("cards-have-no-space", value=missing)
