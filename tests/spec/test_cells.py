"""Cells print as they are shown, and count as a spreadsheet counts them."""

import io

import openpyxl
import pytest

from support.layouts import canvas


def each_row(value, table="t.csv", key="value"):
    front = f'- column: [{{for: r in rows, text: {{{key}: "{value}"}}}}]'
    return canvas(front, f"data: {{rows: {table}}}\nlet: {{words: {{2: two, 3: three}}}}")


def workbook(header, *rows):
    """A cell is a value, or a value and its format."""
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active.append(header.split(","))
    for line, row in enumerate(rows, 2):
        for column, cell in enumerate(row, 1):
            value, shown_as = cell if isinstance(cell, tuple) else (cell, "General")
            book.active.cell(line, column, value).number_format = shown_as
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize("types", ["{}", "{a: int, b: int, c: float}"])
@pytest.mark.parametrize(
    ("expression", "printed"),
    [
        ("r.a + r.b + r.c", "7 7 7 4"),
        ("r.a - r.b + 1", "4 -2 0 1"),
        ("r.a * r.c + r.b * 2 + 1", "13 7 9 1"),
        ("sum([r.a, r.b, r.c])", "7 7 7 4"),
        ("min(r.a, r.b, r.c)", "3 3 3 4"),
        ("max([r.a, r.b])", "3 3 4 0"),
        ("round(r.a / 2) + abs(r.b) + int(r.b)", "2 6 10 0"),
        ("len(range(r.a))", "3 0 3 0"),
        ("'(' + 'x' * r.a + ')'", "(xxx) () (xxx) ()"),
        ("r.a < r.b", "false true true false"),
        ("r.a > 2", "true false true false"),
    ],
)
def test_an_empty_cell_is_nothing_in_a_sum(build, write, types, expression, printed):
    write("t.csv", "a,b,c\n3,,4\n,3,4\n3,4,\n,,4\n")
    layout = each_row("{{ " + expression + " }};", f"{{file: t.csv, types: {types}}}")
    assert build(layout).text().replace(";", "") == printed


@pytest.mark.parametrize(
    ("expression", "printed"),
    [
        ("r.word + r.none + r.word", "ImpImp"),
        ("r.none + r.id", "007"),
        ("r.id + r.none + r.word", "007Imp"),
        ("r.id + '' + r.three", "0073"),
        ("'(' + r.none * r.three + r.none + ')'", "()"),
        ("r.none or 'nobody'", "nobody"),
        ("r.none == '' and r.none != 0", "true"),
        ("r.three == r.point and r.point in [r.three] and not r.three != r.point", "true"),
        ("str(r.three) == str(r.point)", "false"),
        ("join(unique([r.point, r.three, r.id]))", "3.0, 007"),
        ("join(sorted([r.ten, r.none, r.three]), '/')", "/3/10"),
        ("words[r.point] + get(words, r.point) + str(r.point in words)", "threethreetrue"),
    ],
)
def test_cells_join_as_text_and_compare_as_numbers(build, write, expression, printed):
    write("t.csv", "word,none,id,three,point,ten\nImp,,007,3,3.0,10\n")
    assert build(each_row("{{ " + expression + " }}")).text() == printed


@pytest.mark.parametrize(
    ("expression", "printed"),
    [
        ("join([r.price, r.third, r.big, r.gold], ' ')", "$4.50 0.33 1,200 2 gold"),
        ("r.third * 3", "1"),
        ("r.price + r.none + r.big", "1204.5"),
        ("r.price + r.none", "4.5"),
        ("r.price + ' each'", "$4.50 each"),
        ("sum([r.price, r.gold]) + max(r.big, 999)", "1206.5"),
        ("r.price == 4.5 and r.price == '$4.50' and r.third != 0.33 and r.big > r.gold", "true"),
        ("join(sorted([r.big, r.price, r.gold]), ' ')", "2 gold $4.50 1,200"),
        ("words[r.gold] + 'abc'[r.gold] + 'x' * r.gold", "twocxx"),
    ],
)
def test_a_formatted_cell_prints_as_shown_and_counts_as_the_number_beneath(build, write, expression, printed):
    row = [(4.5, '"$"0.00'), None, (1 / 3, "0.00"), (1200, "#,##0"), (2, '0" gold"')]
    write("t.xlsx", workbook("price,none,third,big,gold", row))
    assert build(each_row("{{ " + expression + " }}", "t.xlsx")).text() == printed


