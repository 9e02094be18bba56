"""Shows a value as a spreadsheet would, by the format code that .xlsx and .xls workbooks give its cell."""

from playpress.tables.formats.codes import Format, built_in
from playpress.tables.formats.dates import days_of

__all__ = ["Format", "built_in", "days_of"]
