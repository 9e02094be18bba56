"""Each mistake names its file and line, quotes what is there, and says how to cure it."""

import pytest

from support.layouts import canvas, saying

DECK = """
    data: {cards: cards.csv}
    components:
      spot:
        params: {card: required}
        body:
          - text: {value: "{{ card.word }}", size: [20, 6], min_pt: 9, fill: "{{ card.colour }}"}
    pieces:
      - for: card in cards
        size: poker
        front:
          - spot: {card: "{{ card }}"}
"""


@pytest.mark.parametrize(
    ("element", "message", "hint"),
    [
        ("rekt: {size: 5}", 'no element or component "rekt"', 'Did you mean "rect"?'),
        ("rect: {size: 5, fil: red}", 'no key "fil"', 'Did you mean "fill"?'),
        ("rect: {size: 5, fill: rde}", 'no colour "rde"', 'Did you mean "red"?'),
        ("rect: {size: 5, fill: ff0000}", 'no colour "ff0000"', "Write #"),
        ("rect: {size: 5, at: [1, 1]}", 'no key "at"', "beside"),
        ("{rect: {size: 5}, fill: red}", "cannot stand beside", "Move it inside"),
        ("{rect: {size: 5}, anchor: top-lfet}", "not one of the choices", 'Did you mean "top-left"?'),
        ("rect: {size: 5mm}", 'expected a number, not "5mm"', "no unit"),
        ("rect: {size: [5, 5, 5]}", "expected two numbers", "[20, 30]"),
        ("rect: {size: -5}", "out of range", "from 0"),
        ("rect: {size: pokr}", 'no size "pokr"', 'Did you mean "poker"?'),
        ("rect: {size: 63x88}", "expected two numbers", "Write [63, 88]."),
        ("rect: {size:5}", 'no key "size:5"', "space after the colon"),
        ("rect: {size:[5, 5]}", 'no space after "size:"', "space after the colon"),
        ("rect: {size [5, 5]}", 'no colon after "size"', "colon and a space"),
        ("text: {value: a, pt 15}", 'no key "pt 15"', "colon after `pt`"),
        ("text: {value: 'a, pt: 15}", "quote opens on this line", "Put ' at the end"),
        ("rect: {size: 5, fill: #5b2182}", "a colour has no quotes", "starts a comment"),
        ("text: {value: a, font-size: 9}", "no key", 'Did you mean "pt"?'),
        ("text: {value: piece.width}", "needs double braces", "{{ piece.width }}"),
        ("text: {value: '{{ ink_mode | upper }}'}", "not allowed", "Write upper(ink_mode)."),
        ("text: {value: “{{ ink_mode }}”}", "not valid YAML", "straight quotes"),
        ("{if: '{{ ink_mode }} == 1', rect: {size: 5}}", "only part of this", "Leave the braces out"),
        ("{for: piece in range(2), rect: {size: 5}}", 'the name "piece" is taken', "another"),
        ("text: {value: Be, bold}", '"bold" has no value', "comma"),
        ("rect: {fill: red}", 'needs "size"', "Add size"),
        ("rect: {size: 5, size: 6}", "given twice", "Keep one"),
        ("text: {value: {{ ink_mode }}}", "reads these brackets as a key", "quotes"),
        ("text: {value: Stop, thief}", 'no key "thief"', "comma"),
        ("text: {value: '{{ ink_mod }}'}", 'nothing is named "ink_mod"', 'Did you mean "ink_mode"?'),
        ("text: {value: '{{ piece.widht }}'}", 'no column "widht"', 'Did you mean "width"?'),
        ("text: {value: '{{ 1 +'}", "never closed", "Close it"),
        ("text: {value: '{{ 1 / 0 }}'}", "divides by zero", "if"),
        ("text: {value: a, font: tilte}", 'no font "tilte"', 'Did you mean "title"?'),
        ("text: {rich: '<b>a'}", "<b> is never closed", "</b>"),
        ("text: {rich: '<icon coin>'}", 'no icon "coin"', "icons"),
        ("{text: {value: Overboard}, at: [50, 0]}", "runs off the edge", "Move it in"),
        ("path: {d: 'M0 0 L5'}", "not usable path data", "M0 0"),
        ("path: {d: 'M0 0 X5 5'}", "path data cannot have", "M0 0"),
        ("image: {file: gone.svg, size: 5}", 'no file "gone.svg"', "Put it in"),
        ("image: {file: ../outside.svg, size: 5}", "leads out of the layout's folder", "Copy the file"),
        ("image: {file: 'https://example.invalid/a.png', size: 5}", "fetches nothing", "Download"),
        ("row: {size: [5, 5], of: [{rect: {size: 9}}]}", "need 9 x 9 mm", "larger size"),
        ("{for: 3, rect: {size: 5}}", "not a loop", "card in cards"),
        ("{for: n in 3, rect: {size: 5}}", "expected a list", "range"),
        ("rect: !!python/object:os.system {}", "no YAML tag", "quotes"),
    ],
)
def test_a_faulty_element(refusal, element, message, hint):
    lines = refusal(canvas(f"- {element}", "format: 1")).splitlines()
    assert lines[0].startswith("error: layout.yaml:6: ")
    assert message in lines[0]
    assert lines[1] == f"  | - {element}"
    assert hint in lines[-1]


