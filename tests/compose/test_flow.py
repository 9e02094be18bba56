"""Text and tables that run down columns and over pages, read back from the PDF."""

import random
import re
import textwrap

import jsonschema
import pytest
import yaml

from playpress.spec.loader import load_layout
from playpress.spec.model import names_used
from playpress.spec.schema import json_schema
from support.layouts import canvas
from support.manual import example

EXAMPLE = example("Text that flows")
# A block of a known height, with its name in the middle.
BLOCK = "components: {b: {params: {name: required, tall: 20}, body: [text: {value: '{{ name }}', size: [20, '{{ tall }}'], pt: 8}]}}"


def flow(blocks, keys="gap: 0", before="", top=BLOCK):
    items = textwrap.indent(textwrap.dedent(blocks).strip("\n"), " " * 6)
    own = "".join(f"    {key}\n" for key in keys.split("; "))
    return canvas(f"{before}\n- flow:\n{own}    of:\n{items}", top)


def pages(pdf):
    return [" ".join(word.text for word in pdf.words(page)) for page in range(len(pdf))]


def places(pdf, page=0):
    """The centre of each word, to the nearest 5 mm."""
    return {word.text: (round(word.x / 5) * 5, round(word.y / 5) * 5) for word in pdf.words(page)}


def test_the_example_builds_and_passes_its_checks(build, cli):
    pdf = build(EXAMPLE)
    assert len(pdf) == 2
    assert re.findall(r"Hop (\d+) pads, then", pdf.text()) == [str(n) for n in range(1, 41)]
    assert pdf.text().count("What happens") == 4
    assert "2 / 2" in pdf.text(1)
    assert "1. Turn over a card. 2. Hop" in pdf.text(0)
    assert not cli("check", "layout.yaml").err
    jsonschema.validate(yaml.safe_load(EXAMPLE), json_schema())


