import math

import numpy as np
import pytest

from support.layouts import BLUE, GREEN, RED, canvas
from support.pdfs import box_of, inked, where


def box(pdf, colour=RED):
    return box_of(where(pdf.pixels(), colour))


def near(*numbers):
    return pytest.approx(numbers, abs=0.5)


@pytest.mark.parametrize(
    ("placement", "expected"),
    [
        ("", (40, 45, 60, 55)),
        ("at: [5, -10]", (45, 35, 65, 45)),
        ("anchor: top-left", (0, 0, 20, 10)),
        ("anchor: bottom-right, at: [-5, -5]", (75, 85, 95, 95)),
        ("anchor: top-left, pivot: center, at: [30, 20]", (20, 15, 40, 25)),
        ("anchor: top, rotate: 90", (45, 0, 55, 20)),
        ("anchor: left, scale: 2", (0, 40, 40, 60)),
    ],
)
def test_an_element_stands_where_it_is_put(build, placement, expected):
    assert box(build(canvas(f"- {{rect: {{size: [20, 10], fill: red}}, {placement}}}"))) == near(*expected)


def test_turning_is_clockwise(build):
    pdf = build(canvas("- {group: [{rect: {size: 4, fill: red}, at: [0, -30]}], rotate: 90}"))
    assert box(pdf) == near(78, 48, 82, 52)


@pytest.mark.parametrize(
    ("container", "red", "blue"),
    [
        ("row: {gap: 10, of: *two}", (30, 45, 40, 55), (50, 40, 70, 60)),
        ("row: {align: bottom, of: *two}", (35, 50, 45, 60), (45, 40, 65, 60)),
        ("row: {size: [80, auto], justify: spread, of: *two}", (10, 45, 20, 55), (70, 40, 90, 60)),
        ("column: {align: left, size: [40, 60], justify: end, of: *two}", (30, 50, 40, 60), (30, 60, 50, 80)),
        ("column: *two", (45, 35, 55, 45), (40, 45, 60, 65)),
        ("grid: {columns: 2, gap: 4, of: *two}", (33, 45, 43, 55), (52, 40, 72, 60)),
        ("grid: {columns: 1, shape: hex, cell: 40, of: *two}", (35, 30, 45, 40), (50, 55, 70, 75)),
        ("grid: {columns: 2, shape: hex-flat, cell: 40, of: *two}", (30, 35, 40, 45), (55, 50, 75, 70)),
        ("along: {d: M0 0 H60, of: *two}", (15, 45, 25, 55), (70, 40, 90, 60)),
        ("along: {circle: {radius: 30, start: 90}, of: *two}", (75, 45, 85, 55), (10, 40, 30, 60)),
        ("along: {d: M0 0 H80, size: 80, stops: [0.25, 0.75], of: *two}", (25, 5, 35, 15), (60, 0, 80, 20)),
    ],
)
def test_containers_arrange_their_children(build, container, red, blue):
    top = "let: {two: &two [{rect: {size: 10, fill: red}}, {rect: {size: 20, fill: blue}}]}"
    pdf = build(canvas(f"- {container}", top))
    assert box(pdf) == near(*red)
    assert box(pdf, BLUE) == near(*blue)


def test_children_turn_with_a_path_unless_upright(build):
    pdf = build(
        canvas(
            """
            - along:
                circle: {radius: 35}
                of: [{for: n in range(4), spot: {n: "{{ n }}"}}]
            """,
            """
            components:
              spot:
                params: {n: required}
                body:
                  - text: {value: "T{{ n }}"}
                  - {text: {value: U}, upright: true, at: [0, 10]}
            """,
        )
    )
    words = pdf.words()
    assert [(w.text, w.degrees) for w in words if w.text != "U"] == [(f"T{n}", 90 * n) for n in range(4)]
    assert [(w.degrees, round(math.dist((w.x, w.y), (50, 50)))) for w in words if w.text == "U"] == [
        (0, 25)
    ] * 4


@pytest.mark.parametrize(
    ("shape", "area"),
    [
        ("rect: {size: [40, 20], fill: red}", 800),
        ("rect: {size: 40, radius: 99, fill: red}", math.pi * 400),
        ("ellipse: {size: [60, 20], fill: red}", math.pi * 300),
        ("polygon: {size: 60, sides: 4, fill: red}", 1800),
        ("polygon: {size: 60, sides: 4, inner: 0.5, fill: red}", 8 * 30 * 15 * math.sin(math.pi / 4) / 2),
        ("path: {d: 'm0 0 h40 v40 z', fill: red}", 800),
        ("path: {d: 'M05 05 H45 A0 0 0 0 1 45 45 Z', fill: red}", 800),
        ("path: {d: 'M0 0 A20 20 0 0 1 40 0 Z', fill: red}", math.pi * 200),
        ("path: {d: 'M0 0 Q30 60 60 0 Z', fill: red}", 1200),
        ("path: {d: 'M0 0 H80', stroke: red, stroke_width: 10, dash: [10, 10], cap: butt}", 400),
        ("group: {clip: {ellipse: {size: 40}}, of: [{rect: {size: trim, fill: red}}]}", math.pi * 400),
    ],
)
def test_shapes_cover_their_area(build, shape, area):
    assert where(build(canvas(f"- {shape}")).pixels(px_per_mm=10), RED, 127).sum() / 100 == pytest.approx(
        area, rel=0.02
    )


