from pathlib import Path

import openpyxl
import pytest

from playpress.tables import read_grid, read_table


@pytest.fixture(params=["xlsx", "xls", "ods"])
def office(request):
    return Path(__file__).parent / "libreoffice" / f"shown.{request.param}"


@pytest.fixture
def merged(read, workbooks):
    def merged(rows, *ranges):
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append([None if cell == "." else cell for cell in row.split()])
        # Added like this, the covered cells keep their text.
        book.active.merged_cells.ranges.update(map(openpyxl.worksheet.cell_range.CellRange, ranges))
        table = read(workbooks.saved(book))
        return [
            " ".join(cell or "." for cell in cells)
            for cells in (table.columns, *(r.cells for r in table.rows))
        ]

    return merged


def test_a_grid_marks_hidden_rows_and_fills_merged_cells(office):
    grid = read_grid(office, "Class")
    assert [(row.number, row.is_hidden, *row.cells) for row in grid.rows] == [
        (1, False, "Our class"),
        (3, False, "Group", "Name", "Stars"),
        (4, False, "Owls", "Ada", "2"),
        (5, True, "Owls", "Bob", "0"),
        (6, False, "Owls", "Cyd"),
        (7, False, "Foxes", "Dee", "1"),
    ]
    assert grid.warnings == ()


def test_a_card_table_keeps_hidden_rows_and_says_so(office):
    table = read_table(office, "Class")
    assert [row.cells[1] for row in table.rows] == ["Ada", "Bob", "Cyd", "Dee"]
    assert table.warnings[-1].message == "hidden or filtered rows were kept: row 5"


@pytest.mark.parametrize(
    ("rows", "ranges", "expected"),
    [
        (["a b", "1 2", "3 .", "4 ."], ["B2:B3"], ["a b", "1 2", "3 2", "4 ."]),
        (["a b", "1 2", ". .", "3 4"], ["A2:A3", "B2:B3"], ["a b", "1 2", "3 4"]),
        (["a b c", "1 stale 2", "stale stale 3"], ["A2:B3"], ["a b c", "1 . 2", "1 . 3"]),
        (["a b", "1 2", "3 ."], ["B2:B1048576"], ["a b", "1 2", "3 2"]),
        (["a b", ". .", "1 2"], ["A1:A2", "B1:B2"], ["a b", "1 2"]),
        (["a b", ". 2", ". 3"], ["A1:A3"], ["a b", ". 2", ". 3"]),
        (["Title", "a stats .", ". b c", "1 2 3"], ["A1:C1", "A2:A3", "B2:C2"], ["a b c", "1 2 3"]),
    ],
    ids=[
        "down",
        "tall row",
        "block",
        "to the end",
        "tall header",
        "heading into rows",
        "header in two tiers",
    ],
)
def test_merged_cells(merged, rows, ranges, expected):
    assert merged(rows, *ranges) == expected
