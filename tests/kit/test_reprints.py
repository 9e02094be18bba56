"""`--only` and `--changed-since`, read back from the PDFs."""

import io
import re
from pathlib import Path
from random import Random

import pypdf
import pytest

from playpress.compose.scene import Group, Page
from playpress.kit.reprint_record import Record, Recorder
from playpress.write.pdf import write_pdf
from support.pdfs import Pdf
from text import made_fonts

LAYOUT = """
data: {cards: {file: cards.csv, copies: copies}}
pieces:
  - for: card in cards
    size: poker
    front:
      - {image: {file: "{{ card.art }}.svg", size: 20}, at: [0, -20]}
      - text: {value: "{{ card.name }}", pt: "{{ card.pt }}", font: "{{ card.font }}"}
    back: [{rect: {size: 30, fill: "{{ card.back }}"}}]
"""
ROWS = [
    "Ant,dot,12,body,red,1",
    "Bee,dot,12.0,body,red,2",
    "Cod,box,12,title,red,1",
    "Doe,dot,14,body,blue,1",
]
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="{}"/></svg>'
SINCE = "--changed-since", "output/deck.pdf"


@pytest.fixture
def table(write):
    return lambda rows: write("cards.csv", "\n".join(["name,art,pt,font,back,copies", *rows]))


@pytest.fixture(autouse=True)
def printed_once(cli, write, table):
    write("deck.yaml", LAYOUT)
    write("dot.svg", SVG.format(1))
    write("box.svg", SVG.format(2))
    table(ROWS)
    cli("build", "deck.yaml")


@pytest.fixture
def reprint(cli):
    """The names on the reprinted cards, and the words of those to take out."""

    def run(*options):
        report = cli("build", "deck.yaml", *options, "--json").json
        names = [
            name
            for file in report["files"]
            for name in re.findall(r"\b[A-Z][a-z]{2}\b", Pdf(file["path"]).text())
        ]
        return names, [piece["words"] for piece in report.get("changed", {}).get("take_out", ())]

    return run


def test_only_takes_pieces_by_number_and_keeps_the_whole_pdf(cli, reprint):
    whole = Path("output/deck.pdf").read_bytes()
    assert reprint("--only", "5, 1 - 2") == (["Ant", "Bee", "Doe"], [])
    assert Path("output/deck.pdf").read_bytes() == whole
    files = cli("build", "deck.yaml", "--only", 4, "--format", "svg", "--json").json["files"]
    assert [Path(file["path"]).name for file in files] == ["0004-front.svg", "0004-back.svg"]


def test_sorting_rows_changes_nothing_and_writes_nothing(cli, table):
    for seed in range(4):
        table(Random(seed).sample(ROWS, len(ROWS)))
        assert "Nothing has changed" in cli("build", "deck.yaml", *SINCE, "-o", "new").out
    assert not Path("new").exists()


@pytest.mark.parametrize(
    ("rows", "printed", "taken"),
    [
        (["Elk,box,12,body,red,1", *ROWS], ["Elk"], []),
        ([ROWS[0].replace("Ant", "Asp"), *ROWS[1:]], ["Asp"], ["Ant"]),
        ([ROWS[0], ROWS[1][:-1] + "4", *ROWS[2:]], ["Bee", "Bee"], []),
        ([ROWS[0], ROWS[1][:-1] + "1", *ROWS[2:]], [], ["Bee"]),
        ([*ROWS[:3], ROWS[3].replace("blue", "green")], ["Doe"], ["Doe"]),
        ([*ROWS[:3], ROWS[3].replace("14", "13")], ["Doe"], ["Doe"]),
    ],
)
def test_an_edited_table_prints_just_the_difference(table, reprint, rows, printed, taken):
    table(rows)
    assert reprint(*SINCE) == (printed, taken)


def test_a_changed_picture_counts_where_it_shows(write, reprint):
    write("box.svg", SVG.format(3))
    assert reprint(*SINCE) == (["Cod"], ["Cod"])


def test_a_font_counts_though_its_name_and_widths_are_the_same(cli, write, table, tmp_path):
    from fontTools.ttLib import TTFont

    made_fonts.truetype(tmp_path / "own.ttf")
    write("deck.yaml", LAYOUT + "fonts: {title: own.ttf}")
    table([ROWS[0], "A,box,12,title,red,1"])
    cli("build", "deck.yaml")
    with TTFont(io.BytesIO((tmp_path / "own.ttf").read_bytes())) as font:
        font["glyf"][font.getBestCmap()[ord("A")]].coordinates.translate((5, 0))
        font.save(tmp_path / "own.ttf")
    assert cli("build", "deck.yaml", *SINCE, "--json").json["changed"] == {
        "printed": 1,
        "take_out": [{"layout": "deck", "number": 2, "words": "A"}],
    }