def test_blocks_fill_columns_then_pages_and_the_last_is_levelled(build):
    pdf = build(flow("- {for: n in range(14), b: 'B{{ n }}'}", "gap: 0; columns: 2; gutter: 20"))
    assert places(pdf) == {f"B{n}": (20 + n // 5 * 60, 10 + n % 5 * 20) for n in range(10)}
    assert places(pdf, 1) == {"B10": (20, 10), "B11": (20, 30), "B12": (80, 10), "B13": (80, 30)}


def test_what_spans_lies_between_levelled_columns(build):
    blocks = "- b: A\n- b: B\n- {b: Wide, paging: span}\n- b: C\n- {b: D, paging: new-column}\n- b: E"
    assert places(build(flow(blocks, "gap: 0; columns: 2; gutter: 20"))) == {
        "A": (20, 10), "B": (80, 10), "Wide": (50, 30), "C": (20, 50), "D": (80, 50), "E": (80, 70),
    }  # fmt: skip


@pytest.mark.parametrize(
    ("blocks", "expected"),
    [
        ("- b: B\n- b: C", ["A B", "C"]),
        ("- {b: B, paging: keep-with-next}\n- b: C", ["A", "B C"]),
        ("- heading: B\n- b: {name: C, tall: 29}", ["A", "B C"]),
        ("- {b: B, paging: new-page}", ["A", "B"]),
        ("- column: [b: B, b: C]", ["A B", "C"]),
        ("- {column: [b: B, b: C], margin: 2}", ["A B", "C"]),
        ("- group: [column: [b: B, column: [b: C]]]", ["A B", "C"]),
        ("- {column: [b: B, b: C], paging: whole}", ["A", "B C"]),
        ("- list: {marker: '{{ nth }}', of: [b: B, {if: false, b: X}, b: C]}", ["A 1 B", "2 C"]),
        ("- table: [{b: H, paging: header}, b: B]", ["A", "H B"]),
        (
            "- table: [{b: {name: H, tall: 5}, paging: header}, b: B, b: C]\n- b: {name: D, tall: 90}",
            ["A H B", "H C", "D"],
        ),
        ("- {for: n in range(6), b: K, paging: keep-with-next}", ["A", "K K K K K", "K"]),
    ],
)
def test_where_a_page_ends(build, blocks, expected):
    assert pages(build(flow(f"- b: {{name: A, tall: 70}}\n{blocks}"))) == expected


def test_a_heading_across_the_columns_is_not_left_at_the_foot(build):
    blocks = "- b: {name: A, tall: 80}\n- {heading: Title, paging: [span, keep-with-next]}\n- b: B"
    assert pages(build(flow(blocks, "columns: 2"))) == ["A", "Title B"]


def test_gaps_grow_to_fill_the_page_but_only_so_far(build):
    blocks = "- b: A\n- b: B\n- b: C"
    assert [y for _, y in places(build(flow(blocks, "max_gap: 50"))).values()] == [10, 50, 90]
    assert [y for _, y in places(build(flow(blocks, "max_gap: 10"))).values()] == [10, 40, 70]


def test_the_rest_of_the_front_is_on_every_page_and_copies_are_collated(build):
    before = "- text: {value: '{{ piece.page }}/{{ piece.pages }}'}\n- {if: piece.page == 1, b: First}"
    layout = flow("- b: A\n- {b: B, paging: new-page}", before=before).replace(
        "front:", "copies: 2\n    front:"
    )
    assert [set(page.split()) for page in pages(build(layout))] == [{"1/2", "First", "A"}, {"2/2", "B"}] * 2


def test_each_piece_has_the_pages_that_its_own_row_needs(build):
    layout = flow("- {for: n in range(count), b: '{{ count }}'}").replace(
        "front:", "for: count in [6, 1]\n    front:"
    )
    assert pages(build(layout)) == ["6 6 6 6 6", "6", "1"]


def test_a_layouts_own_paragraph_styles_bare_text_which_stays_text(build):
    top = """
        let: {name: "<b>Ada"}
        components:
          paragraph: {params: {words: required}, body: [paragraph: {rich: "{{ markup(words) }}", pt: 20}]}
    """
    pdf = build(flow("- <i>Hi</i> {{ name }}", top=top))
    assert {word.text: round(word.pt) for word in pdf.words()} == {"Hi": 20, "<b>Ada": 20}


@pytest.mark.parametrize("seed", range(12))
def test_every_block_is_drawn_once_in_order_inside_the_page_and_clear_of_the_others(build, seed):
    chance = random.Random(seed)
    pagings = (
        ["[]"] * 6 + ["keep-with-next"] * 3 + ["span", "[span, keep-with-next]", "new-column", "new-page"]
    )
    heights = [chance.choice([5, 10, 25, 45, 100]) for _ in range(60)]
    blocks = [
        f"- {{b: {{name: B{n}, tall: {tall}}}, paging: {chance.choice(pagings)}}}"
        for n, tall in enumerate(heights)
    ]
    pdf = build(flow("\n".join(blocks), f"columns: {seed % 3 + 1}; max_gap: {seed % 2 * 30}"))
    drawn = [pdf.words(page) for page in range(len(pdf))]
    assert [word.text for words in drawn for word in words] == [f"B{n}" for n in range(60)]
    for words in drawn:
        spans = [
            (word.x, word.y - (half := heights[int(word.text[1:])] / 2), word.y + half) for word in words
        ]
        assert min(top for _, top, _ in spans) == pytest.approx(0, abs=0.3)
        assert max(bottom for _, _, bottom in spans) < 100.3
        for index, (x, top, _) in enumerate(spans):
            assert all(top > bottom + 1.5 for other, _, bottom in spans[:index] if abs(other - x) < 20)


@pytest.mark.parametrize(
    ("blocks", "message"),
    [
        ("- b: {name: A, tall: 101}", "101 mm of height, but a page has room for 100"),
        (
            "- table: [{b: H, paging: header}, b: {name: A, tall: 90}]",
            "That counts its header",
        ),
        ("- rect: {size: [120, 5]}", "120 mm wide, but its column has room for 100"),
        ("- table: {widths: [10, 10], of: [[x, y, z]]}", "3 children for 2 widths"),
        ("- column: [{b: A, paging: span}, b: B]", "only a flow's own children"),
        ("- flow: [b: A]", "directly in a piece's `front`"),
        ("- rect: {size: full}", "no room left"),
        ("- rect", "is the name of an element"),
        ("- 'Page {{ piece.page }}'", '"page"'),
    ],
)
def test_a_block_that_cannot_be_placed_is_an_error_at_its_line(refusal, blocks, message):
    layout = flow(f"- b: Fine\n{blocks}")
    error = " ".join(refusal(layout).split())
    assert message in error
    assert f"layout.yaml:{len(layout.splitlines())}:" in error


def test_the_values_that_a_flow_reads_are_known_to_be_used(write):
    blocks = "- list: {marker: '{{ dot }}', of: ['{{ item }}']}\n- table: {widths: '{{ wide }}', of: [['{{ cell }}']]}"
    top = "let: {dot: x, item: x, wide: [20], cell: x, unused: x}"
    assert names_used(load_layout(write("layout.yaml", flow(blocks, top=top)))) == {
        "dot",
        "item",
        "wide",
        "cell",
    }
