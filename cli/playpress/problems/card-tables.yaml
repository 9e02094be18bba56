# What can be wrong with a card table, and with lists in ways that the page cannot cause.

no-such-sheet: there is no sheet "{value}"
sheet-empty:
  message: the sheet "{value}" is empty
  hint: Check that it was saved, and that it is the right one.
text-has-no-sheets:
  message: 'there is no sheet "{value}": this file is text, not a workbook'
  hint: Leave the sheet's name out.

header-below-title:
  message: the header was found in row {row}, and the title above it was skipped
  hint: If that is wrong, put the header first.
heading-repeated:
  message: columns {first} and {second} are both headed "{value}"
  hint: Rename one of them. If this row is not the header, add one above it.
cells-without-heading:
  message: cells with no heading above them were skipped, in column {columns}
  hint: Add a heading to use them.
units-row-kept:
  message: the row below the header looks like units, but was kept
  hint: If it is no card, take it out.
totals-row-skipped:
  message: the last row adds up the others, so it was left out
  hint: If it is a card, move it above another row.
hidden-rows-kept:
  message:
    one: "hidden or filtered rows were kept: row {rows}"
    other: "hidden or filtered rows were kept: rows {rows}"
  hint: Show them in the spreadsheet. To leave them out, delete them or give them 0 copies.
struck-rows:
  message:
    one: "what is struck out was left out: row {rows}"
    other: "what is struck out was left out: rows {rows}"
  hint: To print it, take the line off it in the spreadsheet.

format-not-shown:
  message: the format "{format}" {reason}, so {cell} reads "{value}"
  hint: Give such cells a format like d/m/yyyy or 0.00, type them as text, or save the sheet as .csv.
format-unknown: is not one that playpress can show
format-regional: differs from one computer to the next
format-not-english: names days or months in a language other than English
format-without-date: has no date for this number

skipped-without-role: skipped everyone who has no role in roles.csv
no-such-player: there is no player "{value}"
no-such-personal-option:
  message: '{game} has no option "{value}" for one player'
  hint: Set it for everyone.
