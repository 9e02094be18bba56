import csv
import io
from collections import Counter

import pytest

from playpress.base.diagnostics import InputError
from playpress.base.files import LAYOUTS
from playpress.classroom import read_words
from playpress.games.kingdom.word_slots import spread_words, with_words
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
        "Unit 1,Unit 2\nno,null\nTrue,007\nice cream,café",
        "\n".join(f"{number}. {word}" for number, word in enumerate(WORDS, 1)),
        "\n".join(f"{number},{word}" for number, word in enumerate(WORDS, 1)),
        "\n".join(f"• {word}" for word in WORDS),
        "colour,symbol,word\n" + "\n".join(f"red,star,{word}" for word in WORDS),
        "Details,Values\nWord,Week\n" + "\n".join(f"{word},1" for word in WORDS),
        "Term;Meaning\n" + "\n".join(f"{word};what it means" for word in WORDS),
    ],
)
def test_each_way_of_writing_gives_the_same_words(saved, content):
    assert read_words(saved(content)).words == WORDS


TYPED = [
    "once upon a time",
    "1,000",
    "A&amp;B",
    '"quoted"',
    "yes, please",
    "last week",
    '"open',
    "1. Mai",
    "3,5",
]


@pytest.mark.parametrize("first", TYPED)
@pytest.mark.parametrize("name", ["words.txt", "words.csv"])
def test_a_line_is_a_word_as_typed(tmp_path, first, name):
    for words in ([first, "cat", "dog"], [first, *(word for word in TYPED if word != first)]):
        (tmp_path / name).write_text("\n".join(words))
        found = read_words(tmp_path / name)
        assert (list(found.words), found.warnings) == (words, ())


@pytest.mark.parametrize(
    "words", [["1,000", "2,000", "1,000,000"], ["once upon a time"], ["A&amp;B"], ['"hi"']]
)
def test_a_list_of_nothing_else_is_as_typed_too(saved, words):
    found = read_words(saved("\n".join(words)))
    assert (list(found.words), found.warnings) == (words, ())


@pytest.mark.parametrize("quoting", [csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
@pytest.mark.parametrize("padding", [0, 1, 3])
def test_a_spreadsheet_s_own_quotes_and_commas_are_not_typed(saved, quoting, padding):
    text = io.StringIO()
    csv.writer(text, quoting=quoting).writerows([word, *[""] * padding] for word in TYPED)
    found = read_words(saved(text.getvalue()))
    assert (list(found.words), found.warnings) == (TYPED, ())


@pytest.mark.parametrize(
    ("content", "words", "said"),
    [
        ("word\nbird\nheard", "word|bird|heard", 'took "word" as one of the words'),
        ("Word\nbird\nheard", "bird|heard", 'skipped the title "Word"'),
        ("Lernwörter\nHund\nMaus", "Hund|Maus", 'skipped the title "Lernwörter"'),
        ("Mots de la semaine\nchat\nchien", "chat|chien", 'skipped the title "Mots de la semaine"'),
        ("cat\ndog\nWeek 2\nhen", "cat|dog|hen", 'skipped the title "Week 2"'),
        (
            "cat, dog, ox\nhen, pig, ant",
            "cat|dog|ox|hen|pig|ant",
            "took several words from one line, in rows 1, 2",
        ),
    ],
)
def test_a_heading_or_a_split_is_said_once(saved, content, words, said):
    found = read_words(saved(content))
    assert found.words == tuple(words.split("|"))
    assert [problem.message for problem in found.warnings] == [said]


@pytest.mark.parametrize("content", ["bird\nword\nheard", "bird,word,heard", "bird, word\nheard"])
def test_the_word_word(saved, content):
    assert read_words(saved(content)).words == ("bird", "word", "heard")


def test_leaving_columns_out_is_said(saved):
    found = read_words(saved("bird,word\nheard,third"))
    assert found.warnings[0].message == 'only the words under "word" were taken'


def test_repeats_and_long_words_are_reported(saved):
    found = read_words(saved("Cat\nhippopotamuslike\ncat"))
    assert found.words == ("Cat", "hippopotamuslike")
    assert [(w.place.line, w.message) for w in found.warnings] == [
        (2, '"hippopotamuslike" has 16 letters, and will be printed small'),
        (3, '"cat" is listed more than once, and is used once'),
    ]


def test_a_long_line_with_no_commas_is_a_question(saved):
    with pytest.raises(InputError, match="lists of words, or sentences"):
        read_words(saved("a an the of to in"))


@pytest.mark.parametrize(
    "content",
    [
        "#separator:tab\n#html:true\n#tags column:3\nel&nbsp;gato\tthe cat\tpets\n<b>la casa</b><br>(f)\thouse\thome",
        '#separator:Semicolon\n#html:false\n#deck column:1\nWeek 1;el gato;"the\ncat"\nWeek 1;"la casa";house',
    ],
)
def test_flash_cards_give_their_fronts(saved, content):
    found = read_words(saved(content))
    assert (found.words, found.warnings) == (("el gato", "la casa"), ())


@pytest.mark.parametrize("cards_below", [2, 20_000])
def test_a_quote_left_open_on_a_flash_card_does_not_swallow_the_rest(saved, cards_below):
    with pytest.raises(InputError) as caught:
        read_words(saved('#separator:tab\n\n"el gato\tcat\n' + "la casa\thouse\n" * cards_below))
    assert [(each.code, each.place.line) for each in caught.value.diagnostics] == [("quote-never-closed", 3)]


@pytest.mark.parametrize("content", ["Word\n", "Word,Week\n", "Word,Week\n,1\n,2"])
def test_a_header_alone(saved, content):
    with pytest.raises(InputError, match="no word"):
        read_words(saved(content))


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("gato,cat\nperro,dog", "word-column-unclear"),
        ("gato, cat\nperro, dog\ncasa", "word-column-unclear"),
        ("Week 3 spellings\n1\tcat\tnoun\tpet\n2\trun\tverb\tgo fast", "word-column-unclear"),
        ("cat\ndog\nTotal", "word-or-total"),
        ("cat\ndog\nTotal: 2", "word-or-total"),
        ("Week,Word\n1,cat\n1,dog\nTOTAL,2", "week-unclear"),
    ],
)
def test_a_list_with_two_readings_is_a_question(saved, content, code):
    with pytest.raises(InputError) as caught:
        read_words(saved(content))
    assert [problem.code for problem in caught.value.diagnostics] == [code]


@pytest.mark.parametrize("words", [("sum", "total"), ("Total", "Sum")])
def test_the_word_total(saved, words):
    assert read_words(saved("\n".join(words))).words == words


def test_spreading():
    assert spread_words("ab", 3, 2) == ((("a", "b"), ("a", "b")), ())
    games, (problem,) = spread_words("abcdefg", 2, 2)
    assert games == (("a", "b"), ("c", "d"))
    assert problem.message.endswith("leaves out e, f, g")
    assert problem.arguments["games"] == 4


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
