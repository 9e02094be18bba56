# What can be wrong with names, a class list, the seating and a word list.

# What was done with some rows of a list. If it was done to several, the message goes inside `in-rows`.
in-rows: "{problem}, in rows {rows}"
skipped-title: skipped the title "{value}"
skipped-word-title:
  message: skipped the title "{value}"
  hint: If it is a word, move it down the list.
skipped-hidden:
  message: skipped what is hidden or filtered out
  hint: To print it too, show it again and save the list.
skipped-struck: skipped what is struck out
skipped-nameless: skipped a row with no name
skipped-not-a-pupil: skipped the row "{value}", which is not a pupil
skipped-marked: skipped everyone marked "{value}"
skipped-classless:
  message: skipped everyone with no class
  hint: To print them, fill in their class.
all-columns-hidden:
  message: every column is hidden
  hint: Show the list again, and save it.
list-too-long:
  message: this list has {value} entries, which is over the limit of {most}
  hint: Split the list, and print each part in turn.

# Names
names-empty:
  message: the list of names is empty
  hint: Put commas between the names, as in "Ada, Zoë".
name-is-a-file:
  message: '"{value}" names a file, not a player'
  hint: Did you mean {field_roster}?
  page_hint: To use a file, choose “A class”.
same-names:
  message: "{total} pupils have the same name, and are printed as {names}"
  hint: If one pupil is listed twice, take one out. Otherwise add an initial or a nickname.

# The columns of a class list
names-from-columns:
  message:
    one: The names were taken from the column {columns}.
    other: Each name was taken from the first of the columns {columns} that has one.
name-column-unclear:
  message: it is not clear which column holds the pupils' names
  hint: "Put the heading Name above them. Or choose one with {field_name_column}, by its heading or number: {columns}."
  page_hint: Choose the column with the names, below.
no-such-name-column:
  message: there is no column "{value}", or more than one
  hint: "Choose one with {field_name_column}, by its heading or number: {columns}."
  page_hint: Choose the column with the names, below.
numbered-column: '{number} "{heading}"'
no-pupils:
  message: no pupil's name was found
  hint: Add the names. If they are in another column, choose it with {field_name_column}.
roles-missing:
  message: this list does not say who is a pupil, and who is a teacher or a parent
  hint: Save OneRoster's roles.csv beside it as {path}, or add a Role column.
  page_hint: Add a column headed Role, or paste only the pupils' names.
status-unclear:
  message: it is not clear whether a pupil marked "{value}" is in the class
  hint: If they are, take that mark off, or rename its column. If they are not, take the row out.

# Each pupil's name
no-first-name:
  message: this pupil has no first name
  hint: Add the name to print, or take the row out.
name-over-lines:
  message: a name runs over several lines
  hint: Give each pupil a row, and look for a stray quotation mark.
name-unclear:
  message: '"{value}" may be a surname and a given name, or a name and something else'
  hint: Write only the given name there.
name-order-unclear:
  message: the given name in "{value}" may be at the start or at the end
  hint: Say which with {field_given_name} start or end.
  page_hint: Choose the part of each name to print, below.
names-guessed:
  message:
    one: "guessed what to call {count} pupil: {guesses}"
    other: "guessed what to call {count} pupils: {guesses}"
  hint: >-
    If a guess is wrong, add a column headed Preferred name, and fill it in for that pupil. Or choose for all
    with {field_given_name}: start or end for one word, double for all but the surname, or whole.
  page_hint: If a guess is wrong, correct that name below, or choose the part of each name to print.
name-guess: '"{name}" for "{written}" (row {row})'
given-name-first:
  message: 'First names were taken to come first: "{name}" for "{written}".'
  hint: If surnames do, add {field_given_name} end.
  page_hint: If surnames do, choose “The last word” under “Names read wrongly?”
surname-first:
  message: 'Commas were read as "surname, given name": "{name}" for "{written}".'
  hint: If those are two pupils, give each a line.
