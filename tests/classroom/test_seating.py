import pytest

from playpress.base.diagnostics import InputError
from playpress.base.job import Pupil
from playpress.classroom import seat


def pupils(*groups):
    return [Pupil(f"P{number}", group) for number, group in enumerate(groups)]


def sizes(groups):
    return [(group.name, len(group.pupils)) for group in groups]


@pytest.mark.parametrize(
    ("count", "size", "expected"),
    [(7, 2, [3, 2, 2]), (5, 4, [3, 2]), (3, 2, [3]), (9, None, [3, 3, 3]), (28, 4, [4] * 7)],
)
def test_balanced_groups(count, size, expected):
    assert [len(group.pupils) for group in seat(pupils(*[None] * count), size, 2, 4)] == expected


def test_nobody_is_alone_or_lost():
    for count in range(2, 40):
        for size in (None, 2, 3, 4):
            everyone = pupils(*[None] * count)
            groups = seat(everyone, size, 2, 4)
            assert [pupil for group in groups for pupil in group.pupils] == everyone
            assert all(2 <= len(group.pupils) <= 4 for group in groups)


def test_without_a_size_or_a_bound_the_class_stays_together():
    assert sizes(seat(pupils(*[None] * 30), None, 1, None)) == [("1", 30)]


def test_the_roster_s_groups_stand_in_natural_order():
    groups = seat(pupils("Table 10", "Table 2", "table 10", "Table 2", "Table 2"), 2, 2, 4)
    assert sizes(groups) == [("Table 2", 3), ("Table 10", 2)]


def test_pupils_without_a_group_are_placed():
    assert sizes(seat(pupils("1", "1", "1", "2", None), None, 2, 4)) == [("1", 3), ("2", 2)]
    assert sizes(seat(pupils("1", "1", None, None), None, 2, 4)) == [("1", 2), ("2", 2)]


@pytest.mark.parametrize(
    ("groups", "size", "cause"),
    [
        ([None], None, "at least 2 players"),
        ([None] * 6, 5, "groups of 5"),
        ([None] * 6, 1, "groups of 1"),
        ("AAB", None, 'group "B" has 1 pupil$'),
        ("AAAAA", None, 'group "A" has 5 pupils'),
        ([*"AAAA", None], None, '"P4" has no group'),
    ],
)
def test_groups_that_cannot_play(groups, size, cause):
    with pytest.raises(InputError, match=cause):
        seat(pupils(*groups), size, 2, 4)
