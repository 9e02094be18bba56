import hashlib

import pytest

from playpress.spec.functions import FUNCTIONS
from support.layouts import canvas, saying

TOP = "let: {row: {name: Ada, cost: '3', items: [a, b]}, rows: [{n: 1}, {n: 2}, {n: 3}], late: '{{ early + 1 }}', early: 1}"


@pytest.mark.parametrize(
    ("expression", "printed"),
    [
        ("1 + 2 * 3 ** 2 - 7 // 2 % 2", "18"),
        ("6 / 3", "2"),
        ("0.1 + 0.2", "0.3"),
        ("join([floor(4.35 * 100), int(1.15 * 100), ceil(1.1 * 100), floor(1 / 3 * 3)])", "435, 115, 110, 1"),
        (
            "join([0.1 + 0.2 == 0.3, 0.1 + 0.2 > 0.3, 0.1 * 3 in [0.3], not 0.1 + 0.2 - 0.3])",
            "true, false, true, true",
        ),
        ("join([0.3 // 0.1, 0.3 % 0.1, -7.5 // 2, 7.5 % 2, len(range(1.15 * 100))])", "3, 0, -4, 1.5, 115"),
        ("len(unique([0.1 + 0.2, 0.3]))", "1"),
        ("join([round(0.5), round(2.5), round(-2.5), round(1.005, 2), round(25, -1)])", "1, 3, -3, 1.01, 30"),
        ("row.items[-1] + row['name'][:2]", "bAd"),
        ("row.Name", "Ada"),
        ("row.cost * 2", "6"),
        ("row.cost == 3 and row.cost in [3, 6] and '10' > '9'", "true"),
        ("'yes' if 1 < late <= 2 else 'no'", "yes"),
        ("'' or 'fallback'", "fallback"),
        ("join([r.n * i for i, r in enumerate(rows) if r.n != 2], '-')", "0-6"),
        ("sorted(reversed(rows), 'n')[0].n", "1"),
        ("sum(r.n for r in rows)", "6"),
        ("join(chunks(range(5), 2)[1] + reversed(sorted(unique([2, 10, 2]))))", "2, 3, 10, 2"),
        ("capital(lower('ZOË')) + upper('ł')", "ZoëŁ"),
        (
            "join([abs(-2), min(3, 4), max([3, 4]), round(2.46, 1), floor(1.9), ceil(1.1), sqrt(9)])",
            "2, 3, 4, 2.5, 1, 2, 3",
        ),
        ("join([sin(30), cos(60), atan2(1, 1), int('7'), float('1.5'), str(None)], ' ')", "0.5 0.5 45 7 1.5"),
        (
            "join([len(split('a, b', ',')), index(row.items, 'b'), get(row, 'x', 9), zip([1], [2])[0][1]])",
            "2, 1, 9, 2",
        ),
        ("any([0, 1]) and not all([0, 1])", "true"),
        ("'}}' + '{{'", "}}{{"),
        ("join(shuffle(range(6), 'OAK'))", "5, 2, 1, 0, 4, 3"),
        ("colour_name('teal')", "teal"),
        ("len(shuffle([], 'OAK'))", "0"),
    ],
)
def test_an_expression_prints_its_value(build, expression, printed):
    assert build(saying("{{ " + expression + " }}", TOP)).text() == printed


@pytest.mark.parametrize(
    "word", ["no", "null", "007", "1:30", "010", "1.50", "true", "1e3", "2026-12-25", "~"]
)
def test_yaml_does_not_retype_text(build, word):
    assert build(canvas(f"- text:\n    value: {word}")).text() == word


@pytest.mark.parametrize(
    "expression",
    [
        "__import__('os')",
        "row.__class__",
        "row.name.upper()",
        "(lambda: 1)()",
        "open('layout.yaml')",
        "f'{row}'",
        "(x := 1)",
        "'%99999999d' % 1",
        "1 << 99",
        "len",
    ],
)
def test_an_expression_runs_no_code(refusal, expression):
    assert "layout.yaml:6" in refusal(saying("{{ " + expression + " }}", TOP))


@pytest.mark.parametrize("cell", ["{{ 1 + 1 }}", "<b>bold</b>", "<icon coin>", "a < b", "(x) \\ Tj"])
@pytest.mark.parametrize(
    "element",
    [
        "text: {value: '{{ row.word }}'}",
        "text: {rich: '<i>{{ row.word }}</i>'}",
        "note: {words: '<b>{{ row.word }}</b>'}",
    ],
)
def test_a_cell_stays_text(build, write, cell, element):
    write("words.csv", f"word\n{cell}\n")
    top = """
        data: {rows: words.csv}
        components:
          note: {params: {words: required}, body: [{text: {rich: "{{ markup(words) }}"}}]}
    """
    assert build(canvas(f"- {{for: row in rows, {element}}}", top)).text() == cell


