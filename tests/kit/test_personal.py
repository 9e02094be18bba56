"""A personal option has one name, as a column and as a flag."""

import pytest

from support.pdfs import Pdf

WORDS = ("Knight", "Wizard", "Oz", "Junior", "Miss", "Mr")


def mats(cli, *arguments):
    report = cli("kingdom", "playmat", *arguments, "--json").json
    assert report["warnings"] == []
    pdf = Pdf(report["files"][0]["path"])
    return [[word for word in WORDS if word in pdf.text(page).split()] for page in range(len(pdf))]


@pytest.mark.parametrize(
    "arguments",
    [
        "--roster class.csv",
        "--names Ada,Cy --title Cy=Knight --kingdom ada=Oz --playmat Ada=junior",
        "--names Ada,Cy --set 2.title=Knight --set Ada.kingdom=Oz --set Ada.playmat=junior",
    ],
)
def test_each_way_of_choosing(cli, write, arguments):
    write("class.csv", "Name,TITLE,Kingdom,Playmat\nAda,Miss,Oz,Junior\nCy,Knight,,")
    assert mats(cli, *arguments.split()) == [["Oz", "Junior"], ["Knight"]]


def test_a_flag_for_one_wins_over_the_column_and_that_over_one_for_all(cli, write):
    write("class.csv", "Name,Title\nAda,Knight\nBen,Mr\nCy,Wizard")
    chosen = "--roster class.csv --set title=Wizard --title Cy=Knight"
    assert mats(cli, *chosen.split()) == [["Knight"], ["Wizard"], ["Knight"]]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("--roster class.csv", ["class.csv:3", '"juniour" is not a choice for --playmat']),
        ("--roster failed.csv", ["failed.csv:2", "#REF!"]),
        ("--names Ada --title Cy=Knight", ['no player "Cy"']),
        ("--names Cy --set title=Cy=Knight", ['--set "Cy.title=Knight"']),
        ("--names Cy --set Cy.reveal=fold", ["for one player"]),
    ],
)
def test_mistakes(cli, write, arguments, said):
    write("class.csv", "Name,Playmat\nAda,\nBen,juniour")
    write("failed.csv", "Name,Title\nAda,#REF!")
    message = cli("kingdom", "playmat", *arguments.split(), status=1).err
    assert [words for words in said if words not in message] == []


def test_a_column_of_a_layouts_sample_needs_no_option(cli, write):
    write("mine/kit.yaml", "format: 1\nparts: {badge: {file: badge.yaml, per: table}}")
    text = "{text: {value: \"{{ player.name }}/{{ player.pet }}/{{ get(player, 'age', 0) }}\"}}"
    pieces = f"[{{for: player in players, size: poker, front: [{text}]}}]"
    write("mine/badge.yaml", f"let: {{players: [{{name: Al, pet: Cat}}]}}\npieces: {pieces}")
    write("class.csv", "Name,Pet,Age\nAda,Owl,7\nCy,,8\nDi,,9")
    cli("print", "mine", "badge", "--roster", "class.csv", "--set", "Di.pet=Fox")
    assert "Ada/Owl/0 Cy//0 Di/Fox/0" in Pdf("output/mine-badge.pdf").text()


def badges(write, pieces):
    write("mine/kit.yaml", "format: 1\nparts: {badge: {file: badge.yaml, per: table}}")
    line = "{params: {who: required}, body: [{text: {value: '{{ who.name }}/{{ who.title }}/{{ who.kingdom }}'}}]}"
    lets = "{players: [], named: '{{ [p for p in players if p.name] }}'}"
    write("mine/badge.yaml", f"let: {lets}\ncomponents: {{line: {line}}}\npieces: [{pieces}]")
    write("class.csv", "Name,Title,Kingdom\nAda,Queen,Oz\nCy,,")


LINE = "text: {value: '{{ player.name }}/{{ player.title }}/{{ player.kingdom }}'}"


@pytest.mark.parametrize(
    "pieces",
    [
        f"{{for: player in players, size: poker, front: [{{{LINE}}}]}}",
        "{for: player in named, size: poker, front: [{line: {who: '{{ player }}'}}]}",
        f"{{size: poker, front: [{{column: {{of: [{{for: player in players, {LINE}}}]}}}}]}}",
    ],
)
def test_a_column_that_a_layout_reads_needs_no_sample(cli, write, pieces):
    badges(write, pieces)
    cli("print", "mine", "badge", "--roster", "class.csv")
    assert "Ada/Queen/Oz Cy//" in Pdf("output/mine-badge.pdf").text()
    cli("print", "mine", "badge", "--names", "Di")
    assert "Di//" in Pdf("output/mine-badge.pdf").text()


def test_a_mistyped_column_is_an_error(cli, write):
    badges(write, "{for: player in players, size: poker, front: [{text: {value: '{{ player.nmae }}'}}]}")
    assert 'Did you mean "name"?' in cli("print", "mine", "badge", "--names", "Di", status=1).err


def test_several_word_lists_are_all_printed(cli, write):
    write("a.txt", "aardvark\nbadger")
    write("b.txt", "capybara\nBadger")
    run = cli("kingdom", "deck", "--words", "a.txt", "--words", "b.txt")
    assert all(word in Pdf("output/kingdom-deck.pdf").text() for word in ("aardvark", "badger", "capybara"))
    assert '"Badger" is listed more than once' in run.err


def test_a_second_roster_is_refused(cli):
    assert "one file" in cli("kingdom", "--roster", "a.csv", "--roster", "b.csv", status=2).err
