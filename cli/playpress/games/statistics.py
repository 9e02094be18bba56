"""Shares and spreads of simulated results, with how far each can be trusted."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from math import ceil, floor, sqrt

# Standard errors either side of a 95% confidence interval.
_Z_95 = 1.96
_MOST_BARS = 14


@dataclass(frozen=True, slots=True)
class Share:
    label: str
    times: int
    chances: int

    @property
    def value(self) -> float:
        return self.times / self.chances if self.chances else 0.0

    def interval(self, z: float = _Z_95) -> tuple[float, float]:
        """Wilson's score interval, which is accurate near 0 and 1 too."""
        if not self.chances:
            return 0.0, 1.0
        centre = self.times + z * z / 2
        reach = z * sqrt(self.times * (1 - self.value) + z * z / 4)
        scale = self.chances + z * z
        return max((centre - reach) / scale, 0.0), min((centre + reach) / scale, 1.0)


class Spread:
    """One or more whole numbers, such as each game's length."""

    def __init__(self, values: Iterable[int]) -> None:
        self.values = sorted(values)

    @property
    def median(self) -> float:
        count = len(self.values)
        total = self.values[(count - 1) // 2] + self.values[count // 2]
        return total / 2 if total % 2 else total // 2

    def median_interval(self) -> tuple[int, int]:
        """From the ranks either side of the middle, so it assumes nothing of the distribution."""
        count = len(self.values)
        rank = max(floor((count - _Z_95 * sqrt(count)) / 2) - 1, 0)
        return self.values[rank], self.values[-1 - rank]

    def percentile(self, percent: int) -> int:
        return self.values[max(ceil(len(self.values) * percent / 100) - 1, 0)]

    def histogram(self) -> list[tuple[int, int, int]]:
        """`(lowest, highest, count)` for each bar. Bars are a round number wide."""
        low, high = self.values[0], self.values[-1]
        widths = (step * 10**power for power in range(12) for step in (1, 2, 5))
        width = next(width for width in widths if high // width - low // width < _MOST_BARS)
        counts = Counter(value // width for value in self.values)
        bars = range(low // width, high // width + 1)
        return [(bar * width, (bar + 1) * width - 1, counts[bar]) for bar in bars]
