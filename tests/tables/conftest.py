import io
import zipfile
from xml.sax.saxutils import escape

import openpyxl
import pytest
import xlwt

NAMESPACES = " ".join(
    f'xmlns:{part}="urn:oasis:names:tc:opendocument:xmlns:{part}:1.0"' for part in ("office", "table", "text")
)


class Workbooks:
    """Makes the bytes of a workbook from `{sheet name: rows}`."""

    def xlsx(self, sheets):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
        return self.saved(book)

    def xls(self, sheets):
        book = xlwt.Workbook()
        for name, rows in sheets.items():
            sheet = book.add_sheet(name)
            for line, row in enumerate(rows):
                for column, value in enumerate(row):
                    if value == "#REF!":
                        sheet.row(line).set_cell_error(column, value)
                    else:
                        sheet.write(line, column, value)
        return self.saved(book)

    def ods(self, sheets):
        def cell(value):
            if isinstance(value, bool):
                kind, value = f'"boolean" office:boolean-value="{str(value).lower()}"', "WAHR"
            elif isinstance(value, int | float):
                kind, value = f'"float" office:value="{value}"', str(value).replace(".", ",")
            else:
                kind = '"string"'
            lines = "".join(f"<text:p>{escape(line)}</text:p>" for line in (value or "").splitlines())
            return f"<table:table-cell office:value-type={kind}>{lines}</table:table-cell>"

        def table(rows):
            return "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)

        return self.ods_of({name: table(rows) for name, rows in sheets.items()})

    def ods_of(self, sheets):
        tables = "".join(
            f'<table:table table:name="{name}">{xml}</table:table>' for name, xml in sheets.items()
        )
        body = f"<office:body><office:spreadsheet>{tables}</office:spreadsheet></office:body>"
        content = f"<office:document-content {NAMESPACES}>{body}</office:document-content>"
        return self.zipped(
            {"mimetype": "application/vnd.oasis.opendocument.spreadsheet", "content.xml": content}
        )

    def edited(self, content, *changes):
        """The workbook with each `(old, new)` replaced, in whichever part holds it."""
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            parts = {name: archive.read(name) for name in archive.namelist()}
        for old, new in changes:
            assert any(old.encode() in part for part in parts.values()), old
            parts = {name: part.replace(old.encode(), new.encode()) for name, part in parts.items()}
        return self.zipped(parts)

    def xlsx_of(self, rows, after="", book=""):
        """From the XML of its rows, and of what follows them and its sheets, with only the parts it must have."""
        main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
        links = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
        sheets = f'<sheets><sheet name="S" xmlns:r="{links}" r:id="a"/></sheets>'
        link = f'<Relationship Id="a" Type="{links}/worksheet" Target="/xl/Sheet.xml"/>'
        return self.zipped(
            {
                "[Content_Types].xml": "<Types/>",
                "xl/workbook.xml": f"<workbook {main}>{sheets}{book}</workbook>",
                "xl/_rels/workbook.xml.rels": f"<Relationships>{link}</Relationships>",
                "xl\\sheet.xml": f"<worksheet {main}><sheetData>{rows}</sheetData>{after}</worksheet>",
            }
        )

    def zipped(self, parts):
        buffer = io.BytesIO()
        with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in parts.items():
                archive.writestr(name, content)
        return buffer.getvalue()

    def saved(self, book):
        buffer = io.BytesIO()
        book.save(buffer)
        return buffer.getvalue()


@pytest.fixture
def workbooks():
    return Workbooks()


@pytest.fixture
def read(tmp_path):
    from playpress.tables import read_table

    def read(content, name="cards.csv", sheet=None):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_table(path, sheet)

    return read
