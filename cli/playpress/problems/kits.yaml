# What can be wrong with the game that is named, with its kit.yaml, and with choices that the page does not offer.

no-such-game:
  message: there is no game or folder "{value}"
  hint: "{nearest} Or name a folder with a kit.yaml, or a layout file."
not-a-game-folder:
  message: "{path} is not a game's folder"
  hint: Add a kit.yaml that lists its `parts`, or print layouts as they are with `playpress build`.
not-a-folder:
  message: "{path} is not a folder"
  hint: Make a copy with `playpress new {game} FOLDER`. For any other game, use `playpress print FOLDER`.
not-a-copy:
  message: "{path} is not a copy of {game}"
  hint: Make a copy with `playpress new {game} FOLDER`. For any other game, use `playpress print FOLDER`.
copy-of-another-game:
  message: "{path} is a copy of {found}, not of {game}"
  hint: Name {found} as the game.
no-layout-in-folder:
  message: no layout in {path} has `pieces`
  hint: Name a layout, or its folder.
words-of-week: "Week {week}: {words}."
list-has-no-weeks:
  message: The word list has no weeks, so all of it is used.
  hint: For a term's list, head each column, or name each sheet, like Week 1.
no-such-preset:
  message: '{game} has no preset "{value}"'
  hint: It has no presets.
no-such-theme:
  message: '{game} has no theme "{value}"'
  hint: Choose from {themes}.
game-has-no-themes:
  message: 'there is no theme "{value}" for this game'
  hint: "`playpress games` lists the themes. They are for a built-in game as it comes, and not for your own folder or layout."
no-such-term:
  message: '{game} has no "{value}" among its {group}'
  hint: "It has no {group} to rename."
term-has-no-word:
  message: 'the term "{value}" has no `word`'
  hint: "Give the word that the game prints, like `word: frog`. New names go in a folder that `extends` a game."
bad-new-name:
  message: this is not a name
  hint: "Write a word, or [singular, plural], or one of those for each language, as in `en: Dragon`."
not-a-language-key:
  message: '"{value}" is not a language'
  hint: "Write a word, or [singular, plural], or one of those for each language, as in `en: Dragon`."
folder-hides-game: This is your folder {folder}, and not the built-in game of that name.
with-choice: "{problem} with {choice} {value}"
placeholder-drawn: "{problem}, so a placeholder is drawn"

names-and-roster:
  message: both names and a roster are given
  hint: Give {field_names} or {field_roster}.
needs-roster:
  message: "{choice} is given without a roster"
  hint: Add {field_roster} FILE.
not-piece-numbers:
  message: '"{value}" is not a piece''s number, or a range of them'
  hint: Give the numbers that the preview shows, like 3,7-9.
no-such-paper:
  message: there is no paper "{value}"
  hint: "{nearest} Or give a size, like 148x210 or 8.5x11in."
paper-out-of-range:
  message: paper of {width} x {height} mm cannot be used
  hint: "Give sides from 60 to 5000 mm. For inches, add the unit: 8.5x11in."
length-out-of-range:
  message: "{choice} cannot be {value} mm"
  hint: Give {least} to {most} mm.
dpi-out-of-range:
  message: "{value} dpi cannot be used"
  hint: Give 10 to 2400.
calibration-does-not-fit:
  message: the calibration sheet does not fit this paper at true size
  hint: "{cure}"

game-replaced:
  message:
    one: This replaced the game {codes}. To deal a game again, give its code and the same options.
    other: This replaced the games {codes}.
earlier-game-left:
  message:
    one: "{path} is from an earlier run, and shows the game {codes}."
    other: "{path} is from an earlier run, and shows the games {codes}."
earlier-file-left: "{path} is from an earlier run, and may show another game."

not-one-value:
  message: "{choice} takes one value"
  hint: Give a word or a number.
chosen-twice:
  message: '"{value}" is chosen twice for {choice}'
  hint: "Choose {wanted} different ones from: {choices}."
layout-is-empty:
  message: the layout has no pieces to print
  hint: Check that its table has rows, and that `if` lets some through.
give-it-pieces: Give it `pieces`; or name its folder, or a layout that includes it.
only-fillers: A `filler` prints only beside other pieces. Take that key off one of them.
documents-share-a-name:
  message: '{first} and {second} would both be written under the name "{value}"'
  hint: Rename one of them, or print each to a folder of its own.
pieces-share-a-name:
  message: this piece and that of {other} would both be written under the name "{value}"
  hint: Make each `name` different in more than its capitals and punctuation.
piece-numbered: piece {number}

not-a-range-of-players:
  message: expected the fewest and the most players, not {value}
  hint: Write the fewest and the most at one table, like [2, 4]; or [1, any].
players-out-of-order:
  message: no table seats at least {fewest} and at most {most}
  hint: Write the fewest and the most at one table, like [2, 4]; or [1, any].
