import random
import subprocess
import sys

import pytest

from playpress.base.decoding import decode
from playpress.base.diagnostics import InputError, LimitError
from playpress.tables import column_key, delimited, header, model, read_grid

CLEAN = "word,count\nZoë,3\n007,None\n"


def cells(table):
    return [row.cells for row in table.rows]


@pytest.mark.parametrize(
    ("heading", "key"),
    [
        ("Card Name", "card_name"),
        (" CARD-NAME ", "card_name"),
        ("card_name", "card_name"),
        ("color", "color"),
        ("Cost (gold)", "cost_gold"),
        ("Größe", "größe"),
        ("नाम", "नाम"),
    ],
)
def test_column_keys(heading, key):
    assert column_key(heading) == key


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbfword;count\r\nZo\xc3\xab;3\r\n007;None\r\n",
        *(CLEAN.encode(name) for name in ("utf-16", "utf-32")),
        *(CLEAN.replace(",", separator) for separator in ("\t", "|", " , ", "; ")),
        *(CLEAN.replace("\n", end) for end in ("\r", "\r\r\n", ",,\n", "\n\n", "\n,\n")),
        "sep=:\n" + CLEAN.replace(",", ":"),
        CLEAN.replace("ë", "e\u0308"),
        CLEAN.rstrip(),
        f"```csv\n{CLEAN}```\n",
        "| word | count |\n|---|---:|\n| Zoë | 3 |\n| 007 | None |",
        CLEAN + "\x1a",
        "\n\n WORD\xa0,Count \nZoë\u200b,3\n007,None",
        ",word,,count\n,Zoë,,3\n,007,,None\n",
        '"word" , "count"\n"Zoë","3"\n "007" ,None\n',
    ],
)
def test_each_way_of_saving_gives_the_same_table(read, content):
    table = read(content)
    assert (table.columns, cells(table)) == (("word", "count"), [("Zoë", "3"), ("007", "None")])
    assert table.warnings == ()


@pytest.mark.parametrize("title", ["My cards\n", "My cards,\n,\n", "Cards; first draft\nby me\n\n"])
def test_a_title_is_skipped_and_said(read, title):
    table = read(title + CLEAN)
    assert table.columns == ("word", "count")
    assert table.rows[0].line == title.count("\n") + 2
    assert "title" in table.warnings[0].message


def test_lines_are_those_of_the_file(read):
    table = read('a,b\n\n"one\ntwo",x\nshort\n')
    assert [(row.line, row.cells) for row in table.rows] == [(3, ("one\ntwo", "x")), (5, ("short", ""))]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ('a,b\n"Hi" she said,5" nail\n', [('"Hi" she said', '5" nail')]),
        ('a,b\n"say ""hi"", then; go",\n', [('say "hi", then; go', "")]),
        ('a,b\n3,"Card with a, b".\n', [("3", "Card with a, b.")]),
        ('a;b\n "Hop; skip" or "jump";3\n', [('Hop; skip or "jump"', "3")]),
        ('a,b\n"say ""a, b""\nagain"!,3\n', [('say "a, b"\nagain!', "3")]),
        ("a;b\n1,5;x, y, z\n2,5;p, q, r\n", [("1,5", "x, y, z"), ("2,5", "p, q, r")]),
        ("a,b\nx; y,1\np; q,2\n", [("x; y", "1"), ("p; q", "2")]),
        ("text\nHop\nSkip, then jump\nRun\n", [("Hop",), ("Skip, then jump",), ("Run",)]),
        ("a,b,c\n1\n2\n3\n", [("1", "", ""), ("2", "", ""), ("3", "", "")]),
        ("a,b\n", []),
    ],
)
def test_signs_inside_cells_stay_text(read, content, expected):
    assert cells(read(content)) == expected


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", "Zoë José Chloé Ada Ben"),
        ("cp1252", "Søren Åse"),
        ("cp1251", "Мария Иван Ольга Дмитрий Наталья"),
        ("cp1251", "кот дом мама рыба"),
        ("cp1253", "Μαρία Γιώργος Ελένη Νίκος Δημήτρης"),
        ("cp1256", "ليلى محمد فاطمة أحمد يوسف"),
        ("cp932", "美咲 さくら 太郎 ひなた"),
    ],
)
def test_a_guessed_encoding_is_said(read, encoding, names):
    table = read("\n".join(["name", *names.split()]).encode(encoding))
    assert [row.cells[0] for row in table.rows] == names.split()
    assert f'may be wrong: "{names.split()[0]}"' in table.warnings[0].message


@pytest.mark.parametrize("encoding", ["cp1250", "mac_roman", "cp850", "cp1254"])
def test_no_code_page_is_read_in_silence(read, encoding):
    (problem,) = read("name\nAda\nJürgen\n".encode(encoding)).warnings
    assert (problem.place.line, "CSV UTF-8" in problem.hint) == (3, True)