def test_a_reprint_remembers_the_whole_deck(table, reprint):
    table([*ROWS, "Elk,box,12,body,red,1"])
    reprint(*SINCE)
    table([*ROWS[1:], "Elk,box,12,body,red,1", "Fox,box,12,body,red,1"])
    assert reprint("--changed-since", "output/deck-reprint.pdf") == (["Fox"], ["Ant"])
    assert "Elk" in Pdf("output/deck-reprint.pdf").text()
    assert reprint("--changed-since", "output/deck-reprint-2.pdf") == ([], [])


def test_another_ink_is_pointed_out(cli):
    assert "this was printed with --ink colour" in cli("build", "deck.yaml", *SINCE, "--ink", "mono").err


def test_a_kits_pdf_serves_for_one_of_its_parts(cli, write, kits):
    write("mine/kit.yaml", "extends: kersplatt")
    write("mine/art/hand.svg", SVG.format(4))
    report = cli("print", "mine", "deck", "--changed-since", kits()["kersplatt"].path, "--json").json
    assert Pdf(report["files"][0]["path"]).text().count("KERSPLATT!") >= report["changed"]["printed"] == 8
    assert [piece["number"] for piece in report["changed"]["take_out"]] == list(range(43, 51))


@pytest.mark.parametrize(("only", "printed", "taken"), [(1, ["Dab"], ["Doe"]), (5, [], [])])
def test_a_reprint_by_number_vouches_only_for_what_was_printed(table, reprint, only, printed, taken):
    table([*ROWS[:3], ROWS[3].replace("Doe", "Dab")])
    reprint("--only", only)
    assert reprint("--changed-since", "output/deck-reprint.pdf") == (printed, taken)


def test_with_no_whole_pdf_the_other_pieces_count_as_unprinted(cli, table, reprint):
    reprint("--only", 4, "-o", "new")
    table([*ROWS[:2], ROWS[3]])
    since = "--changed-since", "new/deck-reprint.pdf"
    assert reprint(*since) == (["Ant", "Bee", "Bee", "Doe"], ["Cod"])
    assert "deck 4: Cod" in cli("build", "deck.yaml", *since).out


def test_a_part_that_a_kit_has_lost_is_taken_out(cli, write):
    write("token.yaml", "pieces: [{size: mini, front: [{text: {value: Token}}]}]")
    write("kit.yaml", "title: Mine\nparts: {deck: {file: deck.yaml}, token: {file: token.yaml}}")
    (kit,) = cli("print", ".", "--json").json["files"]
    assert "Nothing has changed" in cli("print", ".", "deck", "--changed-since", kit["path"]).out
    write("kit.yaml", "title: Mine\nparts: {deck: {file: deck.yaml}}")
    assert cli("print", ".", "--changed-since", kit["path"], "--json").json["changed"] == {
        "printed": 0,
        "take_out": [{"layout": "token", "number": 1, "words": "Token"}],
    }


def test_a_pdf_that_was_saved_again_is_called_so(cli):
    original = pypdf.PdfReader("output/deck.pdf")
    assert original.metadata["/ModDate"] == original.root_object["/PieceInfo"]["/playpress"]["/LastModified"]
    writer = pypdf.PdfWriter()
    writer.add_page(original.pages[0])
    writer.add_metadata(original.metadata)
    writer.write("other.pdf")
    assert "has been saved again" in cli("build", "deck.yaml", "--changed-since", "other.pdf", status=1).err


def test_a_pdf_from_before_there_were_records_is_called_so(cli, write):
    write("old.pdf", write_pdf([Page((50, 50), Group(()))]))
    assert "from before playpress" in cli("build", "deck.yaml", "--changed-since", "old.pdf", status=1).err


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ("build deck.yaml --only 6", 1, "Give 1 to 5."),
        ("build deck.yaml --only 3-1", 2, "3,7-9"),
        ("build deck.yaml --only 0", 2, "3,7-9"),
        ("build deck.yaml --changed-since cards.csv", 1, "cards.csv: this is not a PDF"),
        ("build deck.yaml --changed-since output/dekc.pdf", 1, 'Did you mean "deck.pdf"?'),
        ("kersplatt --only 3", 1, "one part of the game"),
        ("kersplatt rules --changed-since output/deck.pdf", 1, "has deck, and not rules"),
    ],
)
def test_mistakes(cli, arguments, status, said):
    assert said in cli(*arguments.split(), status=status).err


def test_settings_that_were_stored_under_their_flags_are_compared(cli, monkeypatch):
    stored = {"--ink": "saver", "--bleed": "0", "--card-size": "mini", "--language": ""}
    with monkeypatch.context() as patch:
        patch.setattr(Recorder, "record", lambda self, settings: Record(stored, dict(self._layouts)))
        cli("kersplatt", "rules")
    report = cli("kersplatt", "rules", "--changed-since", "output/kersplatt-rules.pdf", "--json").json
    assert [(each["code"], each["field"]) for each in report["warnings"]] == [
        ("printed-with", "ink"),
        ("printed-with", "card_size"),
    ]
