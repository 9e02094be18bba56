from collections import Counter
from itertools import permutations
from random import Random

import pytest

from playpress.games.playtest import draws
from playpress.games.statistics import Share, Spread


@pytest.mark.parametrize(
    ("times", "chances", "interval"), [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (0, 0, (0, 1))]
)
def test_a_shares_interval_is_wilsons(times, chances, interval):
    assert Share("", times, chances).interval() == pytest.approx(interval, abs=1e-4)


def test_a_spread_of_one_to_a_hundred():
    spread = Spread(range(100, 0, -1))
    assert (spread.median, spread.median_interval(), spread.percentile(95)) == (50.5, (40, 61), 95)


def test_a_histogram_counts_every_value_once():
    rng = Random(0)
    for _ in range(100):
        values = [rng.randint(-30, 10 ** rng.randint(0, 6)) for _ in range(rng.randint(1, 30))]
        bars = Spread(values).histogram()
        assert len(bars) <= 14
        assert sum(count for *_, count in bars) == len(values)
        assert all(count == sum(low <= value <= high for value in values) for low, high, count in bars)


def test_every_order_of_a_pile_is_equally_likely():
    rng = Random(0)
    orders = Counter(tuple(draws("abc", rng)) for _ in range(6_000))
    assert set(orders) == set(permutations("abc"))
    assert all(900 < count < 1_100 for count in orders.values())
