from collections import Counter

import pytest

from playpress.base.diagnostics import InputError
from playpress.base.files import LAYOUTS
from playpress.classroom import read_words, spread_words, with_words
from playpress.tables import read_table

WORDS = ("no", "null", "True", "007", "ice cream", "café")


@pytest.fixture(scope="module")
def ours():
    table = read_table(LAYOUTS / "kingdom" / "words.csv")
    return [dict(zip(table.columns, row.cells, strict=True)) for row in table.rows]


@pytest.fixture
def symbols(ours):
    return list(dict.fromkeys(row["symbol"] for row in ours))[1:5]


@pytest.mark.parametrize(
    "content",
    [
        "\n".join(WORDS),
        "\n".join(WORDS).encode("cp1252"),
        "\r\n".join(["Words", *WORDS]).encode("utf-16"),
        "\n".join(["Week 3 spellings", "", *WORDS]),
        "\n".join(["Week 3 spellings", "Word", *WORDS]),
        ", ".join(WORDS),
        "no, null, True\n007; ice cream\ncafé",
        "Week 1,Week 2\nno,null\nTrue,007\nice cream,café",
        "\n".join(f"{number}. {word}" for number, word in enumerate(WORDS, 1)),
        "\n".join(f"{number},{word}" for number, word in enumerate(WORDS, 1)),
        "\n".join(f"• {word}" for word in WORDS),
        "colour,symbol,word\n" + "\n".join(f"red,star,{word}" for word in WORDS),
        "Term;Meaning\n" + "\n".join(f"{word};what it means" for word in WORDS),
    ],
)
def test_each_way_of_writing_gives_the_same_words(saved, content):
    assert read_words(saved(content)).words == WORDS


def test_words_parted_by_spaces(saved):
    assert read_words(saved("cat dog fish\nhen cow pig")).words == ("cat", "dog", "fish", "hen", "cow", "pig")


@pytest.mark.parametrize("content", ["bird\nword\nheard", "bird,word,heard", "bird, word\nheard"])
def test_the_word_word(saved, content):
    assert read_words(saved(content)).words == ("bird", "word", "heard")


def test_leaving_columns_out_is_said(saved):
    found = read_words(saved("bird,word\nheard,third"))
    assert found.warnings[0].message == 'only the words under "word" were taken'


def test_repeats_and_long_words_are_reported(saved):
    found = read_words(saved("Cat\nhippopotamus\ncat"), longest=11)
    assert found.words == ("Cat", "hippopotamus")
    assert [(w.place.line, w.message) for w in found.warnings] == [
        (2, '"hippopotamus" has 12 letters, and will be printed small'),
        (3, '"cat" is already on line 1, and is used once'),
    ]


def test_a_header_alone(saved):
    with pytest.raises(InputError, match="no word"):
        read_words(saved("Word\n"))


def test_spreading():
    assert spread_words("ab", 3, 2) == ((("a", "b"), ("a", "b")), ())
    games, (problem,) = spread_words("abcdefg", 2, 2)
    assert games == (("a", "b"), ("c", "d"))
    assert problem.message.endswith("leaves out e, f, g")
    assert "--games 4" in problem.hint


def test_every_word_is_shown_when_there_is_room():
    for count in range(6, 21):
        words = [str(number) for number in range(count)]
        games, warnings = spread_words(words, 5, 4)
        assert [len(set(game)) for game in games] == [5] * 4
        assert (set().union(*games), warnings) == (set(words), ())


def test_class_words_are_spread_evenly(ours, symbols):
    slots = [row for row in ours if row["symbol"] in symbols]
    for count in range(len(slots) + 1):
        words = [f"w{number}" for number in range(count)]
        rows = with_words(ours, words, symbols)
        changed = [row for row, before in zip(rows, ours, strict=True) if row != before]
        assert sorted(row["word"] for row in changed) == sorted(words)
        assert all(row["symbol"] in symbols for row in changed)
        for key in ("colour", "symbol"):
            counts = Counter(row[key] for row in changed)
            shares = [counts[row[key]] for row in slots]
            assert max(shares) - min(shares) <= 1


def test_no_word_is_given_twice(ours, symbols):
    words = [row["word"].upper() for row in ours[::3]]
    given = [row["word"] for row in with_words(ours, words, symbols)]
    assert set(words) <= set(given)
    assert len({word.lower() for word in given}) == len(ours)


def test_words_are_never_dropped(ours, symbols):
    with pytest.raises(InputError, match="room for"):
        with_words(ours, [str(number) for number in range(len(ours))], symbols)
