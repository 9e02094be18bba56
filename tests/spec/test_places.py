"""An error names every row and line that must be mended, and none that is innocent."""

import re
from importlib.resources import files
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont

from playpress.base.diagnostics import Place
from playpress.base.files import LAYOUTS
from playpress.spec.values import Items, identity_of, placed

PAINTED = """
    data: {cards: cards.csv}
    components:
      spot: {params: {fill: required}, body: [{rect: {size: 9, fill: "{{ fill }}"}}]}
    pieces:
      - for: card in cards
        size: 50
        front:
          - spot: {fill: "{{ card.colour }}"}
"""


def context(message):
    if found := re.search(r"^  (?:in component .*, )?for (.+)$", message, re.MULTILINE):
        return found[1]
    return "{} row {}".format(*re.match(r"error: (.+\.csv):(\d+)", message).groups())


@pytest.mark.parametrize(
    ("slips", "named"),
    [
        (1, "row 2"),
        (5, "row 2, row 4, row 6, row 8 and row 10"),
        (1200, "row 2, row 4, row 6, row 8, row 10, row 12 and 1,194 more"),
    ],
)
def test_one_slip_in_many_rows_is_one_error_that_names_them(refusal, write, slips, named):
    write("cards.csv", "word,colour\n" + "same,bleu\nbleu,blue\n" * slips)
    message = refusal(PAINTED)
    assert message.count("error:") == 1
    assert context(message) == f"cards.csv {named}"


def test_rows_are_numbered_as_in_a_spreadsheet_and_json_keeps_the_line(cli, write):
    write("cards.csv", 'word,colour\n"one\ntwo\nthree",red\nb,red\nc,bleu\nd,bleu\n')
    run = cli("build", write("deck.yaml", PAINTED).name, "--json", status=1)
    (error,) = run.json["errors"]
    assert context(run.err) == "cards.csv row 4 and row 5"
    assert set(error) == {"code", "field", "message", "file", "line", "text", "row", "trace", "hint"}
    assert error["row"] == {"file": "cards.csv", "line": 6}
    assert error["hint"] == 'Did you mean "blue"? The same goes for cards.csv row 5.'


def test_an_error_in_a_table_gives_its_line_and_its_row(refusal, write):
    write("cards.csv", 'word,colour,n\n"one\ntwo\nthree",red,1\nb,red,1\nc,red,x\n')
    assert "cards.csv:6 (row 4): " in refusal(PAINTED.replace("cards.csv", "{file: cards.csv, copies: n}"))


@pytest.mark.parametrize(
    "element",
    [
        "{for: i in range(3), spot: {fill: '{{ cards[i].colour }}'}}",
        "{for: i in range(3), spot: {fill: '{{ cards[i].colour }}-pale'}, let: {c: '{{ cards[i] }}'}}",
        "{for: i in range(3), rect: {size: 9, fill: '{{ cards[i].colour }}'}}",
        "{for: 'c, other in zip(cards, others)', spot: {fill: '{{ c.colour }}'}}",
        "{for: 'colour in [c.colour for c in cards]', spot: {fill: '{{ colour }}-pale'}}",
        "{rect: {size: \"{{ len([index(['red'], c.colour) for c in cards]) }}\"}}",
    ],
)
def test_a_cell_is_found_however_the_layout_reached_it(refusal, write, element):
    write("cards.csv", "word,colour\na,red\nb,rde\nc,red\n")
    layout = PAINTED.replace("- for: card in cards\n       ", "-").replace(
        'spot: {fill: "{{ card.colour }}"}', element
    )
    top = "    palette: {red-pale: pink}\n    let: {others: [{a: 1}, {a: 2}, {a: 3}]}"
    assert context(refusal(top + layout)) == "cards.csv row 3"


def test_a_slip_in_the_layout_is_not_blamed_on_a_table_that_has_the_same_word(refusal, write):
    write("cards.csv", "word,colour\na,red\nbleu,red\n")
    layout = PAINTED + "          - spot: {fill: bleu}\n          - spot: {fill: bleu}\n"
    assert context(refusal(layout)) == "layout.yaml line 9 and line 10"


def test_a_slip_in_the_track_of_a_copied_game_names_its_row(cli, tmp_path):
    cli("new", "kersplatt", "mine")
    track = tmp_path / "mine" / "track.csv"
    track.write_text(track.read_text().replace("1,red", "1,rde", 1))
    errors = cli("build", "mine/board.yaml", "--json", status=1).json["errors"]
    assert {(tmp_path / error["row"]["file"], error["row"]["line"]) for error in errors} == {(track, 2)}


def test_a_renamed_colour_names_the_lines_and_rows_that_hold_the_old_name(refusal, write):
    write("cards.csv", "word,colour\ngrass,sky\nlawn,grass\n")
    layout = """
        palette: {moss-pale: "#ddffdd", sky-pale: "#ddddff"}
        data: {cards: cards.csv}
        components:
          spot: {params: {fill: required}, body: [{rect: {size: 9, fill: "{{ fill }}"}}]}
          panel: {params: {colour: required}, body: [{spot: {fill: "{{ colour }}-pale"}}]}
        pieces:
          - {for: card in cards, size: 50, front: [{panel: {colour: "{{ card.colour }}"}}]}
          - {size: 50, front: [{panel: {colour: grass}}]}
          - {size: 50, front: [{text: {value: grass}}]}
    """
    assert context(refusal(layout)) == "cards.csv row 3; layout.yaml line 8"


