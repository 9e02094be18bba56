"""What all playtests share: the run of games, the verdict on their length, and the form of the results.

A game's own `playtest.py` has its `VARIANTS`, and a function `playtest` that takes each as a keyword.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, count
from random import Random
from typing import Generic, NamedTuple, TypeVar

from playpress.base.diagnostics import Diagnostic, error, warning
from playpress.base.progress import Progress
from playpress.base.wording import Phrase, phrase
from playpress.games.statistics import Share, Spread

# A game is given up after this many times `finish_within`.
_GIVE_UP_FACTOR = 10
# This many unfinished games are enough to judge by.
_ENOUGH_UNFINISHED = 100
_TOO_OFTEN_LONG = 0.25

Card = TypeVar("Card")
Figure = TypeVar("Figure")


class Variant(NamedTuple):
    """Another way to play, and so a flag of `playtest`. If it `is_count`, only that many players use it."""

    name: str
    what: str
    help: str
    is_count: bool = False


class Result(NamedTuple, Generic[Figure]):
    """`key` names it in the JSON report, and `heading` in the terminal."""

    key: str
    heading: str
    figure: Figure


class Run:
    """Counts off the games, and stops early when most of them will not end."""

    def __init__(self, games: int, finish_within: int, progress: Progress) -> None:
        self.finish_within = finish_within
        self.most_turns = finish_within * _GIVE_UP_FACTOR
        self.lengths: list[int] = []
        self.unfinished = 0
        self._asked = games
        self._slow = 0
        self._progress = progress

    def __iter__(self) -> Iterator[int]:
        # One unlucky game is no proof that none can end, so a short run goes on until it knows.
        for number in chain(self._progress(range(self._asked), "Playing"), count(self._asked)):
            is_hopeless = self.unfinished >= max(_ENOUGH_UNFINISHED, self.finished)
            if is_hopeless or (number >= self._asked and self.finished):
                return
            yield number

    @property
    def played(self) -> int:
        return len(self.lengths)

    @property
    def finished(self) -> int:
        return self.played - self.unfinished

    @property
    def slow(self) -> Share:
        return Share(f"not finished within {self.finish_within:,} turns", self._slow, self.played)

    def record(self, turns: int, is_finished: bool) -> None:
        self.lengths.append(turns)
        self.unfinished += not is_finished
        self._slow += turns > self.finish_within or not is_finished

    @property
    def turns(self) -> Spread:
        return Spread(self.lengths)

    def doubts(self) -> list[Phrase]:
        low, high = self.slow.interval()
        return [phrase("whether-too-long")] if low <= _TOO_OFTEN_LONG < high else []

    def verdicts(self, cure: Phrase) -> list[Diagnostic]:
        """Whether the game is impossible or too long. `cure` is the hint for either."""
        if not self.finished:
            return [error("no-game-finished", hint=cure, played=self.played, turns=max(self.lengths))]
        found = []
        if self.slow.interval()[0] > _TOO_OFTEN_LONG:
            percent = round(self.slow.value * 100)
            found.append(warning("game-too-long", percent=percent, turns=self.finish_within, cure=cure))
        if self.played < self._asked:
            found.append(warning("playtest-stopped", played=self.played, unfinished=self.unfinished))
        return found


@dataclass(frozen=True, slots=True)
class Playtest:
    """The results. A problem that is an error means that the game cannot end."""

    # Such as "2 younger players".
    who: Phrase
    run: Run
    spreads: Sequence[Result[Spread]]
    shares: Sequence[Result[Sequence[Share]]]
    problems: Sequence[Diagnostic]
    # What there were too few games to tell, such as "whether the game is fair".
    doubts: Sequence[Phrase]
    # More keys for the JSON report.
    extras: Mapping[str, object] = field(default_factory=dict)


def draws(cards: Sequence[Card], rng: Random) -> Iterator[Card]:
    """Every card once, in a random order. It shuffles as it goes, so an unused card costs nothing."""
    moved: dict[int, int] = {}
    for last in range(len(cards) - 1, -1, -1):
        pick = int(rng.random() * (last + 1))
        yield cards[moved.get(pick, pick)]
        moved[pick] = moved.get(last, last)
