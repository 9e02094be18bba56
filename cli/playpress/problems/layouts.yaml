# What can be wrong with a layout, and with the values that it works out.

# Phrases that name a value, or a part of a layout.
a-text: '"{value}"'
a-list: a list of {count}
a-mapping: a set of keys and values
nothing: nothing
a-layout: a layout
a-piece: a piece
an-element: an element
a-component: component "{name}"
a-cut: a cut's `{kind}`
an-entry: '"{name}" in `{section}`'
made-from: '{problem}, which is made from "{written}"'

# YAML
not-a-text-file:
  message: this is not a text file
  hint: A layout is YAML, saved as plain text.
layout-empty:
  message: the layout is empty
  hint: Start from `playpress new blank FOLDER`.
yaml-invalid:
  message: "this is not valid YAML: {reason}"
  hint: "Line it up with its neighbours, and put quotes round text with : in it."
indent-with-spaces: Indent with spaces, not tabs.
retype-the-spaces: This line has a no-break space. Text pasted from a web page may have them. Type this line's spaces again.
use-straight-quotes: Use straight quotes ("), not curly ones.
quote-the-braces: 'Put quotes round a value with {{ }} in it: "{{ card.word }}".'
quote-the-colour: 'Put quotes round a colour, or the # starts a comment: "#ff0000".'
close-the-bracket: "Close the bracket or quote that opens here, and put quotes round text with : or , in it."
colour-unquoted: a colour has no quotes
quote-not-closed:
  message: a quote opens on this line and is not closed
  hint: Put {quote} at the end of the text.
no-space-after-colon:
  message: there is no space after "{key}:"
  hint: Put a space after the colon.
key-without-colon:
  message: there is no colon after "{key}"
  hint: Put a colon and a space after it.
value-commented-out: '"{key}" is empty, because # starts a comment'
text-commented-out:
  message: "the text is cut short, because # starts a comment"
  hint: Put it in quotes.
no-break-space:
  message: this line has a no-break space where YAML needs a plain one
  hint: Text pasted from a web page may have them. Type this line's spaces again.
yaml-tag:
  message: a layout takes no YAML tag like {value}
  hint: Put the text in quotes. The one tag is !t, for text to translate.
no-such-anchor:
  message: the alias *{value} has no finished anchor above it
  hint: If this is text, put it in quotes.
second-document:
  message: a second document starts here
  hint: Move it to a file of its own.
too-many-aliases:
  message: with its aliases spelt out, the layout is past the limit of {most} values
  hint: Use `for` or a component instead of aliases.
translation-tag-misused:
  message: "!t marks one text, or a singular and a plural"
  hint: Write !t Words, or !t [one card, "{{ n }} cards"]. In a list, mark each item.
brackets-as-key:
  message: YAML reads these brackets as a key
  hint: Put quotes round a value that starts with {{, like "{{ card.word }}".
merge-not-a-mapping:
  message: "<< can only merge keys and values"
  hint: Point it at a mapping.
given-twice:
  message: '"{value}" is given twice'
  hint: Keep one spelling.
also-on-line: It is also on line {line}. Keep one, or start a new list item with a dash.
nested-too-deep:
  message: nesting is past the limit of {most} deep
  hint: Flatten it.

# Keys and names
should-be-mapping:
  message: "{what} should be keys and values"
  hint: "Write it as {key: value, ...}."
should-be-list:
  message: "{what} should be a list"
  hint: Start each item on its own line with a dash.
should-be-text:
  message: "{what} should be one piece of text"
  hint: Write it after the colon.
no-such-key: '{what} has no key "{value}"'
no-such-key-here: there is no key "{value}" here
put-it-beside: Put `{key}` beside {what}, at the same indent, not inside it.
move-it-inside: Move it inside `{kind}`.
space-after-colon: Put a space after the colon.
colon-after-key: Put a colon after `{key}`.
comma-needs-quotes: Text with a comma in it needs quotes.
key-missing:
  message: '{what} needs "{key}"'
  hint: "Add {key}: ..."
key-missing-here:
  message: '"{key}" is missing'
  hint: "Add {key}: ..."
add-the-key: "Add {key}: {about}."
add-the-elements: "Add {key}: and a list of elements."
key-has-no-value:
  message: '"{key}" has no value'
  hint: Give it true or false. Text with a comma in it needs quotes.
not-a-name:
  message: '"{value}" cannot be used as a name'
  hint: Use letters, digits and _, starting with a letter, and no word such as `if` or `for`.
name-taken:
  message: the name "{value}" is taken
  hint: Choose another.

# Files
kit-is-not-a-layout:
  message: kit.yaml lists a game's parts, and is not a layout
  hint: Name one of its layouts, or use `playpress print {folder}`.
table-is-not-a-layout:
  message: "{path} is a table, not a layout"
  hint: Name the .yaml file that uses it.
includes-itself:
  message: "{name} includes itself, past the nesting limit of {most}"
  hint: Move what the files share into one that includes neither.
unknown-format:
  message: unknown layout format "{value}"
  hint: This playpress reads format {known}. A later format needs a later playpress.
layout-language-invalid:
  message: '"{value}" is not a language tag'
  hint: Write it like en, fr or pt-BR.
no-game-to-extend: there is no built-in game "{value}"
extension-has-layouts:
  message: a folder that extends a game cannot have layouts of its own
  hint: "Move it away. To change layouts, start from a full copy: playpress new {game} FOLDER."
replaced-twice:
  message: both this and {other} replace {name}
  hint: Keep one of them.
replaces-nothing: this replaces nothing in {game}, so it is not printed

# Elements
component-includes-itself:
  message: a component includes itself ({chain}), past the nesting limit of {most}
  hint: To repeat something, use `for`.
flow-misplaced:
  message: a `flow` stands directly in a piece's `front`
  hint: Move it there. Inside anything else, use a `column`.
max-scale-needs-fit-in:
  message: "`max_scale` needs `fit_in`"
  hint: "Add fit_in: [width, height], or use `scale`."
clip-not-a-shape:
  message: "`clip` takes one shape"
  hint: "Write it like {ellipse: {size: 30}}."
cut-not-a-shape:
  message: "`cut` takes one shape"
  hint: "Write `ellipse` for a circle, `hexagon`, {rect: {radius: 3}} or {path: {d: ...}}."
element-empty: this element draws nothing
no-such-element: there is no element or component "{value}"
two-elements-in-one:
  message: "`{kind}` and `{value}` are one item"
  hint: Start each with a dash.
key-misplaced: '"{value}" cannot stand beside `{kind}`'
either-key:
  message: "`{kind}` takes either `{first}` or `{second}`"
  hint: Give one of the two.
needs-braces:
  message: '"{value}" needs double braces'
  hint: Write "{{ {value} }}"; or, to print these very words, "{{ '{value}' }}".
element-name-as-text:
  message: '"{value}" is the name of an element'
  hint: "To draw one, write {value}: {}. To print the word, put quotes round it."
not-a-loop:
  message: this is not a loop
  hint: "Write it like `for: card in cards`."
too-many-elements:
  message: the drawing is past the limit of {most} elements
  hint: Repeat less, or draw the pattern as one picture.
too-many-problems:
  message: the run stopped at the limit of {most} problems
  hint: Mend these, and run it again.

# Expressions
braces-unclosed:
  message: a {{ is never closed
  hint: Close it with }}. To print two braces, write {{ '{{' }}.
partly-in-braces:
  message: only part of this is inside {{ }}
  hint: Leave the braces out.
expression-too-long:
  message: an expression is past the limit of {most} characters
  hint: Split it up.
expression-too-deep:
  message: nesting is past the limit
  hint: Simplify the expression.
expression-invalid:
  message: '"{value}" is not a valid expression'
  hint: Quote text ('red'), compare with ==, and reach an oddly named column as row['my column'].
expression-not-allowed:
  message: '"{value}" is not allowed in a layout'
  hint: "There are sums, comparisons and lists, and these functions: {functions}."
write-a-call: Write {function}({argument}).
expression-fails:
  message: this expression cannot be worked out
  hint: Check how many values each function is given, and of what kind.
no-such-name:
  message: nothing is named "{value}"
  hint: "{nearest} Text needs quotes: '{value}'."
or-a-column: "{nearest} A column is written {row}.{value}."
no-such-function: there is no function "{value}"
t-needs-literal:
  message: t() takes only text that is written out
  hint: Write t('Words'), or t('one card', '{{ n }} cards'). For a table, add languages/TAG/NAME.csv.
plural-has-no-count:
  message: this plural has no number to count by
  hint: Put the count in its second form.
divides-by-zero:
  message: this divides by zero
  hint: Guard it with `if`.
sum-has-no-answer:
  message: the sum has no answer
  hint: Check the numbers that go into it.
cannot-unpack:
  message: cannot share {value} between {names}
  hint: Use one name, or loop over enumerate(list) or zip(a, b).
not-in-list: "{value} is not in the list"
chunks-too-small:
  message: cannot make chunks of {value}
  hint: The size must be 1 or more.
not-a-row:
  message: '{value} has no "{key}"'
  hint: Only a row has columns.
no-such-item:
  message: "{value} has no item {index}"
  hint: Items are counted from 0.
no-such-value:
  message: the layout has no value "{value}"
  hint: Add it under `let`.
depends-on-itself:
  message: '"{name}" depends on itself ({chain})'
  hint: Break the circle.
too-many-steps:
  message: expressions take more than the limit of {most} steps
  hint: Use shorter lists, or work the value out once under `let`.
value-too-long:
  message: a list or text grows past the limit of {most} elements
  hint: Repeat it less.
sum-too-large:
  message: a number grows past the limit of {most}
  hint: Use smaller numbers.
unit-printed-twice:
  message: '"{unit}" is printed twice, since the cell shows it too'
  hint: Take it out here, or put the cell in float() for its bare number.

# Values
not-text:
  message: expected text, not {value}
  hint: Pick one item, or use join(list, ', ').
not-a-number:
  message: expected a number, not {value}
  hint: Write it like 12 or 2.5, with no unit.
number-or-str: Write it like 12 or 2.5, with no unit. To repeat or join it as text, put it in str().
not-a-whole-number:
  message: expected a whole number, not {value}
  hint: Round it.
not-two-numbers:
  message: expected two numbers, not {value}
  hint: Write them like [20, 30].
write-a-pair: Write [{first}, {second}].
not-a-list:
  message: expected a list, not {value}
  hint: To count, use range(n).
not-a-mapping:
  message: expected keys and values, not {value}
  hint: "Write {key: value}."
not-a-margin:
  message: "{value} is not a margin"
  hint: Give one number, or [x, y], or [top, right, bottom, left].
not-one-of: "{value} is not one of the choices"
number-out-of-range:
  message: "{value} is out of range"
  hint: Give a number from {least} to {most}.
no-such-size:
  message: there is no size "{value}"
  hint: "{nearest} Or give millimetres."
scale-is-zero:
  message: a scale of 0 would draw nothing
  hint: To leave an element out, use `if`.
truth-unclear:
  message: '"{value}" could mean false, or be text like any other'
  hint: "Write false, give its column a type (`types: {rare: bool}`), or compare it: != '{value}'."
number-unclear:
  message: '"{value}" has two readings: its mark may part the thousands or the decimals'
  hint: Write {whole} or {fraction}, or save the table as an .xlsx workbook.
stray-in-path-data:
  message: path data cannot have "{stray}" in it
  hint: &path-data 'Path data looks like "M0 0 L20 0 L10 15 Z": it starts with M, and each letter has its numbers.'
path-data-invalid:
  message: '"{value}" is not usable path data'
  hint: *path-data

# `data`
data-needs-one-origin:
  message: '"{name}" needs just one of: {keys}'
  hint: Pick one.
no-such-source: there is no source "{value}"
no-such-column: there is no column "{value}" in {file}
no-such-field: there is no column "{value}"
column-on-another-sheet: 'It is on another sheet: {sheets}. Beside `file`, write sheet: "{sheet}".'
column-taken:
  message: there is already a column "{value}"
  hint: Choose another name.
count-unexpected:
  message: the count of "{name}" is {count}, not the expected {expected}
  hint: Check the table, or change `expect`.
row-skipped: this row has 0 in "{column}", so it is skipped
every-row-skipped:
  message: every row has 0 in "{column}"
  hint: Give at least one row a copy.
too-many-rows:
  message: "{count} rows are past the limit of {most} pieces"
  hint: Lower the count, or split the job.
cell-not-copies:
  message: '{value} in "{column}" is not a number of copies'
  hint: Use a whole number, or leave it empty for 1.
cell-not-bool:
  message: '{value} in "{column}" is not true or false'
  hint: Write true, false, yes or no.
cell-not-int:
  message: '{value} in "{column}" is not a whole number'
  hint: Write it like 3.
cell-not-float:
  message: '{value} in "{column}" is not a number'
  hint: Write it like 2.5.
