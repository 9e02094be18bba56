import csv
import datetime
import random
from pathlib import Path

import openpyxl
import pytest
import xlwt
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from playpress.tables import Number, read_grid
from playpress.tables.formats.codes import Format

OFFICE = Path(__file__).parent / "libreoffice"
UNSHOWN = {"[$-40C]d mmmm yyyy", "[$-F800]dddd, mmmm dd, yyyy"}
OTHERWISE = {
    # LibreOffice drops the minus sign of a number that no condition admits.
    ("[>=1000]#,##0;0.0", "-3"): "-3.0",
    ("[>=1000]#,##0;0.0", "-1234567.891"): "-1234567.9",
    ('[=3]0" coin";0" coins"', "-3"): "-3 coins",
    ('[=3]0" coin";0" coins"', "-1234567.891"): "-1234568 coins",
    # It cuts seconds short, where they are rounded here.
    ("d.m.yy h:mm:ss", "36585.999"): "29.2.00 23:58:34",
    ("hh:mm:ss", "0.000868055"): "00:01:15",
    ("mm:ss", "0.000868055"): "01:15",
    ("mm:ss.0", "0.000868055"): "01:15.0",
    # It shows #FMT.
    ("# ?/?", "1000000000000000.0"): "1000000000000000",
    ("# ?/?", "123456789012"): "123456789012",
    # It pads after the sign.
    ("??0.0??", "-3"): "-3.0",
    ("??0.0??", "-0.004"): "-0.004",
    ("#\\ ##0", "-3"): "-3",
}


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_cells_read_as_libreoffice_shows_them(kind):
    grid = read_grid(OFFICE / f"shown.{kind}")
    with (OFFICE / "shown.csv").open(encoding="utf-8") as file:
        pairs = list(zip(csv.reader(file), grid.rows, strict=True))
    for (code, value, shown), row in pairs:
        if kind == "ods" or code not in UNSHOWN:
            expected = shown if kind == "ods" else OTHERWISE.get((code, value), shown)
            assert row.cell(2) == " ".join(expected.split()), (code, value)
    assert len(grid.format_warnings) == (0 if kind == "ods" else len(UNSHOWN))
    numbers = [(row.cells[2].value, float(row.cells[1])) for row in grid.rows if type(row.cell(2)) is Number]
    assert len(numbers) > 600
    assert all(beneath == pytest.approx(typed, rel=1e-14) for beneath, typed in numbers)


@pytest.fixture
def styled(read, workbooks):
    def styled(value, code, epoch=None):
        book = openpyxl.Workbook()
        book.epoch = epoch or book.epoch
        book.active.append(["name", "value"])
        for name in "xy":
            book.active.append([name, value])
            book.active.cell(book.active.max_row, 2).number_format = code
        table = read(workbooks.saved(book))
        return table.rows[0].cells[1], table.warnings

    return styled


def test_the_number_beneath(styled):
    cells = [
        styled(*case)[0] for case in [(4.5, '"$"0.00'), (3.0, "0"), (0, "0;-0;"), (0.1 + 0.2, "General")]
    ]
    assert [(cell, repr(cell.value)) for cell in cells] == [
        ("$4.50", "4.5"),
        ("3", "3"),
        ("", "0"),
        ("0.3", "0.3"),
    ]


def test_a_date_is_not_a_number(styled):
    cell, _ = styled(datetime.date(2030, 1, 2), "d/m")
    assert (cell, type(cell)) == ("2/1", str)


def test_days_counted_from_1904(styled):
    assert styled(datetime.date(2030, 2, 1), "d mmm yyyy", CALENDAR_MAC_1904) == ("1 Feb 2030", ())


@pytest.mark.parametrize(
    ("value", "code", "shown", "reason"),
    [
        (
            47515,
            "mm-dd-yy",
            "2030-02-01",
            "differs from one computer",
        ),  # Stored as the computer's short date.
        (47515, "[$-de-DE]mmmm", "2030-02-01", "language other than English"),
        (47515, '[$-411]ggge"年"m"月"', "2030-02-01", "not one that playpress can show"),
        (12, "[DBNum1]General", "12", "not one that playpress can show"),
        (12, "[$-2000000]0", "12", "not one that playpress can show"),
        (1e9, "d/m", "1000000000", "no date for this number"),
    ],
)
def test_a_format_that_cannot_be_shown_is_said_once(styled, value, code, shown, reason):
    cell, (problem,) = styled(value, code)
    assert (cell, problem.place.line) == (shown, 2)
    assert reason in problem.message
    assert f'B2 reads "{shown}"' in problem.message


def test_the_short_date_in_xls(read, workbooks):
    book = xlwt.Workbook()
    sheet = book.add_sheet("S")
    sheet.write(0, 0, "day")
    sheet.write(1, 0, 47515, xlwt.easyxf(num_format_str="M/D/YY"))
    table = read(workbooks.saved(book))
    assert (table.rows[0].cells, len(table.warnings)) == (("2030-02-01",), 1)


def test_a_decimal_comma_in_ods_stays_only_where_a_format_shows_it(read, workbooks):
    content = workbooks.edited((OFFICE / "shown.ods").read_bytes(), (">4.5<", ">4,5<"))
    cells = {row.cells[0]: row.cells[2] for row in read(content).rows if row.cells[1] == "4,5"}
    assert (cells["General"], cells["0.0#"], cells["0.0#"].value) == ("4.5", "4,5", 4.5)


def test_any_code_gives_a_cell():
    chance = random.Random(4)
    signs = [*'00##??..,,%/;;@"\\_*-1 8ymdhs[]', "E+", "[h]", "[<1]", "[$€-407]", "General", "AM/PM"]
    shown = 0
    for _ in range(3000):
        style = Format("".join(chance.choices(signs, k=chance.randrange(9))))
        value = chance.choice([0, 1, -1, 0.5, 47515.25, -2.675, 1e-300, 1e300])
        cell, fault = style.number(value)
        assert type(cell) is str or cell.value == value
        shown += not fault
    assert shown > 1000
