"""The score chart, and who wins."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import reduce
from operator import or_
from typing import Self

from msgspec import Struct

from playpress.games.kingdom.playmat import Playmat

# Each line of the chart, by name, with its points.
Score = dict[str, int]


class Tally(Struct, frozen=True):
    """What players compare for the "mosts"."""

    symbols: Mapping[str, int]
    colours: Mapping[str, int]
    doubles: int

    @classmethod
    def of(cls, playmat: Playmat) -> Self:
        """Counts what is on the paper, where a door shows its symbol once."""
        windows = [window for tower in playmat.towers for window in tower.showing]
        symbols = [window.symbol for window in windows] + [door.symbol for door in playmat.doors]
        colours = [window.colour for window in windows]
        colours += [colour for door in playmat.doors for colour in door.filled]
        colours += [space.colour for space in playmat.bonus_spaces if space.colour]
        return cls(Counter(filter(None, symbols)), Counter(colours), len(playmat.circled))

    @classmethod
    def best(cls, tallies: Sequence[Self]) -> Self:
        """The highest count of each thing."""
        return cls(
            reduce(or_, (Counter(tally.symbols) for tally in tallies)),
            reduce(or_, (Counter(tally.colours) for tally in tallies)),
            max(tally.doubles for tally in tallies),
        )


def score(playmat: Playmat, rivals: Tally) -> Score:
    """One playmat's chart, against the highest counts at the table."""
    rules, points, own = playmat.rules, playmat.rules.points, Tally.of(playmat)
    finished = [tower for tower in playmat.towers if not tower.empty]
    tower_colours = [
        tower.showing[0].colour for tower in finished if tower.plan.same_colour and tower.showing
    ]
    words = Counter(window.word for tower in playmat.towers for window in tower.windows if window.word)
    bonuses = sum(space.tower.suits(space.colour) for space in playmat.bonus_spaces if space.colour)
    doubles = own.doubles * points["double"]
    return {
        "towers": sum(tower.plan.points for tower in finished),
        **{name: points[name] * _has_pair(playmat, stories) for name, stories in rules.pair_bonuses.items()},
        "same_colour_towers": points["same_colour_towers"] * (len(set(tower_colours)) < len(tower_colours)),
        "most_symbols": points["most_symbol"] * _mosts(own.symbols, rivals.symbols),
        "most_colours": points["most_colour"] * _mosts(own.colours, rivals.colours),
        "doubles": doubles,
        "most_doubles": doubles * (own.doubles >= rivals.doubles),
        "bad_doubles": points["bad_double"] * sum(times > 1 for times in words.values()),
        "doors": sum(door.plan.points for door in playmat.doors if not door.open_colours),
        "all_doors": points["all_doors"] * playmat.has_all_doors,
        "shiny": points["shiny"] * playmat.shinies,
        "no_shiny_used": points["no_shiny_used"] * (playmat.shinies == rules.shiny_holes),
        "no_shiny_left": points["no_shiny_left"] * (playmat.shinies == 0),
        "bonus_spaces": points["bonus_space"] * bonuses,
        "no_wilds": points["no_wilds"] * (not playmat.rainbow_used),
        "all_wilds": points["all_wilds"] * (len(playmat.rainbow_used) == len(rules.colours)),
    }


def scores(playmats: Sequence[Playmat]) -> list[Score]:
    best = Tally.best([Tally.of(playmat) for playmat in playmats])
    return [score(playmat, best) for playmat in playmats]


def winner(playmats: Sequence[Playmat], charts: Sequence[Score]) -> int:
    """The winner's position among players listed youngest first, since youth breaks the last tie."""
    standings = [
        (sum(chart.values()), playmat.has_all_towers, playmat.has_all_doors, chart["shiny"])
        for playmat, chart in zip(playmats, charts, strict=True)
    ]
    return standings.index(max(standings))


def _has_pair(playmat: Playmat, stories: int) -> bool:
    towers = [tower for tower in playmat.towers if tower.plan.stories == stories]
    return len(towers) > 1 and not any(tower.empty for tower in towers)


def _mosts(own: Mapping[str, int], rivals: Mapping[str, int]) -> int:
    return sum(count >= rivals.get(name, 0) for name, count in own.items())
