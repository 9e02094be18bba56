"""What `check` says of text that prints, but cannot be read."""

import pytest

from playpress.design.checking import check

OUTLINED = """
format: 1
palette:
  sun: {colour: "#ffcc00", mono: black}
pieces:
  - size: poker
    front:
      - text: {value: Geese, pt: 24, %s}
"""


@pytest.mark.parametrize(
    ("style", "said"),
    [
        ("fill: black, stroke: black, stroke_width: 1.2", "#000000 in a thick outline of #000000"),
        ("fill: ink, stroke: navy, stroke_width: 0.6", "#231a2e in a thick outline of #000080"),
        (
            "fill: sun, stroke: black, stroke_width: 1.2",
            "#000000 in a thick outline of #000000 with --ink mono",
        ),
        ("fill: black, stroke: black, stroke_width: 0.2", None),
        ("fill: white, stroke: black, stroke_width: 1.2", None),
    ],
)
def test_a_thick_outline_in_the_letters_own_colour_is_a_blob(write, style, said):
    found = [
        (problem.severity, problem.place.line, problem.message)
        for problem in check(write("a.yaml", OUTLINED % style))
    ]
    assert found == ([("warning", 7, f'the text "Geese" is a blob: {said}')] if said else [])


def test_tiny_type_names_the_line_that_shrank_it(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(
        "card.yaml",
        "format: 1\ncomponents:\n  card:\n    body:\n      - {text: {value: Hi, pt: 10}, scale: 0.9}\n",
    )
    rules = """
    format: 1
    include: [card.yaml]
    pieces:
      - size: poker
        front:
          - {card: {}, at: [0, -20]}
          - {card: {}, scale: 0.4}
          - {text: {value: Small, pt: 4}, at: [0, 20], rotate: 10}
    """
    shrunk, small = check(write("rules.yaml", rules))
    assert str(shrunk.place) == "card.yaml:5"
    assert shrunk.message.endswith("prints at 3.6 pt, which is tiny, since rules.yaml:7 shrinks it to 40%")
    assert "scale it to 0.67" in shrunk.hint
    assert small.message.endswith("prints at 4 pt, which is tiny")


@pytest.mark.parametrize(("style", "said"), [("pt: 4}", "tiny"), ("pt: 20}, at: [31, 0]", "runs off")])
def test_one_message_names_every_row_at_fault(write, style, said):
    write("words.csv", "word\nFrog\nToad\nNewt\n")
    layout = """
    format: 1
    data: {words: {file: words.csv}}
    pieces:
      - for: row in words
        size: poker
        front:
          - {text: {value: "{{ row.word }}", STYLE}
    """
    (problem,) = check(write("a.yaml", layout.replace("STYLE", style)))
    assert said in problem.message
    assert [row.line for row in (problem.row, *problem.more_rows)] == [2, 3, 4]