def test_markup_lets_a_cell_use_tags(build, write):
    write("words.csv", "word\n<b>bold</b>\n")
    layout = canvas("- {for: row in rows, text: {rich: '{{ markup(row.word) }}'}}", "data: {rows: words.csv}")
    assert build(layout).text() == "bold"


def test_values_that_are_equal_but_print_differently_are_not_mixed_up(build):
    assert (
        build(canvas("- row: {gap: 5, of: [{for: 'x in [1, true, 1]', text: {value: '{{ x }}'}}]}")).text()
        == "1 true 1"
    )


@pytest.mark.parametrize(("key", "spelt"), [("'Zoë/3'", "Zoë/3"), ("6 / 2", "3"), ("''", "")])
def test_a_shuffle_sorts_places_by_their_digests(build, key, spelt):
    words = list("abcdefghijka")
    digests = [hashlib.sha256(f"{spelt}/{i}".encode()).hexdigest() for i in range(len(words))]
    layout = saying("{{ join(shuffle(words, " + key + "), '') }}", f"let: {{words: {words}}}")
    assert build(layout).text() == "".join(word for _, word in sorted(zip(digests, words, strict=True)))


def test_a_layouts_names_win_over_functions_which_can_still_be_called(build):
    top = f"let: {dict.fromkeys(FUNCTIONS, 1)}"
    every = " + ".join(FUNCTIONS)
    layout = saying("{{ " + every + " }} {{ max(max, 7) }} {{ shuffle(range(6), 'OAK')[shuffle] }}", top)
    assert build(layout).text() == f"{len(FUNCTIONS)} 7 2"


def test_flow_runs_for_then_if_then_let(build):
    front = """
        - column:
            - for: [a in range(3), b in range(a)]
              if: b != 1
              let: {ratio: "{{ 6 / a }}", label: "{{ a }}:{{ ratio }}"}
              text: {value: "{{ label }}"}
    """
    assert build(canvas(front)).text() == "1:6 2:3"


def test_a_component_sees_its_params_and_not_its_callers_names(build):
    top = """
        let: {word: shared}
        components:
          label: {params: {end: "!"}, let: {all: "{{ word + end }}"}, body: [{text: {value: "{{ all }}"}}]}
    """
    front = "- column: [{for: \"word in ['local']\", label: {}}, {label: {end: '?'}}]"
    assert build(canvas(front, top)).text() == "shared! shared?"


def test_includes_share_definitions_and_the_includer_wins(build, write):
    write(
        "parts/shared.yaml",
        "include: [more.yaml]\nlet: {a: theirs, c: '{{ a }}'}\npieces: [{size: 9, front: []}]",
    )
    write("parts/more.yaml", "let: {b: deep}")
    pdf = build(saying("{{ b }} {{ c }}", "include: parts/shared.yaml\nlet: {a: mine}"))
    assert (len(pdf), pdf.text()) == (1, "deep mine")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_layout_saved_on_windows_gives_the_same_pdf(build, encoding):
    layout = saying("Zoë").lstrip()
    assert build(layout.replace("\n", "\r\n").encode(encoding)).bytes == build(layout).bytes


def test_a_number_prints_as_typed_and_still_counts(build):
    assert build(saying("{{ price }} {{ price + price }}", "let: {price: 1.50}")).text() == "1.50 3"
    assert build(saying("{{ bonus }} {{ bonus + bonus }}", "let: {bonus: +2}")).text() == "+2 4"


def test_trusted_and_untrusted_markup_are_not_mixed_up(build):
    front = "- column: [{for: 'v in [markup(t), t]', text: {rich: '{{ v }}'}}]"
    assert build(canvas(front, "let: {t: '<b>{{ 1 }}</b>'}")).text() == "1 <b>1</b>"


@pytest.mark.parametrize(
    ("pair", "shown", "printed"),
    [
        ("[[1], [true]]", "v[0]", "1 true"),
        ("[{a: [0]}, {a: [false]}]", "join(v.a)", "0 false"),
        ("[{a: 1, b: true}, {b: 1, a: true}]", "get(v, 'a', '')", "1 true"),
    ],
)
def test_equal_lists_that_print_differently_are_not_mixed_up(build, pair, shown, printed):
    front = f'- column: [{{for: v in pair, text: {{value: "{{{{ {shown} }}}}"}}}}]'
    assert build(canvas(front, f"let: {{pair: {pair}}}")).text() == printed
