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
    "content", ["\ufeffword;count\r\nZoë;2\r\n".encode(), "Word;COUNT\r\nZoë;2,0\r\n".encode("cp1252")]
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