def test_a_slip_under_components_that_double_is_not_drawn_millions_of_times(refusal):
    levels = "".join(f"  c{n}: {{body: [{{c{n - 1}: {{}}}}, {{c{n - 1}: {{}}}}]}}\n" for n in range(1, 21))
    top = "components:\n  c0: {body: [{rect: {size: 1, fill: bleu}}]}\n" + levels
    assert refusal(top + "pieces: [{size: 9, front: [{c20: {}}]}]").count("error:") == 1


def test_the_advised_min_pt_cures_all_the_texts_that_start_alike(build, refusal, write):
    start = "When this card is played, every player draws a card and then passes one to the left"
    write("cards.csv", "rules\n" + "".join(f'"{start}{" again" * n}"\n' for n in (1, 9, 20, 4)))
    text = "{text: {value: '{{ card.rules }}', size: [40, 14], pt: 12, min_pt: 11}}"
    layout = f"data: {{cards: cards.csv}}\npieces: [{{for: card in cards, size: 50, front: [{text}]}}]"
    message = refusal(layout)
    assert context(message) == "cards.csv row 2, row 3, row 4 and row 5"
    (advised,) = re.findall(r"`min_pt` to (\d+(?:\.\d)?)", message)
    assert build(layout.replace("min_pt: 11", f"min_pt: {advised}")).text().count("again") == 34


@pytest.mark.parametrize("is_full_copy", [True, False])
def test_one_mistyped_colour_in_a_games_deck_is_one_error_at_its_row(cli, write, tmp_path, is_full_copy):
    if is_full_copy:
        cli("new", "kersplatt", "mine")
    else:
        write("mine/kit.yaml", "extends: kersplatt")
    deck = (LAYOUTS / "kersplatt" / "deck.csv").read_text(encoding="utf-8")
    write("mine/deck.csv", deck.replace("number,red,,2", "number,rde,,2", 1))
    run = cli("print", "mine", "--json", status=1)
    (error,) = run.json["errors"]
    assert "warning" not in run.err
    assert (tmp_path / error["file"], error["line"]) == (tmp_path / "mine" / "deck.csv", 3)
    assert '"rde"' in error["message"]
    assert error["hint"] == 'Did you mean "red"?'


@pytest.mark.parametrize(
    "element",
    [
        "rect: {size: 9, fill: '{{ lower(cards[1].colour) }}'}",
        "rect: {size: 9, fill: \"{{ cards[1].colour + '-pale' }}\"}",
        "rect: {size: 9, fill: {stops: [red, '{{ cards[1].colour }}']}}",
        "{rect: {size: 9}, opacity: '{{ cards[1].n }}'}",
        "image: {size: 9, file: '{{ cards[1].colour }}.svg'}",
        "text: {value: 'A {{ cards[1].word }}', size: [9, 4], min_pt: 12}",
    ],
)
def test_text_made_from_a_cell_names_its_row_while_another_row_is_drawn(refusal, write, element):
    write("cards.csv", "word,colour,n\na,red,1\nOverlong,rde,7\nc,red,1\n")
    layout = "    art: pictures" + PAINTED.replace('spot: {fill: "{{ card.colour }}"}', element)
    assert context(refusal(layout.replace("in cards", "in cards[:1]"))) == "cards.csv row 3"


def test_a_broken_picture_in_an_extending_folder_names_no_file_of_ours(cli, write):
    write("mine/kit.yaml", "extends: kersplatt")
    write("mine/art/hand.svg", "<svg")
    message = cli("print", "mine", status=1).err
    assert message.startswith(f"error: {Path('mine/art/hand.svg')}: ")
    assert str(LAYOUTS) not in message


@pytest.mark.parametrize("command", ["build", "check"])
def test_a_wide_font_in_an_extending_folder_is_blamed_where_it_is_named(cli, write, tmp_path, command):
    write("mine/kit.yaml", "extends: kingdom\nfonts: {title: wide.ttf, body: wide.ttf}")
    font = TTFont(files("fontpkg_lexend") / "files/Lexend[wght].ttf")
    font["hmtx"].metrics = {name: (2 * width, left) for name, (width, left) in font["hmtx"].metrics.items()}
    font.save(tmp_path / "mine" / "wide.ttf")
    report = cli(command, "mine/playmat.yaml", "--json", status=1).json
    found = {(Path(each["file"]).name, each["line"], each["hint"][:22]) for each in report["errors"]}
    assert found == {("kit.yaml", 2, "Choose a narrower font")}


def test_two_slips_in_one_row_are_two_errors(refusal, write):
    write("cards.csv", "word,colour\nbleu,rde\n")
    assert refusal(PAINTED + '          - spot: {fill: "{{ card.word }}"}').count("error:") == 2


def test_equal_text_from_different_places_shares_a_drawing():
    here, there = (placed("red", Place("cards.csv", line)) for line in (2, 3))
    assert identity_of(here) == identity_of(there) == identity_of("red")
    assert identity_of(Items([here])) == identity_of(Items(["red"]))
