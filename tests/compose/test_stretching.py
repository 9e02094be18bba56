"""Sizes of `full`, and margins."""

import pytest

from support.layouts import canvas
from support.pdfs import box_of, where

FULL = "rect: {size: full, fill: red}"
TINT = "components: {tint: {body: [rect: {size: full, fill: red}]}}"


def red(pdf):
    return pytest.approx(box_of(where(pdf.pixels(), "#ff0000")), abs=0.5)


@pytest.mark.parametrize(
    ("element", "expected"),
    [
        (f"{FULL}, margin: [1, 2, 3, 4]", (4, 1, 98, 97)),
        (f"{FULL}, margin: [10, 20], scale: 0.5", (10, 20, 90, 80)),
        ("rect: {size: 10, fill: red}, margin: 5, anchor: bottom-right", (85, 85, 95, 95)),
        (f"group: [{FULL}, {{group: {{size: [20, 10]}}, margin: 5}}]", (35, 40, 65, 60)),
        ("group: [tint: {}, {group: {size: [full, 10]}, margin: 5}]", (0, 40, 100, 60)),
        ("row: {gap: 5, of: [group: {size: 30}, tint: {}, group: {size: [full, 10]}]}", (35, 35, 65, 65)),
        ("row: {widths: [10, full, 30], of: [group: {size: 4}, tint: {}]}", (10, 48, 70, 52)),
        ("column: {size: 80, gap: 10, of: [group: {size: 20}, tint: {}]}", (10, 40, 90, 90)),
        ("row: [group: {size: 40}, group: {size: full, of: [tint: {}, Words]}]", (40, 30, 100, 70)),
        ("grid: {columns: 1, cell: 20, of: [tint: {}]}", (40, 40, 60, 60)),
        (
            "group: {size: 20, clip: {ellipse: {size: full}}, of: [rect: {size: 50, fill: red}]}",
            (40, 40, 60, 60),
        ),
    ],
)
def test_a_full_side_takes_the_room_that_is_given(build, element, expected):
    assert red(build(canvas(f"- {{{element}}}", TINT))) == expected


def test_a_panel_grows_with_its_text(build):
    def height(words):
        pdf = build(canvas(f"- group: [tint: {{}}, {{paragraph: {'word ' * words}, margin: 3}}]", TINT))
        _, top, _, bottom = box_of(where(pdf.pixels(), "#ff0000"))
        assert all(top + 3 < word.y < bottom - 3 for word in pdf.words())
        return bottom - top

    assert height(60) > height(3) + 15


def test_text_shrinks_into_what_a_column_has_left(build):
    column = "- column: {size: [60, 50], of: [group: {size: 44}, text: {value: Big, pt: 30, min_pt: 6, size: full}]}"
    word = build(canvas(column)).find("Big")
    assert word.pt < 20
    assert 69 < word.y < 75


@pytest.mark.parametrize("name", ["margin", "paging", "table", "flow"])
def test_a_component_keeps_a_name_that_the_language_has_too(build, name):
    top = f"components: {{{name}: {{body: [rect: {{size: 10, fill: red}}]}}}}"
    assert red(build(canvas(f"- {{{name}: {{}}, at: [5, 5]}}", top))) == (50, 50, 60, 60)


WIDE = "rect: {size: [20, 10], fill: red}"


@pytest.mark.parametrize(
    ("element", "expected"),
    [
        (f"{WIDE}, fit_in: 60", (20, 35, 80, 65)),
        (f"{WIDE}, fit_in: [60, 4]", (46, 48, 54, 52)),
        (f"{WIDE}, fit_in: [auto, 20], anchor: top-left", (0, 0, 40, 20)),
        (f"{WIDE}, fit_in: 60, max_scale: 1", (40, 45, 60, 55)),
        (f"{WIDE}, fit_in: 10, max_scale: 1", (45, 47.5, 55, 52.5)),
        (f"{WIDE}, fit_in: [40, auto], rotate: 90", (40, 30, 60, 70)),
        (f"{WIDE}, fit_in: full, margin: 10", (10, 30, 90, 70)),
        (f"row: [group: {{size: 40}}, {{{WIDE}, fit_in: [full, auto]}}]", (40, 35, 100, 65)),
        (f"row: [group: {{size: 40}}, {{{WIDE}, fit_in: [full, 10]}}]", (60, 45, 80, 55)),
        (f"column: {{size: full, of: [group: {{size: 70}}, {{{WIDE}, fit_in: full}}]}}", (20, 70, 80, 100)),
        (f"row: [{{for: n in range(10), {WIDE}}}], fit_in: 80", (10, 48, 90, 52)),
        (f"group: [{{{WIDE}}}, {{row: [], fit_in: 80}}]", (40, 45, 60, 55)),
    ],
)
def test_fit_in_scales_an_element_and_its_box(build, element, expected):
    assert red(build(canvas(f"- {{{element}}}"))) == expected


def test_fit_in_follows_each_pieces_own_size(build):
    pdf = build(f"""
        format: 1
        print: {{mode: screen}}
        pieces: [{{for: "side in [40, 80]", size: 100, front: [{{{WIDE}, fit_in: "{{{{ side }}}}"}}]}}]
    """)
    lefts = [box_of(where(pdf.pixels(page), "#ff0000"))[0] for page in (0, 1)]
    assert lefts == pytest.approx([30, 10], abs=0.5)


@pytest.mark.parametrize(
    ("element", "said"),
    [
        (f"{FULL}, fit_in: 10", "cannot scale something with a size of `full`"),
        (f"{WIDE}, max_scale: 1", "`max_scale` needs `fit_in`"),
        (f"{WIDE}, fit_in: 0", "out of range"),
        (f"row: [group: {{size: 100}}, {{{WIDE}, fit_in: full}}]", "no room"),
    ],
)
def test_what_cannot_be_fitted_is_explained(cli, write, element, said):
    assert said in cli("build", write("layout.yaml", canvas(f"- {{{element}}}")), status=1).err
