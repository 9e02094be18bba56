"""Expands `for` and `let`, and stops loops that would run past the limit."""

from collections.abc import Collection, Iterator, Sequence

from playpress.base import limits
from playpress.base.diagnostics import InputError, Place
from playpress.base.progress import Item
from playpress.spec.expressions import Env, bind
from playpress.spec.model import Lets, Loop
from playpress.spec.values import Record, list_of

# The table row being drawn, for messages.
ROW = "^row"
_WORK_BETWEEN_FORECASTS = 60_000


def with_lets(lets: Lets, env: Env) -> Env:
    if lets:
        env = env.copy()
        for name, value in lets:
            env[name] = value(env)
    return env


class Expander:
    def __init__(self) -> None:
        # How far each open loop has got, as [index, length], and the iterations since the outermost began.
        self._progress: list[list[int]] = []
        self._iterations = 0
        self._checkpoint = (0, 0.0)
        # Elements drawn since then: the drawer counts them.
        self.drawn = 0

    def iterations(self, loops: Sequence[Loop], env: Env) -> Iterator[Env]:
        """The environment for each iteration of the loops, before `if` and `let`."""
        if not loops:
            yield env
            return
        loop, inner_loops = loops[0], loops[1:]
        try:
            for item in self.counted(list_of(loop.items(env)), loop.items.place):
                inner = env | _bound(loop.targets, item)
                yield from self.iterations(inner_loops, inner) if inner_loops else (inner,)
        except InputError as error:
            raise error.at(loop.items.place) from None

    def counted(self, items: Collection[Item], place: Place) -> Iterator[Item]:
        """The items of any loop that draws, counted towards the limit on elements."""
        if not self._progress:
            self._iterations = self.drawn = 0
            self._checkpoint = (0, 0.0)
        progress = [0, len(items)]
        self._progress.append(progress)
        try:
            for progress[0], item in enumerate(items):
                self._count_iteration(place)
                yield item
        finally:
            self._progress.pop()

    def _count_iteration(self, place: Place) -> None:
        """Estimate the whole job from the work so far, so that a runaway loop is refused in seconds."""
        self._iterations += 1
        work, (earlier_work, earlier_share) = max(self._iterations, self.drawn), self._checkpoint
        if work < earlier_work + _WORK_BETWEEN_FORECASTS:
            return
        share, weight = 0.0, 1.0
        for index, length in self._progress:
            weight /= length
            share += index * weight
        self._checkpoint = work, share
        # The first stretch is not trusted: one heavy piece may be followed by many light ones.
        to_come = (
            (work - earlier_work) * (1 - share) / max(share - earlier_share, weight) if earlier_work else 0
        )
        limits.check_elements(work + to_come, place)


def _bound(targets: tuple[str, ...], item: object) -> Env:
    names = bind(targets, item)
    for value in tuple(names.values()):
        if isinstance(value, Record) and value.place:
            names[ROW] = value.place
    return names
