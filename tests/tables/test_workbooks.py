import datetime
import struct

import openpyxl
import pytest
import xlwt

from playpress.base import limits
from playpress.base.diagnostics import InputError, LimitError
from playpress.tables.model import UNCALCULATED
from support.layouts import saying

TEXT_CELL = "<table:table-cell {}><text:p>x</text:p></table:table-cell>"


def ods_rows(*rows):
    return "".join(f"<table:table-row>{cells}</table:table-row>" for cells in rows)


@pytest.fixture(params=["xlsx", "xls", "ods"])
def book(request, workbooks):
    return getattr(workbooks, request.param)


def test_cells_are_the_text_that_was_typed(read, book):
    values = [3, 2.0, 2.5, 0.1 + 0.2, "007", "None", "TRUE", True, "Zoe\u0308", "two\nlines"]
    table = read(book({"Cards": [[], [None, "Value"], *([None, value] for value in values)]}))
    expected = ["3", "2", "2.5", "0.3", "007", "None", "TRUE", "TRUE", "Zoë", "two\nlines"]
    assert table.columns == ("value",)
    assert [(row.line, *row.cells) for row in table.rows] == list(enumerate(expected, 3))


def test_sheets(read, book):
    content = book({"Blank": [], "Read me": [["Hello"]], "Red": [["a"], ["r"]], "Blue": [["a"], ["b"]]})
    assert read(content).rows[0].cells == ("r",)
    assert read(content).warnings[0].message == 'the sheet "Red" was read, and not "Blue", "Read me"'
    assert read(content, sheet="blue").rows[0].cells == ("b",)
    with pytest.raises(InputError, match='sheet "Blank" is empty'):
        read(content, sheet="Blank")
    with pytest.raises(InputError) as caught:
        read(content, sheet="Bleu")
    assert caught.value.diagnostics[0].hint == 'Did you mean "Blue"?'


def test_an_error_cell_is_not_taken_for_an_empty_one(read, book):
    assert read(book({"Cards": [["a", "b"], [1, 2], [3, "#REF!"]]})).rows[1].cells == ("3", "#REF!")