value-for-one-player:
  message: '"{value}" would be given to every player'
  hint: For one player, write {field_set} "{player}.{column}={own}".
  page_hint: For one player, write it beside their name.

# Classes
classes-mixed:
  message: "this list holds {total} classes, which are printed as one: {classes}"
  hint: >-
    Choose one with {field_classes} "{example}", or give each its own tables with {field_classes_apart}.
    If they do play together, give {field_classes} for each.
  page_hint: Choose which classes play, below.
no-such-class:
  message: there is no class "{value}" in this list
  hint: It has {classes}.
add-class-column: Give each pupil a class, in a column headed Class.
class-and-size:
  message:
    one: '"{name}" ({count} pupil)'
    other: '"{name}" ({count} pupils)'
pupil-without-class: this pupil has no class

# Seating. {sizes} is one of the first two sentences.
group-sizes: A group has {least} to {most} players in this game.
group-sizes-from: A group has at least {least} players in this game.
group-size-unplayable:
  message: this game cannot be played in groups of {value}
  hint: "{sizes} Change {field_group_size}."
group-unplayable:
  message:
    one: group "{value}" has {count} pupil
    other: group "{value}" has {count} pupils
  hint: "{sizes} Change the list's group column, or take it out and give {field_group_size}."
  page_hint: "{sizes} Change the groups in your list."
groups-full:
  message: '"{value}" has no group, and every group is full'
  hint: "{sizes} Change the groups in your list."
too-few-players:
  message: this game needs at least {least} players, and the list has {value}
  hint: Add a name, or print the game without names.
class-too-small:
  message: this game needs at least {least} players, and class "{value}" has fewer
  hint: Change the class column, or let the classes mix.
nobody-to-seat:
  message: "{field_group_size} has no names to seat"
  hint: Add {field_roster} or {field_names}, or give {field_sets}.
  page_hint: Add the class list.
more-names-than-players:
  message: "{field_players} is {value} but there are {total} names, so each name gets a place"
  hint: Leave {field_players} out.
  page_hint: Leave {field_players} empty.
too-few-sets:
  message: "{pupils} pupils make {groups} groups, but {field_sets} is {value}"
  hint: Leave {field_sets} out, or give {field_sets} {groups}.
  page_hint: Leave {field_sets} empty.
pupil-seated: "{name} joins {table}."
pupil-moved: "{name} moves to {table}, so that every table can play"

# Word lists
no-words:
  message: there is no word in this list
  hint: Put one word on each line.
week-not-chosen:
  message: "this list has words for several weeks: {weeks}"
  hint: Choose one with {field_week}.
no-such-week:
  message: "this list has no words for week {week}"
  hint: "Add them, or choose one of its weeks: {weeks}."
week-twice:
  message: week {week} is in this list twice
  hint: Number the weeks on through the year, or keep each term in a file of its own.
week-unclear:
  message: it is not clear which week "{word}" is for
  hint: Write the week beside it as a number, like 3.
words-or-sentences:
  message: these lines may be lists of words, or sentences
  hint: Put each word on a line of its own, or put commas between them. Keep a phrase to five words.
word-column-unclear:
  message: it is not clear whether every column of this list holds words to print
  hint: Put the heading Word above each column that does, or put each word on a line of its own.
word-or-total:
  message: '"{value}" may be a word, or the total of the rows above it'
  hint: If it is a word, move it up the list. If not, take it out.
word-or-heading:
  message: took "{value}" as one of the words
  hint: If it is a heading, take it out.
words-from-column:
  message: only the words under "{value}" were taken
  hint: If every cell is a word, put one on each line.
words-from-one-line:
  message: took several words from one line
  hint: To print a phrase as typed, put each word or phrase on a line of its own.
word-repeated: '"{value}" is listed more than once, and is used once'
word-too-long:
  message: '"{value}" has {length} letters, and will be printed small'
  hint: Words of up to {most} letters read best.
