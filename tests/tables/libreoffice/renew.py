"""Has LibreOffice write the workbooks in this folder, and the CSV of what it shows. Needs `soffice`."""

import subprocess
import tempfile
from pathlib import Path

import openpyxl

NUMBERS = [0, 3, -3, 4.5, 0.1731, 1 / 3, 1200, -1234567.891, 2.675, -0.004]
DAYS = [47515, 47515.5625, 36585.999]
TIMES = [0, 0.4375, 0.5, 1.0625, 0.000868055, 0.99999]
CASES = [
    (NUMBERS, ["General", "@", "0", "#", "000", "0.00", "#.##", "0.0#", "??0.0??", ".00", "0.0_)", "0.0;@"]),
    (NUMBERS, ["0%", "0.0%", "+0%;-0%", "0\\%", "0.00E+00", "##0.0E+0", "0E-0"]),
    (NUMBERS, ["#,##0", "0,000", '#,##0,"k"', '0.0,,"M"', "#\\ ##0", "000-0000", "(000) 000-0000"]),
    (NUMBERS, ["# ?/?", "# ??/??", "?/?", "# ?/8", "0 ?/10", '# ?/?" cup"', '#" and "?/?']),
    (NUMBERS, ['"$"0.00', "$#,##0.00", "[$£-809]#,##0.00", "#,##0.00\\ [$€-40C]", "[$CHF]\\ 0.00"]),
    (NUMBERS, ['_($* #,##0.00_);_($* (#,##0.00);_($* "-"??_);_(@_)', "#,##0 ;[Red](#,##0)"]),
    (NUMBERS, ['0" gold"', '"Lv "0', '"#"0', '0.0"°"', '0 "a;b"', 'General" pts"', '"x"General', "0★"]),
    (NUMBERS, ["+0;-0;0", "\\+0;\\−0", "0;-0;", '0;-0;"–"', "0;;0", ";;;", '"Yes";"Yes";"No"', '"any"']),
    (NUMBERS, ["[Red]0;[Blue]-0", "[Color10]0.0", "[<1]0.0%;0", '[=3]"three";[<0]"below";0']),
    (NUMBERS, ["[>=1000]#,##0;0.0", '[=3]0" coin";0" coins"', "[<0]0.0;0", '[<=-3]"low "0;[<>0]0.0;"nil"']),
    (DAYS, ["d/m", "yyyy-mm-dd", "dd/mm/yyyy", "m/d/yy", "d mmm yyyy", "mmmm d, yyyy", "ddd d", "dddd"]),
    (DAYS, ["mmmmm", "yyyy-mm-dd hh:mm", "d.m.yy h:mm:ss", "d-mmm", "mmm-yy", 'yyyy"年"m"月"d"日"']),
    (DAYS, ["[$-409]mmmm yy", "[$-809]dd mmmm yyyy;@", "[$-40C]d mmmm yyyy", "[$-F800]dddd, mmmm dd, yyyy"]),
    (TIMES, ["h:mm", "hh:mm:ss", "h:mm AM/PM", "mm:ss", "mm:ss.0", 'h"h" m"m"']),
    (TIMES, ["[h]:mm", "[hh]:mm:ss", "[mm]:ss", "[s]", '[m]" min"']),
    (
        [1e15, 123456789012, 1.5e-7, 0.1 + 0.2, 999.995, 0.9999],
        ["General", "0", "#,##0.00", "0.0E+0", "# ?/?"],
    ),
    (["Ada"], ["@", '"Sir "@', '0;0;0;@"!"', "0.00", "_(@_)", ";;;"]),
]


def source():
    book = openpyxl.Workbook()
    formats = book.active
    formats.append(["code", "value", "shown"])
    formats.column_dimensions["C"].width = 60
    for values, codes in CASES:
        for code in codes:
            for value in values:
                formats.append([code, repr(value), value])
                formats.cell(formats.max_row, 3).number_format = code
    pupils = book.create_sheet("Class")
    for row in [
        ["Our class"],
        [],
        ["Group", "Name", "Stars"],
        ["Owls", "Ada", "=1+1"],
        [None, "Bob", "=1-1"],
        [None, "Cyd", '=IF(1,"","x")'],
        ["Foxes", "Dee", 1],
    ]:
        pupils.append(row)
    pupils.merge_cells("A1:C2")
    pupils.merge_cells("A4:A6")
    pupils.row_dimensions[5].hidden = True
    pupils.auto_filter.ref = "A3:C7"
    pupils.auto_filter.add_filter_column(1, ["Ada", "Cyd", "Dee"])
    return book


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        source().save(path := Path(scratch, "shown.xlsx"))
        office = ["soffice", f"-env:UserInstallation={Path(scratch).as_uri()}", "--headless"]
        as_shown = "csv:Text - txt - csv (StarCalc):44,34,76,1,,1033,false,true,true"
        for kind in ("xlsx", "xls", "ods", as_shown):
            subprocess.run(
                [*office, "--convert-to", kind, "--outdir", Path(__file__).parent, path], check=True
            )
