"""A term's list has a sheet, a column, a line or a `Week` value for each week."""

from pathlib import Path

import openpyxl
import pytest

from playpress import InputError
from playpress.classroom.word_list import read_term, read_words
from support.pdfs import Pdf

TERM = {1: ("cat", "ice cream"), 2: ("hen", "week", "café"), 10: ("owl",)}
COLUMNS = "Week 1,Week 2,Week 10\ncat,hen,owl\nice cream,week,\n,café,"
VALUES = [(week, word) for week in TERM for word in TERM[week]]


def _code_of(path, week=None):
    with pytest.raises(InputError) as caught:
        read_words(path, week=week)
    return caught.value.diagnostics[-1].code


@pytest.mark.parametrize(
    "content",
    [
        COLUMNS,
        "Autumn spellings\nNo.;Wk 1 (short a);Semaine 2;10. Woche\n1;cat;hen;owl\n2;ice cream;week\n3;;café",
        "Week 1,Week 2\ncat,hen\nice cream,week\n,café\nWeek 10,Week 11\nowl",
        "Word,Week,Meaning\n" + "\n".join(f"{word},{week},a thing" for week, word in VALUES),
        "Week,Word\nWeek 1,cat\n,ice cream\n2.0,hen\n,week\n,café\nW10,owl",
        'Week,Words\n1,"cat, ice cream"\n2,"hen, week, café"\n10,owl',
        "Week,Words\n1,cat,ice cream\n2,hen,week,café\n10,owl",
        "Week,Rule,Word 1,Word 2,Word 3\n1,short a,cat,ice cream\n2,,hen,week,café\n10,,owl",
        "Week 1,cat,ice cream\nWeek 2,hen,week,café\nWeek 10,owl",
        "Week 1: cat, ice cream\nWeek 2: hen, week, café\nWeek 10: owl",
        "Week 1: short a\ncat\nice cream\n\nWeek 2\n1. hen\n2. week\n3. café\n\nWeek 10\nowl",
        "\n".join(f"Week {week},{word}" for week, word in VALUES),
    ],
)
def test_each_way_of_writing_gives_the_same_weeks(saved, content):
    path = saved(content)
    assert read_term(path) == TERM
    assert _code_of(path) == "week-not-chosen"


def test_a_sheet_for_each_week(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Remember the test on Friday"])
    for week, words in TERM.items():
        sheet = book.create_sheet(f"Week {week}")
        for word in (f"Week {week} spellings", *words):
            sheet.append([word])
    book.save(path := tmp_path / "term.xlsx")
    assert read_term(path) == TERM
    assert read_words(path, week=2).warnings == ()
    assert _code_of(path) == "week-not-chosen"


def test_earlier_weeks_follow_the_latest_first_and_no_word_twice(saved):
    found = read_words(saved(COLUMNS + "Cat"), week=10)
    assert (found.words, found.revision) == (("owl", "Cat"), (*TERM[2], "ice cream"))
    assert found.warnings == ()
    assert read_words(week=2, typed=TERM).revision == TERM[1]


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (COLUMNS, "no-such-week"),
        ("Week 2 spellings\ncat\ndog", "no-such-week"),
        ("Week 3,Week 4,Week 3\ncat,dog,hen", "week-twice"),
        ("Week,Word\n3,cat\n4/9/2026,dog", "week-unclear"),
    ],
)
def test_a_week_that_is_missing_or_unclear_is_an_error(saved, content, code):
    assert _code_of(saved(content), week=3) == code


def _dealt(cli, *arguments):
    (deal,) = cli("kingdom", "spellbook", "--code", "OAK", *arguments, "--json").json["deals"]
    return [card["word"] for turn in deal["turns"] for card in turn if card["word"]]


@pytest.mark.parametrize(("case", "language"), [(str.lower, "en"), (str.upper, "fr"), (str.title, "en")])
def test_our_words_fill_what_is_left_in_the_lists_capitals(cli, write, case, language):
    write("term.csv", case(COLUMNS))
    words = set(_dealt(cli, "--words", "term.csv", "--week", 2, "--language", language))
    assert len(words) == 40
    assert words >= set(map(case, TERM[1] + TERM[2]))
    assert case("owl") not in words
    assert [word for word in words if word != case(word)] == []


def test_german_nouns_keep_their_capitals(cli, write):
    write("term.csv", COLUMNS)
    assert "Pudding" in _dealt(cli, "--words", "term.csv", "--week", 2, "--language", "de")


def test_this_weeks_words_come_most_and_revision_comes_before_ours(cli, write):
    rows = [",".join(f"{letter}{'x' * row}" for letter in "abcdef") for row in range(1, 11)]
    write("term.csv", "\n".join([",".join(f"Week {week}" for week in range(1, 7)), *rows]))
    words = _dealt(cli, "--words", "term.csv", "--week", 5, "--words-first")
    assert {word[0] for word in words} == set("bcde")
    assert len({word for word in words[:30] if word[0] == "e"}) == 10


@pytest.mark.parametrize(
    ("label", "language", "printed"),
    [("", "de", "Woche 4"), ("2B", "en", "2B · Week 4"), ("2B, week 3", "en", "2B, week 4")],
)
def test_the_week_is_on_every_sheet(cli, label, language, printed):
    cli("kingdom", "rules", "--week", 4, "--label", label, "--language", language)
    pdf = Pdf("output/kingdom-rules.pdf")
    assert all(printed in pdf.text(page) for page in range(len(pdf)))


def test_the_spellbook_on_a_screen_has_the_same_capitals(cli, write):
    write("term.csv", COLUMNS)
    (file,) = cli("kingdom", "web", "--words", "term.csv", "--week", 2, "--json").json["files"]
    page = Path(file["path"]).read_text(encoding="utf-8")
    assert ('"jelly"' in page, '"Jelly"' in page) == (True, False)
