"""Shows a value as a spreadsheet would, by the format code that .xlsx and .xls workbooks give its cell."""

from playpress.tables.formats.codes import Format, built_in

__all__ = ["Format", "built_in"]
