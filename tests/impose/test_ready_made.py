"""The manual's standees and die, read back from the sheet and folded."""

import numpy as np
import pytest

from support.manual import example
from support.pdfs import inked, where

NUMBERED = (
    "components: {die_face: {params: {number: required}, body: [text: {value: 'N{{ number }}', pt: 6}]}}\n"
)


@pytest.mark.parametrize("heading", ["Standees", "A die"])
def test_the_manual_s_parts_pass_the_check(cli, write, heading):
    cli("check", write("part.yaml", example(heading)), "--strict")


@pytest.mark.parametrize("foot", [0, 12])
def test_both_sides_of_a_standee_have_their_heads_at_the_top_fold(build, foot):
    pdf = build(f"""
        include: [builtin:standee.yaml]
        print: {{mode: page}}
        let: {{standee_foot: {foot}}}
        components:
          standee_face:
            params: {{figure: required, side: required}}
            body: [{{text: {{value: "{{{{ figure }}}}{{{{ side }}}}", pt: 8}}, at: [0, -10]}}]
        pieces: [{{size: "{{{{ standee_size }}}}", folds: "{{{{ standee_folds }}}}", front: [standee: {{figure: X}}]}}]
    """)
    front, back = pdf.find("Xfront"), pdf.find("Xback")
    assert (front.degrees, back.degrees) == (0, 180)
    assert front.y - back.y == pytest.approx(2 * (35 / 2 - 10), abs=0.6)
    down = inked(pdf.pixels(0, 10))[:2600, round(front.x * 10) - 110 : round(front.x * 10) - 80].any(axis=1)
    lines = np.flatnonzero(np.diff(down.astype(int)) == 1) / 10 - (front.y + back.y) / 2
    assert list(lines) == pytest.approx(sorted({-35 - foot, -35, 0, 35, 35 + foot}), abs=0.5)


@pytest.mark.parametrize("side", [16, 40])
def test_the_die_folds_into_a_cube_whose_opposite_faces_make_seven(build, side):
    pdf = build(NUMBERED + example("A die").replace("gold", f"gold, die_side: {side}"))
    words = {number: pdf.find(f"N{number}") for number in range(1, 7)}
    cells = {
        (round((w.x - words[1].x) / side), round((w.y - words[1].y) / side)): n for n, w in words.items()
    }
    facing = {}

    def fold(x, y, right, down, out):
        if (x, y) in cells and cells[x, y] not in facing:
            facing[cells[x, y]] = out
            for way in (-1, 1):
                fold(x + way, y, -way * out, down, way * right)
                fold(x, y + way, right, -way * out, way * down)

    fold(0, 0, *np.eye(3))
    assert len({tuple(out) for out in facing.values()}) == 6
    assert all((facing[number] == -facing[7 - number]).all() for number in facing)


def test_each_face_has_its_number_of_pips(build):
    layout = example("A die").replace("gold", "gold, die_pips: blue")
    pixels = build(layout).pixels(0, 10)
    faces = build(NUMBERED + layout)
    for number in range(1, 7):
        word = faces.find(f"N{number}")
        x, y = round(word.x * 10), round(word.y * 10)
        area = where(pixels[y - 120 : y + 120, x - 120 : x + 120], "#0000ff", 100).sum() / 100
        assert area / (np.pi * (25 * 0.19 / 2) ** 2) == pytest.approx(number, abs=0.25)


def test_folding_the_backs_of_cards_gives_a_die_no_blank_twin(build):
    plain = build(example("A die")).pixels()
    assert (build(example("A die"), "--backs", "fold", warns="have no back").pixels() == plain).all()
