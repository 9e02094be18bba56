"""Nobody changes table as a class list changes."""

from dataclasses import replace
from random import Random

import pytest

from playpress.base.job import Pupil
from playpress.classroom import Roster, seat
from playpress.classroom.pupils import number_namesakes
from playpress.classroom.recognising import recognised


def _week(names, earlier=(), size=4, least=2, most=4):
    """Each name's table, and the register for next week."""
    roster = Roster(number_namesakes([Pupil(name) for name in names])[0])
    roster = recognised(roster, earlier) if earlier else roster
    tables = {
        pupil.name: group.name for group in seat(roster.pupils, size, least, most) for pupil in group.pupils
    }
    register = [
        each if each.away else replace(each, table=tables[each.name])
        for each in roster.register or roster.pupils
    ]
    return [tables[pupil.name] for pupil in roster.pupils], register


@pytest.mark.parametrize(
    ("old", "new", "is_the_same"),
    [
        ("Zoe", "Zoë", True),
        ("Jon Ames", "John Ames", True),
        ("Sam King", "Samuel King", True),
        ("Sam King", "Sam Kign", True),
        ("Sam", "Sam King", True),
        ("Sam K.", "Sam King", True),
        ("Sam King", "Sam King-Lee", True),
        ("Sam King", "Sam Lee", False),
        ("Sam K.", "Sam L.", False),
        ("Ada Quill", "Bo Quill", False),
        ("Ada", "Ava", False),
        ("Mia", "Mila", False),
        ("Alex", "Alexa", False),
        ("Mia K.", "Mila K.", False),
        ("Mia", "Mila Novak", False),
        ("Mia Novak", "Mila Nowak", False),
        ("Min Kim", "Mina Kim", False),
        ("Jeanluc", "Jean-Luc", True),
        ("राम", "रीमा", False),
    ],
)
def test_a_correction_is_told_from_a_new_pupil(old, new, is_the_same):
    earlier = [Pupil("Uma Kim"), Pupil(old, options={"title": "Knight"})]
    roster = recognised(Roster((Pupil("Uma Kim"), Pupil(new))), earlier)
    assert bool(roster.pupils[1].options) == is_the_same


@pytest.mark.parametrize(
    ("old", "new"), [(["Sam"], ["Sam King", "Sam Lee"]), (["Sam King", "Sam Lee"], ["Sam"])]
)
def test_a_name_that_could_be_either_of_two_pupils_is_neither(old, new):
    stay = [Pupil("Uma"), Pupil("Vic")]
    earlier = [*stay, *(Pupil(name, options={"title": "Knight"}) for name in old)]
    roster = recognised(Roster((*stay, *map(Pupil, new))), earlier)
    assert not any(pupil.options for pupil in roster.pupils)


def test_two_of_one_name_are_told_apart_by_their_neighbours():
    names = ["Al", "Sam", "Bo", "Cy", "Di", "Sam", "Ed", "Flo"]
    _, register = _week(names, most=None)
    assert _week(names[:1] + names[2:], register, most=None)[0] == list("1112222")
    assert _week(["Sam", *names], register, most=None)[0][1:] == list("11112222")


def test_someone_moves_only_so_that_nobody_plays_alone():
    names = list("ABCDEFGH")
    _, register = _week(names)
    assert _week([*names, "Z"], register)[0] == list("111122233")
    assert _week(list("ABCH"), register)[0] == list("1111")
    assert _week(list("ABCDH"), register)[0] == list("11122")


def test_whoever_is_back_has_their_seat_if_it_is_free():
    _, register = _week(list("ABCDEFG"))
    _, away = _week(list("BCDEFG"), register)
    assert _week(list("ABCDEFG"), away)[0] == list("1111222")
    _, taken = _week(list("BCDEFGZ"), away)
    assert _week(list("ABCDEFGZ"), taken)[0] == list("21112221")


@pytest.mark.parametrize("seed", range(20))
def test_a_year_of_changes_moves_nobody(seed):
    rng = Random(seed)

    def name():
        return f"{rng.choice(['Sam', 'Ada', 'Bo', 'Wen'])} {rng.randbytes(6).hex()}"

    names = [name() for _ in range(25)]
    tables, register = _week(names, least=1, most=None)
    for _ in range(30):
        before = dict(zip(names, tables, strict=True))
        names.remove(rng.choice(names))
        names[0], before[f"{names[0]}é"] = f"{names[0]}é", before[names[0]]
        names.append(name())
        rng.shuffle(names)
        tables, register = _week(names, register, least=1, most=None)
        assert [
            name for name, table in zip(names, tables, strict=True) if before.get(name, table) != table
        ] == []
        sizes = list(map(tables.count, set(tables)))
        assert max(sizes) - min(sizes) <= 1