@pytest.mark.parametrize(
    ("layout", "expected"),
    [
        ("", "the layout is empty"),
        ("- a list", "should be keys and values"),
        ("format: 2\nnovelty: 1", "A later format needs a later playpress"),
        ("peices: []", 'Did you mean "pieces"?'),
        ("format: 1", "no pieces to print"),
        ("pieces: [{size: 40, filler: true, front: [{rect: {size: 9}}]}]", "only beside other pieces"),
        ("palette:\n  red: #ff0000\n", "# starts a comment"),
        (saying("x", "palette: {a: B, b: A}"), "defined by itself"),
        ("title: Card #1", "cut short"),
        (canvas("- {if: show, rect: {size: 5}}", "let: {show: False}"), "could mean false"),
        ("let:\n\ta: 1", "spaces, not tabs"),
        ("let: {a: [1, 2}\npieces: []", "layout.yaml:1: this is not valid YAML"),
        (saying("{{ a }}", "let: {a: '{{ b }}', b: '{{ a }}'}"), "depends on itself (a > b > a)"),
        (saying("x", "include: [layout.yaml]"), "includes itself"),
        (b"title: Zo\xeb", "save it again as UTF-8"),
        ("let:\n  a:\xa0\n    b: 1", "layout.yaml:2: this line has a no-break space"),
        ("let:\n  a:\xa01\n  b: 2", "layout.yaml:2: this line has a no-break space"),
        ("format: 1\nlet:\xa0\n  a: 1", "layout.yaml:2: this line has a no-break space"),
        ("let:\n  a:\xa01", "layout.yaml:2: this line has a no-break space"),
        ("format: 1\nlet: {a:\xa01}", "layout.yaml:2: this line has a no-break space"),
        ("let:\n\xa0\xa0a: 1", "layout.yaml:2: this line has a no-break space"),
        ("pieces:\n  -\xa0size: 5", "layout.yaml:2: this line has a no-break space"),
        ("let:\n  a:\xa0[1, 2]\n  b: 2", "layout.yaml:2: this line has a no-break space"),
        (b"\x00\x01\x02", "not a text file"),
    ],
)
def test_a_faulty_file(refusal, layout, expected):
    assert expected in refusal(layout)


def test_every_faulty_card_is_named_with_its_row_and_component(refusal, write):
    write(
        "cards.csv",
        "word,colour\nfine,red\nAntidisestablishmentarianism,red\nfine,bleu\nalso,bleu\n\U00030ff0\u0378,red\n",
    )
    errors = refusal(DECK).split("error: layout.yaml:6: ")[1:]
    assert len(errors) == 3
    for error, (text, row) in zip(errors, [("Antidis", 3), ("bleu", 4), ("U+", 6)], strict=False):
        assert text in error
        assert f"in component spot, for cards.csv row {row}" in error


def test_every_mistake_in_the_structure_is_listed_at_once(refusal):
    assert refusal(canvas("- rekt: {}\n- rect: {size: 5}\n- text: {valu: a}")).count("error:") == 2


def test_a_link_out_of_the_folder_is_refused(cli, write, tmp_path):
    write("secret.csv", "word\nhidden\n")
    write("game/deck.yaml", saying("{{ rows[0].word }}", "data: {rows: link.csv}"))
    try:
        (tmp_path / "game/link.csv").symlink_to(tmp_path / "secret.csv")
    except OSError:
        pytest.skip("this account may not make links")
    assert 'deck.yaml:1: "link.csv" leads out' in cli("build", "game/deck.yaml", status=1).err


def test_damage_deep_in_a_picture_names_the_layouts_line(refusal, tmp_path):
    from PIL import Image

    path = tmp_path / "cut.tiff"
    Image.effect_noise((200, 200), 50).save(path)
    path.write_bytes(path.read_bytes()[:20_000])
    message = refusal(canvas("- image: {file: cut.tiff, size: 50}", "format: 1"))
    assert "layout.yaml:6" in message
    assert "cut.tiff" in message


def test_a_piece_with_nothing_on_it_is_refused(build, refusal, write):
    write("cards.csv", "kind\nspell\ntrap\ncurse\n")
    layout = "data: {cards: cards.csv}\npieces: [{for: c in cards, size: 50, front: [{if: c.kind == 'spell', rect: {size: 9}}]}]"
    assert "nothing is drawn on this piece" in (message := refusal(layout))
    assert "cards.csv row 3 and row 4" in message
    assert len(build(layout, "--draft", warns="nothing is drawn")) == 1
    assert len(build("pieces: [{size: 50, front: []}]")) == 1
