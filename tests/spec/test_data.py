import openpyxl
import pytest

from support.layouts import canvas


def listing(entry, value="{{ row.word }}"):
    return canvas(f'- column: [{{for: row in rows, text: {{value: "{value}"}}}}]', f"data: {{rows: {entry}}}")


COUNTED = listing("{file: t.csv, copies: count}")


def test_copies_may_be_blank_zero_or_a_whole_decimal(build, write):
    write("t.csv", "word,count\nblank,\nzero,0\ntwo,2.0\n")
    assert build(COUNTED, warns="t.csv:3: this row has 0").text() == "blank two two"


@pytest.mark.parametrize("count", ["2.5", "-1", "lots"])
def test_other_copies_are_an_error_with_the_row(refusal, write, count):
    write("t.csv", f"word,count\nfine,1\nodd,{count}\n")
    assert f't.csv:3: "{count}" in "count" is not a number of copies' in refusal(COUNTED)


def test_no_copies_at_all_is_an_error_with_the_column(refusal, write):
    write("t.csv", "word,count\na,0\nb,0\n")
    assert 'every row has 0 in "count"' in refusal(COUNTED)


@pytest.mark.parametrize(
    "content", ["\ufeffword;count\r\nZoë;2\r\n".encode(), "Word;COUNT\r\nZoë;2,0\r\n".encode("utf-16")]
)
def test_a_table_as_a_spreadsheet_saves_it(build, write, content):
    write("t.csv", content)
    assert build(COUNTED).text() == "Zoë Zoë"


def test_cells_stay_as_typed(build, write):
    write("t.csv", "word\n3\n007\nNone\nTRUE\n")
    assert build(listing("t.csv")).text() == "3 007 None TRUE"


def test_types_convert_their_columns(build, write):
    write("t.csv", "Card Cost,rare\n007,no\n,TRUE\n")
    layout = listing(
        "{file: t.csv, types: {Card Cost: int, rare: bool}}", "{{ row.card_cost }}/{{ row.rare }}"
    )
    assert build(layout).text() == "7/false /true"


def test_every_cell_of_the_wrong_type_is_reported(refusal, write):
    write("t.csv", "word,cost\na,x\nb,1\nc,1.5\n")
    message = refusal(listing("{file: t.csv, types: {cost: int}}"))
    assert 't.csv:2: "x"' in message
    assert 't.csv:4: "1.5"' in message


def test_combinations_make_a_row_each(build):
    layout = listing(
        "{combine: {suit: [sun, moon], rank: '{{ range(1, 3) }}'}}", "{{ row.suit }}{{ row.rank }}"
    )
    assert build(layout).text() == "sun1 sun2 moon1 moon2"


def test_an_unexpected_count_is_said(build):
    assert build(listing("{rows: [{word: a}], expect: 2}"), warns="is 1, not the expected 2").text() == "a"


def test_a_table_with_no_rows_prints_nothing(refusal, write):
    write("t.csv", "word,count\n")
    assert "error:" in refusal("data: {rows: t.csv}\npieces: [{for: r in rows, size: 50, front: []}]")


def test_cells_that_are_numbers_add_up(build, write):
    write("t.csv", "a,b\n3,04\n")
    assert (
        build(listing("t.csv", "{{ row.a + row.b }} {{ str(row.a) + row.b }} {{ row.b }}")).text()
        == "7 304 04"
    )


@pytest.mark.parametrize("cell", ["FALSE", "no", "0"])
def test_a_cell_that_may_mean_false_is_not_guessed_at(build, refusal, write, cell):
    write("t.csv", f"word,rare\nImp,{cell}\nOrc,1\nElf,\n")
    front = "- column: [{for: row in rows, if: row.rare, text: {value: '{{ row.word }}'}}]"
    assert "types: {rare: bool}" in refusal(canvas(front, "data: {rows: t.csv}"))
    assert build(canvas(front, "data: {rows: {file: t.csv, types: {rare: bool}}}")).text() == "Orc"


def test_an_empty_cell_leaves_a_key_at_its_default(build, write):
    write("t.csv", "word,count\nOne,\nTwo,2\n")
    piece = (
        "{for: row in rows, size: 50, copies: '{{ row.count }}', front: [{text: {value: '{{ row.word }}'}}]}"
    )
    assert build(f"data: {{rows: t.csv}}\npieces: [{piece}]").text().startswith("One Two Two ")


