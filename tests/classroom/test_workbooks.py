"""Class lists and word lists in workbooks: what the teacher sees on the sheet is what is printed."""

import openpyxl
import pytest
from openpyxl.styles import Font

from playpress.base.diagnostics import InputError
from playpress.classroom import read_words
from playpress.classroom.roster import read_roster
from support.pdfs import Pdf
from support.rosters import warnings_of

YEAR = [["Name", "Class"], ["Ada", "3A"], ["Ben", "3B"], ["Cy", "3B"], ["Dot", "3B"], ["Eve", "3A"]]


@pytest.fixture
def workbook(tmp_path):
    def workbook(rows, hidden=(), merged=(), hidden_columns="", struck=()):
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        for number in hidden:
            book.active.row_dimensions[number].hidden = True
        for letter in hidden_columns:
            book.active.column_dimensions[letter].hidden = True
        for cell in struck:
            book.active[cell].font = Font(strike=True)
        for cells in merged:
            book.active.merge_cells(cells)
        book.save(tmp_path / "list.xlsx")
        return tmp_path / "list.xlsx"

    return workbook


def test_a_filtered_year_prints_the_class_that_shows(cli, workbook):
    report = cli("kingdom", "playmat", "--roster", workbook(YEAR, hidden=[3, 4, 5]), "--json").json
    assert report["names"] == ["Ada", "Eve"]
    assert [each["message"] for each in report["warnings"]] == [
        "skipped what is hidden or filtered out, in rows 3, 4, 5"
    ]
    assert "Ben" not in Pdf("output/kingdom-playmat.pdf").text()


@pytest.mark.parametrize(("hidden", "classes"), [([2, 3, 4, 5, 6], []), ([3, 4, 5], ["3B"])])
def test_when_hiding_leaves_nobody_it_is_named_as_the_cause(workbook, hidden, classes):
    with pytest.raises(InputError, match="hidden or filtered"):
        read_roster(workbook(YEAR, hidden), wanted_classes=classes)


def test_hidden_words_are_left_out(workbook):
    found = read_words(workbook([["cat"], ["dog"], ["yes, please"], ["1,000"]], hidden=[2]))
    assert found.words == ("cat", "yes, please", "1,000")
    assert [(w.place.row_number, "hidden" in w.message) for w in found.warnings] == [(2, True)]


def test_a_merged_group_seats_everyone_beside_it(cli, workbook):
    rows = [["Autumn seating"], ["Table", "Name"], ["Owls", "Ada"], [None, "Ben"], [None, "Cy"]]
    path = workbook([*rows, ["Bees", "Dot"], [None, "Eve"]], merged=["A1:B1", "A3:A5", "A6:A7"])
    cli("kingdom", "playmat", "--roster", path)
    pdf = Pdf("output/kingdom-playmat.pdf")
    seats = [("Dot", "Bees"), ("Eve", "Bees"), ("Ada", "Owls"), ("Ben", "Owls"), ("Cy", "Owls")]
    for page, (name, group) in enumerate(seats):
        assert name in pdf.text(page)
        assert group in pdf.text(page)


def test_a_merged_cell_holds_below_a_hidden_row(workbook):
    rows = [["Name", "Class", "Group"], ["Ada", "3A", 1], ["Ben"], ["Cy", "3B", 2]]
    roster = read_roster(workbook(rows, hidden=[2], merged=["B2:B3", "C2:C3"]), wanted_classes=["3A"])
    assert [(pupil.name, pupil.group) for pupil in roster.pupils] == [("Ben", "1")]


def test_hidden_columns_are_not_read(cli, workbook):
    rows = [["Table", "Name", "Title"], ["Low ability", "Ada", "SEN"], ["High ability", "Ben"]]
    cli("kingdom", "--roster", workbook(rows, hidden_columns="AC"))
    text = Pdf("output/kingdom.pdf").text()
    assert [word for word in ("Ada", "Ben", "ability", "SEN") if word in text] == ["Ada", "Ben"]
    assert read_words(workbook([["cat", "hint"], ["dog", "clue"]], hidden_columns="B")).words == (
        "cat",
        "dog",
    )
    with pytest.raises(InputError, match="every column is hidden"):
        read_roster(workbook(rows, hidden_columns="ABC"))


def test_what_is_struck_out_is_left_out_and_said(workbook):
    rows = [["Name", "Known as", "Table"], ["Ada", "Addy", 1], ["Ben", None, 1], ["Cy", None, 2]]
    roster = read_roster(workbook(rows, struck=["B2", "A3", "C4"]))
    assert [(pupil.name, pupil.group) for pupil in roster.pupils] == [("Ada", "1"), ("Cy", None)]
    assert [(w.place.line, w.message) for w in warnings_of(roster)] == [(3, "skipped what is struck out")]
    found = read_words(workbook([["cat"], ["dog"], ["hen"]], struck=["A2"]))
    assert (found.words, found.warnings[0].message) == (("cat", "hen"), "skipped what is struck out")


def test_a_class_may_be_a_sheet(tmp_path):
    book = openpyxl.Workbook()
    for title, name in (("3A", "Ada"), ("3B", "Ben")):
        book.create_sheet(title).append([name])
    book.save(tmp_path / "year.xlsx")
    roster = read_roster(tmp_path / "year.xlsx", wanted_classes=["3b"])
    assert ([pupil.name for pupil in roster.pupils], warnings_of(roster)) == (["Ben"], ())
    with pytest.raises(InputError, match=r'(?s)and not "3B".*no class "3C"'):
        read_roster(tmp_path / "year.xlsx", wanted_classes=["3C"])
