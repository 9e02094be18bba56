# What can be wrong with the file of any table: a class list, a word list or a card table.

in-quotes: '"{value}"'

not-unicode:
  message: "this file is not saved as UTF-8, so the letters of these words may be wrong: {words}"
  hint: Open it in the program that made it, and save it again as UTF-8 (in a spreadsheet, "CSV UTF-8").
  page_hint: Open it in the program that made it, and paste the list here, or save it again as "CSV UTF-8".
binary-file:
  message: this file is damaged, or holds binary data
  hint: Open it in the program that made it, and save it again as UTF-8 (in a spreadsheet, "CSV UTF-8").
garbled-letters:
  message: some letters look garbled by an earlier save
  hint: Retype them, or export the table again.
invisible-character:
  message: "this line holds binary data: the invisible character {value}"
  hint: Retype the line, or save the table again as "CSV UTF-8" or as an .xlsx workbook.

table-empty:
  message: this file is empty
  hint: Check that it was saved, and that it is the right one.
table-too-large:
  message: the table is over the limit of {most_rows} rows, {most_cells} cells or {megabytes} MB once unpacked
  hint: Copy the rows and columns to be printed into a new file.
not-a-table:
  message: this file's format is {format}, which cannot be read as a table
  hint: Put the table in a spreadsheet, and save that as .xlsx or .csv.
text-named-as-workbook:
  message: this file is plain text, not an {suffix} workbook
  hint: If it is the right file, rename it to end in .csv.
workbook-damaged:
  message: this workbook is damaged or incomplete, or is another kind of document
  hint: Open it in a spreadsheet, and save it again as .xlsx or .csv.
workbook-locked:
  message: this workbook is locked with a password
  hint: Save a copy without the password.
other-sheets:
  message: the sheet "{sheet}" was read, and not {others}
  hint: To use another, move it to the front; a layout can also name its sheet.
  page_hint: To use another, move it to the front.

cell-too-long:
  message: a cell is over the limit of {most} characters
  hint: Check that this file is a table.
quote-never-closed:
  message: a quotation mark opens a cell here and is never closed
  hint: Close it at the end of the cell. Inside a quoted cell, write " as "".
row-too-long:
  message: this row has {cells} cells, but the header in row {header} has {width}
  hint: Give every column a heading, in one row. In a text file, put "quotes" round a cell that holds a comma or a semicolon.
struck-text:
  message: struck-out text was left out of {cells}
  hint: To print it, take the line off it in the spreadsheet.
formula-not-calculated:
  message: the formula in column {column} has never been worked out
  hint: Open the workbook in a spreadsheet, recalculate it (Ctrl+Shift+F9 in LibreOffice), and save it.
formula-failed:
  message: column {column} holds the spreadsheet error {value}
  hint: Mend the formula, or type the value in its place. For a picture, type the name of its file.
  page_hint: Mend the formula, or type the value in its place.