def test_a_truncated_workbook(read, book):
    content = book({"Cards": [["a"], ["b"]]})
    with pytest.raises(InputError, match="incomplete"):
        read(content[: len(content) // 2])


def test_an_xls_whose_sectors_form_a_loop(read, workbooks):
    content = bytearray(workbooks.xls({"S": [["a"]]}))
    # Every stream is now a short one, chained in a new sector 10 whose zeros all lead back to the start.
    content += bytes(512)
    struct.pack_into("<3i", content, 56, 1_000_000, 10, 1)
    struct.pack_into("<i", content, 9 * 512 + 10 * 4, -2)
    root = content.index("Root Entry".encode("utf-16-le"))
    struct.pack_into("<2i", content, root + 116, 0, 4096)
    with pytest.raises(InputError, match="damaged") as caught:
        read(bytes(content))
    assert "loop" in str(caught.value.__cause__)


def test_styles_that_change_what_a_number_says(read, workbooks):
    book = openpyxl.Workbook()
    book.active.append(["agent", "share", "day"])
    book.active.append([7, 0.25, datetime.date(2030, 2, 1)])
    book.active["A2"].number_format, book.active["B2"].number_format = "000", "0%"
    book.create_sheet("Notes", 0).append(["private"])
    book["Notes"].sheet_state = "hidden"
    assert read(workbooks.saved(book)).rows[0].cells == ("007", "25%", "2030-02-01")


def test_a_stored_zero_is_doubted_only_where_the_workbook_awaits_calculation(read, workbooks):
    rows = "<row><c><v>1</v></c></row><row><c><f>A1+1</f><v>0</v></c></row>"
    assert read(workbooks.xlsx_of(rows, book='<calcPr fullCalcOnLoad="1"/>')).rows[0].cells == (UNCALCULATED,)
    assert read(workbooks.xlsx_of(rows, book='<calcPr calcId="1"/>')).rows[0].cells == ("0",)


def test_a_formula_with_no_result_is_an_error_where_it_is_read(build, refusal, write, workbooks):
    formula = '<table:table-cell table:formula="of:=1+1"/>'
    heading = TEXT_CELL.format("").replace(">x<", ">b<")
    for content in (
        workbooks.xlsx({"S": [["x", "b"], ["x", "=1+1"]]}),
        workbooks.xls({"S": [["x", "b"], ["x", xlwt.Formula("1+1")]]}),
        workbooks.ods_of({"S": ods_rows(TEXT_CELL.format("") + heading, TEXT_CELL.format("") + formula)}),
    ):
        write("book", content)
        assert build(saying("{{ t[0].x }}", "data: {t: book}")).text() == "x"
        message = refusal(saying("{{ t[0].b }}", "data: {t: book}"))
        assert 'book:2: the formula in column "b" has never been worked out' in message


def test_a_fault_in_another_sheet_does_not_matter(read, workbooks):
    assert read(workbooks.xlsx({"Cards": [["a"], [1]], "Sums": [["=1+1"]]})).rows[0].cells == ("1",)


def test_an_error_in_another_language(read, workbooks):
    space = "urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0"
    cell = TEXT_CELL.format(f'xmlns:c="{space}" c:value-type="error"').replace(">x<", ">#ARVO!<")
    assert read(workbooks.ods_of({"S": ods_rows(TEXT_CELL.format(""), cell)})).rows[0].cells == ("#ERROR!",)


def test_a_reading_above_a_name_is_no_part_of_it(read, workbooks):
    ruby = "<text:ruby><text:ruby-base>佐藤</text:ruby-base><text:ruby-text>サトウ</text:ruby-text></text:ruby>花"
    runs = '<r><t>佐藤</t></r><r><rPr/><t>花</t></r><rPh sb="0" eb="2"><t>サトウ</t></rPh>'
    for content in (
        workbooks.edited(workbooks.ods({"S": [["name"], ["NAME"]]}), ("NAME", ruby)),
        workbooks.xlsx_of(f'<row><c t="inlineStr"><is>{runs}</is></c></row>' * 2),
    ):
        assert read(content).rows[0].cells == ("佐藤花",)


def test_escaped_characters_in_xlsx(read, workbooks):
    cell = '<row><c t="str"><v>a_x000D_\nb _xD83D__xDE00_ _x005F_x0041_</v></c></row>'
    assert read(workbooks.xlsx_of(cell * 2)).rows[0].cells == ("a\nb 😀 _x0041_",)


def test_strict_open_xml(read, workbooks):
    book = openpyxl.Workbook(iso_dates=True)
    book.active.append(["name", "day", "time"])
    book.active.append(["Ada", datetime.date(2030, 2, 1), datetime.time(9, 30)])
    book.active["B2"].number_format = "d mmm"
    strict = workbooks.edited(
        workbooks.saved(book),
        ("schemas.openxmlformats.org/spreadsheetml/2006", "purl.oclc.org/ooxml/spreadsheetml"),
        ("schemas.openxmlformats.org/officeDocument/2006/rel", "purl.oclc.org/ooxml/officeDocument/rel"),
    )
    assert read(strict).rows[0].cells == ("Ada", "1 Feb", "9:30:00")


def test_a_stray_cell_in_the_far_corner_is_named(read, workbooks):
    book = openpyxl.Workbook()
    book.active.append(["a", "b"])
    book.active.append([1, 2])
    book.active["XFD1048576"] = "x"
    with pytest.raises(InputError, match=":1048576: this row has 16,384 cells"):
        read(workbooks.saved(book))


def test_empty_repeats_cost_nothing_and_filled_ones_are_limited(read, workbooks):
    def row(repeats, cells):
        return f'<table:table-row table:number-rows-repeated="{repeats}">{cells}</table:table-row>'

    short = TEXT_CELL.format("") + '<table:table-cell table:number-columns-repeated="999999999"/>'
    table = read(workbooks.ods_of({"S": row(1, short) + row(10**9, "<table:table-cell/>") + row(2, short)}))
    assert [each.line for each in table.rows] == [10**9 + 2, 10**9 + 3]
    with pytest.raises(LimitError):
        read(workbooks.ods_of({"S": row(10**9, TEXT_CELL.format('table:number-columns-repeated="16384"'))}))


def test_the_size_limit_holds_once_unpacked(read, workbooks, monkeypatch):
    monkeypatch.setattr(limits, "TABLE_BYTES", 100_000)
    with pytest.raises(LimitError, match="unpacked"):
        read(workbooks.ods({"S": [["a" * 200_000]]}))
    with pytest.raises(LimitError, match="over the limit"):
        read(workbooks.xls({"S": [["a" * 10_000]] * 20}))


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"[Content_Types].xml": "", "word/document.xml": ""}, "Word"),
        ({"Index/Document.iwa": ""}, "Numbers"),
        ({"users.csv": "a"}, "ZIP"),
        ({"mimetype": "spreadsheet", "META-INF/manifest.xml": "<encryption-data/>"}, "password"),
    ],
)
def test_archives_that_cannot_be_read(read, workbooks, parts, cause):
    with pytest.raises(InputError, match=cause):
        read(workbooks.zipped(parts), "cards.xlsx")


def test_excel_passwords(read, workbooks):
    with pytest.raises(InputError, match="password"):
        read(b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"))
    # The record that follows the first becomes FILEPASS, which marks the rest as encrypted.
    locked = workbooks.xls({"S": [["a"]]}).replace(
        b"\xe1\x00\x02\x00\xb0\x04", b"\x2f\x00\x02\x00\xb0\x04", 1
    )
    with pytest.raises(InputError, match="password"):
        read(locked)


def test_text_under_a_workbook_name(read):
    assert read("a\tb\n1\t2\n", "export.xls").columns == ("a", "b")
    with pytest.raises(InputError, match="plain text"):
        read("a,b\n1,2\n", "cards.xlsx")
    with pytest.raises(InputError, match="no sheet"):
        read("a,b\n1,2\n", sheet="Cards")
