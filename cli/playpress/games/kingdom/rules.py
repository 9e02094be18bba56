"""The deck, the playmat's plan and the points, as a game's files give them."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, Self

from msgspec import Struct

from playpress.base.wording import Phrase, phrase
from playpress.games.kingdom.deal import read_ids, shuffled
from playpress.games.kingdom.deck import BONUS_KINDS, SPECIAL_KINDS
from playpress.games.values import MOST_TURNS, Values

_MOST_PLACES = 20
_MOST_STORIES = 50
_MOST_HOLES = 100
_MOST_POINTS = 10_000
_POINTS = (
    *("same_colour_towers", "most_symbol", "most_colour", "double", "bad_double", "all_doors"),
    *("shiny", "no_shiny_used", "no_shiny_left", "bonus_space", "no_wilds", "all_wilds"),
)
_PAIR_BONUS = re.compile(r"both_([1-9][0-9]?)_story")


class Card(Struct, frozen=True):
    kind: str
    colour: str | None = None
    symbol: str | None = None
    word: str | None = None


Turn = tuple[Card, Card]


class TowerPlan(Struct, frozen=True):
    """A tower's windows are all the same colour or all different, and likewise for symbols."""

    stories: int
    same_colour: bool
    same_symbol: bool
    points: int


class DoorPlan(Struct, frozen=True):
    colours: tuple[str, ...]
    points: int


class KingdomRules(Struct, frozen=True):
    colours: tuple[str, ...]
    symbols: tuple[str, ...]
    cards: tuple[Card, ...]
    ids: tuple[str, ...]
    towers: tuple[TowerPlan, ...]
    doors: tuple[DoorPlan, ...]
    shiny_holes: int
    points: Mapping[str, int]
    # The names in `points` that reward finishing every tower of one height, and that height.
    pair_bonuses: Mapping[str, int]
    finish_within: int

    @classmethod
    def from_values(cls, values: Mapping[str, Any]) -> Self:
        """The rules in the evaluated `let` and `data` of a `game.yaml`."""
        given = Values(values)
        colours = given.names("colours")
        cards = tuple(_read_card(row, colours) for row in given.rows("cards"))
        points = given.group("points")
        pairs = {key: int(found[1]) for key in points.values if (found := _PAIR_BONUS.fullmatch(str(key)))}
        points.only(*pairs, *_POINTS)
        return cls(
            colours=colours,
            symbols=tuple(dict.fromkeys(card.symbol for card in cards if card.symbol)),
            cards=cards,
            ids=read_ids(given),
            towers=tuple(map(_read_tower, given.rows("towers", least=1, most=_MOST_PLACES))),
            doors=tuple(
                DoorPlan(row.names("colours", colours), _read_points(row, "points"))
                for row in given.rows("doors", most=_MOST_PLACES)
            ),
            shiny_holes=given.whole("shiny_holes", 0, _MOST_HOLES),
            points={key: _read_points(points, key) for key in (*pairs, *_POINTS)},
            pair_bonuses=pairs,
            finish_within=given.whole("finish_within", 1, MOST_TURNS),
        )

    def why_endless(self) -> Phrase | None:
        """Why nobody can ever fill the towers, with the cure, if that is plain without playing."""
        windows, turns = sum(plan.stories for plan in self.towers), len(self.cards) // 2
        if turns < windows:
            return phrase("add-cards", turns=turns, windows=windows)
        for number, plan in enumerate(self.towers, 1):
            if not plan.same_colour and plan.stories > len(self.colours):
                return phrase(
                    "shorten-the-tower", colours=len(self.colours), number=number, stories=plan.stories
                )
        return None

    def deal(self, code: str) -> list[Turn]:
        dealt = [self.cards[position] for position in shuffled(self.ids, code)]
        return list(zip(dealt[::2], dealt[1::2], strict=True))


def _read_points(row: Values, key: str) -> int:
    return row.whole(key, -_MOST_POINTS, _MOST_POINTS)


def _read_card(row: Values, colours: Sequence[str]) -> Card:
    kind = row.choice("kind", ("spell", *SPECIAL_KINDS))
    if kind == "spell":
        return Card(kind, row.choice("colour", colours), row.text("symbol"), row.text("word"))
    return Card(kind, row.choice("colour", colours) if kind in BONUS_KINDS else None)


def _read_tower(row: Values) -> TowerPlan:
    return TowerPlan(
        stories=row.whole("stories", 1, _MOST_STORIES),
        same_colour=row.choice("colours", ("same", "different")) == "same",
        same_symbol=row.choice("symbols", ("same", "different")) == "same",
        points=_read_points(row, "points"),
    )