def test_a_shape_with_no_paint_is_outlined(build):
    assert box_of(inked(build(canvas("- rect: {size: 40}")).pixels())) == near(30, 30, 70, 70)


def test_opacity_applies_to_a_group_as_a_whole(build):
    front = "- {opacity: 0.5, group: [{rect: {size: 40, fill: red}}, {rect: {size: 20, fill: red}}]}"
    assert box(build(canvas(front)), "#ff8080") == near(30, 30, 70, 70)
    assert not where(build(canvas(front)).pixels(), "#ff4040").any()


def test_gradients_run_between_their_stops(build):
    linear = build(canvas("- rect: {size: trim, fill: {stops: [red, lime, blue], angle: 0}}")).pixels()
    assert np.abs(linear[200, [1, 200, 398]] - np.eye(3) * 255).max() < 8
    radial = build(canvas("- rect: {size: trim, fill: {stops: [[0.5, red], [0.5, blue]], radial: true}}"))
    assert box(radial) == near(25, 25, 75, 75)


def test_what_is_stored_once_keeps_its_gradient_and_opacity(build):
    top = """
        components:
          tile:
            body:
              - rect: {size: 8, radius: 1, fill: {stops: [lime, lime]}}
              - {ellipse: {size: 4, fill: red}, opacity: 0.5}
    """
    pixels = build(
        canvas("- grid: {columns: 10, cell: 10, of: [{for: n in range(100), tile: {}}]}", top)
    ).pixels()
    assert where(pixels, GREEN)[20::40, 8::40].all()
    assert where(pixels, "#808000")[20::40, 20::40].all()


def test_outlines_stay_behind_every_letter(build):
    text = "- text: {rich: 'Sun<colour red>shine</colour>', pt: 50, fill: blue%s}"
    plain = where(build(canvas(text % "")).pixels(), BLUE)
    outlined = build(canvas(text % ", stroke: lime, stroke_width: 3"))
    assert where(outlined.pixels(), BLUE)[plain].mean() > 0.99
    assert where(outlined.pixels(), GREEN).sum() > plain.sum()
    assert outlined.text().replace(" ", "") == "Sunshine"


def test_rich_text_has_styles_and_icons(build, write):
    write(
        "coin.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path d="M0 0H1V1H0Z"/></svg>'
    )
    top = "icons: {coin: {file: coin.svg, tint: red}}"
    pdf = build(canvas("- text: {rich: 'pay <icon coin> <b>now</b> <i>or</i> 1 << 2', pt: 20}", top))
    assert pdf.text() == "pay now or 1 < 2"
    assert pdf.find("pay").x < box(pdf)[0] < box(pdf)[2] < pdf.find("now").x
    weights = [inked(build(canvas(f"- text: {{rich: '{t}'}}")).pixels()).sum() for t in ("now", "<b>now</b>")]
    assert weights[1] > weights[0] * 1.1


def test_a_word_is_broken_only_when_allowed_and_only_as_a_last_resort(build, refusal):
    text = "- text: {value: %s, size: [30, 12], pt: 14, min_pt: 7, break_words: %s}"
    long = "Wolfeschlegelsteinhausenbergerdorff"
    assert build(canvas(text % ("Bartholomeus", "true"))).text() == "Bartholomeus"
    assert "does not fit" in refusal(canvas(text % (long, "false")))
    lines = build(canvas(text % (long, "true"))).text().split()
    assert ("".join(lines), len(lines) > 1) == (long, True)


def test_upright_holds_inside_a_mirrored_parent(build):
    front = "- {rotate: 30, scale: [-1, 1], group: [{upright: true, rect: {size: [20, 10], fill: red}}]}"
    assert box(build(canvas(front))) == near(40, 45, 60, 55)


def test_one_heavy_piece_among_light_ones_is_not_taken_for_a_runaway_loop(build):
    heavy = "{size: 50, front: [{for: [i in range(250), j in range(250)], if: i == j, rect: {size: 1}}]}"
    assert (
        "N199"
        in build(
            f"pieces: [{heavy}, {{for: i in range(200), size: 20, front: [text: {{value: 'N{{{{ i }}}}'}}]}}]"
        ).text()
    )


def test_a_component_replaces_the_element_of_its_name_and_may_wrap_it(build):
    top = "components: {rect: {params: {side: 10}, body: [rect: {size: '{{ side }}', fill: red}]}}"
    assert box(build(canvas("- rect: {side: 20}", top))) == near(40, 40, 60, 60)


def test_text_grows_to_its_max_size_and_then_shrinks(build):
    def printed(more):
        return box(build(canvas(f"- text: {{value: Wide words, pt: 30, fill: red, {more}}}")))

    assert printed("max_size: 90") == printed("")
    left, _, right, _ = printed("max_size: [40, auto]")
    assert 38 < right - left <= 40
    _, top, _, bottom = printed("max_size: [auto, 6]")
    assert 5 < bottom - top <= 6


def test_components_may_be_as_deep_as_the_limit(build, refusal):
    def chain(count):
        links = "".join(f"\n  c{n}: {{body: [c{n + 1}: {{}}]}}" for n in range(1, count))
        return canvas(
            "- c1: {}", f"components:{links}\n  c{count}: {{body: [rect: {{size: 20, fill: red}}]}}"
        )

    assert box(build(chain(50))) == near(40, 40, 60, 60)
    assert "limit of 50" in refusal(chain(51))