key-needs-extends:
  message: "`{value}` is only for a kit.yaml that extends a game"
  hint: Put `{value}` in the layouts, or start this file with `extends`.
key-not-with-extends:
  message: a kit.yaml that extends a game cannot have `{value}`
  hint: "Take it out. To change that, start from a full copy: playpress new {game} FOLDER."
no-such-engine: there is no engine "{value}"
engine-needs-game:
  message: an engine needs `game`
  hint: "Name the layout with the game's data: game: game.yaml."
no-web-page:
  message: this game's engine makes no web page
  hint: Take `web` out.
kit-is-empty:
  message: the kit has nothing to print
  hint: "List what it prints, like parts: {cards: {file: cards.yaml}}, with one that is not `extra`."
game-has-no-colour: '{game} has no colour "{value}"'
game-has-no-font: '{game} has no font "{value}"'
bad-part-name:
  message: '"{value}" cannot be a part''s name'
  hint: It goes into a file's name, so use letters, digits and dashes.
not-a-layout-name:
  message: '"{value}" is not a layout'
  hint: Name a .yaml file that has `pieces`.
option-name-taken:
  message: every kit has its own "{value}"
  hint: Choose another name.
option-has-no-choices:
  message: '"{value}" has nothing to choose from'
  hint: List words or numbers, like [small, large].
option-has-few-choices:
  message: '"{value}" has fewer `choices` than its `count`'
  hint: List more choices, or lower it.
option-has-no-type:
  message: '"{value}" needs `choices` or a `type`'
  hint: "Add choices: [small, large], or type: int, float, bool or text."
option-does-nothing:
  message: no part uses a value "{value}", so this option does nothing
  hint: Use it in a part.
add-under-let: Add it under `let`. {nearest}

several-layouts-numbered:
  message: pieces are numbered in one layout, and there are several here
  hint: Name one layout, or one part of the game, such as its deck.
no-such-piece:
  message: there is no piece {value}
  hint: Give 1 to {last}.
printed-with:
  message: this was printed with {choice} {value}
  hint: Do the same now, or pieces may count as changed.
printed-without:
  message: this was printed without {choice}
  hint: Do the same now, or pieces may count as changed.
pdf-has-other-layouts:
  message: this PDF has {found}, and not {wanted}
  hint: Name one layout or part, and the PDF that has it.
earlier-pdf-damaged: this is not a PDF, or is damaged or locked
earlier-pdf-not-ours: this PDF was not written by playpress, or has been saved again
earlier-pdf-has-no-record: this PDF is not for your printer, or is from before playpress could tell what has changed
print-whole-first: Print the whole layout once, and keep that PDF. Or name the pieces with {field_only}.
no-such-slot:
  message: the game has no picture slot "{value}"
  hint: List its slots under `pictures` in its kit.yaml.
bad-slot-name:
  message: '"{value}" cannot be the name of a picture slot'
  hint: Use small letters, digits and hyphens, like hero-red.
bad-picture-choice:
  message: a picture's `{key}` is out of range
  hint: "`focus` is two numbers from 0 to 1, `zoom` is from 1 to {most}, and `turn` is 0, 90, 180 or 270."

# Saved jobs on the disk
job-saved: Saved the job as {path}. To print it again, give that name to `playpress print`.
seats-saved: Updated the pupils in {path}.
seats-not-saved:
  message: "{path} could not be updated, so new pupils' seats are not remembered"
  hint: Allow writing to it, or save a copy with {field_save}.
job-file-name:
  message: a saved job's name ends in .toml, and "{value}" does not
  hint: Give {field_save} {name}.
job-cannot-be-replaced:
  message: "{path} is in the way: it is read-only, or it is not a saved job"
  hint: Nothing was written. Give {field_save} another name.
job-file-moved:
  message: there is no file "{value}" in {folder}
  hint: Put it back, or write where it is now on this line, or give {choice} for this run.
leave-it-out: Leave it out, or print a part that uses it.
job-is-not-a-game:
  message: '"{value}" is a saved job, and not a game'
  hint: Only `playpress print` and `playpress export` take a saved job. Name its game here.
job-of-several-games:
  message: a saved job holds one game
  hint: Save each game in a file of its own.
another-class:
  message: most of these pupils are not in the saved job, so they are seated as a new class
  hint: Check that this is the right list. Only {field_save} puts a new class in the place of the old one.
pupils-joined: "New in the list: {names}"
pupils-back: "Back in the list: {names}"
pupils-left: "No longer in the list: {names}"
pupil-corrected: Took "{new}" as a correction of "{old}", with the same seat and options.
pupil-renamed: '{old} is now printed as "{new}".'
options-not-passed-on:
  message: '"{new}" is taken as a new pupil, and does not have the options that "{old}" had'
  hint: If they are the same pupil, copy `options` from the old line of the saved job to the new one.
