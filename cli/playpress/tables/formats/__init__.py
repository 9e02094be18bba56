"""Shows a value as a spreadsheet would, by the format code that .xlsx and .xls workbooks give its cell."""
