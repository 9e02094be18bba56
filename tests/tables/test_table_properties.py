import csv
import io
import random

from playpress.base.diagnostics import InputError

SIGNS = [*"ab1 ,;\t|\"\n\r#='", "ë", "美", "\xa0", '""', "sep="]


def outcome(read, content):
    try:
        table = read(content)
    except InputError as error:
        problem = error.diagnostics[0]
        return "refused" if problem.place and problem.hint else "unexplained"
    return "read" if all(len(row.cells) == len(table.columns) for row in table.rows) else "ragged"


def test_any_bytes_give_a_table_or_a_diagnostic(read):
    chance = random.Random(1)
    outcomes = set()
    for _ in range(400):
        text = "".join(chance.choices(SIGNS, k=chance.randrange(40)))
        content = text.encode(chance.choice(["utf-8", "utf-16", "utf-16-be", "gb18030"]))
        outcomes.add(outcome(read, content + chance.randbytes(chance.choice([0, 0, 1, 9]))))
    assert outcomes == {"read", "refused"}


def test_any_damaged_workbook_gives_a_table_or_a_diagnostic(read, workbooks):
    chance = random.Random(2)
    for make in (workbooks.xlsx, workbooks.xls, workbooks.ods):
        whole = make({"Cards": [["a", "b"], ["x", 2]]})
        for _ in range(60):
            content = bytearray(whole)
            for _ in range(3):
                content[chance.randrange(len(content))] = chance.randrange(256)
            assert outcome(read, bytes(content)) in ("read", "refused")


def test_what_a_csv_writer_wrote_is_read_back(read):
    chance = random.Random(3)
    signs = [sign for sign in SIGNS if sign not in ("\r", "=")]
    for _ in range(400):
        header = ["name", "text", "cost"][: chance.randint(2, 3)]
        rows = [
            tuple("".join(chance.choices(signs, k=chance.randrange(6))).strip() for _ in header)
            for _ in range(chance.randint(1, 6))
        ]
        file = io.StringIO()
        csv.writer(file, delimiter=chance.choice(",;\t|")).writerows([header, *rows])
        assert [row.cells for row in read(file.getvalue()).rows] == list(filter(any, rows)), file.getvalue()
