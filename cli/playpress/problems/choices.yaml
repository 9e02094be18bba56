# What can be wrong with a job's choices. See base/wording.py for how an entry is written.

list: "{items}"
list-and-more: "{items} and {count} more"
did-you-mean: Did you mean "{name}"?
choose-from: "Choose from: {choices}."
none-defined: None is defined.

not-a-choice: '"{value}" is not a choice for {choice}'
count-too-small:
  message: "{choice} cannot be {value}"
  hint: Give {least} or more.
count-too-large:
  message: "{choice} is {value}, which is past the limit of {most}"
  hint: Ask for fewer.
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
add-the-part: Add the part `{part}`.
pages-for-each-game: "Each game needs the {parts} pages: print those once for each game."