def test_types_copies_and_keys_use_the_number_beneath(build, write):
    shown = ['0" off";0;', '"yes";;"no"', "#,##0"]
    rows = [zip(row, shown, strict=True) for row in ([2, 1, 1200], [0, 1, 5], [1, 0, 3400])]
    write("t.xlsx", workbook("n,rare,cost", *rows))
    table = "{file: t.xlsx, copies: n, types: {rare: bool, cost: int}}"
    pdf = build(each_row("{{ r.rare }}/{{ r.cost }}", table), warns="t.xlsx:3: this row has 0")
    assert pdf.text() == "true/1200 true/1200 false/3400"
    piece = "{for: r in rows, size: ['{{ r.cost }}', 50], front: [{rect: {size: 1}}]}"
    write("t.xlsx", workbook("cost", [(60.4, '0" mm"')]))
    pdf = build(f"data: {{rows: t.xlsx}}\nprint: {{mode: screen}}\npieces: [{piece}]")
    assert pdf.size() == pytest.approx((60.4, 50), abs=0.01)


@pytest.mark.parametrize("value", ["{{ r.n * 10 }}", "{{ get(r, 'n') * 10 }}"])
def test_cells_that_look_alike_are_not_mixed_up(build, write, value):
    write("t.xlsx", workbook("n", *([(n, '0;"low"')] for n in (1.2, 1.4, -1, -2))))
    assert build(each_row(value, "t.xlsx")).text() == "12 14 -10 -20"


@pytest.mark.parametrize(
    ("key", "value", "unit"),
    [
        ("value", "${{ r.price }}", "$"),
        ("value", "{{ r.price }} $", "$"),
        ("value", "{{ '$' + r.price }}", "$"),
        ("rich", "<b>$</b>{{ r.price }}", "$"),
        ("value", "{{ r.share }}% off", "%"),
        ("value", "+{{ r.bonus }}", "+"),
        ("value", "{{ r.far }} m", "m"),
        ("value", "{{ r.far }} more, ${{ float(r.price) }}, ${{ r.plain }}, 5-{{ r.plain }}", None),
    ],
)
def test_a_unit_that_would_print_twice_is_said(build, write, key, value, unit):
    row = [(4.5, '"$"0.00'), (0.2, "0%"), (3, "+0;-0;0"), (5, '0" m"'), -3]
    write("t.xlsx", workbook("price,share,bonus,far,plain", row))
    build(each_row(value, "t.xlsx", key), warns=unit and f'layout.yaml:7: "{unit}" is printed twice')


@pytest.mark.parametrize("cell", ["If HP < 3 draw a card", "I <3 you > cake", "x<y", "a <= b", "<- back <"])
def test_a_less_than_sign_that_starts_no_tag_prints(build, write, cell):
    write("t.csv", f"rules\n{cell}\n")
    assert build(each_row("<b>{{ markup(r.rules) }}</b>", key="rich")).text() == cell


@pytest.mark.parametrize("tag", ["<br>", "<br/>", "<BR />"])
def test_br_breaks_the_line(build, write, tag):
    write("t.csv", f"rules\n<b>one{tag}two</b>\n")
    broken = build(each_row("{{ markup(r.rules) }}", key="rich")).pixels()
    write("t.csv", 'rules\n"<b>one\ntwo</b>"\n')
    assert (broken == build(each_row("{{ markup(r.rules) }}", key="rich")).pixels()).all()


@pytest.mark.parametrize(
    "cell", ["<bold>a", "<icno coin>", "<icon coin", "<color=red>a", "a</b", "<br x>", "</br>"]
)
def test_a_misspelt_tag_is_an_error_with_its_row(refusal, write, cell):
    write("t.csv", f"rules\nfine\n{cell}\n")
    assert "for t.csv row 3" in refusal(each_row("{{ markup(r.rules) }}", key="rich"))


@pytest.mark.parametrize(
    ("wanted", "printed"),
    [("2", "a"), ("rows[1].id", "a"), ("'02'", "b"), ("'two'", "c"), ("0.1 + 0.2", "d")],
)
def test_find_gives_the_first_row_that_is_equal(build, write, wanted, printed):
    write("t.csv", "id,name\n2,a\n02,b\ntwo,c\n0.3,d\ntwo,e\n")
    front = f"- text: {{value: \"{{{{ find(rows, 'id', {wanted}).name }}}}\"}}"
    assert build(canvas(front, "data: {rows: t.csv}")).text() == printed


def test_every_row_of_a_long_table_can_look_up_another(build, write):
    write("t.csv", "id,next\n" + "".join(f"c{n},c{(n + 1) % 4000}\n" for n in range(4000)))
    steps = "sum([index(ids, find(rows, 'id', r.next).next) for r in rows])"
    top = "data: {rows: t.csv}\nlet: {ids: '{{ [r.id for r in rows] }}'}"
    assert build(canvas(f'- text: {{value: "{{{{ {steps} }}}}"}}', top)).text() == str(sum(range(4000)))