def test_utf8_is_read_as_utf8_however_short_or_odd():
    chance = random.Random(4)
    signs = [*"aZ, \n\t\x001ëé×★→½²€😀名ßŁ\xa0“”—♥ñЖא", "coding: cp1252", "+/v8"]
    for _ in range(500):
        text = "".join(chance.choices(signs, k=chance.choice([0, 1, 2, 3, 5, 8, 12, 3000])))
        decoded = decode(text.encode(chance.choice(["utf-8", "utf-8-sig"])), "t.csv")
        assert (decoded.text, decoded.warnings) == (text, ())


def test_letters_garbled_by_an_earlier_save_are_pointed_out(read):
    (problem,) = read("name\nAda\nZoÃ«\n").warnings
    assert ("garbled" in problem.message, problem.place.line) == (True, 3)


def test_a_row_of_totals_is_left_out_but_a_card_of_that_name_is_not(read):
    table = read("name;cost\nImp;1,5\nOrc;2\nTotal;3,5")
    assert (len(table.rows), "left out" in table.warnings[0].message) == (2, True)
    table = read("name;cost\nImp;1,5\nOrc;2\nTotal;7")
    assert (len(table.rows), table.warnings) == (3, ())


def test_a_row_of_units_is_pointed_out(read):
    assert "units" in read("name,cost\n,gold\nFrog,3\nOwl,4\n").warnings[0].message
    assert read("name,cost\nJoker,X\nFrog,3\nOwl,4\n").warnings == ()


def test_cells_with_no_heading_are_said(read):
    table = read("a,,b\n1,note,2\n")
    assert cells(table) == [("1", "2")]
    assert "column 2" in table.warnings[0].message


@pytest.mark.parametrize(
    ("content", "cause", "line"),
    [
        (b"", "empty", None),
        (b"\xef\xbb\xbf \r\n,,\r\n", "empty", None),
        (bytes(range(256)), "binary", 1),
        (CLEAN.encode("utf-16-le"), "U.0000", 1),
        (CLEAN + "a\x00b,1\n", "U.0000", 4),
        (b"%PDF-1.7\n", "PDF", None),
        (b"\x89PNG\r\n", "PNG", None),
        (b"{\\rtf1 Ada}", "RTF", None),
        (b"<!DOCTYPE html><p>Sign in", "HTML", None),
        (b'[{"name": "Ada"}]', "JSON", None),
        ('a,b\n1,2\n"open,3\n4,5\n', "never closed", 3),
        ('a,b\n"open,3\n"shut",5\n', "never closed", 2),
        ('a,b\n"open,"shut"\n', "never closed", 2),
        ('a,b\n"open,3\n4,5" nail\n', "never closed", 2),
        ("a,b\n1,2\n1,2,3\n", "3 cells", 3),
        ("a,b\nx,y,z\nx,y,z\nx,y,z\n", "3 cells", 2),
        ("Card Name,card_name\n1,2\n", "both headed", 1),
        ("a,#N/A\n1,2\n", "column 2 holds the spreadsheet error #N/A", 1),
        ("name\nZoë".encode("utf-16")[:-1], "binary", 1),
        pytest.param("a\n" + "x" * 200_000, "over the limit", 2, id="long cell"),
    ],
)
def test_bad_files_name_the_cause(read, content, cause, line):
    with pytest.raises(InputError, match=cause) as caught:
        read(content)
    (problem,) = caught.value.diagnostics
    assert problem.place.file.endswith("cards.csv")
    assert problem.place.line == line
    assert problem.hint


def test_whole_lines_are_as_typed(tmp_path):
    typed = ["1,000", "A&amp;B", '"quoted"', '"open', "a\tb"]
    (tmp_path / "words.txt").write_text("\r\n".join(["", *typed, " "]), encoding="utf-16", newline="")
    rows = read_grid(tmp_path / "words.txt", whole_lines=True).rows
    assert [(row.line, *row.cells) for row in rows] == list(enumerate(typed, 2))


def test_a_place_gives_the_row_that_a_spreadsheet_shows(read):
    with pytest.raises(InputError) as caught:
        read('a,b\n"one\ntwo\nthree",x\n\n1,2,3\n')
    place = caught.value.diagnostics[0].place
    assert (place.line, place.row_number) == (6, 4)


def test_the_limits_count_from_below_the_header(read, monkeypatch):
    for module in (model, header, delimited):
        monkeypatch.setattr(module, "MOST_CELLS", 60)
    for module in (model, header):
        monkeypatch.setattr(module, "MOST_ROWS", 20)
    row = '1,2,"' + "," * 20_000 + '"\n'
    assert len(read("My cards\na,b,c\n" + row * 20).rows) == 20
    for content in ("a\n" + "1\n" * 21, "a,b,c,d\n" + "1,2,3,4\n" * 16):
        with pytest.raises(LimitError):
            read(content)


def test_too_many_cells_are_refused(read):
    with pytest.raises(LimitError, match="5,000,000 cells"):
        read("a" + "," * 6_000_000)


def test_plain_text_needs_no_heavy_library(tmp_path):
    (tmp_path / "t.csv").write_bytes(CLEAN.encode("cp1252"))
    script = (
        "import sys, pathlib, playpress.classroom, playpress.tables as t;"
        "t.read_table(pathlib.Path('t.csv'));"
        "print({'xml.etree.ElementTree', 'xlrd', 'reportlab', 'PIL'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path).strip() == b"set()"