@pytest.mark.parametrize(
    ("table", "printed"),
    [
        ("a;b\n1,5;1.200\n2,25;950", "1,5 3 1201 2,25 4.5 951"),
        ("a\tb\n1.5\t1,200\n2\t1.200", "1.5 3 1201 2 4 2.2"),
        ("a\tb\n1.5\t1,200\n2\t3", "1.5 3 1201 2 4 4"),
        ("a;b\n1.5;1.200", "1.5 3 2.2"),
        ("a;b\n2;1.234,5\n3;1.200.000", "2 4 1235.5 3 6 1200001"),
        ("a;b\n−2;1\xa0200", "−2 -4 1201"),
        ('a,b\n1.125,"1,200"', "1.125 2.25 1201"),
        ("a,b\n$-3,1.5E+03", "$-3 -6 1501"),
        ("a,b\n$4.50,17%", "$4.50 9 1.17"),
        ("a;b\n4,50 €;0,125", "4,50 € 9 1.125"),
    ],
)
def test_a_number_is_read_as_its_file_writes_numbers(build, write, table, printed):
    write("t.csv", table)
    layout = listing("t.csv", "{{ row.a }} {{ row.a * 2 }} {{ row.b + 1 }}")
    assert build(layout).text() == printed


@pytest.mark.parametrize("table", ["a;b\n1;1.200", "a\tb\n1\t1,200", 'a,b\n"1,5",1.200'])
def test_a_number_with_two_readings_prints_but_does_not_count(build, refusal, write, table):
    write("t.csv", table)
    assert build(listing("t.csv", "{{ row.b }}{{ '!' if row.b else '' }}")).text() == f"{table[-5:]}!"
    for use in ("row.b + 1", "row.a + row.b", "row.b * 2", "row.b == 1200", "sorted(rows, 'b')[0].a"):
        message = refusal(listing("t.csv", "{{ " + use + " }}"))
        assert "t.csv row 2" in message
        assert f"Write 1200 or {table[-5:]}0" in message
    assert "t.csv:2" in refusal(listing("{file: t.csv, types: {b: float}}"))


@pytest.mark.parametrize("cell", ["X", "n/a", "2*"])
@pytest.mark.parametrize(
    "use", ["row.cost * 2", "row.cost + 1", "row.cost + row.bonus", "row.cost > row.bonus"]
)
def test_a_word_among_numbers_is_an_error_in_a_sum(refusal, write, cell, use):
    write("t.csv", f"cost,bonus\n2,1\n{cell},1\n")
    message = refusal(listing("t.csv", "{{ " + use + " }}"))
    assert (f'not "{cell}"' in message, "t.csv row 3" in message) == (True, True)


def test_the_squares_of_a_board_are_not_taken_for_decimals(build, write):
    write("t.csv", 'at\n"1,1"\n"1,10"')
    assert build(listing("t.csv", "{{ row.at == rows[0].at }}")).text() == "true false"


def test_a_word_among_numbers_is_otherwise_text(build, refusal, write):
    write("t.csv", "rank,suit\nJ,o\n10,x\n2,x\n")
    value = "{{ str(row.rank) * 2 }}/{{ row.rank + row.suit * 2 }}/{{ row.rank == 'J' if row.rank else 0 }}"
    assert build(listing("t.csv", value)).text() == "JJ/Joo/true 1010/10xx/false 22/2xx/false"
    assert (
        build(listing("t.csv", "{{ join([r.rank for r in sorted(rows, 'rank')]) }}"))
        .text()
        .startswith("2, 10, J")
    )
    assert 'not "X"' in refusal(listing("{rows: [{a: 2}, {a: X}]}", "{{ row.a * 2 }}"))


def test_an_error_cell_matters_only_where_it_is_read(build, refusal, write):
    write("t.csv", "word,sketch\ncat,1\ndog,#VALUE!\n")
    assert build(listing("t.csv")).text() == "cat dog"
    assert build(listing("t.csv", "{{ row.sketch if row.word == 'cat' else 'none' }}")).text() == "1 none"
    for layout in (
        *(
            listing("t.csv", use)
            for use in ("{{ row.sketch }}", "{{ row['Sketch'] }}", "{{ get(row, 'sketch') }}")
        ),
        listing("{file: t.csv, copies: sketch}"),
    ):
        assert 't.csv:3: column "sketch" holds the spreadsheet error' in refusal(layout).lower()


@pytest.mark.parametrize("entry", ["t.xlsx", "{file: t.xlsx, numbered: n}", "{file: t.xlsx, copies: word}"])
def test_a_missing_column_names_the_sheets_that_have_it(refusal, tmp_path, entry):
    book = openpyxl.Workbook()
    book.active.title = "Exportübersicht"
    for row in (["Blatt", "Tabelle"], ["Blatt 1", "Tabelle 1"]):
        book.active.append(row)
    sheet = book.create_sheet("Blatt 1")
    for row in (["Tabelle 1"], ["Word", "Cost"], ["cat", 1]):
        sheet.append(row)
    book.save(tmp_path / "t.xlsx")
    assert 'write sheet: "Blatt 1"' in refusal(listing(entry))
