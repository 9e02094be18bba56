import re
import string

import openpyxl
import pytest
import xlwt
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from playpress.tables import Struck, read_grid
from support.layouts import saying

# A cell is a list of runs. The first sign of a run says whether it is struck, raised, lowered or plain.
ROWS = [
    [[".word"], [".secret"], [".cost"]],
    [[".3", "^2", ". = 9"], [".a"], [".1"]],
    [[".H", "_2", ".O"], [".b"], ["~2"]],
    [["~Gone"], ["~c"], ["~3"]],
    [[".Draw ", "~three", ". 2 cards"], [".d"], [".4"]],
    [["~all ", "~of it"], [".e"], ["^5"]],
]


def xlsx(workbooks):
    fonts = {
        "~": {"strike": True},
        "^": {"vertAlign": "superscript"},
        "_": {"vertAlign": "subscript"},
        ".": {},
    }
    book = openpyxl.Workbook()
    for line, row in enumerate(ROWS, 1):
        for column, runs in enumerate(row, 1):
            cell = book.active.cell(line, column)
            if runs[1:]:
                cell.value = CellRichText([TextBlock(InlineFont(**fonts[run[0]]), run[1:]) for run in runs])
            else:
                cell.value, cell.font = runs[0][1:], openpyxl.styles.Font(**fonts[runs[0][0]])
    book.active.column_dimensions["B"].hidden = True
    return workbooks.saved(book)


def xls(workbooks):
    fonts = {"~": "struck_out on", "^": "escapement superscript", "_": "escapement subscript", ".": "bold on"}
    book = xlwt.Workbook()
    sheet = book.add_sheet("S")
    for line, row in enumerate(ROWS):
        for column, runs in enumerate(row):
            if runs[1:]:
                sheet.write_rich_text(line, column, [(run[1:], xlwt.easyfont(fonts[run[0]])) for run in runs])
            else:
                sheet.write(line, column, runs[0][1:], xlwt.easyxf(f"font: {fonts[runs[0][0]]}"))
    sheet.col(1).hidden = True
    return workbooks.saved(book)


def ods(workbooks):
    def cell(runs):
        if not runs[1:]:
            return f'<table:table-cell table:style-name="{runs[0][0]}"><text:p>{runs[0][1:]}</text:p></table:table-cell>'
        spans = "".join(f'<text:span text:style-name="{run[0]}">{run[1:]}</text:span>' for run in runs)
        return f"<table:table-cell><text:p>{spans}</text:p></table:table-cell>"

    fonts = {"~": 'line-through-style="solid"', "^": 'position="super 58%"', "_": 'position="-33% 58%"'}
    styles = "".join(
        f'<style:style style:name="{name}"><style:text-properties style:text-{font}/></style:style>'
        for name, font in fonts.items()
    )
    space = 'xmlns:style="urn:oasis:names:tc:opendocument:xmlns:style:1.0"'
    columns = '<table:table-column/><table:table-column table:visibility="collapse"/><table:table-column/>'
    rows = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in ROWS)
    styled = f"<office:automatic-styles {space}>{styles}</office:automatic-styles><office:body>"
    return workbooks.edited(workbooks.ods_of({"S": columns + rows}), ("<office:body>", styled))


@pytest.fixture(params=[xlsx, xls, ods])
def content(request, workbooks):
    return request.param(workbooks)


def test_a_card_table_leaves_out_what_is_struck_and_keeps_digits_raised(read, content):
    table = read(content)
    assert [row.cells for row in table.rows] == [
        ("3² = 9", "a", "1"),
        ("H₂O", "b", ""),
        ("Draw 2 cards", "d", "4"),
        ("", "e", "5"),
    ]
    assert [each.message for each in table.warnings] == [
        "struck-out text was left out of A5",
        "what is struck out was left out: rows 3, 4, 6",
    ]


def test_every_raised_or_lowered_letter_prints_and_stays_apart(build, write, workbooks):
    signs = string.ascii_letters + string.digits + "+-=()"
    runs = [
        TextBlock(InlineFont(vertAlign=way), sign) for way in ("superscript", "subscript") for sign in signs
    ]
    write("t.xlsx", workbooks.xlsx({"S": [["a"], *([CellRichText("#", run)] for run in runs)]}))
    words = build(saying("{{ join([r.a for r in t], ' ') }}", "data: {t: t.xlsx}")).text()
    assert all(sign in words for sign in ("ⁿ", "ᴺ", "₉", "#^X", "#_B"))
    assert not re.search("#[A-Za-z0-9]", words)


def test_a_grid_marks_struck_cells_and_hidden_columns(tmp_path, content):
    (tmp_path / "class").write_bytes(content)
    grid = read_grid(tmp_path / "class")
    assert [row.number for row in grid.rows if row.is_struck] == [4]
    assert [cell for row in grid.rows for cell in row.cells if type(cell) is Struck] == [
        "2",
        "Gone",
        "c",
        "3",
        "all of it",
    ]
    assert grid.hidden_columns == {1}
    assert grid.without_hidden_columns().rows[0].cells == ("word", "", "cost")


@pytest.mark.parametrize(
    ("line", "cells"),
    [
        ('="0012",="Mira"', ("0012", "Mira")),
        ('="0012",="Oakes, Mira"', ("0012", "Oakes, Mira")),
        ('"=""0012""","=""Oakes, Mira"""', ("0012", "Oakes, Mira")),
        ('="",Mira', ("", "Mira")),
        ('x="1",=A1', ('x="1"', "=A1")),
    ],
)
def test_text_that_is_written_as_a_formula_is_read_as_text(read, line, cells):
    table = read(f'="id",="name"\n{line}\n')
    assert (table.columns, table.rows[0].cells) == (("id", "name"), cells)
