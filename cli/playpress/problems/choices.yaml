# What can be wrong with a job's choices. See base/wording.py for how an entry is written.

list: "{items}"
list-and-more: "{items} and {count} more"
did-you-mean: Did you mean "{name}"?
choose-from: "Choose from: {choices}."
none-defined: None is defined.

not-a-choice: '"{value}" is not a choice for {choice}'
not-true-or-false:
  message: '{choice} cannot be "{value}"'
  hint: Give true or false.
count-too-small:
  message: "{choice} cannot be {value}"
  hint: Give {least} or more.
count-too-large:
  message: "{choice} is {value}, which is past the limit of {most}"
  hint: Ask for fewer.
number-too-large:
  message: "{choice} cannot be {value}"
  hint: Give {most} or less.
not-a-numeric-choice:
  message: '{choice} cannot be "{value}"'
  hint: Give a number.
give-whole-number: Give a whole number.
wrong-number-of-choices:
  message: "{choice} takes {wanted} choices, not {value}"
  hint: "Choose {wanted} different ones from: {choices}."
  page_hint: Choose exactly {wanted}.
label-too-long:
  message: the label "{value}" is too long
  hint: Use up to {most} letters.
no-such-part: '{game} has no part "{value}"'
no-such-option:
  message: '{game} has no option "{value}"'
  hint: It has no options.
roster-has-groups:
  message: the roster's own groups are used, so {field_group_size} seats only pupils who have none
  hint: To regroup, take out or rename that column.

choice-unused:
  message: "{choice} is given, but nothing printed here uses it"
  hint: No part of this game takes it. Leave it out.
names-unused:
  message: names are given, but nothing printed here shows them
  hint: This game has names only on a class's cover sheet.
sets-unused:
  message: "{field_sets} is given, but nothing printed here uses it"
  hint: This game has no numbered sets. Make tables with {field_group_size}.
add-the-part:
  message: Add the part "{part}".
  page_hint: Choose "{part}" under {field_parts}.
for-cards-only:
  message: "{choice} is for cards, and there are none here"
  hint: A game's cards are its `deck` part.
  page_hint: ""
part-is-empty:
  message: the part "{part}" has nothing to print
  hint: Check its options, that its table has rows, and that `if` lets some through.
  page_hint: Choose another part, or change the game's options.
pages-for-each-game: "Each game needs these parts, so print them once for each game: {parts}."

not-a-code:
  message: '"{value}" cannot be a game code'
  hint: Use 1 to {most} letters, digits and dashes, such as PANDA-472.
code-not-printable:
  message: the game code has a character that cannot be printed, {value}
  hint: Type the code again instead of pasting it.
game-may-drag:
  message: "game {value} may drag: simulated players took over {turns} turns"
  hint: It is dealt as you asked. Leave {field_code} out for a playtested deal.
  page_hint: For a quicker game, choose “Deal again”.
no-words-to-put-first:
  message: there are no class words to put first
  hint: Give some with {field_words}.
word-is-a-game-term:
  message: '"{value}" is also the name of a symbol, a colour or a special card in this game'
  hint: It is printed, but may mislead players. Tell them, or take it out.
few-words-shown:
  message: a typical game of {code} shows only {seen} of the class's {total} words
  hint: Use {field_words_first}, to put them on the cards that come early.
words-left-out:
  message: there is room for {room} of the {total} words, which leaves out {words}
  hint: Set {field_games} to {games} to use them all.

file-too-large:
  message: this file is over the limit of {most} MB
  hint: Split it, or take out what is not printed.
disk-full:
  message: there is no room on the disk for {file}
  hint: Free some space on the disk, or choose another.
  page_hint: Free some space on this device, or ask for less at a time.

# The text of a saved job
not-a-saved-job:
  message: this is not a job that playpress saved
  hint: A saved job has lines like format = 1 and game = "kingdom". Choose another file, or put them back.
job-damaged:
  message: this line of the saved job cannot be read
  hint: Write it like roster = "lists/2b.xlsx", with straight quotation marks and / between folders. Close every bracket.
job-from-later-release:
  message: this job has format {value}, which this playpress cannot read
  hint: Upgrade playpress.
job-has-no-key: a saved job has no "{value}"
job-lacks-key:
  message: an entry here has no "{key}"
  hint: Add it, or take the entry out.
job-value-unusable: '"{key}" cannot have this value'
write-as-text: Write it between quotation marks.
write-as-count: Write a number, with no quotation marks.
write-as-flag: Write true or false.
write-as-list: Write a list between square brackets.
write-as-table: Write names and their values between curly brackets.
job-path-unusable:
  message: a saved job cannot name a file as "{value}"
  hint: Keep the file beside the job, and give its name.
